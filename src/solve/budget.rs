//! How long work may go on: until a deadline or an interrupt.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Serves one piece of work. The default one never runs out.
#[derive(Default)]
pub struct Budget {
    deadline: Option<Instant>,
    interrupted: Arc<AtomicBool>,
    was_cut_short: AtomicBool,
}

/// The budget ran out before the work had its result.
#[derive(Clone, Copy, Debug)]
pub struct Stopped;

impl Budget {
    /// `interrupted` is set from outside, as by Ctrl-C.
    pub fn new(start: Instant, time_limit: Option<Duration>, interrupted: Arc<AtomicBool>) -> Self {
        let deadline = time_limit.and_then(|limit| start.checked_add(limit));
        Self { deadline, interrupted, was_cut_short: AtomicBool::new(false) }
    }

    /// Whether some work was left unfinished.
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short.load(Relaxed)
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        if self.was_cut_short() {
            return Err(Stopped);
        }
        if self.interrupted.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
        {
            self.was_cut_short.store(true, Relaxed);
            return Err(Stopped);
        }
        Ok(())
    }
}

//! A window on long work: how far it has come, and a way to end it early.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub guesses_tried: usize,
    pub guesses: usize,
    /// The best guess so far, and the number of guesses that it is expected to take.
    pub best: Option<(String, f64)>,
    pub games_played: usize,
}

#[derive(Default)]
pub struct Watch {
    /// Set from outside, as by Ctrl-C.
    pub interrupted: Arc<AtomicBool>,
    deadline: Mutex<Option<Instant>>,
    is_late: AtomicBool,
    was_cut_short: AtomicBool,
    /// Only the work on the largest position is shown; the rest is a part of it.
    largest_position: AtomicUsize,
    progress: Mutex<Progress>,
}

/// The search was ended before it had its result.
#[derive(Clone, Copy, Debug)]
pub struct Stopped;

impl Watch {
    /// Starts afresh for the next piece of work.
    pub fn restart(&self, time_limit: Option<Duration>) {
        *locked(&self.deadline) = time_limit.and_then(|limit| Instant::now().checked_add(limit));
        *locked(&self.progress) = Progress::default();
        self.largest_position.store(0, Relaxed);
        [&*self.interrupted, &self.is_late, &self.was_cut_short]
            .iter()
            .for_each(|flag| flag.store(false, Relaxed));
        self.tick();
    }

    /// Looks at the clock. The search itself only reads a flag, so someone must call this.
    pub fn tick(&self) {
        if locked(&self.deadline).is_some_and(|deadline| Instant::now() >= deadline) {
            self.is_late.store(true, Relaxed);
        }
    }

    pub fn progress(&self) -> Progress {
        locked(&self.progress).clone()
    }

    /// Whether a proof was left unfinished.
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short.load(Relaxed)
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        if self.is_late.load(Relaxed) || self.interrupted.load(Relaxed) {
            self.was_cut_short.store(true, Relaxed);
            return Err(Stopped);
        }
        Ok(())
    }

    pub(super) fn finish_game(&self) {
        locked(&self.progress).games_played += 1;
    }

    /// Announces that `guesses` will be tried on a position of `answers`.
    pub(super) fn task(&self, answers: usize, guesses: usize) -> Task<'_> {
        let is_shown = answers >= self.largest_position.load(Relaxed);
        if is_shown {
            self.largest_position.store(answers, Relaxed);
            let mut progress = locked(&self.progress);
            (progress.guesses_tried, progress.guesses, progress.best) = (0, guesses, None);
        }
        Task { watch: self, answers: is_shown.then_some(answers) }
    }
}

pub(super) struct Task<'w> {
    watch: &'w Watch,
    answers: Option<usize>,
}

impl Task<'_> {
    pub fn advance(&self, guesses: usize) {
        self.update(|progress| progress.guesses_tried += guesses);
    }

    pub fn found(&self, guess: &str, expected_guesses: f64) {
        self.update(|progress| progress.best = Some((guess.into(), expected_guesses)));
    }

    fn update(&self, change: impl FnOnce(&mut Progress)) {
        if self.answers == Some(self.watch.largest_position.load(Relaxed)) {
            change(&mut locked(&self.watch.progress));
        }
    }
}

/// What these locks guard is whole after any single write, so a poisoned one is still good.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

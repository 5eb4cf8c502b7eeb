//! How far long work has come, for another thread to show.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::lock::locked;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub guesses_tried: usize,
    pub guesses: usize,
    /// The best guess so far, and the number of guesses that it is expected to take.
    pub best: Option<(String, f64)>,
    pub games_played: usize,
}

#[derive(Default)]
pub struct Meter {
    /// Only the work on the largest position is shown; the rest is a part of it.
    largest_position: AtomicUsize,
    progress: Mutex<Progress>,
}

impl Meter {
    pub fn progress(&self) -> Progress {
        locked(&self.progress).clone()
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
        Task { meter: self, answers: is_shown.then_some(answers) }
    }
}

pub(super) struct Task<'w> {
    meter: &'w Meter,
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
        if self.answers == Some(self.meter.largest_position.load(Relaxed)) {
            change(&mut locked(&self.meter.progress));
        }
    }
}

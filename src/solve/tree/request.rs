//! The question that the look-ahead or the proof is asked, and its answer.

use crate::game::{Demands, Difficulty, WordId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesses {
    Best(usize),
    Only(WordId),
}

#[derive(Clone, Copy)]
pub struct Request<'p> {
    pub answers: &'p [WordId],
    pub demands: &'p Demands,
    pub difficulty: Difficulty,
    pub guesses_left: usize,
    pub guesses: Guesses,
}

/// The guesses still needed, counting the next one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expected {
    pub mean: f64,
    /// The sum over all the answers, where it is exact.
    pub total: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    pub guess: WordId,
    pub expected: Expected,
}

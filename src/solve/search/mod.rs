//! Looking ahead: one branch-and-bound search serves both `best` and `optimal`.
//!
//! The cost of a position is the sum, over its answers, of the guesses that each takes, times its
//! weight. The exhaustive search tries every guess that a bound does not rule out. The narrow one
//! tries a shortlist. Either way a cost depends on the position alone, never on the order of
//! work, so all threads share one memo and results are the same on every run.

mod board;
mod bounds;
mod candidates;
mod memo;
mod node;
mod root;
mod solve;

pub use memo::Memo;
pub use root::rank;

use super::demands::Demands;
use super::lexicon::{Lexicon, WordId};
use super::rules::Difficulty;
use super::watch::Watch;

type Cost = u64;

/// Above any real cost, with room to add to it.
const UNLIMITED: Cost = Cost::MAX / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Breadth {
    Usual,
    /// For a second try, where the usual shortlists lose a game.
    Wide,
    /// Takes the answers as equally likely, and accepts no lost game.
    Exhaustive,
}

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
    pub breadth: Breadth,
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
    loses_few: bool,
}

impl Ranked {
    /// Where many games are lost, a wider search is slow and would still lose some.
    pub fn is_worth_widening(&self) -> bool {
        self.loses_few
    }
}

/// What stays the same throughout one search.
struct Search<'s> {
    lexicon: &'s Lexicon<'s>,
    memo: &'s Memo,
    watch: &'s Watch,
    breadth: Breadth,
    difficulty: Difficulty,
    is_weighted: bool,
    /// What a lost game costs, in guesses.
    penalty: Cost,
    /// Keeps apart, in the memo, searches whose costs differ.
    salt: u64,
}

impl Search<'_> {
    fn is_exhaustive(&self) -> bool {
        self.breadth == Breadth::Exhaustive
    }
}

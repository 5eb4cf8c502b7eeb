//! The rules that differ from one game to another.

use super::host::Opponent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Difficulty {
    #[default]
    Normal,
    /// Each guess must keep the greens in place and use the yellows.
    Hard,
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub difficulty: Difficulty,
    pub max_guesses: usize,
    pub opponent: Opponent,
}

impl Rules {
    pub const NO_LIMIT: usize = usize::MAX;
}

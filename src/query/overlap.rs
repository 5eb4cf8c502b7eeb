//! How many letters a word has in common with a guess, which is all that some games tell.

use std::fmt;

use crate::alphabet::{Letter, joined};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overlap {
    pub guess: Vec<Letter>,
    /// A letter counts as often as both words have it.
    pub shared: usize,
    /// How many of those stand in the same slot, if the game tells that.
    pub in_place: Option<usize>,
}

impl Overlap {
    pub fn holds_for(&self, word: &[Letter]) -> bool {
        let count = |letters: &[Letter], letter| letters.iter().filter(|&other| other == letter).count();
        let shared = self
            .guess
            .iter()
            .enumerate()
            .filter(|&(at, letter)| count(word, letter) > count(&self.guess[..at], letter));
        shared.count() == self.shared
            && self
                .in_place
                .is_none_or(|greens| self.guess.iter().zip(word).filter(|(a, b)| a == b).count() == greens)
    }
}

impl fmt::Display for Overlap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let guess = joined(&self.guess);
        match self.in_place {
            Some(greens) => write!(f, "{greens} of {guess} in place and {} elsewhere", self.shared - greens),
            None => write!(f, "{} in common with {guess}", self.shared),
        }
    }
}

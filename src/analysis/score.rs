//! The positional score: how typical a word's letters are of their slots.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::letter_stats::LetterStats;
use crate::alphabet::{Alphabet, Letter};

pub struct Scores<'f> {
    stats: LetterStats,
    alphabet: &'f Alphabet,
}

/// Sorts words with no repeated letter first, then by score, then alphabetically.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank<'w> {
    repeats_a_letter: bool,
    sum: Reverse<usize>,
    alphabetical: (Cow<'w, str>, &'w str),
}

impl<'f> Scores<'f> {
    /// Takes all of a dictionary's words of one length.
    pub fn of<'w>(dictionary: impl IntoIterator<Item = &'w str>, alphabet: &'f Alphabet) -> Self {
        Self { stats: LetterStats::of(dictionary, alphabet), alphabet }
    }

    pub fn score(&self, spelling: &str) -> f64 {
        self.sum(spelling) as f64 / spelling.chars().count() as f64
    }

    pub fn rank<'w>(&self, spelling: &'w str) -> Rank<'w> {
        let letters: Vec<Letter> = self.alphabet.letters_of(spelling).collect();
        Rank {
            repeats_a_letter: (1..letters.len()).any(|at| letters[..at].contains(&letters[at])),
            sum: Reverse(self.sum(spelling)),
            alphabetical: self.alphabet.alphabetical(spelling),
        }
    }

    fn sum(&self, spelling: &str) -> usize {
        self.alphabet
            .letters_of(spelling)
            .enumerate()
            .map(|(at, letter)| self.stats.in_slot(letter, at))
            .sum()
    }
}

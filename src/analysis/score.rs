//! The positional score: how typical a word's letters are of their slots.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::letter_stats::LetterStats;
use crate::alphabet::{Alphabet, Letter, MAX_LENGTH};

pub struct Scores<'f> {
    /// By length, since a word is compared with those of its own.
    stats: [LetterStats; MAX_LENGTH + 1],
    alphabet: &'f Alphabet,
}

/// Sorts words with no repeated letter first, then by score, then alphabetically.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank<'w> {
    repeats_a_letter: bool,
    /// The bits of a positive number sort as it does.
    score: Reverse<u64>,
    alphabetical: (Cow<'w, str>, &'w str),
}

impl<'f> Scores<'f> {
    /// Takes all of a dictionary's words of the lengths wanted.
    pub fn of<'w>(dictionary: impl IntoIterator<Item = &'w str>, alphabet: &'f Alphabet) -> Self {
        let mut stats: [_; MAX_LENGTH + 1] = std::array::from_fn(|_| LetterStats::default());
        let mut buffer = [Letter::default(); MAX_LENGTH];
        for spelling in dictionary {
            let word = Letter::of_key(&alphabet.key(spelling), &mut buffer);
            stats[word.len()].add(word);
        }
        Self { stats, alphabet }
    }

    pub fn score(&self, spelling: &str) -> f64 {
        self.sum(spelling) as f64 / self.alphabet.length_of(spelling) as f64
    }

    pub fn rank<'w>(&self, spelling: &'w str) -> Rank<'w> {
        let letters: Vec<Letter> = self.alphabet.letters_of(spelling).collect();
        Rank {
            repeats_a_letter: (1..letters.len()).any(|at| letters[..at].contains(&letters[at])),
            score: Reverse(self.score(spelling).to_bits()),
            alphabetical: self.alphabet.alphabetical(spelling),
        }
    }

    fn sum(&self, spelling: &str) -> usize {
        let stats = &self.stats[self.alphabet.length_of(spelling)];
        self.alphabet.letters_of(spelling).enumerate().map(|(at, letter)| stats.in_slot(letter, at)).sum()
    }
}

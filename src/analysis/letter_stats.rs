//! How often each letter stands in each slot.

use foldhash::HashMap;

use crate::alphabet::{Alphabet, Letter, MAX_LENGTH};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LetterCounts {
    pub by_slot: [usize; MAX_LENGTH],
    /// The words that hold the letter at all.
    pub words: usize,
}

#[derive(Debug, Default)]
pub struct LetterStats {
    letters: HashMap<Letter, LetterCounts>,
    pub longest: usize,
}

impl LetterStats {
    pub fn of<'w>(spellings: impl IntoIterator<Item = &'w str>, alphabet: &Alphabet) -> Self {
        let mut stats = Self::default();
        for spelling in spellings {
            stats.add(Letter::of_key(&alphabet.key(spelling), &mut [Letter::default(); MAX_LENGTH]));
        }
        stats
    }

    pub fn add(&mut self, word: &[Letter]) {
        self.longest = self.longest.max(word.len());
        for (at, &letter) in word.iter().enumerate() {
            let counts = self.letters.entry(letter).or_default();
            counts.by_slot[at] += 1;
            counts.words += usize::from(!word[..at].contains(&letter));
        }
    }

    pub fn in_slot(&self, letter: Letter, at: usize) -> usize {
        self.letters.get(&letter).map_or(0, |counts| counts.by_slot[at])
    }

    /// The letters in the most words first.
    pub fn commonest_first(&self) -> Vec<(Letter, &LetterCounts)> {
        let mut rows: Vec<_> = self.letters.iter().map(|(&letter, counts)| (letter, counts)).collect();
        rows.sort_by_key(|&(letter, counts)| (std::cmp::Reverse(counts.words), letter));
        rows
    }
}

//! How often each letter stands in each slot.

use foldhash::HashMap;

use crate::alphabet::{Alphabet, Letter};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LetterCounts {
    pub by_slot: Vec<usize>,
    /// The words that hold the letter at all.
    pub words: usize,
}

#[derive(Debug, Default)]
pub struct LetterStats {
    letters: HashMap<Letter, LetterCounts>,
}

impl LetterStats {
    pub fn of<'w>(spellings: impl IntoIterator<Item = &'w str>, alphabet: &Alphabet) -> Self {
        let mut stats = Self::default();
        let mut letters = Vec::new();
        for spelling in spellings {
            letters.clear();
            letters.extend(alphabet.letters_of(spelling));
            for (at, &letter) in letters.iter().enumerate() {
                let blank = || LetterCounts { by_slot: vec![0; letters.len()], words: 0 };
                let counts = stats.letters.entry(letter).or_insert_with(blank);
                counts.by_slot[at] += 1;
                counts.words += usize::from(!letters[..at].contains(&letter));
            }
        }
        stats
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

//! All the distinct words of one length, for work that needs them at once.

use std::collections::TryReserveError;

use super::word_map::WordMap;
use crate::alphabet::{Kind, Word, identity};

#[derive(Default)]
pub struct Vocabulary {
    spellings: String,
    entries: Vec<Entry>,
    /// Beside the entries, as far as the last that has one. Most lists have none, and fresh memory is slow.
    counts: Vec<Option<f64>>,
    index: WordMap<usize>,
}

struct Entry {
    /// Of its spelling, which starts where the one before it ends.
    end: usize,
    kind: Kind,
}

impl Vocabulary {
    /// Counts of a repeated word add up, and it is a name only if it always was.
    pub fn add(&mut self, word: Word) -> Result<(), TryReserveError> {
        let at = self.index.add(&identity(word.spelling), self.entries.len())?.unwrap_or(self.entries.len());
        if at == self.entries.len() {
            self.spellings.try_reserve(word.spelling.len())?;
            self.entries.try_reserve(1)?;
            self.spellings.push_str(word.spelling);
            self.entries.push(Entry { end: self.spellings.len(), kind: word.kind });
        } else if word.kind == Kind::Ordinary {
            self.entries[at].kind = Kind::Ordinary;
        }
        if let Some(count) = word.count {
            self.counts.try_reserve(self.entries.len() - self.counts.len())?;
            self.counts.resize(self.entries.len(), None);
            *self.counts[at].get_or_insert(0.0) += count;
        }
        Ok(())
    }

    /// In input order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = Word<'_>> + Clone {
        self.entries.iter().enumerate().map(|(at, entry)| Word {
            spelling: &self.spellings
                [at.checked_sub(1).map_or(0, |before| self.entries[before].end)..entry.end],
            kind: entry.kind,
            count: self.counts.get(at).copied().flatten(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

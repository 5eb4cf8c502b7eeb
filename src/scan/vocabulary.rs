//! All the distinct words of one length, for work that needs them at once.

use std::collections::TryReserveError;
use std::ops::Range;

use super::word_map::WordMap;
use crate::alphabet::{Kind, Word, identity};

#[derive(Default)]
pub struct Vocabulary {
    spellings: String,
    entries: Vec<Entry>,
    index: WordMap<usize>,
}

struct Entry {
    spelling: Range<usize>,
    kind: Kind,
    count: Option<f64>,
}

impl Vocabulary {
    /// Counts of a repeated word add up, and it is a name only if it always was.
    pub fn add(&mut self, word: Word) -> Result<(), TryReserveError> {
        let Some(earlier) = self.index.add(&identity(word.spelling), self.entries.len())? else {
            let spelling = self.spellings.len()..self.spellings.len() + word.spelling.len();
            self.spellings.try_reserve(word.spelling.len())?;
            self.entries.try_reserve(1)?;
            self.spellings.push_str(word.spelling);
            self.entries.push(Entry { spelling, kind: word.kind, count: word.count });
            return Ok(());
        };
        let entry = &mut self.entries[earlier];
        if let Some(count) = word.count {
            *entry.count.get_or_insert(0.0) += count;
        }
        if word.kind == Kind::Ordinary {
            entry.kind = Kind::Ordinary;
        }
        Ok(())
    }

    /// In input order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = Word<'_>> + Clone {
        self.entries.iter().map(|entry| Word {
            spelling: &self.spellings[entry.spelling.clone()],
            kind: entry.kind,
            count: entry.count,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

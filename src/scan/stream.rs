//! The sink that puts one list's entries to a judge.

use std::ops::ControlFlow;

use super::judge::{Judge, Take};
use super::plain::PlainScan;
use super::prefilter::Prefilter;
use super::sifter::Sifter;
use crate::list::{Audit, Flow, Note, Sifting, Sink, Sought, entry};

pub struct Stream<'s, 'q> {
    judge: &'s mut Judge<'q>,
    take: Take<'s>,
    prefilter: Prefilter,
    /// Made when it is first needed.
    plain: Option<PlainScan<'q>>,
    has_sought_word: bool,
    has_any_word: bool,
}

impl<'s, 'q> Stream<'s, 'q> {
    pub fn new(judge: &'s mut Judge<'q>, take: Take<'s>) -> Self {
        Self::with(Prefilter::new(judge.query.alphabet.characters(judge.query.lengths())), judge, take)
    }

    pub(super) fn with(prefilter: Prefilter, judge: &'s mut Judge<'q>, take: Take<'s>) -> Self {
        Self { judge, take, prefilter, plain: None, has_sought_word: false, has_any_word: false }
    }

    pub fn sought(&self) -> Sought<'q> {
        Sought { alphabet: &self.judge.query.alphabet, lengths: self.judge.query.lengths() }
    }

    /// What to say of a list that had no word of the right length, whatever the clues.
    pub fn finish(self) -> Option<Note> {
        (!self.has_sought_word)
            .then(|| Note::NoWordOf { lengths: self.sought().lengths, has_others: self.has_any_word })
    }
}

impl Sink for Stream<'_, '_> {
    fn sifting(&self) -> Option<Box<dyn Sifting>> {
        self.has_sought_word
            .then(|| Box::new(Sifter { query: self.judge.query.clone(), prefilter: self.prefilter }) as _)
    }

    fn entry(&mut self, entry: &str, count: Option<f64>) -> ControlFlow<()> {
        if !self.has_sought_word {
            self.has_sought_word = self.sought().includes(entry);
            self.has_any_word = self.has_any_word || self.sought().alphabet.is_word(entry);
        }
        if matches!(entry.as_bytes(), [b'A'..=b'z', .., b'A'..=b'z']) && !self.may_want(entry.as_bytes()) {
            return ControlFlow::Continue(());
        }
        self.judge.offer(entry, count, self.take)
    }

    fn lines(&mut self, block: &[u8], audit: &mut Audit) -> Flow {
        let (query, prefilter) = (self.judge.query, self.prefilter);
        let scan = self.plain.get_or_insert_with(|| PlainScan::new(query, prefilter));
        self.has_sought_word = self.has_sought_word || scan.holds_word(block);
        if !self.has_sought_word && !self.has_any_word {
            self.has_any_word = String::from_utf8_lossy(block)
                .lines()
                .any(|line| query.alphabet.is_word(entry(line, &query.alphabet)));
        }
        scan.search(block, self.judge, audit, self.take)
    }

    fn may_want(&mut self, entry: &[u8]) -> bool {
        let (query, prefilter) = (self.judge.query, self.prefilter);
        !self.has_sought_word
            || self.plain.get_or_insert_with(|| PlainScan::new(query, prefilter)).sieve.may_pass(entry)
    }

    fn has_other_lengths(&mut self) {
        self.has_any_word = true;
    }
}

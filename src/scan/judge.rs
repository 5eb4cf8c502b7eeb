//! The verdict on one entry, whatever layout it came from.

use super::prefilter::Green;
use super::sieve::{Sieve, Verdict};
use super::word_map::WordMap;
use crate::alphabet::{Alphabet, Lengths, Word};
use crate::query::Query;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Drop,
    Keep,
}

pub struct Judge<'q> {
    query: &'q Query,
    repeats: Repeats,
    /// A looser query, tried until the real one matches, for the sake of a hint.
    near: Option<&'q Query>,
    has_near_miss: bool,
    list_had_word: bool,
    /// Open while the judge still has to see words that the query rejects.
    sieve: Sieve<'q>,
    seen: WordMap<()>,
    spelling: String,
}

impl<'q> Judge<'q> {
    pub fn new(query: &'q Query, repeats: Repeats) -> Self {
        Self {
            query,
            repeats,
            near: None,
            has_near_miss: false,
            list_had_word: false,
            sieve: Sieve::open(query.length()),
            seen: WordMap::default(),
            spelling: String::new(),
        }
    }

    pub fn watching_for(self, near: Option<&'q Query>) -> Self {
        Self { near, ..self }
    }

    /// Whether the looser query accepted a word before the real one did.
    pub fn has_near_miss(&self) -> bool {
        self.has_near_miss
    }

    pub(super) fn length(&self) -> usize {
        self.query.length()
    }

    pub(super) fn start_list(&mut self) {
        // Only a word narrows the sieve.
        if std::mem::take(&mut self.list_had_word) {
            self.sieve = Sieve::open(self.length());
        }
    }

    pub(super) fn list_had_word(&self) -> bool {
        self.list_had_word
    }

    pub(super) fn green(&self) -> Option<Green> {
        self.sieve.green
    }

    /// False only if `decide` would turn down the last line of `text`, which has the right length.
    #[inline(always)]
    pub(super) fn may_accept(&mut self, text: &[u8]) -> bool {
        match self.sieve.sift(text) {
            Verdict::Rejected => false,
            Verdict::AsciiMayPass => {
                !self.seen.holds_short(&text[text.len() - self.length()..]) || !self.list_had_word
            }
            Verdict::MayPass => true,
        }
    }

    pub(super) fn decide(&mut self, entry: &str) -> Option<Word<'_>> {
        let kind =
            self.query.alphabet.spell(entry, Lengths::exactly(self.query.length()), &mut self.spelling)?;
        let word = Word { spelling: &self.spelling, kind, count: None };
        let is_accepted = self.query.accepts(word);
        let was_open = !self.list_had_word || self.near.is_some();
        self.list_had_word = true;
        self.has_near_miss |= !is_accepted && self.near.is_some_and(|near| near.accepts(word));
        if is_accepted || self.has_near_miss {
            self.near = None;
        }
        if was_open && self.near.is_none() {
            self.sieve = Sieve::for_query(self.query);
        }
        let is_new = |seen: &mut WordMap<()>| seen.add(&Alphabet::DEFAULT.key(word.spelling), ()).is_none();
        (is_accepted && (self.repeats == Repeats::Keep || is_new(&mut self.seen))).then_some(word)
    }
}

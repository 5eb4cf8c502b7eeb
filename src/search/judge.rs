//! The verdict on one entry, whatever layout it came from.

use super::sieve::Sieve;
use super::word_index::{Packed, WordIndex};
use crate::query::Query;
use crate::word::{self, Folding, Word};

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
    sieve: Sieve,
    seen: WordIndex,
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
            sieve: Sieve::open(),
            seen: WordIndex::default(),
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
        self.list_had_word = false;
        self.sieve = Sieve::open();
    }

    pub(super) fn list_had_word(&self) -> bool {
        self.list_had_word
    }

    /// False only if `decide` would turn these ASCII bytes down.
    #[inline]
    pub(super) fn may_accept(&self, ascii: &[u8]) -> bool {
        let packed =
            || Packed(ascii.iter().rev().fold(0, |packed, &byte| packed << 8 | u64::from(byte | 0x20)));
        self.sieve.may_pass(ascii) && !(ascii.len() <= 8 && self.seen.holds(packed()))
    }

    pub(super) fn decide(&mut self, entry: &str) -> Option<Word<'_>> {
        let kind = word::spell(entry, self.query.length(), &mut self.spelling)?;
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
        let is_new = |seen: &mut WordIndex| seen.add(&Folding::ExactAccents.key(word.spelling)).is_none();
        (is_accepted && (self.repeats == Repeats::Keep || is_new(&mut self.seen))).then_some(word)
    }
}

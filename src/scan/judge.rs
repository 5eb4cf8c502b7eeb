//! The verdict on one entry, whatever layout it came from.

use std::ops::ControlFlow;

use super::word_map::WordMap;
use crate::alphabet::{Word, identity};
use crate::query::Query;

/// Takes each word that the judge accepts, and may end the scan.
pub type Take<'t> = &'t mut dyn FnMut(Word) -> ControlFlow<()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Drop,
    Keep,
}

#[derive(Default)]
struct Given {
    words: WordMap<()>,
    is_full: bool,
}

pub struct Judge<'q> {
    pub(super) query: &'q Query,
    /// None if repeats are kept.
    given: Option<Given>,
    spelling: String,
}

impl<'q> Judge<'q> {
    pub fn new(query: &'q Query, repeats: Repeats) -> Self {
        Self { query, given: (repeats == Repeats::Drop).then(Given::default), spelling: String::new() }
    }

    /// Passes the entry on to `take` if it is a word that the query accepts.
    #[inline]
    pub fn offer(&mut self, entry: &str, count: Option<f64>, take: Take) -> ControlFlow<()> {
        let Some(kind) = self.query.alphabet.spell(entry, self.query.lengths(), &mut self.spelling) else {
            return ControlFlow::Continue(());
        };
        let word = Word { spelling: &self.spelling, kind, count };
        if self.query.accepts(word) { give(&mut self.given, word, take) } else { ControlFlow::Continue(()) }
    }

    /// As `offer`, but None unless the line is plain ASCII letters.
    #[inline]
    pub(super) fn offer_ascii(&mut self, line: &[u8], take: Take) -> Option<ControlFlow<()>> {
        let kind = self.query.alphabet.spell_ascii(line, &mut self.spelling)?;
        let word = Word { spelling: &self.spelling, kind, count: None };
        Some(if self.query.accepts_ascii(word) {
            give(&mut self.given, word, take)
        } else {
            ControlFlow::Continue(())
        })
    }

    /// As `offer`, for a word of the query's length that is already spelt.
    pub fn offer_word(&mut self, word: Word, take: Take) -> ControlFlow<()> {
        if self.query.accepts(word) { give(&mut self.given, word, take) } else { ControlFlow::Continue(()) }
    }

    /// Whether the scan ended because the words given so far filled the memory.
    pub fn is_full(&self) -> bool {
        self.given.as_ref().is_some_and(|given| given.is_full)
    }

    /// True only if `offer` would drop these ASCII letters as a repeat. It is much cheaper.
    #[inline(always)]
    pub(super) fn has_given(&self, letters: &[u8]) -> bool {
        self.given.as_ref().is_some_and(|given| given.words.holds_short(letters))
    }
}

fn give(given: &mut Option<Given>, word: Word, take: Take) -> ControlFlow<()> {
    let Some(given) = given else { return take(word) };
    match given.words.add(&identity(word.spelling), ()) {
        Ok(None) => take(word),
        Ok(Some(())) => ControlFlow::Continue(()),
        Err(_) => {
            given.is_full = true;
            ControlFlow::Break(())
        }
    }
}

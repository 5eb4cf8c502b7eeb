//! The compiled query as a `grep_matcher::Matcher`.

use std::borrow::Cow;

use grep_matcher::{LineMatchKind, LineTerminator, Match, Matcher, NoCaptures, NoError};

use super::prefilter::{Candidate, Prefilter};
use super::tables::{Fit, LetterTables};
use crate::alphabet::{MAX_LENGTH, Word};
use crate::list::entry;
use crate::query::Query;

/// Which lines match, besides those that hold a word that the query accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    #[cfg_attr(not(test), expect(dead_code))]
    Nothing,
    /// Lines with padding, punctuation or bad bytes, which may be worth a note.
    IrregularLines,
}

/// Matches whole lines of a plain list in UTF-8. Whether one matches depends on that line alone.
#[derive(Clone, Debug)]
pub struct QueryMatcher<'q> {
    query: Cow<'q, Query>,
    prefilter: Prefilter,
    tables: LetterTables,
    extra: Extra,
}

impl<'q> QueryMatcher<'q> {
    pub fn new(query: Cow<'q, Query>, extra: Extra) -> Self {
        let tables = LetterTables::new(&query);
        Self { prefilter: Prefilter::new(&query), tables, query, extra }
    }

    #[cfg(test)]
    pub fn portable(self) -> Self {
        Self { prefilter: self.prefilter.portable(), ..self }
    }

    /// False only if the query accepts no entry that is these bytes, with a letter at each end.
    pub fn may_accept(&self, entry: &[u8]) -> bool {
        !entry.is_ascii() || self.tables.fit(entry, &self.query) != Fit::No
    }

    /// The end of the first line that matches. Each test is slower than the one before, and sees fewer lines.
    #[inline]
    fn first_line_end(&self, text: &[u8]) -> Option<usize> {
        self.prefilter.find(
            text,
            #[inline(always)]
            |candidate| match candidate {
                Candidate::Irregular { end } => {
                    self.extra == Extra::IrregularLines || self.holds_match(&text[..end])
                }
                Candidate::Regular { end } => match self.tables.fit(&text[..end], &self.query) {
                    Fit::No => false,
                    Fit::Yes => true,
                    Fit::Maybe => self.holds_match(&text[..end]),
                },
            },
        )
    }

    /// Puts the last line of `text` to the chain.
    #[inline(never)]
    fn holds_match(&self, text: &[u8]) -> bool {
        let (query, line) = (&*self.query, &text[line_start(text)..]);
        if let Some(word) = query.alphabet.spell_ascii(line, &mut [0; MAX_LENGTH]) {
            return query.accepts_ascii(word);
        }
        let mut spelling = String::new();
        line.split(|&byte| byte == b'\r').flat_map(str::from_utf8).any(|line| {
            let kind = query.alphabet.spell(entry(line, &query.alphabet), query.lengths(), &mut spelling);
            kind.is_some_and(|kind| query.accepts(Word { spelling: &spelling, kind, count: None }))
        })
    }
}

fn line_start(text: &[u8]) -> usize {
    text.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)
}

impl Matcher for QueryMatcher<'_> {
    type Captures = NoCaptures;
    type Error = NoError;

    fn find_at(&self, haystack: &[u8], at: usize) -> Result<Option<Match>, NoError> {
        // A match starts a line, so the rest of a line that has begun holds none.
        let start = match at.checked_sub(1) {
            Some(before) => memchr::memchr(b'\n', &haystack[before..]).map_or(haystack.len(), |end| at + end),
            None => 0,
        };
        let end = self.first_line_end(&haystack[start..]).map(|end| start + end);
        Ok(end.map(|end| Match::new(line_start(&haystack[..end]), end)))
    }

    #[inline]
    fn find_candidate_line(&self, haystack: &[u8]) -> Result<Option<LineMatchKind>, NoError> {
        Ok(self.first_line_end(haystack).map(LineMatchKind::Confirmed))
    }

    fn new_captures(&self) -> Result<NoCaptures, NoError> {
        Ok(NoCaptures::new())
    }

    fn line_terminator(&self) -> Option<LineTerminator> {
        Some(LineTerminator::default())
    }
}

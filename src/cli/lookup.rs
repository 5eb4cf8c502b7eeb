//! A query and the lists to put it to: what every command that searches starts from.

use std::ops::ControlFlow;

use super::error::Error;
use super::hints::Hints;
use super::puzzle::Puzzle;
use super::sources::Sources;
use super::word_list::WordList;
use crate::alphabet::Word;
use crate::list::{Problem, SourceError};
use crate::query::{Query, Sense};
use crate::report::Output;
use crate::scan::{Matches, Repeats, Vocabulary};

pub struct Lookup {
    pub puzzle: Puzzle,
    pub query: Query,
    pub sources: Sources,
    pub hints: Hints,
    pub profile: Option<String>,
}

impl Lookup {
    /// Streams up to `limit` of the dictionary's matches and counts them. If there are none, says
    /// what might be amiss.
    pub fn stream_matches(
        &self,
        repeats: Repeats,
        limit: usize,
        output: &Output,
        mut take: impl FnMut(Word) -> ControlFlow<()>,
    ) -> Result<usize, Error> {
        let (query, dictionary) = (&self.query, &self.sources.dictionary);
        let (mut found, mut has_near_miss) = (0, false);
        let mut count = |word: Word| {
            found += 1;
            take(word)?;
            if found == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        match &self.hints.accent_blind {
            // A pipe comes by only once, so both queries must see each word.
            Some(near) if !dictionary.can_be_reread() => {
                let (every_word, mut matches) =
                    (Query::every_word(query.lengths(), &query.alphabet), Matches::new(query, repeats));
                dictionary.stream(&every_word, Repeats::Keep, output, &mut |word| {
                    has_near_miss = has_near_miss || near.accepts(word);
                    matches.offer_word(word, &mut count)
                })?;
                if matches.is_full() {
                    return Err(
                        SourceError { name: dictionary.name(), problem: Problem::TooManyWords }.into()
                    );
                }
            }
            near => {
                dictionary.stream(query, repeats, output, &mut count)?;
                has_near_miss = found == 0 && near.as_ref().is_some_and(|near| dictionary.has_match(near));
            }
        }
        if found == 0 {
            self.hints.at_no_match(query, dictionary, has_near_miss, output)?;
        }
        Ok(found)
    }

    /// The query with one board's feedback added.
    pub fn query_on(&self, board: usize) -> Result<Query, Error> {
        Ok(self.query.with_constraints(self.puzzle.constraints_on(board)?)?)
    }

    /// All of the dictionary's words of the query's length.
    pub fn load(&self, output: &Output) -> Result<Vocabulary, Error> {
        self.sources.dictionary.load(&self.query, output)
    }

    /// The words that the query accepts. If there are none, says what might be amiss.
    pub fn matching<'v>(&self, vocabulary: &'v Vocabulary, output: &Output) -> Result<Vec<Word<'v>>, Error> {
        let words: Vec<Word> = vocabulary.words().filter(|&word| self.query.accepts(word)).collect();
        if words.is_empty() {
            let near = self.hints.accent_blind.as_ref();
            let has_near_miss = near.is_some_and(|near| vocabulary.words().any(|word| near.accepts(word)));
            self.hints.at_no_match(&self.query, &self.sources.dictionary, has_near_miss, output)?;
        }
        Ok(words)
    }

    /// On a terminal: what was found, where, and the clues as they were read.
    pub fn summarise(&self, found: &str, list: &WordList, output: &Output) {
        if output.stdout.is_terminal {
            let not = if self.query.sense() == Sense::Failing { "not " } else { "" };
            let profile = self.profile.as_ref().map_or(String::new(), |name| format!(" (profile {name})"));
            output.summary(format_args!(
                "{found} in {}{profile}: {not}{}",
                list.name(),
                self.query.constraints
            ));
        }
    }
}

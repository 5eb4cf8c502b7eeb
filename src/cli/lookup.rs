//! A query and the lists to put it to: what every command that searches starts from.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::args::Args;
use super::environment::Environment;
use super::error::Error;
use super::flags::Modes;
use super::sources::Sources;
use super::tips::{self, Tips};
use crate::alphabet::Word;
use crate::game::Puzzle;
use crate::list::{Problem, SourceError};
use crate::query::{Dropped, Query, Sense};
use crate::report::Output;
use crate::scan::{Matches, Repeats, Vocabulary, WordList};

pub struct Lookup {
    pub puzzle: Puzzle,
    pub query: Query,
    pub sources: Sources,
    pub tips: Tips,
    pub profile: Option<String>,
}

impl Lookup {
    pub fn new(args: &Args, environment: &Environment, output: &Output) -> Result<Self, Error> {
        let read = args.puzzle().and_then(|puzzle| Ok(puzzle.constraints().map(|_| puzzle)?));
        let puzzle = read.map_err(|error| tips::likelier_mistake(&args.clues).unwrap_or(error))?;
        // One name of letters alone may well be meant as a pattern, so that gets only a tip.
        let is_sure = args.clues.positionals.len() > 1
            || args.clues.positionals.iter().any(|typed| typed.contains('.'));
        if let Some(mistake) = tips::expanded_pattern(&args.clues).filter(|_| is_sure) {
            return Err(mistake);
        } else if puzzle.searched.single().is_none() && Modes::OF_ONE_LENGTH.include(&args.mode) {
            let (flag, lengths) = (&args.mode_flag, puzzle.searched);
            return Err(Error::Usage(format!(
                "{flag} needs words of one length, not of {lengths}; give -n one number"
            )));
        }
        let sources =
            Sources::resolve(&args.lists, args.saved.unwrap_or_default(), &args.mode, environment, output)?;
        let mut dropped = Dropped { names: args.clues.no_names, ..Dropped::default() };
        if !sources.without.sources.is_empty() {
            let without = sources.without.load(puzzle.wanted(), output)?;
            dropped.words =
                Arc::new(without.words().map(|word| puzzle.alphabet.key(word.spelling).into()).collect());
        }
        let query = puzzle.query(dropped)?;
        let tips = Tips::new(args, &puzzle, &query, output);
        tips.at_start(args, &sources.dictionary, output);
        Ok(Self { tips, puzzle, query, sources, profile: args.settings.profile.clone() })
    }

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
        match &self.tips.accent_blind {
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
                if let Some(near) = near.as_ref().filter(|_| found == 0) {
                    dictionary.reread(near, |_| {
                        has_near_miss = true;
                        ControlFlow::Break(())
                    });
                }
            }
        }
        if found == 0 {
            self.tips.at_no_match(query, dictionary, has_near_miss, output)?;
        }
        Ok(found)
    }

    /// The query with one board's feedback added.
    pub fn query_on(&self, board: usize) -> Result<Query, Error> {
        Ok(self.query.with_constraints(self.puzzle.constraints_on(board)?)?)
    }

    /// All of the dictionary's words of the query's length.
    pub fn load(&self, output: &Output) -> Result<Vocabulary, Error> {
        self.sources.dictionary.load(self.puzzle.wanted(), output)
    }

    /// The words that fit one board. If there are none, says what might be amiss.
    pub fn matching<'v>(
        &self,
        board: usize,
        vocabulary: &'v Vocabulary,
        output: &Output,
    ) -> Result<Vec<Word<'v>>, Error> {
        let (query, dictionary) = (self.query_on(board)?, &self.sources.dictionary);
        let words: Vec<Word> = vocabulary.words().filter(|&word| query.accepts(word)).collect();
        match (words.is_empty(), self.puzzle.turns.number(board), query.sense()) {
            (false, ..) | (true, Some(_), Sense::Failing) => {}
            (true, Some(_), Sense::Matching) => {
                let listed: Vec<&str> = vocabulary
                    .words()
                    .filter(|&word| self.query.accepts(word))
                    .map(|word| word.spelling)
                    .collect();
                return Err(self.puzzle.dead_board(board, &listed, &dictionary.name()).into());
            }
            (true, None, _) => {
                let near = self.tips.accent_blind.as_ref();
                let has_near_miss =
                    near.is_some_and(|near| vocabulary.words().any(|word| near.accepts(word)));
                self.tips.at_no_match(&self.query, dictionary, has_near_miss, output)?;
            }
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

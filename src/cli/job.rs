//! The arguments resolved against this machine: a query and lists, ready to run.

use std::io;
use std::ops::ControlFlow;

use super::args::Args;
use super::environment::Environment;
use super::puzzle::{Puzzle, missing_equals_sign};
use super::sources::{ListSpec, Sources};
use super::{Error, parse};
use crate::alphabet::{Alphabet, Word};
use crate::list::{List, Note, Notes, Source};
use crate::query::{Query, Sense};
use crate::report::{Output, counted};
use crate::scan::{self, Judge, Repeats, Take, Vocabulary};

pub struct Job<'a> {
    pub args: &'a Args,
    pub environment: &'a Environment,
    pub output: &'a Output,
    pub puzzle: Puzzle,
    pub query: Query,
    pub sources: Sources,
}

impl<'a> Job<'a> {
    pub fn resolve(args: &'a Args, environment: &'a Environment, output: &'a Output) -> Result<Self, Error> {
        let read = Puzzle::read(args).and_then(|puzzle| Ok((puzzle.query()?, puzzle)));
        let (query, puzzle) = read.map_err(|error| missing_equals_sign(args).unwrap_or(error))?;
        let mut job =
            Self { args, environment, output, puzzle, query, sources: Sources::resolve(args, environment)? };
        job.query.sense = args.sense;
        job.query.dropped.names = args.no_names;
        if !args.without.is_empty() {
            let without = job.load(&job.sources.without)?;
            job.query.dropped.words =
                without.words().map(|word| job.puzzle.alphabet.key(word.spelling).into()).collect();
        }
        Ok(job)
    }

    /// Streams each source of a list through the judge, and passes its notes on.
    pub fn stream(&self, list: &ListSpec, judge: &mut Judge, take: Take) -> Result<(), Error> {
        let before_wait = || match self.output.flush() {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(io::Error::other("the output is closed")),
        };
        for source in &list.sources {
            let notes = Notes::default();
            let flow = List::open(source, &list.reading, self.puzzle.length, &notes, &before_wait)
                .and_then(|list| scan::stream(list, judge, &notes, take))
                .map_err(|problem| source.error(problem))?;
            // A list of past answers is empty on the first day.
            let may_be_empty = std::ptr::eq(list, &self.sources.without);
            for note in notes.into_vec().into_iter().filter(|note| !(may_be_empty && *note == Note::Empty)) {
                let is_accident =
                    note == Note::Empty && *source == Source::Stdin && self.args.dictionaries.is_empty();
                let fix = match note {
                    _ if is_accident => "; -d default reads the usual dictionary instead",
                    Note::GuessedEncoding(_)
                    | Note::SkippedLines(_)
                    | Note::LooksLikeProse
                    | Note::LooksLikePhrases
                    | Note::CrowdedLines
                        if list.is_out_of_reach =>
                    {
                        " (here that option is about another list, so convert this one first)"
                    }
                    _ => "",
                };
                self.output.note(format_args!("{source}: {note}{fix}"));
            }
            if flow.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Streams up to `limit` of the dictionary's matches and counts them. If there are none, says
    /// what might be amiss.
    pub fn stream_matches(
        &self,
        repeats: Repeats,
        limit: usize,
        mut take: impl FnMut(Word) -> ControlFlow<()>,
    ) -> Result<usize, Error> {
        let folded = self.folded_query();
        let mut judge = Judge::new(&self.query, repeats).watching_for(folded.as_ref());
        let mut found = 0;
        self.stream(&self.sources.dictionary, &mut judge, &mut |word| {
            found += 1;
            take(word)?;
            if found == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if found == 0 {
            self.hint_at_no_match(judge.has_near_miss())?;
        }
        Ok(found)
    }

    /// All of a list's words of the puzzle's length.
    pub fn load(&self, list: &ListSpec) -> Result<Vocabulary, Error> {
        let mut vocabulary = Vocabulary::default();
        self.stream(list, &mut Judge::new(&Query::any(self.puzzle.length), Repeats::Keep), &mut |word| {
            vocabulary.add(word);
            ControlFlow::Continue(())
        })?;
        Ok(vocabulary)
    }

    /// The words that the query accepts. If there are none, says what might be amiss.
    pub fn matching<'v>(&self, vocabulary: &'v Vocabulary) -> Result<Vec<Word<'v>>, Error> {
        let words: Vec<Word> = vocabulary.words().filter(|&word| self.query.accepts(word)).collect();
        if words.is_empty() {
            self.hint_at_no_match(
                self.folded_query().is_some_and(|near| vocabulary.words().any(|word| near.accepts(word))),
            )?;
        }
        Ok(words)
    }

    /// The query with accents folded, where a reader could be told that it would have matched.
    fn folded_query(&self) -> Option<Query> {
        if !self.output.has_reader() || self.args.fold_accents.is_some() || self.args.sense == Sense::Failing
        {
            return None;
        }
        let alphabet = Alphabet::DEFAULT.folding_accents(Vec::new());
        let mut query = Puzzle::read_with(self.args, alphabet).ok()?.query().ok()?;
        query.dropped.names = self.args.no_names;
        query.dropped.words =
            self.query.dropped.words.iter().map(|word| query.alphabet.key(word).into()).collect();
        Some(query)
    }

    fn hint_at_no_match(&self, would_match_folded: bool) -> Result<(), Error> {
        self.hint_at_flag_like_pattern();
        if would_match_folded {
            self.output.note("no word has exactly those accents, but --fold-accents finds some");
        }
        if self.output.has_reader() && self.sources.is_default && !self.sources.dictionary.is_builtin() {
            let builtin = ListSpec { sources: vec![Source::Builtin], ..ListSpec::default() };
            let count = self.load(&builtin)?.words().filter(|&word| self.query.accepts(word)).count();
            if count > 0 {
                self.output.note(format_args!("-d builtin finds {}", counted(count, "word")));
            }
        }
        Ok(())
    }

    pub fn hint_at_flag_like_pattern(&self) {
        if let Some(pattern) = &self.args.flag_like_pattern {
            let fix = match parse::similar_flag(pattern.trim_start_matches('-')) {
                Some(flag) => format!("did you mean --{}?", flag.long),
                None => "write each option apart from its value, as in -x tip".into(),
            };
            self.output.note(format_args!("'{pattern}' was read as a pattern, not as an option; {fix}"));
        }
    }

    /// On a terminal: what was found, where, and the clues as they were read.
    pub fn summarise(&self, found: &str, list: &ListSpec) {
        if self.output.stdout.is_terminal {
            let not = if self.args.sense == Sense::Failing { "not " } else { "" };
            self.output.summary(format_args!("{found} in {}: {not}{}", list.name(), self.query.constraints));
        }
    }
}

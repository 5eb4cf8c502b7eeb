//! One or more sources that are read as one list.

use std::io;
use std::ops::ControlFlow;

use super::error::Error;
use crate::list::{ListOptions, Note, Notes, Problem, Source, SourceError};
use crate::query::Query;
use crate::report::Output;
use crate::scan::{Repeats, Scan, Take, Vocabulary};

/// How a list came to be read, which decides what is worth saying about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// By `-d` or `--answers`.
    Named,
    /// By `--answers`, and searched in the dictionary's place.
    Answers,
    /// It was on standard input, perhaps by accident.
    Piped,
    Default,
    /// By `--without` or `--avoid`.
    Excluded,
}

#[derive(Debug)]
pub struct WordList {
    pub sources: Vec<Source>,
    pub origin: Origin,
    pub reading: ListOptions,
    /// Whether `--encoding` and `--format` are about another list.
    pub is_out_of_reach: bool,
}

impl WordList {
    pub fn builtin() -> Self {
        let sources = vec![Source::Builtin];
        Self { sources, origin: Origin::Default, reading: ListOptions::default(), is_out_of_reach: false }
    }

    pub fn is_builtin(&self) -> bool {
        self.sources == [Source::Builtin]
    }

    pub fn name(&self) -> String {
        self.sources.iter().map(Source::to_string).collect::<Vec<_>>().join(" and ")
    }

    /// Gives `take` the words that the query accepts, and passes each source's notes on.
    pub fn stream(&self, query: &Query, repeats: Repeats, output: &Output, take: Take) -> Result<(), Error> {
        let before_wait = || match output.flush() {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(io::Error::other("the output is closed")),
        };
        let mut scan = Scan::new(query, repeats);
        for source in &self.sources {
            let notes = Notes::default();
            let input = source.open(&before_wait).map_err(Problem::from);
            let flow = input.and_then(|input| scan.read(input, &self.reading, &notes, take));
            let flow = flow.map_err(|problem| source.error(problem))?;
            notes.into_vec().iter().for_each(|note| self.pass_on(note, source, output));
            if flow.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// All the words of the query's length, whatever its clues.
    pub fn load(&self, query: &Query, output: &Output) -> Result<Vocabulary, Error> {
        let (mut vocabulary, mut added) = (Vocabulary::default(), Ok(()));
        self.stream(
            &Query::every_word(query.lengths(), &query.alphabet),
            Repeats::Keep,
            output,
            &mut |word| {
                added = vocabulary.add(word);
                if added.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        )?;
        added.map_err(|_| SourceError { name: self.name(), problem: Problem::TooManyWords })?;
        Ok(vocabulary)
    }

    /// Whether a second reading gives the same words, as that of a pipe would not.
    pub fn can_be_reread(&self) -> bool {
        self.sources
            .iter()
            .all(|source| *source == Source::Builtin || source.path().is_some_and(|path| path.is_file()))
    }

    pub fn has_match(&self, query: &Query) -> bool {
        self.reread(query, &mut |_| ControlFlow::Break(()))
    }

    /// Reads the list once more, without repeating its notes. Returns whether `take` stopped it.
    pub fn reread(&self, query: &Query, take: Take) -> bool {
        self.sources.iter().any(|source| {
            let Ok(input) = source.open(&|| Ok(())) else { return false };
            let flow = Scan::new(query, Repeats::Keep).read(input, &self.reading, &Notes::default(), take);
            flow.is_ok_and(|flow| flow.is_break())
        })
    }

    fn pass_on(&self, note: &Note, source: &Source, output: &Output) {
        let fix = match (note, self.origin) {
            // A list of past answers is empty on the first day.
            (Note::Empty, Origin::Excluded) => return,
            (Note::Empty, Origin::Piped) => "; -d default reads the usual dictionary instead",
            _ if self.is_out_of_reach && note.names_format_or_encoding() => {
                " (here that option is about another list, so convert this one first)"
            }
            _ => "",
        };
        output.note(format_args!("{source}: {note}{fix}"));
    }
}

//! The `Matcher` and `Sink` through which `grep-searcher` streams a plain list.

use std::cell::RefCell;
use std::io::{self, Read};
use std::ops::{ControlFlow, Range};

use grep_matcher::{LineMatchKind, LineTerminator, Match, Matcher, NoCaptures, NoError};
use grep_searcher::{Searcher, SearcherBuilder, Sink, SinkMatch};

use super::prefilter::{Candidate, Prefilter};
use super::{Judge, Take};
use crate::alphabet::{Kind, Word};
use crate::list::{Head, MAX_LINE_BYTES, Notes, Problem, lines};

pub fn search(text: Head, judge: &RefCell<&mut Judge>, notes: &Notes, take: Take) -> Result<(), Problem> {
    let prefilter = Prefilter::new(judge.borrow().length());
    search_with(prefilter, text, judge, notes, take)
}

pub fn search_with(
    prefilter: Prefilter,
    text: Head,
    judge: &RefCell<&mut Judge>,
    notes: &Notes,
    take: Take,
) -> Result<(), Problem> {
    let found = RefCell::new(Found::default());
    // A slice needs no line buffer, and the least limit keeps the searcher from clearing one.
    let heap_limit = text.whole().map(|_| 1);
    let mut searcher =
        SearcherBuilder::new().line_number(false).bom_sniffing(false).heap_limit(heap_limit).build();
    let matcher = WordMatcher { prefilter, judge, notes, found: &found };
    let sink = WordSink { found: &found, take };
    Ok(match text.whole() {
        Some(whole) => searcher.search_slice(matcher, whole, sink),
        None => searcher.search_reader(matcher, LineLimit { text, line_length: 0 }, sink),
    }?)
}

/// Restarting the scan costs more than judging a word, so a match is the end of a run of lines.
const WORDS_PER_MATCH: usize = 64;

/// What the matcher made of its last run of lines, so that the sink need not work it out again.
#[derive(Default)]
struct Found {
    spellings: String,
    words: Vec<(Range<usize>, Kind)>,
    problem: Option<Problem>,
}

struct WordMatcher<'a, 'j, 'q> {
    prefilter: Prefilter,
    judge: &'a RefCell<&'j mut Judge<'q>>,
    notes: &'a Notes,
    found: &'a RefCell<Found>,
}

impl WordMatcher<'_, '_, '_> {
    /// The last line of a run that holds words for the sink. A run never waits for more input.
    fn find_line(&self, text: &[u8]) -> Option<Range<usize>> {
        let (judge, found) = (&mut **self.judge.borrow_mut(), &mut *self.found.borrow_mut());
        let full_at = self.prefilter.find(
            text,
            judge.green(),
            #[inline(always)]
            |candidate| match candidate {
                Candidate::RightLength { end } if !judge.may_accept(&text[..end]) => None,
                Candidate::RightLength { end } | Candidate::InDoubt { end } => {
                    found.add(&text[line_ending_at(text, end)], judge, self.notes);
                    (found.words.len() >= WORDS_PER_MATCH || found.problem.is_some()).then_some(end)
                }
            },
        );
        let last_end = || text.strip_suffix(b"\n").unwrap_or(text).len();
        full_at.or((!found.words.is_empty()).then(last_end)).map(|end| line_ending_at(text, end))
    }
}

fn line_ending_at(text: &[u8], end: usize) -> Range<usize> {
    text[..end].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)..end
}

impl Found {
    #[inline(never)]
    fn add(&mut self, line: &[u8], judge: &mut Judge, notes: &Notes) {
        if line.iter().all(u8::is_ascii_alphabetic)
            && let Ok(entry) = str::from_utf8(line)
        {
            return self.judge(entry, judge);
        }
        // CR may end lines further on in a file that began with LF.
        for line in line.split(|&byte| byte == b'\r') {
            match lines::text(line, notes) {
                Ok(Some(line)) => self.judge(lines::entry(line), judge),
                Ok(None) => {}
                Err(binary) => return self.problem = Some(binary),
            }
        }
    }

    #[inline]
    fn judge(&mut self, entry: &str, judge: &mut Judge) {
        if let Some(word) = judge.decide(entry) {
            let start = self.spellings.len();
            self.spellings.push_str(word.spelling);
            self.words.push((start..self.spellings.len(), word.kind));
        }
    }
}

impl Matcher for WordMatcher<'_, '_, '_> {
    type Captures = NoCaptures;
    type Error = NoError;

    fn find_at(&self, text: &[u8], at: usize) -> Result<Option<Match>, NoError> {
        Ok(self.find_line(&text[at..]).map(|line| Match::new(line.start, line.end).offset(at)))
    }

    fn new_captures(&self) -> Result<NoCaptures, NoError> {
        Ok(NoCaptures::new())
    }

    /// Declaring this lets the searcher hand over whole buffers instead of single lines.
    fn line_terminator(&self) -> Option<LineTerminator> {
        Some(LineTerminator::byte(b'\n'))
    }

    fn find_candidate_line(&self, text: &[u8]) -> Result<Option<LineMatchKind>, NoError> {
        Ok(self.find_line(text).map(|line| LineMatchKind::Confirmed(line.start)))
    }
}

struct WordSink<'a, 't> {
    found: &'a RefCell<Found>,
    take: Take<'t>,
}

impl Sink for WordSink<'_, '_> {
    type Error = io::Error;

    fn matched(&mut self, _: &Searcher, _: &SinkMatch) -> io::Result<bool> {
        let Found { spellings, words, problem } = &mut *self.found.borrow_mut();

        let mut words =
            words.drain(..).map(|(range, kind)| Word { spelling: &spellings[range], kind, count: None });
        let flow = words.try_for_each(&mut *self.take);
        drop(words);
        spellings.clear();
        match (flow, problem.take()) {
            (ControlFlow::Continue(()), Some(problem)) => Err(io::Error::other(problem)),
            _ => Ok(flow.is_continue()),
        }
    }
}

/// The searcher would grow its buffer for a line of any length.
struct LineLimit<R> {
    text: R,
    line_length: usize,
}

impl<R: Read> Read for LineLimit<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // No more than the limit at once, so that only the first line of a read can pass it.
        let room = buffer.len().min(MAX_LINE_BYTES);
        let count = self.text.read(&mut buffer[..room])?;
        let fresh = &buffer[..count];
        let first_line = self.line_length + memchr::memchr(b'\n', fresh).unwrap_or(count);
        if first_line > MAX_LINE_BYTES {
            return Err(io::Error::other(Problem::LongLine));
        }
        self.line_length = memchr::memrchr(b'\n', fresh).map_or(first_line, |last| count - last - 1);
        Ok(count)
    }
}

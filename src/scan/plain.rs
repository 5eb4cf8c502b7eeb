//! The fast path, for a list of one entry a line.

use std::ops::ControlFlow;

use super::judge::{Judge, Take};
use super::prefilter::{Candidate, Outline, Prefilter};
use super::sieve::{Sieve, Verdict};
use crate::list::{Audit, Flow, Problem, entry, lines};
use crate::query::Query;

pub struct PlainScan<'q> {
    query: &'q Query,
    prefilter: Prefilter,
    pub sieve: Sieve<'q>,
}

impl<'q> PlainScan<'q> {
    pub fn new(query: &'q Query, prefilter: Prefilter) -> Self {
        Self { query, prefilter, sieve: Sieve::new(query) }
    }

    /// Gives `take` each word of these whole lines that the judge accepts.
    pub fn search(&mut self, text: &[u8], judge: &mut Judge, audit: &mut Audit, take: Take) -> Flow {
        let (outline, sieve) = (self.sieve.outline.clone(), &mut self.sieve);
        let (ended, lines) = self.prefilter.find(
            text,
            &outline,
            #[inline(always)]
            |candidate| {
                let end = candidate.end();
                if let Candidate::RightLength { .. } = candidate {
                    match sieve.sift(&text[..end]) {
                        Verdict::Rejected => return None,
                        Verdict::AsciiMayPass(length) if judge.has_given(&text[end - length..end]) => {
                            return None;
                        }
                        Verdict::AsciiMayPass(_) | Verdict::MayPass => {}
                    }
                }
                judge_line(&text[..end], judge, audit, take).break_value()
            },
        );
        audit.lines_before += lines;
        ended.map_or(Ok(ControlFlow::Continue(())), |ended| ended.map(ControlFlow::Break))
    }

    /// Whether these lines hold any word of the query's length, whatever its letters.
    pub fn holds_word(&self, text: &[u8]) -> bool {
        let mut spelling = String::new();
        let mut is_word = |line: &[u8]| {
            let entry = str::from_utf8(line).map_or("", |line| entry(line, &self.query.alphabet));
            self.query.alphabet.spell(entry, self.query.lengths(), &mut spelling).is_some()
        };
        let (found, _) = self.prefilter.find(text, &Outline::default(), |candidate| {
            line_ending_at(text, candidate.end()).split(|&byte| byte == b'\r').any(&mut is_word).then_some(())
        });
        found.is_some()
    }
}

fn line_ending_at(text: &[u8], end: usize) -> &[u8] {
    &text[text[..end].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)..end]
}

/// Judges the last line of `text`. Breaks when the taker has had enough, or with the problem of a line.
#[inline(never)]
fn judge_line(text: &[u8], judge: &mut Judge, audit: &Audit, take: Take) -> ControlFlow<Result<(), Problem>> {
    let line = line_ending_at(text, text.len());
    if let Some(flow) = judge.offer_ascii(line, take) {
        return flow.map_break(Ok);
    } else if line.iter().all(u8::is_ascii_alphabetic)
        && let Ok(entry) = str::from_utf8(line)
    {
        return judge.offer(entry, None, take).map_break(Ok);
    }
    // CR may end lines further on in a file that began with LF.
    line.split(|&byte| byte == b'\r').try_for_each(|line| match lines::text(line, audit.notes) {
        Ok(Some(line)) => {
            audit.check(line, || audit.lines_before + memchr::memchr_iter(b'\n', text).count() + 1);
            judge.offer(entry(line, &judge.query.alphabet), None, take).map_break(Ok)
        }
        Ok(None) => ControlFlow::Continue(()),
        Err(binary) => ControlFlow::Break(Err(binary)),
    })
}

//! One list through one judge.

use std::ops::ControlFlow;

use super::judge::{Judge, Take};
use super::plain::PlainScan;
use super::prefilter::Prefilter;
use crate::list::{List, Note, Notes, Problem, lines};

/// Breaks if `take` did.
pub fn stream(list: List, judge: &mut Judge, notes: &Notes, take: Take) -> Result<ControlFlow<()>, Problem> {
    stream_with(Prefilter::new(judge.query.length()), list, judge, notes, take)
}

pub fn stream_with(
    prefilter: Prefilter,
    list: List,
    judge: &mut Judge,
    notes: &Notes,
    take: Take,
) -> Result<ControlFlow<()>, Problem> {
    let (query, mut has_word) = (judge.query, false);
    let flow = match list {
        List::Lines(text) => {
            let mut scan = PlainScan::new(query, prefilter);
            lines::each_block(text, &mut |block| {
                has_word = has_word || scan.holds_word(block);
                scan.search(block, judge, notes, take)
            })?
        }
        List::Entries(emit_all) => {
            let mut flow = ControlFlow::Continue(());
            emit_all(&mut |entry, count| {
                has_word =
                    has_word || query.alphabet.spell(entry, query.lengths(), &mut String::new()).is_some();
                flow = judge.offer(entry, count, take);
                flow
            })?;
            flow
        }
    };
    if !has_word {
        notes.add(Note::NoWordOf(query.lengths()));
    }
    Ok(flow)
}

//! Streaming a list through a query.

mod judge;
mod matcher;
mod prefilter;
mod sieve;
mod vocabulary;
mod word_map;

use std::cell::RefCell;
use std::ops::ControlFlow;

pub use judge::{Judge, Repeats};
pub use vocabulary::Vocabulary;

use crate::alphabet::Word;
use crate::list::{List, Note, Notes, Problem};

/// Takes each word that the judge accepts, and may end the search.
pub type Take<'t> = &'t mut dyn FnMut(Word) -> ControlFlow<()>;

pub fn stream(list: List, judge: &mut Judge, notes: &Notes, take: Take) -> Result<ControlFlow<()>, Problem> {
    judge.start_list();
    let mut flow = ControlFlow::Continue(());
    let mut take = |word: Word| {
        flow = take(word);
        flow
    };
    match list {
        List::Lines(text) => matcher::search(text, &RefCell::new(&mut *judge), notes, &mut take)?,
        List::Entries(emit_all) => emit_all(&mut |entry, count| match judge.decide(entry) {
            Some(word) => take(Word { count, ..word }),
            None => ControlFlow::Continue(()),
        })?,
    }
    if !judge.list_had_word() {
        notes.add(Note::NoWordOfLength { length: judge.length() });
    }
    Ok(flow)
}

#[cfg(test)]
mod tests;

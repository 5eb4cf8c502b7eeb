//! Streaming a list through a query.
//!
//! ```text
//! text -> Searcher(Filter) -> Matches -> the caller
//! ```
//!
//! A plain list is searched by `grep-searcher`, on one thread or on several. The other layouts give
//! their entries straight to `Matches`.

mod filter;
mod matches;
mod parallel;
mod prefilter;
mod search;
mod tables;
#[cfg(test)]
mod tests;
mod vocabulary;
mod word_list;

pub use filter::Filter;
pub use matches::{Matches, Repeats, Take};
#[cfg(any(test, fuzzing))]
pub use search::Scan;
pub use vocabulary::Vocabulary;
pub use word_list::{ListNote, Listener, WordList};

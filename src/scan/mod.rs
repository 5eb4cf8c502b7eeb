//! Streaming a list through a query.
//!
//! ```text
//! text -> Searcher(QueryMatcher) -> Matches -> the caller
//! ```
//!
//! A plain list is searched by `grep-searcher`, on one thread or on several. The other layouts give
//! their entries straight to `Matches`.

mod matcher;
mod matches;
mod parallel;
mod prefilter;
mod search;
mod tables;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use matches::{Matches, Repeats, Take};
pub use search::Scan;
pub use vocabulary::Vocabulary;

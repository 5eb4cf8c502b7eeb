//! From clues to facts, and from facts to an anchored regex and a chain of predicates.

mod chain;
mod clue;
mod constraints;
mod error;
pub mod explain;
mod pattern;
mod positionals;
mod predicate;
mod regexes;
#[cfg(test)]
mod tests;

pub use chain::{Dropped, Query, Sense};
pub use clue::{Clue, Fact, Overlap, Rack};
pub use constraints::{Constraints, Contradiction};
pub use error::ClueError;
pub use pattern::{Pattern, Slot};
pub use positionals::{DEFAULT_LENGTH, pattern_of, read_positionals};
pub use predicate::{BadRegexp, Place};

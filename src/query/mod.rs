//! From clues to facts, and from facts to an anchored regex and a chain of predicates.

mod awk;
mod chain;
mod clue;
mod constraints;
mod error;
pub mod explain;
mod overlap;
mod pattern;
mod positionals;
mod predicate;
mod rack;
mod regexp;
pub mod shell;
mod slot;
mod slot_regex;
pub mod why_not;

pub use chain::{Dropped, Query, Sense};
pub use clue::{Clue, Fact};
pub use constraints::{Constraints, Contradiction};
pub use error::ClueError;
pub use overlap::Overlap;
pub use pattern::Pattern;
pub use positionals::{DEFAULT_LENGTH, pattern_of, read_positionals};
pub use predicate::{BadRegexp, Place};
pub use rack::Rack;
pub use slot::Slot;

#[cfg(test)]
mod tests;

//! From clues to facts, and from facts to an anchored regex and a chain of predicates.

mod chain;
mod clue;
mod constraints;
mod error;
pub mod explain;
mod pattern;
mod predicate;
mod slot;
mod slot_regex;
pub mod why_not;

pub use chain::{Dropped, Query, Sense};
pub use clue::{Clue, Fact};
pub use constraints::{Constraints, Contradiction};
pub use error::ClueError;
pub use pattern::{DEFAULT_LENGTH, count_slots, read_positionals};
pub use predicate::BadRegexp;
pub use slot::Slot;

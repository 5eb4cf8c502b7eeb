//! The one table of flags. Parsing, help, the man page and the completions all read it.

mod flag;
mod table;
mod value;

pub use flag::{Flag, Id, Modes, Takes};
pub use table::{SECTIONS, all, is_clue, most_like, named, nearest};
pub use value::{Choice, Value, unicode};

//! The one table of flags. Parsing, help, the man page and the completions all read it.

mod flag;
mod modes;
mod table;
mod value;

pub use flag::{Flag, Takes};
pub use modes::Modes;
pub use table::{SECTIONS, all, most_like, named};
pub use value::{Choice, Value, unicode};

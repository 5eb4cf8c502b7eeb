//! Where words come from: source, decompression, decoding, layout.
//!
//! A detector judges a sample of fixed size and makes a plan. A reader follows the plan, and counts
//! the lines that it has to skip. A plain list comes out as its own bytes, for the scan to search.

pub mod builtin;
mod cells;
pub mod commonness;
mod decode;
mod detect;
mod error;
mod formats;
mod gunzip;
mod head;
mod header;
pub mod hunspell;
mod in_parts;
mod lead;
mod least_count;
pub mod lines;
mod loss;
mod newline;
mod note;
mod number;
mod open;
mod plan;
mod reading;
mod sink;
mod source;

pub use cells::entry;
pub use error::{Problem, SourceError};
pub use formats::bits;
#[cfg(any(test, fuzzing))]
pub use head::Head;
pub use loss::{Audit, Sought};
pub use note::{Note, Notes};
pub use open::Reader;
pub use reading::{Field, Format, Reading};
pub use sink::{Flow, Sift, Sifting, Sink};
pub use source::{Places, Source};

#[cfg(test)]
mod tests;

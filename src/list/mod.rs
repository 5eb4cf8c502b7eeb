//! Where words come from: source, decompression, decoding, layout.
//!
//! A plain list comes out as its own bytes, for the searcher to scan. Every other layout
//! comes out entry by entry.

pub mod builtin;
pub mod commonness;
mod decode;
mod error;
mod gunzip;
mod head;
pub mod hunspell;
mod json;
pub mod lines;
mod newline;
mod note;
mod open;
mod reading;
mod sniff;
mod source;
mod table;
mod words;

pub use error::{Problem, SourceError};
#[cfg(any(test, fuzzing))]
pub use head::Head;
pub use note::{Note, Notes};
pub use open::{List, is_plain_file};
pub use reading::{Field, Format, Reading};
pub use source::{Places, Source};

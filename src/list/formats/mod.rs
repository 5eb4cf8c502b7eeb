//! One reader for each layout but the plain one, which the scan reads itself.

mod code;
mod json;
mod literals;
mod table;
mod words;

pub use literals::read as literals;
pub use table::read as table;
pub use words::read as words;

//! One reader for each layout but the plain one, which the scan reads itself.

mod code;
mod json;
mod literals;
mod row_scan;
mod table;

mod words;

pub use literals::read as literals;
pub use row_scan::bits;
pub use table::read as table;
pub use words::read as words;

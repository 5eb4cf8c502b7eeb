//! Streaming a list through a query.

mod judge;
mod plain;
mod prefilter;
mod sieve;
mod sifter;
mod stream;
mod vocabulary;
mod word_map;

pub use judge::{Judge, Repeats, Take};
pub use stream::Stream;
pub use vocabulary::Vocabulary;

#[cfg(test)]
mod tests;

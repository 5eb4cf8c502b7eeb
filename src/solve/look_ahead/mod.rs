//! The look-ahead behind `best`: it plays every game out, but tries only a shortlist at each turn.

mod root;
mod shortlist;
mod walk;

pub use root::rank;

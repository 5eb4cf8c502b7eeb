//! What can be said of a set of words without playing: ranks, letter counts, covering sets.

pub mod cover;
pub mod letter_stats;
pub mod likely;
pub mod score;
pub mod sort;

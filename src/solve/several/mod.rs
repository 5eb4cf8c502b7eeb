//! The strategy for several boards at once.
//!
//! Each board takes one winning guess, so a good game is one that wastes few others.

mod endgame;
mod outlook;
mod ranking;

pub use ranking::Several;

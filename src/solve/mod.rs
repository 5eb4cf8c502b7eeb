//! Playing the game: what to guess, and how well a strategy does.

mod best;
mod budget;
mod ceiling;
mod doubt;
mod effort;
mod engine;
mod exact;
mod forcing;
mod greedy;
pub mod hint;
mod lock;
mod look_ahead;
mod measure;
mod meter;
mod odds;
mod player;
pub mod playout;
pub mod review;
mod several;
mod tactics;
mod tally;
mod tree;

pub use budget::Budget;
pub use meter::{Meter, Progress};
pub use odds::Odds;
pub use player::{NoStrategy, Player, Suggestion};
pub use tactics::{Strategy, Tactics};
pub use tree::request::{Basis, Expected};

#[cfg(test)]
mod tests;

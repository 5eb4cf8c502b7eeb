//! Playing the game: what to guess, and how well a strategy does.

mod ceiling;
mod demands;
mod engine;
pub mod game;
mod greedy;
mod kernel;
mod lexicon;
mod measure;
mod player;
mod pool;
pub mod review;
mod search;
mod tally;
mod watch;

pub use lexicon::{Lexicon, Lists, Prior, WordId};
pub use player::{Difficulty, Expected, NoStrategy, Player, Position, Rules, Strategy, Suggestion};
pub use watch::{Progress, Watch};

#[cfg(test)]
mod tests;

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
mod position;
pub mod review;
mod rules;
mod search;
mod tally;
mod watch;

pub use lexicon::{Lexicon, Lists, Prior, WordId};
pub use player::{NoStrategy, Player, Suggestion};
pub use position::Position;
pub use rules::{Difficulty, Rules, Strategy};
pub use search::Expected;
pub use watch::{Progress, Watch};

#[cfg(test)]
mod tests;

//! The rules of the game: the words, the colours, hard mode, and where a guess leads.

mod colouring;
mod demands;
mod feedback;
mod groups;
mod host;
pub mod kernel;
mod lexicon;
mod manners;
mod position;
mod rules;

pub use colouring::coloured;
pub use demands::Demands;
pub use feedback::{Colour, Guess, parse_colours};
#[cfg(test)]
pub use groups::groups;
pub use host::{Host, Secret};
pub use lexicon::{Lexicon, Lists, Prior, Symbol, WordId};
pub use manners::{Manners, Probes, Standing};
pub use position::Position;
pub use rules::{Difficulty, Rules};

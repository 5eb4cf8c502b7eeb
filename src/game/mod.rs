//! The rules of the game: the words, the replies, hard mode, and where a guess leads.

mod demands;
mod draw;
mod groups;
mod guess;
mod host;
pub mod kernel;
mod lexicon;
mod manners;
mod position;
mod reply;
mod rules;
mod turns;

pub use demands::{Demand, Demands};
pub use draw::Draw;
#[cfg(test)]
pub use groups::groups;
pub use guess::Guess;
pub use host::{Host, Opponent};
pub use lexicon::{Lexicon, Lists, Prior, Symbol, WordId};
pub use manners::{Manners, Probes, Standing};
pub use position::Position;
pub use reply::{Colour, Feedback, parse_colours, with_squares};
pub use rules::{Difficulty, Rules};
pub use turns::{MOST_BOARDS, Turn, Turns};

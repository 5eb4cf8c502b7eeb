//! The rules of the game.

mod feedback;

pub use feedback::{Colour, Guess, parse_colours};

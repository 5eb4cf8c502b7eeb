//! The other side of a game: whoever colours the guesses.

use super::feedback::Colour;
use super::groups::groups;
use super::kernel::Cpu;
use super::lexicon::{Lexicon, WordId};

pub trait Host {
    fn colours(&mut self, lexicon: &Lexicon, guess: WordId) -> Vec<Colour>;

    /// The word that the host shows when the game is over.
    fn answer(&self) -> WordId;
}

/// A host that chose its word before the game began.
pub struct Secret(pub WordId);

impl Host for Secret {
    fn colours(&mut self, lexicon: &Lexicon, guess: WordId) -> Vec<Colour> {
        let groups = groups(Cpu::detect(), lexicon, guess, &[self.0]);
        groups.iter().flat_map(|(pattern, _)| pattern.colours(lexicon.length)).collect()
    }

    fn answer(&self) -> WordId {
        self.0
    }
}

//! Tiles to make a word from, each used at most once.

use std::fmt;

use crate::alphabet::{Alphabet, Letter, joined};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack {
    /// In ascending order.
    pub tiles: Vec<Letter>,
    /// Tiles that stand for any letter.
    pub blanks: usize,
}

impl Rack {
    /// The error is the first character that is neither a letter nor a blank.
    pub fn parse(typed: &str, alphabet: &Alphabet) -> Result<Self, char> {
        let pieces = typed.split(|c| matches!(c, '_' | '?') && !alphabet.is_tile(c));
        let pieces: Vec<Vec<Letter>> =
            pieces.map(|letters| alphabet.letters(letters)).collect::<Result<_, _>>()?;
        let mut tiles = pieces.concat();
        tiles.sort_unstable();
        Ok(Self { tiles, blanks: pieces.len() - 1 })
    }

    pub fn size(&self) -> usize {
        self.tiles.len() + self.blanks
    }

    pub fn can_make(&self, word: &[Letter]) -> bool {
        let mut blanks = self.blanks;
        word.iter().enumerate().all(|(at, letter)| {
            let used = word[..at].iter().filter(|&earlier| earlier == letter).count();
            let has_tile =
                self.tiles.get(self.tiles.partition_point(|tile| tile < letter) + used) == Some(letter);
            has_tile || blanks.checked_sub(1).map(|left| blanks = left).is_some()
        })
    }
}

impl fmt::Display for Rack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", joined(&self.tiles), "_".repeat(self.blanks))
    }
}

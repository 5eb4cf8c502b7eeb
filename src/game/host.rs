//! The other side of a board: whoever replies to the guesses, and the lots that pick its word.

use std::cmp::Reverse;

use super::kernel::{Code, Cpu};
use super::lexicon::{Lexicon, WordId};
use super::position::groups;
use super::reply::Colour;

#[derive(Clone, Copy, Debug)]
pub enum Host {
    /// It chose its word before the game began.
    Secret(WordId),
    /// As in Absurdle, it keeps as many answers as it can.
    Adversary,
}

impl Host {
    /// Its word. An adversary owns up to the likeliest of the `answers` that it has left.
    pub fn word(self, answers: &[WordId]) -> Option<WordId> {
        if let Self::Secret(word) = self { Some(word) } else { answers.first().copied() }
    }

    /// `answers` are those that still fit. An adversary needs at least one.
    pub fn reply(self, lexicon: &Lexicon, guess: WordId, answers: &[WordId]) -> Code {
        let groups = match self {
            Self::Secret(word) => groups(Cpu::detect(), lexicon, guess, &[word]),
            Self::Adversary => groups(Cpu::detect(), lexicon, guess, answers),
        };
        let least_telling = |(code, answers): &&(Code, Vec<WordId>)| {
            let squares = code.reply(lexicon.shape).squares(lexicon.shape.length);
            let count = |colour| squares.iter().filter(|&&square| square == colour).count();
            (Reverse(answers.len()), count(Colour::Green), count(Colour::Yellow), squares)
        };
        groups.iter().min_by_key(least_telling).map_or(Code(0), |&(code, _)| code)
    }
}

/// SplitMix64. It is written out because a crate may change its numbers in a later version.
pub struct Draw(u64);

impl Draw {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A word of each list, all different. None if the lists have too few words for that.
    pub fn distinct(&mut self, lists: &[Vec<WordId>]) -> Option<Vec<WordId>> {
        let mut drawn = Vec::new();
        for list in lists {
            list.iter().find(|word| !drawn.contains(*word))?;
            let mut lots = std::iter::repeat_with(|| list[(self.next() % list.len() as u64) as usize]);
            drawn.push(lots.find(|word| !drawn.contains(word))?);
        }
        Some(drawn)
    }

    /// The order to draw from, so that the lots do not depend on how likely the words are.
    pub fn ordered(lexicon: &Lexicon, words: impl Iterator<Item = WordId>) -> Vec<WordId> {
        let mut words: Vec<WordId> = words.collect();
        words.sort_unstable_by_key(|&word| lexicon.spelling(word));
        words
    }
}

//! The other side of a board: whoever replies to the guesses.

use std::cmp::Reverse;

use super::groups::groups;
use super::kernel::{Cpu, Pattern};
use super::lexicon::{Lexicon, WordId};
use super::reply::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Secret,
    Adversary,
}

#[derive(Clone, Copy, Debug)]
pub enum Host {
    /// It chose its word before the game began.
    Secret(WordId),
    /// As in Absurdle, it keeps as many answers as it can.
    Adversary,
}

impl Host {
    /// `answers` are those that still fit. An adversary needs at least one.
    pub fn reply(self, lexicon: &Lexicon, guess: WordId, answers: &[WordId]) -> Pattern {
        let groups = match self {
            Self::Secret(word) => groups(Cpu::detect(), lexicon, guess, &[word]),
            Self::Adversary => groups(Cpu::detect(), lexicon, guess, answers),
        };
        let least_telling = |(pattern, answers): &&(Pattern, Vec<WordId>)| {
            let squares = pattern.reply(lexicon.shape).squares(lexicon.shape.length);
            let count = |colour| squares.iter().filter(|&&square| square == colour).count();
            (Reverse(answers.len()), count(Colour::Green), count(Colour::Yellow), squares)
        };
        groups.iter().min_by_key(least_telling).map_or(Pattern(0), |&(pattern, _)| pattern)
    }
}

//! One file for each command.

mod advise;
pub mod cover;
pub mod explain;
pub mod filter;
mod filter_boards;
mod interactive;
mod letter_stats;
mod list_dicts;
mod new_game;
mod play;
mod playing;
mod prompt;
mod review;
pub mod setup;
mod why_not;

use super::args::Notation;
use super::environment::Environment;
use super::error::{Error, Outcome};
use super::lookup::Lookup;
use crate::report::Output;
use crate::solve::hint::HintLevel;

/// A run, with its own options and no others.
pub enum Command {
    Print(String),
    ListDicts(Environment),
    Filter(filter::Options),
    Explain(explain::Options),
    WhyNot { lookup: Lookup, word: String },
    LetterStats { lookup: Lookup, notation: Notation },
    Cover(cover::Options),
    Suggest { game: setup::Options, wanted: Option<usize>, notation: Notation },
    RateGuess { game: setup::Options, words: Vec<String>, notation: Notation },
    Hint { game: setup::Options, level: HintLevel, notation: Notation },
    Interactive { game: setup::Options, wanted: Option<usize> },
    Solve { game: setup::Options, answers: Vec<String>, notation: Notation },
    NewGame { game: setup::Options, number: Option<u64> },
    Review { game: setup::Options, words: Vec<String>, notation: Notation },
    Evaluate { game: setup::Options, sample: Option<usize>, notation: Notation },
    Tree { game: setup::Options, sample: Option<usize>, notation: Notation },
}

impl Command {
    pub fn run(&self, output: &Output) -> Result<Outcome, Error> {
        match self {
            Self::Print(text) => {
                output.text(text);
                Ok(Outcome::Found)
            }
            Self::ListDicts(environment) => list_dicts::run(environment, output),
            Self::Filter(options) if options.lookup.puzzle.turns.boards() > 1 => {
                filter_boards::run(options, output)
            }
            Self::Filter(options) => filter::run(options, output),
            Self::Explain(options) => explain::run(options, output),
            Self::WhyNot { lookup, word } => why_not::run(lookup, word, output),
            Self::LetterStats { lookup, notation } => letter_stats::run(lookup, *notation, output),
            Self::Cover(options) => cover::run(options, output),
            Self::Suggest { game, wanted, notation } => advise::suggest(game, *wanted, *notation, output),
            Self::RateGuess { game, words, notation } => advise::rate(game, words, *notation, output),
            Self::Hint { game, level, notation } => advise::hint(game, *level, *notation, output),
            Self::Interactive { game, wanted } => interactive::run(game, *wanted, output),
            Self::NewGame { game, number } => new_game::run(game, *number, output),
            Self::Solve { game, answers, notation } => play::solve(game, answers, *notation, output),
            Self::Review { game, words, notation } => review::run(game, words, *notation, output),
            Self::Evaluate { game, sample, notation } => {
                play::play_all(game, *sample, play::Shown::Summary, *notation, output)
            }
            Self::Tree { game, sample, notation } => {
                play::play_all(game, *sample, play::Shown::EachGame, *notation, output)
            }
        }
    }
}

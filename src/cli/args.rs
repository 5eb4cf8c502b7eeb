//! What was typed. Nothing here has looked at a file or at the environment.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Duration;

use super::flags::Modes;
use super::generate::Document;
use super::generate::help::Depth;
use crate::analysis::sort::Order;
use crate::list::Reading;
use crate::query::Sense;
use crate::solve::{Difficulty, Strategy};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Filter,
    Explain,
    WhyNot(String),
    LetterStats,
    Cover(NonZeroUsize),
    Suggest,
    Interactive,
    Solve(String),
    Review,
    Evaluate,
    Tree,
    ListDicts,
    Generate(Document),
    Help(Depth),
    Version,
}

impl Mode {
    pub fn is_among(&self, modes: Modes) -> bool {
        modes.overlaps(match self {
            Self::Filter => Modes::FILTER,
            Self::Explain => Modes::EXPLAIN,
            Self::WhyNot(_) => Modes::WHY_NOT,
            Self::LetterStats => Modes::LETTER_STATS,
            Self::Cover(_) => Modes::COVER,
            Self::Suggest => Modes::SUGGEST,
            Self::Interactive => Modes::INTERACTIVE,
            Self::Solve(_) => Modes::SOLVE,
            Self::Review => Modes::REVIEW,
            Self::Evaluate | Self::Tree => Modes::ALL_GAMES,
            Self::ListDicts | Self::Generate(_) | Self::Help(_) | Self::Version => Modes::ABOUT,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourChoice {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Auto,
    Lines,
    Fitted,
    Columns(NonZeroUsize),
}

/// A clue that came as an option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionClue {
    Required(String),
    Excluded(String),
    Only(String),
    Distinct,
    Regexp(String),
}

#[derive(Debug, Default)]
pub struct Args {
    pub mode: Mode,
    /// The flag that chose the mode, as typed.
    pub mode_flag: String,

    pub positionals: Vec<String>,
    pub feedback: Vec<String>,
    /// A pattern such as `-xtip`, which may have been meant as flags.
    pub flag_like_pattern: Option<String>,
    pub length: Option<usize>,
    pub clues: Vec<OptionClue>,
    /// The letters to keep apart, if accents are folded.
    pub fold_accents: Option<String>,
    pub sense: Sense,
    pub no_names: bool,

    pub dictionaries: Vec<OsString>,
    pub without: Vec<OsString>,
    pub answers: Vec<OsString>,
    pub reading: Reading,

    pub layout: Layout,
    pub colour: ColourChoice,
    pub count: bool,
    pub quiet: bool,
    pub max_count: Option<usize>,
    pub order: Option<Order>,
    pub scores: bool,
    pub json: bool,

    pub strategy: Strategy,
    pub difficulty: Difficulty,
    pub opening: Vec<String>,
    pub max_guesses: Option<NonZeroUsize>,
    pub time_limit: Option<Duration>,
}

impl Args {
    /// How many words or sets are wanted. `-q` needs only the first.
    pub fn limit(&self) -> Option<usize> {
        self.max_count.into_iter().chain(self.quiet.then_some(1)).min()
    }
}

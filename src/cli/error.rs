//! How a run ends.

use std::io;

use thiserror::Error;

use crate::alphabet::AlphabetError;
use crate::analysis::cover::TooManyLetters;
use crate::list::SourceError;
use crate::query::{BadRegexp, ClueError, Contradiction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found,
    NothingFound,
    /// The usage was shown.
    Misused,
}

impl Outcome {
    pub fn of(is_found: bool) -> Self {
        if is_found { Self::Found } else { Self::NothingFound }
    }
}

#[derive(Debug, Error)]
pub enum Error {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Alphabet(#[from] AlphabetError),
    #[error(transparent)]
    Clue(#[from] ClueError),
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
    #[error(transparent)]
    Regexp(#[from] BadRegexp),
    #[error(transparent)]
    Source(#[from] SourceError),
    #[error(transparent)]
    Cover(#[from] TooManyLetters),
    #[error("cannot read from the prompt: {0}")]
    Prompt(#[from] rustyline::error::ReadlineError),
    #[error("cannot write the output: {0}")]
    Write(io::Error),
}

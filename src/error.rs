//! The library's one error.

use std::fmt;

use crate::alphabet::AlphabetError;
use crate::list::SourceError;
use crate::query::{BadRegexp, ClueError, Contradiction};

/// Why something could not be done. Its message names the cause and the fix, in the command line's terms.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An alphabet, tile or respelling that cannot be used.
    Alphabet,
    /// A clue, a reply or an argument that cannot be read.
    Clue,
    /// Clues that clash, or one board of several that no word fits. Some impossible clues merely match nothing.
    Contradiction,
    /// A regex that is not valid.
    Regex,
    /// A word list that cannot be read.
    List,
    /// Rules that do not go together, such as hard mode on several boards.
    Rules,
    /// A word or a kind of reply that this game does not take, or a guess after its end.
    Guess,
    /// No way to play finds every word within the guesses that the game allows.
    NoStrategy,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl ToString) -> Self {
        Self { kind, message: message.to_string() }
    }

    pub(crate) fn with_advice(self, advice: Option<String>) -> Self {
        Self { message: [self.message].into_iter().chain(advice).collect::<Vec<_>>().join("; "), ..self }
    }

    /// What it is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}

macro_rules! kinds {
    ($($cause:ty => $kind:ident),*) => {$(
        #[doc(hidden)]
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                Self::new(ErrorKind::$kind, cause)
            }
        }
    )*};
}

kinds! { AlphabetError => Alphabet, ClueError => Clue, Contradiction => Contradiction, BadRegexp => Regex, SourceError => List }

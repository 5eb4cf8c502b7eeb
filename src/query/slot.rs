//! The letters that one slot allows.

use std::fmt;

use super::error::ClueError;
use crate::alphabet::{Alphabet, Letter, LetterSet, composed, joined};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    OneOf(LetterSet),
    NoneOf(LetterSet),
}

impl Slot {
    pub const OPEN: Self = Self::NoneOf(LetterSet::new());

    pub fn letter(letter: Letter) -> Self {
        Self::OneOf([letter].into())
    }

    /// Reads a slot that is an argument of its own.
    pub fn parse(typed: &str, alphabet: &Alphabet) -> Result<Self, ClueError> {
        let text = composed(typed);
        let set = |letters: &str| match alphabet.letters(letters) {
            Ok(letters) if !letters.is_empty() => Ok(letters.into_iter().collect::<LetterSet>()),
            _ => Err(ClueError::NotASlot(typed.into())),
        };
        let bracketed = |open| text.strip_prefix(open).and_then(|rest: &str| rest.strip_suffix(']'));
        let is_single = text.chars().count() == 1;
        if is_single && text.chars().all(is_open_mark) {
            Ok(Self::OPEN)
        } else if let Some(letters) = text.strip_prefix('.').or_else(|| bracketed("[^")) {
            set(letters).map(Self::NoneOf)
        } else if let Some(letters) = bracketed("[") {
            set(letters).map(Self::OneOf)
        } else {
            let letters = set(&text)?;
            is_single.then_some(Self::OneOf(letters)).ok_or(ClueError::SeveralLetters(typed.into()))
        }
    }

    pub fn allows(&self, letter: Letter) -> bool {
        match self {
            Self::OneOf(letters) => letters.contains(&letter),
            Self::NoneOf(letters) => !letters.contains(&letter),
        }
    }

    /// The green letter, if only one can stand here.
    pub fn placed(&self) -> Option<Letter> {
        match self {
            Self::OneOf(letters) if letters.len() == 1 => letters.first().copied(),
            _ => None,
        }
    }

    /// The letters that both allow.
    pub fn and(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::NoneOf(ours), Self::NoneOf(theirs)) => Self::NoneOf(ours | theirs),
            (Self::OneOf(letters), rest) | (rest, Self::OneOf(letters)) => {
                Self::OneOf(letters.iter().copied().filter(|&letter| rest.allows(letter)).collect())
            }
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneOf(letters) if letters.len() == 1 => write!(f, "{}", joined(letters)),
            Self::OneOf(letters) => write!(f, "[{}]", joined(letters)),
            Self::NoneOf(letters) if letters.is_empty() => write!(f, "-"),
            Self::NoneOf(letters) => write!(f, ".{}", joined(letters)),
        }
    }
}

pub(super) fn is_open_mark(character: char) -> bool {
    matches!(character, '-' | '_' | '.' | '?' | '–' | '—')
}

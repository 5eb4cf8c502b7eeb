//! The letters that one slot allows.

use std::fmt;

use super::error::ClueError;
use crate::alphabet::{Alphabet, Letter, LetterSet, besides_vowels, composed, joined};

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
        let is_syntax = |c: char| !alphabet.is_tile(c);
        let is_range =
            |three: &[u8]| three[0].is_ascii_digit() && three[1] == b'-' && three[2].is_ascii_digit();
        if let Some(found) = alphabet.several_letters_in(&text) {
            return Err(ClueError::SeveralTiles(found));
        } else if text.starts_with('[') && text.as_bytes().windows(3).any(is_range) {
            return Err(ClueError::Range(typed.into()));
        }
        let set = |letters: &str| {
            let pieces: Vec<&str> = letters.split(|c| c == '@' && is_syntax(c)).collect();
            let mut set = if pieces.len() > 1 { alphabet.vowels() } else { LetterSet::new() };
            for piece in pieces {
                set.extend(alphabet.letters(piece).ok()?);
            }
            Some(set).filter(|set| !set.is_empty())
        };
        let bracketed = |open| text.strip_prefix(open).and_then(|rest: &str| rest.strip_suffix(']'));
        let slot = match text.parse::<char>().ok().filter(|&c| is_syntax(c)) {
            Some('@') => set("@").map(Self::OneOf),
            Some('#') => Some(Self::NoneOf(alphabet.vowels())),
            Some(mark) => is_open_mark(mark).then_some(Self::OPEN),
            None => match (
                text.strip_prefix(|c| c == '.' && is_syntax(c)).or_else(|| bracketed("[^")),
                bracketed("["),
            ) {
                (Some(letters), _) => set(letters).map(Self::NoneOf),
                (None, Some(letters)) => set(letters).map(Self::OneOf),
                (None, None) => match alphabet.letters(&text).as_deref() {
                    Ok(&[letter]) => Some(Self::letter(letter)),
                    Ok([_, _, ..]) => return Err(ClueError::SeveralLetters(typed.into())),
                    _ => None,
                },
            },
        };
        slot.ok_or_else(|| ClueError::NotASlot(typed.into()))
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
        let (Self::OneOf(letters) | Self::NoneOf(letters)) = self;
        let text =
            besides_vowels(letters).map_or_else(|| joined(letters), |others| format!("@{}", joined(&others)));
        match self {
            Self::OneOf(_) if letters.len() == 1 || text == "@" => write!(f, "{text}"),
            Self::OneOf(_) => write!(f, "[{text}]"),
            Self::NoneOf(_) if letters.is_empty() => write!(f, "-"),
            Self::NoneOf(_) => write!(f, ".{text}"),
        }
    }
}

pub(super) fn is_open_mark(character: char) -> bool {
    matches!(character, '-' | '_' | '.' | '?' | '–' | '—')
}

//! What one argument says about the word.

use std::fmt;

use super::error::ClueError;
use super::overlap::Overlap;
use super::pattern::Pattern;
use super::rack::Rack;
use super::slot::Slot;
use crate::alphabet::{Alphabet, Letter, LetterSet, besides_vowels, joined, printable};

/// One thing that a clue says about the word. Slots count from zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    InSlot(usize, Slot),
    AtLeast(Letter, usize),
    AtMost(Letter, usize),
    /// No more of this letter than the other clues reveal.
    Excluded(Letter),
    Only(LetterSet),
    Distinct,
    Fits(Pattern),
    MadeOf(Rack),
    Overlaps(Overlap),
    Matches(String),
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |letters: &LetterSet| {
            let others = besides_vowels(letters);
            let names = others.as_ref().unwrap_or(letters).iter().map(Letter::to_string);
            others.iter().map(|_| "vowel".into()).chain(names).collect::<Vec<_>>().join(" or ")
        };
        match self {
            Self::InSlot(at, Slot::OneOf(letters)) => write!(f, "{} in slot {}", list(letters), at + 1),
            Self::InSlot(at, Slot::NoneOf(letters)) => {
                write!(f, "no {} in slot {}", list(letters), at + 1)
            }
            Self::AtLeast(letter, count) => write!(f, "at least {count} {letter}"),
            Self::AtMost(letter, 0) | Self::Excluded(letter) => write!(f, "no {letter}"),
            Self::AtMost(letter, count) => write!(f, "at most {count} {letter}"),
            Self::Only(letters) => write!(f, "only the letters {}", joined(letters)),
            Self::Fits(pattern) => write!(f, "the shape {pattern}"),
            Self::MadeOf(rack) => write!(f, "no more than the tiles {rack}"),
            Self::Overlaps(overlap) => write!(f, "{overlap}"),
            Self::Distinct => write!(f, "no letter twice"),
            Self::Matches(regexp) => write!(f, "a match for {}", printable(regexp)),
        }
    }
}

/// One argument's facts, with a label by which messages can name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub label: String,
    pub facts: Vec<Fact>,
}

impl Clue {
    pub fn required(typed: &str, alphabet: &Alphabet) -> Result<Self, ClueError> {
        Self::letter_list("required", typed, alphabet, |letters| {
            let count = |letter| letters.iter().filter(|&&other| other == letter).count();
            let distinct: LetterSet = letters.iter().copied().collect();
            distinct.into_iter().map(|letter| Fact::AtLeast(letter, count(letter))).collect()
        })
    }

    pub fn excluded(typed: &str, alphabet: &Alphabet) -> Result<Self, ClueError> {
        Self::letter_list("excluded", typed, alphabet, |letters| {
            letters.iter().copied().map(Fact::Excluded).collect()
        })
    }

    pub fn only(typed: &str, alphabet: &Alphabet) -> Result<Self, ClueError> {
        Self::letter_list("--only", typed, alphabet, |letters| {
            vec![Fact::Only(letters.iter().copied().collect())]
        })
    }

    pub fn rack(flag: &str, rack: Rack) -> Self {
        Self { label: format!("{flag} '{rack}'"), facts: vec![Fact::MadeOf(rack)] }
    }

    pub fn distinct() -> Self {
        Self { label: "--distinct".into(), facts: vec![Fact::Distinct] }
    }

    pub fn regexp(typed: &str) -> Self {
        Self { label: format!("-e '{}'", printable(typed)), facts: vec![Fact::Matches(typed.into())] }
    }

    fn letter_list(
        role: &'static str,
        typed: &str,
        alphabet: &Alphabet,
        facts: impl Fn(&[Letter]) -> Vec<Fact>,
    ) -> Result<Self, ClueError> {
        let letters = match typed {
            "-" | "_" | "–" | "—" if !typed.contains(|c| alphabet.is_tile(c)) => Vec::new(),
            _ => alphabet.letters(typed).map_err(|found| ClueError::NotLetters {
                role,
                typed: typed.into(),
                found,
            })?,
        };
        Ok(Self { label: format!("{role} '{typed}'"), facts: facts(&letters) })
    }
}

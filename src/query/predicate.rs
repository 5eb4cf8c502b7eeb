//! The links of the chain: the one place that says what each fact means for a word.
//!
//! A link sees a word's key, in which case and accents are already folded.

use regex::{Regex, RegexBuilder};
use thiserror::Error;

use super::clue::Fact;
use super::constraints::Constraints;
use super::slot::Slot;
use super::slot_regex::SlotRegex;
use crate::alphabet::{Alphabet, Letter, LetterSet, composed};

#[derive(Debug, Error)]
#[error("-e '{typed}' is not a valid regex: {reason}; {}", match reason.ends_with("not supported") {
    true => "for repeated letters use -u or -r, and for the rest pipe into grep -P",
    false => "put a backslash before a character that is meant as itself",
})]
pub struct BadRegexp {
    typed: String,
    reason: String,
}

#[derive(Clone, Debug)]
pub enum Predicate {
    Slots(SlotRegex),
    Contains { letter: Letter, times: usize },
    ContainsAtMost { letter: Letter, times: usize },
    ContainsNone(LetterSet),
    Only(LetterSet),
    Distinct,
    Regexp { typed: String, regex: Regex },
}

impl Predicate {
    /// The fewest links that say what all the clues say together.
    pub fn chain(constraints: &Constraints, alphabet: &Alphabet) -> Result<Vec<Self>, BadRegexp> {
        let mut chain = Vec::new();
        if constraints.slots.iter().any(|slot| *slot != Slot::OPEN) {
            chain.push(Self::Slots(SlotRegex::new(&constraints.slots)));
        }
        for (&letter, count) in &constraints.counts {
            if count.least > count.placed {
                chain.push(Self::Contains { letter, times: count.least });
            }
            if let Some(times @ 1..) = count.greatest {
                chain.push(Self::ContainsAtMost { letter, times });
            }
        }
        chain.extend(Some(constraints.absent()).filter(|set| !set.is_empty()).map(Self::ContainsNone));
        chain.extend(constraints.only.clone().map(Self::Only));
        chain.extend(constraints.distinct.then_some(Self::Distinct));
        for typed in &constraints.regexps {
            chain.push(Self::regexp(typed, alphabet)?);
        }
        Ok(chain)
    }

    /// The link that tests one fact alone, on words of `length` letters.
    pub fn of(fact: &Fact, length: usize, alphabet: &Alphabet) -> Result<Self, BadRegexp> {
        Ok(match *fact {
            Fact::InSlot(at, ref slot) => {
                let mut slots = vec![Slot::OPEN; length];
                slots[at] = slot.clone();
                Self::Slots(SlotRegex::new(&slots))
            }
            Fact::AtLeast(letter, times) => Self::Contains { letter, times },
            Fact::AtMost(letter, times) => Self::ContainsAtMost { letter, times },
            Fact::Excluded(letter) => Self::ContainsNone([letter].into()),
            Fact::Only(ref letters) => Self::Only(letters.clone()),
            Fact::Distinct => Self::Distinct,
            Fact::Matches(ref typed) => Self::regexp(typed, alphabet)?,
        })
    }

    fn regexp(typed: &str, alphabet: &Alphabet) -> Result<Self, BadRegexp> {
        // ASCII stays as typed: `\W` is not `\w`.
        let fold = |c: char| if c.is_ascii() { c } else { alphabet.letter(c).as_char() };
        let pattern: String = composed(typed).chars().map(fold).collect();
        let regex = RegexBuilder::new(&pattern).case_insensitive(true).build().map_err(|error| {
            // The last line is the reason; those above it draw the pattern.
            let message = error.to_string();
            let reason = message.lines().last().unwrap_or_default().trim_start_matches("error: ");
            BadRegexp { typed: typed.into(), reason: reason.trim_end_matches('.').into() }
        })?;
        Ok(Self::Regexp { typed: typed.into(), regex })
    }

    pub fn passes(&self, key: &str) -> bool {
        let count = |letter: &Letter| key.chars().filter(|&c| c == letter.as_char()).count();
        let is_in = |letters: &LetterSet, c: char| letters.iter().any(|letter| letter.as_char() == c);
        match self {
            Self::Slots(regex) => regex.is_match(key),
            Self::Regexp { regex, .. } => regex.is_match(key),
            Self::Contains { letter, times } => count(letter) >= *times,
            Self::ContainsAtMost { letter, times } => count(letter) <= *times,
            Self::ContainsNone(letters) => !key.chars().any(|c| is_in(letters, c)),
            Self::Only(letters) => key.chars().all(|c| is_in(letters, c)),
            Self::Distinct => key.char_indices().all(|(at, c)| key[..at].chars().all(|earlier| earlier != c)),
        }
    }

    /// False only if every word with `letter` in slot `at` fails this link.
    pub fn admits(&self, letter: Letter, at: usize) -> bool {
        match self {
            Self::Slots(regex) => regex.slots()[at].allows(letter),
            Self::ContainsNone(letters) => !letters.contains(&letter),
            Self::Only(letters) => letters.contains(&letter),
            Self::Contains { .. } | Self::ContainsAtMost { .. } | Self::Distinct | Self::Regexp { .. } => {
                true
            }
        }
    }

    /// A letter that every word which passes has, and its slot if that is known.
    pub fn requires(&self) -> Vec<(Letter, Option<usize>)> {
        match self {
            Self::Slots(regex) => regex
                .slots()
                .iter()
                .zip(0..)
                .filter_map(|(slot, at)| Some((slot.placed()?, Some(at))))
                .collect(),
            &Self::Contains { letter, times: 1.. } => vec![(letter, None)],
            _ => Vec::new(),
        }
    }

    /// Whether this link of a chain is the one that enforces `fact`.
    pub fn enforces(&self, fact: &Fact) -> bool {
        match (self, fact) {
            (Self::Slots(_), Fact::InSlot(..))
            | (Self::Only(_), Fact::Only(_))
            | (Self::Distinct, Fact::Distinct) => true,
            (Self::Contains { letter, .. }, Fact::AtLeast(other, _))
            | (Self::ContainsAtMost { letter, .. }, Fact::AtMost(other, _)) => letter == other,
            (Self::ContainsNone(letters), Fact::AtMost(letter, _)) => letters.contains(letter),
            (Self::Regexp { typed, .. }, Fact::Matches(other)) => typed == other,
            _ => false,
        }
    }
}

//! Noticing the lines that gave no word, though they seem to hold one.

use super::cells::{entry, fields, is_row_of_one_length, without_colours};
use super::note::{Note, Notes, Remedy};
use super::plan::Crowding;
use crate::alphabet::{Alphabet, Lengths};

/// The words that a run is looking for.
#[derive(Clone, Copy)]
pub struct Sought<'a> {
    pub alphabet: &'a Alphabet,
    pub lengths: Lengths,
}

impl Sought<'_> {
    /// Whether `--format words` would find one in this text.
    pub fn is_in(&self, text: &str) -> bool {
        fields(&without_colours(text)).any(|field| self.includes(field))
    }

    pub fn includes(&self, text: &str) -> bool {
        self.alphabet.spell(text, self.lengths, &mut String::new()).is_some()
    }
}

pub struct Audit<'a> {
    pub sought: Sought<'a>,
    pub crowding: Crowding,
    pub notes: &'a Notes,
    /// How many lines came before the current block.
    pub lines_before: usize,
    /// From a line's number among those that are shown to its number in the list.
    pub renumber: &'a dyn Fn(usize) -> usize,
}

impl Audit<'_> {
    /// `number` is asked for only if this is the first line lost.
    pub fn check(&self, line: &str, number: impl FnOnce() -> usize) {
        let text = entry(line, self.sought.alphabet);
        if self.sought.alphabet.is_word(text) || !self.sought.is_in(text) {
            return;
        }
        let remedy = match self.crowding {
            Crowding::Declared => None,
            Crowding::Definitions => {
                fields(text).next().filter(|head| self.sought.includes(head)).map(|_| Remedy::Field(1))
            }
            Crowding::Prose => Some(Remedy::Words),
            Crowding::Unexpected => {
                (is_row_of_one_length(text, 2) || !is_phrase(text)).then_some(Remedy::Words)
            }
            Crowding::Phrases => {
                // Among phrases, `ISO 9001` is one too.
                let is_entry = is_phrase(&text.replace(|c: char| c.is_ascii_digit(), "x"));
                (is_row_of_one_length(text, 4) || !is_entry).then_some(Remedy::Words)
            }
        };
        remedy.inspect(|&remedy| self.notes.lose(|| Note::lost((self.renumber)(number()), line, remedy)));
    }
}

/// Whether a dictionary could have this as one entry: `ice cream`, `it's`, `etc.` or `3D printer`.
pub fn is_phrase(text: &str) -> bool {
    let is_part = |token: &str| {
        token.contains(char::is_alphabetic)
            && token.chars().all(|c| !c.is_ascii_punctuation() || "'-.&+!?".contains(c))
    };
    text.split_whitespace().all(is_part) && !text.trim().contains('\t')
}

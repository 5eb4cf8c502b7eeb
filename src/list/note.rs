//! What a user should know about a list that was read all the same.

use std::cell::RefCell;
use std::fmt;

use crate::alphabet::Lengths;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Empty,
    NoWordOf(Lengths),
    LooksLikeProse,
    /// Only a hint about a list that gave no word.
    LooksLikePhrases,
    CrowdedLines,
    KeysAreWordsToo,
    SkippedLines(usize),
    GuessedEncoding(&'static str),
    UnreadableCounts(usize),
    StemsOnly,
}

/// The notes of one source, shared by its stages.
#[derive(Debug, Default)]
pub struct Notes(RefCell<Vec<Note>>);

impl Notes {
    pub fn add(&self, note: Note) {
        let mut notes = self.0.borrow_mut();
        for old in notes.iter_mut() {
            match (old, &note) {
                (Note::SkippedLines(total), Note::SkippedLines(more))
                | (Note::UnreadableCounts(total), Note::UnreadableCounts(more)) => return *total += more,
                (old, new) if old == new => return,
                _ => {}
            }
        }
        notes.push(note);
    }

    /// The notes worth showing, each fault before its likely cause.
    pub fn into_vec(self) -> Vec<Note> {
        let mut notes = self.0.into_inner();
        if notes.contains(&Note::Empty) {
            return vec![Note::Empty];
        }
        let gave_no_word = notes.iter().any(|note| matches!(note, Note::NoWordOf(_)));
        notes.retain(|note| gave_no_word || *note != Note::LooksLikePhrases);
        notes.sort_by_key(|note| matches!(note, Note::LooksLikeProse | Note::LooksLikePhrases));
        notes
    }
}

impl Note {
    pub fn names_format_or_encoding(&self) -> bool {
        matches!(
            self,
            Self::GuessedEncoding(_)
                | Self::SkippedLines(_)
                | Self::LooksLikeProse
                | Self::LooksLikePhrases
                | Self::CrowdedLines
        )
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: &usize| if *count == 1 { "" } else { "s" };
        match self {
            Self::Empty => write!(f, "is empty"),
            Self::NoWordOf(lengths) => write!(f, "has no word of {lengths}; -n sets another length"),
            Self::LooksLikeProse | Self::LooksLikePhrases => {
                write!(f, "looks like prose; --format words reads each word of a line")
            }
            Self::CrowdedLines => write!(
                f,
                "has lines that hold more than a word, which were skipped; --format words reads each word of a line"
            ),
            Self::KeysAreWordsToo => write!(
                f,
                "has words as its keys too, which were left out; --field @keys reads those, and --field @values the rest"
            ),
            Self::SkippedLines(count) => write!(
                f,
                "skipped {count} line{} with bytes that are not valid UTF-8; --encoding names another encoding",
                plural(count)
            ),
            Self::GuessedEncoding(name) => {
                write!(
                    f,
                    "has text that is not UTF-8, guessed to be {name}; if letters look wrong, use --encoding"
                )
            }
            Self::UnreadableCounts(count) => {
                write!(f, "took {count} count{} that could not be read as zero", plural(count))
            }
            Self::StemsOnly => write!(
                f,
                "is a hunspell list without its .aff file, so only stems were read; give -d the .dic beside its .aff"
            ),
        }
    }
}

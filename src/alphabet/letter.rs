//! What fills one slot.

use std::collections::BTreeSet;
use std::fmt;

/// What fills one slot, in the form in which letters are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(pub(super) char);

pub type LetterSet = BTreeSet<Letter>;

impl Letter {
    pub fn as_char(self) -> char {
        self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Writes letters side by side.
pub fn joined<'a>(letters: impl IntoIterator<Item = &'a Letter>) -> String {
    letters.into_iter().map(|letter| letter.0).collect()
}

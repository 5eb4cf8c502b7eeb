//! What fills one slot.

use std::collections::BTreeSet;
use std::fmt;

use super::lengths::MAX_LENGTH;

/// What fills one slot, in the form in which letters are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(pub(super) char);

pub type LetterSet = BTreeSet<Letter>;

impl Letter {
    /// The letters of a key, in a buffer that any word fits.
    #[inline]
    pub fn of_key<'b>(key: &str, buffer: &'b mut [Self; MAX_LENGTH]) -> &'b [Self] {
        let count = buffer.iter_mut().zip(key.chars()).map(|(letter, c)| *letter = Self(c)).count();
        &buffer[..count]
    }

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

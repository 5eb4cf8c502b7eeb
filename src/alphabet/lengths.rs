//! How many letters a word may have.

use std::fmt;
use std::ops::RangeInclusive;

/// The most slots that a query can have.
pub const MAX_LENGTH: usize = 32;

/// One length, or a range of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lengths {
    pub least: usize,
    pub most: usize,
}

impl Lengths {
    pub const ANY: Self = Self { least: 1, most: MAX_LENGTH };

    pub const fn exactly(length: usize) -> Self {
        Self { least: length, most: length }
    }

    /// The length, if there is only one.
    pub fn single(self) -> Option<usize> {
        (self.least == self.most).then_some(self.least)
    }

    pub fn contains(self, length: usize) -> bool {
        self.each().contains(&length)
    }

    /// The lengths that both allow, if there are any.
    pub fn and(self, other: Self) -> Option<Self> {
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        (least <= most).then_some(Self { least, most })
    }

    /// As `-n` takes it.
    pub fn typed(self) -> String {
        match self.single() {
            Some(length) => length.to_string(),
            None if self.most == MAX_LENGTH => format!("{}-", self.least),
            None => format!("{}-{}", self.least, self.most),
        }
    }

    pub fn each(self) -> RangeInclusive<usize> {
        self.least..=self.most
    }
}

/// As in `5 letters`.
impl fmt::Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.single() {
            Some(1) => write!(f, "1 letter"),
            Some(length) => write!(f, "{length} letters"),
            None if self.most == MAX_LENGTH => write!(f, "{} or more letters", self.least),
            None => write!(f, "{} to {} letters", self.least, self.most),
        }
    }
}

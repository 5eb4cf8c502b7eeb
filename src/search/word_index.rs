//! Numbers distinct words in the order in which they come.

use foldhash::HashMap;

/// A word of at most eight bytes, held in a register instead of on the heap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Packed(pub u64);

#[derive(Default)]
pub struct WordIndex {
    short: HashMap<Packed, usize>,
    long: HashMap<Box<str>, usize>,
}

impl WordIndex {
    /// Adds a word. If it was there already, gives its number.
    pub fn add(&mut self, key: &str) -> Option<usize> {
        let next = self.short.len() + self.long.len();
        let number = if key.len() <= 8 {
            let packed = key.bytes().rev().fold(0, |packed, byte| packed << 8 | u64::from(byte));
            *self.short.entry(Packed(packed)).or_insert(next)
        } else {
            *self.long.entry(key.into()).or_insert(next)
        };
        (number != next).then_some(number)
    }

    #[inline]
    pub fn holds(&self, word: Packed) -> bool {
        self.short.contains_key(&word)
    }
}

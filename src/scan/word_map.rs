//! A map keyed by words, most of which are short enough to need no heap.

use foldhash::HashMap;

/// A word of at most eight bytes, held in a register.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Packed(u64);

impl Packed {
    #[inline(always)]
    fn of(bytes: impl ExactSizeIterator<Item = u8>) -> Option<Self> {
        (bytes.len() <= 8).then(|| Self(bytes.fold(0, |packed, byte| packed << 8 | u64::from(byte))))
    }
}

#[derive(Default)]
pub struct WordMap<V> {
    short: HashMap<Packed, V>,
    long: HashMap<Box<str>, V>,
}

impl<V: Copy> WordMap<V> {
    /// Adds a word. If it was there already, keeps and gives its old value.
    pub fn add(&mut self, key: &str, value: V) -> Option<V> {
        let mut is_new = false;
        let new_value = || {
            is_new = true;
            value
        };
        let held = match Packed::of(key.bytes()) {
            Some(packed) => *self.short.entry(packed).or_insert_with(new_value),
            None => *self.long.entry(key.into()).or_insert_with(new_value),
        };
        (!is_new).then_some(held)
    }

    /// Takes ASCII letters in either case. It does not look among long words.
    #[inline]
    pub fn holds_short(&self, letters: &[u8]) -> bool {
        !self.short.is_empty()
            && Packed::of(letters.iter().map(|byte| byte | 0x20))
                .is_some_and(|packed| self.short.contains_key(&packed))
    }
}

//! A quick "no" for ASCII candidates, cheap enough to run inside the scan.

use crate::query::{Query, Sense};
use crate::word::Folding;

#[derive(Clone, Copy, Default)]
struct ByteFacts {
    /// Bit `i` is set if the byte may stand in slot `i`.
    slots: u32,
    /// The byte's bit among the letters a to z.
    letter: u32,
}

pub struct Sieve {
    bytes: [ByteFacts; 256],
    required: u32,
}

impl Sieve {
    /// Passes every ASCII word of the length.
    pub fn open() -> Self {
        let mut bytes = [ByteFacts::default(); 256];
        for byte in (b'a'..=b'z').chain(b'A'..=b'Z') {
            bytes[usize::from(byte)] = ByteFacts { slots: u32::MAX, letter: 1 << (byte % 32) };
        }
        Self { bytes, required: 0 }
    }

    pub fn for_query(query: &Query) -> Self {
        let mut sieve = Self::open();
        if query.sense == Sense::Failing {
            return sieve;
        }
        let constraints = &query.constraints;
        for byte in b'a'..=b'z' {
            let letter = Folding::ExactAccents.letter(byte.into());
            let mut facts = sieve.bytes[usize::from(byte)];
            for (at, slot) in constraints.slots.iter().enumerate() {
                if !slot.allows(letter) || constraints.greatest(letter) == 0 {
                    facts.slots &= !(1 << at);
                }
            }
            if constraints.least(letter) > 0 {
                sieve.required |= facts.letter;
            }
            sieve.bytes[usize::from(byte)] = facts;
            sieve.bytes[usize::from(byte.to_ascii_uppercase())] = facts;
        }
        sieve
    }

    /// False only if the query rejects these ASCII bytes.
    #[inline]
    pub fn may_pass(&self, word: &[u8]) -> bool {
        let (mut allowed, mut letters) = (1, 0);
        for (at, &byte) in word.iter().enumerate() {
            let facts = self.bytes[usize::from(byte)];
            allowed &= facts.slots >> at;
            letters |= facts.letter;
        }
        allowed == 1 && self.required & !letters == 0
    }
}

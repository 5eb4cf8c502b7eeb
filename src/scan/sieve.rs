//! A quick "no" for most candidates, cheap enough to run inside the scan.

use super::prefilter::Green;
use crate::alphabet::{Alphabet, Letter, is_letter};
use crate::query::{Constraints, Query, Sense};

/// Flags that share an integer with one bit for each of the letters a to z.
const FORBIDDEN: u32 = 1 << 31;
const NOT_ASCII: u32 = 1 << 30;
/// The prefilter doubts any line with a character that takes more than two bytes.
const TWO_BYTE_CHARACTERS: usize = 0x800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Rejected,
    AsciiMayPass,
    MayPass,
}

pub struct Sieve<'q> {
    /// None lets every word of the length pass.
    query: Option<&'q Query>,
    /// For each slot and byte: the byte's letter, or a flag.
    slots: Vec<[u32; 256]>,
    required: u32,
    pub green: Option<Green>,
    /// For each character met so far, a bit for each slot that allows it.
    slots_by_character: Vec<Option<u32>>,
}

impl<'q> Sieve<'q> {
    pub fn open(length: usize) -> Self {
        Self::new(&Constraints::open(length), None)
    }

    pub fn for_query(query: &'q Query) -> Self {
        match query.sense {
            Sense::Matching => Self::new(&query.constraints, Some(query)),
            Sense::Failing => Self::open(query.length()),
        }
    }

    fn new(constraints: &Constraints, query: Option<&'q Query>) -> Self {
        let unknown = std::array::from_fn(|byte| if byte < 0x80 { FORBIDDEN } else { NOT_ASCII });
        let (mut slots, mut required) = (vec![unknown; constraints.length()], 0);
        for byte in b'a'..=b'z' {
            let (letter, bit) = (Alphabet::DEFAULT.letter(byte.into()), 1 << (byte - b'a'));
            let allowed = slots_allowing(constraints, letter);
            for (_, slot) in slots.iter_mut().enumerate().filter(|(at, _)| allowed >> at & 1 == 1) {
                slot[usize::from(byte)] = bit;
                slot[usize::from(byte.to_ascii_uppercase())] = bit;
            }
            required |= if constraints.least(letter) > 0 { bit } else { 0 };
        }
        let green = constraints.placed.iter().rev().zip(1..).filter_map(|(letter, from_end)| {
            let lower_case = u8::try_from((*letter)?.as_char()).ok().filter(u8::is_ascii)?;
            Some(Green { lower_case, from_end })
        });
        // The start of a word varies more than its ending.
        let green = green.last();
        Self { query, slots, required, green, slots_by_character: Vec::new() }
    }

    /// Judges the word that `text` ends with, in a line that the prefilter does not doubt.
    #[inline(always)]
    pub fn sift(&mut self, text: &[u8]) -> Verdict {
        #[inline(always)]
        fn letters(slots: &[[u32; 256]], bytes: &[u8]) -> u32 {
            slots.iter().zip(bytes).fold(0, |letters, (slot, &byte)| letters | slot[usize::from(byte)])
        }
        let bytes = &text[text.len() - self.slots.len()..];
        // With the usual length known, the loop unrolls.
        let letters = match &self.slots[..] {
            five @ [_, _, _, _, _] => letters(&five[..5], &bytes[..5]),
            slots => letters(slots, bytes),
        };
        if letters & NOT_ASCII != 0 {
            self.sift_characters(text)
        } else if letters & (FORBIDDEN | self.required) == self.required {
            Verdict::AsciiMayPass
        } else {
            Verdict::Rejected
        }
    }

    #[inline(never)]
    fn sift_characters(&mut self, mut text: &[u8]) -> Verdict {
        let Some(query) = self.query else { return Verdict::MayPass };
        self.slots_by_character.resize(TWO_BYTE_CHARACTERS, None);
        let mut is_allowed = true;
        for at in (0..self.slots.len()).rev() {
            let code;
            (text, code) = match *text {
                [ref rest @ .., byte @ ..0x80] => (rest, u32::from(byte)),
                [ref rest @ .., lead, last] => (rest, u32::from(lead & 0x1F) << 6 | u32::from(last & 0x3F)),
                _ => return Verdict::MayPass,
            };
            let allowed = *self.slots_by_character[code as usize].get_or_insert_with(|| {
                let letter = char::from_u32(code).filter(|&character| is_letter(character));
                letter.map_or(0, |letter| slots_allowing(&query.constraints, query.alphabet.letter(letter)))
            });
            is_allowed &= allowed >> at & 1 == 1;
        }
        if is_allowed { Verdict::MayPass } else { Verdict::Rejected }
    }
}

fn slots_allowing(constraints: &Constraints, letter: Letter) -> u32 {
    let slots =
        constraints.slots.iter().rev().fold(0, |bits, slot| bits << 1 | u32::from(slot.allows(letter)));
    if constraints.greatest(letter) == 0 { 0 } else { slots }
}

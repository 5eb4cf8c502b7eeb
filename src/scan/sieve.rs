//! A quick "no" for most lines of the right length, cheap enough to run inside the scan.
//!
//! It knows nothing of clues. It asks the chain which letters each slot admits and which letters
//! are required, and keeps the answers in tables.

use super::prefilter::Green;
use crate::alphabet::{Letter, is_letter};
use crate::query::Query;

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
    query: &'q Query,
    /// For each slot and byte: the byte's letter, or a flag.
    slots: Vec<[u32; 256]>,
    required: u32,
    pub green: Option<Green>,
    /// For each character met so far, a bit for each slot that allows it.
    slots_by_character: Vec<Option<u32>>,
}

impl<'q> Sieve<'q> {
    pub fn new(query: &'q Query) -> Self {
        let unknown = std::array::from_fn(|byte| if byte < 0x80 { FORBIDDEN } else { NOT_ASCII });
        let mut slots = vec![unknown; query.length()];
        for byte in b'a'..=b'z' {
            let letter = query.alphabet.letter(byte.into());
            for (_, slot) in slots.iter_mut().enumerate().filter(|&(at, _)| query.admits(letter, at)) {
                slot[usize::from(byte)] = 1 << (byte - b'a');
                slot[usize::from(byte.to_ascii_uppercase())] = 1 << (byte - b'a');
            }
        }
        let (mut required, mut green) = (0, None);
        for (letter, at) in query.required().filter(|(letter, _)| letter.as_char().is_ascii_lowercase()) {
            let lower_case = letter.as_char() as u8;
            required |= 1 << (lower_case - b'a');
            // The first green rules out the most, since words vary more at the start than at the end.
            green = green.or(at.map(|at| Green { lower_case, from_end: query.length() - at }));
        }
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
        let query = self.query;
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
                letter.map_or(0, |letter| slots_admitting(query, query.alphabet.letter(letter)))
            });
            is_allowed &= allowed >> at & 1 == 1;
        }
        if is_allowed { Verdict::MayPass } else { Verdict::Rejected }
    }
}

fn slots_admitting(query: &Query, letter: Letter) -> u32 {
    (0..query.length()).rev().fold(0, |bits, at| bits << 1 | u32::from(query.admits(letter, at)))
}

//! A quick "no" for most lines that the prefilter lets through, cheap enough to run inside the scan.
//!
//! It knows nothing of clues. It asks the chain which letters each place admits and which letters
//! are required, and keeps the answers in tables.

use super::prefilter::{Green, LetterBits, Outline};
use crate::alphabet::{Letter, MAX_LENGTH};
use crate::query::{Place, Query};

/// Flags that share an integer with one bit for each of the letters a to z.
const FORBIDDEN: u32 = 1 << 31;
const NOT_ASCII: u32 = 1 << 30;
/// The prefilter doubts any line with a character that takes more than two bytes.
const TWO_BYTE_CHARACTERS: usize = 0x800;
const MOST_LETTERS_IN_A_CHARACTER: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Rejected,
    /// The word is this many ASCII letters.
    AsciiMayPass(usize),
    MayPass,
}

/// The letters of one character, the last first. Each is a bit for every place that admits it,
/// with the lowest bit for the last place of a word.
#[derive(Clone, Copy)]
struct Letters {
    count: usize,
    places: [u32; MOST_LETTERS_IN_A_CHARACTER],
}

pub struct Sieve<'q> {
    query: &'q Query,
    /// For each of the last places of a word, and each byte: the byte's letter, or a flag. Empty if
    /// a character is not always one letter.
    ending: Vec<[u32; 256]>,
    /// Whether those places are the whole word.
    is_whole: bool,
    required: u32,
    pub outline: Outline,
    /// What each character met so far gives. None if that can depend on its neighbours.
    by_character: Option<Vec<Option<Letters>>>,
}

impl<'q> Sieve<'q> {
    pub fn new(query: &'q Query) -> Self {
        let (ending, outline) = Default::default();
        let by_character = query.alphabet.is_context_free().then(Vec::new);
        let mut sieve = Self { query, ending, is_whole: false, required: 0, outline, by_character };
        if !query.alphabet.is_one_for_one() {
            return sieve;
        }
        let refused = |place| {
            let is_refused = |at: &u8| !query.admits(query.alphabet.letter((b'a' + at).into()), place);
            LetterBits((0..26).filter(is_refused).fold(0, |bits, at| bits | 1 << at))
        };
        for count in (1..=query.lengths().least).rev() {
            let (mut table, refused) = ([NOT_ASCII; 256], refused(Place::FromEnd(count)));
            table[..0x80].fill(FORBIDDEN);
            for at in (0..26).filter(|at| refused.0 >> at & 1 == 0) {
                (table[usize::from(b'a') + at], table[usize::from(b'A') + at]) = (1 << at, 1 << at);
            }
            sieve.ending.push(table);
        }
        sieve.is_whole = query.lengths().single().is_some();
        for (letter, place) in query.required().filter(|(letter, _)| letter.as_char().is_ascii_lowercase()) {
            let lower_case = letter.as_char() as u8;
            sieve.required |= 1 << (lower_case - b'a');
            if let Place::FromEnd(from_end) = place {
                sieve.outline.greens.push(Green { lower_case, from_end });
            }
        }
        // Words vary more at the start than at the end, so the earliest green rules out the most.
        sieve.outline.greens.reverse();
        if !sieve.is_whole {
            (sieve.outline.never, sieve.outline.never_first) =
                (refused(Place::Anywhere), refused(Place::First));
        }
        sieve
    }

    /// Judges the word that `text` ends with, in a line that the prefilter does not doubt.
    #[inline(always)]
    pub fn sift(&mut self, text: &[u8]) -> Verdict {
        #[inline(always)]
        fn letters(places: &[[u32; 256]], bytes: &[u8]) -> u32 {
            places.iter().zip(bytes).fold(0, |letters, (place, &byte)| letters | place[usize::from(byte)])
        }
        let Some(start) = text.len().checked_sub(self.ending.len()) else { return Verdict::Rejected };
        let bytes = &text[start..];
        // With the usual length known, the loop unrolls.
        let letters = match &self.ending[..] {
            five @ [_, _, _, _, _] => letters(&five[..5], &bytes[..5]),
            places => letters(places, bytes),
        };
        if letters & NOT_ASCII != 0 || self.ending.is_empty() {
            self.sift_characters(text)
        } else if !self.is_whole {
            if letters & FORBIDDEN == 0 && self.may_have_required(text) {
                Verdict::MayPass
            } else {
                Verdict::Rejected
            }
        } else if letters & (FORBIDDEN | self.required) == self.required {
            Verdict::AsciiMayPass(bytes.len())
        } else {
            Verdict::Rejected
        }
    }

    /// False only if the query accepts no entry that is these bytes, with a letter at each end.
    pub fn may_pass(&mut self, entry: &[u8]) -> bool {
        !entry.is_ascii() || self.sift(entry) != Verdict::Rejected
    }

    #[inline(always)]
    fn may_have_required(&self, text: &[u8]) -> bool {
        let letter = |&byte: &u8| {
            if byte < 0x80 { 1_u32.rotate_left(u32::from(byte).wrapping_sub(1)) } else { u32::MAX }
        };
        let line = text.iter().rev().take_while(|&&byte| byte != b'\n');
        self.required == 0 || line.map(letter).fold(0, |all, one| all | one) & self.required == self.required
    }

    /// Walks back from the end of the line, one character at a time.
    #[inline(never)]
    fn sift_characters(&mut self, mut text: &[u8]) -> Verdict {
        let (query, lengths, mut length) = (self.query, self.query.lengths(), 0);
        let Some(by_character) = &mut self.by_character else { return Verdict::MayPass };
        by_character.resize(TWO_BYTE_CHARACTERS, None);
        loop {
            let code;
            (text, code) = match *text {
                [] | [.., b'\n'] => {
                    return if length < lengths.least { Verdict::Rejected } else { Verdict::MayPass };
                }
                [ref rest @ .., byte @ ..0x80] => (rest, u32::from(byte)),
                [ref rest @ .., lead, last] => (rest, u32::from(lead & 0x1F) << 6 | u32::from(last & 0x3F)),
                _ => return Verdict::MayPass,
            };
            let Letters { count, places } =
                *by_character[code as usize].get_or_insert_with(|| Letters::of(code, query));
            let is_admitted = |at: usize| {
                places
                    .get(at)
                    .is_none_or(|places| length + at >= lengths.least || places >> (length + at) & 1 == 1)
            };
            if length + count > lengths.most || !(0..count).all(is_admitted) {
                return Verdict::Rejected;
            }
            length += count;
        }
    }
}

impl Letters {
    #[cold]
    fn of(code: u32, query: &Query) -> Self {
        let letters =
            char::from_u32(code).and_then(|character| query.alphabet.letters(&character.to_string()).ok());
        // What is no letter makes any word too long.
        let Some(letters) = letters else {
            return Self { count: MAX_LENGTH + 1, places: [0; MOST_LETTERS_IN_A_CHARACTER] };
        };
        let admitting = |&letter: &Letter| {
            (1..=query.lengths().least)
                .rev()
                .fold(0, |bits, count| bits << 1 | u32::from(query.admits(letter, Place::FromEnd(count))))
        };
        Self {
            count: letters.len(),
            places: std::array::from_fn(|at| letters.iter().rev().nth(at).map_or(0, admitting)),
        }
    }
}

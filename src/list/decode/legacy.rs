//! Text with no mark: UTF-8 or a legacy encoding, told apart only once a byte is not ASCII.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

use crate::list::note::{Note, Notes};

/// The detector is slow, and its guess has settled after this many bytes.
const ENOUGH_EVIDENCE: usize = 8 << 10;
/// With fewer accents than this, its choice among Latin encodings is a toss.
const FEW_ACCENTS: usize = 12;
/// A line longer than this is decoded in pieces.
const LONGEST_HELD: usize = 1 << 16;

pub struct Guesser<'a, R> {
    bytes: R,
    notes: &'a Notes,
    is_utf8: bool,
    /// Bytes that wait for the end of their line.
    undecoded: Vec<u8>,
    decoded: Cursor<Vec<u8>>,
    evidence: Vec<u8>,
    guess: Option<&'static Encoding>,
}

impl<'a, R: Read> Guesser<'a, R> {
    pub fn new(bytes: R, notes: &'a Notes) -> Self {
        let (undecoded, decoded, evidence) = Default::default();
        Self { bytes, notes, is_utf8: false, undecoded, decoded, evidence, guess: None }
    }

    fn decode_up_to(&mut self, end: usize) {
        let mut bytes = std::mem::take(&mut self.undecoded);
        let legacy_end = utf8_start(&bytes[..end]);
        self.is_utf8 = legacy_end.is_some();
        let legacy = &bytes[..legacy_end.unwrap_or(end)];
        let mut text = Vec::with_capacity(bytes.len());
        if legacy.is_ascii() {
            text.extend(legacy);
        } else {
            let encoding = self.guess_from(legacy);
            text.extend(encoding.decode_without_bom_handling(legacy).0.as_bytes());
        }
        bytes.drain(..legacy.len());
        if self.is_utf8 {
            text.append(&mut bytes);
            // The line may as well be damaged UTF-8, so even Latin-1 is worth a word.
            self.guess.inspect(|guess| self.notes.add(Note::GuessedEncoding(guess.name())));
        }
        self.undecoded = bytes;
        self.decoded = Cursor::new(text);
    }

    fn guess_from(&mut self, legacy: &[u8]) -> &'static Encoding {
        let room = ENOUGH_EVIDENCE - self.evidence.len();
        if let (0, Some(settled)) = (room, self.guess) {
            return settled;
        }
        self.evidence.extend(lines(legacy).filter(|line| !line.is_ascii()).flatten().take(room));
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.evidence, false);
        let mut guess = detector.guess(None, Utf8Detection::Deny);
        if guess != WINDOWS_1252 {
            let accents = self.evidence.iter().filter(|byte| !byte.is_ascii()).count();
            let letters = self.evidence.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
            if accents < FEW_ACCENTS && accents <= letters {
                guess = WINDOWS_1252;
            }
            self.notes.add(Note::GuessedEncoding(guess.name()));
        } else if is_odd_for_western_text(&self.evidence) {
            self.notes.add(Note::GuessedEncoding(guess.name()));
        }
        self.guess.insert(guess)
    }
}

/// The detector takes Mac Roman, the DOS code pages and Hungarian Latin-2 for Windows-1252.
fn is_odd_for_western_text(bytes: &[u8]) -> bool {
    let is_punctuation_or_oe = |byte: &u8| matches!(byte, 0x85 | 0x8C | 0x91..=0x94 | 0x96 | 0x97 | 0x9C);
    let has_both_tilde_and_umlaut_on_o = bytes.contains(&0xF5) && bytes.contains(&0xF6);
    has_both_tilde_and_umlaut_on_o
        || bytes.iter().any(|byte| (0x80..0xA0).contains(byte) && !is_punctuation_or_oe(byte))
}

impl<R: Read> Read for Guesser<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.decoded.read(buffer)?;
            if count > 0 {
                return Ok(count);
            }
            let count = self.bytes.read(buffer)?;
            let fresh = &buffer[..count];
            if self.is_utf8 || (self.undecoded.is_empty() && fresh.is_ascii()) {
                return Ok(count);
            }
            self.undecoded.extend(fresh);
            let held = self.undecoded.len();
            let end = match memchr::memrchr2(b'\n', b'\r', fresh) {
                _ if count == 0 => held,
                Some(last) => held - count + last + 1,
                None if held < LONGEST_HELD => continue,
                None => self.undecoded.iter().rposition(u8::is_ascii).map_or(held, |last| last + 1),
            };
            self.decode_up_to(end);
        }
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r')
}

/// The start of the first line with a multi-byte character, unless those are so few among the
/// bad ones that they are legacy text which happens to look like UTF-8.
fn utf8_start(bytes: &[u8]) -> Option<usize> {
    let multi_byte = |bytes: &[u8]| {
        let valid = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().bytes());
        valid.filter(|&byte| byte >= 0xC0).count()
    };
    let bad: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    if bad == 0 {
        return (!bytes.is_ascii()).then_some(0);
    }
    let is_utf8 = |line: &&[u8]| !line.is_ascii() && str::from_utf8(line).is_ok();
    let good_lines = lines(bytes).filter(is_utf8).count();
    let bad_lines = lines(bytes).filter(|line| str::from_utf8(line).is_err()).count();
    let is_mostly_utf8 = good_lines * 4 >= bad_lines || multi_byte(bytes) >= bad;
    is_mostly_utf8.then(|| lines(bytes).take_while(|line| multi_byte(line) == 0).map(<[u8]>::len).sum())
}

//! Which legacy encoding some lines are in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

/// The detector is slow, so it sees no more bytes than this.
const ENOUGH_EVIDENCE: usize = 2 << 10;
/// With fewer accents than this, its choice among Latin encodings is a toss.
const FEW_ACCENTS: usize = 12;

pub struct Guess {
    detector: Box<EncodingDetector>,
    evidence: Vec<u8>,
    pub encoding: &'static Encoding,
    /// Anything but plain Latin-1.
    pub is_doubtful: bool,
}

impl Guess {
    pub fn new() -> Self {
        let detector = Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
        Self { detector, evidence: Vec::new(), encoding: WINDOWS_1252, is_doubtful: false }
    }

    pub fn is_settled(&self) -> bool {
        self.evidence.len() == ENOUGH_EVIDENCE
    }

    pub fn learn<'a>(&mut self, lines: impl Iterator<Item = &'a [u8]>) {
        let lines: Vec<_> = lines.filter(|line| !line.is_ascii()).collect();
        let seen = self.evidence.len();
        // Neighbours in a sorted list are much alike, so lines from far apart say more.
        let step = (lines.iter().map(|line| line.len()).sum::<usize>() / ENOUGH_EVIDENCE).max(1);
        let spread = (0..step).flat_map(|first| lines.iter().skip(first).step_by(step));
        self.evidence.extend(spread.copied().flatten().take(ENOUGH_EVIDENCE - seen));
        self.detector.feed(&self.evidence[seen..], false);

        let detected = self.detector.guess(None, Utf8Detection::Deny);
        let accents = self.evidence.iter().filter(|byte| !byte.is_ascii()).count();
        let letters = self.evidence.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
        self.encoding = if accents < FEW_ACCENTS && accents <= letters { WINDOWS_1252 } else { detected };
        self.is_doubtful = detected != WINDOWS_1252
            || is_odd_for_western_text(&self.evidence)
            || is_odd_for_western_text(&lines.concat());
    }
}

/// The detector takes Mac Roman, the DOS code pages and Hungarian Latin-2 for Windows-1252.
fn is_odd_for_western_text(bytes: &[u8]) -> bool {
    let is_punctuation_or_oe = |byte: &u8| matches!(byte, 0x85 | 0x8C | 0x91..=0x94 | 0x96 | 0x97 | 0x9C);
    let has_both_tilde_and_umlaut_on_o = bytes.contains(&0xF5) && bytes.contains(&0xF6);
    has_both_tilde_and_umlaut_on_o
        || bytes.iter().any(|byte| (0x80..0xA0).contains(byte) && !is_punctuation_or_oe(byte))
}

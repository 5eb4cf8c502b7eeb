//! The vector path, the portable path and a plain oracle must agree.

use std::io::{self, Read};
use std::ops::ControlFlow;

use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::judge::{Judge, Repeats};
use super::prefilter::Prefilter;
use super::stream::Stream;
use crate::alphabet::{Alphabet, Lengths, Word};
use crate::list::{Format, Head, Note, Notes, Reader, Reading};
use crate::query::{Constraints, Query, read_positionals};
use crate::testing::seeded;

/// Hands out at most `step` bytes at a time, which moves the edges of the blocks.
struct Trickle<'a> {
    bytes: &'a [u8],
    step: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let room = buffer.len().min(self.step);
        self.bytes.read(&mut buffer[..room])
    }
}

fn held(text: &[u8]) -> Head<'_> {
    Head::of_short(Box::new(text), text.len()).unwrap()
}

fn searched(prefilter: Prefilter, text: Head, query: &Query) -> (Vec<String>, Vec<Note>) {
    let (mut words, notes) = (Vec::new(), Notes::default());
    let mut judge = Judge::new(query, Repeats::Drop);
    let mut take = |word: Word| {
        words.push(word.spelling.to_owned());
        ControlFlow::Continue(())
    };
    let mut stream = Stream::with(prefilter, &mut judge, &mut take);
    let reading =
        Reading { encoding: Some(encoding_rs::UTF_8), format: Some(Format::Lines), ..Reading::default() };
    let _ = Reader { reading: &reading, sought: stream.sought(), notes: &notes }
        .read_bytes(text, None, None, &mut stream)
        .unwrap();
    (words, notes.into_vec().into_iter().filter(|note| *note != Note::Empty).collect())
}

fn oracle(text: &[u8], pattern: &str) -> (Vec<String>, Vec<Note>) {
    let (mut words, mut skipped) = (Vec::new(), 0);
    for line in text.split(|&byte| byte == b'\n' || byte == b'\r') {
        let Ok(line) = str::from_utf8(line) else {
            skipped += 1;
            continue;
        };
        let entry: String = line
            .split('/')
            .next()
            .unwrap()
            .trim_matches(|c: char| c.is_whitespace() || "\u{ad}\u{61c}".contains(c))
            .nfc()
            .collect();
        let word: String = entry.chars().map(|c| c.to_lowercase().next().unwrap()).collect();
        let fits = word.chars().count() == pattern.chars().count()
            && word
                .chars()
                .zip(pattern.chars())
                .all(|(c, slot)| crate::alphabet::is_letter(c) && (slot == '-' || slot == c));
        if fits && !words.contains(&word) {
            words.push(word);
        }
    }
    (words, (skipped > 0).then_some(Note::SkippedLines(skipped)).into_iter().collect())
}

fn query(pattern: &str) -> Query {
    let alphabet = Alphabet::DEFAULT;
    let slots: Vec<String> = pattern.chars().map(String::from).collect();
    let (length, clues) =
        read_positionals(&slots, Some((Lengths::exactly(slots.len()), "-n")), &alphabet).unwrap();
    Query::compile(Constraints::merge(length.unwrap(), &clues).unwrap(), &alphabet).unwrap()
}

fn pieces() -> impl Strategy<Value = &'static [u8]> {
    let text = |pieces: &[&'static str]| {
        prop::sample::select(pieces.iter().map(|piece| piece.as_bytes()).collect::<Vec<_>>())
    };
    prop_oneof![
        40 => text(&["a", "i", "k", "A", "K"]),
        10 => text(&["é", "É", "ж", "Ж", "İ", "ß"]),
        12 => text(&["\n"]),
        3 => text(&["\r\n", "\r", " ", "\t", "\u{a0}", "/", "'", "1"]),
        2 => text(&["e\u{301}", "\u{212a}", "한", "\u{1112}\u{1161}\u{11ab}", "𐐀", "\u{627}\u{653}"]),
        1 => prop::sample::select(vec![&b"\xff"[..], b"\x80", b"\xc3", b"\xe2\x82", b"\xc0\x80"]),
    ]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn both_kernels_agree_with_the_oracle(
        pieces in prop::collection::vec(pieces(), 0..400),
        pattern in "[-aiké]?-{0,3}[-aké]",
        step in prop_oneof![1..200_usize, Just(usize::MAX)],
    ) {
        let (text, query) = (pieces.concat(), query(&pattern));
        for prefilter in [Prefilter::new(query.lengths()), Prefilter::portable(query.lengths())] {
            for head in [Head::new(Box::new(Trickle { bytes: &text, step })), held(&text)] {
                prop_assert_eq!(searched(prefilter, head, &query), oracle(&text, &pattern));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn neither_kernel_drops_a_word_from_a_range_of_lengths(
        pieces in prop::collection::vec(pieces(), 0..400),
        pattern in "[aké@]?%[_aik]{0,3}%?",
        lists in ("[ik]?", "[aé]?"),
        (least, more) in (1..5_usize, prop_oneof![1..6_usize, Just(27)]),
    ) {
        let (text, alphabet, fixed) = (pieces.concat(), Alphabet::DEFAULT, (Lengths { least, most: least + more }, "-n"));
        let Ok((Some(lengths), clues)) = read_positionals(&[pattern, lists.0, lists.1], Some(fixed), &alphabet) else { return Ok(()) };
        let Ok(constraints) = Constraints::merge(lengths, &clues) else { return Ok(()) };
        let query = Query::compile(constraints, &alphabet).unwrap();
        let mut expected: Vec<String> = lengths.each().flat_map(|length| oracle(&text, &"-".repeat(length)).0).filter(|word| query.fits(word)).collect();
        expected.sort();
        for prefilter in [Prefilter::new(lengths), Prefilter::portable(lengths)] {
            let mut found = searched(prefilter, held(&text), &query).0;
            found.sort();
            prop_assert_eq!(&found, &expected);
        }
    }
}

#[test]
fn every_length_is_found_at_every_offset_in_a_block() {
    for length in 1..=crate::alphabet::MAX_LENGTH {
        for (offset, letter) in (0..130).flat_map(|offset| ["a", "ж", "한"].map(|letter| (offset, letter)))
        {
            let word = letter.repeat(length);
            let text = format!("{}\n{word}", "1".repeat(offset));
            for prefilter in
                [Prefilter::new(Lengths::exactly(length)), Prefilter::portable(Lengths::exactly(length))]
            {
                assert_eq!(searched(prefilter, held(text.as_bytes()), &Query::any(length)).0, [&*word]);
            }
        }
    }
}

/// The prefilter counts characters, which is safe only if NFC and trimming keep their number.
#[test]
fn no_character_hides_a_word_from_the_prefilter() {
    for character in ('\u{80}'..'\u{900}').filter(|&c| c != 'Σ') {
        let text = format!("a{character}\n\u{3b1}{character}\n\u{627}{character}\n{character}\n");
        for pattern in ["-", "--"] {
            let found = searched(
                Prefilter::new(Lengths::exactly(pattern.len())),
                held(text.as_bytes()),
                &Query::any(pattern.len()),
            );
            assert_eq!(found.0, oracle(text.as_bytes(), pattern).0, "{character:?}");
        }
    }
}

//! Every kernel and a plain oracle must agree.

use std::io::{self, Read};
use std::ops::ControlFlow;

use grep_matcher::Matcher;
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::filter::Filter;
use super::prefilter::Instructions;
use super::{Repeats, Scan};
use crate::alphabet::{Alphabet, Lengths, Word};
use crate::list::{Format, Input, ListOptions, Notes};
use crate::query::{Constraints, Label, Query, read_positionals};
use crate::testing::seeded;
use crate::words::Note;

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

fn searched(cpu: Instructions, text: impl Read, query: &Query) -> (Vec<String>, Vec<Note>) {
    let (mut words, notes) = (Vec::new(), Notes::default());
    let mut take = |word: Word| {
        words.push(word.spelling.to_owned());
        ControlFlow::Continue(())
    };
    let filter = Filter::new(query.clone()).on(cpu);
    let mut scan = Scan::new(&filter, Repeats::Drop);
    let options =
        ListOptions { encoding: Some(encoding_rs::UTF_8), format: Some(Format::Lines), ..Default::default() };
    let _ =
        scan.read(Input::Stream { bytes: Box::new(text), path: None }, &options, &notes, &mut take).unwrap();
    (words, notes.into_vec().into_iter().filter(|note| matches!(note, Note::SkippedLines(_))).collect())
}

/// The lines that the matcher finds one after another.
fn matched<'t>(matcher: &Filter, text: &'t [u8]) -> Vec<&'t [u8]> {
    let mut lines = Vec::new();
    matcher
        .find_iter(text, |found| {
            lines.push(&text[found]);
            true
        })
        .unwrap();
    lines
}

fn oracle(text: &[u8], pattern: &str) -> (Vec<String>, Vec<Note>) {
    let (mut words, mut skipped) = (Vec::new(), 0);
    for line in text.split(|&byte| byte == b'\n' || byte == b'\r') {
        let Ok(line) = str::from_utf8(line) else {
            skipped += 1;
            continue;
        };
        let entry: String =
            line.split('/').next().unwrap().replace(['\u{ad}', '\u{61c}'], "").trim().nfc().collect();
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

fn query(pattern: &str, letter_lists: &[&str]) -> Query {
    let (alphabet, lengths) = (Alphabet::DEFAULT, Lengths::exactly(pattern.chars().count()));
    let typed: Vec<String> =
        pattern.chars().map(String::from).chain(letter_lists.iter().map(|&list| list.into())).collect();
    let (length, clues) = read_positionals(&typed, Some((lengths, &Label::Distinct)), &alphabet).unwrap();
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
        let (text, query) = (pieces.concat(), query(&pattern, &[]));
        for cpu in Instructions::available() {
            prop_assert_eq!(searched(cpu, Trickle { bytes: &text, step }, &query), oracle(&text, &pattern));
        }
    }

    #[test]
    fn a_line_matches_by_what_it_holds_wherever_it_stands(
        pieces in prop::collection::vec(pieces(), 0..400),
        pattern in "[-aké]?-{1,3}[-aké]?",
        (required, excluded) in ("a?", "[ij]?"),
        at in any::<prop::sample::Index>(),
    ) {
        let (text, query) = (pieces.concat(), query(&pattern, &[&required, &excluded]));
        let lines = || text.split(|&byte| byte == b'\n');
        let holds_word = |line: &&[u8]| {
            oracle(line, &pattern).0.iter().any(|word| word.contains(&required) && !word.contains(|c| excluded.contains(c)))
        };
        for cpu in Instructions::available() {
            prop_assert_eq!(matched(&Filter::new(query.clone()).on(cpu), &text), lines().filter(holds_word).collect::<Vec<_>>());

            let matcher = Filter::new(query.clone()).on(cpu).with_irregular_lines();
            let alone: Vec<_> = lines().filter(|line| matcher.is_match(line).unwrap()).collect();
            prop_assert!(lines().filter(holds_word).all(|line| alone.contains(&line)));
            prop_assert_eq!(&matched(&matcher, &text), &alone);

            let start = |line: &[u8]| line.as_ptr() as usize - text.as_ptr() as usize;
            let at = at.index(text.len() + 1);
            let next = alone.iter().map(|line| start(line)).find(|&start| start >= at);
            prop_assert_eq!(matcher.find_at(&text, at).unwrap().map(|found| found.start()), next);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_kernel_drops_a_word_from_a_range_of_lengths(
        pieces in prop::collection::vec(pieces(), 0..400),
        pattern in "[aké@]?%[_aik]{0,3}%?",
        lists in ("[ik]?", "[aé]?"),
        (least, more) in (1..5_usize, prop_oneof![1..6_usize, Just(27)]),
    ) {
        let (text, alphabet, fixed) = (pieces.concat(), Alphabet::DEFAULT, (Lengths { least, most: least + more }, &Label::Distinct));
        let Ok((Some(lengths), clues)) = read_positionals(&[pattern, lists.0, lists.1], Some(fixed), &alphabet) else { return Ok(()) };
        let Ok(constraints) = Constraints::merge(lengths, &clues) else { return Ok(()) };
        let query = Query::compile(constraints, &alphabet).unwrap();
        let mut expected: Vec<String> = lengths.each().flat_map(|length| oracle(&text, &"-".repeat(length)).0).filter(|word| query.fits(word)).collect();
        expected.sort();
        for cpu in Instructions::available() {
            let lines = matched(&Filter::new(query.clone()).on(cpu), &text).join(&b'\n');
            let mut found = searched(cpu, &*lines, &query).0;
            found.sort();
            prop_assert_eq!(&found, &expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_kernel_drops_a_phrase(
        lines in prop::collection::vec("[aké]([-'. ]{0,2}[akéK]){0,5}[.']?( |\r)?|[-. ]{1,70}", 0..60),
        pattern in "[aké]?(%|_{1,4})[ak]?",
    ) {
        let mut alphabet = Alphabet::DEFAULT;
        alphabet.keeps_phrases = true;
        let compile = |alphabet: &Alphabet| {
            let (lengths, clues) = read_positionals(std::slice::from_ref(&pattern), None, alphabet).ok()?;
            Query::compile(Constraints::merge(lengths?, &clues).ok()?, alphabet).ok()
        };
        let (Some(query), Some(of_words)) = (compile(&alphabet), compile(&Alphabet::DEFAULT)) else { return Ok(()) };
        let letters = |line: &str| line.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let fits = |line: &&String| of_words.lengths().contains(letters(line).chars().count()) && of_words.fits(&letters(line));
        let expected: Vec<&[u8]> = lines.iter().filter(fits).map(|line| line.as_bytes()).collect();
        for cpu in Instructions::available() {
            let text = lines.join("\n");
            prop_assert_eq!(&matched(&Filter::new(query.clone()).on(cpu), text.as_bytes()), &expected);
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
            for cpu in Instructions::available() {
                assert_eq!(
                    matched(&Filter::new(Query::any(length)).on(cpu), text.as_bytes()),
                    [word.as_bytes()]
                );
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
                Instructions::available().next().unwrap(),
                text.as_bytes(),
                &Query::any(pattern.len()),
            );
            assert_eq!(found.0, oracle(text.as_bytes(), pattern).0, "{character:?}");
        }
    }
}

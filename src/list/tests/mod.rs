//! Random words in every layout, with noise, arriving in random pieces.

mod encodings;

use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::select;

use super::options::{Format, ListOptions};
use crate::scan::fuzz::read_list;
use crate::testing::seeded;
use crate::words::Note;

/// Hands out the bytes in pieces of these sizes, over and over.
struct Pieces<'a, I>(&'a [u8], I);

impl<I: Iterator<Item = usize>> Read for Pieces<'_, I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let room = buffer.len().min(self.1.next().unwrap_or(1));
        self.0.read(&mut buffer[..room])
    }
}

/// What comes first, each row, and what comes last. `W` is a word, and `N` a number.
const LINE_LAYOUTS: [(&str, &str, &str); 16] = [
    ("", "W", ""),
    ("", "  W ", ""),
    ("", "W/AB", ""),
    ("", "W,N", ""),
    ("", "N\tW\t0.05", ""),
    ("", "W N", ""),
    ("", "W:N", ""),
    ("", "W = N", ""),
    ("Label;Value\n", "W;N", ""),
    ("count,words,notes\n", "N,\"W\",\"large, or\nsmall\"", ""),
    ("| Word | Count |\n|---|---|\n", "| W | N |", ""),
    ("", "- **W**", ""),
    ("words:\n", "  - W", ""),
    ("", "April 3, 2022 #N W", ""),
    ("", "- word: W\n  color: green", ""),
    ("", "\"W\",", ""),
];

const CODE_LAYOUTS: [(&str, &str, &str); 9] = [
    ("[\n", "\"W\",", "\"no\"]"),
    ("{\n", "\"W\": N,", "\"no\": 1}"),
    (
        "{\"valid\": [\"no\"], \"about\": 3, \"other\": [\n",
        "{\"word\": \"W\", \"color\": \"green\"},",
        "\"no\"]}",
    ),
    ("", "{\"word\": \"W\", \"count\": N}", ""),
    ("// Every guess\nexport const words: string[] = [\n", "  'W', // known", "];"),
    ("\"\"\"Every guess.\"\"\"\nWORDS = (\n", "    \"W\",", ")"),
    ("package words\nvar count = map[string]int{\n", "\t\"W\": N,", "}"),
    ("!function(){var r=/\"/,e=x(\"click\",\"error\"),w=[", "\"W\",", "];while(r){break}}();"),
    ("INSERT INTO words VALUES\n", "(N, 'W'),", "(0, 'no');"),
];

fn text_of((start, row, end): (&str, &str, &str), words: &[String], noise: &[(usize, &str)]) -> String {
    let row = |(at, word): (usize, &String)| {
        let noise =
            noise.iter().filter(|(place, _)| place % words.len() == at).map(|(_, line)| format!("{line}\n"));
        row.replace('N', &(at * 37 % 101 + 2).to_string()).replace('W', word)
            + "\n"
            + &noise.collect::<String>()
    };
    [start, &words.iter().enumerate().map(row).collect::<String>(), end].concat()
}

fn words() -> impl Strategy<Value = Vec<String>> {
    let counts = prop_oneof![20 => 8..40_usize, 4 => 62..68_usize, 1 => 3000..3001_usize];
    let letters = ['j', 'k', 'q', 'x', 'z', 'v', 'é'];
    // A step that seven does not divide meets no word twice.
    let word = move |number: usize| (0..5).map(|at| letters[number / 7_usize.pow(at) % 7]).collect();
    (counts, 0..20_000_usize, 0..2000_usize).prop_map(move |(count, start, step)| {
        (0..count).map(|at| word(start + at * (step * 7 + 3))).collect()
    })
}

fn read_in_pieces(text: &str, sizes: &[usize]) -> Result<(Vec<String>, Vec<Note>), String> {
    let whole = read_list(text.as_bytes(), &ListOptions::default());
    assert_eq!(
        read_list(Pieces(text.as_bytes(), sizes.iter().copied().cycle()), &ListOptions::default()),
        whole
    );
    whole
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_layout_gives_its_words_and_no_note(
        words in words(),
        layout in select([&LINE_LAYOUTS[..], &CODE_LAYOUTS].concat()),
        title in select(vec!["", "\n", "# Every guess\n"]),
        blanks in prop::collection::vec((any::<usize>(), Just("")), 0..3),
        ending in select(vec!["\n", "\r\n", "\r"]),
        sizes in prop::collection::vec(1..300_usize, 1..5),
    ) {
        let text = [title, &text_of(layout, &words, &blanks)].concat().replace('\n', ending);
        prop_assert_eq!(read_in_pieces(&text, &sizes), Ok((words, vec![])), "{}", text);
    }

    #[test]
    fn with_titles_and_odd_rows_it_gives_its_words_or_counts_them(
        words in words(),
        layout in select(&LINE_LAYOUTS[..]),
        title in select(vec!["", "My list\n", "List of 2024\n\n"]),
        odd in prop::collection::vec((any::<usize>(), select(vec!["# other", "-----", "06", "it's", "a,b,c", "x = 1", "n/a", "[A]"])), 0..3),
        sizes in prop::collection::vec(1..300_usize, 1..5),
    ) {
        let text = [title, &text_of(layout, &words, &odd)].concat();
        let (found, notes) = read_in_pieces(&text, &sizes).map_err(|error| TestCaseError::fail(text.clone() + &error))?;
        // Words may be lost only if a note counts them, and none is invented.
        let noted: usize = notes.iter().map(|note| if let Note::Lost { count, .. } = note { *count } else { 0 }).sum();
        let is_subset = found.iter().all(|word| words.contains(word));
        prop_assert!(found == words || is_subset && found.len() + noted >= words.len(), "{}{:?}{:?}", text, found, notes);
    }

    #[test]
    fn a_marked_word_is_counted_wherever_it_is_and_the_remedy_reads_it(
        words in words(),
        mark in select(vec!["W*", "W!", "W?", "W†", "W+", "W…", "W,", "W (used)", "W 12", "W;", "*W", "W|", "W W", "\"W\"", "1. W", "\x1b[1;32mW\x1b[m"]),
    ) {
        let text = format!("{}\n{}\n", words.join("\n"), mark.replace('W', "crane"));
        let (found, notes) = read_list(text.as_bytes(), &ListOptions::default()).unwrap();
        let is_noted = matches!(notes[..], [Note::Lost { count: 1, number, .. }] if number == Some(words.len() + 1));
        prop_assert!(found == words && is_noted, "{:?}", notes);
        let remedy = ListOptions { format: Some(Format::Words), ..ListOptions::default() };
        prop_assert_eq!(read_list(text.as_bytes(), &remedy).unwrap().0, [words, vec!["crane".into()]].concat());
    }
}

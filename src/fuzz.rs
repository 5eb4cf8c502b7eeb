//! What the fuzz targets run, and seeded property tests of the same.

use std::ops::ControlFlow;

use crate::alphabet::is_word;
use crate::list::{Head, List, Notes, Reading, hunspell};
use crate::query::Query;
use crate::scan::{self, Judge, Repeats};

/// Any bytes give words of the right length or an error, never a panic.
pub fn read_list(bytes: &[u8]) -> Option<Vec<String>> {
    let (notes, query) = (Notes::default(), Query::any(5));
    let list =
        List::read(Head::new(Box::new(bytes)), None, &Reading::default(), query.lengths(), &notes).ok()?;
    let mut words = Vec::new();
    let streamed = scan::stream(list, &mut Judge::new(&query, Repeats::Drop), &notes, &mut |word| {
        assert!(word.spelling.chars().count() == 5 && word.spelling.chars().all(char::is_alphabetic));
        assert!(word.count.is_none_or(f64::is_finite));
        words.push(word.spelling.to_owned());
        ControlFlow::Continue(())
    });
    streamed.ok().map(|_| words)
}

/// The bytes are an affix file, a form feed, and the stems.
pub fn read_hunspell(bytes: &[u8]) {
    let (affixes, stems) = bytes.split_at(bytes.iter().position(|&byte| byte == 12).unwrap_or(0));
    let converts = affixes.windows(5).any(|keyword| keyword == b"OCONV");
    for form in hunspell::forms(stems, affixes, 5).unwrap_or_default() {
        assert!(converts || !is_word(&form) || form.chars().count() == 5, "{form}");
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn soup(pieces: &'static str) -> impl Strategy<Value = Vec<u8>> {
        let pieces: Vec<Vec<u8>> = pieces.split('~').map(Vec::from).collect();
        let piece =
            prop_oneof![30 => prop::sample::select(pieces), 1 => any::<u8>().prop_map(|byte| vec![byte])];
        prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn no_list_panics(bytes in soup("crane~señor~word~count~1~23,5~\n~\n~\r~,~;~\t~ ~\"~'~[~]~{~}~:~=~#~/~const ~\u{feff}")) {
            read_list(&bytes);
        }

        #[test]
        fn no_hunspell_dictionary_panics(
            affixes in soup("\nSFX A Y 1\n~\nSFX A ~\nPFX B ~\nPFX B Y 1\n~0 ~é ~s/AB ~re ~. ~[^é]~[~\nAF ~1~\nFLAG long\n~\nSET UTF-8\n~\nFULLSTRIP\n"),
            stems in soup("cat~café~é~/A~/AB~/1~\n~\n~ po:x~\t"),
        ) {
            read_hunspell(&[affixes, vec![12], stems].concat());
        }
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn every_layout_gives_the_words_of_the_clean_list(
            words in prop::collection::btree_set("[jkqxzé]{5}", 4..40),
            separator in "[,;\t ]",
            ending in prop::sample::select(vec!["\n", "\r\n", "\r"]),
            layout in 0..7,
        ) {
            let words: Vec<String> = words.into_iter().collect();
            let rows = |row: &dyn Fn(usize, &String) -> String| -> String {
                words.iter().enumerate().map(|(at, word)| row(at, word) + "\n").collect()
            };
            let text = match layout {
                0 => rows(&|_, word| format!("  {} ", word.to_uppercase())),
                1 => rows(&|at, word| format!("{word}|{}", 900 - at)),
                2 => format!("A title\n\ncount|words\n{}", rows(&|at, word| format!("{}|\"{word}\"", at * 7 % 5))),
                3 => format!("# a comment\n{}", rows(&|at, word| format!("{}|{word}|0.05", at + 1))),
                4 => words.chunks(3).map(|row| row.join("|") + "\n").collect(),
                5 => format!("const words = {words:?};"),
                _ => format!("{{\n{}}}", rows(&|at, word| format!("{word:?}: {at},"))),
            };
            let text = text.replace('|', &separator).replace('\n', ending);
            prop_assert_eq!(read_list(text.as_bytes()), Some(words), "{}", text);
        }
    }
}

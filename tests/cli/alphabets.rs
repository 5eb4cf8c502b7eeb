//! Every mode works in the tiles of an alphabet.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::support::{Sandbox, plain_colours, seeded, without_escapes};

/// For each alphabet, pieces of text and the tiles that they are, with one ASCII letter for each
/// tile. No two pieces join into a tile, so a word's tiles are plainly those of its pieces.
const PIECES: [(&str, &str); 25] = [
    ("plain", "a:a é:b ם:c מ:c ्:d क:e"),
    ("tr", "I:a ı:a İ:b i:b ş:c k:d"),
    ("az", "I:a ı:a İ:b i:b ə:c"),
    ("es", "á:a a:a ñ:b n:c ü:d u:d"),
    ("pt", "ã:a a:a ç:b c:b é:c"),
    ("it", "à:a a:a è:b é:b t:c"),
    ("el", "ά:a α:a ϊ:b ι:b λ:c"),
    ("vi", "ệ:a e:a ư:b u:b đ:c d:d"),
    ("fr", "œ:ab o:a é:b æ:cb a:c ç:d"),
    ("de", "ä:ab a:a e:b ß:cc s:c Ö:db"),
    ("ru", "ё:a е:a й:b и:c"),
    ("ar", "أ:a إ:a آ:a ا:a ى:b ي:b ك:c"),
    ("fa", "ك:a ک:a ي:b ی:b آ:c ا:c"),
    ("nl", "ij:a IJ:a ĳ:a ei:bc e:b k:d"),
    ("cy", "ll:a ch:b dd:c ŵ:d w:d la:ef"),
    ("hu", "dzs:a dzá:bc cs:d sz:e á:c gy:f"),
    ("hr", "dž:a lj:b nj:c da:de a:e"),
    ("hi", "कि:a क:b ता:c क्ष:d"),
    ("bn", "কা:a ক:b লো:c"),
    ("ta", "ம்:a ம:b கு:c ர:d"),
    ("th", "ว่:a ส:b น:c กี่:d"),
    ("ko", "가:ab 각:aba 난:cbc 노:cd"),
    ("ja", "テ:a て:a ビ:b び:b ー:c"),
    ("digits", "0:a 1:b 7:c"),
    ("maths", "1:a +:b -:c *:d /:e =:f"),
];

#[test]
fn feedback_keeps_exactly_the_words_that_show_those_colours() {
    for (alphabet, pieces) in PIECES {
        let pieces: Vec<(&str, &str)> =
            pieces.split(' ').map(|piece| piece.split_once(':').unwrap()).collect();
        let word = prop::collection::vec(prop::sample::select(pieces), 2..6);
        let check = |words: Vec<Vec<(&str, &str)>>| {
            let words: Vec<(String, String)> =
                words.into_iter().map(|pieces| pieces.into_iter().unzip()).collect();
            let (guess, guess_tiles) = &words[0];
            let rivals = || words.iter().filter(|(_, tiles)| tiles.len() == guess_tiles.len());
            let colours = plain_colours(guess_tiles, &rivals().next_back().unwrap().1);
            let list: String = words.iter().map(|(word, _)| format!("{word}\n")).collect();
            let lower = |word: &str| match alphabet {
                "tr" | "az" => word.replace('I', "ı").replace('İ', "i"),
                _ => word.to_lowercase(),
            };
            let mut expected: Vec<String> = rivals()
                .filter(|(_, tiles)| plain_colours(guess_tiles, tiles) == colours)
                .map(|(word, _)| lower(word))
                .collect();
            let run = Sandbox::new()
                .with_file("words", list)
                .run(&format!("--alphabet {alphabet} -- '{guess}:{colours}'"))
                .ok();
            let mut found: Vec<&str> = run.lines().collect();
            expected.sort();
            expected.dedup();
            found.sort();
            prop_assert_eq!(found, expected, "{} {}:{}", alphabet, guess, colours);
            Ok(())
        };
        TestRunner::new(seeded(8)).run(&prop::collection::vec(word, 200), check).unwrap();
    }
}

#[test]
fn every_mode_counts_in_tiles() {
    let sandbox = Sandbox::with_words("rijst lijst wijn kaas kijk blad");
    let run = |arguments: &str| sandbox.run(&format!("--alphabet nl {arguments}"));
    sandbox.assert_finds(&[
        ("--alphabet nl _ijst", "rijst lijst"),
        ("--alphabet nl -n 3-4 -e '^.ij\\w$'", "wijn kijk"),
        ("--alphabet nl --made-of kijkw_", "wijn kijk"),
        ("--alphabet nl 1@1", "kijk"),
        ("--alphabet nl -n 4 --cover 2", "blad rijst"),
    ]);
    assert_eq!(
        run("-n 3 -r n --letter-stats").rows()[1..]
            .iter()
            .filter(|row| **row == ["ij", "0", "1", "0", "1"])
            .count(),
        1
    );
    assert!(run("-n 4 -x ij --why-not RIJST").stdout.contains("it needs no ij"));
    assert_eq!(run("--solve lijst --opening rijst").ok(), "rijst=bggg\nlijst=gggg\n");
    assert_eq!(run("wij_ --color always").ok(), "\x1b[32mw\x1b[0m\x1b[32mij\x1b[0mn\n");
    let screen = sandbox.sh("echo rijst bggg | wordle-grep --alphabet nl -n 4 --interactive").ok();
    assert!(screen.contains(" R   IJ  S   T  ") && screen.contains("\n IJ\n"), "{screen}");
}

#[test]
fn wide_letters_and_clusters_line_up() {
    let shown =
        Sandbox::with_words("하늘").screen("echo 하늘 gbbbb | wordle-grep --alphabet ko --interactive");
    assert!(shown.contains(" ㅎ  ㅏ  ㄴ  ㅡ  ㄹ "), "{shown}");
    let map = Sandbox::with_words("dzsem acél")
        .terminal(80, "wordle-grep --alphabet hu -n 3 --letter-stats")
        .finish();
    assert!(without_escapes(&map).starts_with("    1  2  3  words\n"), "{map}");
}

#[test]
fn numbers_and_equations_are_words() {
    for text in ["10007\n23761\n", "10007 23761\n", "[10007, 23761]", "word,count\n10007,5\n23761,9\n"] {
        Sandbox::new().with_file("words", text).assert_finds(&[("--alphabet digits", "10007 23761")]);
    }
    let sandbox = Sandbox::with_words("12/3=4 2*6=12 14-9=5");
    sandbox
        .assert_finds(&[("--alphabet maths '__/_=_'", "12/3=4"), ("-n 6 -r '*' --alphabet maths", "2*6=12")]);
    assert!(sandbox.run("--alphabet maths --solve 14-9=5").ok().ends_with("14-9=5:gggggg\n"));
}

#[test]
fn a_tile_stays_text() {
    let sandbox = Sandbox::with_words("a.b a*b a^b a\\b a$b a'b acb a(b");
    for tile in [".", "*", "^", "\\", "$", "'\\''", "("] {
        let arguments = format!("--extra-tiles '. * ^ \\ $ '\\'' (' -n 3 a '{tile}' _");
        let expected = format!("a{}b", tile.replace("'\\''", "'"));
        sandbox.run(&arguments).assert_words(&expected);
        sandbox.sh(&sandbox.run(&format!("{arguments} --explain")).ok()).assert_words(&expected);
    }
}

#[test]
fn a_regex_about_what_tiles_hide_sees_the_spelling() {
    Sandbox::with_words("bär bar árbol dijk lal dal").assert_finds(&[
        ("--alphabet de -n 3-4 -e '^b[äö]r$'", "bär"),
        ("--fold-accents -e '[á-ú]'", "árbol"),
        ("--alphabet nl -n 3 -e '^d\\p{L}+$'", "dijk dal"),
        ("--alphabet cy -n 3 -r 'l l'", "lal"),
    ]);
}

#[test]
fn counts_beside_numbers_are_no_words() {
    Sandbox::with_words("prime,count 12347,12345 10007,99999")
        .assert_finds(&[("--alphabet digits", "12347 10007")]);
    Sandbox::with_words("12/3=4,123456 2*6=12,7")
        .assert_finds(&[("--alphabet maths -n 6 --min-count 7", "12/3=4 2*6=12")]);
}

#[test]
fn a_bad_rule_shows_its_fix() {
    Sandbox::new().assert_refuses(&[
        ("--respell ö", "'ö' & ö=oe"),
        ("--respell ö=", "ö=oe"),
        ("--respell a=b,a=c", "two spellings"),
        ("--respell a=1", "--extra-tiles '1'"),
        ("--extra-tiles ij,ch", "'ij ch -'"),
        ("--extra-tiles ''", "'ij ch -'"),
        ("--alphabet klingon", "klingon & tr, az"),
        ("--alphabet de b[äö]r", "'ä' is several letters"),
        ("--alphabet maths [1-3]____", "range & [123]"),
        ("--alphabet maths 4*7=28=bgbgbb", "4*7=28:bgbgbb"),
        ("--alphabet maths _ _ _", "add a _"),
        ("--alphabet hi -x ा", "not a letter"),
        ("10007=ggggb", "--alphabet digits"),
    ]);
}

#[test]
fn only_english_is_sorted_by_english_commonness() {
    let sandbox = Sandbox::with_words("dates élève tarie abeba école");
    assert_eq!(
        sandbox.run("--sort common").assert_notes(0, "by score").stdout,
        sandbox.run("--sort score").ok()
    );
}

#[test]
fn a_terminal_is_offered_the_alphabet_that_fits() {
    let sandbox = Sandbox::new().with_list("tr_TR.txt", "KADIN");
    assert!(sandbox.screen("wordle-grep -d tr_TR.txt").contains("--alphabet tr"));
    assert!(!sandbox.screen("wordle-grep -d tr_TR.txt --alphabet plain").contains("--alphabet"));
    sandbox.assert_finds(&[("-d tr_TR.txt", "kadin")]);
}

#[test]
fn hunspell_forms_are_counted_in_tiles() {
    let sandbox = Sandbox::new()
        .with_file("x.aff", "SET UTF-8\nSFX S Y 2\nSFX S 0 sz .\nSFX S 0 ö .\n")
        .with_file("x.dic", "2\ncsak/S\n가나\n");
    sandbox.assert_finds(&[
        ("-d x.dic --alphabet hu -n 4", "csaksz csakö"),
        ("-d x.dic --alphabet de -n 6", "csaksz csakö"),
        ("-d x.dic --alphabet ko -n 4", "csak 가나"),
    ]);
}

#[test]
#[ignore = "needs the outside data"]
fn the_published_totals_hold_for_numbers_and_equations() {
    for (arguments, total) in [
        ("nerdle-mini.txt --alphabet maths -n 6", 544.0),
        ("primel.txt --alphabet digits --opening 23761", 29_011.0),
        ("nerdle.txt --alphabet maths --opening 54-36=18", 53_512.0),
    ] {
        assert_eq!(
            Sandbox::new()
                .run(&format!("--evaluate --strategy optimal -d $SHARED/data/{arguments}"))
                .value("total"),
            total
        );
    }
}

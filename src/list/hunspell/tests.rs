//! Small dictionaries, and the words that they must give.

use crate::alphabet::Lengths;
use crate::list::hunspell::forms;

/// The forms of every length. Asking for each length alone must give the same.
fn words(stems: &str, affixes: &str) -> String {
    let of = |lengths| forms(stems.as_bytes(), affixes.as_bytes(), lengths).unwrap();
    let mut all = of(Lengths { least: 1, most: 32 });
    let mut one_by_one: Vec<String> = (1..=32).map(Lengths::exactly).flat_map(of).collect();
    all.sort();
    one_by_one.sort();
    assert_eq!(all, one_by_one);
    all.dedup();
    all.join(" ")
}

#[test]
fn conditions_and_cross_products_are_honoured() {
    let affixes = "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\n\
                       SFX E N 1\nSFX E 0 er .\nPFX R Y 1\nPFX R 0 re .\n";
    assert_eq!(
        words("2\ntry/SR\nplay/SER po:verb\n", affixes),
        "play player plays replay replays retries retry tries try"
    );
}

#[test]
fn flags_come_in_four_kinds_and_as_aliases() {
    for (setting, flag, used) in [
        ("", "x", "ax"),
        ("FLAG long", "xy", "yxxy"),
        ("FLAG num", "12", "1,12"),
        ("SET UTF-8\nFLAG UTF-8", "é", "èé"),
        ("AF 2\nAF a\nAF ax # comment", "x", "2"),
    ] {
        let affixes = format!("{setting}\nSFX {flag} Y 1\nSFX {flag} 0 s .\n");
        assert_eq!(words(&format!("2\ncat/{used}\ndog/1\n"), &affixes), "cat cats dog", "{setting}");
    }
}

#[test]
fn marks_hold_words_back() {
    let affixes = "NEEDAFFIX n\nFORBIDDENWORD f\nONLYINCOMPOUND c\nSFX S Y 1\nSFX S 0 s .\n\
                       SFX L Y 1\nSFX L 0 o/c .\nSFX M Y 1\nSFX M 0 ful/nS .\n";
    assert_eq!(words("5\npant/nS\nsheep/SL\nsheeps/f\nth/cS\ncup/M\n", affixes), "cup cupfuls pants sheep");
}

#[test]
fn ignored_characters_keep_their_meaning_in_a_condition() {
    assert_eq!(words("2\ncat/A\nf(o)x/A\n", "IGNORE ()]\nSFX A Y 1\nSFX A 0 es [^e]x\n"), "cat fox foxes");
}

#[test]
fn a_circumfix_needs_both_halves() {
    let affixes = "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T 0 t/GX .\n";
    assert_eq!(words("1\nsag/T\n", affixes), "gesagt sag");
}

#[test]
fn the_affix_file_names_the_encoding() {
    let affixes = b"SET ISO8859-2\nSFX a Y 1\nSFX a a \xb1 a\n";
    assert_eq!(forms(b"1\n\xb3aska/a\n", affixes, Lengths::exactly(5)).unwrap(), ["łaska", "łaską"]);
    assert!(forms(b"", b"SET EBCDIC\n", Lengths::exactly(5)).unwrap_err().contains("EBCDIC"));
}

#[test]
fn lengths_count_composed_characters() {
    assert_eq!(words("1\ne\u{301}cole\n", "SET UTF-8\n"), "\u{e9}cole");
    assert_eq!(words("1\ncafe/A\n", "SET UTF-8\nSFX A Y 1\nSFX A 0 \u{301}s .\n"), "cafe caf\u{e9}s");
    // Composing can also lengthen: this letter is always written as two.
    assert_eq!(words("1\n\u{958}\n", "SET UTF-8\n"), "\u{915}\u{93c}");
}

#[test]
fn jamo_compose_across_the_joint() {
    let affixes = "SET UTF-8\nSFX A Y 1\nSFX A \u{1103}\u{1161} \u{11ab}\u{1103}\u{1161} .\n";
    assert_eq!(
        words("1\n\u{1100}\u{1161}\u{1103}\u{1161}/A\n", affixes),
        "\u{ac00}\u{b2e4} \u{ac04}\u{b2e4}"
    );
}

#[test]
fn output_conversion_takes_the_longest_match_in_one_pass() {
    assert_eq!(words("1\nabcabc\n", "OCONV 1\nOCONV abc x\n"), "xx");
    assert_eq!(words("1\nxx\n", "OCONV 1\nOCONV x abc\n"), "abcabc");
    assert_eq!(words("1\nabcab\n", "OCONV 3\nOCONV a b\nOCONV b a\nOCONV abc z\n"), "zba");
    assert_eq!(words("1\nma/S\n", "OCONV 1\nOCONV ae y\nSFX S Y 1\nSFX S 0 e .\n"), "ma my");
}

#[test]
fn a_number_flag_ends_at_its_last_digit() {
    let affixes = "FLAG num\nSFX 1 Y 1\nSFX 1 0 s/17X .\nPFX 17 Y 1\nPFX 17 0 un .\n";
    assert_eq!(words("1\ncat/1X\n", affixes), "cat cats uncats");
}

#[test]
fn a_listed_word_beats_a_forbidden_form_but_not_an_earlier_ban() {
    let affixes = "FORBIDDENWORD f\nSFX S Y 1\nSFX S 0 s .\n";
    assert_eq!(words("2\nnew/fS\nnews\n", affixes), "news");
    assert_eq!(words("4\nodd/f\nodd\nold\nold/f\n", affixes), "old");
}

#[test]
fn complex_prefixes_allow_two_prefixes_and_one_suffix() {
    let affixes = "PFX A Y 1\nPFX A 0 re/B .\nPFX B Y 1\nPFX B 0 un .\n\
                   SFX C N 1\nSFX C 0 er/D .\nSFX D N 1\nSFX D 0 s .\n";
    assert_eq!(words("1\ndo/AC\n", affixes), "do doer doers redo");
    assert_eq!(words("1\ndo/AC\n", &format!("COMPLEXPREFIXES\n{affixes}")), "do doer redo unredo");
}

#[test]
fn a_space_before_the_flags_belongs_to_the_stem() {
    assert_eq!(words("2\ncat /S\ndog/S\n", "SFX S Y 1\nSFX S 0 s .\n"), "dog dogs");
}

#[test]
fn a_forbidden_form_with_two_suffixes_cannot_come_from_another_stem() {
    let affixes = "FORBIDDENWORD f\nSFX A Y 1\nSFX A 0 ly/B .\nSFX B Y 2\nSFX B y ies y\nSFX B y ied ay\n\
                   SFX C Y 2\nSFX C 0 es .\nSFX C 0 ed .\n";
    assert_eq!(words("2\nal/Af\nalli/C\n", affixes), "alli allied");
    let affixes = format!("{affixes}PFX R Y 1\nPFX R 0 r .\nPFX T Y 1\nPFX T 0 t .\n");
    assert_eq!(words("3\nal/ARf\nralli/C\ntalli/C\n", &affixes), "ralli rallied talli tallied tallies");
}

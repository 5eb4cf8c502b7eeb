//! Slots, patterns, letter lists and the other predicates.

use crate::support::{Sandbox, shared_examples, shared_path};

fn sandbox() -> Sandbox {
    Sandbox::with_words(
        "skies socks sinks seeds shade shake share shear crane geese eerie belle banal canal bacon \
         Paris PARIS Texas CRANE cat banana farmer it's",
    )
}

#[test]
fn every_spelling_of_a_query_is_the_same_query() {
    let spellings = [
        "s - - - s k",
        "S – — _ S K",
        "s . ? . s k -",
        "s - - - s k ''",
        "s---s k",
        "s...s K _",
        "-r k s___s",
        "s - -r k - - s",
        "--require=k -- s---s",
        "[s]-[^z]-s k",
    ];
    sandbox().assert_finds(&spellings.map(|query| (query, "skies socks sinks")));
}

#[test]
fn a_slot_can_allow_or_rule_out_several_letters() {
    sandbox().assert_finds(&[
        ("s .hk - - s", "socks sinks seeds"),
        ("s [^hk] - - s", "socks sinks seeds"),
        ("[bc]anal", "banal canal"),
        ("s h .a - -", "shear"),
        ("s h - .z -", "shade shake share shear"),
    ]);
}

#[test]
fn a_pattern_may_start_with_a_dash() {
    sandbox().assert_finds(&[
        ("-rane", "crane"),
        ("-a-al", "banal canal"),
        ("--a-e - h", "crane"),
        ("----- x", "texas"),
        ("-n 6 -a--e-", "farmer"),
        ("-n 3 - - t", "cat"),
        ("b-----", "banana"),
        ("-n 2 -d builtin -m 1 -x o -y", "ay"),
    ]);
    for (pattern, hint) in [("--hlp", "--help"), ("-xtip", "-x tip")] {
        sandbox().run(pattern).assert_notes(1, &format!("'{pattern}' was read as a pattern & {hint}"));
    }
}

#[test]
fn required_letters_are_counted() {
    sandbox().assert_finds(&[
        ("----- ee", "seeds geese eerie belle"),
        ("----- eee", "geese eerie"),
        ("----- ee -r e -r ee", "seeds geese eerie belle"),
        ("-e--e ee", "geese eerie belle"),
    ]);
}

#[test]
fn excluding_a_known_letter_caps_it_in_any_order() {
    sandbox().assert_finds(&[
        ("- a - - - - a", "bacon paris"),
        ("-x e -r ee", "seeds belle"),
        ("-r ee -x e", "seeds belle"),
        ("-x e -e--e", "belle"),
    ]);
}

#[test]
fn more_predicates_narrow_the_words() {
    sandbox().with_list("past", "SHADE share").assert_finds(&[
        ("--only abcln", "banal canal"),
        ("-a--- -u", "bacon paris"),
        ("-e '^S' -e 'k.$'", "socks sinks shake"),
        ("-r x --no-names", ""),
        ("-r p --no-names", "paris"),
        ("sh--- --without past", "shake shear"),
        ("-v -r a", "skies socks sinks seeds geese eerie belle"),
        ("-v -r h --without past -m 5", "skies socks sinks seeds crane"),
    ]);
}

#[test]
fn one_letter_fills_one_slot_in_any_script() {
    let list = "señor sen\u{303}al grüße ΛΟΓΟΣ λόγος İNCİR СЛОВО 𐐀𐐁𐐂𐐃𐐄";
    Sandbox::with_words(list).assert_finds(&[
        ("se-or", "señor"),
        ("seño-", "señor"),
        ("s e n\u{303} - -", "señor señal"),
        ("---ß-", "grüße"),
        ("----σ", "λογος λόγος"),
        ("incir", "incir"),
        ("İNCİR", "incir"),
        ("--О-о", "слово"),
        ("𐐨----", "𐐨𐐩𐐪𐐫𐐬"),
        ("senor", ""),
    ]);
}

#[test]
fn accents_fold_on_request() {
    Sandbox::with_words("señor senor élève eleve étage").assert_finds(&[
        ("senor --fold-accents", "señor senor"),
        ("senor --fold-accents=ñ", "senor"),
        ("-r eee --fold-accents", "élève eleve"),
        ("ÉLÈVE --fold-accents", "élève eleve"),
        ("eerie=gbbbg --fold-accents", "étage"),
    ]);
}

#[test]
#[ignore = "needs the outside data and miscfiles"]
fn the_example_queries_give_their_words() {
    for row in shared_examples("filter.tsv") {
        Sandbox::new().run(&format!("-d {} {}", shared_path(&row[0]), row[1])).assert_words(&row[2]);
    }
}

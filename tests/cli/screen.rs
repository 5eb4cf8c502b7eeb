//! What the filter shows on a terminal of 80 by 24: the best words, in sight, and every word that a pipe gets.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use crate::support::{Sandbox, seeded, without_escapes};

const BOLD: &str = "\x1b[1m";
const DIM: &str = "\x1b[2m";

fn screen(sandbox: &Sandbox, arguments: &str) -> String {
    without_escapes(&sandbox.small_screen(&format!("wordle-grep {arguments}")))
}

/// The words that are still in sight above the next prompt.
fn in_sight(screen: &str) -> BTreeSet<&str> {
    screen.lines().rev().take(23).flat_map(str::split_whitespace).collect()
}

/// The line just above the summary.
fn last_row(screen: &str) -> Vec<&str> {
    screen.lines().nth_back(1).unwrap().split_whitespace().collect()
}

#[test]
fn likely_words_are_bold_known_ones_plain_and_the_rest_dim() {
    let sandbox = Sandbox::with_words("Blair izard shard roads guard");
    let blocks = "guard  shard\n\nroads\n\nizard  blair\n5 words, 2 likely in words: - - - - -\n";
    let shown = sandbox.small_screen("wordle-grep -----");
    assert_eq!(without_escapes(&shown), blocks);
    assert!(shown.starts_with(BOLD) && shown.contains("\nroads\n"), "{shown:?}");
    assert!(shown.contains(&format!("{DIM}izard")) && shown.contains(&format!("{DIM}blair")), "{shown:?}");
    assert_eq!(sandbox.small_screen("NO_COLOR=1 wordle-grep -----"), blocks);
    assert_eq!(screen(&sandbox, "----- --sort likely"), blocks);
    assert!(screen(&sandbox, "----- --sort alpha").starts_with("blair  guard  izard  roads  shard\n5"));
    assert_eq!(screen(&sandbox, "----- -c"), "5\n5 words in words: - - - - -\n");
}

#[test]
fn known_words_stand_apart_from_junk_when_none_is_likely() {
    let shown = screen(&Sandbox::new(), "s - - - s k");
    let (known, rest) = shown.split_once("\n\n").unwrap();
    assert!(["sacks", "seeks", "skies"].iter().all(|word| known.contains(word)), "{shown}");
    assert!(["sakis", "sarks", "sekos", "serks"].iter().all(|word| rest.contains(word)), "{shown}");
    assert_eq!(last_row(&shown).last(), Some(&"spiks"));
    assert!(!shown.contains("likely"), "{shown}");
}

#[test]
fn the_best_words_stand_next_to_the_prompt_if_the_rows_do_not_fit() {
    let sandbox = Sandbox::new();
    let shown = screen(&sandbox, "slate=bbybb");
    let best = sandbox.run("slate=bbybb --sort likely -m 200").ok();
    assert!(shown.lines().count() > 24 && !shown.contains("likeliest"));
    assert_eq!(last_row(&shown), Vec::from_iter(best.lines().take(11)));
    assert!(best.lines().all(|word| in_sight(&shown).contains(word)), "{shown}");

    for order in ["common", "score", "length", "points", "alpha", "none"] {
        let arguments = format!("slate=bbybb --sort {order}");
        let (shown, piped) = (screen(&sandbox, &arguments), sandbox.run(&arguments).ok());
        let first = if matches!(order, "alpha" | "none") { &shown[..5] } else { last_row(&shown)[0] };
        assert_eq!(first, &piped[..5], "{order}");
    }
}

#[test]
fn rows_turn_only_when_they_leave_no_room_for_the_summary_and_the_prompt() {
    let best = Sandbox::new().run("----- --sort likely -m 1").words();
    assert_eq!(screen(&Sandbox::new(), "----- -1 -m 22").lines().next(), Some(&*best));
    assert_eq!(last_row(&screen(&Sandbox::new(), "----- -1 -m 23")), [&best]);
}

#[test]
fn a_limit_and_fields_follow_the_order() {
    let sandbox = Sandbox::with_words("izard roads guard");
    assert!(screen(&sandbox, "----- -m 1").starts_with("guard\nthe first 1 word"));
    assert!(
        screen(&sandbox, "----- --show class").starts_with("guard  likely\n\nroads  plural\n\nizard  rare\n")
    );
}

#[test]
fn a_limit_on_piped_words_stops_at_once() {
    let shown =
        Sandbox::new().small_screen("(echo izard; yes guard) | wordle-grep ----- -m 2 --format lines");
    assert!(without_escapes(&shown).starts_with("guard\n\nizard\n"), "{shown}");
}

#[test]
fn a_list_of_no_known_language_keeps_its_order_with_no_note() {
    let shown = screen(&Sandbox::with_words("zzyqx Qqqqz aaqxz"), "-----");
    assert_eq!(shown, "zzyqx  aaqxz\n\nqqqqz\n3 words in words: - - - - -\n");
}

#[test]
fn each_block_of_a_rack_has_its_longest_words_first() {
    let shown = Sandbox::new().screen("wordle-grep --made-of stare 2>/dev/null");
    assert_eq!(shown.split("\n\n").count(), 3);
    for block in shown.split("\n\n") {
        assert!(block.split_whitespace().map(str::len).is_sorted_by(|a, b| a >= b), "{block}");
    }
}

#[test]
fn sorting_by_points_shows_them() {
    let sandbox = Sandbox::new();
    let best = sandbox.run("--made-of retain_ --sort points --show points -m 1").ok();
    let shown = screen(&sandbox, "--made-of retain_ --sort points");
    assert_eq!(last_row(&shown), Vec::from_iter(best.split_whitespace()));
    let accented = screen(&Sandbox::with_words("café Cafz caff"), "caf- --sort points");
    assert!(accented.starts_with("caff  12\ncafé   9\ncafz  18\n"), "{accented}");
}

#[test]
fn the_pipeline_puts_names_last_by_points_too() {
    let sandbox = Sandbox::with_words("Iraqi radii");
    sandbox.sh("wordle-grep ----- --sort points --explain | sh").assert_words("radii iraqi");
}

#[test]
fn the_sets_of_an_anagram_are_ranked_and_past_a_limit_they_stream() {
    let sandbox = Sandbox::new();
    let shown = screen(&sandbox, "--anagram dormitory --max-words 2");
    let best: Vec<&str> = shown.lines().rev().skip(1).take(2).collect();
    assert!(shown.lines().count() > 24);
    assert_eq!(best, ["dormitory", "dirty room"]);

    let many = "--anagram dormitories --max-words 4 -m 10001";
    let piped = sandbox.run(&format!("{many} --sort common")).ok();
    assert_eq!(piped.lines().count(), 10_001);
    assert!(screen(&sandbox, many).starts_with(&piped));
}

#[test]
fn under_answers_the_other_words_that_fit_are_dim_and_counted_apart() {
    let sandbox = Sandbox::with_words("guano piano llano crane").with_list("answers", "piano");
    let expected = "piano\n\nguano  llano\n1 word, 1 likely in answers, and 2 others in words: - - a n o\n";
    assert_eq!(screen(&sandbox, "-d words --answers answers --ano"), expected);
    assert_eq!(screen(&sandbox, "--answers answers --ano"), expected);
    assert!(sandbox.small_screen("wordle-grep --answers answers -----").contains(&format!("{DIM}guano")));
    sandbox.assert_finds(&[("-d words --answers answers --ano", "piano")]);
    let fields = screen(&sandbox, "--answers answers --ano --show class,points -m 2");
    assert!(fields.starts_with("piano  likely  7\n\nguano  -       6\n"), "{fields}");
    assert!(fields.contains("and the first 1 other in words"), "{fields}");
    let none = screen(&sandbox, "--answers answers gua--; echo $?");
    assert_eq!(none, "guano\n0 words in answers, and 1 other in words: g u a - -\n1\n");
}

#[test]
fn a_table_and_its_legend_fit_uncut() {
    let sandbox = Sandbox::with_words("batch catch hatch latch match patch watch");
    let shown = screen(&sandbox, "--suggest --max-guesses 3");
    assert!(shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
    assert!(shown.contains("risk of losing") && shown.contains("worst case"), "{shown}");
}

#[test]
fn a_terminal_prints_every_word_that_a_pipe_does() {
    let sandbox = Sandbox::new().with_list("answers", "skies guard sharp stark");
    let clues =
        select(vec!["s---s k", "slate=bbybb", "crane=bygbb", "--made-of retain", "%ough", "s-- -v -r q"]);
    let options = select(vec![
        "",
        "-1",
        "-C",
        "--columns 3",
        "--sort points",
        "--sort alpha",
        "--sort none",
        "--sort common",
        "--show class,chance",
        "--only-likely",
        "--no-offensive",
        "--answers answers",
    ]);
    TestRunner::new(seeded(60))
        .run(&(clues, options), |(clues, options)| {
            let piped = sandbox.run(&format!("{clues} {options}")).stdout;
            let shown = screen(&sandbox, &format!("{clues} {options} 2>/dev/null"));
            let words = |text: &str| -> BTreeSet<String> {
                let is_word = |cell: &&str| cell.starts_with(char::is_alphabetic);
                text.split_whitespace().filter(is_word).map(String::from).collect()
            };
            if options.contains("--answers") {
                prop_assert!(words(&shown).is_superset(&words(&piped)));
            } else {
                prop_assert_eq!(words(&shown), words(&piped));
            }
            Ok(())
        })
        .unwrap();
}

#[test]
fn a_word_is_dim_only_if_it_is_always_a_name() {
    let sandbox = Sandbox::with_words("Paris Grant boars grant izard shits");
    let cut = sandbox.terminal(80, "wordle-grep -x bhz 2>/dev/null").finish();
    assert_eq!(cut, "\x1b[1mgrant\x1b[0m\n\n\x1b[2mparis\x1b[0m\n");
    assert_eq!(sandbox.run("----- --color always").ok(), "paris\ngrant\nboars\nizard\nshits\n");
}

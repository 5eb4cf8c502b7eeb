//! `guess=colours` keeps exactly the words for which the game shows those colours.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use crate::support::{Sandbox, plain_colours, seeded, shared_list};

fn assert_exact_on(words: Vec<String>, games: u32) {
    let sandbox = Sandbox::with_words(&words.join(" "));
    let game = (prop::collection::vec(select(words.clone()), 1..=4), select(words.clone()));
    let check = |(guesses, answer): (Vec<String>, String)| {
        let shown = |word: &str| -> Vec<String> {
            guesses.iter().map(|guess| format!("{guess}={}", plain_colours(guess, word))).collect()
        };
        let feedback = shown(&answer);
        let expected: Vec<&str> =
            words.iter().map(|word| &**word).filter(|word| shown(word) == feedback).collect();
        sandbox.run(&feedback.join(" ")).assert_words(&expected.join(" "));
        Ok(())
    };
    TestRunner::new(seeded(games)).run(&game, check).unwrap();
}

fn all_words(letters: &str, length: usize) -> Vec<String> {
    let longer = |words: Vec<String>, _| {
        words.iter().flat_map(|word| letters.chars().map(move |letter| format!("{word}{letter}"))).collect()
    };
    (0..length).fold(vec![String::new()], longer)
}

#[test]
fn feedback_is_exact_where_letters_repeat() {
    assert_exact_on(all_words("abcd", 5), 400);
    assert_exact_on(all_words("aжé", 7), 100);
}

#[test]
#[ignore = "needs the outside data"]
fn feedback_is_exact_on_real_lists() {
    for name in [
        "wordle-2021-answers",
        "wordle-2021-guesses",
        "wordle-2022-guesses",
        "wordle-2023-answers",
        "sgb-words",
    ] {
        assert_exact_on(shared_list(&format!("{name}.txt")), 60);
    }
}

#[test]
fn every_kind_of_mark_is_read() {
    let spellings = [
        "speed=ybyyb",
        "SPEED:YXYYX",
        "speed=10110",
        "speed=y-yy.",
        "speed=y_yy_",
        "speed=🟨⬛🟨🟨⬜",
        "speed=🟦⬛\u{fe0f}🟦🟦⬜\u{fe0f}",
    ];
    let sandbox = Sandbox::with_words("erase crane speed steal");
    sandbox.assert_finds(&spellings.map(|feedback| (feedback, "erase")));
    sandbox.assert_finds(&[("crane=2g🟩🟧G", "crane")]);
}

#[test]
fn a_yellow_on_the_later_twin_is_read_in_the_games_order() {
    Sandbox::with_words("abide erase").assert_finds(&[("speed=bbyby", "abide"), ("speed=bbbyy", "abide")]);
}

#[test]
fn a_contradiction_names_the_clues_that_clash() {
    Sandbox::new().assert_refuses(&[
        ("crane=gbbbb slate=gbbbb", "crane=gbbbb & slate=gbbbb"),
        ("crane=bbbbb cloth=ybbbb", "crane=bbbbb & cloth=ybbbb"),
        ("s---- crane=gbbbb", "slot 1 's' & crane=gbbbb"),
        ("----- abcdef", "abcdef"),
        ("ab--- cdef", "slot 2 'b' & cdef"),
        ("-r ee -u", "ee & --distinct"),
        ("--only abc -r d", "abc & 'd'"),
    ]);
}

//! Shared by the unit tests.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0x5EED), failure_persistence: None, ..Config::default() }
}

/// The game's colours, the plain way: greens first, then yellows from the left.
pub fn plain_colours(guess: &str, answer: &str) -> String {
    let guess: Vec<char> = guess.chars().collect();
    let mut spare: Vec<Option<char>> = answer.chars().map(Some).collect();
    let mut marks = vec!['b'; guess.len()];
    for (at, &letter) in guess.iter().enumerate() {
        if spare[at] == Some(letter) {
            (marks[at], spare[at]) = ('g', None);
        }
    }
    for (at, &letter) in guess.iter().enumerate() {
        if let ('b', Some(other)) = (marks[at], spare.iter().position(|&spare| spare == Some(letter))) {
            (marks[at], spare[other]) = ('y', None);
        }
    }
    marks.into_iter().collect()
}

/// A public word list from the folder that `WORDLE_GREP_SHARED` names.
pub fn shared_list(name: &str) -> Vec<String> {
    let folder = std::env::var("WORDLE_GREP_SHARED").expect("WORDLE_GREP_SHARED names the outside data");
    let text = std::fs::read_to_string(format!("{folder}/data/{name}")).unwrap();
    text.lines().map(String::from).collect()
}

//! `--cover`. Its unit tests compare the search with nested loops.

use crate::support::{Sandbox, shared_examples, shared_path};

#[test]
fn each_set_is_a_line_and_anagrams_get_their_own() {
    let sandbox = Sandbox::with_words("dog cat act fez tot bid");
    let sets = sandbox.sh("wordle-grep -n 3 --cover 3 | sort").ok();
    assert_eq!(sets, "act bid fez\nact dog fez\nbid cat fez\ncat dog fez\n");
    assert_eq!(sandbox.run("-n 3 --cover 3 -c").ok(), "4\n");
    assert_eq!(sandbox.run("-n 3 --cover 3 -x g -c").ok(), "2\n");
    assert_eq!(sandbox.run("-n 3 --cover 3 -m 3").ok().lines().count(), 3);
}

#[test]
fn an_impossible_size_finds_nothing() {
    Sandbox::new().assert_finds(&[("--cover 6", ""), ("--cover 4000000000", "")]);
}

#[test]
fn an_alphabet_may_be_large() {
    let letters: Vec<char> = ('\u{4e00}'..).take(200).collect();
    let words = letters.chunks(2).map(String::from_iter).collect::<Vec<_>>().join(" ");
    let sandbox = Sandbox::with_words(&words);
    assert_eq!(sandbox.run("-n 2 --cover 2 -c").ok(), "4950\n");
    assert_eq!(sandbox.run("-n 2 --cover 100").ok(), words + "\n");
}

#[test]
fn the_order_does_not_depend_on_the_threads() {
    let sets = |threads| {
        Sandbox::new().sh(&format!("RAYON_NUM_THREADS={threads} wordle-grep -x vkqjxz --cover 4")).ok()
    };
    let alone = sets(1);
    assert!(alone.contains("cubit dwarf gnome sylph\n") && alone == sets(2) && alone == sets(7));
}

#[test]
#[ignore = "needs the outside data"]
fn the_example_counts_hold() {
    for row in shared_examples("cover.tsv") {
        let run = |more| Sandbox::new().run(&format!("-d {} {} {more}", shared_path(&row[0]), row[1])).stdout;
        assert_eq!(run("-c").trim(), row[2]);
        assert_eq!(run("").lines().count().to_string(), row[2]);
    }
}

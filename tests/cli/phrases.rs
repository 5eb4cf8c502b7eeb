//! Phrases, anagrams of several words and points, where `cases/phrases.jsonl` cannot show them.

use crate::support::Sandbox;

#[test]
fn columns_of_phrases_stand_well_apart_and_can_be_read_back() {
    let sandbox = Sandbox::new().with_file("words", "ice cream\nred tape\nnew york\n");
    let shown = sandbox.screen("wordle-grep --keep-phrases -n 7- 2>/dev/null");
    assert_eq!(shown, "ice cream    red tape     new york\n");
    let twice =
        sandbox.sh("wordle-grep --keep-phrases -n 7- -C | wordle-grep --keep-phrases -n 7 --format words");
    assert_eq!(twice.ok(), "red tape\nnew york\n");
}

#[test]
fn a_terminal_is_told_of_a_phrase_that_would_fit() {
    let sandbox = Sandbox::new().with_file("words", "ice cream\nelephant\n");
    assert!(sandbox.screen("wordle-grep i--c---m").contains("--keep-phrases finds 'ice cream'"));
    assert!(!sandbox.screen("wordle-grep i--c---x").contains("--keep-phrases"));
    sandbox.assert_finds(&[("i--c---m", "")]);
}

#[test]
fn a_terminal_marks_the_letter_of_a_blank() {
    let (sandbox, script) =
        (Sandbox::with_words("quiz"), "wordle-grep --made-of qui_ --tile-values scrabble 2>/dev/null");
    assert_eq!(sandbox.terminal(80, script).finish(), "\x1b[1mqui\x1b[0m\x1b[1m\x1b[4mz\x1b[0m  12\n");
    assert_eq!(sandbox.run("--made-of qui_ -n 4 --color always").ok(), "quiz\n");
    assert_eq!(sandbox.screen(&format!("NO_COLOR=1 {script}")), "qui(z)  12\n");
}

/// The sets are far too many to hold.
#[test]
fn sets_stream_until_the_reader_or_ctrl_c_stops_them() {
    let (sandbox, arguments) = (Sandbox::new(), "--anagram 'considerations of relations' --max-words 12");
    assert_eq!(sandbox.sh(&format!("wordle-grep {arguments} | head -3")).ok().lines().count(), 3);
    let mut terminal = sandbox.terminal(80, &format!("trap : INT; wordle-grep {arguments}; echo exit $?"));
    terminal.until("\n");
    assert!(terminal.send("\x03").finish().ends_with("exit 130\n"));
}

#[test]
#[ignore = "needs Debian's an and wamerican"]
fn the_sets_are_those_of_an() {
    let sandbox = Sandbox::new();
    sandbox.sh("grep -x '[a-z]*' /usr/share/dict/american-english >list").ok();
    let sets = |script: String| {
        let sorted = |line: &str| {
            let mut words = Vec::from_iter(line.split_whitespace());
            words.sort_unstable();
            words.join(" ")
        };
        sandbox.sh(&script).ok().lines().map(sorted).collect::<std::collections::BTreeSet<_>>()
    };
    for (letters, most) in [("dormitory", 4), ("astronomers", 3), ("tomtomtom", 3)] {
        let theirs = sets(format!("/usr/games/an -d list -l {most} {letters}"));
        assert!(!theirs.is_empty());
        assert_eq!(sets(format!("wordle-grep -d list --anagram {letters} --max-words {most}")), theirs);
    }
}

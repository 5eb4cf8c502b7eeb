//! Outside play: `--answers`, and likely answers that the system's list lacks.

use crate::support::Sandbox;

#[test]
fn the_answers_are_the_list_that_is_searched() {
    let sandbox = Sandbox::with_words("slate crane").with_list("few", "crane moist");
    sandbox.assert_finds(&[("--answers few", "crane moist"), ("-d words --answers - -r m <few", "moist")]);
    sandbox.run("--answers - <few").assert_words("crane moist");
    sandbox.sh("wordle-grep --answers few --explain | sh").assert_words("crane moist");
    assert_eq!(sandbox.run("--answers few --cover 2 -c").ok(), "1\n");
    assert_eq!(sandbox.run("--answers few --why-not slate").stdout, "slate is not among the answers (few)\n");
    assert!(sandbox.run("--answers few --letter-stats").ok().contains("\nm\t1"));
}

#[test]
#[ignore = "needs Debian's word lists"]
fn the_summary_names_likely_answers_that_the_system_list_lacks() {
    let screen = |rest: &str| Sandbox::new().screen(&format!("unset WORDLE_GREP_DICT; wordle-grep {rest}"));
    let clues = "crane=bgbbg drove=bgggg";
    for rest in ["", "-1", "-c"] {
        let shown = screen(&format!("{clues} {rest}"));
        assert!(
            shown.contains("\nlikeliest: prove, grove, trove*\n* not in this list; --suggest"),
            "{shown}"
        );
    }
    assert!(screen("crane=bygbb").ends_with("--suggest and --hint use builtin: 82 fit, about 27 likely\n"));
    assert_eq!(screen(&format!("{clues} | cat")), "grove\nprove\n");
    for rest in ["-m 1", "-q", "-v -c", "-d /usr/share/dict/words", "-x t"] {
        assert!(!screen(&format!("{clues} {rest}")).contains("likeliest"), "{rest}");
    }
}

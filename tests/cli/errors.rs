//! A bad argument gets one line that names it and shows the fix.

use crate::support::Sandbox;

#[test]
fn no_arguments_get_the_usage() {
    assert_eq!(Sandbox::new().run("").assert_notes(2, "Usage:").stdout, "");
}

#[test]
fn a_bad_clue_shows_its_fix() {
    Sandbox::new().assert_refuses(&[
        ("s - - s", "4 slots & -n 4"),
        ("s", "1 slot"),
        ("s - - - - - - - k", "9 slots & -n"),
        ("s ab - - -", "[ab] & .ab"),
        ("s 1 - - -", "'1' & .hy"),
        ("s-a.se", "s-a-se & s-a[^s]e"),
        ("s[a---", "bracket & [ab]"),
        ("s---s k1", "k1 & not a letter"),
        ("s---s a b c", "s---s & ae rt"),
        ("-n 6 s---s", "s---s & -n 6"),
        ("crane=bbbbb s-----", "s----- & crane"),
        ("crane=bbb", "5 letters & 3 colours"),
        ("crane=bbbbq", "'q' & g for green"),
        ("crane=bbbbb,slate=bbbbb", "comma & its own argument"),
        ("=bbbbb", "crane=bygbb"),
        ("-raven", "-n 6 -raven & -r aven"),
        ("crane 01200 hoard 0022", "hoard=0022 & 4 colours"),
        ("--fold-accents ñ se-or", "--fold-accents=ñ"),
        ("-e '(.)\\1'", "backreferences & -u"),
        ("-e '('", "'(' & backslash"),
        ("--solve cat s----", "cat & same length"),
        ("\"$(printf 'caf\\351s')\"", "not valid UTF-8 & locale"),
    ]);
}

#[test]
fn a_bad_option_shows_its_fix() {
    Sandbox::new().assert_refuses(&[
        ("--sugest", "--sugest & did you mean --suggest"),
        ("--colr never", "did you mean --color"),
        ("-Z", "-Z & --help"),
        ("-n", "-n N"),
        ("-n 33", "1 to 32 & '33'"),
        ("-m many", "whole number & 'many'"),
        ("--columns 0", "1 or more"),
        ("--sort size", "none, alpha, score, common"),
        ("--count=3", "--count=3 & takes none"),
        ("--encoding klingon", "klingon & latin1"),
        ("--field 0", "from 1"),
        ("--suggest --strategy optimal --time-limit -1", "seconds"),
        ("--suggest --opening crane,", "--opening & crane"),
        ("--review", "crane=bygbb"),
    ]);
}

#[test]
fn a_metacharacter_in_a_clue_is_never_interpreted() {
    let sandbox = Sandbox::with_words("crane slate");
    for clue in [".*", "c.*ne", "(a|e)", "^cran", "\\w---", "[[:alpha:]]----", "$(id)", "a;b--", "a\nb--"] {
        for place in ["", "c - - -", "-----", "-x", "--only", "--explain -r"] {
            sandbox.run(&format!("{place} '{clue}'")).assert_refused("wordle-grep: ");
        }
    }
}

#[test]
fn an_error_does_not_pass_control_characters_to_the_terminal() {
    let run = Sandbox::new().run("-d '\x1b[2Jgone'");
    assert!(!run.assert_notes(2, "gone").stderr.contains('\x1b'));
}

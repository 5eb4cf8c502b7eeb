//! `--explain` and `--why-not` show the chain that runs.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::support::{Sandbox, builtin_sample, plain_colours, seeded};

#[track_caller]
fn assert_pipeline_agrees(sandbox: &Sandbox, arguments: &str) {
    let pipeline = sandbox.run(&format!("--explain {arguments}")).ok();
    let run = sandbox.sh(&format!("export LC_ALL=C.UTF-8\n{pipeline}"));
    assert_eq!((run.stdout, &*run.stderr), (sandbox.run(arguments).stdout, ""), "{pipeline}");
}

#[test]
fn the_pipeline_gives_the_same_words() {
    let words = format!("Paris SKIES it's cat {}", builtin_sample(5, 3));
    let sandbox = Sandbox::with_words(&words).with_list("past", "skies sinks");
    for arguments in [
        "s - - - s k",
        "s .h [ae] - - - rt",
        "-r ee -x e",
        "-u --only arstipe",
        "-e 'a.*a' -e '^b'",
        "--no-names p----",
        "s---s k --without past",
        "-v -r e -x s",
        "s---- -m 3",
        "s---- -c",
        "-d builtin -d past sk--s",
    ] {
        assert_pipeline_agrees(&sandbox, arguments);
    }
    let word = || "[aest]{5}";
    let check = |(first, second, answer): (String, String, String)| {
        let feedback = [first, second].map(|guess| format!("{guess}={}", plain_colours(&guess, &answer)));
        assert_pipeline_agrees(&Sandbox::with_words(&format!("{answer} {words}")), &feedback.join(" "));
        Ok(())
    };
    TestRunner::new(seeded(25)).run(&(word(), word(), word()).boxed(), check).unwrap();
}

#[test]
#[cfg(target_os = "linux")]
fn the_pipeline_folds_accents() {
    let sandbox = Sandbox::with_words("élève eleve étage señor senor");
    for arguments in ["-r eee --fold-accents", "senor --fold-accents=ñ", "eerie=gbbbg --fold-accents"] {
        assert_pipeline_agrees(&sandbox, arguments);
    }
}

#[test]
fn names_and_regexes_stay_text_in_the_pipeline() {
    let sandbox = Sandbox::new().with_list("it's $(touch hit)\n; *", "crane slate");
    assert_pipeline_agrees(&sandbox, "-d \"it's \\$(touch hit)\n; *\" -e \"c|'\\`touch hit\\`\"");
    assert!(!sandbox.path().join("hit").exists());
}

#[test]
fn a_predicate_with_no_grep_form_says_so() {
    assert!(Sandbox::new().run(r"--explain -e '\p{Greek}'").ok().contains("no exact grep form"));
}

#[test]
fn why_not_names_each_clue_that_fails() {
    let sandbox = Sandbox::with_words("skies crane Texas").with_list("past", "skies");
    let reasons = |arguments| {
        let run = sandbox.run(arguments);
        (
            run.stdout
                .lines()
                .map(|line| line.split(':').next().unwrap().to_owned())
                .collect::<Vec<_>>()
                .join("; "),
            run.code,
        )
    };
    for (arguments, expected, code) in [
        ("s---s k --why-not SKIES", "skies matches", 0),
        ("s---- -r k -x z --why-not crane", "crane fails slot 1 's'; crane fails required 'k'", 1),
        ("s---s --why-not socks", "socks is not in the dictionary (words)", 1),
        ("--without past --why-not skies", "skies is dropped by --without past", 1),
        ("--no-names --why-not texas", "texas is listed as a name, which --no-names drops", 1),
    ] {
        assert_eq!(reasons(arguments), (expected.into(), code));
    }
}

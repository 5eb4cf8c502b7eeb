//! `--explain` and `--why-not` show the chain that runs.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::TestRunner;

use crate::support::{Sandbox, builtin_sample, plain_colours, seeded};

#[track_caller]
fn assert_pipeline_agrees(sandbox: &Sandbox, arguments: &str) {
    let pipeline = sandbox.run(&format!("--explain {arguments}")).ok();
    assert!(
        !pipeline.contains(|c: char| c.is_control() && c != '\n')
            && !pipeline.contains("\\1'")
            && !pipeline.contains("P -e"),
        "{pipeline:?}"
    );
    let words = sandbox.run(arguments).stdout;
    for locale in ["C", "C.UTF-8"] {
        let run = sandbox.sh(&format!("export LC_ALL={locale} PATH=$HOME/bin:$PATH\n{pipeline}"));
        assert_eq!((&run.stdout, &*run.stderr), (&words, ""), "{pipeline}");
    }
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

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_pipeline_agrees_on_any_list_options_and_settings(
        words in prop::collection::vec("[aestA][aest]{2,4}", 12..40),
        rows in [select(vec!["W\n", "W\r\n", "  W \n", "W # bird\n", "W/AB\n", "W,N\n"]), select(vec!["W\n", "W\r\n", " W\t\n", "N\tW\n"])],
        length in select(vec!["-n 4", "-n 5", "-n 3-5", "-n 1-"]),
        options in subsequence(vec!["-r a", "-x t", "-u", "-v", "-e 's.*e'", "--no-names", "--without past", "--without builtin", "-m 3", "--no-offensive"], 0..4),
        saved in select(vec!["", "--sort alpha", "--sort score", "--sort length", "--without past", "-x e", "--fold-accents"]),
    ) {
        let text = |row: &str, words: &[String]| words.iter().zip(2..).map(|(word, at)| row.replace('N', &(at * 7 % 11).to_string()).replace('W', word)).collect::<String>();
        let sandbox = Sandbox::new()
            .with_file("words", text(rows[0], &words))
            .with_file("past", text(rows[1], &words[..8]))
            .with_file(".config/wordle-grep/config", saved);
        let arguments = format!("{length} {}", options.join(" "));
        let pipeline = sandbox.run(&format!("--explain {arguments}")).stdout;
        let expected = sandbox.run(&arguments);
        prop_assert!(expected.code < 2 && !pipeline.is_empty(), "{:?}", expected);
        prop_assert_eq!(sandbox.sh(&pipeline).stdout, expected.stdout, "{}", pipeline);
    }
}

#[test]
fn the_pipeline_reads_a_side_list_as_its_options_say() {
    let sandbox = Sandbox::new().with_file("past", "skies,sinks\nsocks,seeks\n");
    assert_pipeline_agrees(&sandbox, "s---s k --without past --field 2");
}

fn assert_pipelines_agree_at_any_length(sandbox: Sandbox) {
    let words = [3, 4, 5, 6, 7].map(|length| builtin_sample(length, 23)).join(" ");
    let sandbox =
        sandbox.with_list("words", &format!("noon deed rats star unable {words}")).with_list("past", "rats");
    for arguments in [
        "un%able",
        "%s k -n 4-6",
        "'#@@%'",
        "1221",
        "1%[^@]1",
        "%11%s -u -v",
        "-n 3- -u -r a",
        "--made-of retain_",
        "--anagram rats --without past",
        "-v --made-of rat__ %s -x e",
        "-v -n 4 -e 'a|o'",
        r"-n 3- -e '^\w[^\Wa]t'",
        r"-v -n 4 -e '\bs' -r a",
        "--no-names -c %ing",
    ] {
        assert_pipeline_agrees(&sandbox, arguments);
    }
}

#[test]
fn the_pipeline_gives_the_same_words_at_any_length() {
    assert_pipelines_agree_at_any_length(Sandbox::new());
}

#[test]
#[ignore = "needs busybox"]
fn the_pipeline_runs_on_busybox() {
    let sandbox = Sandbox::new();
    sandbox.sh("mkdir bin; for tool in awk cat grep head sed tr; do ln -s $(command -v busybox) bin/$tool; done; bin/tr a b").ok();
    assert_pipelines_agree_at_any_length(sandbox);
}

#[test]
fn the_pipeline_gives_the_same_words_beside_letters_that_are_not_ascii() {
    let sandbox = Sandbox::with_words(
        "Äpfel ärger crane sen\u{303}or \u{a0}slate plant\u{200b} ho\u{ad}ard ÄLTER abcé",
    );
    for arguments in ["ä----", "-----", "-r a -x ä", "-e 'ä?n'", "-v -r c", "c----"] {
        assert_pipeline_agrees(&sandbox, arguments);
    }
    assert!(!sandbox.run("c---- --explain").ok().contains("wordle-grep"));
}

#[test]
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

#[test]
fn the_pipeline_follows_lookups_fields_breaks_and_choices() {
    let sandbox = Sandbox::new()
        .with_file("words", "crane,9\nslate,5\nguard,3\naward,1\nre act,2\n")
        .with_list("few", "crane guard award react");
    for options in [
        "--within few --within default -r r",
        "--not-matching ^g --not-matching '\\bsl'",
        "-v --not-matching ^g -r r",
        "--within few --show count,chance,class --sort common -m 2",
        "'-- ---' --within few",
        "--anagram 'ard@[gw]'",
    ] {
        let words = sandbox.run(options).ok();
        assert_eq!(sandbox.run(&format!("{options} --explain | sh")).ok(), words, "{options}");
    }
}

#[test]
fn a_stage_for_a_regex_that_grep_lacks_reads_no_settings() {
    let sandbox =
        Sandbox::with_words("crane slate").with_file(".config/wordle-grep/config", "--show length\n");
    assert_eq!(sandbox.sh(r"wordle-grep --no-config -e '^\pLr' --explain | sh").ok(), "crane\n");
}

//! What each argument is taken for, and the advice on a slip.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use regex::Regex;

use crate::support::{Sandbox, builtin_sample, seeded};

const WORDS: &str = "crane slate guard award moist house react trace";

#[test]
fn each_form_in_the_manual_is_accepted() {
    let sandbox = Sandbox::with_words(&format!("{WORDS} hi coward"))
        .with_list("other", "crank")
        .with_list("o.txt", "craft");
    sandbox.with_list("a.txt", "crate").assert_finds(&[
        ("_i -n 2 -i", "hi"),
        ("-ic cra--", "1"),
        ("-i %ard -n 5-6", "guard award coward"),
        ("-rk -x z s----", ""),
        ("-uard -rg", "guard"),
        ("-ve a -m 1", "moist"),
        ("-cn 2", "1"),
        ("-d o.txt a.txt", "craft crate"),
        ("s---- ate xyb", "slate"),
        ("---ard", "coward"),
        ("--color cra--", "crane"),
        ("--color never cra--", "crane"),
        ("cra-- o.txt a.txt", "craft crate"),
        ("o.txt cra--", "craft"),
        ("-r f o.txt", "craft"),
        ("cra-- - - ./other", "crank"),
        ("moist bbbbg o.txt", "craft"),
        ("crane -yg-- g----", "guard"),
        ("crane 01200 hoard 00222", "guard award"),
        ("crane 1+1", "guard award"),
        ("'[A-C]----'", "crane award"),
        ("'[!a-s]----'", "trace"),
    ]);
}

#[test]
fn slips_stay_errors() {
    Sandbox::with_words(WORDS).with_list("a.txt", "crate").with_list("b.txt", "crate").assert_refuses(&[
        ("a.txt", "-d a.txt"),
        ("a.txt b.txt", "-d a.txt"),
        ("cra-- c.txt", "names no file"),
        ("cra-- --color alwys", "one of auto"),
        ("---count", "did you mean --count?"),
        ("-one-per-lin", "did you mean --one-per-line?"),
        ("'[e-a]----'", "bad range"),
        ("--hint 4", "from 1 to 3"),
        ("crane bygb", "5 letters and 4 colours"),
        ("crane bygbw", "the mark 'w'"),
        ("--solve guard crane bygbw", "the mark 'w'"),
        ("--keep-phrases crane -yg-", "5 letters and 4 colours"),
        ("-r a words", "-d words"),
        ("--new-game --opening crane moist", "--opening crane,moist"),
        ("--solve prick --no-offensive", "--no-offensive drops"),
    ]);
}

/// Each row is a slip, a regex that picks the advice from its message, and the command with that advice as `$1`.
#[test]
fn following_advice_gives_a_working_command() {
    let sandbox = Sandbox::with_words(&format!("{WORDS} craven enforce noon"))
        .with_list("a.txt", "crate")
        .with_list("b.txt", "slate");
    for (slip, advice, followed) in [
        ("--stats", r"did you mean (\S+)\?$", "$1"),
        ("cra-- -no-names", r"did you mean (\S+)\?$", "cra-- $1"),
        ("--line-bufered cra--", r"did you mean (\S+)\?$", "cra-- $1"),
        ("-raven", r", or (-n .*)$", "$1"),
        ("--force", r"slots: write (.*)\)$", "$1"),
        ("-221", r"write (\S+)\)$", "$1"),
        ("-xc", r"write (-x c),", "$1"),
        ("c---- -x o u", r"write (-x ou),", "c---- $1"),
        ("c---- -x o e", r"put it before (-x)", "c---- e $1 o"),
        ("--anagram near c", r"write (--anagram 'near c'),", "$1"),
        ("--rate-guess crane slate", r"write (--rate-guess \S+),", "$1"),
        ("----- --without a.txt b.txt", r"write (--without \S+) for", "----- --without a.txt $1"),
        ("----- --without a.txt b.txt", r"or (-d \S+) to search", "----- --without a.txt $1"),
        ("c---- words", r"write (\S+) or", "c---- $1"),
        ("c---- - words", r"and (\S+) for the letters", "----- - $1 -v"),
        ("-n 4-12 --langage en", r"did you mean (\S+)\?$", "-n 4-12 $1 en"),
        ("crane slate guard", r"write (--review .*)$", "$1"),
        ("crane=bygbb hint", r"write (--hint)$", "crane=bygbb $1"),
        ("suggest crane=bygbb", r"write (--suggest)$", "$1 crane=bygbb"),
        ("review crane slate", r"write (--review)$", "$1 crane slate"),
        ("--review crane gaurd", r"did you mean (\S+)\?$", "--review crane $1"),
        ("--alphabet de glück=bbbbb", r"(--alphabet plain)", "$1 glück=bbbbb"),
        ("today --new-game", r"write (\S+)$", "$1 -r ur --opening guard"),
        ("a.txt", r"write (-d \S+)$", "$1"),
        ("c r a v e n --count=2", r"(drop the =)", "c r a v e n --count -n 6"),
        ("c r a v e n - - -x z -n 5", r"(-n 6)", "c r a v e n - - $1"),
        ("c.*e", r"write (\S+),", "$1"),
        ("c-.ne", r"write (\S+) for an open", "$1"),
        ("crane=bygbb --hint -m 1", r"(drop one of them)", "crane=bygbb --hint"),
        ("--hint crane=bygbb 2", r"write (\S+)$", "crane=bygbb $1"),
        ("--time-limit 9 --suggest", r"add (--strategy optimal)", "--time-limit 9 --suggest $1"),
        ("--suggest crane=bygbb hoard=bbgbg", r"did you mean (\S+?)(\?| or)", "--suggest crane=bygbb $1"),
        ("--suggest crane=bygbb moist=bbbyb", r"did you mean (\S+?)(\?| or)", "--suggest crane=bygbb $1"),
    ] {
        let message = sandbox.run(slip).stderr;
        let found = Regex::new(advice)
            .unwrap()
            .captures(message.trim_end())
            .unwrap_or_else(|| panic!("{slip}: {message}"));
        assert_ne!(sandbox.run(&followed.replace("$1", &found[1])).ok(), "", "{slip}");
    }
    for option in ["--stats", "--verbose", "--dry-run", "--recursive"] {
        assert!(!sandbox.run(option).stderr.contains("pattern"), "{option}");
    }
}

#[test]
fn a_message_names_the_plain_cause() {
    let sandbox = Sandbox::with_words(&format!("{WORDS} слово"));
    sandbox.assert_refuses(&[
        ("crane hoard guard", "--review crane hoard guard"),
        ("--review crane hoard gaurd", "did you mean guard?"),
        ("слoво=bbbbb", "Latin letter o among Cyrillic"),
        ("--solve сrane", "Cyrillic letter с among Latin"),
        ("--language de -d words glück=bbbbb", "ü counts as two letters & --alphabet plain"),
        ("--language de -d words -n 5 --solve glück", "ü counts as two letters"),
        ("-n 1- --pale", "unknown option"),
        ("--new-game 2025-13-45", "a date such as"),
        ("--review crane bygbb hoard bbggv guard", "the mark 'v'"),
        ("s---- --why-not slate stale", "takes one argument"),
    ]);
    sandbox.run("-e ^c -e ^s").assert_notes(1, "both & must match");
    sandbox.run("--review crane,slate,guard").assert_notes(0, "several boards & spaces");
    sandbox.run("--solve gaurd").assert_notes(1, "did you mean guard?");
    sandbox.run("--hard crane=bygbb --rate-guess moist").assert_notes(0, "'moist' & a in slot 3");
    sandbox.run("--hard --review crane moist guard").assert_notes(0, "'moist' & a in slot 3");
    sandbox.run("--review crane awrad guard").assert_notes(0, "did you mean award?");
    sandbox.run("crane=bygbb -json").assert_notes(2, "--json");
    sandbox.run("--suggest crane=ggggg").assert_notes(1, "the game is won");
}

#[test]
fn the_game_may_follow_its_option() {
    for game in ["today", "42", "2026-12-26"] {
        let title = |gap: char| Sandbox::new().run(&format!("--new-game{gap}{game}")).stdout;
        assert!(title(' ') == title('=') && title('=').contains("The word was"), "{game}");
    }
}

#[test]
fn a_printed_command_has_every_option_of_the_game() {
    let sandbox = Sandbox::with_words(WORDS)
        .with_list("past", "crane")
        .with_file(".config/wordle-grep/config", "--hard\n--palette contrast\n");
    let options = "--without past --no-offensive -u --max-guesses 3 --fold-accents --weigh-by none";
    let printed = sandbox.run(&format!("{options} --color never --game-code guard")).ok();
    assert!(printed.starts_with(&format!("wordle-grep -d words --hard {options} --new-game=w")), "{printed}");
}

const OPERANDS: [&str; 12] = [
    "s----",
    "s - - - - e",
    "-a--- e t",
    "-ates",
    "---ing",
    "crane=bbbbb",
    "crane bbbbb",
    "s% e",
    "s---- a.txt",
    "s---- ae t",
    "stare",
    "s---- crane -----",
];
const OPTIONS: [&str; 16] = [
    "-x u",
    "-r a",
    "-rs",
    "-xoi",
    "-vc",
    "-i",
    "-m 3",
    "-n 5",
    "--only aestrlnd",
    "--without b.txt",
    "--color never",
    "--color",
    "--sort alpha",
    "--hard",
    "--against slate",
    "--anagram s____",
];

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn moving_an_option_changes_nothing_unless_it_is_refused(
        operands in select(&OPERANDS[..]),
        options in subsequence(&OPTIONS[..], 1..4),
        places in any::<[[Index; 3]; 3]>(),
    ) {
        static SAMPLE: LazyLock<String> = LazyLock::new(|| builtin_sample(5, 40));
        let words = format!("{WORDS} sating {}", *SAMPLE);
        let sandbox = Sandbox::with_words(&words).with_list("a.txt", "stale slate").with_list("b.txt", "slate");
        let mut results = Vec::new();
        for places in places {
            let mut line: Vec<&str> = operands.split(' ').collect();
            options.iter().zip(places).for_each(|(option, place)| line.insert(place.index(line.len() + 1), option));
            let run = sandbox.run(&line.join(" "));
            results.extend((run.code != 2).then_some((line.join(" "), (run.code, run.stdout))));
        }
        prop_assert!(results.iter().all(|(_, result)| *result == results[0].1), "{:#?}", results);
    }
}

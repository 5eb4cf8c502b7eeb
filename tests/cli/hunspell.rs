//! Hunspell dictionaries, and the verdict of the real `hunspell` on what is read from them.

use std::collections::BTreeSet;

use crate::support::Sandbox;

#[test]
fn a_dictionary_gives_its_inflected_forms_and_a_pipe_its_stems() {
    let sandbox = Sandbox::new()
        .with_file("toy.aff", "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\nPFX R Y 1\nPFX R 0 re .\n")
        .with_file("toy.dic", "4\nfly/S\ncrane/S\nbook/S\nrun/RS\n");
    sandbox.assert_finds(&[("-d toy.dic", "flies crane books rerun"), ("-d toy.dic -n 6", "cranes reruns")]);
    sandbox.assert_refuses(&[("-d toy.aff", "affix file & .dic")]);
    assert_eq!(sandbox.run("----- <toy.dic").assert_notes(0, "only stems").words(), "crane");
}

fn lines(sandbox: &Sandbox, script: &str) -> BTreeSet<String> {
    let run = sandbox.sh(&format!("export LC_ALL=C.UTF-8; {script}"));
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stdout.lines().map(String::from).collect()
}

fn cases(word: &str) -> Vec<String> {
    word.chars().fold(vec![String::new()], |starts, c| {
        starts
            .iter()
            .flat_map(|start| [format!("{start}{c}"), format!("{start}{}", c.to_uppercase())])
            .collect()
    })
}

#[test]
#[ignore = "needs hunspell and its dictionaries"]
fn hunspell_accepts_every_word_that_is_printed() {
    for (name, length) in [
        ("en_US", 5),
        ("en_US", 8),
        ("es_ES", 5),
        ("de_DE", 6),
        ("fr_FR", 5),
        ("pl_PL", 5),
        ("ru_RU", 5),
        ("hu_HU", 4),
    ] {
        let sandbox = Sandbox::new();
        let printed = lines(&sandbox, &format!("wordle-grep -d {name} -n {length} | tee printed"));
        // Names are printed in lower case, so a refused word is tried again in every other case.
        let doubted = lines(&sandbox, &format!("hunspell -d {name} -l printed"));
        let sandbox = sandbox
            .with_file("cases", doubted.iter().flat_map(|word| cases(word)).collect::<Vec<_>>().join("\n"));
        let accepted = lines(&sandbox, &format!("hunspell -d {name} -G cases"));
        let refused: Vec<_> =
            doubted.iter().filter(|word| !cases(word).iter().any(|case| accepted.contains(case))).collect();
        assert!(
            printed.len() > 5000 && refused.is_empty(),
            "{name}: {} words, refused {refused:?}",
            printed.len()
        );
    }
}

#[test]
#[ignore = "needs hunspell, its dictionaries and wamerican-insane"]
fn every_english_word_that_hunspell_accepts_is_printed() {
    let sandbox = Sandbox::new();
    let large = "grep -xE '[a-zA-Z]{5}' /usr/share/dict/american-english-insane";
    let accepted = lines(&sandbox, &format!("{large} | hunspell -d en_US -G | tr A-Z a-z"));
    let printed = lines(&sandbox, "wordle-grep -d en_US");
    assert!(accepted.len() > 5000);
    assert_eq!(accepted.difference(&printed).collect::<Vec<_>>(), [""; 0]);
}

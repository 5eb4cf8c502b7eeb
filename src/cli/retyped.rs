//! Arguments written back as shell words, for the stages of `--explain` that call this program.

use super::args::{AlphabetArgs, ClueArgs, OptionClue};
use crate::query::Sense;
use crate::query::explain::shell_word;

pub fn alphabet(AlphabetArgs { preset, tiles, respellings, fold_accents }: &AlphabetArgs) -> String {
    (preset.iter().map(|preset| format!(" --alphabet {}", preset.name)))
        .chain(tiles.iter().map(|tiles| format!(" --extra-tiles {}", shell_word(tiles))))
        .chain(respellings.iter().map(|pairs| format!(" --respell {}", shell_word(pairs))))
        .chain(fold_accents.iter().map(|kept| format!(" --fold-accents={}", shell_word(kept))))
        .collect()
}

pub fn clues(clues: &ClueArgs) -> String {
    let option = |clue: &OptionClue| match clue {
        OptionClue::Required(letters) => format!(" -r {}", shell_word(letters)),
        OptionClue::Excluded(letters) => format!(" -x {}", shell_word(letters)),
        OptionClue::Only(letters) => format!(" --only {}", shell_word(letters)),
        OptionClue::MadeOf(letters) => format!(" --made-of {}", shell_word(letters)),
        OptionClue::Anagram(letters) => format!(" --anagram {}", shell_word(letters)),
        OptionClue::Regexp(regexp) => format!(" -e {}", shell_word(regexp)),
        OptionClue::Distinct => " -u".into(),
    };
    let mut text: String = clues.options.iter().map(option).collect();
    text.extend(
        (clues.sense == Sense::Failing)
            .then_some(" -v")
            .into_iter()
            .chain(clues.no_names.then_some(" --no-names")),
    );
    text + " --"
        + &clues
            .positionals
            .iter()
            .chain(&clues.feedback)
            .map(|typed| format!(" {}", shell_word(typed)))
            .collect::<String>()
}

//! Flags that make no sense together are refused, so that none is silently ignored.

use super::args::{Args, Mode};
use super::flags::{Flag, Modes};
use crate::list::Format;
use crate::solve::Strategy;

/// Each flag so far, with the name by which it was typed.
pub type Given = [(&'static Flag, String)];

/// Pairs of options that exclude each other, and why.
const CLASHES: [(&str, &str, &str); 3] = [
    ("scores", "count", "a count has no scores"),
    ("scores", "fit-columns", "scores are printed one a line"),
    ("scores", "columns", "scores are printed one a line"),
];

pub fn check(args: &Args, given: &Given) -> Result<(), String> {
    if matches!(args.mode, Mode::Help(_) | Mode::Version) {
        return Ok(());
    }
    if let Some((flag, name)) = given.iter().find(|(flag, _)| !flag.modes.include(&args.mode)) {
        return Err(match args.mode {
            Mode::Filter => format!("{name} {}; add one, or drop {name}", flag.modes.purpose),
            _ => format!(
                "{name} does not go with {}: it {}; drop one of them",
                args.mode_flag, flag.modes.purpose
            ),
        });
    }
    let name_of = |long| given.iter().find(|(flag, _)| flag.long == long).map(|(_, name)| name);
    for (first, second, reason) in CLASHES {
        if let (Some(first), Some(second)) = (name_of(first), name_of(second)) {
            return Err(format!("{first} does not go with {second}: {reason}; drop one of them"));
        }
    }
    if let Some(clue) = args.clues.positionals.iter().chain(&args.clues.feedback).next()
        && !Modes::SEARCHING.include(&args.mode)
    {
        return Err(format!("{} takes no clues; drop '{clue}'", args.mode_flag));
    }
    let has_no_fields =
        matches!(args.lists.reading.format, Some(Format::Lines | Format::Words | Format::Hunspell));
    Err(if args.play.time_limit.is_some() && args.play.strategy != Strategy::Optimal {
        "--time-limit cuts a proof short; add --strategy optimal, or drop --time-limit"
    } else if args.lists.reading.field.is_some() && has_no_fields {
        "--field picks a column of a table or a key of JSON; drop --field or --format"
    } else if args.mode == Mode::Review && args.clues.feedback.is_empty() {
        "--review needs the game's guesses, as in --review crane=bygbb hoard=bbggg"
    } else {
        return Ok(());
    }
    .into())
}

//! Flags that make no sense together are refused, so that none is silently ignored.

use crate::cli::args::{Args, Mode};
use crate::cli::flags::{Flag, Id, Modes};
use crate::list::Format;
use crate::solve::Strategy;

/// Each flag so far, with the name by which it was typed.
pub type Given = [(&'static Flag, String)];

/// Pairs of options that exclude each other, and why.
const CLASHES: [(Id, Id, &str); 3] = [
    (Id::Scores, Id::Count, "a count has no scores"),
    (Id::Scores, Id::Fitted, "scores are printed one a line"),
    (Id::Scores, Id::Columns, "scores are printed one a line"),
];

/// The last of `given` is the flag that asks for `mode`.
pub fn set_mode(args: &mut Args, mode: Mode, given: &Given) -> Result<(), String> {
    let name = given.last().map_or("", |(_, name)| name);
    // A request for help is always answered.
    match (&args.mode, &mode) {
        (Mode::Help(_) | Mode::Version, _) => {}
        (Mode::Filter, _) | (_, Mode::Help(_) | Mode::Version) => {
            (args.mode, args.mode_flag) = (mode, name.into())
        }
        (old, new) if old == new => {}
        _ => return Err(format!("{} and {name} are separate runs; give one of them", args.mode_flag)),
    }
    Ok(())
}

pub fn check(args: &Args, given: &Given) -> Result<(), String> {
    if matches!(args.mode, Mode::Help(_) | Mode::Version) {
        return Ok(());
    }
    if let Some((flag, name)) = given.iter().find(|(flag, _)| !args.mode.is_among(flag.modes)) {
        return Err(match args.mode {
            Mode::Filter => format!("{name} {}; add one, or drop {name}", flag.modes.purpose),
            _ => format!(
                "{name} does not go with {}: it {}; drop one of them",
                args.mode_flag, flag.modes.purpose
            ),
        });
    }
    let name_of = |id| given.iter().find(|(flag, _)| flag.id == id).map(|(_, name)| name);
    for (first, second, reason) in CLASHES {
        if let (Some(first), Some(second)) = (name_of(first), name_of(second)) {
            return Err(format!("{first} does not go with {second}: {reason}; drop one of them"));
        }
    }
    if let Some(clue) = args.positionals.iter().chain(&args.feedback).next()
        && !args.mode.is_among(Modes::SEARCHING)
    {
        return Err(format!("{} takes no clues; drop '{clue}'", args.mode_flag));
    }
    let has_no_fields = matches!(args.reading.format, Some(Format::Lines | Format::Words | Format::Hunspell));
    Err(if args.time_limit.is_some() && args.strategy != Strategy::Optimal {
        "--time-limit cuts a proof short; add --strategy optimal, or drop --time-limit"
    } else if args.reading.field.is_some() && has_no_fields {
        "--field picks a column of a table or a key of JSON; drop --field or --format"
    } else if args.mode == Mode::Review && args.feedback.is_empty() {
        "--review needs the game's guesses, as in --review crane=bygbb hoard=bbggg"
    } else {
        return Ok(());
    }
    .into())
}

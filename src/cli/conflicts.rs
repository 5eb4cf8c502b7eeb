//! Flags that make no sense together are refused, so that none is silently ignored.

use super::args::{Args, Mode};
use super::flags::{Flag, Modes};
use super::variant;
use crate::list::Format;
use crate::solve::Strategy;

/// A flag, with the name by which it was typed.
pub type Given = (&'static Flag, String);

/// Pairs of options that exclude each other, and why.
const CLASHES: [(&str, &str, &str); 7] = [
    ("scores", "count", "a count has no scores"),
    ("scores", "fit-columns", "scores are printed one a line"),
    ("scores", "columns", "scores are printed one a line"),
    ("json", "one-per-line", "JSON has a layout of its own"),
    ("json", "fit-columns", "JSON has a layout of its own"),
    ("json", "columns", "JSON has a layout of its own"),
    ("profile", "no-config", "a profile is part of the settings"),
];

/// Of these, the last holds.
const ARRANGEMENTS: [&str; 3] = ["one-per-line", "fit-columns", "columns"];

/// Whether the flags with these long names cannot both take effect.
pub fn exclude_each_other(one: &str, other: &str) -> bool {
    CLASHES.iter().any(|&(first, second, _)| [(first, second), (second, first)].contains(&(one, other)))
        || ARRANGEMENTS.contains(&one) && ARRANGEMENTS.contains(&other)
}

pub fn check(args: &Args, given: &[Given]) -> Result<(), String> {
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
    if let Some((_, message)) = unmet_need(args) {
        return Err(message);
    } else if args.mode == Mode::Review(Vec::new()) && args.clues.feedback.is_empty() {
        return Err("--review needs the game's guesses, as in --review crane=bygbb hoard=bbggg, or --review crane hoard guard".into());
    } else if let (Some(_), [level]) = (args.play.hint, &args.clues.positionals[..])
        && matches!(&**level, "1" | "2" | "3")
    {
        return Err(format!("--hint takes its level after an =; write --hint={level}"));
    } else if let (Mode::NewGame(None), [number]) = (&args.mode, &args.clues.positionals[..])
        && number.parse::<u64>().is_ok()
    {
        return Err(format!("--new-game takes its number after an =; write --new-game={number}"));
    }
    Ok(())
}

/// Options whose values are at odds: the long names of those that could go, and the message.
pub fn unmet_need(args: &Args) -> Option<(&'static [&'static str], String)> {
    let has_no_fields =
        matches!(args.lists.reading.format, Some(Format::Lines | Format::Words | Format::Hunspell));
    if args.play.time_limit.is_some() && args.play.strategy != Strategy::Optimal {
        Some((
            &["time-limit"],
            "--time-limit cuts a proof short; add --strategy optimal, or drop --time-limit".into(),
        ))
    } else if args.lists.reading.field.is_some() && has_no_fields {
        Some((
            &["field", "format"],
            "--field picks a column of a table or a key of JSON; drop --field or --format".into(),
        ))
    } else {
        variant::unmet_need(args)
    }
}

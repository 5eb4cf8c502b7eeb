//! From the command line and the saved settings to one `Args`.

use std::ffi::OsString;

use super::file::{self, Chosen};
use super::saved::{self, Saved};
use super::{layers, request};
use crate::cli::args::{Args, Mode, SavedUse};
use crate::cli::environment::{Environment, Input};
use crate::cli::error::Error;
use crate::cli::flags::Modes;
use crate::cli::puzzle::Puzzle;
use crate::cli::{conflicts, parse};

/// Saved options that fix the length or the boards give way to clues of another: as few of them as will do.
const GIVING_WAY: [&[&str]; 6] =
    [&[], &["opening"], &["multi"], &["length"], &["length", "opening"], &["length", "opening", "multi"]];

pub fn args(arguments: &[OsString], environment: &Environment) -> Result<Args, Error> {
    if arguments.is_empty() {
        return Ok(Args::default());
    }
    match file::load(&request::find(arguments), environment) {
        Ok(None) => parse::parse(arguments),
        Ok(Some(chosen)) => first_readable(&chosen, arguments, environment),
        // Help must be at hand for mending the file.
        Err(error) => parse::parse(arguments)
            .ok()
            .filter(|args| {
                matches!(args.mode, Mode::Help(_) | Mode::Version | Mode::Notices | Mode::Generate(_))
            })
            .ok_or(error),
    }
}

fn first_readable(chosen: &Chosen, arguments: &[OsString], environment: &Environment) -> Result<Args, Error> {
    let mut outcome = merged(chosen, GIVING_WAY[0], arguments, environment);
    for dropped in &GIVING_WAY[1..] {
        if outcome.as_ref().is_ok_and(has_readable_clues) {
            break;
        }
        // If nothing helps, the clues' own fault shows best with the least that is saved.
        outcome = merged(chosen, dropped, arguments, environment).or(outcome);
    }
    outcome
}

fn has_readable_clues(args: &Args) -> bool {
    let needs_one_length = Modes::PLAYING.include(&args.mode) || Modes::COVER.include(&args.mode);
    Puzzle::read(args).is_ok_and(|puzzle| !needs_one_length || puzzle.lengths.single().is_some())
}

fn merged(
    chosen: &Chosen,
    dropped: &[&str],
    arguments: &[OsString],
    environment: &Environment,
) -> Result<Args, Error> {
    let stack = |mode: Option<&Mode>| {
        let [top, profile] = [&chosen.top, &chosen.profile].map(|section| {
            let is_used = |option: &&Saved| {
                !dropped.contains(&option.flag.long)
                    && mode.is_none_or(|mode| option.flag.modes.include(mode))
            };
            section.iter().filter(is_used).collect()
        });
        layers::stacked(layers::stacked(Vec::new(), top), profile)
    };
    let read_over = |options: &[&Saved]| {
        parse::read(saved::args_of(options).map_err(|bad| Error::Usage(file::described(&bad)))?, arguments)
    };
    // The saved length and alphabet tell patterns from flags, and the flags tell which saved options hold.
    let (Args { mode, .. }, given) = read_over(&stack(None))?;
    let typed: Vec<&str> = given.iter().map(|(flag, _)| flag.long).collect();
    let mut options = layers::left_under(stack(Some(&mode)), &typed);
    if typed.contains(&"dict") && !Modes::PLAYING.include(&mode) {
        options = layers::left_under(options, &["answers"]);
    }
    // Outside play only the feedback can say that there are several boards.
    options.retain(|option| option.flag.long != "multi" || Modes::PLAYING.include(&mode));
    let replaced_by_pipe = replaced_by_pipe(&mode, &typed);
    let yields_to_pipe = !replaced_by_pipe.is_empty() && !names_stdin(&read_over(&options)?.0);
    if yields_to_pipe && environment.input() == Input::Words {
        options = layers::left_under(options, replaced_by_pipe);
    }
    loop {
        let (mut args, given) = read_over(&options)?;
        let at_odds = conflicts::unmet_need(&args).map_or(&[][..], |(longs, _)| longs);
        if let Some(at) = options.iter().position(|option| at_odds.contains(&option.flag.long)) {
            options.remove(at);
            continue;
        }
        let is_layout_saved = !typed.iter().any(|long| layers::LAYOUT_OPTIONS.contains(long));
        args.saved = Some(SavedUse { yields_to_pipe, is_layout_saved });
        return parse::finish(args, &given);
    }
}

/// The saved lists that piped words would stand in for.
fn replaced_by_pipe(mode: &Mode, typed: &[&str]) -> &'static [&'static str] {
    match mode {
        _ if typed.contains(&"dict") || typed.contains(&"answers") => &[],
        _ if Modes::ADVISING.include(mode) => &["answers"],
        _ if Modes::MATCHING.include(mode) => &["dict", "answers"],
        _ => &[],
    }
}

fn names_stdin(Args { lists, .. }: &Args) -> bool {
    lists
        .dictionaries
        .iter()
        .chain(&lists.answers)
        .chain(&lists.without)
        .chain(&lists.avoided)
        .any(|name| name == "-")
}

//! From what was typed to a command that is ready to run.
//!
//! The arguments are taken apart here with no `..`, so a field that no command gets does not compile.

use std::time::Instant;

use super::args::{Args, ArrangementChoice, Mode, OutputArgs};
use super::commands::{Command, cover, explain, filter, setup};
use super::environment::Environment;
use super::error::Error;
use super::flags::Modes;
use super::hints::{self, Hints};
use super::lookup::Lookup;
use super::puzzle::Puzzle;
use super::sources::Sources;
use super::{generate, retyped};
use crate::alphabet::Lengths;
use crate::analysis::sort::Order;
use crate::list::builtin;
use crate::query::{Dropped, Pattern, Query, Sense};
use crate::report::Output;
use crate::report::words::Arrangement;
use crate::solve::hint::HintLevel;

pub fn command(args: Args, environment: Environment, output: &Output) -> Result<Command, Error> {
    let Args { mode, mode_flag: _, alphabet: _, clues: _, lists: _, output: shown, play, settings, saved } =
        &args;
    let OutputArgs { arrangement, colour: _, count, quiet, max_count, order, scores, notation } = *shown;
    let started = Instant::now();
    let lookup = || lookup(&args, &environment, output);
    let game = || lookup().map(|lookup| setup::Options { lookup, play: play.clone(), started });
    // `-q` needs only the first match.
    let limit = max_count.into_iter().chain(quiet.then_some(1)).min();
    Ok(match mode.clone() {
        Mode::Help(depth) => Command::Print(generate::help::help(depth)),
        Mode::Version => Command::Print(format!("wordle-grep {}\n", env!("CARGO_PKG_VERSION"))),
        Mode::Notices => Command::Print(
            builtin::NOTICES
                .iter()
                .map(|(source, licence)| format!("== {source} ==\n\n{licence}\n"))
                .collect(),
        ),
        Mode::Generate(document) => Command::Print(generate::text(document)),
        Mode::ListDicts => Command::ListDicts(environment),
        Mode::Filter => Command::Filter(filter::Options {
            lookup: lookup()?,
            limit,
            notation,
            shown: match (count || quiet, scores) {
                (true, _) => filter::Shown::Count,
                (false, true) => filter::Shown::Scores(order.unwrap_or(Order::Score)),
                (false, false) => {
                    filter::Shown::Words(order.unwrap_or(Order::Input), arranged(arrangement, output))
                }
            },
        }),
        Mode::Explain => Command::Explain(explain::Options {
            lookup: lookup()?,
            limit,
            counts: count,
            skips_settings: saved.is_some() || settings.no_config,
            alphabet: retyped::alphabet(&args.alphabet),
            clues: retyped::clues(&args.clues),
        }),
        Mode::WhyNot(word) => Command::WhyNot { lookup: lookup()?, word },
        Mode::LetterStats => Command::LetterStats { lookup: lookup()?, notation },
        Mode::Cover(size) => Command::Cover(cover::Options { lookup: lookup()?, size, limit, counts: count }),
        Mode::Suggest => Command::Suggest { game: game()?, wanted: max_count, notation },
        Mode::RateGuess(words) => Command::RateGuess { game: game()?, words, notation },
        Mode::Hint => Command::Hint { game: game()?, level: play.hint.unwrap_or(HintLevel::Count), notation },
        Mode::Interactive => Command::Interactive { game: game()?, wanted: max_count },
        Mode::NewGame(number) => Command::NewGame { game: game()?, number },
        Mode::Solve(answers) => Command::Solve { game: game()?, answers, notation },
        Mode::Review(words) => Command::Review { game: game()?, words, notation },
        Mode::Evaluate => Command::Evaluate { game: game()?, sample: max_count, notation },
        Mode::Tree => Command::Tree { game: game()?, sample: max_count, notation },
    })
}

fn lookup(args: &Args, environment: &Environment, output: &Output) -> Result<Lookup, Error> {
    let read = Puzzle::read(args).and_then(|puzzle| Ok((puzzle.constraints()?, puzzle)));
    let (constraints, puzzle) = read.map_err(|error| hints::likelier_mistake(args).unwrap_or(error))?;
    // A word can fail a run or a rack by its length, so those do not narrow what `-v` looks at.
    let is_open = constraints.pattern.as_ref().is_some_and(Pattern::has_run) && puzzle.turns.is_empty()
        || puzzle.lengths.single().is_none();
    let searched = match (args.clues.sense, args.clues.lengths) {
        (Sense::Failing, Some(typed)) => typed,
        (Sense::Failing, None) if is_open => Lengths::ANY,
        _ => puzzle.lengths,
    };
    // One name of letters alone may well be meant as a pattern, so that gets only a hint.
    let is_sure =
        args.clues.positionals.len() > 1 || args.clues.positionals.iter().any(|typed| typed.contains('.'));
    if let Some(mistake) = hints::expanded_pattern(&args.clues).filter(|_| is_sure) {
        return Err(mistake);
    } else if searched.single().is_none()
        && (Modes::PLAYING.include(&args.mode) || Modes::COVER.include(&args.mode))
    {
        let (flag, lengths) = (&args.mode_flag, searched);
        return Err(Error::Usage(format!(
            "{flag} needs words of one length, not of {lengths}; give -n one number"
        )));
    }
    let sources =
        Sources::resolve(&args.lists, args.saved.unwrap_or_default(), &args.mode, environment, output)?;
    let mut dropped = Dropped { names: args.clues.no_names, ..Dropped::default() };
    if !sources.without.sources.is_empty() {
        let without = sources.without.load(&Query::every_word(searched, &puzzle.alphabet), output)?;
        dropped.words = without.words().map(|word| puzzle.alphabet.key(word.spelling).into()).collect();
    }
    let query = match args.clues.sense {
        Sense::Matching => Query::new(constraints, &puzzle.alphabet, dropped),
        Sense::Failing => Query::failing(constraints, &puzzle.alphabet, dropped, searched),
    }?;
    let hints = Hints::new(args, &puzzle, &query, output);
    hints.at_start(args, &sources.dictionary, output);
    Ok(Lookup { hints, puzzle, query, sources, profile: args.settings.profile.clone() })
}

fn arranged(choice: ArrangementChoice, output: &Output) -> Arrangement {
    match choice {
        ArrangementChoice::Auto if output.stdout.is_terminal => {
            Arrangement::Fitted { width: output.widths.screen }
        }
        ArrangementChoice::Auto | ArrangementChoice::Lines => Arrangement::Lines,
        ArrangementChoice::Fitted => Arrangement::Fitted { width: output.widths.asked },
        ArrangementChoice::Tabbed(count) => Arrangement::Tabbed(count),
    }
}

//! The checks of a line that need its section's alphabet, which a later line may give.

use super::layers;
use super::saved::{BadLine, Saved, Settings, args_of};
use crate::cli::error::Error;
use crate::cli::parse;
use crate::cli::puzzle::{self, Puzzle};

pub fn check(settings: &Settings) -> Result<(), BadLine> {
    check_section(&[], &settings.top)?;
    settings.profiles.iter().try_for_each(|profile| check_section(&settings.top, &profile.options))
}

fn check_section(below: &[Saved], own: &[Saved]) -> Result<(), BadLine> {
    let Some(last) = own.last() else { return Ok(()) };
    let alphabet = args_of(&layers::stacked(below.iter().collect(), own.iter().collect()))?.alphabet;
    if let Err(error) = puzzle::alphabet(&alphabet) {
        for option in own {
            puzzle::alphabet(&args_of(&[option])?.alphabet).map_err(|error| option.bad(error))?;
        }
        return Err(last.bad(format!("the alphabet options up to here do not go together: {error}")));
    }
    for option in own {
        let mut args = args_of(&[option])?;
        if args.clues.options.is_empty() && args.play.opening.is_empty() {
            continue;
        }
        args.alphabet = alphabet.clone();
        let puzzle = parse::spell_words(&mut args).and_then(|()| Puzzle::read(&args));
        // Other faults of the query depend on a length that is still to be typed.
        if let Err(error @ Error::Regexp(_)) = puzzle.map_err(|error| option.bad(error))?.queries() {
            return Err(option.bad(error));
        }
    }
    Ok(())
}

//! The steps that every playing command without a prompt takes.

use super::setup::{Options, Setup};
use crate::cli::error::{Error, Outcome};
use crate::game::{Guess, Position};
use crate::report::Output;
use crate::solve::{Meter, NoStrategy, Player};

/// Why a mode has no result, though nothing is wrong with its arguments.
pub enum Halt {
    Explained,
    NoStrategy(NoStrategy),
    Error(Error),
}

impl From<NoStrategy> for Halt {
    fn from(reason: NoStrategy) -> Self {
        Self::NoStrategy(reason)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// Sets the game up and hands it to `mode`. `named` words are known to the player, listed or not.
pub fn with_player(
    game: &Options,
    output: &Output,
    played: &[Guess],
    named: &[String],
    mode: impl FnOnce(&Setup, &Player) -> Result<Outcome, Halt>,
) -> Result<Outcome, Error> {
    let setup = Setup::new(game, played, output)?;
    if setup.has_no_answers() {
        return Ok(Outcome::NothingFound);
    }
    let lexicon = setup.lexicon(
        game.lookup
            .puzzle
            .guesses
            .iter()
            .map(|guess| &*guess.spelling)
            .chain(named.iter().map(String::as_str)),
        &[],
    );
    setup.note_limits(&lexicon);
    match mode(&setup, &Player::new(&lexicon, &setup.tactics, &setup.budget(game.started), &Meter::default()))
    {
        Ok(outcome) => Ok(outcome),
        Err(Halt::Error(error)) => Err(error),
        Err(Halt::Explained) => Ok(Outcome::NothingFound),
        Err(Halt::NoStrategy(reason)) => {
            output.note(reason);
            Ok(Outcome::NothingFound)
        }
    }
}

pub fn start(setup: &Setup, player: &Player) -> Result<Position, Halt> {
    setup.position(player, &setup.lookup.puzzle, &setup.lookup.query).ok_or(Halt::Explained)
}

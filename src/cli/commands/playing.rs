//! The steps that every playing command without a prompt takes.

use super::setup::{Options, Setup, rescues};
use crate::cli::error::{Error, Outcome};
use crate::cli::puzzle::Puzzle;
use crate::game::{Position, Turns};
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
    played: &Turns,
    named: &[String],
    mode: impl FnOnce(&Setup, &Player) -> Result<Outcome, Halt>,
) -> Result<Outcome, Error> {
    let setup = Setup::new(game, played, output)?;
    if setup.has_no_answers() {
        return Ok(Outcome::NothingFound);
    }
    let lexicon =
        setup.lexicon(game.lookup.puzzle.turns.spellings().chain(named.iter().map(String::as_str)), &[]);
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

/// The boards of a puzzle, unless no word fits one. Says what it did about that.
pub fn start(setup: &Setup, player: &Player, puzzle: &Puzzle) -> Result<Vec<Position>, Halt> {
    let (lookup, output) = (setup.lookup, setup.output);
    let boards = setup.positions(player.lexicon, puzzle)?;
    setup.check_boards(player.lexicon, puzzle, &boards)?;
    if let [only] = &boards[..]
        && only.answers.is_empty()
    {
        lookup.hints.at_flag_like_pattern(output);
        let rescues = rescues(player.lexicon, puzzle, &puzzle.queries()?[0]).join(", ");
        output.note(format_args!("{}; {rescues}", setup.nothing_fits()));
        return Err(Halt::Explained);
    }
    if boards.iter().any(|board| board.has_stand_ins) {
        setup.note_stand_ins();
    }
    Ok(boards)
}

/// The boards that want advice. One board alone gets it even when it is won.
pub fn in_play<'b>(setup: &Setup, boards: &'b [Position]) -> Result<Vec<&'b Position>, Halt> {
    let open: Vec<&Position> = boards.iter().filter(|board| boards.len() == 1 || !board.is_won()).collect();
    if open.is_empty() {
        setup.output.note("every board is solved");
        return Err(Halt::Explained);
    }
    Ok(open)
}

//! `--review`: a grade for each guess of a game.

use super::playing::{start, with_player};
use super::setup::{Options, Setup};
use crate::cli::args::Notation;
use crate::cli::error::{Error, Outcome};
use crate::cli::puzzle::Puzzle;
use crate::game::Position;
use crate::report::play::Proof;
use crate::report::table::Layout;
use crate::report::{Output, advice, board, json};
use crate::solve::Player;
use crate::solve::review::{self, Grade};

pub fn run(game: &Options, notation: Notation, output: &Output) -> Result<Outcome, Error> {
    let guesses = &game.lookup.puzzle.guesses;
    if let Some(win) = guesses[..guesses.len() - 1].iter().find(|guess| guess.is_win()) {
        return Err(Error::Usage(format!("the game ended at {win}; drop the guesses after it")));
    }
    with_player(game, output, &[], &[], |setup, player| {
        let (grades, proof) = grades(setup, player, &game.lookup.puzzle)?;
        match notation {
            Notation::Json => json::print(output, json::review(player.lexicon, &grades), proof),
            Notation::Text => advice::print_review(output, player.lexicon, &grades, proof, Layout::Tabbed),
        }
        for grade in grades.iter().filter(|grade| !grade.rating.is_legal) {
            output.note(format_args!("hard mode does not allow '{}' there", grade.guess.spelling));
        }
        output.summary(format_args!("{}; luck: 50 is ordinary", advice::SKILL_KEY));
        start(setup, player).map(|_| Outcome::Found)
    })
}

/// They end where no word fits. The player must know each of the puzzle's guesses.
pub fn grades(setup: &Setup, player: &Player, game: &Puzzle) -> Result<(Vec<Grade>, Proof), Error> {
    let mut positions = Vec::new();
    for made in 0..=game.guesses.len() {
        let puzzle = Puzzle { guesses: game.guesses[..made].to_vec(), ..game.clone() };
        positions.push(Position::new(player.lexicon, setup.rules, &puzzle.query()?, &puzzle.guesses));
    }
    let turns =
        game.guesses.iter().zip(positions.windows(2)).take_while(|(_, around)| !around[0].answers.is_empty());
    let turns: Vec<_> = turns
        .filter_map(|(guess, around)| Some(((guess, player.lexicon.find(&guess.spelling)?), around)))
        .collect();
    // Last first: if a proof is cut short, it is that of the opening, by far the longest.
    let (mut grades, proof) = setup.watching(player, || {
        let grade = |&(guess, around): &(_, &[Position])| {
            review::grade(player, &around[0], guess, around[1].answers.len())
        };
        turns.iter().rev().map(grade).collect::<Vec<_>>()
    });
    grades.reverse();
    Ok((grades, proof))
}

/// How a game at a prompt ends.
pub fn print_with_grid(setup: &Setup, player: &Player, game: &Puzzle, title: &str) -> Result<(), Error> {
    let (output, (grades, proof)) = (setup.output, grades(setup, player, game)?);
    advice::print_review(output, player.lexicon, &grades, proof, Layout::Aligned);
    output.line("");
    board::print_grid(output, title, &game.guesses, setup.rules);
    output.line("");
    Ok(())
}

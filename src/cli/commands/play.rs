//! `--solve`, `--evaluate` and `--tree`: the program plays whole games.

use super::playing::{Halt, start, with_player};
use super::setup::Options;
use crate::cli::args::Notation;
use crate::cli::error::{Error, Outcome};
use crate::game::{Position, Secret};
use crate::report::{Output, counted, json, play as text};
use crate::solve::playout::{self, Evaluation};

pub fn solve(game: &Options, answer: &str, notation: Notation, output: &Output) -> Result<Outcome, Error> {
    if !game.lookup.query.fits(answer) {
        return Err(Error::Usage(format!(
            "'{answer}' does not fit the clues; --why-not {answer} says which it fails"
        )));
    }
    with_player(game, output, &game.lookup.puzzle.guesses, &[answer.into()], |setup, player| {
        let word = player.lexicon.find(answer).ok_or(Halt::Explained)?;
        let position =
            Position::new(player.lexicon, setup.rules, &game.lookup.query, &game.lookup.puzzle.guesses);
        let (solved, proof) =
            setup.watching(player, || playout::play(player, &game.lookup.query, position, Secret(word)));
        let (playout::Solved { game, had_stand_ins }, max_guesses) = (solved?, setup.rules.max_guesses);
        match notation == Notation::Json {
            true => json::print(output, json::game(&game, max_guesses), proof),
            false => text::print_solved(output, &game, player.lexicon.alphabet),
        }
        if !game.guesses.last().is_some_and(|guess| guess.is_win()) {
            output.note(format_args!(
                "lost: {}, since '{answer}' is not among its words",
                setup.nothing_fits()
            ));
        } else if !game.is_won_within(max_guesses) {
            output.note(format_args!(
                "lost: it took {} where the game allows {max_guesses}",
                counted(game.guesses.len(), "guess")
            ));
        } else if had_stand_ins {
            setup.note_stand_ins();
        }
        Ok(Outcome::of(game.is_won_within(max_guesses)))
    })
}

#[derive(Clone, Copy)]
pub enum Shown {
    Summary,
    EachGame,
}

/// `--evaluate` and `--tree` differ only in how they print the games.
pub fn play_all(game: &Options, shown: Shown, notation: Notation, output: &Output) -> Result<Outcome, Error> {
    with_player(game, output, &game.lookup.puzzle.guesses, &[], |setup, player| {
        let position = start(setup, player)?;
        let (games, proof) = setup.watching(player, || playout::play_all(player, position));
        let (games, max_guesses) = (games?, setup.rules.max_guesses);
        let evaluation = Evaluation::of(&games, max_guesses);
        match (shown, notation == Notation::Json) {
            (Shown::EachGame, true) => json::print(output, json::tree(&games, max_guesses), proof),
            (Shown::EachGame, false) => text::print_tree(output, &games, player.lexicon.alphabet),
            (_, true) => json::print(output, json::evaluation(&evaluation), proof),
            (_, false) => text::print_evaluation(output, &evaluation, proof),
        }
        text::note_failures(output, &evaluation.failed, max_guesses);
        game.lookup.summarise(&counted(games.len(), "answer"), setup.answer_list(), output);
        // The program ends here, and freeing half a million games would hold that up.
        std::mem::forget(games);
        Ok(Outcome::Found)
    })
}

//! `--suggest`, `--solve`, `--review`, `--evaluate` and `--tree`.

use super::setup::{Options, Setup};
use crate::cli::args::Notation;
use crate::cli::error::{Error, Outcome};
use crate::cli::puzzle::Puzzle;
use crate::game::{Guess, Position, Secret};
use crate::report::{Output, counted, json, play as text, table};
use crate::solve::playout::{self, Evaluation};
use crate::solve::{Meter, NoStrategy, Player, review};

const DEFAULT_SUGGESTIONS: usize = 10;

/// Why a mode has no result, though nothing is wrong with its arguments.
enum Halt {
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

/// Sets the game up and hands it to `mode`.
fn with_player(
    game: &Options,
    output: &Output,
    played: &[Guess],
    answer: Option<&str>,
    mode: impl FnOnce(&Setup, &Player) -> Result<Outcome, Halt>,
) -> Result<Outcome, Error> {
    let setup = Setup::new(game, played, output)?;
    if setup.has_no_answers() {
        return Ok(Outcome::NothingFound);
    }
    let lexicon =
        setup.lexicon(game.lookup.puzzle.guesses.iter().map(|guess| &*guess.spelling).chain(answer), &[]);
    setup.note_unlisted_opening(&lexicon);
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

fn start(setup: &Setup, player: &Player) -> Result<Position, Halt> {
    setup.position(player, &setup.lookup.puzzle, &setup.lookup.query).ok_or(Halt::Explained)
}

pub fn suggest(
    game: &Options,
    wanted: Option<usize>,
    notation: Notation,
    output: &Output,
) -> Result<Outcome, Error> {
    with_player(game, output, &game.lookup.puzzle.guesses, None, |setup, player| {
        let position = start(setup, player)?;
        if game.lookup.puzzle.guesses.len() >= setup.rules.max_guesses {
            let allowed = counted(setup.rules.max_guesses, "guess");
            output.note(format_args!("the game's {allowed} ran out; --max-guesses allows more"));
        }
        let (suggestions, proof) =
            setup.watching(player, || player.suggest(&position, wanted.unwrap_or(DEFAULT_SUGGESTIONS)));
        let (suggestions, remaining) = (suggestions?, position.answers.len());
        if notation == Notation::Json {
            json::print(output, json::suggestions(player.lexicon, remaining, &suggestions), proof);
        } else {
            let (header, rows) = text::suggestion_rows(player.lexicon, &suggestions, proof);
            table::print(output, header, &rows);
        }
        game.lookup.summarise(&format!("{} left", counted(remaining, "word")), setup.answer_list(), output);
        Ok(Outcome::of(!suggestions.is_empty()))
    })
}

pub fn solve(game: &Options, answer: &str, notation: Notation, output: &Output) -> Result<Outcome, Error> {
    if !game.lookup.query.fits(answer) {
        return Err(Error::Usage(format!(
            "'{answer}' does not fit the clues; --why-not {answer} says which it fails"
        )));
    }
    with_player(game, output, &game.lookup.puzzle.guesses, Some(answer), |setup, player| {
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
    with_player(game, output, &game.lookup.puzzle.guesses, None, |setup, player| {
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

pub fn review(game: &Options, notation: Notation, output: &Output) -> Result<Outcome, Error> {
    let guesses = &game.lookup.puzzle.guesses;
    if let Some(win) = guesses[..guesses.len() - 1].iter().find(|guess| guess.is_win()) {
        return Err(Error::Usage(format!("the game ended at {win}; drop the guesses after it")));
    }
    with_player(game, output, &[], None, |setup, player| {
        let mut positions = Vec::new();
        for made in 0..=guesses.len() {
            let puzzle = Puzzle { guesses: guesses[..made].to_vec(), ..game.lookup.puzzle.clone() };
            positions.push(Position::new(player.lexicon, setup.rules, &puzzle.query()?, &puzzle.guesses));
        }
        let turns =
            guesses.iter().zip(positions.windows(2)).take_while(|(_, around)| !around[0].answers.is_empty());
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
        match notation == Notation::Json {
            true => json::print(output, json::review(player.lexicon, &grades), proof),
            false => text::print_review(output, player.lexicon, &grades, proof),
        }
        for grade in grades.iter().filter(|grade| !grade.is_legal) {
            output.note(format_args!("hard mode does not allow '{}' there", grade.guess.spelling));
        }
        output.summary("skill: 100 is the best guess; luck: 50 is ordinary colours");
        start(setup, player).map(|_| Outcome::Found)
    })
}

//! `--solve`, `--evaluate` and `--tree`: the program plays whole games.

use super::playing::{in_play, start, with_player};
use super::setup::Options;
use crate::cli::args::Notation;
use crate::cli::error::{Error, Outcome};
use crate::game::Host;
use crate::report::{Output, counted, json, play as text};
use crate::solve::playout::{self, Board, Evaluation, Game, Record};

/// The games that stand for all those of several boards.
const SAMPLE: usize = 10_000;

pub fn solve(
    game: &Options,
    answers: &[String],
    notation: Notation,
    output: &Output,
) -> Result<Outcome, Error> {
    let (puzzle, queries) = (&game.lookup.puzzle, game.lookup.puzzle.queries()?);
    for (at, (answer, query)) in answers.iter().zip(&queries).enumerate() {
        if !query.fits(answer) {
            let board = if answers.len() > 1 { format!(" of board {}", at + 1) } else { String::new() };
            return Err(Error::Usage(format!(
                "'{answer}' does not fit the clues{board}; --why-not {answer} says which it fails"
            )));
        } else if answers[..at]
            .iter()
            .any(|earlier| puzzle.alphabet.key(earlier) == puzzle.alphabet.key(answer))
        {
            return Err(Error::Usage(format!(
                "'{answer}' is the answer of two boards; give different words"
            )));
        }
    }
    with_player(game, output, &puzzle.turns, answers, |setup, player| {
        let (lexicon, max_guesses) = (player.lexicon, setup.rules.max_guesses);
        let hosts = answers.iter().filter_map(|answer| lexicon.find(answer)).map(Host::Secret);
        let mut boards = Board::each(setup.positions(lexicon, puzzle)?, hosts, &queries);
        let (played, proof) = setup.watching(player, || {
            playout::play(lexicon, &mut boards, |boards| player.choose(&playout::open(boards)).map(Some))
        });
        played?;
        let records: Vec<Record> = boards.iter().map(|board| board.record(lexicon)).collect();
        let game = Game(&records);
        match notation {
            Notation::Json => json::print(output, json::game(game, max_guesses), proof),
            Notation::Text => text::print_solved(output, game, lexicon.alphabet),
        }
        if let Some(at) =
            boards.iter().position(|board| board.position.answers.is_empty() && !board.position.is_won())
        {
            output.note(format_args!(
                "lost: {}, since '{}' is not among its words",
                setup.nothing_fits(),
                answers[at]
            ));
        } else if !game.is_won_within(max_guesses) {
            output.note(format_args!(
                "lost: it took {} where the game allows {max_guesses}",
                counted(game.length(), "guess")
            ));
        } else if boards.iter().any(|board| board.position.has_stand_ins) {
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
pub fn play_all(
    game: &Options,
    sample: Option<usize>,
    shown: Shown,
    notation: Notation,
    output: &Output,
) -> Result<Outcome, Error> {
    let puzzle = &game.lookup.puzzle;
    with_player(game, output, &puzzle.turns, &[], |setup, player| {
        let boards = start(setup, player, puzzle)?;
        let (records, proof) = match &boards[..] {
            [only] => setup.watching(player, || playout::play_all(player, only.clone())),
            _ => {
                in_play(setup, &boards)?;
                let (queries, answers) =
                    (puzzle.queries()?, playout::sample(player.lexicon, &boards, sample.unwrap_or(SAMPLE)));
                let answers = answers.ok_or_else(|| setup.too_few_answers())?;
                setup.watching(player, || playout::play_each(player, &boards, &queries, &answers))
            }
        };
        let (records, max_guesses) = (records?, setup.rules.max_guesses);
        let games: Vec<Game> = records.chunks(boards.len()).map(Game).collect();
        if games.is_empty() {
            return Ok(Outcome::NothingFound);
        }
        let evaluation = Evaluation::of(&games, max_guesses);
        match (shown, notation == Notation::Json) {
            (Shown::EachGame, true) => json::print(output, json::tree(&games, max_guesses), proof),
            (Shown::EachGame, false) => text::print_tree(output, &games, player.lexicon.alphabet),
            (_, true) => json::print(output, json::evaluation(&evaluation), proof),
            (_, false) => text::print_evaluation(output, &evaluation, proof),
        }
        text::note_failures(output, &evaluation.failed, max_guesses);
        game.lookup.summarise(
            &counted(games.len(), if boards.len() == 1 { "answer" } else { "game" }),
            setup.answer_list(),
            output,
        );
        // The program ends here, and freeing half a million games would hold that up.
        std::mem::forget(records);
        Ok(Outcome::Found)
    })
}

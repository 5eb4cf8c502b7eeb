//! `--suggest`, `--rate-guess` and `--hint`: help with the next guess.

use super::playing::{in_play, start, with_player};
use super::setup::{Options, Setup};
use crate::cli::args::Notation;
use crate::cli::error::{Error, Outcome};
use crate::game::{Position, Standing, WordId};
use crate::report::play::Proof;
use crate::report::table::Layout;
use crate::report::{Output, advice, counted, json};
use crate::solve::hint::{self, HintLevel};
use crate::solve::review;

const DEFAULT_SUGGESTIONS: usize = 10;

pub fn suggest(
    game: &Options,
    wanted: Option<usize>,
    notation: Notation,
    output: &Output,
) -> Result<Outcome, Error> {
    with_player(game, output, &game.lookup.puzzle.turns, &[], |setup, player| {
        let boards = start(setup, player, &game.lookup.puzzle)?;
        let open = in_play(setup, &boards)?;
        note_end_of_game(setup, open[0]);
        let (suggestions, proof) =
            setup.watching(player, || player.suggest(&open, wanted.unwrap_or(DEFAULT_SUGGESTIONS)));
        let suggestions = suggestions?;
        match notation {
            Notation::Json => {
                json::print(output, json::suggestions(player.lexicon, &boards, &suggestions), proof)
            }
            Notation::Text => advice::print_suggestions(output, player, &suggestions, Layout::Tabbed),
        }
        if open.iter().all(|board| player.lexicon.standing(board.answers[0]) == Standing::Avoided) {
            output.note("only words that --avoid names can be the answer");
        }
        if output.stdout.is_terminal && notation == Notation::Text {
            advice::print_answers(output, player.lexicon, &boards);
        }
        game.lookup.summarise(&advice::words_left(player.lexicon, &open), setup.answer_list(), output);
        Ok(Outcome::of(!suggestions.is_empty()))
    })
}

pub fn rate(game: &Options, words: &[String], notation: Notation, output: &Output) -> Result<Outcome, Error> {
    with_player(game, output, &game.lookup.puzzle.turns, words, |setup, player| {
        let (lexicon, boards) = (player.lexicon, start(setup, player, &game.lookup.puzzle)?);
        let open = in_play(setup, &boards)?;
        note_end_of_game(setup, open[0]);
        let guesses: Vec<WordId> = words.iter().filter_map(|word| lexicon.find(word)).collect();
        let (ratings, proof) = setup.watching(player, || review::rate(player, &open, &guesses));
        match notation {
            Notation::Json => json::print(output, json::ratings(lexicon, &boards, &ratings), proof),
            Notation::Text => advice::print_ratings(output, player, &ratings),
        }
        for (rating, word) in ratings.iter().zip(words) {
            if !rating.is_legal {
                output.note(format_args!("hard mode does not allow '{word}' here"));
            } else if !lexicon.is_allowed(rating.played.guess) {
                output.note(format_args!("'{word}' is not in the dictionary, so the game may refuse it"));
            }
        }
        output.summary(advice::SKILL_KEY);
        game.lookup.summarise(&advice::words_left(lexicon, &open), setup.answer_list(), output);
        Ok(Outcome::Found)
    })
}

pub fn hint(game: &Options, level: HintLevel, notation: Notation, output: &Output) -> Result<Outcome, Error> {
    with_player(game, output, &game.lookup.puzzle.turns, &[], |setup, player| {
        let boards = start(setup, player, &game.lookup.puzzle)?;
        in_play(setup, &boards)?;
        let hints = hint::hints(level, player.lexicon, &boards, &game.lookup.puzzle.queries()?);
        match notation {
            Notation::Json => json::print(output, json::hints(&hints, boards.len()), Proof::NotSought),
            Notation::Text => output.line(advice::hints(&hints, boards.len())),
        }
        Ok(Outcome::Found)
    })
}

fn note_end_of_game(setup: &Setup, position: &Position) {
    if position.guesses_left() == 0 {
        let allowed = counted(setup.rules.max_guesses, "guess");
        setup.output.note(format_args!("the game's {allowed} ran out; --max-guesses allows more"));
    }
}

//! `--suggest`, `--rate-guess` and `--hint`: help with the next guess.

use super::playing::{start, with_player};
use super::setup::{Options, Setup};
use crate::cli::args::Notation;
use crate::cli::error::{Error, Outcome};
use crate::game::{Position, Standing, WordId};
use crate::report::play::Proof;
use crate::report::table::Layout;
use crate::report::{Output, advice, counted, json};
use crate::solve::hint::{self, HintLevel};
use crate::solve::{Odds, Player, review};

const DEFAULT_SUGGESTIONS: usize = 10;

pub fn suggest(
    game: &Options,
    wanted: Option<usize>,
    notation: Notation,
    output: &Output,
) -> Result<Outcome, Error> {
    with_player(game, output, &game.lookup.puzzle.guesses, &[], |setup, player| {
        let position = start(setup, player)?;
        note_end_of_game(setup, &position);
        let (suggestions, proof) =
            setup.watching(player, || player.suggest(&position, wanted.unwrap_or(DEFAULT_SUGGESTIONS)));
        let (suggestions, odds) = (suggestions?, Odds::of(player.lexicon, &position.answers));
        match notation {
            Notation::Json => {
                json::print(output, json::suggestions(player.lexicon, &odds, &suggestions), proof)
            }
            Notation::Text => advice::print_suggestions(output, player, &suggestions, Layout::Tabbed),
        }
        if player.lexicon.standing(position.answers[0]) == Standing::Avoided {
            output.note("only words that --avoid names can be the answer");
        }
        sum_up(setup, player, &odds, notation);
        Ok(Outcome::of(!suggestions.is_empty()))
    })
}

pub fn rate(game: &Options, words: &[String], notation: Notation, output: &Output) -> Result<Outcome, Error> {
    with_player(game, output, &game.lookup.puzzle.guesses, words, |setup, player| {
        let (lexicon, position) = (player.lexicon, start(setup, player)?);
        note_end_of_game(setup, &position);
        let guesses: Vec<WordId> = words.iter().filter_map(|word| lexicon.find(word)).collect();
        let (ratings, proof) = setup.watching(player, || review::rate(player, &position, &guesses));
        let odds = Odds::of(lexicon, &position.answers);
        match notation {
            Notation::Json => json::print(output, json::ratings(lexicon, &odds, &ratings), proof),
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
        game.lookup.summarise(&advice::words_left(&odds), setup.answer_list(), output);
        Ok(Outcome::Found)
    })
}

pub fn hint(game: &Options, level: HintLevel, notation: Notation, output: &Output) -> Result<Outcome, Error> {
    with_player(game, output, &game.lookup.puzzle.guesses, &[], |setup, player| {
        let hint = hint::hint(level, player.lexicon, &start(setup, player)?, &game.lookup.query.constraints);
        match notation {
            Notation::Json => json::print(output, json::hint(hint), Proof::NotSought),
            Notation::Text => output.line(advice::hint(hint)),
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

fn sum_up(setup: &Setup, player: &Player, odds: &Odds, notation: Notation) {
    if setup.output.stdout.is_terminal && notation == Notation::Text {
        advice::print_likeliest(setup.output, player.lexicon, odds);
    }
    setup.lookup.summarise(&advice::words_left(odds), setup.answer_list(), setup.output);
}

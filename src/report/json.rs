//! The results of the playing modes, as JSON. `docs/playing.md` lists the keys.

use serde_json::{Map, Value, json};

use super::advice::LIKELIEST_SHOWN;
use super::output::Output;
use super::play::Proof;
use crate::game::{Lexicon, Position, Turn, Turns};
use crate::solve::hint::Hint;
use crate::solve::playout::{Evaluation, Game};
use crate::solve::review::{Grade, Rating};
use crate::solve::{Basis, Odds, Suggestion};

pub fn print(output: &Output, mut result: Value, proof: Proof) {
    if proof != Proof::NotSought {
        result["proven"] = (proof == Proof::Complete).into();
    }
    output.line(result);
}

pub fn suggestions(lexicon: &Lexicon, boards: &[Position], suggestions: &[Suggestion]) -> Value {
    advice(lexicon, boards, suggestions.iter().map(|one| suggestion(lexicon, one)).collect())
}

pub fn ratings(lexicon: &Lexicon, boards: &[Position], ratings: &[Rating]) -> Value {
    advice(lexicon, boards, ratings.iter().map(|one| rating(lexicon, one)).collect())
}

fn advice(lexicon: &Lexicon, boards: &[Position], suggestions: Vec<Value>) -> Value {
    let answer = |(word, chance)| json!({ "word": lexicon.spelling(word), "chance": chance });
    let left = |(at, board): (usize, &Position)| {
        let odds = Odds::of(lexicon, &board.answers);
        let likeliest: Vec<Value> = odds.likeliest().take(LIKELIEST_SHOWN).map(answer).collect();
        (at, json!({ "remaining": odds.count(), "likely": odds.likely_count(), "likeliest": likeliest }))
    };
    let open = boards.iter().enumerate().filter(|(_, board)| !board.is_won() || boards.len() == 1);
    let mut value = by_board(open.clone().map(left), boards.len());
    value["remaining"] = open.map(|(_, board)| board.answers.len()).sum::<usize>().into();
    value["suggestions"] = suggestions.into();
    value
}

/// The value of the only board, or else a list of `boards`, each with its number.
fn by_board(mut values: impl Iterator<Item = (usize, Value)>, boards: usize) -> Value {
    if boards == 1 {
        return values.next().map_or(Value::Null, |(_, value)| value);
    }
    let numbered = |(at, mut value): (usize, Value)| {
        value["board"] = (at + 1).into();
        value
    };
    json!({ "boards": values.map(numbered).collect::<Vec<_>>() })
}

pub fn hints(hints: &[(usize, Hint)], boards: usize) -> Value {
    let hint = |hint| match hint {
        Hint::Count { remaining, likely } => json!({ "remaining": remaining, "likely": likely }),
        Hint::Letter { letter, chance } => json!({ "letter": letter.to_string(), "chance": chance }),
        Hint::Slot { slot, letter, chance } => {
            json!({ "slot": slot + 1, "letter": letter.to_string(), "chance": chance })
        }
        Hint::NothingNew(_) => json!({ "letter": null }),
    };
    by_board(hints.iter().map(|&(at, one)| (at, hint(one))), boards)
}

pub fn game(game: Game, max_guesses: usize) -> Value {
    let turn = |turn: Turn| json!({ "word": turn.spelling(), "colours": turn.marks() });
    let guesses: Vec<Value> = game.turns().iter().map(turn).collect();
    json!({ "answer": game.answers(), "solved": game.is_won_within(max_guesses), "guesses": guesses })
}

pub fn tree(games: &[Game], max_guesses: usize) -> Value {
    json!({ "games": games.iter().map(|&one| game(one, max_guesses)).collect::<Vec<_>>() })
}

pub fn evaluation(evaluation: &Evaluation) -> Value {
    let histogram: Map<String, Value> = (1..)
        .zip(&evaluation.histogram)
        .map(|(guesses, &games): (usize, _)| (guesses.to_string(), games.into()))
        .collect();
    json!({
        "games": evaluation.games,
        "total": evaluation.total,
        "mean": evaluation.mean(),
        "worst": evaluation.histogram.len(),
        "failed": evaluation.failed.len(),
        "failures": evaluation.failed,
        "histogram": histogram,
    })
}

pub fn review(lexicon: &Lexicon, turns: &Turns, grades: &[Grade]) -> Value {
    let grade = |(grade, turn): (&Grade, Turn)| {
        let mut value = rating(lexicon, &grade.rating);
        value["word"] = turn.spelling().into();
        value["colours"] = turn.marks().into();
        value["before"] = grade.before.into();
        value["after"] = grade.after.into();
        value["luck"] = grade.luck.into();
        value
    };
    json!({ "guesses": grades.iter().zip(turns.iter()).map(grade).collect::<Vec<_>>() })
}

fn rating(lexicon: &Lexicon, rating: &Rating) -> Value {
    let mut value = suggestion(lexicon, &rating.played);
    value["skill"] = rating.skill.into();
    value["legal"] = rating.is_legal.into();
    value["best"] = suggestion(lexicon, &rating.best);
    value
}

fn suggestion(lexicon: &Lexicon, suggestion: &Suggestion) -> Value {
    let mut value = json!({
        "word": lexicon.spelling(suggestion.guess),
        "bits": suggestion.split.bits,
        "expected_left": suggestion.split.expected_left,
        "worst": suggestion.split.worst,
        "can_be_answer": suggestion.can_win(),
        "win_chance": suggestion.chance,
    });
    if let Some(expected) = suggestion.expected {
        value["expected_guesses"] = expected.mean.into();
        match expected.basis {
            Basis::Estimate => value["estimated"] = true.into(),
            Basis::LookAhead | Basis::Forced | Basis::Proof(_) => value["risk"] = expected.risk.into(),
        }
        if let Some(total) = expected.total() {
            value["total_guesses"] = total.into();
        }
    }
    value
}

//! The results of the playing modes, as JSON. `docs/playing.md` lists the keys.

use serde_json::{Map, Value, json};

use super::advice::LIKELIEST_SHOWN;
use super::output::Output;
use super::play::Proof;
use crate::game::Lexicon;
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

pub fn suggestions(lexicon: &Lexicon, odds: &Odds, suggestions: &[Suggestion]) -> Value {
    advice(lexicon, odds, suggestions.iter().map(|one| suggestion(lexicon, one)).collect())
}

pub fn ratings(lexicon: &Lexicon, odds: &Odds, ratings: &[Rating]) -> Value {
    advice(lexicon, odds, ratings.iter().map(|one| rating(lexicon, one)).collect())
}

fn advice(lexicon: &Lexicon, odds: &Odds, suggestions: Vec<Value>) -> Value {
    let answer = |(word, chance)| json!({ "word": lexicon.spelling(word), "chance": chance });
    json!({
        "remaining": odds.count(),
        "likely": odds.likely_count(),
        "likeliest": odds.likeliest().take(LIKELIEST_SHOWN).map(answer).collect::<Vec<_>>(),
        "suggestions": suggestions,
    })
}

pub fn hint(hint: Hint) -> Value {
    match hint {
        Hint::Count { remaining, likely } => json!({ "remaining": remaining, "likely": likely }),
        Hint::Letter { letter, chance } => json!({ "letter": letter.to_string(), "chance": chance }),
        Hint::Slot { slot, letter, chance } => {
            json!({ "slot": slot + 1, "letter": letter.to_string(), "chance": chance })
        }
        Hint::NothingNew(_) => json!({ "letter": null }),
    }
}

pub fn game(game: &Game, max_guesses: usize) -> Value {
    let guesses: Vec<Value> = game
        .guesses
        .iter()
        .map(|guess| json!({ "word": guess.spelling, "colours": guess.marks() }))
        .collect();
    json!({ "answer": game.answer, "solved": game.is_won_within(max_guesses), "guesses": guesses })
}

pub fn tree(games: &[Game], max_guesses: usize) -> Value {
    json!({ "games": games.iter().map(|one| game(one, max_guesses)).collect::<Vec<_>>() })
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

pub fn review(lexicon: &Lexicon, grades: &[Grade]) -> Value {
    let grade = |grade: &Grade| {
        let mut value = rating(lexicon, &grade.rating);
        value["word"] = grade.guess.spelling.as_str().into();
        value["colours"] = grade.guess.marks().into();
        value["before"] = grade.before.into();
        value["after"] = grade.after.into();
        value["luck"] = grade.luck.into();
        value
    };
    json!({ "guesses": grades.iter().map(grade).collect::<Vec<_>>() })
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
            Basis::LookAhead | Basis::Proof(_) => value["risk"] = expected.risk.into(),
        }
        if let Some(total) = expected.total() {
            value["total_guesses"] = total.into();
        }
    }
    value
}

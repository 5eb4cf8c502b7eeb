//! The results of the playing modes, as JSON. `docs/playing.md` lists the keys.

use serde_json::{Map, Value, json};

use super::output::Output;
use super::play::Proof;
use crate::game::Lexicon;
use crate::solve::Suggestion;
use crate::solve::playout::{Evaluation, Game};
use crate::solve::review::Grade;

pub fn print(output: &Output, mut result: Value, proof: Proof) {
    if proof != Proof::NotSought {
        result["proven"] = (proof == Proof::Complete).into();
    }
    output.line(result);
}

pub fn suggestions(lexicon: &Lexicon, remaining: usize, suggestions: &[Suggestion]) -> Value {
    let suggestions: Vec<Value> = suggestions.iter().map(|one| suggestion(lexicon, one)).collect();
    json!({ "remaining": remaining, "suggestions": suggestions })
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
        let mut value = suggestion(lexicon, &grade.played);
        value["word"] = grade.guess.spelling.as_str().into();
        value["colours"] = grade.guess.marks().into();
        value["before"] = grade.before.into();
        value["after"] = grade.after.into();
        value["skill"] = grade.skill.into();
        value["luck"] = grade.luck.into();
        value["legal"] = grade.is_legal.into();
        value["best"] = suggestion(lexicon, &grade.best);
        value
    };
    json!({ "guesses": grades.iter().map(grade).collect::<Vec<_>>() })
}

fn suggestion(lexicon: &Lexicon, suggestion: &Suggestion) -> Value {
    let mut value = json!({
        "word": lexicon.spelling(suggestion.guess),
        "bits": suggestion.split.bits,
        "expected_left": suggestion.split.expected_left,
        "worst": suggestion.split.worst,
        "can_be_answer": suggestion.can_win,
    });
    if let Some(expected) = suggestion.expected {
        value["expected_guesses"] = expected.mean.into();
        if let Some(total) = expected.total {
            value["total_guesses"] = total.into();
        }
    }
    value
}

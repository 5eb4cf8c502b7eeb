//! Grading a guess that a player made.

use super::player::{Player, Suggestion};
use super::tactics::Strategy;
use super::tree::request::Expected;
use crate::game::{Position, WordId};

/// In a grade, a lost game counts as this many more guesses.
const GUESSES_FOR_A_LOSS: f64 = 5.0;

/// A guess that someone chose, beside the strategy's own.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub played: Suggestion,
    pub best: Suggestion,
    /// From 0 to 100. Each point below 100 is a hundredth of a guess thrown away.
    pub skill: f64,
    pub is_legal: bool,
}

#[derive(Clone, Debug)]
pub struct Grade {
    /// The words left on the open boards.
    pub before: usize,
    pub after: usize,
    pub rating: Rating,
    /// From 0 to 100: the chance of colours that leave more words, and half that of a tie.
    pub luck: f64,
}

/// Each of the open boards must have an answer.
pub fn rate(player: &Player, boards: &[&Position], guesses: &[WordId]) -> Vec<Rating> {
    let position = boards[0];
    let mut played = player.assess(boards, guesses);
    let best = player.suggest(boards, 1).ok().and_then(|best| best.first().copied());
    let best = best.map(|best| match played.iter_mut().find(|played| played.guess == best.guess) {
        Some(same) => {
            same.expected = best.expected.or(same.expected);
            *same
        }
        None if best.expected.is_none() => player.assess(boards, &[best.guess])[0],
        None => best,
    });
    let rating = |played: Suggestion| {
        let is_legal = position.allows(player.lexicon, played.guess);
        // A proof that was cut short may not have come to the played guess.
        let is_beaten = |best: &Suggestion| {
            matches!((played.expected, best.expected), (Some(a), Some(b)) if a.mean < b.mean)
                && player.tactics.strategy == Strategy::Optimal
                && player.fixed_guess(position).is_none()
                && is_legal
        };
        // Where every guess can lose, none is better than the one that was played.
        let best = best.filter(|best| !is_beaten(best)).unwrap_or(played);
        let is_wasted = !is_legal || !played.can_win() && played.split.worst == words_on(boards);
        let skill = if is_wasted { 0.0 } else { skill(player, position, &played, &best) };
        Rating { played, best, skill, is_legal }
    };
    played.into_iter().map(rating).collect()
}

/// `before` are the open boards, each with an answer, and `after` the same boards after the guess.
pub fn grade(player: &Player, before: &[&Position], guess: WordId, after: &[&Position]) -> Grade {
    let lucks = before.iter().zip(after).map(|(before, after)| luck(player, before, guess, after));
    Grade {
        before: words_on(before),
        after: words_on(after),
        rating: rate(player, before, &[guess])[0],
        luck: 100.0 * lucks.sum::<f64>() / before.len() as f64,
    }
}

fn words_on(boards: &[&Position]) -> usize {
    boards.iter().map(|board| board.answers.len()).sum()
}

fn skill(player: &Player, position: &Position, played: &Suggestion, best: &Suggestion) -> f64 {
    let cost = |expected: Expected| expected.mean + GUESSES_FOR_A_LOSS * expected.risk;
    let thrown_away = match (played.expected, best.expected) {
        (Some(played), Some(best)) => cost(played) - cost(best),
        (None, Some(_)) if !player.budget.was_cut_short() => 1.0,
        _ if played.guess == best.guess => 0.0,
        _ => {
            let [played, best] = player.estimate(position, [played.guess, best.guess]);
            cost(played) - cost(best)
        }
    };
    100.0 * (1.0 - thrown_away).clamp(0.0, 1.0)
}

fn luck(player: &Player, position: &Position, word: WordId, after: &Position) -> f64 {
    let mass = |answers: &[WordId]| answers.iter().map(|&answer| player.lexicon.weight(answer)).sum::<f64>();
    let left = |next: &Position| if next.is_won() { 0 } else { next.answers.len() };
    let outcomes = position.outcomes(player.lexicon, word);
    // Colours that no listed answer gives are the worst luck of all.
    let is_same = |next: &&Position| {
        next.is_won() && after.is_won()
            || next.made.last().map(|guess| &guess.reply) == after.made.last().map(|guess| &guess.reply)
    };
    let Some(got) = outcomes.iter().find(is_same).map(left) else { return 0.0 };
    let share = |outcome| match left(outcome).cmp(&got) {
        std::cmp::Ordering::Greater => 1.0,
        std::cmp::Ordering::Equal => 0.5,
        std::cmp::Ordering::Less => 0.0,
    };
    outcomes.iter().map(|outcome| share(outcome) * mass(&outcome.answers)).sum::<f64>()
        / mass(&position.answers)
}

//! Grading a guess that a player made.

use super::player::{Player, Suggestion};
use super::tactics::Strategy;
use crate::game::{Guess, Position, WordId};

#[derive(Clone, Debug)]
pub struct Grade {
    pub guess: Guess,
    pub before: usize,
    pub after: usize,
    pub played: Suggestion,
    pub best: Suggestion,
    /// From 0 to 100: the guess beside the best one, by the strategy's own measure.
    pub skill: f64,
    /// From 0 to 100: the chance of colours that leave more words, and half that of a tie.
    pub luck: f64,
    pub is_legal: bool,
}

/// `after` is the number of words that the guess left. The position must have an answer.
pub fn grade(player: &Player, position: &Position, (guess, word): (&Guess, WordId), after: usize) -> Grade {
    let played = player.assess(position, word);
    // Where every guess can lose, none is better than the one that was played.
    let best = match player.suggest(position, 1).ok().and_then(|best| best.first().copied()) {
        Some(best) if best.guess != word && best.expected.is_none() => player.assess(position, best.guess),
        Some(best) if best.guess != word => best,
        _ => played,
    };
    let is_played_better = matches!((played.expected, best.expected), (Some(a), Some(b)) if a.mean < b.mean)
        && player.tactics.strategy == Strategy::Optimal
        && player.fixed_guess(position).is_none()
        && position.allows(player.lexicon, word);
    // A proof that was cut short may not have come to the played guess.
    let best = if is_played_better { played } else { best };
    Grade {
        guess: guess.clone(),
        before: position.answers.len(),
        after,
        skill: 100.0 * skill(player, &played, &best).min(1.0),
        luck: 100.0 * luck(player, position, guess, word),
        is_legal: position.allows(player.lexicon, word),
        played,
        best,
    }
}

fn skill(player: &Player, played: &Suggestion, best: &Suggestion) -> f64 {
    match (played.expected, best.expected) {
        (Some(played), Some(best)) => best.mean / played.mean,
        (None, Some(_)) if !player.budget.was_cut_short() => 0.0,
        _ if best.split.bits == 0.0 => f64::from(played.can_win || played.split.bits > 0.0 || !best.can_win),
        _ if player.tactics.strategy == Strategy::Minimax => {
            best.split.worst as f64 / played.split.worst as f64
        }
        _ => played.split.bits / best.split.bits,
    }
}

fn luck(player: &Player, position: &Position, guess: &Guess, word: WordId) -> f64 {
    let mass = |answers: &[WordId]| answers.iter().map(|&answer| player.lexicon.weight(answer)).sum::<f64>();
    let left = |next: &Position| if next.is_won() { 0 } else { next.answers.len() };
    let outcomes = position.outcomes(player.lexicon, word);
    // Colours that no listed answer gives are the worst luck of all.
    let Some(got) = outcomes
        .iter()
        .find(|next| next.made.last().is_some_and(|last| last.colours == guess.colours))
        .map(left)
    else {
        return 0.0;
    };
    let share = |outcome| match left(outcome).cmp(&got) {
        std::cmp::Ordering::Greater => 1.0,
        std::cmp::Ordering::Equal => 0.5,
        std::cmp::Ordering::Less => 0.0,
    };
    outcomes.iter().map(|outcome| share(outcome) * mass(&outcome.answers)).sum::<f64>()
        / mass(&position.answers)
}

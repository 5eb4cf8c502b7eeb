//! Grading a guess that a player made.

use super::solver::{Proof, Solver, Suggestion};
use super::tree::request::Expected;
use crate::game::{Position, WordId};
use crate::puzzle::{Guess, Honesty};

/// In a grade, a lost game counts as this many more guesses.
const GUESSES_FOR_A_LOSS: f64 = 5.0;

/// The guesses to finish, with the risk of a loss counted in.
pub(super) fn cost(expected: Expected) -> f64 {
    expected.mean + GUESSES_FOR_A_LOSS * expected.risk
}

/// A guess that someone chose, beside the strategy's own.
#[derive(Clone, Debug)]
pub struct Rating {
    pub played: Suggestion,
    pub best: Suggestion,
    /// From 0 to 100. Each point below 100 is a hundredth of a guess thrown away.
    pub skill: f64,
    /// What the guess lacks, if hard mode forbids it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub hard_mode_needs: Option<String>,
}

/// How good one guess of a game was.
#[derive(Clone, Debug)]
pub struct Grade {
    before: usize,
    after: usize,
    pub(crate) rating: Rating,
    luck: f64,
}

impl Grade {
    /// The guess that was made.
    pub fn played(&self) -> &Suggestion {
        &self.rating.played
    }

    /// The strategy's own choice.
    pub fn best(&self) -> &Suggestion {
        &self.rating.best
    }

    /// From 0 to 100. Each point below 100 is a hundredth of a guess thrown away.
    pub fn skill(&self) -> f64 {
        self.rating.skill
    }

    /// From 0 to 100: the chance of a reply that leaves more words, and half that of a tie.
    pub fn luck(&self) -> f64 {
        self.luck
    }

    /// How many words fitted the unsolved boards before the guess.
    pub fn words_before(&self) -> usize {
        self.before
    }

    /// How many words fitted the same boards after it.
    pub fn words_after(&self) -> usize {
        self.after
    }
}

impl Solver<'_> {
    /// Rates words that the game knows, as its next guess. Each board in play must have an answer.
    #[cfg(feature = "cli")]
    pub(crate) fn rate(&self, words: &[String]) -> Vec<Rating> {
        let boards: Vec<&Position> =
            self.game().boards_in_play().into_iter().map(|(_, board)| board).collect();
        rate(self, &boards, &words.iter().filter_map(|word| self.lexicon().find(word)).collect::<Vec<_>>())
    }

    /// A grade for each of the game's guesses, up to where no word fits. A game with lies gets none.
    pub fn review(&self) -> Vec<Grade> {
        if self.game().rules().honesty == Honesty::OneLie {
            return Vec::new();
        }
        let turns = self.game().turns();
        let mut stages = vec![self.game().boards_after(&turns.first(0))];
        for count in 1..=turns.len() {
            stages.push(self.game().narrowed(&stages[count - 1], &turns.first(count)));
        }
        let turn = |(word, count): (&str, usize)| {
            let open = stages[count].iter().zip(&stages[count + 1]).filter(|(before, _)| !before.is_won());
            let (before, after): (Vec<_>, Vec<_>) = open.unzip();
            if before.iter().any(|board| board.answers.is_empty()) {
                return None;
            }
            Some((self.lexicon().find(word)?, before, after))
        };
        let turns: Vec<_> = turns.spellings().zip(0..).map_while(turn).collect();
        // The last guess is graded first, so that a time limit cuts short only the opening's proof, which is by far the longest.
        let mut grades: Vec<_> =
            turns.iter().rev().map(|(guess, before, after)| grade(self, before, *guess, after)).collect();
        grades.reverse();
        grades
    }
}

/// Each of the open boards must have an answer.
pub(super) fn rate(solver: &Solver, boards: &[&Position], guesses: &[WordId]) -> Vec<Rating> {
    let position = boards[0];
    let mut played = solver.assess(boards, guesses);
    let best = solver.suggest_on(boards, 1).ok().and_then(|best| best.into_iter().next());
    let best = best.map(|best| match played.iter_mut().find(|played| played.guess == best.guess) {
        Some(same) => {
            same.expected = best.expected.or(same.expected);
            same.clone()
        }
        None if best.expected.is_none() => solver.assess(boards, &[best.guess]).remove(0),
        None => best,
    });
    let rating = |played: Suggestion| {
        let hard_mode_needs = position.demands.need_of(solver.lexicon(), played.word());
        let is_legal = hard_mode_needs.is_none();
        // A proof that was cut short may not have come to the played guess.
        let is_beaten = |best: &Suggestion| {
            matches!((played.expected, best.expected), (Some(a), Some(b)) if a.mean < b.mean)
                && solver.proof() != Proof::NotSought
                && solver.fixed_guess(position).is_none()
                && is_legal
        };
        // Where every guess can lose, none is better than the one that was played.
        let best = best.as_ref().filter(|best| !is_beaten(best)).unwrap_or(&played).clone();
        let is_wasted = !is_legal || !played.can_win() && played.split.worst == words_on(boards);
        let skill = if is_wasted { 0.0 } else { skill(solver, position, &played, &best) };
        Rating { played, best, skill, hard_mode_needs }
    };
    played.into_iter().map(rating).collect()
}

/// `before` are the open boards, each with an answer, and `after` the same boards after the guess.
fn grade(solver: &Solver, before: &[&Position], guess: WordId, after: &[&Position]) -> Grade {
    let lucks = before
        .iter()
        .zip(after)
        .map(|(before, after)| luck(solver, before, guess, &after.made[before.made.len()]));
    Grade {
        before: words_on(before),
        after: words_on(after),
        rating: rate(solver, before, &[guess]).remove(0),
        luck: 100.0 * lucks.sum::<f64>() / before.len() as f64,
    }
}

pub(super) fn words_on(boards: &[&Position]) -> usize {
    boards.iter().map(|board| board.answers.len()).sum()
}

fn skill(solver: &Solver, position: &Position, played: &Suggestion, best: &Suggestion) -> f64 {
    let thrown_away = match (played.expected, best.expected) {
        (Some(played), Some(best)) => cost(played) - cost(best),
        (None, Some(_)) if solver.proof() != Proof::CutShort => 1.0,
        _ if played.guess == best.guess => 0.0,
        _ => {
            let [played, best] = solver.estimate(position, [played.guess, best.guess]);
            cost(played) - cost(best)
        }
    };
    100.0 * (1.0 - thrown_away).clamp(0.0, 1.0)
}

pub(super) fn luck(solver: &Solver, position: &Position, word: WordId, played: &Guess) -> f64 {
    let mass =
        |answers: &[WordId]| answers.iter().map(|&answer| solver.lexicon().weight(answer)).sum::<f64>();
    let left = |next: &Position| if next.is_won() { 0 } else { next.answers.len() };
    let outcomes = position.outcomes(solver.lexicon(), word);
    // Colours that no listed answer gives are the worst luck of all.
    let is_admitted =
        |next: &&Position| next.made.last().is_some_and(|guess| played.reply.admits(&guess.reply));
    let Some(got) = outcomes.iter().filter(is_admitted).map(left).reduce(|a, b| a + b) else { return 0.0 };
    let share = |outcome| match left(outcome).cmp(&got) {
        std::cmp::Ordering::Greater => 1.0,
        std::cmp::Ordering::Equal => 0.5,
        std::cmp::Ordering::Less => 0.0,
    };
    outcomes.iter().map(|outcome| share(outcome) * mass(&outcome.answers)).sum::<f64>()
        / mass(&position.answers)
}

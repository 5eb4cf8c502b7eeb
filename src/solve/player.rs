//! The strategies: which guess to make in a position.

use std::sync::{Arc, OnceLock};

use thiserror::Error;

use super::budget::Budget;
use super::engine::{self, Engine};
use super::greedy::{Aim, Greedy, Measured};
use super::measure::Split;
use super::meter::Meter;
use super::tactics::{Strategy, Tactics};
use super::tree::request::{Expected, Guesses, Request};
use crate::analysis::score::Scores;
use crate::game::kernel::Cpu;
use crate::game::{Guess, Lexicon, Position, WordId};

/// Beyond this many pairs of guess and answer, `best` does not look ahead.
const MOST_PAIRS_FOR_LOOK_AHEAD: usize = 64 << 20;
/// With this many guesses left, the limit no longer shapes the play.
const AMPLE_GUESSES: usize = 64;
/// The pairs of guess and answer that one turn of all the games may measure once the budget is spent.
const MOST_PAIRS_IN_HASTE: usize = 1 << 20;
/// However long the list, a table of the usual length is still filled.
const MOST_SUGGESTIONS_IN_HASTE: usize = 10;

#[derive(Debug, Error)]
#[error("no strategy finds every word within {0} guesses; allow more with --max-guesses")]
pub struct NoStrategy(usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suggestion {
    pub guess: WordId,
    pub split: Split,
    pub can_win: bool,
    pub expected: Option<Expected>,
}

pub struct Player<'a> {
    pub lexicon: &'a Lexicon<'a>,
    pub tactics: &'a Tactics,
    pub budget: &'a Budget,
    pub meter: &'a Meter,
    engine: Box<dyn Engine + 'a>,
    scores: OnceLock<Scores<'a>>,
}

impl<'a> Player<'a> {
    pub fn new(lexicon: &'a Lexicon, tactics: &'a Tactics, budget: &'a Budget, meter: &'a Meter) -> Self {
        let engine = engine::for_lexicon(Cpu::detect(), lexicon, budget, meter);
        Self { lexicon, tactics, budget, meter, engine, scores: OnceLock::new() }
    }

    /// The guess to make. The position must have an answer.
    pub fn choose(&self, position: &Position) -> Result<WordId, NoStrategy> {
        match self.fixed_guess(position) {
            Some(guess) => Ok(guess),
            None => Ok(self.rank(position, 1)?[0].0),
        }
    }

    /// Up to `count` guesses, of which the first is the one that `choose` makes.
    pub fn suggest(&self, position: &Position, count: usize) -> Result<Vec<Suggestion>, NoStrategy> {
        let mut ranked = match self.fixed_guess(position) {
            Some(guess) if self.tactics.strategy == Strategy::Optimal => {
                let expected = self.expected(position, guess);
                if expected.is_none() && !self.budget.was_cut_short() {
                    return Err(NoStrategy(position.rules.max_guesses));
                }
                vec![(guess, expected)]
            }
            Some(guess) => vec![(guess, None)],
            None => self.rank(position, count.max(1))?,
        };
        ranked.truncate(count);
        let guesses: Vec<WordId> = ranked.iter().map(|&(guess, _)| guess).collect();
        let splits = self.engine.splits(&guesses, &position.answers);
        let suggestion = |((guess, expected), split)| Suggestion {
            guess,
            split,
            can_win: position.can_end_with(guess),
            expected,
        };
        Ok(ranked.into_iter().zip(splits).map(suggestion).collect())
    }

    /// The opening's next word. It ends at a guess that strays from it, or that hard mode forbids.
    pub fn fixed_guess(&self, position: &Position) -> Option<WordId> {
        let (opening, alphabet) = (&self.tactics.opening, self.lexicon.alphabet);
        let is_followed =
            |(made, fixed): (&Arc<Guess>, &String)| alphabet.key(fixed) == alphabet.key(&made.spelling);
        let spelling = opening
            .get(position.made.len())
            .filter(|_| position.made.iter().zip(opening).all(is_followed))?;
        self.lexicon.find(spelling).filter(|&guess| position.allows(self.lexicon, guess))
    }

    /// The measures of a guess that someone else chose.
    pub fn assess(&self, position: &Position, guess: WordId) -> Suggestion {
        let split = self.engine.splits(&[guess], &position.answers)[0];
        Suggestion {
            guess,
            split,
            can_win: position.can_end_with(guess),
            expected: self.expected(position, guess),
        }
    }

    /// None if this strategy does not look ahead here, or if the guess can lose an optimal game.
    fn expected(&self, position: &Position, guess: WordId) -> Option<Expected> {
        let request = self.request(position, Guesses::Only(guess));
        let ranked = match self.tactics.strategy {
            Strategy::Optimal => self.engine.prove(&request),
            Strategy::Best if self.can_look_ahead(position) => {
                self.engine.look_ahead(&Request { guesses_left: AMPLE_GUESSES, ..request })
            }
            _ => return None,
        };
        ranked.first().map(|ranked| ranked.expected)
    }

    /// At least one guess, and at least `count` if so many are of any use.
    fn rank(&self, position: &Position, count: usize) -> Result<Vec<(WordId, Option<Expected>)>, NoStrategy> {
        let guesses = match self.tactics.strategy {
            Strategy::Score => {
                let scores =
                    self.scores.get_or_init(|| Scores::of(self.lexicon.dictionary(), self.lexicon.alphabet));
                let mut answers = position.answers.clone();
                answers.sort_by_cached_key(|&word| scores.rank(self.lexicon.spelling(word)));
                answers
            }
            Strategy::Entropy => self.by_split(position, count, Aim::Information),
            Strategy::Minimax => self.by_split(position, count, Aim::SmallestWorstCase),
            Strategy::Best => self.look_ahead(position, count),
            Strategy::Optimal => {
                let proven = self.engine.prove(&self.request(position, Guesses::Best(count)));
                match proven[..] {
                    [] if self.budget.was_cut_short() => self.in_haste(position, count),
                    [] => return Err(NoStrategy(position.rules.max_guesses)),
                    _ => {
                        return Ok(proven
                            .iter()
                            .map(|ranked| (ranked.guess, Some(ranked.expected)))
                            .collect());
                    }
                }
            }
        };
        Ok(guesses.into_iter().map(|guess| (guess, None)).collect())
    }

    fn look_ahead(&self, position: &Position, count: usize) -> Vec<WordId> {
        let mut guesses = Vec::new();
        if self.can_look_ahead(position) {
            let request = self.request(position, Guesses::Best(count));
            // A game that is already lost is still played out as well as can be.
            let guesses_left = if request.guesses_left == 0 { AMPLE_GUESSES } else { request.guesses_left };
            let ranked = self.engine.look_ahead(&Request { guesses_left, ..request });
            guesses.extend(ranked.iter().map(|ranked| ranked.guess));
        }
        if guesses.len() < count {
            let more = self.by_split(position, count, Aim::InformationAtFixedEffort);
            let more: Vec<WordId> = more.into_iter().filter(|guess| !guesses.contains(guess)).collect();
            guesses.extend(more);
        }
        guesses
    }

    /// Stands in for a proof that was cut short, so it must be quick even if every game is still
    /// to be played: it measures only an even sample of the position's own answers.
    fn in_haste(&self, position: &Position, count: usize) -> Vec<WordId> {
        let answers = &position.answers;
        let affordable =
            (MOST_PAIRS_IN_HASTE / self.lexicon.guess_count()).max(count.min(MOST_SUGGESTIONS_IN_HASTE));
        let sample = answers.iter().copied().step_by((answers.len() / affordable).max(1)).take(affordable);
        let greedy = Greedy { lexicon: self.lexicon, engine: &*self.engine, answers, aim: Aim::Information };
        greedy.best_of_all(&sample.collect::<Vec<_>>(), count).iter().map(|best| best.guess).collect()
    }

    fn can_look_ahead(&self, position: &Position) -> bool {
        position.answers.len() <= 2
            || position.answers.len() * self.lexicon.guess_count() <= MOST_PAIRS_FOR_LOOK_AHEAD
    }

    fn request<'p>(&self, position: &'p Position, guesses: Guesses) -> Request<'p> {
        Request {
            answers: &position.answers,
            demands: &position.demands,
            difficulty: position.rules.difficulty,
            guesses_left: position.guesses_left().min(AMPLE_GUESSES),
            guesses,
        }
    }

    /// The best guesses by one look at their splits.
    fn by_split(&self, position: &Position, count: usize, aim: Aim) -> Vec<WordId> {
        let answers = &position.answers;
        let greedy = Greedy { lexicon: self.lexicon, engine: &*self.engine, answers, aim };
        let is_worth_guessing =
            |word: &WordId| self.lexicon.is_worth_guessing(*word, answers.iter().copied());
        if position.guesses_left() == 1 {
            // Only a win counts now, so the likeliest word is the best.
            return answers.iter().copied().take(count).collect();
        }
        if count == 1 && answers.len() <= 20 {
            // An answer that tells all the others apart cannot be beaten.
            let best = greedy.best(answers.iter().copied().filter(is_worth_guessing).collect(), 1);
            if let [Measured { guess, split: Split { worst: 1, .. }, .. }] = best[..] {
                return vec![guess];
            }
        }
        let legal = self.lexicon.guesses().filter(|&guess| position.allows(self.lexicon, guess));
        greedy.best(legal.filter(is_worth_guessing).collect(), count).iter().map(|best| best.guess).collect()
    }
}

//! The strategies: which guess to make in a position.

use std::sync::{Arc, OnceLock};

use thiserror::Error;

use super::best::Best;
use super::budget::Budget;
use super::engine::{self, Engine};
use super::greedy::{Aim, Greedy, by_split};
use super::measure::Split;
use super::meter::Meter;
use super::odds::Odds;
use super::tactics::{Strategy, Tactics};
use super::tree::request::{Expected, Guesses, Purpose, Request};
use crate::analysis::score::Scores;
use crate::game::kernel::Cpu;
use crate::game::{Guess, Lexicon, Position, Standing, WordId};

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
    /// The chance that it is the answer.
    pub chance: f64,
    pub expected: Option<Expected>,
}

impl Suggestion {
    pub fn can_win(&self) -> bool {
        self.chance > 0.0
    }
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
            None => Ok(self.rank(position, 1, Purpose::Play)?[0].0),
        }
    }

    /// Up to `count` guesses, of which the first is the one that `choose` makes.
    pub fn suggest(&self, position: &Position, count: usize) -> Result<Vec<Suggestion>, NoStrategy> {
        let mut ranked = match self.fixed_guess(position) {
            Some(guess) if matches!(self.tactics.strategy, Strategy::Best | Strategy::Optimal) => {
                let expected = self.expected(position, &[guess])[0];
                if expected.is_none() && !self.budget.was_cut_short() {
                    return Err(NoStrategy(position.rules.max_guesses));
                }
                vec![(guess, expected)]
            }
            Some(guess) => vec![(guess, None)],
            None => {
                let mut ranked = self.rank(position, count.max(1), Purpose::Advice)?;
                ranked.retain(|&(guess, _)| self.lexicon.standing(guess) != Standing::Avoided);
                ranked
            }
        };
        ranked.truncate(count);
        Ok(self.measured(position, ranked))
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

    /// The measures of guesses that someone else chose.
    pub fn assess(&self, position: &Position, guesses: &[WordId]) -> Vec<Suggestion> {
        self.measured(position, guesses.iter().copied().zip(self.expected(position, guesses)).collect())
    }

    /// A quick measure of two guesses, of which the second is a good one, for when a proof is cut short.
    pub(super) fn estimate(&self, position: &Position, guesses: [WordId; 2]) -> [Expected; 2] {
        let estimates = Best::at(self.lexicon, &*self.engine, position).estimates(guesses[1], &guesses);
        [estimates[0], estimates[1]]
    }

    /// The score that `Strategy::Score` ranks by.
    pub fn score(&self, word: WordId) -> f64 {
        self.scores().score(self.lexicon.spelling(word))
    }

    fn scores(&self) -> &Scores<'a> {
        self.scores.get_or_init(|| Scores::of(self.lexicon.dictionary(), self.lexicon.alphabet))
    }

    fn measured(&self, position: &Position, ranked: Vec<(WordId, Option<Expected>)>) -> Vec<Suggestion> {
        let guesses: Vec<WordId> = ranked.iter().map(|&(guess, _)| guess).collect();
        let splits = self.engine.splits(&guesses, &position.answers);
        let odds = Odds::of(self.lexicon, &position.answers);
        let suggestion =
            |((guess, expected), split)| Suggestion { guess, split, chance: odds.chance(guess), expected };
        ranked.into_iter().zip(splits).map(suggestion).collect()
    }

    /// None for a guess that can lose an optimal game, or whose proof was cut short.
    fn expected(&self, position: &Position, guesses: &[WordId]) -> Vec<Option<Expected>> {
        if self.tactics.strategy != Strategy::Optimal {
            return Best::at(self.lexicon, &*self.engine, position).expected(guesses);
        }
        let prove = |&guess| self.engine.prove(&Request::at(position, Guesses::Only(guess), Purpose::Advice));
        guesses.iter().map(|guess| prove(guess).first().map(|ranked| ranked.expected)).collect()
    }

    /// At least one guess, and at least `count` if so many are of any use.
    fn rank(
        &self,
        position: &Position,
        count: usize,
        purpose: Purpose,
    ) -> Result<Vec<(WordId, Option<Expected>)>, NoStrategy> {
        let (lexicon, engine) = (self.lexicon, &*self.engine);
        let guesses = match self.tactics.strategy {
            Strategy::Score => {
                let scores = self.scores();
                let mut answers = position.answers.clone();
                answers.retain(|&word| position.may_guess(lexicon, word));
                answers.sort_by_cached_key(|&word| scores.rank(lexicon.spelling(word)));
                answers
            }
            Strategy::Entropy => by_split(lexicon, engine, position, count, Aim::Information),
            Strategy::Minimax => by_split(lexicon, engine, position, count, Aim::SmallestWorstCase),
            Strategy::Best => return Ok(Best::at(lexicon, engine, position).rank(count, purpose)),
            Strategy::Optimal => {
                let proven = engine.prove(&Request::at(position, Guesses::Best(count), purpose));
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

    /// Stands in for a proof that was cut short, so it must be quick even if every game is still
    /// to be played: it measures only an even sample of the position's own answers.
    fn in_haste(&self, position: &Position, count: usize) -> Vec<WordId> {
        let answers = &position.answers;
        let affordable =
            (MOST_PAIRS_IN_HASTE / self.lexicon.guess_count()).max(count.min(MOST_SUGGESTIONS_IN_HASTE));
        let sample = answers.iter().copied().step_by((answers.len() / affordable).max(1)).take(affordable);
        let sample = sample.filter(|&word| position.may_guess(self.lexicon, word));
        let greedy = Greedy { lexicon: self.lexicon, engine: &*self.engine, answers, aim: Aim::Information };
        greedy.best_of_all(&sample.collect::<Vec<_>>(), count).iter().map(|best| best.guess).collect()
    }
}

//! The strategies: which guess to make on the open boards. Each board must have an answer.

use std::sync::{Arc, OnceLock};

use thiserror::Error;

use super::best::{Best, Choice};
use super::budget::Budget;
use super::engine::{self, Engine};
use super::forcing::Forcing;
use super::greedy::{Aim, Greedy, by_split};
use super::measure::Split;
use super::meter::Meter;
use super::odds::Odds;
use super::several::Several;
use super::tactics::{Strategy, Tactics};
use super::tree::request::{Expected, Guesses, Purpose, Request};
use crate::analysis::score::Scores;
use crate::game::kernel::Cpu;
use crate::game::{Guess, Lexicon, Opponent, Position, Standing, WordId};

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
    /// The chance that it wins a board.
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
    several: Several,
}

impl<'a> Player<'a> {
    pub fn new(lexicon: &'a Lexicon, tactics: &'a Tactics, budget: &'a Budget, meter: &'a Meter) -> Self {
        let engine = engine::for_lexicon(Cpu::detect(), lexicon, budget, meter);
        Self { lexicon, tactics, budget, meter, engine, scores: OnceLock::new(), several: Several::default() }
    }

    /// The guess to make.
    pub fn choose(&self, boards: &[&Position]) -> Result<WordId, NoStrategy> {
        let certain =
            || (boards.len() > 1).then(|| Several::certain(self.lexicon, boards).first().copied())?;
        match self.fixed_guess(boards[0]).or_else(certain) {
            Some(guess) => Ok(guess),
            None => Ok(self.rank(boards, 1, Purpose::Play)?[0].guess),
        }
    }

    /// Up to `count` guesses, of which the first is one that `choose` would make.
    pub fn suggest(&self, boards: &[&Position], count: usize) -> Result<Vec<Suggestion>, NoStrategy> {
        let position = boards[0];
        let mut ranked = match self.fixed_guess(position) {
            Some(guess) if matches!(self.tactics.strategy, Strategy::Best | Strategy::Optimal) => {
                let expected = self.expected(boards, &[guess])[0];
                if expected.is_none() && !self.budget.was_cut_short() {
                    return Err(NoStrategy(position.rules.max_guesses));
                }
                vec![Choice::new(guess, expected)]
            }
            Some(guess) => vec![Choice::new(guess, None)],
            None => {
                let mut ranked = self.rank(boards, count.max(1), Purpose::Advice)?;
                ranked.retain(|choice| self.lexicon.standing(choice.guess) != Standing::Avoided);
                ranked
            }
        };
        ranked.truncate(count);
        Ok(self.measured(boards, ranked))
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
    pub fn assess(&self, boards: &[&Position], guesses: &[WordId]) -> Vec<Suggestion> {
        self.measured(
            boards,
            guesses
                .iter()
                .zip(self.expected(boards, guesses))
                .map(|(&guess, expected)| Choice::new(guess, expected))
                .collect(),
        )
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

    /// On several boards, each measure is the sum over them.
    fn measured(&self, boards: &[&Position], ranked: Vec<Choice>) -> Vec<Suggestion> {
        let guesses: Vec<WordId> = ranked.iter().map(|choice| choice.guess).collect();
        let known: Option<Vec<Split>> = ranked.iter().map(|choice| choice.split).collect();
        let blank = |Choice { guess, expected, .. }| Suggestion {
            guess,
            split: Split::default(),
            chance: 0.0,
            expected,
        };
        let mut suggestions: Vec<Suggestion> = ranked.into_iter().map(blank).collect();
        for board in boards {
            let odds = Odds::of(self.lexicon, &board.answers);
            for (sum, split) in suggestions
                .iter_mut()
                .zip(known.clone().unwrap_or_else(|| self.engine.splits(&guesses, &board.answers)))
            {
                sum.split.bits += split.bits;
                sum.split.expected_left += split.expected_left;
                sum.split.worst += split.worst;
                sum.chance = (sum.chance + odds.chance(sum.guess)).min(1.0);
            }
        }
        suggestions
    }

    /// None for a guess that can lose an optimal game, or whose proof was cut short.
    fn expected(&self, boards: &[&Position], guesses: &[WordId]) -> Vec<Option<Expected>> {
        let (lexicon, engine, position) = (self.lexicon, &*self.engine, boards[0]);
        if boards.len() > 1 {
            return self.several.expected(lexicon, engine, boards, guesses).into_iter().map(Some).collect();
        } else if position.rules.opponent == Opponent::Adversary {
            return Forcing { lexicon, engine }.expected(position, guesses).into_iter().map(Some).collect();
        } else if self.tactics.strategy != Strategy::Optimal {
            return Best::at(lexicon, engine, position).expected(guesses);
        }
        let prove = |&guess| self.engine.prove(&Request::at(position, Guesses::Only(guess), Purpose::Advice));
        guesses.iter().map(|guess| prove(guess).first().map(|ranked| ranked.expected)).collect()
    }

    /// At least one guess, and at least `count` if so many are of any use.
    fn rank(&self, boards: &[&Position], count: usize, purpose: Purpose) -> Result<Vec<Choice>, NoStrategy> {
        let (lexicon, engine, position) = (self.lexicon, &*self.engine, boards[0]);
        let rated = |ranked: Vec<(WordId, Expected)>| {
            Ok(ranked.into_iter().map(|(guess, expected)| Choice::new(guess, Some(expected))).collect())
        };
        if boards.len() > 1 {
            return rated(self.several.rank(lexicon, engine, boards, count));
        } else if position.rules.opponent == Opponent::Adversary {
            return rated(Forcing { lexicon, engine }.rank(position, count));
        }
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
                            .map(|ranked| Choice::new(ranked.guess, Some(ranked.expected)))
                            .collect());
                    }
                }
            }
        };
        Ok(guesses.into_iter().map(|guess| Choice::new(guess, None)).collect())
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

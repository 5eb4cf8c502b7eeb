//! The strategies: which guess to make in a position.

use std::sync::OnceLock;

use thiserror::Error;

use super::engine::{self, Engine};
use super::greedy::{Aim, Greedy, Measured};
use super::kernel::Cpu;
use super::lexicon::{Lexicon, WordId};
use super::measure::Split;
use super::position::Position;
use super::rules::{Rules, Strategy};
use super::search::{Breadth, Expected, Guesses, Ranked, Request};
use super::watch::Watch;
use crate::analysis::score::Scores;

/// Beyond this many pairs of guess and answer, `best` does not look ahead.
const MOST_PAIRS_FOR_LOOK_AHEAD: usize = 64 << 20;
/// With this many guesses left, the limit no longer shapes the play.
const AMPLE_GUESSES: usize = 64;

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
    pub rules: &'a Rules,
    pub watch: &'a Watch,
    pub(super) engine: Box<dyn Engine + 'a>,
    scores: OnceLock<Scores<'a>>,
}

impl<'a> Player<'a> {
    pub fn new(lexicon: &'a Lexicon, rules: &'a Rules, watch: &'a Watch) -> Self {
        let engine = engine::for_lexicon(Cpu::detect(), lexicon, watch);
        Self { lexicon, rules, watch, engine, scores: OnceLock::new() }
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
            Some(guess) if self.rules.strategy == Strategy::Optimal => {
                let expected = self.expected(position, guess);
                if expected.is_none() && !self.watch.was_cut_short() {
                    return Err(NoStrategy(self.rules.max_guesses));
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
        let request = match self.rules.strategy {
            Strategy::Optimal => self.request(position, Breadth::Exhaustive, Guesses::Only(guess)),
            Strategy::Best if self.can_look_ahead(position) => Request {
                guesses_left: AMPLE_GUESSES,
                ..self.request(position, Breadth::Usual, Guesses::Only(guess))
            },
            _ => return None,
        };
        self.engine.search(&request).first().map(|ranked| ranked.expected)
    }

    /// At least one guess, and at least `count` if so many are of any use.
    fn rank(&self, position: &Position, count: usize) -> Result<Vec<(WordId, Option<Expected>)>, NoStrategy> {
        let guesses = match self.rules.strategy {
            Strategy::Score => {
                let scores =
                    self.scores.get_or_init(|| Scores::of(self.lexicon.dictionary(), self.lexicon.alphabet));
                let mut answers = position.answers.clone();
                answers.sort_by_cached_key(|&word| scores.rank(self.lexicon.spelling(word)));
                answers
            }
            Strategy::Entropy => self.by_split(position, count, Aim::MostBits),
            Strategy::Minimax => self.by_split(position, count, Aim::SmallestWorstCase),
            Strategy::Best => self.look_ahead(position, count),
            Strategy::Optimal => {
                let proven =
                    self.engine.search(&self.request(position, Breadth::Exhaustive, Guesses::Best(count)));
                match proven[..] {
                    [] if self.watch.was_cut_short() => self.look_ahead(position, count),
                    [] => return Err(NoStrategy(self.rules.max_guesses)),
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
            let search = |breadth| {
                let request = self.request(position, breadth, Guesses::Best(count));
                // A game that is already lost is still played out as well as can be.
                let guesses_left =
                    if request.guesses_left == 0 { AMPLE_GUESSES } else { request.guesses_left };
                self.engine.search(&Request { guesses_left, ..request })
            };
            let mut ranked = search(Breadth::Usual);
            if ranked.first().is_some_and(Ranked::is_worth_widening) {
                ranked = search(Breadth::Wide);
            }
            guesses.extend(ranked.iter().map(|ranked| ranked.guess));
        }
        if guesses.len() < count {
            let more = self.by_split(position, count, Aim::ManyBits);
            let more: Vec<WordId> = more.into_iter().filter(|guess| !guesses.contains(guess)).collect();
            guesses.extend(more);
        }
        guesses
    }

    fn can_look_ahead(&self, position: &Position) -> bool {
        position.answers.len() <= 2
            || position.answers.len() * self.lexicon.guess_count() <= MOST_PAIRS_FOR_LOOK_AHEAD
    }

    fn request<'p>(&self, position: &'p Position, breadth: Breadth, guesses: Guesses) -> Request<'p> {
        Request {
            answers: &position.answers,
            demands: &position.demands,
            difficulty: self.rules.difficulty,
            guesses_left: self.guesses_left(position).min(AMPLE_GUESSES),
            breadth,
            guesses,
        }
    }

    /// The best guesses by one look at their splits.
    fn by_split(&self, position: &Position, count: usize, aim: Aim) -> Vec<WordId> {
        let answers = &position.answers;
        let greedy = Greedy { lexicon: self.lexicon, engine: &*self.engine, answers, aim };
        let is_worth_guessing =
            |word: &WordId| self.lexicon.is_worth_guessing(*word, answers.iter().copied());
        if self.guesses_left(position) == 1 {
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
        let legal = self.lexicon.guesses().filter(|&guess| self.is_legal(position, guess));
        greedy.best(legal.filter(is_worth_guessing).collect(), count).iter().map(|best| best.guess).collect()
    }
}

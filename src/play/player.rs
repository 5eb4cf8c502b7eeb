//! The strategies: which guess to make in a position.

use std::sync::OnceLock;

use thiserror::Error;

use super::demands::Demands;
use super::engine::{self, Engine};
use super::greedy::{Aim, Greedy, Measured};
use super::kernel::{Cpu, Pattern};
use super::lexicon::{Lexicon, WordId};
use super::measure::Split;
use super::search::{Breadth, Guesses, Ranked, Request};
use super::watch::Watch;
use crate::analysis::score::Scores;
use crate::clue::{Colour, Guess};
use crate::query::Query;

/// Beyond this many pairs of guess and answer, `best` does not look ahead.
const MOST_PAIRS_FOR_LOOK_AHEAD: usize = 64 << 20;
/// With this many guesses left, the limit no longer shapes the play.
const AMPLE_GUESSES: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    Score,
    Entropy,
    Minimax,
    #[default]
    Best,
    Optimal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Difficulty {
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub strategy: Strategy,
    pub difficulty: Difficulty,
    pub max_guesses: usize,
    /// The fixed guesses, from the first of the game.
    pub opening: Vec<String>,
}

#[derive(Debug, Error)]
#[error("no strategy finds every word within {0} guesses; allow more with --max-guesses")]
pub struct NoStrategy(usize);

#[derive(Clone, Debug)]
pub struct Position {
    /// In ascending order, so the likeliest is first.
    pub answers: Vec<WordId>,
    /// Set when no listed answer fits, and other allowed guesses stand in.
    pub has_stand_ins: bool,
    demands: Demands,
    guesses_made: usize,
    follows_opening: bool,
}

/// The guesses still needed, counting the next one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expected {
    pub mean: f64,
    /// The sum over all the answers, where it is exact.
    pub total: Option<u64>,
}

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
    engine: Box<dyn Engine + 'a>,
    scores: OnceLock<Scores<'a>>,
}

impl<'a> Player<'a> {
    pub fn new(lexicon: &'a Lexicon, rules: &'a Rules, watch: &'a Watch) -> Self {
        let engine = engine::for_lexicon(Cpu::detect(), lexicon, watch);
        Self { lexicon, rules, watch, engine, scores: OnceLock::new() }
    }

    /// The position after `guesses`, whose clues are part of the query.
    pub fn position(&self, query: &Query, guesses: &[Guess]) -> Position {
        let lexicon = self.lexicon;
        let fits = |word: &WordId| query.fits(lexicon.spelling(*word));
        let mut answers: Vec<WordId> = lexicon.answers().filter(fits).collect();
        let has_stand_ins = answers.is_empty();
        if has_stand_ins {
            answers = lexicon.guesses().filter(fits).collect();
        }
        Position {
            has_stand_ins: has_stand_ins && !answers.is_empty(),
            answers,
            demands: match self.rules.difficulty {
                Difficulty::Normal => Demands::default(),
                Difficulty::Hard => Demands::of_constraints(&query.constraints, lexicon),
            },
            guesses_made: guesses.len(),
            follows_opening: guesses
                .iter()
                .enumerate()
                .all(|(turn, guess)| self.opens_with(turn, &guess.spelling)),
        }
    }

    /// Each set of colours that `guess` can get, and the position that it leads to.
    pub fn outcomes(&self, position: &Position, guess: WordId) -> Vec<(Guess, Position)> {
        let spelling = self.lexicon.spelling(guess);
        let outcome = |(pattern, answers): (Pattern, _)| {
            let next = Position {
                answers,
                has_stand_ins: position.has_stand_ins,
                demands: match self.rules.difficulty {
                    Difficulty::Normal => Demands::default(),
                    Difficulty::Hard => position.demands.after(self.lexicon.symbols(guess), pattern),
                },
                guesses_made: position.guesses_made + 1,
                follows_opening: position.follows_opening && self.opens_with(position.guesses_made, spelling),
            };
            (
                Guess { spelling: spelling.into(), colours: pattern.colours(self.lexicon.length).collect() },
                next,
            )
        };
        self.engine.groups(guess, &position.answers).into_iter().map(outcome).collect()
    }

    pub fn colours(&self, guess: WordId, answer: WordId) -> Vec<Colour> {
        self.engine
            .groups(guess, &[answer])
            .iter()
            .flat_map(|(pattern, _)| pattern.colours(self.lexicon.length))
            .collect()
    }

    pub fn is_legal(&self, position: &Position, guess: WordId) -> bool {
        position.demands.allow(self.lexicon.symbols(guess))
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
            can_win: can_win(position, guess),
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
            can_win: can_win(position, guess),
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

    fn opens_with(&self, turn: usize, spelling: &str) -> bool {
        let folding = self.lexicon.folding;
        self.rules.opening.get(turn).is_some_and(|fixed| folding.key(fixed) == folding.key(spelling))
    }

    /// An opening ends at its first word that hard mode forbids.
    pub fn fixed_guess(&self, position: &Position) -> Option<WordId> {
        let spelling = self.rules.opening.get(position.guesses_made).filter(|_| position.follows_opening)?;
        self.lexicon.find(spelling).filter(|&guess| self.is_legal(position, guess))
    }

    /// At least one guess, and at least `count` if so many are of any use.
    fn rank(&self, position: &Position, count: usize) -> Result<Vec<(WordId, Option<Expected>)>, NoStrategy> {
        let guesses = match self.rules.strategy {
            Strategy::Score => {
                let scores =
                    self.scores.get_or_init(|| Scores::of(self.lexicon.dictionary(), self.lexicon.folding));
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
            let more = self.by_split(position, count, Aim::MostBits);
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

    fn guesses_left(&self, position: &Position) -> usize {
        self.rules.max_guesses.saturating_sub(position.guesses_made)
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

fn can_win(position: &Position, guess: WordId) -> bool {
    position.answers.binary_search(&guess).is_ok()
}

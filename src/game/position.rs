//! Where a game stands, and where a guess takes it.

use std::sync::Arc;

use super::demands::Demands;
use super::feedback::Guess;
use super::groups::groups;
use super::kernel::{Cpu, Pattern};
use super::lexicon::{Lexicon, WordId};
use super::manners::Standing;
use super::rules::{Difficulty, Rules};
use crate::query::Query;

#[derive(Clone, Debug)]
pub struct Position {
    /// In ascending order, so the likeliest is first.
    pub answers: Vec<WordId>,
    /// Set when no listed answer fits, and other allowed guesses stand in.
    pub has_stand_ins: bool,
    pub demands: Demands,
    /// The guesses that led here, from the first of the game. All the games that go on from here share them.
    pub made: Vec<Arc<Guess>>,
    pub rules: Rules,
}

impl Position {
    /// The position after the guesses `made`, whose clues are part of the query.
    pub fn new(lexicon: &Lexicon, rules: Rules, query: &Query, made: &[Guess]) -> Self {
        let fits = |word: &WordId| query.fits(lexicon.spelling(*word));
        let mut answers: Vec<WordId> = lexicon.answers().filter(fits).collect();
        let has_stand_ins = answers.is_empty();
        if has_stand_ins {
            answers = lexicon.guesses().filter(fits).collect();
        }
        Self {
            has_stand_ins: has_stand_ins && !answers.is_empty(),
            answers,
            demands: match rules.difficulty {
                Difficulty::Normal => Demands::default(),
                Difficulty::Hard => Demands::of_constraints(&query.constraints, lexicon),
            },
            made: made.iter().cloned().map(Arc::new).collect(),
            rules,
        }
    }

    /// The position that `guess` leads to for each set of colours that it can get.
    pub fn outcomes(&self, lexicon: &Lexicon, guess: WordId) -> Vec<Self> {
        let outcome = |(pattern, answers): (Pattern, _)| {
            let coloured = Guess {
                spelling: lexicon.spelling(guess).into(),
                colours: pattern.colours(lexicon.length).collect(),
            };
            Self {
                answers,
                has_stand_ins: self.has_stand_ins,
                demands: match self.rules.difficulty {
                    Difficulty::Normal => Demands::default(),
                    Difficulty::Hard => self.demands.after(lexicon.symbols(guess), pattern),
                },
                made: self.made.iter().cloned().chain([Arc::new(coloured)]).collect(),
                rules: self.rules,
            }
        };
        groups(Cpu::detect(), lexicon, guess, &self.answers).into_iter().map(outcome).collect()
    }

    pub fn allows(&self, lexicon: &Lexicon, guess: WordId) -> bool {
        self.demands.allow(lexicon.symbols(guess))
    }

    /// Whether manners allow the guess here. Unlike `Lexicon::may_guess`, it is quick among many answers.
    pub fn may_guess(&self, lexicon: &Lexicon, guess: WordId) -> bool {
        let own = (lexicon.standing(guess) != Standing::Always && self.can_end_with(guess)).then_some(guess);
        lexicon.may_guess(guess, self.answers.first().copied().into_iter().chain(own))
    }

    pub fn can_end_with(&self, guess: WordId) -> bool {
        self.answers.binary_search(&guess).is_ok()
    }

    pub fn is_won(&self) -> bool {
        self.made.last().is_some_and(|guess| guess.is_win())
    }

    pub fn guesses_left(&self) -> usize {
        self.rules.max_guesses.saturating_sub(self.made.len())
    }
}

//! Where one board stands, and where a guess takes it.

use std::sync::Arc;

use super::demands::Demands;
use super::groups::groups;
use super::guess::Guess;
use super::kernel::{Cpu, Pattern};
use super::lexicon::{Lexicon, WordId};
use super::manners::Standing;
use super::reply::Reply;
use super::rules::{Difficulty, Rules};
use crate::query::{Constraints, Query};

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
    pub fn new(lexicon: &Lexicon, rules: Rules, query: &Query, made: &[Arc<Guess>]) -> Self {
        let fits = |word: &WordId| query.fits(lexicon.spelling(*word));
        let mut answers: Vec<WordId> = lexicon.answers().filter(fits).collect();
        let has_stand_ins = answers.is_empty();
        if has_stand_ins {
            answers = lexicon.guesses().filter(fits).collect();
        }
        // A full total fits the guess itself, but had that won, the player would not be asking.
        for guess in made
            .iter()
            .filter(|guess| guess.reply == Reply::Total { shared: lexicon.shape.length, is_win: false })
        {
            if answers.len() > 1 {
                let word = lexicon.find(&guess.spelling);
                answers.retain(|&answer| Some(answer) != word);
            }
        }
        Self {
            has_stand_ins: has_stand_ins && !answers.is_empty(),
            answers,
            demands: match rules.difficulty {
                Difficulty::Normal => Demands::default(),
                Difficulty::Hard => Demands::of_constraints(&query.constraints, lexicon),
            },
            made: made.to_vec(),
            rules,
        }
    }

    /// The position that `guess` leads to for each reply that it can get.
    pub fn outcomes(&self, lexicon: &Lexicon, guess: WordId) -> Vec<Self> {
        let groups = groups(Cpu::detect(), lexicon, guess, &self.answers);
        groups.into_iter().map(|(pattern, answers)| self.outcome(lexicon, guess, pattern, answers)).collect()
    }

    /// The position after one reply, which may leave no answer.
    pub fn replied(&self, lexicon: &Lexicon, guess: WordId, pattern: Pattern) -> Self {
        let mut groups = groups(Cpu::detect(), lexicon, guess, &self.answers).into_iter();
        let answers = groups.find(|&(other, _)| other == pattern).map_or(Vec::new(), |(_, answers)| answers);
        self.outcome(lexicon, guess, pattern, answers)
    }

    pub fn without_limit(&self) -> Self {
        Self { rules: Rules { max_guesses: Rules::NO_LIMIT, ..self.rules }, ..self.clone() }
    }

    /// As `replied`, but allowed guesses may stand in. `query` holds the clues that the game began with, for
    /// when the host's word turns out to be only an allowed guess.
    pub fn after(&self, lexicon: &Lexicon, query: &Query, guess: WordId, pattern: Pattern) -> Self {
        let next = self.replied(lexicon, guess, pattern);
        if !next.answers.is_empty() {
            return next;
        }
        let feedback = next.made.iter().map(|guess| guess.clue(&query.alphabet));
        let clues: Vec<_> = query.constraints.clues.iter().cloned().chain(feedback).collect();
        let narrowed = Constraints::merge(query.lengths(), &clues)
            .ok()
            .and_then(|all| Query::compile(all, &query.alphabet).ok());
        narrowed.map(|query| Self::new(lexicon, self.rules, &query, &next.made)).unwrap_or(next)
    }

    fn outcome(&self, lexicon: &Lexicon, guess: WordId, pattern: Pattern, answers: Vec<WordId>) -> Self {
        let replied = Guess { spelling: lexicon.spelling(guess).into(), reply: pattern.reply(lexicon.shape) };
        Self {
            answers,
            has_stand_ins: self.has_stand_ins,
            demands: match self.rules.difficulty {
                Difficulty::Normal => Demands::default(),
                Difficulty::Hard => self.demands.after(lexicon.symbols(guess), pattern),
            },
            made: self.made.iter().cloned().chain([Arc::new(replied)]).collect(),
            rules: self.rules,
        }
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

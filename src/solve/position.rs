//! Where a game stands, and where a guess takes it.

use super::demands::Demands;
use super::kernel::Pattern;
use super::lexicon::WordId;
use super::player::Player;
use super::rules::Difficulty;
use crate::game::{Colour, Guess};
use crate::query::Query;

#[derive(Clone, Debug)]
pub struct Position {
    /// In ascending order, so the likeliest is first.
    pub answers: Vec<WordId>,
    /// Set when no listed answer fits, and other allowed guesses stand in.
    pub has_stand_ins: bool,
    pub(super) demands: Demands,
    guesses_made: usize,
    follows_opening: bool,
}

impl Position {
    pub(super) fn can_end_with(&self, guess: WordId) -> bool {
        self.answers.binary_search(&guess).is_ok()
    }
}

impl Player<'_> {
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

    fn opens_with(&self, turn: usize, spelling: &str) -> bool {
        let alphabet = self.lexicon.alphabet;
        self.rules.opening.get(turn).is_some_and(|fixed| alphabet.key(fixed) == alphabet.key(spelling))
    }

    /// An opening ends at its first word that hard mode forbids.
    pub fn fixed_guess(&self, position: &Position) -> Option<WordId> {
        let spelling = self.rules.opening.get(position.guesses_made).filter(|_| position.follows_opening)?;
        self.lexicon.find(spelling).filter(|&guess| self.is_legal(position, guess))
    }

    pub(super) fn guesses_left(&self, position: &Position) -> usize {
        self.rules.max_guesses.saturating_sub(position.guesses_made)
    }
}

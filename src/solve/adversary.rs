//! The strategy against an adversary. Its replies can be foreseen, so this is a search for a short path.

use super::engine::Engine;
use super::greedy::{Aim, by_split};
use super::tree::request::{Basis, Expected};
use crate::game::{Host, Lexicon, Position, WordId};
use crate::scan::threads;

/// How many guesses are rated in a position. Those that leave the fewest words are tried.
const RATED: usize = 24;
/// Beyond this many pairs of guess and answer, only one path is followed.
const MOST_PAIRS_TO_BRANCH: usize = 16 << 20;

pub struct AgainstAdversary<'f> {
    pub lexicon: &'f Lexicon,
    pub engine: &'f dyn Engine,
}

impl AgainstAdversary<'_> {
    /// At least one guess, the quickest wins first.
    pub fn rank(&self, position: &Position, count: usize) -> Vec<(WordId, Expected)> {
        let guesses = self.guesses(position, count.max(RATED));
        let mut ranked: Vec<_> = guesses.iter().copied().zip(self.expected(position, &guesses)).collect();
        ranked.sort_by(|a, b| a.1.mean.total_cmp(&b.1.mean));
        ranked
    }

    pub fn expected(&self, position: &Position, guesses: &[WordId]) -> Vec<Expected> {
        threads::map(guesses.len(), |at| {
            let guesses = 1 + self.quickest(&self.after(position, guesses[at]));
            let risk = f64::from(guesses > position.guesses_left());
            Expected { mean: guesses as f64, risk, basis: Basis::Forced }
        })
    }

    fn guesses(&self, position: &Position, count: usize) -> Vec<WordId> {
        let aim = match position.answers.len() * self.lexicon.probes().len() > 4 * MOST_PAIRS_TO_BRANCH {
            true => Aim::InformationAtFixedEffort,
            false => Aim::SmallestWorstCase,
        };
        // The search ignores the limit: against an adversary, a gamble on the last guess never wins.
        by_split(self.lexicon, self.engine, &position.without_limit(), count, aim)
    }

    fn after(&self, position: &Position, guess: WordId) -> Position {
        position.replied(self.lexicon, guess, Host::Adversary.reply(self.lexicon, guess, &position.answers))
    }

    /// The fewest guesses in which a win is found.
    fn quickest(&self, position: &Position) -> usize {
        let mut guesses = 0;
        let mut reached = position.clone();
        while !reached.is_won() {
            (guesses, reached) = (guesses + 1, self.after(&reached, self.guesses(&reached, 1)[0]));
        }
        // Leaving the fewest words finds any win in two guesses, so a path of three cannot be shortened.
        while guesses > 3 && self.can_win(position, guesses - 1) {
            guesses -= 1;
        }
        guesses
    }

    fn can_win(&self, position: &Position, guesses: usize) -> bool {
        let width = match guesses {
            _ if position.answers.len() == 1 => return true,
            0 | 1 => return false,
            _ if position.answers.len() * self.lexicon.probes().len() > MOST_PAIRS_TO_BRANCH => 1,
            3 => RATED,
            4 => 3,
            _ => 1,
        };
        self.guesses(position, width)
            .into_iter()
            .any(|guess| self.can_win(&self.after(position, guess), guesses - 1))
    }
}

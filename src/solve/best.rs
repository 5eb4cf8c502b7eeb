//! The default strategy: a look-ahead where that is affordable, and else the most information.

use super::engine::Engine;
use super::greedy::{Aim, by_split};
use super::measure::Split;
use super::odds::Odds;
use super::tree::request::{Basis, Expected, Guesses, Purpose, Ranked, Request};
use crate::game::{Lexicon, Position, Standing, WordId};

/// Beyond this many pairs of guess and answer, there is no look-ahead.
const MOST_PAIRS: usize = 64 << 20;
/// Suggestions beyond the look-ahead's own are measured one by one, up to this many pairs in all.
const MOST_PAIRS_FOR_MORE: usize = 256 << 20;
/// With more words left than this, the look-ahead leaves out the very unlikely ones.
const MOST_ANSWERS_TO_KEEP_ALL: usize = 100;
/// Very unlikely, beside the likeliest word. Such words get their turn when the others are ruled out.
const NEGLIGIBLE: f64 = 0.014;
/// Later guesses tell about this share of what the best guess tells now.
const LATER_YIELD: f64 = 0.63;

pub struct Best<'b> {
    lexicon: &'b Lexicon<'b>,
    engine: &'b dyn Engine,
    position: &'b Position,
    /// The answers that the look-ahead plays out.
    considered: Vec<WordId>,
    /// How many pairs of guess and answer those make.
    pairs: usize,
}

impl<'b> Best<'b> {
    pub fn at(lexicon: &'b Lexicon, engine: &'b dyn Engine, position: &'b Position) -> Self {
        let answers = &position.answers;
        let least = match answers.len() > MOST_ANSWERS_TO_KEEP_ALL {
            true => lexicon.weight(answers[0]) * NEGLIGIBLE,
            false => 0.0,
        };
        let considered: Vec<WordId> =
            answers.iter().copied().filter(|&word| lexicon.weight(word) >= least).collect();
        let others = considered.iter().filter(|&&word| lexicon.standing(word) != Standing::Always).count();
        let pairs = considered.len() * (lexicon.probe_count() + others);
        Self { lexicon, engine, position, considered, pairs }
    }

    /// At least one guess, and `count` if so many are of any use.
    pub fn rank(&self, count: usize, purpose: Purpose) -> Vec<(WordId, Option<Expected>)> {
        let by_bits =
            |count| by_split(self.lexicon, self.engine, self.position, count, Aim::InformationAtFixedEffort);
        if !self.can_look_ahead() {
            let guesses = by_bits(count);
            if purpose == Purpose::Play {
                return guesses.into_iter().map(|guess| (guess, None)).collect();
            }
            let estimates = self.estimates(guesses[0], &guesses);
            return guesses.into_iter().zip(estimates.into_iter().map(Some)).collect();
        }
        let mut ranked = self.look_ahead(Guesses::Best(count), purpose);
        let mut more = if ranked.len() < count { by_bits(count) } else { Vec::new() };
        more.retain(|&guess| ranked.iter().all(|ranked| ranked.guess != guess));
        more.truncate(count - ranked.len());
        let unmeasured = more.split_off(more.len().min(MOST_PAIRS_FOR_MORE / self.pairs));
        ranked.extend(more.into_iter().flat_map(|guess| self.look_ahead(Guesses::Only(guess), purpose)));
        ranked.sort_by_key(|ranked| ranked.cost);
        let measured = ranked.into_iter().map(|ranked| (ranked.guess, Some(ranked.expected)));
        measured.chain(unmeasured.into_iter().map(|guess| (guess, None))).collect()
    }

    /// What follows from each of the guesses, on the scale of `rank`.
    pub fn expected(&self, guesses: &[WordId]) -> Vec<Option<Expected>> {
        if !self.can_look_ahead() {
            return self.estimates(self.rank(1, Purpose::Play)[0].0, guesses).into_iter().map(Some).collect();
        }
        let expected =
            |&guess| self.look_ahead(Guesses::Only(guess), Purpose::Advice).first().map(|one| one.expected);
        guesses.iter().map(expected).collect()
    }

    fn can_look_ahead(&self) -> bool {
        self.considered.len() <= 2 || self.pairs <= MOST_PAIRS || self.position.guesses_left() == 1
    }

    fn look_ahead(&self, guesses: Guesses, purpose: Purpose) -> Vec<Ranked> {
        let request = Request { answers: &self.considered, ..Request::at(self.position, guesses, purpose) };
        self.engine.look_ahead(&request.played_out())
    }

    /// A guess now, one to win, and as many between as the information still missing takes.
    pub fn estimates(&self, best: WordId, guesses: &[WordId]) -> Vec<Expected> {
        let answers = &self.position.answers;
        let needed = Odds::of(self.lexicon, answers).bits();
        let later = (LATER_YIELD * self.engine.splits(&[best], answers)[0].bits).max(f64::MIN_POSITIVE);
        let estimate = |split: Split| Expected {
            mean: 2.0 + (needed - split.bits).max(0.0) / later,
            risk: 0.0,
            basis: Basis::Estimate,
        };
        self.engine.splits(guesses, answers).into_iter().map(estimate).collect()
    }
}

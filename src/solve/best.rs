//! The default strategy: a look-ahead where that is affordable, and else the most information.

use super::effort::{self, Effort};
use super::engine::Engine;
use super::greedy::{Aim, Measured, by_split, measured};
use super::measure::Split;
use super::odds::Odds;
use super::tree::request::{Basis, Expected, Guesses, Purpose, Ranked, Request};
use crate::game::{Lexicon, Position, WordId};

/// Suggestions beyond the look-ahead's own are measured one by one: this many for each budget to spare.
const MORE_FOR_A_BUDGET: f64 = 10.0;
/// What a second try with wider shortlists may cost.
const BUDGETS_TO_WIDEN: f64 = 4.0;
/// With more words left than this, the look-ahead leaves out the very unlikely ones.
const MOST_ANSWERS_TO_KEEP_ALL: usize = 100;
/// Very unlikely, beside the likeliest word. Such words get their turn when the others are ruled out.
const NEGLIGIBLE: f64 = 0.014;
/// Later guesses tell about this share of what the best guess tells now.
const LATER_YIELD: f64 = 0.63;

/// A guess, and what was learnt of it while it was chosen.
#[derive(Clone, Copy)]
pub struct Choice {
    pub guess: WordId,
    pub expected: Option<Expected>,
    pub split: Option<Split>,
}

impl Choice {
    pub fn new(guess: WordId, expected: Option<Expected>) -> Self {
        Self { guess, expected, split: None }
    }
}

pub struct Best<'b> {
    lexicon: &'b Lexicon<'b>,
    engine: &'b dyn Engine,
    position: &'b Position,
    /// The answers that the look-ahead plays out.
    considered: Vec<WordId>,
    effort: Effort,
    /// How many times over the look-ahead could be afforded.
    budgets: f64,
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
        let (effort, budgets) = effort::of(lexicon, engine, position, &considered);
        Self { lexicon, engine, position, considered, effort, budgets }
    }

    /// At least one guess, and `count` if so many are of any use.
    pub fn rank(&self, count: usize, purpose: Purpose) -> Vec<Choice> {
        let by_bits =
            |count| by_split(self.lexicon, self.engine, self.position, count, Aim::InformationAtFixedEffort);
        if !self.can_look_ahead() {
            let best =
                measured(self.lexicon, self.engine, self.position, count, Aim::InformationAtFixedEffort);
            let estimate = (purpose == Purpose::Advice).then(|| self.estimator(best[0].split));
            let choice = |one: &Measured| Choice {
                guess: one.guess,
                expected: estimate.as_ref().map(|of| of(one.split)),
                split: Some(one.split),
            };
            return best.iter().map(choice).collect();
        }
        let mut ranked = self.look_ahead(Guesses::Best(count), purpose);
        let mut more = if ranked.len() < count { by_bits(count) } else { Vec::new() };
        more.retain(|&guess| ranked.iter().all(|ranked| ranked.guess != guess));
        more.truncate(count - ranked.len());
        let unmeasured = more.split_off(more.len().min((MORE_FOR_A_BUDGET * self.budgets.max(1.0)) as usize));
        ranked.extend(more.into_iter().flat_map(|guess| self.look_ahead(Guesses::Only(guess), purpose)));
        ranked.sort_by_key(|ranked| ranked.cost);
        let measured = ranked.into_iter().map(|ranked| Choice::new(ranked.guess, Some(ranked.expected)));
        measured.chain(unmeasured.into_iter().map(|guess| Choice::new(guess, None))).collect()
    }

    /// What follows from each of the guesses, on the scale of `rank`.
    pub fn expected(&self, guesses: &[WordId]) -> Vec<Option<Expected>> {
        if !self.can_look_ahead() {
            return self
                .estimates(self.rank(1, Purpose::Play)[0].guess, guesses)
                .into_iter()
                .map(Some)
                .collect();
        }
        let expected =
            |&guess| self.look_ahead(Guesses::Only(guess), Purpose::Advice).first().map(|one| one.expected);
        guesses.iter().map(expected).collect()
    }

    fn can_look_ahead(&self) -> bool {
        !matches!(self.effort, Effort::NoLookAhead)
    }

    fn look_ahead(&self, guesses: Guesses, purpose: Purpose) -> Vec<Ranked> {
        let probes = if let Effort::Thin(probes) = &self.effort { Some(&probes[..]) } else { None };
        let request = Request {
            answers: &self.considered,
            probes,
            may_widen: self.budgets >= BUDGETS_TO_WIDEN,
            ..Request::at(self.position, guesses, purpose)
        };
        self.engine.look_ahead(&request.played_out())
    }

    /// With no look-ahead. `best` is a good guess, which sets the pace of the later ones.
    pub fn estimates(&self, best: WordId, guesses: &[WordId]) -> Vec<Expected> {
        let splits = |guesses: &[WordId]| self.engine.splits(guesses, &self.position.answers);
        splits(guesses).into_iter().map(self.estimator(splits(&[best])[0])).collect()
    }

    /// A guess now, one to win, and as many between as the information still missing takes.
    fn estimator(&self, best: Split) -> impl Fn(Split) -> Expected + use<> {
        let needed = Odds::of(self.lexicon, &self.position.answers).bits();
        let later = (LATER_YIELD * best.bits).max(f64::MIN_POSITIVE);
        move |split| Expected {
            mean: 2.0 + (needed - split.bits).max(0.0) / later,
            risk: 0.0,
            basis: Basis::Estimate,
        }
    }
}

//! The default strategy: a look-ahead where that is affordable, and else the most information.

use std::cell::LazyCell;

use super::bound::BitsBound;
use super::engine::Engine;
use super::greedy::{Aim, Measured, by_split, measured};
use super::measure::Split;
use super::tree::request::{Basis, CostedGuess, Expected, Guesses, Purpose, Request};
use crate::game::{Difficulty, Lexicon, Odds, Position, WordId};
use crate::scan::threads;
use crate::words::fitted;

/// Suggestions beyond the look-ahead's own are measured one by one: this many for each further look-ahead that could be afforded.
const MORE_FOR_A_LOOK_AHEAD: f64 = 10.0;
/// With more words left than this, the look-ahead leaves out the very unlikely ones.
const MOST_ANSWERS_TO_KEEP_ALL: usize = 100;
/// A word is very unlikely if its odds are below this share of the likeliest word's. It is played out once the others are ruled out.
const NEGLIGIBLE: f64 = 0.014;

/// A guess, and what was learnt of it while it was chosen.
#[derive(Clone, Copy)]
pub struct Pick {
    pub guess: WordId,
    pub expected: Option<Expected>,
    pub split: Option<Split>,
}

impl Pick {
    pub fn new(guess: WordId, expected: Option<Expected>) -> Self {
        Self { guess, expected, split: None }
    }
}

pub struct Best<'b> {
    lexicon: &'b Lexicon,
    engine: &'b dyn Engine,
    position: &'b Position,
    /// The answers that the look-ahead plays out.
    considered: Vec<WordId>,
    effort: Effort,
    /// How many times over the look-ahead could be afforded.
    affordable: f64,
}

impl<'b> Best<'b> {
    pub fn at(lexicon: &'b Lexicon, engine: &'b dyn Engine, position: &'b Position) -> Self {
        let considered = considered(lexicon, &position.answers);
        let (effort, affordable) = effort(lexicon, engine, position, &considered);
        Self { lexicon, engine, position, considered, effort, affordable }
    }

    /// At least one guess, and `count` if so many are of any use.
    pub fn rank(&self, count: usize, purpose: Purpose) -> Vec<Pick> {
        let by_bits =
            |count| by_split(self.lexicon, self.engine, self.position, count, Aim::InformationAtFixedEffort);
        if !self.can_look_ahead() {
            let best =
                measured(self.lexicon, self.engine, self.position, count, Aim::InformationAtFixedEffort);
            let estimate = (purpose == Purpose::Advice).then(|| self.estimator(best[0].split));
            let pick = |one: &Measured| Pick {
                guess: one.guess,
                expected: estimate.as_ref().map(|of| of(one.split)),
                split: Some(one.split),
            };
            return best.iter().map(pick).collect();
        }
        let mut ranked = self.look_ahead(Guesses::Best(count), purpose);
        let mut more = if ranked.len() < count { by_bits(count) } else { Vec::new() };
        more.retain(|&guess| ranked.iter().all(|ranked| ranked.guess != guess));
        more.truncate(count - ranked.len());
        let unmeasured =
            more.split_off(more.len().min((MORE_FOR_A_LOOK_AHEAD * self.affordable.max(1.0)) as usize));
        ranked.extend(more.into_iter().flat_map(|guess| self.look_ahead(Guesses::Only(guess), purpose)));
        ranked.sort_by_cached_key(|ranked| ranked.cost);
        let measured = ranked.into_iter().map(|ranked| Pick::new(ranked.guess, Some(ranked.expected)));
        measured.chain(unmeasured.into_iter().map(|guess| Pick::new(guess, None))).collect()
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
        threads::map(guesses.len(), |at| {
            self.look_ahead(Guesses::Only(guesses[at]), Purpose::Advice).first().map(|one| one.expected)
        })
    }

    fn can_look_ahead(&self) -> bool {
        !matches!(self.effort, Effort::NoLookAhead)
    }

    fn look_ahead(&self, guesses: Guesses, purpose: Purpose) -> Vec<CostedGuess> {
        let probes = if let Effort::Thin(probes) = &self.effort { Some(&probes[..]) } else { None };
        let request = Request {
            answers: &self.considered,
            probes,
            affordable: self.affordable,
            ..Request::at(self.position, guesses, purpose)
        };
        self.engine.look_ahead(&request.played_out())
    }

    /// Estimates with no look-ahead. `best` is a good guess, whose information sets the pace of later turns.
    pub fn estimates(&self, best: WordId, guesses: &[WordId]) -> Vec<Expected> {
        let splits = |guesses: &[WordId]| self.engine.splits(guesses, &self.position.answers);
        splits(guesses).into_iter().map(self.estimator(splits(&[best])[0])).collect()
    }

    /// A guess now, one to win, and as many between as the information still missing takes.
    fn estimator(&self, best: Split) -> impl Fn(Split) -> Expected + use<> {
        let needed = Odds::of(self.lexicon, &self.position.answers).bits();
        let later = (fitted::later_yield() * best.bits).max(f64::MIN_POSITIVE);
        move |split| Expected {
            mean: 2.0 + (needed - split.bits).max(0.0) / later,
            risk: 0.0,
            basis: Basis::Estimate,
        }
    }
}

/// The answers that are worth playing out.
pub fn considered(lexicon: &Lexicon, answers: &[WordId]) -> Vec<WordId> {
    let least =
        if answers.len() > MOST_ANSWERS_TO_KEEP_ALL { lexicon.weight(answers[0]) * NEGLIGIBLE } else { 0.0 };
    let kept: Vec<WordId> = answers.iter().copied().filter(|&word| lexicon.weight(word) >= least).collect();
    // Leaving words out must not make an offensive one the favourite.
    let may_name = |word, words: &[WordId]| lexicon.may_name(word, words.iter().copied());
    if kept.iter().all(|&word| may_name(word, &kept) == may_name(word, answers)) {
        kept
    } else {
        answers.to_vec()
    }
}

/// A look-ahead's budget, in pairs of guess and answer, for a game as deep as Wordle. The opening on the 2021 lists just fits.
const MOST_PAIRS: f64 = 36e6;
/// A look-ahead costs this many times as much among weighted words, since the bounds rule out fewer guesses.
const WEIGHTED_COST: f64 = 3.5;
/// Hard mode gets this many times the budget, since its legal guesses dwindle and its traps must be seen from the start.
const HARD_ALLOWANCE: f64 = 4.0;
/// Wordle's depth: the bits needed to find the answer, divided by the best guess's bits.
const USUAL_DEPTH: f64 = 1.9;
/// The work grows this much with each further turn.
const GROWTH: f64 = 12.0;
/// Up to this many answers always get a full look-ahead. It is cheap, since one of the answers is usually the best guess.
const FEW_ANSWERS: usize = 12;
/// With fewer probes, a look-ahead is no better than none.
const LEAST_PROBES: usize = 400;
/// This many probes, and as many answers, are measured to estimate the best guess's information.
const SAMPLED: usize = 8;

/// How much of a look-ahead a position can afford. It depends on the position alone, never on a clock.
enum Effort {
    Full,
    /// With only these probes, in ascending order.
    Thin(Vec<WordId>),
    NoLookAhead,
}

/// `answers` are those that would be played out. Also returns how many such look-aheads could be afforded.
fn effort(lexicon: &Lexicon, engine: &dyn Engine, position: &Position, answers: &[WordId]) -> (Effort, f64) {
    let is_weighted = answers.iter().any(|&word| lexicon.weight(word) != lexicon.weight(answers[0]));
    let mut cost_of_probe =
        (answers.len() * lexicon.cost_of_pair()) as f64 * if is_weighted { WEIGHTED_COST } else { 1.0 };
    if position.rules.difficulty == Difficulty::Hard {
        cost_of_probe /= HARD_ALLOWANCE;
    }
    if answers.len() <= FEW_ANSWERS || position.guesses_left() == 1 {
        return (
            Effort::Full,
            MOST_PAIRS / (cost_of_probe * (lexicon.probes().len() + answers.len()) as f64),
        );
    } else if cost_of_probe * (answers.len() / 8).max(LEAST_PROBES.min(lexicon.probes().len())) as f64
        > MOST_PAIRS
    {
        return (Effort::NoLookAhead, 0.0);
    }
    let legal = || lexicon.probes().iter().copied().filter(|&word| position.allows(lexicon, word));
    let by_promise = LazyCell::new(|| {
        let mut probes: Vec<WordId> = legal().collect();
        BitsBound::new(lexicon, answers).sort_by_promise(&mut probes);
        probes
    });
    let needed = Odds::of(lexicon, answers).bits();
    let depth_by = |guesses: &[WordId]| {
        let splits = engine.splits(&guesses[..guesses.len().min(SAMPLED)], answers);
        needed / splits.iter().map(|split| split.bits).fold(f64::MIN_POSITIVE, f64::max)
    };
    let mut depth =
        depth_by(answers).min(position.guesses_left().max(2) as f64).min(libm::log2(answers.len() as f64));
    // Ranking the probes is slow, and they can only lower the depth.
    if depth > USUAL_DEPTH {
        depth = depth.min(depth_by(&by_promise));
    }
    cost_of_probe *= libm::pow(GROWTH, (depth - USUAL_DEPTH).max(0.0));

    let affordable = (MOST_PAIRS / cost_of_probe) as usize;
    let legal_count = if position.demands.is_empty() { lexicon.probes().len() } else { legal().count() };
    if affordable >= legal_count.max(answers.len() / 8) {
        return (Effort::Full, affordable as f64 / legal_count.max(1) as f64);
    } else if affordable < LEAST_PROBES.max(answers.len() / 8) {
        return (Effort::NoLookAhead, 0.0);
    }
    // A third of the probes are the most promising for this turn. Later turns need other letters, so the rest are an even sample.
    let (promising, rest) = by_promise.split_at(affordable / 3);
    let mut probes = promising.to_vec();
    let wanted = affordable - probes.len();
    probes.extend((0..wanted).map(|at| rest[at * rest.len() / wanted]));
    probes.sort_unstable();
    (Effort::Thin(probes), 1.0)
}

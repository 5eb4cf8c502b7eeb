//! How much of a look-ahead a position can afford. It depends on the position alone, never on a clock.

use super::ceiling::Ceiling;
use super::engine::Engine;
use super::odds::Odds;
use crate::game::{Difficulty, Lexicon, Position, Standing, WordId};

/// In pairs of guess and answer, for a game as deep as Wordle. The opening on the 2021 lists just fits.
const BUDGET: f64 = 36e6;
/// Among weighted words the bounds rule out less.
const WEIGHTED_COST: f64 = 3.5;
/// Hard mode's legal guesses dwindle, and its traps must be seen from the start.
const HARD_ALLOWANCE: f64 = 4.0;
/// How often the best guess's information goes into that of the answer, in Wordle.
const USUAL_DEPTH: f64 = 1.9;
/// The work grows this much with each further turn.
const GROWTH: f64 = 12.0;
/// So few words are mostly settled by one of their own.
const FEW_ANSWERS: usize = 12;
/// With fewer probes, a look-ahead is no better than none.
const LEAST_PROBES: usize = 400;
/// The guesses whose information stands for the best guess's.
const SAMPLED: usize = 8;

pub enum Effort {
    Full,
    /// With only these probes, in ascending order.
    Thin(Vec<WordId>),
    NoLookAhead,
}

/// `answers` are those that would be played out. Also returns how many such look-aheads fit the budget.
pub fn of(lexicon: &Lexicon, engine: &dyn Engine, position: &Position, answers: &[WordId]) -> (Effort, f64) {
    let is_weighted = answers.iter().any(|&word| lexicon.weight(word) != lexicon.weight(answers[0]));
    let mut cost_of_probe =
        (answers.len() * lexicon.cost_of_pair()) as f64 * if is_weighted { WEIGHTED_COST } else { 1.0 };
    if position.rules.difficulty == Difficulty::Hard {
        cost_of_probe /= HARD_ALLOWANCE;
    }
    if answers.len() <= FEW_ANSWERS || position.guesses_left() == 1 {
        return (Effort::Full, BUDGET / (cost_of_probe * (lexicon.probe_count() + answers.len()) as f64));
    } else if cost_of_probe * (answers.len() / 8).max(LEAST_PROBES.min(lexicon.probe_count())) as f64 > BUDGET
    {
        return (Effort::NoLookAhead, 0.0);
    }
    let is_probe =
        |&word: &WordId| lexicon.standing(word) == Standing::Always && position.allows(lexicon, word);
    let mut probes: Vec<WordId> = lexicon.guesses().filter(is_probe).collect();
    Ceiling::new(lexicon, answers).sort_by_promise(&mut probes);
    let sample: Vec<WordId> =
        probes.iter().take(SAMPLED).chain(answers.iter().take(SAMPLED)).copied().collect();
    let bits =
        engine.splits(&sample, answers).iter().map(|split| split.bits).fold(f64::MIN_POSITIVE, f64::max);
    let depth = (Odds::of(lexicon, answers).bits() / bits)
        .min(position.guesses_left().max(2) as f64)
        .min(libm::log2(answers.len() as f64));
    cost_of_probe *= libm::pow(GROWTH, (depth - USUAL_DEPTH).max(0.0));

    let affordable = (BUDGET / cost_of_probe) as usize;
    if affordable >= probes.len().max(answers.len() / 8) {
        return (Effort::Full, affordable as f64 / probes.len().max(1) as f64);
    } else if affordable < LEAST_PROBES.max(answers.len() / 8) {
        return (Effort::NoLookAhead, 0.0);
    }
    // The promising ones serve now. Later turns need other letters, so the rest are spread evenly.
    let rest = probes.split_off(affordable / 3);
    let wanted = affordable - probes.len();
    probes.extend((0..wanted).map(|at| rest[at * rest.len() / wanted]));
    probes.sort_unstable();
    (Effort::Thin(probes), 1.0)
}

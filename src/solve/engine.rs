//! Hides from the strategies how wide the lanes are that this game needs.

use std::sync::{Arc, OnceLock};

use super::budget::Budget;
use super::measure::{self, AnswerSet, Split};
use super::meter::Meter;
use super::tree::context::Context;
use super::tree::memo::Memo;
use super::tree::pool::Pool;
use super::tree::request::{Ranked, Request};
use super::tree::table::PatternTable;
use super::{doubt, exact, look_ahead};
use crate::game::kernel::{Cpu, Lane, LaneWidth};
use crate::game::{Lexicon, WordId};

pub trait Engine: Sync {
    fn splits(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Split>;

    /// For each guess, the doubt that it is expected to leave about the answers.
    fn doubts(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<f32>;

    /// For each guess, the number of each answer's group, counted in order of appearance.
    fn groupings(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Vec<u32>>;

    /// Good guesses, best first, by trying a shortlist at every turn.
    fn look_ahead(&self, request: &Request) -> Vec<Ranked>;

    /// The cheapest guesses that lose no game, best first. If stopped, those found so far.
    fn prove(&self, request: &Request) -> Vec<Ranked>;
}

pub fn for_lexicon<'a>(
    cpu: Cpu,
    lexicon: &'a Lexicon,
    budget: &'a Budget,
    meter: &'a Meter,
) -> Box<dyn Engine + 'a> {
    fn with<'a, T: Lane>(cpu: Cpu, context: Context<'a>) -> Box<dyn Engine + 'a> {
        Box::new(InLanes::<T> {
            cpu,
            context,
            pool: OnceLock::new(),
            estimates: Memo::default(),
            proofs: Memo::default(),
        })
    }
    let context = Context { lexicon, budget, meter };
    match LaneWidth::narrowest(lexicon.shape.length, lexicon.alphabet_size()) {
        LaneWidth::U8 => with::<u8>(cpu, context),
        LaneWidth::U16 => with::<u16>(cpu, context),
        LaneWidth::U32 => with::<u32>(cpu, context),
        LaneWidth::U64 => with::<u64>(cpu, context),
    }
}

struct InLanes<'a, T> {
    cpu: Cpu,
    context: Context<'a>,
    pool: OnceLock<Arc<Pool<T>>>,
    /// Apart from the proofs, so that no estimate can pass for one.
    estimates: Memo,
    proofs: Memo,
}

impl<T: Lane> InLanes<'_, T> {
    fn all_guesses(&self) -> PatternTable<T> {
        let lexicon = self.context.lexicon;
        let pool =
            self.pool.get_or_init(|| Arc::new(Pool::new(self.cpu, lexicon, lexicon.guesses().collect())));
        PatternTable::unfilled(Arc::clone(pool))
    }
}

impl<T: Lane> Engine for InLanes<'_, T> {
    fn splits(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Split> {
        measure::splits::<T>(self.cpu, self.context.lexicon, guesses, answers, self.context.meter)
    }

    fn doubts(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<f32> {
        doubt::expected::<T>(self.cpu, self.context, guesses, answers)
    }

    fn groupings(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Vec<u32>> {
        AnswerSet::<T>::new(self.cpu, self.context.lexicon, answers.iter().copied()).map(
            guesses,
            self.context.meter,
            |patterns, tally| patterns.iter().map(|&pattern| tally.group(pattern) as u32).collect(),
        )
    }

    fn look_ahead(&self, request: &Request) -> Vec<Ranked> {
        look_ahead::rank(self.context, &self.estimates, &self.all_guesses(), request)
    }

    fn prove(&self, request: &Request) -> Vec<Ranked> {
        exact::rank(self.context, &self.proofs, &self.all_guesses(), request)
    }
}

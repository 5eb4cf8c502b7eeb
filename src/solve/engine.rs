//! Hides from the strategies how wide the lanes are that this game needs.

use std::marker::PhantomData;
use std::sync::{Arc, OnceLock};

use super::budget::{Budget, Meter};
use super::measure::{self, AnswerSet, Split};
use super::tree::lanes::pack;
use super::tree::memo::Memo;
use super::tree::request::{Context, CostedGuess, Request};
use super::tree::table::{CodeTable, Pool};
use super::{lies, look_ahead, proof};
use crate::game::kernel::{Cpu, Lane, LaneWidth};
use crate::game::{Lexicon, WordId};

pub trait Engine: Send + Sync {
    fn context(&self) -> Context<'_>;

    fn splits(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Split>;

    /// As `splits`, where one tile of each row lies.
    fn lying_splits(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Split>;

    /// For each guess, the misses that are expected to follow it.
    fn misses(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<f32>;

    /// For each guess, the number of each answer's group, counted in order of appearance.
    fn groupings(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Vec<u32>>;

    /// As `groupings`, but quicker, since the numbers have no order. Each is under 256 or under the number of answers.
    #[cfg(feature = "cli")]
    fn labels(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Vec<u32>>;

    /// Good guesses, best first, by trying a shortlist at every turn.
    fn look_ahead(&self, request: &Request) -> Vec<CostedGuess>;

    /// The cheapest guesses that lose no game, best first. If stopped, those found so far.
    fn prove(&self, request: &Request) -> Vec<CostedGuess>;
}

pub fn for_lexicon(cpu: Cpu, lexicon: Arc<Lexicon>, budget: Budget) -> Box<dyn Engine> {
    fn with<T: Lane>(cpu: Cpu, lexicon: Arc<Lexicon>, budget: Budget) -> Box<dyn Engine> {
        let (meter, guesses, probes, estimates, proofs) = Default::default();
        let lanes = PhantomData::<T>;
        Box::new(InLanes { cpu, lexicon, budget, meter, guesses, probes, lanes, estimates, proofs })
    }
    match LaneWidth::narrowest(lexicon.shape.length, lexicon.alphabet_size()) {
        LaneWidth::U8 => with::<u8>(cpu, lexicon, budget),
        LaneWidth::U16 => with::<u16>(cpu, lexicon, budget),
        LaneWidth::U32 => with::<u32>(cpu, lexicon, budget),
        LaneWidth::U64 => with::<u64>(cpu, lexicon, budget),
    }
}

struct InLanes<T> {
    cpu: Cpu,
    lexicon: Arc<Lexicon>,
    budget: Budget,
    meter: Meter,
    guesses: OnceLock<Arc<Pool>>,
    probes: OnceLock<Arc<Pool>>,
    lanes: PhantomData<T>,
    /// A memo apart from `proofs`, so that no estimate can pass for a proof.
    estimates: Memo,
    proofs: Memo,
}

impl<T: Lane> InLanes<T> {
    fn pool(&self, words: Vec<WordId>) -> Arc<Pool> {
        Arc::new(Pool::new(pack::<T>(self.cpu, &self.lexicon, &words), words))
    }
}

impl<T: Lane> Engine for InLanes<T> {
    fn context(&self) -> Context<'_> {
        Context { lexicon: &self.lexicon, budget: &self.budget, meter: &self.meter }
    }

    fn splits(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Split> {
        measure::splits::<T>(self.cpu, &self.lexicon, guesses, answers, &self.meter)
    }

    fn lying_splits(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Split> {
        lies::splits::<T>(self.cpu, &self.lexicon, guesses, answers, &self.meter)
    }

    fn misses(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<f32> {
        measure::expected_misses::<T>(self.cpu, &self.lexicon, guesses, answers, &self.meter)
    }

    fn groupings(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Vec<u32>> {
        AnswerSet::<T>::new(self.cpu, &self.lexicon, answers.iter().copied()).map(
            guesses,
            &self.meter,
            |codes, tally| codes.iter().map(|&code| tally.group(code) as u32).collect(),
        )
    }

    #[cfg(feature = "cli")]
    fn labels(&self, guesses: &[WordId], answers: &[WordId]) -> Vec<Vec<u32>> {
        AnswerSet::<T>::new(self.cpu, &self.lexicon, answers.iter().copied()).map(
            guesses,
            &self.meter,
            |codes, tally| codes.iter().map(|&code| measure::group_of(code, tally) as u32).collect(),
        )
    }

    fn look_ahead(&self, request: &Request) -> Vec<CostedGuess> {
        let probes = match request.probes {
            Some(words) => &self.pool(words.to_vec()),
            None => self.probes.get_or_init(|| self.pool(self.lexicon.probes().to_vec())),
        };
        look_ahead::rank(self.context(), &self.estimates, probes, request)
    }

    fn prove(&self, request: &Request) -> Vec<CostedGuess> {
        let guesses = self.guesses.get_or_init(|| self.pool(self.lexicon.guesses().collect()));
        proof::rank(self.context(), &self.proofs, &CodeTable::unfilled(Arc::clone(guesses)), request)
    }
}

//! The sets of guesses with the most information.
//!
//! A word adds no more to a set than it tells alone, so the words are tried from the most telling down until none can reach the leaders.
//! Of the rest, most fail the bound by tiles, and the others are measured until they fall behind.

use std::cell::LazyCell;
use std::ops::RangeFrom;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};

use super::grouping::{Chances, Grouping};
use super::shared::{MARGIN, Scratch};
use super::tile_bound::{AnswerTiles, TileBound};
use crate::game::kernel::{Cpu, Lane};
use crate::game::{Lexicon, WordId};
use crate::scan::threads;
use crate::scan::threads::locked;
use crate::solve::budget::Budget;
use crate::solve::engine::Engine;
use crate::solve::measure::Split;

/// This many of the best sets of two or more words are extended by a further word.
const BEAM: usize = 1000;
/// As the second word of a pair, only this many of the most telling words get a bound. The others have too few partners to repay one.
const WORDS_WITH_BOUNDS: usize = 5000;
/// About this many pairs of a word and an answer are grouped between two checks of the budget.
const PAIRS_IN_A_BATCH: usize = 1 << 22;
/// The first batch is always measured, so it must have the words for a set.
const LEAST_BATCH: usize = 8;
const MOST_BATCH: usize = 256;

pub struct Question<'q> {
    pub engine: &'q dyn Engine,
    pub budget: &'q Budget,
    pub answers: &'q [WordId],
    pub fixed: &'q [WordId],
    pub candidates: &'q [WordId],
    /// How many of the candidates make a set.
    pub free: usize,
    pub count: usize,
}

/// The best sets, the best first. Each has its free words, the most telling first. A `T` must hold any label.
pub fn best_sets<T: Lane>(question: &Question) -> Vec<(Vec<WordId>, Split)> {
    let lexicon = question.engine.context().lexicon;
    let chances = Chances::of(&question.answers.iter().map(|&word| lexicon.weight(word)).collect::<Vec<_>>());
    let search = OpeningSearch::<T>::new(question, &chances);
    let keep = |words| if words == question.free { question.count } else { BEAM.max(question.count) };
    let mut sets = match question.free {
        0 => vec![RatedSet { ranks: Vec::new(), split: search.start.split }],
        1 => search.extended(&[RatedSet { ranks: Vec::new(), split: search.start.split }], keep(1)),
        _ => search.pairs(keep(2)),
    };
    for words in 3..=question.free {
        sets = search.extended(&sets, keep(words));
    }
    sets.into_iter()
        .map(|set| (set.ranks.iter().map(|&rank| search.words[rank].id).collect(), set.split))
        .collect()
}

/// Whether a byte holds each label that `Engine::labels` gives.
pub fn has_byte_labels(lexicon: &Lexicon, answers: &[WordId]) -> bool {
    answers.len().min(3_usize.saturating_pow(lexicon.shape.length as u32)) <= 256
}

/// How many words have their groups worked out at a time.
fn batch(answers: usize) -> usize {
    (PAIRS_IN_A_BATCH / answers).clamp(LEAST_BATCH, MOST_BATCH)
}

struct RatedWord<T> {
    id: WordId,
    /// Each answer's label.
    row: Vec<T>,
    /// The bits that this word adds to those of the fixed words.
    gain: f64,
    has_bound: bool,
}

struct RatedSet {
    /// The places of its words, in ascending order.
    ranks: Vec<usize>,
    split: Split,
}

/// A set that lacks one word.
struct Stem<'s> {
    ranks: &'s [usize],
    /// Its information, with that of the fixed words.
    bits: f64,
    /// The places of the words that may complete it.
    partners: RangeFrom<usize>,
}

/// The best sets so far. Ties go to the set of the earlier words, so the result does not depend on the threads.
struct BestSets {
    sets: Mutex<Vec<RatedSet>>,
    count: usize,
    /// The information of the last set, as the bits of an `f64`. Zero until there are `count` sets.
    bar: AtomicU64,
}

impl BestSets {
    fn new(count: usize) -> Self {
        Self { sets: Mutex::default(), count, bar: AtomicU64::new(0) }
    }

    fn bar(&self) -> f64 {
        f64::from_bits(self.bar.load(Relaxed)) - MARGIN
    }

    fn offer(&self, new: RatedSet) {
        let mut sets = locked(&self.sets);
        let order = |set: &RatedSet| {
            new.split.bits.total_cmp(&set.split.bits).then_with(|| set.ranks.cmp(&new.ranks))
        };
        if let Err(place) = sets.binary_search_by(order) {
            sets.insert(place, new);
            sets.truncate(self.count);
            sets.get(self.count - 1).inspect(|last| self.bar.store(last.split.bits.to_bits(), Relaxed));
        }
    }

    /// Whether even the last leader tells all the answers apart, and comes before this set.
    fn are_out_of_reach_of(&self, ranks: &[usize]) -> bool {
        locked(&self.sets)
            .get(self.count - 1)
            .is_some_and(|last| last.split.worst == 1 && *last.ranks <= *ranks)
    }

    fn is_empty(&self) -> bool {
        locked(&self.sets).is_empty()
    }

    fn into_sets(self) -> Vec<RatedSet> {
        std::mem::take(&mut locked(&self.sets))
    }
}

struct OpeningSearch<'s, T> {
    question: &'s Question<'s>,
    lexicon: &'s Lexicon,
    cpu: Cpu,
    tiles: Option<AnswerTiles>,
    /// The answers' groups after the fixed words.
    start: Grouping<'s>,
    /// The information that finds any answer.
    all_bits: f64,
    /// The candidates, the most telling first.
    words: Vec<RatedWord<T>>,
}

impl<'s, T: Lane> OpeningSearch<'s, T> {
    fn new(question @ Question { engine, answers, .. }: &'s Question, chances: &'s Chances) -> Self {
        let lexicon = engine.context().lexicon;
        let cpu = Cpu::detect();
        let whole = Grouping::whole(chances);
        let all_bits = whole.split_after(&(0..answers.len() as u32).collect::<Vec<_>>()).bits;
        let start =
            engine.labels(question.fixed, answers).iter().fold(whole, |so_far, row| so_far.refined(row));
        let tiles = AnswerTiles::new(cpu, lexicon, answers);
        let mut this = Self { question, lexicon, cpu, tiles, start, all_bits, words: Vec::new() };
        for ids in question.candidates.chunks(batch(answers.len())) {
            if !this.words.is_empty() && question.budget.check().is_err() {
                break;
            }
            let rows = engine.labels(ids, answers);
            let words = threads::map(ids.len(), |at| {
                let row: Vec<T> = rows[at].iter().map(|&label| T::of(label.into())).collect();
                let missing = this.start.missing(cpu, &row, f64::INFINITY, &mut this.scratch());
                let has_bound = TileBound::covers(lexicon.symbols(ids[at]));
                RatedWord { id: ids[at], row, gain: all_bits - missing - this.start.split.bits, has_bound }
            });
            this.words.extend(words);
        }
        this.words.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        this
    }

    fn scratch(&self) -> Scratch {
        Scratch::new(self.start.labels::<T>())
    }

    /// The groups after the fixed words and this set.
    fn grouping_after(&self, set: &[usize]) -> Grouping<'s> {
        let rows = set.iter().map(|&rank| &self.words[rank].row);
        rows.fold(None, |so_far: Option<Grouping>, row| {
            Some(so_far.as_ref().unwrap_or(&self.start).refined(row))
        })
        .unwrap_or_else(|| self.start.clone())
    }

    fn bound_after(&self, grouping: &Grouping) -> Option<TileBound> {
        self.tiles.as_ref().map(|tiles| tiles.bound_among(&grouping.shared))
    }

    /// Whether the bound allows that the word adds this many bits.
    fn may_add(&self, word: &RatedWord<T>, bound: Option<&TileBound>, bits: f64) -> bool {
        !word.has_bound
            || bound.is_none_or(|bound| bound.most_added_by(self.lexicon.symbols(word.id)) >= bits)
    }

    /// Once the budget is spent, only the first task of a stage runs, so that there is some result.
    fn is_due(&self, task: usize) -> bool {
        self.question.engine.context().meter.finish_step();
        task == 0 || self.question.budget.check().is_ok()
    }

    /// The best `count` of all pairs.
    fn pairs(&self, count: usize) -> Vec<RatedSet> {
        let leaders = BestSets::new(count);
        let start = self.start.split.bits;
        let bounds: Vec<OnceLock<Option<TileBound>>> = self.words.iter().map(|_| OnceLock::new()).collect();
        let bound_of =
            |rank: usize| bounds[rank].get_or_init(|| self.bound_after(&self.grouping_after(&[rank])));
        self.question.engine.context().meter.start_stage(self.words.len(), "first words tried");
        threads::map(self.words.len(), |rank| {
            let first = &self.words[rank];
            if !self.is_due(rank)
                || start + 2.0 * first.gain < leaders.bar()
                || leaders.are_out_of_reach_of(&[rank])
            {
                return;
            }
            // A pair's bits do not depend on its order, so each word's bound is tried on the other.
            let may_reach = |other: usize, bar: f64| {
                let second = &self.words[other];
                self.may_add(second, bound_of(rank).as_ref(), bar - start - first.gain)
                    && (other >= WORDS_WITH_BOUNDS
                        || !first.has_bound
                        || self.may_add(first, bound_of(other).as_ref(), bar - start - second.gain))
            };
            let stem = Stem { ranks: &[rank], bits: start + first.gain, partners: rank + 1.. };
            self.try_each(stem, || self.grouping_after(&[rank]), &leaders, may_reach);
        });
        leaders.into_sets()
    }

    /// The best `count` of these sets with any further word.
    fn extended(&self, sets: &[RatedSet], count: usize) -> Vec<RatedSet> {
        let leaders = BestSets::new(count);
        self.question.engine.context().meter.start_stage(sets.len(), "sets given a further word");
        threads::map(sets.len(), |at| {
            if !self.is_due(at) {
                return;
            }
            let stem = Stem { ranks: &sets[at].ranks, bits: sets[at].split.bits, partners: 0.. };
            let grouping = self.grouping_after(stem.ranks);
            let bound = self.bound_after(&grouping);
            let may_reach = |rank: usize, bar: f64| {
                self.may_add(&self.words[rank], bound.as_ref(), bar - sets[at].split.bits)
            };
            self.try_each(stem, || grouping, &leaders, may_reach);
        });
        leaders.into_sets()
    }

    /// Offers the stem with each partner that `may_reach` the leaders' bar. Once the budget is spent, one leader is enough.
    fn try_each(
        &self,
        stem: Stem,
        grouping: impl FnOnce() -> Grouping<'s>,
        leaders: &BestSets,
        may_reach: impl Fn(usize, f64) -> bool,
    ) {
        // Most stems have no partner that passes the bounds, and so need no groups.
        let grouping = LazyCell::new(grouping);
        let mut scratch = self.scratch();
        for (rank, word) in stem.partners.clone().zip(&self.words[stem.partners]) {
            let bar = leaders.bar();
            if stem.bits + word.gain < bar {
                break;
            }
            if stem.ranks.contains(&rank) || !may_reach(rank, bar) {
                continue;
            }
            if self.question.budget.check().is_err() && !leaders.is_empty() {
                break;
            }
            let most_missing = self.all_bits - bar;
            if grouping.missing(self.cpu, &word.row, most_missing, &mut scratch) <= most_missing {
                let mut ranks = [stem.ranks, &[rank]].concat();
                ranks.sort_unstable();
                if leaders.are_out_of_reach_of(&ranks) {
                    break;
                }
                leaders.offer(RatedSet { ranks, split: grouping.split_after(&word.row) });
            }
        }
    }
}

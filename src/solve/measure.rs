//! What one guess does to the answers, with no look-ahead.

use std::convert::Infallible;

use super::meter::Meter;
use super::tally::Tally;
use crate::game::kernel::{Block, Cpu, LANES, Lane, PackedWords};
use crate::game::{Lexicon, WordId};
use crate::threads;

/// Less work than this many pairs is not worth handing to another thread.
const PAIRS_PER_TASK: usize = 1 << 18;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Split {
    pub bits: f64,
    pub expected_left: f64,
    pub worst: usize,
}

/// Answers laid out for the feedback kernel, with no table: memory stays small on any list.
pub struct AnswerSet<'l, T> {
    lexicon: &'l Lexicon<'l>,
    packed: PackedWords<T>,
    count: usize,
}

/// Room to work in, one for each thread.
pub struct Scratch<T> {
    patterns: Vec<Block<T>>,
    tally: Tally<T>,
}

impl<'l, T: Lane> AnswerSet<'l, T> {
    pub fn new(cpu: Cpu, lexicon: &'l Lexicon, answers: impl ExactSizeIterator<Item = WordId>) -> Self {
        let count = answers.len();
        let symbols = answers.map(|word| lexicon.symbols(word));
        Self { lexicon, packed: PackedWords::new(cpu, lexicon.shape, LANES, symbols), count }
    }

    pub fn scratch(&self) -> Scratch<T> {
        Scratch {
            patterns: vec![[T::default(); LANES]; self.packed.width()],
            tally: Tally::for_answers(self.count),
        }
    }

    /// The pattern of `guess` for each answer, and an empty tally to group them with.
    pub fn patterns<'s>(&self, guess: WordId, scratch: &'s mut Scratch<T>) -> (&'s [T], &'s mut Tally<T>) {
        self.packed.as_answers(self.lexicon.symbols(guess), &mut scratch.patterns);
        scratch.tally.clear();
        (&scratch.patterns.as_flattened()[..self.count], &mut scratch.tally)
    }

    /// Runs `measure` on the patterns of every guess, on all cores.
    pub fn map<R: Send + Sync>(
        &self,
        guesses: &[WordId],
        meter: &Meter,
        measure: impl Fn(&[T], &mut Tally<T>) -> R + Sync,
    ) -> Vec<R> {
        let Ok(results) = self.try_map(guesses, meter, || Ok::<(), Infallible>(()), measure);
        results
    }

    /// As `map`, but gives up as soon as `check` fails.
    pub fn try_map<R: Send + Sync, E: Send + Sync>(
        &self,
        guesses: &[WordId],
        meter: &Meter,
        check: impl Fn() -> Result<(), E> + Sync,
        measure: impl Fn(&[T], &mut Tally<T>) -> R + Sync,
    ) -> Result<Vec<R>, E> {
        let task = meter.task(self.count, guesses.len());
        let chunks: Vec<&[WordId]> = guesses.chunks(PAIRS_PER_TASK.div_ceil(self.count.max(LANES))).collect();
        let measured = threads::map(chunks.len(), |at| {
            check()?;
            let mut scratch = self.scratch();
            let measure = |&guess: &WordId| {
                let (patterns, tally) = self.patterns(guess, &mut scratch);
                measure(patterns, tally)
            };
            let results: Vec<R> = chunks[at].iter().map(measure).collect();
            task.advance(results.len());
            Ok(results)
        });
        let mut results = Vec::with_capacity(guesses.len());
        measured.into_iter().try_for_each(|chunk| chunk.map(|chunk| results.extend(chunk)))?;
        Ok(results)
    }
}

pub fn splits<T: Lane>(
    cpu: Cpu,
    lexicon: &Lexicon,
    guesses: &[WordId],
    answers: &[WordId],
    meter: &Meter,
) -> Vec<Split> {
    let set = AnswerSet::<T>::new(cpu, lexicon, answers.iter().copied());
    let weights: Vec<f64> = answers.iter().map(|&word| lexicon.weight(word)).collect();
    if weights.iter().all(|&weight| weight == weights[0]) {
        let terms: Vec<u64> =
            (0..=answers.len()).map(|size| information(size as f64 / answers.len() as f64)).collect();
        return set.map(guesses, meter, |patterns, tally| equal_split(patterns, tally, &terms));
    }
    let total: f64 = weights.iter().sum();
    set.map(guesses, meter, |patterns, tally| {
        let mut groups = vec![(0, 0.0); group_room::<T>(patterns.len())];
        for (&pattern, weight) in patterns.iter().zip(&weights) {
            let (size, mass) = &mut groups[group_of(pattern, tally)];
            *size += 1;
            *mass += weight;
        }
        let groups = || groups.iter().filter(|(size, _)| *size > 0).map(|&(size, mass)| (size, mass / total));
        Split {
            bits: groups().map(|(_, chance)| information(chance)).sum::<u64>() as f64 / BIT,
            expected_left: groups().map(|(size, chance)| size as f64 * chance).sum(),
            worst: groups().map(|(size, _)| size).max().unwrap_or(0),
        }
    })
}

fn equal_split<T: Lane>(patterns: &[T], tally: &mut Tally<T>, terms: &[u64]) -> Split {
    let (on_stack, mut on_heap);
    let sizes = if size_of::<T>() == 1 && patterns.len() > 64 {
        on_stack = byte_histogram(patterns);
        &on_stack[..]
    } else {
        on_heap = vec![0; patterns.len()];
        patterns.iter().for_each(|&pattern| on_heap[tally.group(pattern)] += 1);
        &on_heap[..tally.patterns().len()]
    };
    let (mut bits, mut squares, mut worst) = (0, 0, 0);
    for &size in sizes {
        bits += terms[size as usize];
        squares += u64::from(size) * u64::from(size);
        worst = worst.max(size);
    }
    Split {
        bits: bits as f64 / BIT,
        expected_left: squares as f64 / patterns.len() as f64,
        worst: worst as usize,
    }
}

/// Neighbours often have the same pattern. Counted apart, they need not wait for each other.
fn byte_histogram<T: Lane>(patterns: &[T]) -> [u32; 256] {
    let mut counts = [[0; 256]; 4];
    let (eights, rest) = patterns.as_chunks::<8>();
    for eight in eights {
        for (at, &pattern) in eight.iter().enumerate() {
            counts[at % 4][pattern.into() as usize] += 1;
        }
    }
    rest.iter().for_each(|&pattern| counts[0][pattern.into() as usize] += 1);
    std::array::from_fn(|pattern| counts.iter().map(|counts| counts[pattern]).sum())
}

/// A byte pattern is its own group number.
#[inline(always)]
pub fn group_of<T: Lane>(pattern: T, tally: &mut Tally<T>) -> usize {
    if size_of::<T>() == 1 { pattern.into() as usize } else { tally.group(pattern) }
}

pub fn group_room<T: Lane>(answers: usize) -> usize {
    if size_of::<T>() == 1 { 256 } else { answers }
}

/// Information is summed in fixed point, so that equal splits tie whatever their groups' order.
/// The logarithm is not the system's, so that they tie on every machine.
const BIT: f64 = (1_u64 << 44) as f64;

fn information(chance: f64) -> u64 {
    if chance > 0.0 { (-chance * libm::log2(chance) * BIT).ceil() as u64 } else { 0 }
}

//! The colours that many guesses get from some answers.
//!
//! A letter's colours depend only on where the guess and the answer have that letter. So a code is a sum with a term
//! for each of the answer's letters, and answers that have a letter in the same slots share that term.

use foldhash::HashMap;

use super::lane::{Block, LANES, Lane, Symbol};
use super::{PackedWords, all_slots, each, is_letter};

/// The terms of this many answers, for this many blocks of guesses, stay in the fastest cache.
const ANSWERS_AT_ONCE: usize = 128;
const BLOCKS_AT_ONCE: usize = 8;

/// A letter of an answer, with a bit for each slot that holds it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Placing {
    letter: Symbol,
    slots: u64,
}

/// The different placings of some answers.
#[derive(Default)]
struct Placings {
    all: Vec<Placing>,
    /// For one answer after another, the indices of its placings.
    indices: Vec<usize>,
    /// Where each answer's indices end.
    ends: Vec<usize>,
}

impl Placings {
    fn of(answers: &[&[Symbol]]) -> Self {
        let mut this = Self::default();
        let mut seen = HashMap::with_capacity_and_hasher(4 * answers.len(), Default::default());
        for answer in answers {
            for (at, &letter) in answer.iter().enumerate() {
                let slots =
                    answer.iter().rev().fold(0, |slots, &other| slots << 1 | u64::from(other == letter));
                if slots.trailing_zeros() as usize == at {
                    let placing = Placing { letter, slots };
                    this.indices.push(*seen.entry(placing).or_insert_with(|| {
                        this.all.push(placing);
                        this.all.len() - 1
                    }));
                }
            }
            this.ends.push(this.indices.len());
        }
        this
    }
}

/// Fills `codes` with a row for each answer.
pub fn colour<T: Lane>(guesses: &PackedWords<T>, answers: &[&[Symbol]], codes: &mut [Block<T>]) {
    let length = guesses.shape.length;
    let width = guesses.width();
    let yellows: Vec<Block<T>> = (0..length).map(|at| [T::of(3_u64.pow(at as u32)); LANES]).collect();
    for (answers, rows) in answers.chunks(ANSWERS_AT_ONCE).zip(codes.chunks_mut(ANSWERS_AT_ONCE * width)) {
        let placings = Placings::of(answers);
        let mut terms = vec![[[T::default(); LANES]; BLOCKS_AT_ONCE]; placings.all.len()];
        guesses.cpu.run(
            #[inline(always)]
            || {
                for (at, blocks) in guesses.blocks.chunks(BLOCKS_AT_ONCE * length).enumerate() {
                    for (&placing, terms) in placings.all.iter().zip(&mut terms) {
                        for (guesses, term) in blocks.chunks_exact(length).zip(terms) {
                            *term = term_of(placing, guesses, &yellows);
                        }
                    }
                    let mut start = 0;
                    for (&end, row) in placings.ends.iter().zip(rows.chunks_exact_mut(width)) {
                        let mut sums = [[T::default(); LANES]; BLOCKS_AT_ONCE];
                        for &index in &placings.indices[start..end] {
                            for (sum, term) in sums.iter_mut().zip(&terms[index]) {
                                *sum = each(sum, term, T::plus);
                            }
                        }
                        row[at * BLOCKS_AT_ONCE..].iter_mut().zip(&sums).for_each(|(code, sum)| *code = *sum);
                        start = end;
                    }
                }
            },
        );
    }
}

/// What one letter of the answer adds to each guess's code. `yellows` has the worth of a yellow in each slot.
#[inline(always)]
fn term_of<T: Lane>(placing: Placing, guesses: &[Block<T>], yellows: &[Block<T>]) -> Block<T> {
    let mut term = [T::default(); LANES];
    let mut supply = [T::of(placing.slots.count_ones().into()); LANES];
    // The greens take their copies of the letter first, and then the yellows take theirs from the left.
    let mut slots = placing.slots;
    while slots != 0 {
        let at = slots.trailing_zeros() as usize;
        let is_green = is_letter(&guesses[at], placing.letter);
        term = each(&term, &each(&is_green, &yellows[at], |green, worth| green & worth.plus(worth)), T::plus);
        supply = each(&supply, &is_green, T::plus);
        slots &= slots - 1;
    }
    let mut slots = all_slots(guesses.len()) & !placing.slots;
    while slots != 0 {
        let at = slots.trailing_zeros() as usize;
        let asks = is_letter(&guesses[at], placing.letter);
        let is_yellow = each(&asks, &supply, |asks, supply| asks & T::mask(supply.is_positive()));
        term = each(&term, &each(&is_yellow, &yellows[at], T::bitand), T::plus);
        supply = each(&supply, &asks, T::plus);
        slots &= slots - 1;
    }
    term
}

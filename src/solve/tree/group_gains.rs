//! How many groups each guess splits a small set of answers into.

use crate::game::kernel::{Cpu, LANES, Lane};

/// Four AVX2 vectors of bytes: enough to hide the cost of the loops around them.
pub const GUESSES_AT_ONCE: usize = 128;

const CACHE_LINE: usize = 64;

/// Up to about this many answers, comparing all pairs is quicker than counting groups, and the sums fit 16 bits.
pub const MOST_ANSWERS: usize = 255;

/// This many rows are compared between two looks at the losses.
const ROWS_AT_ONCE: usize = 6;

/// For each guess, its loss: the weight of the answers that repeat an earlier one's code.
///
/// Each row holds one answer's codes under every guess. Answers are compared in pairs, which
/// takes many guesses at once where a histogram could take only one. A batch of guesses is given up as soon as
/// none of them can lose less than `limit`. Most are poor, and show it on the few heavy answers, which come first.
///
/// `take` gets the first column of each other batch, and its losses. It returns the new limit.
pub fn losses_below<T: Lane>(
    cpu: Cpu,
    rows: &[&[T]],
    weights: &[u8],
    mut limit: u32,
    take: &mut dyn FnMut(usize, &[u16; GUESSES_AT_ONCE]) -> u32,
) {
    cpu.run(
        #[inline(always)]
        || {
            let mut batch_rows = vec![[T::default(); GUESSES_AT_ONCE]; rows.len()];
            let mut are_repeats = [[T::default(); GUESSES_AT_ONCE]; ROWS_AT_ONCE];
            'batches: for batch in 0..rows[0].len() / GUESSES_AT_ONCE {
                if limit == 0 {
                    return;
                }
                let mut losses = [0_u16; GUESSES_AT_ONCE];
                for first in (0..rows.len()).step_by(ROWS_AT_ONCE) {
                    // In one loop, the sums would push the comparison out of the registers.
                    for (at, is_repeat) in (first..rows.len()).zip(&mut are_repeats) {
                        *is_repeat = add_row(&mut batch_rows, at, &rows[at].as_chunks().0[batch]);
                    }
                    for (&weight, is_repeat) in weights[first..].iter().zip(&are_repeats) {
                        for lane in 0..GUESSES_AT_ONCE {
                            losses[lane] += u16::from(is_repeat[lane].into() as u8 & weight);
                        }
                    }
                    if u32::from(least(&losses)) >= limit {
                        continue 'batches;
                    }
                }
                limit = take(batch * GUESSES_AT_ONCE, &losses);
            }
        },
    );
}

/// As `losses_below` where each answer weighs one, which allows narrower sums. A batch is given up as soon as
/// none of its guesses can make more groups than `bar`.
///
/// `take` gets the first column of each other batch and, for each of its guesses, how many answers
/// repeat an earlier one's code. It returns the new bar. See `Pool::most_groups`.
pub fn repeats_above<T: Lane>(
    cpu: Cpu,
    rows: &[&[T]],
    most_groups: &[u32],
    mut bar: usize,
    take: &mut dyn FnMut(usize, &[T; GUESSES_AT_ONCE]) -> usize,
) {
    cpu.run(
        #[inline(always)]
        || {
            let mut batch_rows = vec![[T::default(); GUESSES_AT_ONCE]; rows.len()];
            'batches: for batch in 0..rows[0].len() / GUESSES_AT_ONCE {
                let Some(most_repeats) = rows.len().checked_sub(bar + 1) else { return };
                if most_groups.get(batch * GUESSES_AT_ONCE).is_some_and(|&most| most as usize <= bar) {
                    return;
                }
                let mut repeats = [T::default(); GUESSES_AT_ONCE];
                for (at, row) in rows.iter().enumerate() {
                    let is_repeat = add_row(&mut batch_rows, at, &row.as_chunks().0[batch]);
                    for lane in 0..GUESSES_AT_ONCE {
                        repeats[lane] = repeats[lane].minus(is_repeat[lane]);
                    }
                    if at > most_repeats && least(&repeats) > T::of(most_repeats as u64) {
                        continue 'batches;
                    }
                }
                bar = take(batch * GUESSES_AT_ONCE, &repeats);
            }
        },
    );
}

/// Stores the codes as row `at`, and marks the lanes in which an earlier row has the same.
#[inline(always)]
fn add_row<T: Lane>(
    rows: &mut [[T; GUESSES_AT_ONCE]],
    at: usize,
    codes: &[T; GUESSES_AT_ONCE],
) -> [T; GUESSES_AT_ONCE] {
    // Each row is read as a stream of its own, and there are more rows than the processor's prefetcher can follow.
    for line in (0..size_of_val(codes)).step_by(CACHE_LINE) {
        Cpu::read_ahead(codes, 3 * size_of_val(codes) + line);
    }
    let codes = *codes;
    let mut is_repeat = [T::default(); GUESSES_AT_ONCE];
    rows[at] = codes;
    for other in &rows[..at] {
        for lane in 0..GUESSES_AT_ONCE {
            is_repeat[lane] = is_repeat[lane] | T::mask(other[lane] == codes[lane]);
        }
    }
    is_repeat
}

/// Folding whole vectors first keeps the compiler from taking the lanes apart.
#[inline(always)]
fn least<T: Lane>(lanes: &[T; GUESSES_AT_ONCE]) -> T {
    let (blocks, _) = lanes.as_chunks::<LANES>();
    let mut least = blocks[0];
    for block in &blocks[1..] {
        for lane in 0..LANES {
            least[lane] = least[lane].min(block[lane]);
        }
    }
    least.into_iter().fold(least[0], T::min)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Cpu, GUESSES_AT_ONCE, losses_below};
    use crate::testing::seeded;

    const GUESSES: usize = 3 * GUESSES_AT_ONCE;

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn kernel_losses_are_the_plain_ones_and_none_below_the_limit_is_given_up(
            answers in prop::collection::vec((prop::collection::vec(0..9_u8, GUESSES), 1..=u8::MAX), 1..30),
            margin in 0..3_u32,
        ) {
            let (rows, weights): (Vec<&[u8]>, Vec<u8>) = answers.iter().map(|(row, weight)| (&row[..], *weight)).unzip();
            let loss = |guess: usize| -> u32 {
                let repeats = |&at: &usize| rows[..at].iter().any(|earlier| earlier[guess] == rows[at][guess]);
                (0..rows.len()).filter(repeats).map(|at| u32::from(weights[at])).sum()
            };
            let plain: Vec<(usize, u32)> = (0..GUESSES).map(loss).enumerate().collect();
            let limit = plain.iter().map(|&(_, loss)| loss).min().unwrap() + margin;
            let below = |losses: &[(usize, u32)]| Vec::from_iter(losses.iter().copied().filter(|&(_, loss)| loss < limit));
            for cpu in [Cpu::detect(), Cpu::PORTABLE] {
                let mut found = Vec::new();
                losses_below(cpu, &rows, &weights, limit, &mut |first, losses| {
                    found.extend((first..).zip(losses.map(u32::from)));
                    limit
                });
                prop_assert!(found.iter().all(|one| *one == plain[one.0]));
                prop_assert_eq!(below(&found), below(&plain));
            }
        }
    }
}

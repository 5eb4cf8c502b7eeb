//! How many groups each guess splits a small set of answers into.

use crate::game::kernel::{Cpu, Lane};

/// Four AVX2 vectors of bytes: enough to hide the cost of the loops around them.
pub const GUESSES_AT_ONCE: usize = 128;

/// Comparing all pairs beats counting only up to about here, and the sums fit 16 bits.
pub const MOST_ANSWERS: usize = 255;

/// For each guess, the sum of the weights of the first answer in each of its groups.
///
/// Each row holds one answer's patterns under every guess. Answers are compared in pairs, which
/// takes many guesses at once where a histogram could take only one.
pub fn group_gains<T: Lane>(cpu: Cpu, rows: &[(&[T], u8)], gains: &mut [u32]) {
    cpu.run(
        #[inline(always)]
        || {
            let mut earlier: Vec<[T; GUESSES_AT_ONCE]> = Vec::with_capacity(rows.len());
            for (chunk, gains) in gains.as_chunks_mut::<GUESSES_AT_ONCE>().0.iter_mut().enumerate() {
                let mut sums = [0_u16; GUESSES_AT_ONCE];
                earlier.clear();
                for &(row, weight) in rows {
                    let patterns = row.as_chunks::<GUESSES_AT_ONCE>().0[chunk];
                    let mut is_repeat = [T::default(); GUESSES_AT_ONCE];
                    for other in &earlier {
                        for lane in 0..GUESSES_AT_ONCE {
                            is_repeat[lane] = is_repeat[lane] | T::mask(other[lane] == patterns[lane]);
                        }
                    }
                    for lane in 0..GUESSES_AT_ONCE {
                        sums[lane] += u16::from(!is_repeat[lane].into() as u8 & weight);
                    }
                    earlier.push(patterns);
                }
                for lane in 0..GUESSES_AT_ONCE {
                    gains[lane] = sums[lane].into();
                }
            }
        },
    );
}

/// As `group_gains` with equal weights, but it gives up on each batch of guesses as soon as none of
/// them can make more groups than `bar`. Most are poor, and show it after a few answers.
///
/// `take` gets the first column of each other batch and, for each of its guesses, how many answers
/// repeat an earlier one's pattern. It returns the new bar.
pub fn repeats_above<T: Lane>(
    cpu: Cpu,
    rows: &[&[T]],
    mut bar: usize,
    take: &mut dyn FnMut(usize, &[T; GUESSES_AT_ONCE]) -> usize,
) {
    cpu.run(
        #[inline(always)]
        || {
            let mut earlier: Vec<[T; GUESSES_AT_ONCE]> = Vec::with_capacity(rows.len());
            'batches: for batch in 0..rows[0].len() / GUESSES_AT_ONCE {
                let Some(most_repeats) = rows.len().checked_sub(bar + 1) else { return };
                let (mut repeats, allowed) = ([T::default(); GUESSES_AT_ONCE], T::of(most_repeats as u64));
                earlier.clear();
                for row in rows {
                    let patterns = row.as_chunks::<GUESSES_AT_ONCE>().0[batch];
                    let mut is_repeat = [T::default(); GUESSES_AT_ONCE];
                    for other in &earlier {
                        for lane in 0..GUESSES_AT_ONCE {
                            is_repeat[lane] = is_repeat[lane] | T::mask(other[lane] == patterns[lane]);
                        }
                    }
                    let mut is_hopeful = T::default();
                    for lane in 0..GUESSES_AT_ONCE {
                        repeats[lane] = repeats[lane].minus(is_repeat[lane]);
                        is_hopeful = is_hopeful | T::mask(repeats[lane] <= allowed);
                    }
                    if is_hopeful == T::default() {
                        continue 'batches;
                    }
                    earlier.push(patterns);
                }
                bar = take(batch * GUESSES_AT_ONCE, &repeats);
            }
        },
    );
}

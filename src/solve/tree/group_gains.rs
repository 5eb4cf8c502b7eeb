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

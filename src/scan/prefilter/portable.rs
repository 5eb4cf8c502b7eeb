//! The kernel for any machine. Compilers turn its byte loops into NEON or SSE2.

use super::blocks::{BLOCK, Instructions, LetterBits, Masks, is_odd};
use crate::list::bits as mask;

#[derive(Clone, Copy)]
pub struct Portable;

impl Instructions for Portable {
    #[inline(always)]
    fn masks(self, block: &[u8; BLOCK]) -> Masks {
        Masks {
            line_ends: mask(block, |byte| byte == b'\n'),
            non_ascii: mask(block, |byte| !byte.is_ascii()),
            continuations: mask(block, |byte| byte & 0xC0 == 0x80),
            odd: mask(block, is_odd),
        }
    }

    #[inline(always)]
    fn holding(self, block: &[u8; BLOCK], lower_case: u8) -> u64 {
        mask(block, |byte| byte | 0x20 == lower_case)
    }

    type Letters = LetterBits;

    fn prepare(self, letters: LetterBits) -> LetterBits {
        letters
    }

    #[inline(always)]
    fn among(self, block: &[u8; BLOCK], letters: LetterBits) -> u64 {
        mask(block, |byte| byte.is_ascii_alphabetic() & (letters.0 << 1 >> (byte % 32) & 1 == 1))
    }

    #[inline(always)]
    fn squeeze(self, bits: u64, kept: u64) -> u64 {
        if kept == u64::MAX {
            return bits;
        }
        let (mut left, mut packed) = (bits & kept, 0);
        while left != 0 {
            packed |= 1 << (kept & below_lowest(left)).count_ones();
            left &= left - 1;
        }
        packed
    }

    #[inline(always)]
    fn spread(self, mut bits: u64, kept: u64) -> u64 {
        let mut gaps = !kept;
        while gaps != 0 {
            let below = below_lowest(gaps);
            bits = bits & below | (bits & !below) << 1;
            gaps &= gaps - 1;
        }
        bits
    }
}

fn below_lowest(bits: u64) -> u64 {
    !bits & (bits - 1)
}

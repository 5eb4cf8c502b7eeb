//! The kernel for any machine. Compilers turn its byte loops into NEON or SSE2.

use super::{BLOCK, Masks, is_odd};

#[inline(always)]
pub fn masks(block: &[u8; BLOCK]) -> Masks {
    let classes = block.map(|byte| {
        u8::from(byte == b'\n')
            | u8::from(!byte.is_ascii()) << 1
            | u8::from(byte & 0xC0 == 0x80) << 2
            | u8::from(is_odd(byte)) << 3
    });
    let mask = |class: u32| {
        classes.as_chunks::<8>().0.iter().rev().fold(0, |mask, &eight| {
            // The multiplication gathers one bit of each byte into the top byte.
            let bits = u64::from_le_bytes(eight) >> class & 0x0101_0101_0101_0101;
            mask << 8 | bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
        })
    };
    Masks { line_ends: mask(0), non_ascii: mask(1), continuations: mask(2), odd: mask(3) }
}

#[inline(always)]
pub fn squeeze(bits: u64, kept: u64) -> u64 {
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
pub fn spread(mut bits: u64, kept: u64) -> u64 {
    let mut gaps = !kept;
    while gaps != 0 {
        let below = below_lowest(gaps);
        bits = bits & below | (bits & !below) << 1;
        gaps &= gaps - 1;
    }
    bits
}

fn below_lowest(bits: u64) -> u64 {
    !bits & (bits - 1)
}

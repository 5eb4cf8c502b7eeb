//! The feedback kernel for 64-bit ARM, for words of five letters.
//!
//! NEON looks 16 bytes up in a table of 64 at once. One look-up thus tells which slots of a word hold a letter,
//! where the portable kernel compares it with each of them. A set of slots is a byte, with a bit for each.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::marker::PhantomData;

use super::lane::{Block, LANES, Lane, Symbol};

const LENGTH: usize = 5;
const VECTOR: usize = 16;

/// For each set of slots, the code that has a one in each of them.
const ONES: [u8; 1 << LENGTH] = {
    let (mut ones, mut slots) = ([0; 1 << LENGTH], 1);
    while slots < ones.len() {
        ones[slots] = 3 * ones[slots / 2] + slots as u8 % 2;
        slots += 1;
    }
    ones
};

/// The one guess that many answers are compared with. `T` is a byte.
pub struct Guess<T> {
    slots_by_letter: [u8; 64],
    lane: PhantomData<T>,
}

impl<T: Lane> Guess<T> {
    /// None if this kernel cannot take the word, or such lanes.
    #[inline(always)]
    pub fn new(symbols: &[Symbol]) -> Option<Self> {
        if size_of::<T>() != 1 {
            return None;
        }
        let symbols = <&[Symbol; LENGTH]>::try_from(symbols).ok()?;
        let mut slots_by_letter = [0; 64];
        for (at, &symbol) in symbols.iter().enumerate() {
            *slots_by_letter.get_mut(symbol as usize)? |= 1 << at;
        }
        Some(Self { slots_by_letter, lane: PhantomData })
    }

    /// `answers` has a block for each slot of each 32 words. Only a guess with no letter twice may waive `MAY_REPEAT`.
    #[inline(always)]
    pub fn codes<const MAY_REPEAT: bool>(&self, answers: &[Block<T>], codes: &mut [Block<T>]) {
        // SAFETY: this file is compiled only for targets that have NEON. Each table is as long as its load.
        // `new` has checked that a lane is a byte, so a block is two vectors, and any bits are a valid lane.
        unsafe {
            let (slots_by_letter, ones) =
                (vld1q_u8_x4(self.slots_by_letter.as_ptr()), vld1q_u8_x2(ONES.as_ptr()));
            for (words, codes) in answers.as_chunks::<LENGTH>().0.iter().zip(codes) {
                for start in [0, LANES - VECTOR] {
                    // A letter past the table's end gives no slots, which is right, since the word lacks it.
                    let slots =
                        |at: usize| vqtbl4q_u8(slots_by_letter, vld1q_u8(words[at][start..].as_ptr().cast()));
                    let (greens, coloured) =
                        colours::<MAY_REPEAT>([slots(0), slots(1), slots(2), slots(3), slots(4)]);
                    let code = vaddq_u8(vqtbl2q_u8(ones, greens), vqtbl2q_u8(ones, coloured));
                    vst1q_u8(codes[start..].as_mut_ptr().cast(), code);
                }
            }
        }
    }
}

/// The guess's slots that are green, and those that are green or yellow. `places` has, for each letter
/// of the answer, the slots of the guess that hold it.
#[inline]
#[target_feature(enable = "neon")]
fn colours<const MAY_REPEAT: bool>(places: [uint8x16_t; LENGTH]) -> (uint8x16_t, uint8x16_t) {
    let slot = |at: usize| vdupq_n_u8(1 << at);
    let greens = (0..LENGTH).fold(vdupq_n_u8(0), |greens, at| vbslq_u8(slot(at), places[at], greens));
    if !MAY_REPEAT {
        return (greens, places.into_iter().fold(greens, |all, slots| vorrq_u8(all, slots)));
    }
    // From the left, each letter that is not green pairs off with the first of its places that is not yet taken.
    let mut taken = greens;
    for (at, slots) in places.into_iter().enumerate() {
        let free = vbicq_u8(vbicq_u8(slots, vtstq_u8(greens, slot(at))), taken);
        taken = vorrq_u8(taken, vandq_u8(free, vsubq_u8(vdupq_n_u8(0), free)));
    }
    (greens, taken)
}

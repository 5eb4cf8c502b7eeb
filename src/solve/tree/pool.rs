//! The guesses that are still in play, packed for the kernels.

use super::group_gains::GUESSES_AT_ONCE;
use crate::game::kernel::{Cpu, LANES, Lane, PackedWords};
use crate::game::{Demands, Lexicon, WordId};

pub struct Pool<T> {
    /// In ascending order. A word's place here is its column in a table of patterns.
    pub words: Vec<WordId>,
    pub packed: PackedWords<T>,
    pub cpu: Cpu,
}

impl<T: Lane> Pool<T> {
    pub fn new(cpu: Cpu, lexicon: &Lexicon, words: Vec<WordId>) -> Self {
        let symbols = words.iter().map(|&word| lexicon.symbols(word));
        Self { packed: PackedWords::new(cpu, lexicon.shape, GUESSES_AT_ONCE, symbols), words, cpu }
    }

    /// The columns of the guesses that meet the demands.
    pub fn legal(&self, demands: &Demands) -> Vec<u32> {
        let mut legal = Vec::new();
        self.cpu.run(
            #[inline(always)]
            || {
                for (block, guesses) in self.packed.by_slot().enumerate() {
                    let is_legal = demands.allow_block(guesses);
                    let mut bits = 0_u32;
                    for (lane, &is_legal) in is_legal.iter().enumerate() {
                        bits |= u32::from(is_legal != T::default()) << lane;
                    }
                    while bits != 0 {
                        legal.push((block * LANES) as u32 + bits.trailing_zeros());
                        bits &= bits - 1;
                    }
                }
            },
        );
        // Blank padding meets the empty demands.
        legal.truncate(legal.partition_point(|&column| (column as usize) < self.words.len()));
        legal
    }
}

//! The guesses that are still in play, packed for the kernels.

use super::group_gains::GUESSES_AT_ONCE;
use super::node::Answer;
use crate::game::kernel::{Cpu, LANES, Lane, PackedWords};
use crate::game::{Demands, Lexicon, WordId};

pub struct Pool<T> {
    /// A word's place here is its column in a table of patterns.
    pub words: Vec<WordId>,
    pub packed: PackedWords<T>,
    pub cpu: Cpu,
    /// Empty, or in descending order: the groups that each word makes of some answers, which it
    /// cannot exceed on any part of them.
    pub most_groups: Vec<u32>,
}

impl<T: Lane> Pool<T> {
    pub fn new(cpu: Cpu, lexicon: &Lexicon, words: Vec<WordId>) -> Self {
        let symbols = words.iter().map(|&word| lexicon.symbols(word));
        Self {
            packed: PackedWords::new(cpu, lexicon.shape, GUESSES_AT_ONCE, symbols),
            words,
            cpu,
            most_groups: Vec::new(),
        }
    }

    /// Gives each answer its column. They are in ascending order, and all in the pool.
    pub fn place(&self, answers: &mut [Answer]) {
        let last = answers.last().map(|answer| answer.word);
        for (&word, column) in self.words.iter().zip(0..).filter(|&(&word, _)| Some(word) <= last) {
            if let Ok(at) = answers.binary_search_by_key(&word, |answer| answer.word) {
                answers[at].column = column;
            }
        }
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

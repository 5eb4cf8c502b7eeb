//! A guess with no repeated letter tells at most the sum of what each of its tiles would tell alone.

use super::shared::{Shared, VECTOR, x_log_x};
use crate::alphabet::{MAX_LENGTH, has_repeat};
use crate::game::kernel::{Cpu, Symbol};
use crate::game::{Lexicon, WordId};

/// With more letters, the table would cost more than it saves.
const MOST_LETTERS: usize = 63;
/// A cell for each slot and letter, once for a letter's first copy in a word and once for its later ones.
const MOST_CELLS: usize = 2 * MAX_LENGTH * (MOST_LETTERS + 1);

/// The tiles of the answers, from which the bounds are made.
pub struct AnswerTiles {
    cpu: Cpu,
    /// The cell of each tile, answer by answer.
    cells: Vec<u16>,
    length: usize,
    /// The cells for one slot.
    width: usize,
}

impl AnswerTiles {
    /// None if the game has too many letters.
    pub fn new(cpu: Cpu, lexicon: &Lexicon, answers: &[WordId]) -> Option<Self> {
        if lexicon.alphabet_size() > MOST_LETTERS {
            return None;
        }
        let length = lexicon.shape.length;
        let width = (lexicon.alphabet_size() + 1).next_multiple_of(VECTOR);
        let mut cells = Vec::with_capacity(answers.len() * length);
        for word in answers.iter().map(|&answer| lexicon.symbols(answer)) {
            for (slot, letter) in word.iter().enumerate() {
                let row = if word[..slot].contains(letter) { length + slot } else { slot };
                cells.push((row * width + *letter as usize) as u16);
            }
        }
        Some(Self { cpu, cells, length, width })
    }

    pub fn bound_among(&self, shared: &Shared) -> TileBound {
        let Self { length, width, .. } = *self;
        let mut bits = vec![0.0; length * width];
        let mut masses = [0.0; MOST_CELLS];
        for members in &shared.members {
            let mut mass = 0.0;
            for (&answer, &chance) in
                shared.answers[members.clone()].iter().zip(&shared.chances[members.clone()])
            {
                for &cell in &self.cells[answer as usize * length..][..length] {
                    masses[usize::from(cell) % MOST_CELLS] += chance;
                }
                mass += chance;
            }
            let masses = &mut masses[..2 * length * width];
            self.cpu.run(
                #[inline(always)]
                || add_group(&mut bits, masses, mass, width),
            );
            masses.fill(0.0);
        }
        TileBound { bits, width }
    }
}

/// Adds what each tile tells in one group, which has this `mass` in all, and these `masses` in its cells.
#[inline(always)]
fn add_group(bits: &mut [f32], masses: &[f32], mass: f32, width: usize) {
    let (first_copies, later_copies) = masses.split_at(bits.len());
    let mut present = [0.0; MOST_LETTERS + 1];
    for slot in first_copies.chunks_exact(width) {
        present.iter_mut().zip(slot).for_each(|(present, first)| *present += first);
    }
    let mut without_green = [0.0; MOST_LETTERS + 1];
    for (bits, present) in without_green.iter_mut().zip(&present[..width]) {
        *bits = x_log_x(mass) - x_log_x((mass - present).max(0.0));
    }
    let slots = first_copies.chunks_exact(width).zip(later_copies.chunks_exact(width));
    for (bits, (first, later)) in bits.chunks_exact_mut(width).zip(slots) {
        let (present, without_green) = (&present[..width], &without_green[..width]);
        for letter in 0..width {
            let green = first[letter] + later[letter];
            bits[letter] +=
                without_green[letter] - x_log_x(green) - x_log_x((present[letter] - green).max(0.0));
        }
    }
}

/// For each slot and letter, the bits that such a tile adds to those of a grouping.
pub struct TileBound {
    bits: Vec<f32>,
    width: usize,
}

impl TileBound {
    /// Whether the bound holds for this guess.
    pub fn covers(guess: &[Symbol]) -> bool {
        !has_repeat(guess)
    }

    pub fn most_added_by(&self, guess: &[Symbol]) -> f64 {
        guess
            .iter()
            .enumerate()
            .map(|(slot, &letter)| self.bits[slot * self.width + letter as usize])
            .sum::<f32>()
            .into()
    }
}

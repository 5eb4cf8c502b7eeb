//! A board's doubt: roughly how many guesses it would waste if it were played alone.

use std::sync::LazyLock;

use super::measure::AnswerSet;
use super::tree::context::Context;
use crate::game::WordId;
use crate::game::kernel::{Cpu, Lane};

const STEPS_IN_A_WORD: f32 = 16.0;
const STEPS: usize = 1 << 14;

/// `words` is the weight of a group over that of its likeliest word: its size, if all are equal.
#[inline]
pub fn of_group(words: f32) -> f32 {
    static TABLE: LazyLock<Vec<f32>> =
        LazyLock::new(|| (0..STEPS).map(|step| by_formula(step as f32 / STEPS_IN_A_WORD)).collect());
    TABLE.get((words * STEPS_IN_A_WORD + 0.5) as usize).copied().unwrap_or_else(|| by_formula(words))
}

/// Up to two words, it is the chance of a miss. Beyond, it is a curve fitted to whole games.
fn by_formula(words: f32) -> f32 {
    if words < 2.0 { 1.0 - 1.0 / words.max(1.0) } else { 0.5 * libm::powf(libm::log2f(words), 0.8) }
}

pub fn expected<T: Lane>(cpu: Cpu, context: Context, guesses: &[WordId], answers: &[WordId]) -> Vec<f32> {
    let weights: Vec<f32> = answers.iter().map(|&word| context.lexicon.weight(word) as f32).collect();
    let total: f32 = weights.iter().sum();
    AnswerSet::<T>::new(cpu, context.lexicon, answers.iter().copied()).map(
        guesses,
        context.meter,
        |patterns, tally| {
            let groups = tally.weigh(patterns, &weights);
            groups.iter().map(|group| group.weight * of_group(group.weight / group.first)).sum::<f32>()
                / total
        },
    )
}

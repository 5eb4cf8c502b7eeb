//! The orders of `--sort`.

use super::commonness::Commonness;
use super::score::Scores;
use crate::word::{Folding, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Input,
    Alphabetical,
    Score,
    Common,
}

pub fn sort(words: &mut [Word], order: Order, scores: &Scores, folding: &Folding) {
    match order {
        Order::Input => {}
        Order::Alphabetical => words.sort_by_cached_key(|word| folding.alphabetical(word.spelling)),
        Order::Score => words.sort_by_cached_key(|word| scores.rank(word.spelling)),
        Order::Common => {
            // The sorts are stable, so ties keep this order.
            sort(words, Order::Score, scores, folding);
            if words.iter().any(|word| word.count.is_some()) {
                let count = |word: &Word| word.count.unwrap_or(f64::NEG_INFINITY);
                words.sort_by(|a, b| count(b).total_cmp(&count(a)));
            } else if let Some(first) = words.first() {
                let commonness = Commonness::of_length(first.spelling.chars().count());
                words.sort_by_cached_key(|word| commonness.size(&folding.key(word.spelling)));
            }
        }
    }
}

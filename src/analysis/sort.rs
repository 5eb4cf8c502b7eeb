//! The orders of `--sort`.

use super::score::Scores;
use crate::alphabet::{Alphabet, Word};
use crate::list::commonness::Commonness;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Input,
    Alphabetical,
    Score,
    Common,
}

pub fn sort(words: &mut [Word], order: Order, scores: &Scores, alphabet: &Alphabet) {
    match order {
        Order::Input => {}
        Order::Alphabetical => words.sort_by_cached_key(|word| alphabet.alphabetical(word.spelling)),
        Order::Score => words.sort_by_cached_key(|word| scores.rank(word.spelling)),
        Order::Common => {
            // The sorts are stable, so ties keep this order.
            sort(words, Order::Score, scores, alphabet);
            if words.iter().any(|word| word.count.is_some()) {
                let count = |word: &Word| word.count.unwrap_or(f64::NEG_INFINITY);
                words.sort_by(|a, b| count(b).total_cmp(&count(a)));
            } else if let Some(first) = words.first() {
                let commonness = Commonness::of_length(first.spelling.chars().count());
                words.sort_by_cached_key(|word| commonness.size(&alphabet.key(word.spelling)));
            }
        }
    }
}

//! The orders of `--sort`.

use std::cmp::Reverse;

use super::score::Scores;
use crate::alphabet::{Alphabet, Lengths, Word};
use crate::list::builtin::Commonness;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Input,
    Alphabetical,
    Score,
    Common,
    Length,
}

/// Whether `Order::Common` has anything to go by: the list's counts, or its being English.
pub fn knows_commonness<'w>(
    list: impl ExactSizeIterator<Item = Word<'w>> + Clone,
    lengths: Lengths,
    alphabet: &Alphabet,
) -> bool {
    list.clone().any(|word| word.count.is_some()) || {
        let commonness = Commonness::of(lengths);
        commonness.is_of_use_for(lengths, list.map(|word| commonness.size(&alphabet.key(word.spelling))))
    }
}

pub fn sort(words: &mut [Word], order: Order, scores: &Scores, alphabet: &Alphabet) {
    match order {
        Order::Input => {}
        Order::Alphabetical => words.sort_by_cached_key(|word| alphabet.alphabetical(word.spelling)),
        Order::Length => words.sort_by_cached_key(|word| {
            (Reverse(alphabet.length_of(word.spelling)), alphabet.alphabetical(word.spelling))
        }),
        Order::Score => words.sort_by_cached_key(|word| scores.rank(word.spelling)),
        Order::Common => {
            // The sorts are stable, so ties keep this order.
            sort(words, Order::Score, scores, alphabet);
            if words.iter().any(|word| word.count.is_some()) {
                let count = |word: &Word| word.count.unwrap_or(f64::NEG_INFINITY);
                words.sort_by(|a, b| count(b).total_cmp(&count(a)));
            } else {
                let lengths = || words.iter().map(|word| alphabet.length_of(word.spelling));
                let commonness = Commonness::of(Lengths {
                    least: lengths().min().unwrap_or(1),
                    most: lengths().max().unwrap_or(1),
                });
                words.sort_by_cached_key(|word| commonness.size(&alphabet.key(word.spelling)));
            }
        }
    }
}

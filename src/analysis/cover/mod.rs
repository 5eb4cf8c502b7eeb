//! Sets of words in which no letter occurs twice.
//!
//! Words become masks of letters, and anagrams share one. The search takes the rarest letter
//! still free, and either covers it with a word or, while letters can be spared, skips it.

mod count;
mod index;
mod list;
mod mask;

use std::ops::ControlFlow;

use foldhash::HashMap;
use index::Index;
use thiserror::Error;

use crate::word::{Folding, Letter};

const MOST_LETTERS: usize = 256 * 64;

#[derive(Debug, Error)]
#[error("--cover handles alphabets of up to {MOST_LETTERS} letters; narrow the words with clues")]
pub struct TooManyLetters;

/// Takes the words of one set, in alphabetical order.
pub type TakeSets<'t> = &'t mut dyn FnMut(&mut dyn Iterator<Item = &[&str]>) -> ControlFlow<()>;

pub trait Cover: Sync {
    fn count(&self) -> u128;

    /// Hands over the sets in batches, in the same order on every run.
    fn list(&self, take: TakeSets);
}

/// Prepares the search for sets of `size` out of distinct words of one length.
pub fn of<'w>(
    words: &[&'w str],
    size: usize,
    folding: &'w Folding,
) -> Result<Box<dyn Cover + 'w>, TooManyLetters> {
    let words = Numbered::new(words, folding);
    Ok(match words.alphabet {
        0..=64 => Box::new(Index::<1>::new(&words, size, folding)),
        65..=256 => Box::new(Index::<4>::new(&words, size, folding)),
        257..=MOST_LETTERS => Box::new(Index::<256>::new(&words, size, folding)),
        _ => return Err(TooManyLetters),
    })
}

impl<const LIMBS: usize> Cover for Index<'_, LIMBS> {
    fn count(&self) -> u128 {
        count::count(self)
    }

    fn list(&self, take: TakeSets) {
        list::list(self, take);
    }
}

/// The words that repeat no letter, with letters numbered from the commonest up.
struct Numbered<'w> {
    spellings: Vec<&'w str>,
    letters: Vec<usize>,
    length: usize,
    alphabet: usize,
}

impl<'w> Numbered<'w> {
    fn new(words: &[&'w str], folding: &Folding) -> Self {
        let (mut spellings, mut letters) = (Vec::new(), Vec::<Letter>::new());
        for &word in words {
            let start = letters.len();
            letters.extend(folding.letters_of(word));
            if (start + 1..letters.len()).any(|at| letters[start..at].contains(&letters[at])) {
                letters.truncate(start);
            } else {
                spellings.push(word);
            }
        }
        let mut numbers: HashMap<Letter, usize> = HashMap::default();
        letters.iter().for_each(|&letter| *numbers.entry(letter).or_default() += 1);
        let mut commonest: Vec<Letter> = numbers.keys().copied().collect();
        commonest.sort_by_key(|letter| (std::cmp::Reverse(numbers[letter]), *letter));
        numbers.extend(commonest.into_iter().zip(0..));
        Self {
            length: (letters.len() / spellings.len().max(1)).max(1),
            letters: letters.iter().map(|letter| numbers[letter]).collect(),
            alphabet: numbers.len(),
            spellings,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn nested_loops<'w>(words: &[&'w str], size: usize, set: &mut Vec<&'w str>, sets: &mut Vec<String>) {
        let letters: Vec<char> = set.concat().chars().collect();
        if (0..letters.len()).any(|at| letters[..at].contains(&letters[at])) {
            return;
        }
        if set.len() == size {
            return sets.push(set.join(" "));
        }
        for (at, word) in words.iter().enumerate() {
            set.push(word);
            nested_loops(&words[at + 1..], size, set, sets);
            set.pop();
        }
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn the_sets_are_those_of_nested_loops(
            words in prop_oneof![
                prop::collection::btree_set("[a-h]{2}", 0..30),
                prop::collection::btree_set("[a-z]{4}", 0..50),
                prop::collection::btree_set("[a-zа-яα-ρ]{5}", 0..40),
                prop::collection::btree_set("[一-侀]{12}", 35..40),
            ],
            size in 1..5_usize,
        ) {
            let words: Vec<&str> = words.iter().map(String::as_str).collect();
            let size = if words.iter().any(|word| word.len() > 20) { size.min(2) } else { size };
            let mut expected = Vec::new();
            nested_loops(&words, size, &mut Vec::new(), &mut expected);
            let cover = of(&words, size, &Folding::ExactAccents).unwrap();
            let mut found = Vec::new();
            cover.list(&mut |sets| {
                found.extend(sets.map(|set| set.join(" ")));
                ControlFlow::Continue(())
            });
            found.sort();
            prop_assert_eq!(cover.count(), expected.len() as u128);
            prop_assert_eq!(found, expected);
        }
    }
}

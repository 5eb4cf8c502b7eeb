//! The plain search that `--cover -c` is measured against: letter masks, rarest letter first,
//! anagrams merged, one thread. Usage: `plain-cover LIST K [EXCLUDED]`, for five ASCII letters.

use std::collections::HashMap;

/// For each letter from the rarest up: the masks that have no rarer letter, with their anagram counts.
type Buckets = Vec<(u32, Vec<(u32, u64)>)>;

fn mask(letters: &str) -> u32 {
    letters.bytes().fold(0, |mask, letter| mask | 1 << (letter - b'a'))
}

fn count(buckets: &[(u32, Vec<(u32, u64)>)], used: u32, words: usize, skips: usize) -> u64 {
    if words == 0 {
        return 1;
    }
    let Some(at) = buckets.iter().position(|(letter, _)| used & letter == 0) else { return 0 };
    let rest = &buckets[at + 1..];
    let fitting = buckets[at].1.iter().filter(|(mask, _)| used & mask == 0);
    let covered: u64 =
        fitting.map(|(mask, anagrams)| anagrams * count(rest, used | mask, words - 1, skips)).sum();
    covered + if skips > 0 { count(rest, used, words, skips - 1) } else { 0 }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let list = std::fs::read_to_string(&arguments[1]).expect("a readable list");
    let size: usize = arguments[2].parse().expect("a number of words");
    let excluded = arguments.get(3).map_or(0, |letters| mask(letters));

    let mut anagrams = HashMap::new();
    for mask in list.lines().map(mask).filter(|mask| mask.count_ones() == 5 && mask & excluded == 0) {
        *anagrams.entry(mask).or_insert(0) += 1;
    }
    let letters = (0..26).map(|letter| 1 << letter).filter(|letter| letter & excluded == 0);
    let mut buckets: Buckets = letters.map(|letter| (letter, Vec::new())).collect();
    buckets.sort_by_cached_key(|(letter, _)| anagrams.keys().filter(|&mask| mask & letter != 0).count());
    for class in anagrams {
        buckets.iter_mut().find(|(letter, _)| class.0 & letter != 0).expect("a letter").1.push(class);
    }
    println!("{}", count(&buckets, 0, size, buckets.len() - 5 * size));
}

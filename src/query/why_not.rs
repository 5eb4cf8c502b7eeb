//! Which clues a word fails.

use super::chain::Query;
use super::clue::{Clue, Fact};
use super::constraints::Constraints;
use crate::alphabet::Letter;

#[derive(Debug, PartialEq, Eq)]
pub struct Failure<'q> {
    pub clue: &'q str,
    pub wanted: &'q Fact,
}

/// Runs the chain on a word of the query's length, and traces each failing link to its clues.
pub fn failures<'q>(query: &'q Query, spelling: &str) -> Vec<Failure<'q>> {
    let key = query.alphabet.key(spelling);
    let letters: Vec<Letter> = query.alphabet.letters_of(spelling).collect();
    let failing: Vec<_> = query.chain.iter().filter(|link| !link.passes(&key)).collect();
    let count = |letter: &Letter| letters.iter().filter(|&other| other == letter).count();
    // One link can stand for several facts, of which the word may break only some.
    let is_broken = |fact: &Fact| match fact {
        Fact::InSlot(at, slot) => !slot.allows(letters[*at]),
        Fact::AtLeast(letter, least) => count(letter) < *least,
        Fact::AtMost(letter, greatest) => count(letter) > *greatest,
        Fact::Only(allowed) => letters.iter().any(|letter| !allowed.contains(letter)),
        _ => failing.iter().any(|link| link.enforces(fact)),
    };
    let mut failures = Vec::new();
    for clue in query.constraints.clues.iter().filter(|_| !failing.is_empty()) {
        let broken = clue.facts.iter().filter(|fact| is_broken(fact));
        failures.extend(broken.map(|wanted| Failure { clue: &clue.label, wanted }));
    }
    failures.dedup();
    failures
}

/// For each clue whose removal lets some of the words through: its label, and how many.
pub fn rescues<'c>(query: &Query, clues: &'c [Clue], words: &[&str]) -> Vec<(&'c str, usize)> {
    let without = |dropped: usize| {
        let others = [&clues[..dropped], &clues[dropped + 1..]].concat();
        let looser =
            Query::compile(Constraints::merge(query.length(), &others).ok()?, &query.alphabet).ok()?;
        let count = words.iter().filter(|word| looser.fits(word)).count();
        (count > 0).then_some((&*clues[dropped].label, count))
    };
    (0..clues.len()).filter_map(without).collect()
}

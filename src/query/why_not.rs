//! Which clues a word fails.

use super::chain::Query;
use super::clue::{Clue, Fact};
use super::constraints::Constraints;
use super::predicate::Predicate;

#[derive(Debug, PartialEq, Eq)]
pub struct Failure<'q> {
    pub clue: &'q str,
    pub wanted: &'q Fact,
}

/// Each fact of each clue that a word of the query's length breaks.
pub fn failures<'q>(query: &'q Query, spelling: &str) -> Vec<Failure<'q>> {
    let key = query.alphabet.key(spelling);
    let is_broken = |fact: &&Fact| {
        Predicate::of(fact, query.constraints.slots.len(), &query.alphabet)
            .is_ok_and(|link| !link.passes(&key, spelling))
    };
    let mut failures = Vec::new();
    for clue in &query.constraints.clues {
        failures
            .extend(clue.facts.iter().filter(is_broken).map(|wanted| Failure { clue: &clue.label, wanted }));
    }
    failures.dedup();
    failures
}

/// For each clue whose removal lets some of the words through: its label, and how many.
pub fn rescues<'c>(query: &Query, clues: &'c [Clue], words: &[&str]) -> Vec<(&'c str, usize)> {
    let without = |dropped: usize| {
        let others = [&clues[..dropped], &clues[dropped + 1..]].concat();
        let looser =
            Query::compile(Constraints::merge(query.constraints.lengths, &others).ok()?, &query.alphabet)
                .ok()?;
        let count = words.iter().filter(|word| looser.fits(word)).count();
        (count > 0).then_some((&*clues[dropped].label, count))
    };
    (0..clues.len()).filter_map(without).collect()
}

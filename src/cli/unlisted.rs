//! Likely answers that the system's list lacks, so that a short result does not pass for the whole.

use std::ops::ControlFlow;

use foldhash::{HashMap, HashSet};

use super::error::Error;
use super::lookup::Lookup;
use super::sources::RunList;
use crate::list::Wanted;
use crate::list::builtin::{self, Commonness};
use crate::query::{Query, Sense};
use crate::report::Output;

const LEAST_ODDS: f64 = 0.05;
const MOST_NAMED: usize = 6;

/// Adds them to the summary on a terminal.
pub fn mention(lookup: &Lookup, output: &Output) -> Result<(), Error> {
    let is_read = output.stdout.is_terminal && !output.is_quiet();
    if !is_read || !lookup.sources.is_system_list || lookup.query.sense() == Sense::Failing {
        return Ok(());
    }
    let words = likeliest_first(&lookup.query, &lookup.sources.dictionary, output)?;
    if !words.is_empty() {
        let (named, rest) = words.split_at(words.len().min(MOST_NAMED));
        let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
        output.summary(format_args!("also likely, from -d builtin: {}{more}", named.join(", ")));
    }
    Ok(())
}

fn likeliest_first(query: &Query, system: &RunList, output: &Output) -> Result<Vec<String>, Error> {
    let builtin =
        RunList::builtin().load(Wanted { alphabet: &query.alphabet, lengths: query.lengths() }, output)?;
    let mut commonness = HashMap::default();
    let mut likely: Vec<(f64, &str)> = (builtin.words().filter(|&word| query.accepts(word)))
        .map(|word| {
            let length = word.spelling.len();
            let commonness = commonness.entry(length).or_insert_with(|| Commonness::with_stems(length));
            (commonness.answer_odds(word.spelling), word.spelling)
        })
        .filter(|&(odds, _)| odds >= LEAST_ODDS)
        .collect();
    if likely.is_empty() {
        return Ok(Vec::new());
    }
    let (alphabet, english) = (&query.alphabet, Commonness::of(query.lengths()));
    let (mut sizes, mut known) = (Vec::new(), HashSet::<String>::default());
    system.reread(&Query::every_word(query.lengths(), alphabet), |word| {
        let key = alphabet.key(word);
        sizes.push(english.size(&key));
        known.extend(Some(key.into()));
        ControlFlow::Continue(())
    });
    if !english.is_of_use_for(query.lengths(), sizes.into_iter()) {
        return Ok(Vec::new());
    }
    known.extend(builtin::offensive_words().map(String::from));
    likely.retain(|(_, spelling)| !known.contains(&*alphabet.key(spelling)));
    likely.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(likely.into_iter().map(|(_, spelling)| spelling.into()).collect())
}

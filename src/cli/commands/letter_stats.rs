//! `--letter-stats`.

use crate::analysis::letter_stats::LetterStats;
use crate::cli::args::Notation;
use crate::cli::error::{Error, Outcome};
use crate::cli::lookup::Lookup;
use crate::report::{Output, counted, letter_stats, matches_json};

pub fn run(lookup: &Lookup, notation: Notation, output: &Output) -> Result<Outcome, Error> {
    let vocabulary = lookup.load(output)?;
    let words = lookup.matching(&vocabulary, output)?;
    let stats = LetterStats::of(words.iter().map(|word| word.spelling), &lookup.query.alphabet);
    let length = stats.longest.max(lookup.query.lengths().least);
    match notation {
        Notation::Text => letter_stats::print(output, &stats, length),
        Notation::Json => matches_json::letter_stats(output, &stats, length, words.len()),
    }
    lookup.summarise(&counted(words.len(), "word"), &lookup.sources.dictionary, output);
    Ok(Outcome::of(!words.is_empty()))
}

//! `--letter-stats`.

use crate::analysis::letter_stats::LetterStats;
use crate::cli::error::{Error, Outcome};
use crate::cli::lookup::Lookup;
use crate::report::{Output, counted, letter_stats};

pub fn run(lookup: &Lookup, output: &Output) -> Result<Outcome, Error> {
    let vocabulary = lookup.load(output)?;
    let words = lookup.matching(&vocabulary, output)?;
    let stats = LetterStats::of(words.iter().map(|word| word.spelling), &lookup.query.alphabet);
    letter_stats::print(output, &stats, stats.longest.max(lookup.query.lengths().least));
    lookup.summarise(&counted(words.len(), "word"), &lookup.sources.dictionary, output);
    Ok(Outcome::of(!words.is_empty()))
}

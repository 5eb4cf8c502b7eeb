//! The main job: print the words that fit.

use std::ops::ControlFlow;

use crate::analysis::score::Scores;
use crate::analysis::sort::{Order, knows_commonness, sort};
use crate::cli::args::Notation;
use crate::cli::error::{Error, Outcome};
use crate::cli::lookup::Lookup;
use crate::cli::unlisted;
use crate::report::matches_json::{self, WordArray};
use crate::report::words::{Arrangement, WordPrinter};
use crate::report::{Output, counted};
use crate::scan::{Repeats, Vocabulary};

pub struct Options {
    pub lookup: Lookup,
    pub limit: Option<usize>,
    pub notation: Notation,
    pub shown: Shown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Count,
    Words(Order, Arrangement),
    Scores(Order),
}

pub fn run(options: &Options, output: &Output) -> Result<Outcome, Error> {
    let (lookup, limit) = (&options.lookup, options.limit.unwrap_or(usize::MAX));
    let found = match options.notation {
        Notation::Text => print_text(options, limit, output)?,
        Notation::Json => print_json(options, limit, output)?,
    };
    let first = if found == limit { "the first " } else { "" };
    lookup.summarise(&format!("{first}{}", counted(found, "word")), &lookup.sources.dictionary, output);
    if found < limit {
        unlisted::mention(lookup, output)?;
    }
    Ok(Outcome::of(found > 0))
}

fn print_text(options: &Options, limit: usize, output: &Output) -> Result<usize, Error> {
    let arrangement =
        if let Shown::Words(_, arrangement) = options.shown { arrangement } else { Arrangement::Lines };
    let mut printer = WordPrinter::new(output, &options.lookup.query, arrangement);
    let found = each_shown(options, limit, output, |word, score| match score {
        Some(score) => printer.print_with_score(word, score),
        None => printer.print(word),
    })?;
    printer.finish();
    if options.shown == Shown::Count {
        output.line(found);
    }
    Ok(found)
}

fn print_json(options: &Options, limit: usize, output: &Output) -> Result<usize, Error> {
    let (mut words, mut scores) = (WordArray::new(output), Vec::new());
    let found = each_shown(options, limit, output, |word, score| {
        scores.extend(score);
        words.print(word)
    })?;
    match options.shown {
        Shown::Count => matches_json::count(output, found),
        Shown::Words(..) => words.finish(None),
        Shown::Scores(_) => words.finish(Some(scores)),
    }
    Ok(found)
}

/// Counts the matches, and gives `print` each word that is shown, with its score if that is.
fn each_shown(
    Options { lookup, shown, .. }: &Options,
    limit: usize,
    output: &Output,
    mut print: impl FnMut(&str, Option<f64>) -> ControlFlow<()>,
) -> Result<usize, Error> {
    match *shown {
        _ if limit == 0 => Ok(0),
        Shown::Count => lookup.stream_matches(Repeats::Drop, limit, output, |_| ControlFlow::Continue(())),
        Shown::Words(Order::Input, _) => {
            lookup.stream_matches(Repeats::Drop, limit, output, |word| print(word.spelling, None))
        }
        Shown::Words(order, _) => sorted(lookup, order, limit, output, |word, _| print(word, None)),
        Shown::Scores(order) => {
            sorted(lookup, order, limit, output, |word, scores| print(word, Some(scores.score(word))))
        }
    }
}

fn sorted(
    lookup: &Lookup,
    order: Order,
    limit: usize,
    output: &Output,
    mut print: impl FnMut(&str, &Scores) -> ControlFlow<()>,
) -> Result<usize, Error> {
    let alphabet = &lookup.query.alphabet;
    let vocabulary = lookup.load(output)?;
    let scores = Scores::of(vocabulary.words().map(|word| word.spelling), alphabet);
    let mut words = lookup.matching(&vocabulary, output)?;
    if !words.is_empty() {
        sort(&mut words, possible_order(order, lookup, &vocabulary, output), &scores, alphabet);
    }
    words.truncate(limit);
    let _ = words.iter().try_for_each(|word| print(word.spelling, &scores));
    Ok(words.len())
}

/// The order that was asked for, if the list tells enough for it.
pub fn possible_order(order: Order, lookup: &Lookup, vocabulary: &Vocabulary, output: &Output) -> Order {
    let is_blind = order == Order::Common
        && !knows_commonness(vocabulary.words(), lookup.query.lengths(), &lookup.query.alphabet);
    if is_blind {
        output.note(format_args!(
            "{} has no counts and is not English, so --sort common orders by score",
            lookup.sources.dictionary.name()
        ));
    }
    if is_blind { Order::Score } else { order }
}

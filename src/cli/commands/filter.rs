//! The main job: print the words that fit.

use std::ops::ControlFlow;

use crate::analysis::score::Scores;
use crate::analysis::sort::{Order, knows_commonness, sort};
use crate::cli::error::{Error, Outcome};
use crate::cli::lookup::Lookup;
use crate::report::words::{Arrangement, WordPrinter};
use crate::report::{Output, counted};
use crate::scan::Repeats;

pub struct Options {
    pub lookup: Lookup,
    pub limit: Option<usize>,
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
    let arrangement =
        if let Shown::Words(_, arrangement) = options.shown { arrangement } else { Arrangement::Lines };
    let mut printer = WordPrinter::new(output, &lookup.query, arrangement);
    let found = match options.shown {
        _ if limit == 0 => 0,
        Shown::Count => lookup.stream_matches(Repeats::Drop, limit, output, |_| ControlFlow::Continue(()))?,
        Shown::Words(Order::Input, _) => {
            lookup.stream_matches(Repeats::Drop, limit, output, |word| printer.print(word.spelling))?
        }
        Shown::Words(order, _) => sorted(lookup, order, limit, output, |word, _| printer.print(word))?,
        Shown::Scores(order) => sorted(lookup, order, limit, output, |word, scores| {
            printer.print_with_score(word, scores.score(word))
        })?,
    };
    printer.finish();
    if options.shown == Shown::Count {
        output.line(found);
    }
    let first = if found == limit { "the first " } else { "" };
    lookup.summarise(&format!("{first}{}", counted(found, "word")), &lookup.sources.dictionary, output);
    Ok(Outcome::of(found > 0))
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
    let is_blind = order == Order::Common
        && !words.is_empty()
        && !knows_commonness(vocabulary.words(), lookup.query.lengths(), alphabet);
    if is_blind {
        output.note(format_args!(
            "{} has no counts and is not English, so --sort common orders by score",
            lookup.sources.dictionary.name()
        ));
    }
    sort(&mut words, if is_blind { Order::Score } else { order }, &scores, alphabet);
    words.truncate(limit);
    let _ = words.iter().try_for_each(|word| print(word.spelling, &scores));
    Ok(words.len())
}

//! `--cover`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use crate::analysis::cover::{self, Pieces};
use crate::cli::error::{Error, Outcome};
use crate::cli::lookup::Lookup;
use crate::report::{Output, counted};
use crate::scan::Repeats;

pub struct Options {
    pub lookup: Lookup,
    /// How many words make a set.
    pub size: NonZeroUsize,
    pub limit: Option<usize>,
    pub counts: bool,
}

pub fn run(options: &Options, output: &Output) -> Result<Outcome, Error> {
    let (lookup, size) = (&options.lookup, options.size.get());
    let mut pieces = Pieces::new(lookup.query.lengths().least, &lookup.query.alphabet);
    lookup.stream_matches(Repeats::Keep, usize::MAX, output, |word| {
        pieces.add(word.spelling);
        ControlFlow::Continue(())
    })?;
    let cover = cover::of(&pieces, size)?;
    let limit = options.limit.map(|limit| limit as u128);

    let mut found = 0;
    match limit {
        Some(0) => {}
        None if options.counts => found = cover.count(),
        _ => cover.list(&mut |sets| {
            for set in sets {
                for (at, word) in set.iter().enumerate().filter(|_| !options.counts) {
                    output.text(word);
                    output.text(if at + 1 == size { "\n" } else { " " });
                }
                found += 1;
                if Some(found) == limit {
                    return ControlFlow::Break(());
                }
            }
            // The next set may be long in coming.
            output.flush()
        }),
    }
    if options.counts {
        output.line(found);
    }
    lookup.summarise(
        &format!("{} of {}", counted(found, "set"), counted(size, "word")),
        &lookup.sources.dictionary,
        output,
    );
    Ok(Outcome::of(found > 0))
}

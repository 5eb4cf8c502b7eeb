//! `--letter-stats` and `--cover`.

use std::ops::ControlFlow;

use crate::analysis::cover::{self, Candidates};
use crate::analysis::letter_stats::LetterStats;
use crate::cli::job::Job;
use crate::cli::{Error, Outcome};
use crate::report::{counted, letter_stats};
use crate::scan::Repeats;

pub fn stats(job: &Job) -> Result<Outcome, Error> {
    let vocabulary = job.load(&job.sources.dictionary)?;
    let words = job.matching(&vocabulary)?;
    let stats = LetterStats::of(words.iter().map(|word| word.spelling), &job.puzzle.alphabet);
    letter_stats::print(job.output, &stats, job.puzzle.length);
    job.summarise(&counted(words.len(), "word"), &job.sources.dictionary);
    Ok(Outcome::of(!words.is_empty()))
}

pub fn cover(job: &Job, size: usize) -> Result<Outcome, Error> {
    let (args, output) = (job.args, job.output);
    let mut candidates = Candidates::new(job.puzzle.length, &job.puzzle.alphabet);
    job.stream_matches(Repeats::Keep, usize::MAX, |word| {
        candidates.add(word.spelling);
        ControlFlow::Continue(())
    })?;
    let cover = cover::of(&candidates, size)?;
    let limit = args.limit().map(|limit| limit as u128);

    let mut found = 0;
    match limit {
        Some(0) => {}
        None if args.count => found = cover.count(),
        _ => cover.list(&mut |sets| {
            for set in sets {
                for (at, word) in set.iter().enumerate().filter(|_| !args.count) {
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
    if args.count {
        output.line(found);
    }
    job.summarise(
        &format!("{} of {}", counted(found, "set"), counted(size, "word")),
        &job.sources.dictionary,
    );
    Ok(Outcome::of(found > 0))
}

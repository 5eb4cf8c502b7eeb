//! The main job: print the words that fit.

use std::ops::ControlFlow;

use crate::analysis::score::Scores;
use crate::analysis::sort::{Order, sort};
use crate::cli::args::Layout;
use crate::cli::job::Job;
use crate::cli::{Error, Outcome};
use crate::report::counted;
use crate::report::words::{Arrangement, WordPrinter};
use crate::scan::Repeats;

pub fn run(job: &Job) -> Result<Outcome, Error> {
    let args = job.args;
    let limit = args.limit().unwrap_or(usize::MAX);
    let order = args.order.unwrap_or(if args.scores { Order::Score } else { Order::Input });
    let shows_words = !args.count && !args.quiet;
    let mut printer = WordPrinter::new(job.output, &job.query, arrangement(job));
    let found = match limit {
        0 => 0,
        _ if shows_words && (order != Order::Input || args.scores) => {
            sorted(job, order, limit, &mut printer)?
        }
        _ if shows_words => job.stream_matches(Repeats::Drop, limit, |word| printer.print(word.spelling))?,
        _ => job.stream_matches(Repeats::Drop, limit, |_| ControlFlow::Continue(()))?,
    };
    printer.finish();
    if args.count {
        job.output.line(found);
    }
    let first = if found == limit && args.max_count.is_some() { "the first " } else { "" };
    job.summarise(&format!("{first}{}", counted(found, "word")), &job.sources.dictionary);
    Ok(Outcome::of(found > 0))
}

fn arrangement(job: &Job) -> Arrangement {
    match job.args.layout {
        Layout::Auto if job.output.stdout.is_terminal => {
            Arrangement::Fitted { width: job.environment.screen_width() }
        }
        Layout::Auto | Layout::Lines => Arrangement::Lines,
        Layout::Fitted => Arrangement::Fitted { width: job.environment.width() },
        Layout::Columns(count) => Arrangement::Tabbed(count),
    }
}

fn sorted(job: &Job, order: Order, limit: usize, printer: &mut WordPrinter) -> Result<usize, Error> {
    let alphabet = &job.puzzle.alphabet;
    let vocabulary = job.load(&job.sources.dictionary)?;
    let scores = Scores::of(vocabulary.words().map(|word| word.spelling), alphabet);
    let mut words = job.matching(&vocabulary)?;
    sort(&mut words, order, &scores, alphabet);
    words.truncate(limit);
    let _ = words.iter().try_for_each(|word| match job.args.scores {
        true => printer.print_with_score(word.spelling, scores.score(word.spelling)),
        false => printer.print(word.spelling),
    });
    Ok(words.len())
}

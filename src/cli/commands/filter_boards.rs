//! The filter on several boards: the words of each that is not yet solved.

use serde_json::json;

use super::filter::{Options, Shown, possible_order};
use crate::alphabet::Word;
use crate::analysis::score::Scores;
use crate::analysis::sort::sort;
use crate::cli::args::Notation;
use crate::cli::error::{Error, Outcome};
use crate::query::{Query, Sense};
use crate::report::words::{Arrangement, WordPrinter};
use crate::report::{BOLD, Output, counted};

struct Matches<'w> {
    /// From 1.
    board: usize,
    query: Query,
    words: Vec<Word<'w>>,
}

pub fn run(options: &Options, output: &Output) -> Result<Outcome, Error> {
    let (lookup, alphabet) = (&options.lookup, &options.lookup.query.alphabet);
    let vocabulary = lookup.load(output)?;
    let scores = Scores::of(vocabulary.words().map(|word| word.spelling), alphabet);
    let order = match options.shown {
        Shown::Words(order, _) | Shown::Scores(order) => {
            Some(possible_order(order, lookup, &vocabulary, output))
        }
        Shown::Count => None,
    };
    let mut boards = Vec::new();
    for board in lookup.puzzle.turns.open_boards() {
        let query = lookup.query_on(board)?;
        let mut words: Vec<Word> = vocabulary.words().filter(|&word| query.accepts(word)).collect();
        if words.is_empty() && query.sense() == Sense::Matching {
            let listed =
                vocabulary.words().filter(|&word| lookup.query.accepts(word)).map(|word| word.spelling);
            return Err(lookup.puzzle.dead_board(
                board,
                &listed.collect::<Vec<_>>(),
                &lookup.sources.dictionary.name(),
            ));
        }
        order.into_iter().for_each(|order| sort(&mut words, order, &scores, alphabet));
        words.truncate(options.limit.unwrap_or(usize::MAX));
        boards.push(Matches { board: board + 1, query, words });
    }
    match options.notation {
        Notation::Text => {
            boards.iter().for_each(|matches| print_text(matches, options.shown, &scores, output))
        }
        Notation::Json => print_json(&boards, options.shown, &scores, output),
    }
    let found = boards.iter().map(|matches| matches.words.len()).sum::<usize>();
    let summary = format!("{} on {}", counted(found, "word"), counted(boards.len(), "unsolved board"));
    lookup.summarise(&summary, &lookup.sources.dictionary, output);
    Ok(Outcome::of(found > 0))
}

fn print_text(Matches { board, query, words }: &Matches, shown: Shown, scores: &Scores, output: &Output) {
    let arrangement = match shown {
        Shown::Count => return output.line(format_args!("{board}\t{}", words.len())),
        Shown::Words(_, arrangement) => arrangement,
        Shown::Scores(_) => Arrangement::Lines,
    };
    let mut printer = WordPrinter::new(output, query, arrangement);
    match arrangement {
        Arrangement::Fitted { .. } => output
            .line(output.stdout.paint(BOLD, format_args!("board {board}: {}", counted(words.len(), "word")))),
        Arrangement::Lines | Arrangement::Tabbed(_) => printer = printer.with_margin(format!("{board}\t")),
    }
    let _ = words.iter().try_for_each(|word| match shown {
        Shown::Scores(_) => printer.print_with_score(word.spelling, scores.score(word.spelling)),
        _ => printer.print(word.spelling),
    });
    printer.finish();
}

fn print_json(boards: &[Matches], shown: Shown, scores: &Scores, output: &Output) {
    let board = |Matches { board, words, .. }: &Matches| {
        let (mut value, spellings) =
            (json!({ "board": board, "count": words.len() }), words.iter().map(|word| word.spelling));
        if let Shown::Scores(_) = shown {
            value["scores"] = spellings.clone().map(|word| scores.score(word)).collect();
        }
        if shown != Shown::Count {
            value["words"] = spellings.collect();
        }
        value
    };
    output.line(json!({ "boards": boards.iter().map(board).collect::<Vec<_>>() }));
}

//! `--why-not`: the reasons for which a word is not printed.

use crate::alphabet::{Kind, printable};
use crate::cli::error::{Error, Outcome};
use crate::cli::lookup::Lookup;
use crate::cli::word_list::Origin;
use crate::query::{Query, Sense};
use crate::report::{Output, counted};
use crate::scan::Vocabulary;

pub fn run(lookup: &Lookup, spelling: &str, output: &Output) -> Result<Outcome, Error> {
    let (turns, vocabulary) = (&lookup.puzzle.turns, lookup.load(output)?);
    let mut has_match = false;
    for board in (0..turns.boards()).filter(|&board| turns.boards() == 1 || !turns.is_solved(board)) {
        let margin = if turns.boards() > 1 { format!("{}\t", board + 1) } else { String::new() };
        let reasons = reasons(lookup, &lookup.query_on(board)?, &vocabulary, spelling);
        reasons
            .iter()
            .for_each(|reason| output.line(format_args!("{margin}{spelling} {}", printable(reason))));
        if reasons.is_empty() {
            output.line(format_args!("{margin}{spelling} matches"));
            has_match = true;
        }
    }
    Ok(Outcome::of(has_match))
}

fn reasons(lookup: &Lookup, query: &Query, vocabulary: &Vocabulary, spelling: &str) -> Vec<String> {
    let length = query.alphabet.length_of(spelling);
    if !query.lengths().contains(length) {
        return vec![format!(
            "has {}, and the length is {}",
            counted(length, "letter"),
            query.lengths().typed()
        )];
    }
    let failures = query.failures(spelling);
    let mut reasons = match query.sense() {
        Sense::Matching => failures
            .iter()
            .map(|failure| format!("fails {}: it needs {}", failure.clue, failure.wanted))
            .collect(),
        Sense::Failing if query.fits(spelling) => vec!["fits every clue, so -v drops it".into()],
        Sense::Failing => Vec::new(),
    };
    let key = query.alphabet.key(spelling);
    if query.dropped().words.contains(&*key) {
        reasons.push(format!("is dropped by --without {}", lookup.sources.without.name()));
    }
    let kinds: Vec<Kind> = vocabulary
        .words()
        .filter(|word| query.alphabet.key(word.spelling) == key)
        .map(|word| word.kind)
        .collect();
    if kinds.is_empty() {
        let list = &lookup.sources.dictionary;
        let place = if list.origin == Origin::Answers { "among the answers" } else { "in the dictionary" };
        reasons.push(format!("is not {place} ({})", list.name()));
    } else if query.dropped().names && !kinds.contains(&Kind::Ordinary) {
        reasons.push("is listed as a name, which --no-names drops".into());
    }
    reasons
}

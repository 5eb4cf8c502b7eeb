//! `--why-not`: the reasons for which a word is not printed.

use crate::alphabet::{Kind, printable};
use crate::cli::job::Job;
use crate::cli::{Error, Outcome};
use crate::query::{Sense, why_not};
use crate::report::counted;

pub fn run(job: &Job, spelling: &str) -> Result<Outcome, Error> {
    let reasons = reasons(job, spelling)?;
    reasons.iter().for_each(|reason| job.output.line(format_args!("{spelling} {}", printable(reason))));
    if reasons.is_empty() {
        job.output.line(format_args!("{spelling} matches"));
    }
    Ok(Outcome::of(reasons.is_empty()))
}

fn reasons(job: &Job, spelling: &str) -> Result<Vec<String>, Error> {
    let (query, length) = (&job.query, spelling.chars().count());
    if length != query.length() {
        return Ok(vec![format!("has {}, and the length is {}", counted(length, "letter"), query.length())]);
    }
    let failures = why_not::failures(query, spelling);
    let mut reasons = match query.sense {
        Sense::Matching => failures
            .iter()
            .map(|failure| format!("fails {}: it needs {}", failure.clue, failure.wanted))
            .collect(),
        Sense::Failing if failures.is_empty() => vec!["fits every clue, so -v drops it".into()],
        Sense::Failing => Vec::new(),
    };
    let key = query.alphabet.key(spelling);
    if query.dropped.words.contains(&*key) {
        reasons.push(format!("is dropped by --without {}", job.sources.without.name()));
    }
    let vocabulary = job.load(&job.sources.dictionary)?;
    let kinds: Vec<Kind> = vocabulary
        .words()
        .filter(|word| query.alphabet.key(word.spelling) == key)
        .map(|word| word.kind)
        .collect();
    if kinds.is_empty() {
        reasons.push(format!("is not in the dictionary ({})", job.sources.dictionary.name()));
    } else if query.dropped.names && !kinds.contains(&Kind::Ordinary) {
        reasons.push("is listed as a name, which --no-names drops".into());
    }
    Ok(reasons)
}

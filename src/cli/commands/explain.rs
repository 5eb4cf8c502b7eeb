//! `--explain`: the query's stages, between one that reads the list and those that finish it.

use std::path::Path;

use crate::alphabet::Alphabet;
use crate::cli::flags::{Flag, Id, Takes};
use crate::cli::job::Job;
use crate::cli::sources::ListSpec;
use crate::cli::{Error, Outcome};
use crate::list::{self, Reading, Source};
use crate::query::explain::{self, Stage, shell_word};
use crate::report::pipeline;

pub fn run(job: &Job) -> Result<Outcome, Error> {
    let mut stages = vec![reader(job, &job.sources.dictionary)?];
    stages.extend(explain::stages(&job.query));
    let without = &job.sources.without;
    for source in &without.sources {
        let command = match source.path() {
            Some(path) if is_plain(source, &without.reading)? => format!("grep -vixFf {}", path_word(path)),
            _ => format!(
                "grep -vxF \"$({})\"",
                own_listing(job, std::slice::from_ref(source), &without.reading)
            ),
        };
        let is_exact = job.puzzle.alphabet == Alphabet::DEFAULT && *source != Source::Stdin;
        let caveat = if is_exact { "" } else { "; no exact grep form" };
        stages.push(Stage::new(command, format!("not in {source}{caveat}")));
    }
    stages.push(Stage::new("awk '!seen[$0]++'", "each word once"));
    stages.extend(job.args.max_count.map(|count| Stage::new(format!("head -n {count}"), "the first few")));
    stages.extend(job.args.count.then(|| Stage::new("grep -c ''", "count them")));
    pipeline::print(job.output, &stages);
    Ok(Outcome::Found)
}

fn reader(job: &Job, list: &ListSpec) -> Result<Stage, Error> {
    let mut are_all_plain = true;
    for source in &list.sources {
        are_all_plain &= is_plain(source, &list.reading)?;
    }
    if !are_all_plain {
        let no_names = if job.args.no_names { " --no-names" } else { "" };
        let command = own_listing(job, &list.sources, &list.reading) + no_names;
        return Ok(Stage::new(command, "the dictionary, in a form that standard tools cannot read"));
    }
    let files: Vec<String> =
        list.sources.iter().map(|source| source.path().map_or("-".into(), path_word)).collect();
    // `cat` would join the last line of one file to the first of the next.
    let tool = if files.len() == 1 { "cat" } else { "grep -h ''" };
    Ok(Stage::new(format!("{tool} {}", files.join(" ")), "the dictionary"))
}

/// A pipe is left unread for the pipeline, and taken to be plain unless options say otherwise.
fn is_plain(source: &Source, reading: &Reading) -> Result<bool, Error> {
    match source {
        Source::Builtin => Ok(false),
        Source::File(path) if path.is_file() || path.is_dir() => {
            Ok(list::is_plain_file(path, reading).map_err(|problem| source.error(problem))?)
        }
        _ => Ok(reading.format.is_none() && reading.field.is_none() && reading.encoding.is_none()),
    }
}

/// The command with which this program prints all of a list's words of the puzzle's length.
fn own_listing(job: &Job, sources: &[Source], reading: &Reading) -> String {
    let mut command = format!("wordle-grep -n {}", job.puzzle.length);
    for source in sources {
        command += " -d ";
        command += &match source {
            Source::Builtin => "builtin".into(),
            Source::Stdin => "-".into(),
            Source::File(path) => path_word(path),
        };
    }
    if sources.iter().any(|source| *source != Source::Builtin) {
        let format_names = Flag::all().find_map(|flag| match flag.takes {
            Takes::OneOf(names) if flag.id == Id::Format => Some(names),
            _ => None,
        });
        let format = reading.format.zip(format_names).map(|(format, names)| names[format as usize].into());
        let field = reading.field.as_ref().map(ToString::to_string);
        let encoding = reading.encoding.map(|encoding| encoding.name().into());
        for (name, value) in [("format", format), ("field", field), ("encoding", encoding)] {
            command.extend(value.map(|value: String| format!(" --{name} {}", shell_word(&value))));
        }
    }
    command
}

fn path_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    shell_word(&if path.starts_with('-') { format!("./{path}") } else { path.into() })
}

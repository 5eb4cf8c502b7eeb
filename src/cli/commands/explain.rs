//! `--explain`: the query's stages, between one that reads the list and those that finish it.

use std::path::Path;

use crate::alphabet::Alphabet;
use crate::cli::error::{Error, Outcome};
use crate::cli::flags::Choice;
use crate::cli::lookup::Lookup;
use crate::cli::word_list::WordList;
use crate::list::{Context, List, ListOptions, Notes, Source, Wanted};
use crate::query::explain::{self, Stage, shell_word};
use crate::report::{Output, pipeline};

pub struct Options {
    pub lookup: Lookup,
    pub limit: Option<usize>,
    pub counts: bool,
    /// The stages spell out the saved settings, and must not get them a second time.
    pub skips_settings: bool,
    /// The alphabet and the clues as they were typed, for the stages that only this program can run.
    pub alphabet: String,
    pub clues: String,
}

pub fn run(options: &Options, output: &Output) -> Result<Outcome, Error> {
    let lookup = &options.lookup;
    let mut stages = vec![reader(options, &lookup.sources.dictionary)?];
    if explain::has_standard_form(&lookup.query) {
        stages.extend(explain::stages(&lookup.query));
    } else {
        let command = format!("{} -d - --format lines -1{}", own_command(options), options.clues);
        stages.push(Stage::new(command, "the clues; no exact grep form"));
    }
    let without = &lookup.sources.without;
    for source in &without.sources {
        let is_default = lookup.query.alphabet == Alphabet::DEFAULT;
        let plain_path = if is_plain(lookup, source, &without.reading)? { source.path() } else { None };
        let command = match plain_path {
            Some(path) if is_default => format!("grep -vixFf {}", path_word(path)),
            Some(path) => {
                format!("{} -d - --format lines -1 --without {}", own_command(options), path_word(path))
            }
            None => format!(
                "grep -vxF \"$({})\"",
                own_listing(options, std::slice::from_ref(source), &without.reading)
            ),
        };
        let is_exact = is_default && *source != Source::Stdin;
        let caveat = if is_exact { "" } else { "; no exact grep form" };
        stages.push(Stage::new(command, format!("not in {source}{caveat}")));
    }
    stages.push(Stage::new("awk '!seen[$0]++'", "each word once"));
    stages.extend(options.limit.map(|count| Stage::new(format!("head -n {count}"), "the first few")));
    stages.extend(options.counts.then(|| Stage::new("grep -c ''", "count them")));
    pipeline::print(output, &stages);
    Ok(Outcome::Found)
}

fn reader(options: &Options, list: &WordList) -> Result<Stage, Error> {
    let lookup = &options.lookup;
    let mut are_all_plain = true;
    for source in &list.sources {
        are_all_plain &= is_plain(lookup, source, &list.reading)?;
    }
    if !are_all_plain {
        let no_names = if lookup.query.dropped().names { " --no-names" } else { "" };
        let command = own_listing(options, &list.sources, &list.reading) + no_names;
        return Ok(Stage::new(command, "the dictionary, in a form that standard tools cannot read"));
    }
    let files: Vec<String> =
        list.sources.iter().map(|source| source.path().map_or("-".into(), path_word)).collect();
    // `cat` would join the last line of one file to the first of the next.
    let tool = if files.len() == 1 { "cat" } else { "grep -h ''" };
    Ok(Stage::new(format!("{tool} {}", files.join(" ")), "the dictionary"))
}

/// A pipe is left unread for the pipeline, and taken to be plain unless options say otherwise.
fn is_plain(lookup: &Lookup, source: &Source, reading: &ListOptions) -> Result<bool, Error> {
    match source {
        Source::Builtin => Ok(false),
        Source::File(path) if path.is_file() || path.is_dir() => {
            let wanted = Wanted { alphabet: &lookup.query.alphabet, lengths: lookup.query.lengths() };
            let context = Context { options: reading, wanted, notes: &Notes::default() };
            Ok(List::is_plain_file(path, context).map_err(|problem| source.error(problem))?)
        }
        _ => Ok(reading.format.is_none()
            && reading.field.is_none()
            && reading.encoding.is_none()
            && reading.min_count.is_none()),
    }
}

/// The command with which this program prints all of a list's words of the puzzle's length.
fn own_listing(options: &Options, sources: &[Source], reading: &ListOptions) -> String {
    let mut command = own_command(options);
    for source in sources {
        command += " -d ";
        command += &match source {
            Source::Builtin => "builtin".into(),
            Source::Stdin => "-".into(),
            Source::File(path) => path_word(path),
        };
    }
    if sources.iter().any(|source| *source != Source::Builtin) {
        let format = reading.format.map(|format| format.name().into());
        let field = reading.field.as_ref().map(ToString::to_string);
        let encoding = reading.encoding.map(|encoding| encoding.name().into());
        for (name, value) in [
            ("format", format),
            ("field", field),
            ("encoding", encoding),
            ("min-count", reading.min_count.map(|count| count.to_string())),
        ] {
            command.extend(value.map(|value: String| format!(" --{name} {}", shell_word(&value))));
        }
    }
    command
}

fn own_command(options: &Options) -> String {
    let no_config = if options.skips_settings { " --no-config" } else { "" };
    format!("wordle-grep{no_config} -n {}{}", options.lookup.query.lengths().typed(), options.alphabet)
}

fn path_word(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    shell_word([if bytes.starts_with(b"-") { &b"./"[..] } else { b"" }, bytes].concat())
}

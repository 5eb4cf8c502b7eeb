//! Which lists a run reads.

use std::ffi::OsString;
use std::mem;

use super::args::{ListArgs, Mode, SavedUse};
use super::environment::{Environment, Input};
use super::error::Error;
use super::flags::Modes;
use super::word_list::{Origin, WordList};
use crate::list::{ListOptions, Source, SourceError};
use crate::report::Output;

#[derive(Debug)]
pub struct Sources {
    /// The list that is searched: outside play, `--answers` takes this place.
    pub dictionary: WordList,
    pub answers: WordList,
    pub without: WordList,
    pub avoided: WordList,
    /// Whether the dictionary is the system's own, read by default.
    pub is_system_list: bool,
}

impl Sources {
    pub fn resolve(
        args: &ListArgs,
        saved: SavedUse,
        mode: &Mode,
        environment: &Environment,
        output: &Output,
    ) -> Result<Self, Error> {
        let find = |names: &[OsString]| -> Result<Vec<Source>, SourceError> {
            let find_one = |name: &OsString| {
                if name == "default" { default(environment) } else { environment.places.find(name) }
            };
            names.iter().map(find_one).collect()
        };
        let (mut dictionary, mut answers, without) =
            (find(&args.dictionaries)?, find(&args.answers)?, find(&args.without)?);
        let avoided = find(&args.avoided)?;
        let mut is_default = args.dictionaries == ["default"];
        let is_playing = Modes::PLAYING.include(mode);
        let takes_pipe = saved.yields_to_pipe || dictionary.is_empty() && answers.is_empty();
        let is_piped = |option| {
            takes_pipe
                && !without.contains(&Source::Stdin)
                && !avoided.contains(&Source::Stdin)
                && has_piped_words(environment, option, output)
        };
        if Modes::ADVISING.include(mode) && is_piped("--answers") {
            answers.push(Source::Stdin);
        }
        if !is_playing && is_piped("-d") {
            dictionary.push(Source::Stdin);
        } else if dictionary.is_empty() {
            let is_builtin = is_playing && environment.default_dictionary.is_none();
            dictionary.push(if is_builtin { Source::Builtin } else { default(environment)? });
            is_default = dictionary != [Source::Stdin];
        }

        let all = || dictionary.iter().chain(&answers).chain(&without).chain(&avoided);
        if all().filter(|source| **source == Source::Stdin).count() > 1 {
            return Err(Error::Usage("standard input can be read only once; give - to one option".into()));
        }
        let readable = all().filter(|source| **source != Source::Builtin).count();
        let ListOptions { encoding, format, field, .. } = args.reading.clone();
        let has_layout = encoding.is_some() || format.is_some() || field.is_some();
        if readable == 0 && has_layout && !saved.is_layout_saved {
            let message =
                "--format, --field and --encoding describe a file, not the built-in list; name one with -d";
            return Err(Error::Usage(message.into()));
        }
        let described = ListOptions {
            encoding,
            format,
            field: field.clone(),
            field_is_optional: readable > 1,
            min_count: None,
        };
        // A side list is rarely in the dictionary's own odd format, unless it is the only one named.
        let is_described = is_default || dictionary == [Source::Builtin];
        let side = if is_described {
            described.clone()
        } else {
            ListOptions { field, field_is_optional: true, ..ListOptions::default() }
        };
        let is_for_side_lists =
            is_default && (!answers.is_empty() || !without.is_empty() || !avoided.is_empty());
        let origin = |sources: &[Source]| match sources {
            [Source::Stdin] if args.dictionaries.is_empty() => Origin::Piped,
            _ => Origin::Named,
        };
        let side = |origin, sources| WordList {
            origin,
            sources,
            reading: side.clone(),
            is_out_of_reach: !is_described,
        };
        let mut lists = Self {
            is_system_list: is_default
                && answers.is_empty()
                && dictionary[0].path() == Some(&environment.places.system_words),
            dictionary: WordList {
                origin: if is_default { Origin::Default } else { origin(&dictionary) },
                sources: dictionary,
                reading: if is_for_side_lists { ListOptions::default() } else { described },
                is_out_of_reach: is_for_side_lists,
            },
            answers: side(origin(&answers), answers),
            without: side(Origin::Excluded, without),
            avoided: side(Origin::Excluded, avoided),
        };
        let counted =
            if lists.answers.sources.is_empty() { &mut lists.dictionary } else { &mut lists.answers };
        counted.reading.min_count = args.reading.min_count;
        if !is_playing && !lists.answers.sources.is_empty() {
            let answers = mem::replace(&mut lists.answers, side(Origin::Named, Vec::new()));
            lists.dictionary = WordList { origin: Origin::Answers, ..answers };
        }
        Ok(lists)
    }

    pub fn take_stdin(&self) -> bool {
        [&self.dictionary, &self.answers, &self.without, &self.avoided]
            .iter()
            .any(|list| list.sources.contains(&Source::Stdin))
    }
}

/// `option` is the one that would read standard input however long it takes.
fn has_piped_words(environment: &Environment, option: &str, output: &Output) -> bool {
    let input = environment.input();
    if input == Input::IdleSocket {
        output.note(format_args!(
            "standard input is an idle socket, so it was not read; {option} - waits for it, and </dev/null ignores it"
        ));
    }
    input == Input::Words
}

/// `WORDLE_GREP_DICT`, else the system's list, else the built-in one.
pub fn default(environment: &Environment) -> Result<Source, SourceError> {
    match &environment.default_dictionary {
        Some(name) if name != "default" => environment.places.find(name).map_err(|error| SourceError {
            name: format!("{} (from WORDLE_GREP_DICT)", error.name),
            ..error
        }),
        _ => Ok(environment.places.fallback()),
    }
}

//! From the words of the command line to `Args`.

use std::ffi::OsString;

use lexopt::{Arg, Parser};

use super::args::{Args, Mode};
use super::conflicts::{self, Given};
use super::error::Error;
use super::flags::{self, Flag, Id, Takes, Value};
use crate::alphabet::{Alphabet, Lengths, MAX_LENGTH};
use crate::game::{Clues, Guess, Puzzle, parse_colours};
use crate::query::{DEFAULT_LENGTH, Pattern, pattern_of};

pub fn parse(arguments: &[OsString]) -> Result<Args, Error> {
    let (args, given) = read(Args::default(), arguments)?;
    finish(args, &given)
}

impl Clues {
    /// Reads clues from the command line's own words, such as `["s", "-", "-", "-", "s", "k"]` or `["crane=bygbb", "-x", "t"]`.
    ///
    /// It takes the options for clues and alphabets, other than `--without`. Saved settings are not read.
    pub fn from_args(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self, crate::Error> {
        let refusal = |message: String| crate::Error::new(crate::ErrorKind::Clue, message);
        let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
        let (args, given) = read(Args::default(), &arguments).map_err(|error| refusal(error.to_string()))?;
        match given.iter().find(|(flag, _)| !flags::is_clue(flag)) {
            Some((_, name)) => Err(refusal(format!("{name} is not a clue; drop it"))),
            None => Ok(args.clues),
        }
    }
}

/// Adds the arguments to `args`, and lists the flags among them.
pub fn read(mut args: Args, arguments: &[OsString]) -> Result<(Args, Vec<Given>), Error> {
    let mut parser = Parser::from_args(arguments);
    let (mut given, mut clues) = (Vec::new(), Vec::new());
    let mut have_options_ended = false;
    // The whole argument that the parser is working through.
    let mut current = String::new();
    loop {
        if let Some(mut raw) = parser.try_raw_args() {
            current = raw.peek().unwrap_or_default().to_string_lossy().into_owned();
            have_options_ended |= current == "--";
            if !have_options_ended && is_dashed_pattern(&current, &args) {
                raw.next();
                if current.trim_start_matches('-').chars().all(|c| c.is_ascii_alphabetic() || c == '*') {
                    args.flag_like_pattern = Some(current.clone()).filter(|_| looks_like_flags(&current));
                }
                clues.push(current.clone());
                continue;
            }
        }
        let flag = match parser.next() {
            Ok(None) => break,
            Ok(Some(Arg::Value(value))) => {
                let text = flags::unicode(value).map_err(Error::Usage)?;
                add_clue(&mut args, text.clone());
                clues.push(text);
                continue;
            }
            Ok(Some(Arg::Short(short))) => {
                flags::all().find(|flag| flag.short == Some(short)).map(|flag| (flag, format!("-{short}")))
            }
            Ok(Some(Arg::Long(long))) => {
                flags::all().find(|flag| flag.long == long).map(|flag| (flag, format!("--{long}")))
            }
            Err(_) => {
                return Err(Error::Usage(format!(
                    "'{current}' gives a value to an option that takes none; drop the = and what follows"
                )));
            }
        };
        let outcome = match flag {
            Some((flag, name)) => {
                given.push((flag, name.clone()));
                take_value(&mut parser, flag, &name).and_then(|typed| {
                    (flag.handler)(&mut args, &Value { flag: &name, typed: typed.unwrap_or_default() })
                })
            }
            None => Err(unknown(&current)),
        };
        outcome.map_err(|message| Error::Usage(message + &pattern_hint(&current)))?;
    }
    // Only now is the alphabet known, which decides what is feedback and what is a word.
    (args.clues.positionals, args.clues.feedback) = Default::default();
    clues.into_iter().for_each(|clue| add_clue(&mut args, clue));
    // Only a typed `--hint` is a mode. A saved one is for the prompt.
    if args.mode == Mode::Filter && given.iter().any(|(flag, _)| flag.id == Id::Hint) {
        (args.mode, args.mode_flag) = (Mode::Hint, "--hint".into());
    }
    Ok((args, given))
}

/// The steps that need every option to be in.
pub fn finish(mut args: Args, given: &[Given]) -> Result<Args, Error> {
    take_bare_words(&mut args)?;
    spell_words(&mut args)?;
    conflicts::check(&args, given).map_err(Error::Usage)?;
    Ok(args)
}

/// The alphabet that the arguments so far describe. A bad one is reported once they are all read.
fn alphabet_so_far(args: &Args) -> Alphabet {
    args.clues.alphabet.alphabet().unwrap_or(Alphabet::DEFAULT)
}

fn add_clue(args: &mut Args, clue: String) {
    let is_feedback = Guess::split(&clue, &alphabet_so_far(args)).is_some();
    if is_feedback { &mut args.clues.feedback } else { &mut args.clues.positionals }.push(clue);
}

/// Puts the words that options name into their printed form.
pub fn spell_words(args: &mut Args) -> Result<(), Error> {
    let alphabet = args.clues.alphabet.alphabet()?;
    let named = args.mode.words_mut().iter_mut().map(|word| (&*args.mode_flag, word));
    for (flag, word) in named.chain(args.play.opening.iter_mut().map(|word| ("--opening", word))) {
        *word = alphabet.spelling_of(word).ok_or_else(|| {
            Error::Usage(format!(
                "{flag} needs a word of 1 to {MAX_LENGTH} letters, such as crane, not '{word}'"
            ))
        })?;
    }
    Ok(())
}

/// In `--review slate round guano`, the words are guesses and not a pattern and its letters.
fn take_bare_words(args: &mut Args) -> Result<(), Error> {
    let Mode::Review(words) = &mut args.mode else { return Ok(()) };
    let (alphabet, typed) = (args.clues.alphabet.alphabet()?, &mut args.clues.positionals);
    if !args.clues.feedback.is_empty() || typed.iter().any(|word| alphabet.spelling_of(word).is_none()) {
        return Ok(());
    }
    let is_marks =
        |word: &String| word.len() > 3 && word.contains(char::is_alphabetic) && parse_colours(word).is_ok();
    if let Some([guess, marks]) = typed.windows(2).find(|pair| is_marks(&pair[1])) {
        return Err(Error::Usage(format!(
            "'{guess} {marks}' looks like a guess and its colours; write {guess}={marks}"
        )));
    }
    *words = std::mem::take(typed);
    Ok(())
}

/// A whole option is never a pattern, or `-n 2` would leave no way to write `-d`.
fn is_dashed_pattern(argument: &str, args: &Args) -> bool {
    if argument.len() < 2 || !argument.starts_with('-') || is_option(argument) {
        return false;
    }
    let alphabet = &alphabet_so_far(args);
    let Some(pattern) = dashed_pattern(argument, alphabet) else { return false };
    let fixed = Puzzle::fixed_lengths(&args.clues, &args.played_words(), alphabet)
        .ok()
        .flatten()
        .map(|(lengths, _)| lengths);
    let lengths =
        fixed.unwrap_or(if args.clues.has_rack() { Lengths::ANY } else { Lengths::exactly(DEFAULT_LENGTH) });
    // Where any length would do, `-vc` is still two options, and `--sugest` a mistyped one.
    let could_be_options = || match argument.strip_prefix("--") {
        Some(name) => name.is_empty() || flags::most_like(name).is_some(),
        None => argument[1..].chars().all(|short| flags::all().any(|flag| flag.short == Some(short))),
    };
    pattern.has_run()
        || lengths.contains(pattern.slots()) && (lengths.single().is_some() || !could_be_options())
}

/// An argument with a digit, such as `-m100`, is never a pattern.
fn dashed_pattern(argument: &str, alphabet: &Alphabet) -> Option<Pattern> {
    pattern_of(argument, alphabet).filter(|_| !argument.contains(|c: char| c.is_ascii_digit()))
}

fn is_option(argument: &str) -> bool {
    flags::named(argument).is_some()
}

fn looks_like_flags(pattern: &str) -> bool {
    let letters = pattern.trim_start_matches('-');
    match pattern.len() - letters.len() {
        1 => {
            flags::most_like(letters).is_some()
                || flags::all().any(|flag| flag.short == letters.chars().next())
        }
        2 => !letters.is_empty(),
        _ => false,
    }
}

fn take_value(parser: &mut Parser, flag: &Flag, name: &str) -> Result<Option<OsString>, String> {
    let is_short = !name.starts_with("--");
    // Letters after these would be hard to tell from a pattern that starts with a dash.
    if is_short
        && matches!(flag.id, Id::Require | Id::Exclude | Id::Regexp | Id::Dict)
        && let Some(attached) = parser.optional_value()
    {
        let attached = attached.to_string_lossy();
        return Err(format!("{name} takes its value as the next argument; write {name} {attached}"));
    }
    match flag.takes {
        Takes::Nothing => Ok(None),
        Takes::OptionalText(_) => Ok(parser.optional_value()),
        _ => parser.value().map(Some).map_err(|_| {
            format!("{name} needs a value; write {name} {}", flag.value_name().unwrap_or_default())
        }),
    }
}

fn unknown(argument: &str) -> String {
    let name = argument.trim_start_matches('-').split('=').next().unwrap_or_default();
    match flags::most_like(name) {
        Some(flag) => format!("unknown option '{argument}'; did you mean --{}?", flag.long),
        None => format!("unknown option '{argument}'; see --help"),
    }
}

/// An option that fails may be a pattern of another length.
fn pattern_hint(argument: &str) -> String {
    match dashed_pattern(argument, &Alphabet::DEFAULT).map(|pattern| pattern.slots()) {
        Some(slots @ 3..) if !is_option(argument) => {
            format!(" (as a pattern it has {slots} slots: write -n {slots} {argument})")
        }
        None if argument.len() > 3
            && argument.contains(|c: char| c.is_ascii_digit())
            && pattern_of(argument, &Alphabet::DEFAULT).is_some()
            && !argument.starts_with("--") =>
        {
            " (in a pattern with digits, write _ for the first slot)".into()
        }
        _ => String::new(),
    }
}

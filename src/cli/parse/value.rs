//! What each flag does to `Args`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Duration;

use encoding_rs::Encoding;

use super::conflicts::Given;
use crate::alphabet::{Alphabet, MAX_LENGTH};
use crate::analysis::sort::Order;
use crate::cli::args::{Args, ColourChoice, Layout, Mode, OptionClue};
use crate::cli::flags::{Flag, Id, Takes};
use crate::cli::generate::Document;
use crate::cli::generate::help::Depth;
use crate::list::{Field, Format};
use crate::query::Sense;
use crate::solve::{Difficulty, Strategy};

/// A flag as it was typed.
pub struct Typed<'a> {
    pub flag: &'static Flag,
    pub name: &'a str,
    pub value: Option<OsString>,
}

pub fn unicode(argument: OsString) -> Result<String, String> {
    argument.into_string().map_err(|bytes| {
        format!("'{}' is not valid UTF-8; set the terminal and the locale to UTF-8", bytes.to_string_lossy())
    })
}

impl Typed<'_> {
    pub fn apply(&self, args: &mut Args, given: &Given) -> Result<(), String> {
        use {ColourChoice as C, Format as F, Order as O, Strategy as S};
        if let Some(mode) = self.mode()? {
            return super::conflicts::set_mode(args, mode, given);
        }
        match self.flag.id {
            Id::Length => args.length = Some(self.number(1, MAX_LENGTH)?),
            Id::Require => args.clues.push(OptionClue::Required(self.text()?)),
            Id::Exclude => args.clues.push(OptionClue::Excluded(self.text()?)),
            Id::Only => args.clues.push(OptionClue::Only(self.text()?)),
            Id::Distinct => args.clues.push(OptionClue::Distinct),
            Id::Regexp => args.clues.push(OptionClue::Regexp(self.text()?)),
            Id::NoNames => args.no_names = true,
            Id::Without => args.without.push(self.source()?),
            Id::FoldAccents => args.fold_accents.get_or_insert_default().push_str(&self.text()?),
            Id::Invert => args.sense = Sense::Failing,
            Id::Dict => args.dictionaries.push(self.source()?),
            Id::Format => {
                args.reading.format =
                    Some(self.choice([F::Lines, F::Table, F::Words, F::Json, F::Hunspell])?)
            }
            Id::Field => args.reading.field = Some(self.field()?),
            Id::Encoding => args.reading.encoding = Some(self.encoding()?),
            Id::Lines => args.layout = Layout::Lines,
            Id::Fitted => args.layout = Layout::Fitted,
            Id::Columns => args.layout = Layout::Columns(self.positive()?),
            Id::Colour => args.colour = self.choice([C::Auto, C::Always, C::Never])?,
            Id::Count => args.count = true,
            Id::Quiet => args.quiet = true,
            Id::MaxCount => args.max_count = Some(self.number(0, usize::MAX)?),
            Id::Sort => args.order = Some(self.choice([O::Input, O::Alphabetical, O::Score, O::Common])?),
            Id::Scores => args.scores = true,
            Id::Answers => args.answers.push(self.source()?),
            Id::Strategy => {
                args.strategy = self.choice([S::Score, S::Entropy, S::Minimax, S::Best, S::Optimal])?
            }
            Id::Hard => args.difficulty = Difficulty::Hard,
            Id::Opening => {
                args.opening =
                    self.text()?.split(',').map(|word| self.word(word)).collect::<Result<_, _>>()?
            }
            Id::MaxGuesses => args.max_guesses = Some(self.positive()?),
            Id::TimeLimit => args.time_limit = Some(self.seconds()?),
            Id::Json => args.json = true,
            _ => {}
        }
        Ok(())
    }

    fn mode(&self) -> Result<Option<Mode>, String> {
        use Document as D;
        Ok(Some(match self.flag.id {
            Id::ListDicts => Mode::ListDicts,
            Id::Explain => Mode::Explain,
            Id::WhyNot => Mode::WhyNot(self.word(&self.text()?)?),
            Id::LetterStats => Mode::LetterStats,
            Id::Cover => Mode::Cover(self.positive()?),
            Id::Suggest => Mode::Suggest,
            Id::Interactive => Mode::Interactive,
            Id::Solve => Mode::Solve(self.word(&self.text()?)?),
            Id::Review => Mode::Review,
            Id::Evaluate => Mode::Evaluate,
            Id::Tree => Mode::Tree,
            Id::Generate => Mode::Generate(self.choice([D::Man, D::Bash, D::Zsh, D::Fish])?),
            Id::Help => Mode::Help(if self.name == "-h" { Depth::Brief } else { Depth::Complete }),
            Id::Version => Mode::Version,
            _ => return Ok(None),
        }))
    }

    fn text(&self) -> Result<String, String> {
        unicode(self.value.clone().unwrap_or_default())
    }

    fn needs(&self, what: impl std::fmt::Display) -> String {
        format!(
            "{} needs {what}, not '{}'",
            self.name,
            self.value.as_deref().unwrap_or_default().to_string_lossy()
        )
    }

    fn source(&self) -> Result<OsString, String> {
        self.value
            .clone()
            .filter(|name| !name.is_empty())
            .ok_or_else(|| self.needs("a path or the name of a list"))
    }

    fn word(&self, typed: &str) -> Result<String, String> {
        Alphabet::DEFAULT
            .spelling_of(typed)
            .ok_or_else(|| self.needs(format!("a word of 1 to {MAX_LENGTH} letters, such as crane")))
    }

    fn number(&self, least: usize, most: usize) -> Result<usize, String> {
        let range =
            if most == usize::MAX { format!("{least} or more") } else { format!("{least} to {most}") };
        let number = self.text()?.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.needs(format!("a whole number, {range}")))
    }

    fn positive(&self) -> Result<NonZeroUsize, String> {
        Ok(NonZeroUsize::MIN.saturating_add(self.number(1, usize::MAX)? - 1))
    }

    fn seconds(&self) -> Result<Duration, String> {
        let duration =
            self.text()?.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        duration.ok_or_else(|| self.needs("a number of seconds, such as 30 or 0.5"))
    }

    /// `values` stand in the order of the choices in the flag table.
    fn choice<T: Copy, const N: usize>(&self, values: [T; N]) -> Result<T, String> {
        let names = if let Takes::OneOf(names) = self.flag.takes { names } else { &[] };
        debug_assert_eq!(names.len(), N);
        let typed = self.text()?;
        let chosen = names.iter().zip(values).find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        chosen.map(|(_, value)| value).ok_or_else(|| self.needs(format!("one of {}", names.join(", "))))
    }

    fn field(&self) -> Result<Field, String> {
        let typed = self.text()?;
        match typed.parse::<usize>().map(NonZeroUsize::new) {
            Ok(Some(number)) => Ok(Field::Number(number)),
            Err(_) if !typed.is_empty() => Ok(Field::Name(typed)),
            _ => Err(self.needs("a column's name, or its number from 1")),
        }
    }

    fn encoding(&self) -> Result<&'static Encoding, String> {
        let typed = self.text()?;
        // People write latin-1 and utf16 as often as the standard's labels.
        let spellings = [
            typed.clone(),
            typed.replace(['-', '_'], ""),
            typed.replace('_', "-"),
            typed.to_lowercase().replace("utf", "utf-"),
        ];
        let encoding =
            spellings.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
        encoding.ok_or_else(|| self.needs("the name of an encoding, such as utf-8, latin1 or koi8-r"))
    }
}

//! One row of the table.

use super::modes::Modes;
use super::value::Value;
use crate::cli::args::Args;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    Text(&'static str),
    /// Only after `=`.
    OptionalText(&'static str),
    Source,
    OneOf(&'static [&'static str]),
    /// One of more choices than help can list beside the flag.
    Named(&'static str, &'static [&'static str]),
}

/// Stores a flag's value. A row cannot be written without one, so no flag is left unwired.
pub type Handler = fn(&mut Args, &Value) -> Result<(), String>;

#[derive(Debug)]
pub struct Flag {
    pub short: Option<char>,
    /// Never three letters long: `--abc` is a pattern.
    pub long: &'static str,
    pub takes: Takes,
    pub modes: Modes,
    /// A phrase, for completions. It starts the flag's paragraph.
    pub summary: &'static str,
    /// The sentences that follow the summary in `--help` and the man page.
    pub detail: &'static str,
    pub handler: Handler,
}

impl Flag {
    pub fn needs_value(&self) -> bool {
        !matches!(self.takes, Takes::Nothing | Takes::OptionalText(_))
    }

    /// The name of its value in help.
    pub fn value_name(&self) -> Option<String> {
        match self.takes {
            Takes::Nothing => None,
            Takes::Named(name, _) | Takes::Text(name) | Takes::OptionalText(name) => Some(name.into()),
            Takes::Source => Some("SOURCE".into()),
            Takes::OneOf(choices) => Some(choices.join("|")),
        }
    }

    /// As in `-n, --length N`.
    pub fn signature(&self) -> String {
        let short = self.short.map_or(String::new(), |short| format!("-{short}, "));
        let value = match (self.takes, self.value_name()) {
            (Takes::OptionalText(name), _) => format!("[={name}]"),
            (_, Some(name)) => format!(" {name}"),
            (_, None) => String::new(),
        };
        format!("{short}--{}{value}", self.long)
    }

    pub fn paragraph(&self) -> String {
        let (first, rest) = self.summary.split_at(1);
        format!("{}{rest}. {}", first.to_uppercase(), self.detail).trim_end().into()
    }
}

/// A space stands for no short name. `text` is the summary and the detail.
pub const fn flag(
    short: char,
    long: &'static str,
    takes: Takes,
    modes: Modes,
    text: [&'static str; 2],
    handler: Handler,
) -> Flag {
    Flag {
        short: if short == ' ' { None } else { Some(short) },
        long,
        takes,
        modes,
        summary: text[0],
        detail: text[1],
        handler,
    }
}

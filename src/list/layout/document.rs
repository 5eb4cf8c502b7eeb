//! Which strings of a document are its entries. A document is read whole, so these rules see all of a
//! list or an object, and not only the sample.

use std::borrow::Cow;

use super::lines::{Line, LineKind};
use crate::alphabet::Alphabet;
use crate::list::cells::{Meaning, is_word_header, meaning};
use crate::list::document::code::{Kind, Run, strings};
use crate::list::error::Problem;

/// With more lists than this, a file is a program, and its short lists are its own business.
const MOST_LISTS_OF_WORDS: usize = 16;
/// In a web page, a shorter list is the page's own.
const LEAST_IN_A_PAGE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// JSON, or the source of a program.
    Code,
    Sql,
    /// A format, by its name, that is read only for a script with a list in it.
    Markup(&'static str),
}

impl Syntax {
    pub(super) fn of(sample: &str, lines: &[Line]) -> Self {
        let first = lines.iter().find(|line| line.kind != LineKind::Word).map_or(1, |line| line.number);
        let start = sample.split_inclusive('\n').skip(first - 1).flat_map(str::chars);
        let start = start.skip_while(|c| c.is_whitespace()).take(4096).collect::<String>().to_lowercase();
        let has_any = |marks: &[&str]| marks.iter().any(|mark| start.contains(mark));
        let is_page = has_any(&["<html", "<!doctype html", "<li", "<td", "<div", "<p>", "<br"]);
        match start.chars().next() {
            Some('{') if start.starts_with("{\\rtf") => Self::Markup("RTF"),
            Some('<') if !start.starts_with("<?php") => {
                Self::Markup(if is_page && !start.starts_with("<?xml") { "HTML" } else { "XML" })
            }
            _ if has_any(&["insert into", "create table"]) => Self::Sql,
            _ => Self::Code,
        }
    }

    /// Those of a program's runs of strings that are lists of entries, or that `field` names.
    pub fn lists<'c>(
        self,
        runs: Result<Vec<Run<'c>>, String>,
        field: Option<&str>,
        alphabet: &Alphabet,
    ) -> Result<Vec<Run<'c>>, Problem> {
        let largest = runs.iter().flatten().map(|run| run.strings).max().unwrap_or(0);
        let mut runs = match self {
            Self::Sql if largest == 0 => return Err(Problem::Foreign("SQL")),
            Self::Markup(name) if largest < LEAST_IN_A_PAGE => return Err(Problem::Foreign(name)),
            _ => runs.map_err(Problem::BadJson)?,
        };
        if runs.is_empty() {
            return Err(Problem::BadJson("it holds no list of strings".into()));
        }
        let is_uniform = |run: &Run| {
            let lengths =
                strings(run.text).map(|(text, _)| alphabet.is_word(&text).then(|| text.chars().count()));
            lengths.reduce(|a, b| a.filter(|_| a == b)).flatten().is_some()
        };
        let are_few = runs.len() <= MOST_LISTS_OF_WORDS;
        runs.retain(|run| match run.kind {
            _ if !run.is_nested && are_few || field == Some(run.name) => true,
            Kind::Keyed => run.strings * 2 >= largest,
            Kind::List | Kind::Joined => run.strings * 100 >= largest || is_uniform(run),
        });
        Ok(runs)
    }
}

/// What holds a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parent {
    Nothing,
    List,
    WordKey,
    OtherKey,
}

/// What is kept of a parsed value. An array's or an object's entries are already out.
pub enum Value<'de> {
    Text(Cow<'de, str>),
    Number(f64),
    HadEntries,
    Other,
}

pub type Members<'de> = Vec<(Cow<'de, str>, Value<'de>)>;

impl Value<'_> {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => self.text()?.parse().ok().filter(|number: &f64| number.is_finite()),
        }
    }
}

/// Whether the first two strings of a document are the header row of a table.
pub fn is_header_row(first: &str, second: &str) -> bool {
    is_word_header(first) && matches!(meaning(second), Some(Meaning::Count | Meaning::Other))
}

/// A JSON object, less the lists in it. Where it stands and what it holds decide its role; its size never does.
pub struct Object<'o> {
    pub members: &'o Members<'o>,
    pub parent: Parent,
    pub holds_lists: bool,
    /// A key, or `@keys` or `@values` for one side of the outermost object.
    pub field: Option<&'o str>,
    /// Whether it stands where entries are read: anywhere, or under the key that `field` names.
    pub is_in_field: bool,
    /// The key that held the word in the first record that had no well-known one.
    pub word_key: Option<&'o str>,
}

/// What an object gives.
pub enum Role<'o> {
    /// One entry, as in `{"word": "crane", "count": 5}`.
    Record(&'o str),
    /// The same under a key of no known meaning, which later records will use too.
    NewRecord {
        key: &'o str,
        word: &'o str,
    },
    /// A record with several keys that could hold its word.
    Ambiguous(Vec<&'o str>),
    /// It describes the key that it stands under, as in `{"count": 3, "pos": "n"}`.
    Attributes,
    /// Its lists. Beside those, a few plain members such as a name or a version are not entries.
    Lists,
    Keys,
    Values,
    Nothing,
}

impl<'o> Object<'o> {
    pub fn role(&self, alphabet: &Alphabet) -> Role<'o> {
        let members = self.members;
        let words = members.iter().filter_map(|(key, value)| Some((&**key, value.text()?)));
        let words = || words.clone().filter(|(_, text)| alphabet.is_word(text));
        if let Some(word) = self.record(alphabet) {
            Role::Record(word)
        } else if self.holds_lists {
            Role::Lists
        } else if self.parent == Parent::WordKey && self.has_attributes() {
            Role::Attributes
        } else if self.field == Some("@values") {
            Role::Values
        } else if self.parent == Parent::List && words().next().is_some() {
            let unknown: Vec<_> = words().filter(|(key, _)| meaning(key).is_none()).collect();
            match unknown[..] {
                [(key, word)] => Role::NewRecord { key, word },
                [_, _, ..] if self.is_in_field => {
                    Role::Ambiguous(unknown.iter().map(|&(key, _)| key).collect())
                }
                _ => Role::Nothing,
            }
        } else if words().count() * 2 > members.len() {
            Role::Values
        } else {
            Role::Keys
        }
    }

    pub fn count(&self) -> Option<f64> {
        let counts = self.members.iter().filter(|(key, _)| meaning(key) == Some(Meaning::Count));
        counts.filter_map(|(_, value)| value.number()).next()
    }

    fn record(&self, alphabet: &Alphabet) -> Option<&'o str> {
        let (members, is_in_list) = (self.members, self.parent == Parent::List);
        let names_word = |key: &str| match self.field {
            Some(field) if !self.is_in_field => key == field,
            _ => is_word_header(key) || is_in_list && self.word_key == Some(key),
        };
        let (key, value) = members.iter().find(|(key, value)| value.text().is_some() && names_word(key))?;
        // In a dictionary of definitions, `word` is just another entry.
        let entries =
            || members.iter().filter(|(key, _)| alphabet.is_word(key) && meaning(key).is_none()).count();
        value.text().filter(|_| is_in_list || self.field == Some(key) || entries() * 3 < members.len() * 2)
    }

    fn has_attributes(&self) -> bool {
        let texts = self.members.iter().filter(|(_, value)| value.text().is_some()).count();
        let known = self.members.iter().filter(|(key, _)| meaning(key).is_some()).count();
        known * 2 >= self.members.len().max(1) || texts > 0 && texts < self.members.len()
    }
}

//! Picking the entries out of JSON as it is parsed, with no tree in memory.
//!
//! An array gives its strings. An object is a record, which gives one word, or a map, which gives
//! its keys or its values. Where it stands and what it holds decide which; its size never does.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::list::error::Problem;
use crate::list::header::{Meaning, is_word_header, meaning};
use crate::list::lines::Emit;
use crate::list::loss::Sought;
use crate::list::note::{Note, Notes};

/// An object with more lists than this, each under a word, may be a thesaurus and gets a note.
const MOST_NAMED_LISTS: usize = 2;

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

type Members<'de> = Vec<(Cow<'de, str>, Value<'de>)>;

pub struct Walk<'a> {
    emit: Emit<'a>,
    sought: Sought<'a>,
    /// A key, or `@keys` or `@values` for one side of the outermost object.
    field: Option<&'a str>,
    is_open: bool,
    found_field: bool,
    parent: Parent,
    /// The key that held the word in the first record that had no well-known one.
    word_key: Option<String>,
    skipped_word_keys: bool,
    /// A key beside the lists whose value is a word.
    other_key: Option<String>,
    emitted: usize,
    /// Set when the parser was stopped on purpose, which only an error can do.
    stop: Option<Result<(), Problem>>,
}

impl<'a> Walk<'a> {
    pub fn new(field: Option<&'a str>, sought: Sought<'a>, emit: Emit<'a>) -> Self {
        let is_open = matches!(field, None | Some("@keys" | "@values"));
        let (word_key, stop, parent) = (None, None, Parent::Nothing);
        Self {
            emit,
            sought,
            field,
            is_open,
            found_field: is_open,
            parent,
            word_key,
            skipped_word_keys: false,
            other_key: None,
            emitted: 0,
            stop,
        }
    }

    pub fn value<'de, D: Deserializer<'de>>(&mut self, parser: D, parent: Parent) -> Result<(), D::Error> {
        self.parent = parent;
        self.deserialize(parser).map(drop)
    }

    pub fn is_field(&self, key: &str) -> bool {
        self.field == Some(key)
    }

    /// Runs `read` on what stands under a key.
    pub fn under<T>(&mut self, key: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        let was_open = self.is_open;
        (self.is_open, self.found_field) =
            (was_open || self.is_field(key), self.found_field || self.is_field(key));
        let result = read(self);
        self.is_open = was_open;
        result
    }

    pub fn entry<E: de::Error>(&mut self, entry: &str, count: Option<f64>) -> Result<(), E> {
        self.emitted += usize::from(self.is_open);
        if self.is_open && (self.emit)(entry, count).is_break() { self.halt(Ok(())) } else { Ok(()) }
    }

    /// Tells a deliberate stop from bad syntax. False if the reading is over.
    pub fn explain(&mut self, parsed: Result<(), String>) -> Result<bool, Problem> {
        match self.stop.take() {
            Some(stop) => stop.map(|()| false),
            None => parsed.map(|()| true).map_err(Problem::BadJson),
        }
    }

    pub fn finish(self, notes: &Notes) -> Result<(), Problem> {
        notes.extend((self.skipped_word_keys && self.field.is_none()).then_some(Note::KeysAreWordsToo));
        notes.extend(self.other_key.filter(|_| self.field.is_none()).map(Note::OtherKey));
        let found = "give --field the key or the variable that holds the words, or @keys or @values".into();
        self.field
            .filter(|_| !self.found_field)
            .map_or(Ok(()), |key| Err(Problem::NoSuchField { wanted: key.into(), found }))
    }

    fn halt<E: de::Error>(&mut self, reason: Result<(), Problem>) -> Result<(), E> {
        self.stop = Some(reason);
        Err(E::custom("stopped"))
    }

    fn word<'v>(&self, value: &'v Value) -> Option<&'v str> {
        if let Value::Text(text) = value {
            Some(&**text).filter(|text| self.sought.alphabet.is_word(text))
        } else {
            None
        }
    }

    /// The entry of an object such as `{"word": "crane", "count": 5}`.
    fn record<'m>(&self, members: &'m Members, parent: Parent) -> Option<&'m str> {
        let names_word = |key: &str| match self.field {
            Some(field) if !self.is_open => key == field,
            _ => is_word_header(key) || parent == Parent::List && self.word_key.as_deref() == Some(key),
        };
        let (key, Value::Text(text)) =
            members.iter().find(|(key, value)| matches!(value, Value::Text(_)) && names_word(key))?
        else {
            return None;
        };
        // In a dictionary of definitions, `word` is just another entry.
        let is_entry = |key: &&Cow<str>| self.sought.alphabet.is_word(key) && meaning(key).is_none();
        let is_map =
            || members.iter().map(|(key, _)| key).filter(is_entry).count() * 3 > members.len() * 2 - 1;
        (parent == Parent::List || self.is_field(key) || !is_map()).then_some(text)
    }

    /// Emits the plain members of an object that has no well-known key for its word.
    fn unnamed<E: de::Error>(&mut self, members: &Members, parent: Parent) -> Result<(), E> {
        let with_words: Vec<_> =
            members.iter().filter_map(|(key, value)| Some((key, self.word(value)?))).collect();
        if parent == Parent::List && self.field != Some("@values") && !with_words.is_empty() {
            let unknown: Vec<_> = with_words.iter().filter(|(key, _)| meaning(key).is_none()).collect();
            return match unknown[..] {
                [] => Ok(()),
                [(key, word)] => {
                    self.word_key.get_or_insert_with(|| key.to_string());
                    self.entry(word, count(members))
                }
                _ if !self.is_open => Ok(()),
                _ => self.halt(Err(Problem::SeveralWordColumns(
                    unknown.iter().take(12).map(|(key, _)| &***key).collect::<Vec<_>>().join(", "),
                ))),
            };
        }
        let takes_values = self.field == Some("@values") || with_words.len() * 2 > members.len();
        self.skipped_word_keys |= takes_values && self.word_keys(members) * 2 > members.len();
        members.iter().try_for_each(|(key, value)| match (takes_values, value) {
            (true, Value::Text(text)) => self.entry(text, None),
            (true, _) => Ok(()),
            (false, value) => self.entry(key, number(value)),
        })
    }

    fn word_keys(&self, members: &Members) -> usize {
        members.iter().filter(|(key, _)| self.sought.alphabet.is_word(key)).count()
    }
}

fn number(value: &Value) -> Option<f64> {
    match value {
        Value::Number(number) => Some(*number),
        Value::Text(text) => text.parse().ok().filter(|number: &f64| number.is_finite()),
        _ => None,
    }
}

fn count(members: &Members) -> Option<f64> {
    members
        .iter()
        .filter(|(key, _)| meaning(key) == Some(Meaning::Count))
        .find_map(|(_, value)| number(value))
}

/// Whether an object such as `{"count": 3, "pos": "n"}` describes the key that it stands under.
fn are_attributes(members: &Members) -> bool {
    let texts = members.iter().filter(|(_, value)| matches!(value, Value::Text(_))).count();
    let known = members.iter().filter(|(key, _)| meaning(key).is_some()).count();
    known * 2 >= members.len().max(1) || texts > 0 && texts < members.len()
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'_> {
    type Value = Value<'de>;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Value<'de>, D::Error> {
        parser.deserialize_any(self)
    }
}

/// The methods that only wrap what they are given.
macro_rules! plain_values {
    ($($method:ident($($name:ident: $kind:ty)?) => $value:expr;)*) => {$(
        fn $method<E>(self, $($name: $kind)?) -> Result<Value<'de>, E> {
            Ok($value)
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Walk<'_> {
    type Value = Value<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a JSON value")
    }

    plain_values! {
        visit_borrowed_str(text: &'de str) => Value::Text(text.into());
        visit_str(text: &str) => Value::Text(text.to_owned().into());
        visit_f64(number: f64) => if number.is_finite() { Value::Number(number) } else { Value::Other };
        visit_u64(number: u64) => Value::Number(number as f64);
        visit_i64(number: i64) => Value::Number(number as f64);
        visit_bool(_truth: bool) => Value::Other;
        visit_unit() => Value::Other;
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Value<'de>, A::Error> {
        // A string waits for the next element, which in `["crane", 5]` is its count.
        let (before, mut waiting) = (self.emitted, None);
        loop {
            self.parent = Parent::List;
            let mut next = elements.next_element_seed(&mut *self)?;
            if let (true, Some(Value::Text(first)), Some(Value::Text(second))) =
                (self.emitted == 0, &waiting, &next)
                && is_word_header(first)
                && matches!(meaning(second), Some(Meaning::Count | Meaning::Other))
            {
                // The header row of a table.
                (waiting, next) = (None, Some(Value::Other));
            }
            let is_count = matches!(waiting, Some(Value::Text(_)));
            if let Some(Value::Text(entry)) = waiting {
                self.entry(&entry, if let Some(Value::Number(count)) = next { Some(count) } else { None })?;
            }
            if let Some(Value::Number(number)) = next
                && !is_count
                && self.sought.alphabet.is_tile('0')
            {
                self.entry(&number.to_string(), None)?;
            }
            if next.is_none() {
                return Ok(if self.emitted > before { Value::HadEntries } else { Value::Other });
            }
            waiting = next;
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value<'de>, A::Error> {
        let (before, parent, was_open) = (self.emitted, self.parent, self.is_open);
        let takes_keys = parent == Parent::Nothing && self.field == Some("@keys");
        let (mut members, mut named_lists, mut has_word) = (Members::new(), 0, false);
        while let Some(Value::Text(key)) = access.next_key_seed(&mut *self)? {
            let is_word_key = self.sought.alphabet.is_word(&key);
            // The lists inside a record, such as its synonyms, are not its word.
            self.is_open = was_open && !takes_keys && !(has_word && parent == Parent::List);
            self.parent = if is_word_key && (!is_word_header(&key) || members.len() > 2) {
                Parent::WordKey
            } else {
                Parent::OtherKey
            };
            let value = self.under(&key, |walk| access.next_value_seed(walk))?;
            self.is_open = was_open;
            has_word |= parent == Parent::List && matches!(value, Value::Text(_)) && is_word_header(&key);
            match value {
                value if takes_keys => self.entry(&key, number(&value))?,
                Value::HadEntries => {
                    named_lists += usize::from(self.sought.includes(&key) && meaning(&key).is_none())
                }
                value => members.push((key, value)),
            }
        }
        let holds_lists = self.emitted > before;
        if let Some(entry) = self.record(&members, parent) {
            self.under(self.field.unwrap_or_default(), |walk| walk.entry(entry, count(&members)))?;
        } else if holds_lists {
            // Beside lists, a few plain members such as a name or a version are not entries.
            self.skipped_word_keys |= parent == Parent::Nothing
                && named_lists.max(members.iter().filter(|(key, _)| self.sought.includes(key)).count())
                    > MOST_NAMED_LISTS;
            let passed_over = members.iter().find(|(_, value)| {
                parent == Parent::Nothing && self.word(value).is_some_and(|word| self.sought.includes(word))
            });
            self.other_key = passed_over.map(|(key, _)| key.to_string()).or(self.other_key.take());
        } else if parent == Parent::WordKey && are_attributes(&members) {
            return Ok(count(&members).map_or(Value::Other, Value::Number));
        } else {
            self.unnamed(&members, parent)?;
        }
        Ok(if self.emitted > before { Value::HadEntries } else { Value::Other })
    }
}

//! Picking the entries out of a literal as it is parsed, with no tree in memory.

use std::fmt;
use std::ops::ControlFlow;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::value::{Value, are_attributes, count};
use crate::alphabet::is_word;
use crate::list::lines::Emit;
use crate::list::table::is_word_header;
use crate::list::words;

/// An object with more plain members than this is a list, not a record.
const LARGEST_RECORD: usize = 64;
/// An object with more lists than this, each under a word, may be a thesaurus.
const MOST_NAMED_LISTS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted<'a> {
    /// Whatever looks like the list.
    Likeliest,
    /// One side of the outermost object.
    Side(Side),
    Under(&'a str),
}

/// What holds the value that is being parsed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Parent {
    Nothing,
    WordKey,
    Other,
}

pub struct Walk<'a> {
    emit: Emit<'a>,
    wanted: Wanted<'a>,
    parent: Parent,
    pub found_key: bool,
    /// Whether the outermost object's keys were passed over though they are words.
    pub skipped_word_keys: bool,
    is_under_key: bool,
    emitted: usize,
    has_stopped: bool,
}

/// Which side of an object's members the words are on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Keys,
    Values,
}

impl<'a> Walk<'a> {
    pub fn new(wanted: Wanted<'a>, emit: Emit<'a>) -> Self {
        Self {
            emit,
            wanted,
            parent: Parent::Nothing,
            found_key: false,
            skipped_word_keys: false,
            is_under_key: !matches!(wanted, Wanted::Under(_)),
            emitted: 0,
            has_stopped: false,
        }
    }

    pub fn literal(&mut self, text: &str) -> Result<ControlFlow<()>, json5::Error> {
        self.parent = Parent::Nothing;
        let result = match text.as_bytes()[0] {
            b'`' => self.joined(text),
            b'"' | b'\'' => json5::from_str::<String>(text).and_then(|text| self.joined(&text)),
            _ => self.deserialize(&mut json5::Deserializer::from_str(text)).map(drop),
        };
        match result {
            Err(_) if self.has_stopped => Ok(ControlFlow::Break(())),
            result => result.map(ControlFlow::Continue),
        }
    }

    /// The entries of a string that the program splits.
    fn joined(&mut self, text: &str) -> Result<(), json5::Error> {
        match self.is_under_key {
            true => words::fields(text).try_for_each(|entry| self.entry(entry, None)),
            false => Ok(()),
        }
    }

    /// An error is the only way to stop the parser.
    fn entry<E: de::Error>(&mut self, entry: &str, count: Option<f64>) -> Result<(), E> {
        self.emitted += 1;
        self.has_stopped = (self.emit)(entry, count).is_break();
        if self.has_stopped { Err(E::custom("stopped")) } else { Ok(()) }
    }

    fn member<E: de::Error>(&mut self, side: Side, key: &str, value: &Value) -> Result<(), E> {
        match (side, value) {
            _ if !self.is_under_key => Ok(()),
            (Side::Keys, Value::Number(count)) => self.entry(key, Some(*count)),
            (Side::Keys, _) => self.entry(key, None),
            (Side::Values, Value::Text(text)) => self.entry(text, None),
            (Side::Values, _) => Ok(()),
        }
    }

    /// Emits the members that were held back, once it is clear what they are.
    fn release<E: de::Error>(&mut self, held: &mut Vec<(String, Value)>, parent: Parent) -> Result<Side, E> {
        let with_words = held.iter().filter(|(_, value)| value.is_word()).count();
        let is_record = parent == Parent::Other && held.len() <= LARGEST_RECORD && with_words > 0;
        let side = match self.wanted {
            Wanted::Side(Side::Values) => Side::Values,
            _ if is_record || with_words * 2 > held.len() => Side::Values,
            _ => Side::Keys,
        };
        let has_word_keys = held.iter().filter(|(key, _)| is_word(key)).count() * 2 > held.len();
        self.skipped_word_keys |= parent == Parent::Nothing && side == Side::Values && has_word_keys;
        held.drain(..).try_for_each(|(key, value)| self.member(side, &key, &value))?;
        Ok(side)
    }

    /// `--field @keys`: the values matter only as counts.
    fn keys<'de, A: MapAccess<'de>>(&mut self, mut members: A) -> Result<Value, A::Error> {
        while let Some(key) = members.next_key::<String>()? {
            (self.is_under_key, self.parent) = (false, Parent::WordKey);
            let value = members.next_value_seed(&mut *self)?;
            self.is_under_key = true;
            self.member(Side::Keys, &key, &value)?;
        }
        Ok(Value::Nested { had_entries: true })
    }

    /// The word and count of an object such as `{"word": "crane", "count": 5}`.
    fn record<'m>(&self, members: &'m [(String, Value)]) -> Option<(&'m str, Option<f64>)> {
        let names_word = |key: &str| match self.wanted {
            Wanted::Under(wanted) => key == wanted,
            Wanted::Likeliest => is_word_header(key),
            Wanted::Side(_) => self.is_under_key && is_word_header(key),
        };
        let word = members.iter().find_map(|(key, value)| match value {
            // In a dictionary of definitions, `word` is just another entry.
            Value::Text(text) if names_word(key) && (is_word(text) || members.len() <= 8) => Some(text),
            _ => None,
        })?;
        Some((word, count(members)))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Walk<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a JSON value")
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(if number.is_finite() { Value::Number(number) } else { Value::Constant })
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Value, E> {
        Ok(Value::Constant)
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Constant)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Value, A::Error> {
        let before = self.emitted;
        // A string waits for the next element, which in `["crane", 5]` is its count.
        let mut waiting: Option<String> = None;
        loop {
            self.parent = Parent::Other;
            let next = elements.next_element_seed(&mut *self)?;
            if let Some(entry) = waiting.take().filter(|_| self.is_under_key) {
                let count = if let Some(Value::Number(count)) = next { Some(count) } else { None };
                self.entry(&entry, count)?;
            }
            match next {
                Some(Value::Text(text)) => waiting = Some(text),
                Some(_) => {}
                None => return Ok(Value::Nested { had_entries: self.emitted > before }),
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let (before, parent) = (self.emitted, self.parent);
        if parent == Parent::Nothing && self.wanted == Wanted::Side(Side::Keys) {
            return self.keys(members);
        }
        let (mut held, mut side, mut named_lists) = (Vec::new(), None, 0);
        while let Some(key) = members.next_key::<String>()? {
            let is_wanted = self.wanted == Wanted::Under(&key);
            // `words` names a list, unless it is one of many keys.
            let is_word_key = is_word(&key) && (!is_word_header(&key) || side.is_some() || held.len() > 2);
            self.parent = if is_word_key { Parent::WordKey } else { Parent::Other };
            self.found_key |= is_wanted;
            let was_under_key = self.is_under_key;
            // The lists inside a record, such as its synonyms, are not its word.
            self.is_under_key = is_wanted || (was_under_key && self.record(&held).is_none());
            let value = members.next_value_seed(&mut *self)?;
            self.is_under_key = was_under_key;
            match (side, value) {
                (_, Value::Nested { had_entries: true }) => {
                    named_lists += usize::from(is_word_key && key.len() > 2)
                }
                (Some(side), value) => self.member(side, &key, &value)?,
                (None, value) => held.push((key, value)),
            }
            if held.len() > LARGEST_RECORD {
                side = Some(self.release(&mut held, parent)?);
            }
        }
        let holds_lists = self.emitted > before;
        self.skipped_word_keys |= parent == Parent::Nothing && named_lists > MOST_NAMED_LISTS;
        if let Some((word, count)) = self.record(&held) {
            self.entry(word, count)?;
        } else if !holds_lists && parent == Parent::WordKey && are_attributes(&held) {
            return Ok(count(&held).map_or(Value::Constant, Value::Number));
        } else if !holds_lists {
            // Beside lists, plain members such as a name or a version are not entries.
            self.release(&mut held, parent)?;
        }
        Ok(Value::Nested { had_entries: self.emitted > before })
    }
}

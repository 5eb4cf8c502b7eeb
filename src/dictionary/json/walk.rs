//! Picking the entries out of a literal as it is parsed, with no tree in memory.

use std::fmt;
use std::ops::ControlFlow;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use crate::dictionary::Emit;
use crate::dictionary::table::{is_count_header, is_word_header};
use crate::word::is_word;

/// An object with more plain members than this is a list, not a record.
const LARGEST_RECORD: usize = 64;

pub struct Walk<'a> {
    emit: Emit<'a>,
    /// If given, only what stands under this key is wanted.
    key: Option<&'a str>,
    found_key: bool,
    is_under_key: bool,
    emitted: usize,
    has_stopped: bool,
}

pub enum Value {
    Text(String),
    Number(f64),
    /// True, false or null.
    Constant,
    /// An array or object, whose entries are already out.
    Nested {
        had_entries: bool,
    },
}

/// Which side of an object's members the words are on.
#[derive(Clone, Copy)]
enum Side {
    Keys,
    Values,
}

impl<'a> Walk<'a> {
    pub fn new(key: Option<&'a str>, emit: Emit<'a>) -> Self {
        Self { emit, key, found_key: false, is_under_key: key.is_none(), emitted: 0, has_stopped: false }
    }

    pub fn found_key(&self) -> bool {
        self.found_key
    }

    pub fn literal(&mut self, text: &str) -> Result<ControlFlow<()>, json5::Error> {
        match self.deserialize(&mut json5::Deserializer::from_str(text)) {
            Err(_) if self.has_stopped => Ok(ControlFlow::Break(())),
            result => result.map(|_| ControlFlow::Continue(())),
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
    fn release<E: de::Error>(&mut self, held: &mut Vec<(String, Value)>) -> Result<Side, E> {
        let is_word_value =
            |(_, value): &&(String, Value)| matches!(value, Value::Text(text) if is_word(text));
        let side = if held.iter().filter(is_word_value).count() * 2 > held.len() {
            Side::Values
        } else {
            Side::Keys
        };
        held.drain(..).try_for_each(|(key, value)| self.member(side, &key, &value))?;
        Ok(side)
    }

    /// The word and count of an object such as `{"word": "crane", "count": 5}`.
    fn record<'m>(&self, members: &'m [(String, Value)]) -> Option<(&'m str, Option<f64>)> {
        let names_word = |key: &str| self.key.map_or_else(|| is_word_header(key), |wanted| key == wanted);
        let word = members.iter().find_map(|(key, value)| match value {
            // In a dictionary of definitions, `word` is just another entry.
            Value::Text(text) if names_word(key) && (is_word(text) || members.len() <= 8) => Some(text),
            _ => None,
        })?;
        let count = members.iter().find_map(|(key, value)| match value {
            Value::Number(count) if is_count_header(key) => Some(*count),
            _ => None,
        });
        Some((word, count))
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
        let before = self.emitted;
        let mut held = Vec::new();
        let mut side = None;
        while let Some(key) = members.next_key::<String>()? {
            let is_wanted = self.key == Some(&key);
            self.found_key |= is_wanted;
            let was_under_key = self.is_under_key;
            // The lists inside a record, such as its synonyms, are not its word.
            self.is_under_key = is_wanted || (was_under_key && self.record(&held).is_none());
            let value = members.next_value_seed(&mut *self)?;
            self.is_under_key = was_under_key;
            match (side, value) {
                (_, Value::Nested { had_entries: true }) => {}
                (Some(side), value) => self.member(side, &key, &value)?,
                (None, value) => held.push((key, value)),
            }
            if held.len() > LARGEST_RECORD {
                side = Some(self.release(&mut held)?);
            }
        }
        let holds_lists = self.emitted > before;
        let is_only_a_count = matches!(&held[..], [(key, Value::Number(_))] if is_count_header(key));
        if let Some((word, count)) = self.record(&held) {
            self.entry(word, count)?;
        } else if !holds_lists && !is_only_a_count {
            // Beside lists, plain members such as a name or a version are not entries.
            self.release(&mut held)?;
        }
        Ok(Value::Nested { had_entries: self.emitted > before })
    }
}

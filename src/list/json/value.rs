//! What is kept of a parsed value, and what the members of a small object say together.

use crate::alphabet::is_word;
use crate::list::table::{is_count_header, is_known_header};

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

impl Value {
    pub fn is_word(&self) -> bool {
        matches!(self, Self::Text(text) if is_word(text))
    }
}

pub fn count(members: &[(String, Value)]) -> Option<f64> {
    members.iter().find_map(|(key, value)| match value {
        Value::Number(count) if is_count_header(key) => Some(*count),
        _ => None,
    })
}

/// Whether an object such as `{"count": 3, "pos": "n"}` describes the key that it stands under.
pub fn are_attributes(members: &[(String, Value)]) -> bool {
    let texts = members.iter().filter(|(_, value)| matches!(value, Value::Text(_))).count();
    let known = members.iter().filter(|(key, _)| is_known_header(key)).count();
    (known > 0 && known == members.len()) || (texts > 0 && (known > 0 || texts < members.len()))
}

//! What a letter and a word are. Clues and word lists share these rules.

use std::borrow::Cow;
use std::fmt;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// The most slots that a query can have.
pub const MAX_LENGTH: usize = 32;

/// What fills one slot, in the form in which letters are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(char);

impl Letter {
    pub fn as_char(self) -> char {
        self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Writes letters side by side.
pub fn joined<'a>(letters: impl IntoIterator<Item = &'a Letter>) -> String {
    letters.into_iter().map(|letter| letter.0).collect()
}

/// Which characters count as the same letter. Case never matters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Folding {
    #[default]
    ExactAccents,
    IgnoreAccents {
        kept_apart: Vec<Letter>,
    },
}

impl Folding {
    #[inline]
    pub fn letter(&self, character: char) -> Letter {
        if character.is_ascii() {
            Letter(character.to_ascii_lowercase())
        } else {
            self.non_ascii_letter(character)
        }
    }

    fn non_ascii_letter(&self, character: char) -> Letter {
        let letter = Letter(match lower_case(character) {
            'ς' => 'σ',
            'ſ' => 's',
            'µ' => 'μ',
            other => other,
        });
        match self {
            Self::IgnoreAccents { kept_apart } if !kept_apart.contains(&letter) => {
                Letter(without_accent(letter.0))
            }
            _ => letter,
        }
    }

    /// The letters of typed text, or its first character that is not a letter.
    pub fn letters(&self, typed: &str) -> Result<Vec<Letter>, char> {
        let letter = |c| is_letter(c).then(|| self.letter(c)).ok_or(c);
        typed.nfc().map(letter).collect()
    }

    /// The letters of a word that `spell` produced.
    pub fn letters_of<'a>(&'a self, spelling: &'a str) -> impl Iterator<Item = Letter> + 'a {
        spelling.chars().map(|c| self.letter(c))
    }

    /// A spelling as the string of its letters, for regexes and sets.
    #[inline]
    pub fn key<'a>(&self, spelling: &'a str) -> Cow<'a, str> {
        if spelling.is_ascii() {
            Cow::Borrowed(spelling)
        } else {
            Cow::Owned(self.letters_of(spelling).map(Letter::as_char).collect())
        }
    }

    /// A sort key: by code point, except that characters which are one letter sort together.
    pub fn alphabetical<'a>(&self, spelling: &'a str) -> (Cow<'a, str>, &'a str) {
        (self.key(spelling), spelling)
    }
}

/// Whether a list wrote an entry as a name: a capital, then lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ordinary,
    Name,
}

/// A word as a list holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word<'a> {
    /// Lower case and in NFC, as it is printed.
    pub spelling: &'a str,
    pub kind: Kind,
    /// How often it occurs, if the list says.
    pub count: Option<f64>,
}

pub fn is_letter(character: char) -> bool {
    // The ranges spare most European words a search of the Unicode tables.
    matches!(character, 'ø'..='ˁ' | 'Ѐ'..='ҁ') || character.is_alphabetic()
}

pub fn composed(text: &str) -> Cow<'_, str> {
    // Nothing below U+0300, whose first byte is CC, changes under NFC, and nor does basic Cyrillic.
    if text.bytes().all(|byte| matches!(byte, ..0xCC | 0xD0 | 0xD1))
        || is_nfc_quick(text.chars()) == IsNormalized::Yes
    {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    }
}

/// Drops padding, with the invisible marks that editors and `cat` leave behind.
pub fn trim(entry: &str) -> &str {
    entry.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\x1a'))
}

pub fn is_word(entry: &str) -> bool {
    let entry = composed(trim(entry));
    !entry.is_empty() && entry.chars().all(is_letter)
}

/// Puts the printed form of `entry` in `spelling`, if it is a word of `length` letters.
pub fn spell(entry: &str, length: usize, spelling: &mut String) -> Option<Kind> {
    if entry.len() == length && entry.bytes().all(|byte| byte.is_ascii_lowercase()) {
        entry.clone_into(spelling);
        return Some(Kind::Ordinary);
    }
    let entry = composed(trim(entry));
    if entry.chars().count() != length || !entry.chars().all(is_letter) {
        return None;
    }
    spelling.clear();
    spelling.extend(entry.chars().map(lower_case));
    if length > 1 && entry.ends_with('Σ') {
        spelling.pop();
        spelling.push('ς');
    }
    let mut start = entry.chars();
    let is_name =
        start.next().is_some_and(char::is_uppercase) && start.next().is_some_and(char::is_lowercase);
    Some(if is_name { Kind::Name } else { Kind::Ordinary })
}

/// The printed form of a typed word of any length that a query can have.
pub fn spelling_of(typed: &str) -> Option<String> {
    let length = composed(trim(typed)).chars().count();
    let mut spelling = String::new();
    spell(typed, length, &mut spelling).filter(|_| (1..=MAX_LENGTH).contains(&length))?;
    Some(spelling)
}

/// One character for one: `İ` loses the combining dot that Unicode's mapping adds.
fn lower_case(character: char) -> char {
    match character {
        '\0'..='\x7f' => character.to_ascii_lowercase(),
        'а'..='џ' => character,
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

fn without_accent(letter: char) -> char {
    let mut base = None;
    let mut only_marks_follow = true;
    decompose_canonical(letter, |part| match base {
        None => base = Some(part),
        Some(_) => only_marks_follow &= is_combining_mark(part),
    });
    // Unicode does not decompose strokes, but players type these without them.
    match base.filter(|_| only_marks_follow).unwrap_or(letter) {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ħ' => 'h',
        base => base,
    }
}

/// Text from a user, made safe to show on one line of a message.
pub fn printable(text: &str) -> String {
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelled(entry: &str, length: usize) -> Option<String> {
        let mut spelling = String::new();
        spell(entry, length, &mut spelling).map(|_| spelling)
    }

    #[test]
    fn each_letter_fills_one_slot() {
        for (entry, spelling) in [
            (" CRANE\r", "crane"),
            ("sen\u{303}or", "señor"),
            ("İNCİR", "incir"),
            ("Größe", "größe"),
            ("ΛΌΓΟΣ", "λόγος"),
        ] {
            assert_eq!(spelled(entry, 5).as_deref(), Some(spelling));
        }
        for entry in ["can't", "ab cd", "abcd1", "four", "abcdq\u{303}"] {
            assert_eq!(spelled(entry, 5), None, "{entry}");
        }
    }

    #[test]
    fn folding_keeps_apart_what_it_is_told_to() {
        let exact = Folding::ExactAccents;
        assert_eq!(exact.key("λόγος"), "λόγοσ");
        assert_eq!(exact.key("ılık"), "ılık");
        let folding = Folding::IgnoreAccents { kept_apart: vec![exact.letter('Ñ')] };
        assert_eq!(folding.key("añejó"), "añejo");
        assert_eq!(folding.key("żółß한"), "zolß한");
    }

    #[test]
    fn shortcuts_agree_with_unicode() {
        for c in '\0'..='\u{600}' {
            assert_eq!(is_letter(c), c.is_alphabetic(), "{c:?}");
            assert_eq!(Some(lower_case(c)), c.to_lowercase().next(), "{c:?}");
            for pair in [format!("a{c}"), format!("и{c}")] {
                assert_eq!(composed(&pair), pair.nfc().collect::<String>());
            }
        }
    }
}

//! Which characters are letters, and which of them count as the same one.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::lengths::Lengths;
use super::letter::{Letter, LetterSet};
use super::text::{composed, is_letter, is_word, lower_case, trim, without_accent};
use super::vowels::VOWELS;
use super::word::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Accents {
    Exact,
    Folded { kept_apart: Vec<Letter> },
}

/// Maps a spelling to its *key*: a string with one `char` for each letter, in which letters that
/// count as the same are equal. Case never matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    accents: Accents,
}

impl Alphabet {
    /// Each character is a letter of its own.
    pub const DEFAULT: Self = Self { accents: Accents::Exact };

    /// This alphabet, with accents ignored on all but the letters `kept_apart`.
    pub fn folding_accents(&self, kept_apart: Vec<Letter>) -> Self {
        Self { accents: Accents::Folded { kept_apart } }
    }

    pub fn folds_accents(&self) -> bool {
        self.accents != Accents::Exact
    }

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
        match &self.accents {
            Accents::Folded { kept_apart } if !kept_apart.contains(&letter) => {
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

    /// Whether each character of a word is one letter, and each ASCII letter is itself.
    pub fn is_one_for_one(&self) -> bool {
        true
    }

    pub fn vowels(&self) -> LetterSet {
        VOWELS.clone()
    }

    /// Whether a character stands for itself in a clue, and so is not syntax.
    pub fn is_tile(&self, character: char) -> bool {
        is_letter(character)
    }

    pub fn is_word(&self, entry: &str) -> bool {
        !entry.is_empty() && entry.bytes().all(|byte| byte.is_ascii_alphabetic()) || is_word(entry)
    }

    /// False only if no word of this many ASCII characters has one of these lengths.
    #[inline(always)]
    pub fn may_have_ascii_length(&self, lengths: Lengths, characters: usize) -> bool {
        lengths.contains(characters)
    }

    pub fn length_of(&self, spelling: &str) -> usize {
        self.letters_of(spelling).count()
    }

    /// Puts the printed form of `entry` in `spelling`, if it is a word of one of these lengths.
    pub fn spell(&self, entry: &str, lengths: Lengths, spelling: &mut String) -> Option<Kind> {
        // With a letter at each end, ASCII has no padding, and its length is plain to see.
        let is_bare = || matches!(entry.as_bytes(), [first, .., last] if first.is_ascii_alphabetic() & last.is_ascii_alphabetic());
        if entry.len() < lengths.least || entry.len() > lengths.most && is_bare() && entry.is_ascii() {
            return None;
        } else if entry.bytes().all(|byte| byte.is_ascii_lowercase()) {
            lengths.contains(entry.len()).then(|| entry.clone_into(spelling))?;
            return Some(Kind::Ordinary);
        }
        let entry = composed(trim(entry));
        let length = entry.chars().count();
        if !lengths.contains(length) || !entry.chars().all(is_letter) {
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
    pub fn spelling_of(&self, typed: &str) -> Option<String> {
        let mut spelling = String::new();
        self.spell(typed, Lengths::ANY, &mut spelling)?;
        Some(spelling)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelled(entry: &str, length: usize) -> Option<String> {
        let mut spelling = String::new();
        Alphabet::DEFAULT.spell(entry, Lengths::exactly(length), &mut spelling).map(|_| spelling)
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
        let exact = Alphabet::DEFAULT;
        assert_eq!(exact.key("λόγος"), "λόγοσ");
        assert_eq!(exact.key("ılık"), "ılık");
        let alphabet = exact.folding_accents(vec![exact.letter('Ñ')]);
        assert_eq!(alphabet.key("añejó"), "añejo");
        assert_eq!(alphabet.key("żółß한"), "zolß한");
    }
}

//! From an entry of a list, or a typed word, to its spelling and its key.

use std::borrow::Cow;

use super::letter::{EntryKind, Lengths, Letter, MAX_LENGTH, Word, joined};
use super::tiles::Alphabet;
use super::unicode::{composed, is_unseen_in_a_word, trim, without_final_form};

/// Which words a run reads at all, whatever its clues: those of one alphabet and of some lengths.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub alphabet: &'a Alphabet,
    pub lengths: Lengths,
}

impl Scope<'_> {
    pub fn includes(&self, text: &str) -> bool {
        self.alphabet.spell(text, self.lengths, &mut String::new()).is_some()
    }
}

impl Alphabet {
    /// The letters of typed text, or its first character that is not a letter. Where letters can
    /// join into a tile, a space keeps them apart.
    pub fn letters(&self, typed: &str) -> Result<Vec<Letter>, char> {
        let mut letters = Vec::new();
        for piece in composed(typed).split(|c| c == ' ' && !self.is_context_free()) {
            // In a clue, a dash or a dot is syntax.
            piece.chars().find(|&c| self.skips(c)).map_or(Ok(()), Err)?;
            letters.extend(self.tiles_of(piece)?.into_iter().map(|(letter, _)| letter));
        }
        Ok(letters)
    }

    /// A character of the text that is several letters, and so cannot be one choice among others.
    pub fn several_letters_in(&self, text: &str) -> Option<char> {
        text.chars().find(|&c| {
            !self.is_one_for_one() && self.letters(&c.to_string()).is_ok_and(|letters| letters.len() > 1)
        })
    }

    /// A spelling as the string of its letters, for regexes and sets.
    #[inline]
    pub fn key<'a>(&self, spelling: &'a str) -> Cow<'a, str> {
        let changes_nothing = || {
            self.is_plain() && !self.folds_accents() && spelling.chars().all(|c| without_final_form(c) == c)
        };
        match self.keeps_ascii() && spelling.is_ascii() || changes_nothing() {
            true => Cow::Borrowed(spelling),
            false => Cow::Owned(self.letters_of(spelling).map(Letter::as_char).collect()),
        }
    }

    /// A sort key: by code point, except that characters which are one letter sort together.
    pub fn alphabetical<'a>(&self, spelling: &'a str) -> (Cow<'a, str>, &'a str) {
        let spelt_out = || joined(&self.letters_of(spelling).collect::<Vec<_>>()).into();
        (if self.is_one_for_one() { self.key(spelling) } else { spelt_out() }, spelling)
    }

    pub fn length_of(&self, spelling: &str) -> usize {
        if self.is_one_for_one() { spelling.chars().count() } else { self.letters_of(spelling).count() }
    }

    /// How many characters a word of these lengths can have, not counting those that are skipped.
    pub fn characters(&self, lengths: Lengths) -> Lengths {
        let (letters_from_one, characters_in_one) = self.stretch();
        let most = characters_in_one.map_or(usize::MAX / 2, |characters| lengths.most * characters);
        Lengths { least: lengths.least.div_ceil(letters_from_one), most }
    }

    /// False only if no word of this many ASCII characters has one of these lengths.
    #[inline(always)]
    pub fn may_have_ascii_length(&self, lengths: Lengths, characters: usize) -> bool {
        lengths.contains(characters) || !self.keeps_ascii()
    }

    pub fn is_word(&self, entry: &str) -> bool {
        let is_ascii_word =
            self.keeps_ascii() && !entry.is_empty() && entry.bytes().all(|byte| byte.is_ascii_alphabetic());
        // A dash before a definition, or two spaces between columns, tell of a layout and not of a phrase.
        let is_one_phrase =
            || !self.keeps_phrases || trim(entry).split(is_space).all(|word| self.has_letter(word));
        is_ascii_word
            || self.count_letters(&self.as_seen(entry)).is_some_and(|length| length > 0) && is_one_phrase()
    }

    /// An entry as a reader sees it: trimmed, composed, and with no soft hyphen or the like between its letters.
    #[inline]
    fn as_seen<'e>(&self, entry: &'e str) -> Cow<'e, str> {
        let is_unseen = |c: char| is_unseen_in_a_word(c) && !self.is_tile(c);
        match trim(entry) {
            entry if entry.contains(is_unseen) => composed(&entry.replace(is_unseen, "")).into_owned().into(),
            entry => composed(entry),
        }
    }

    #[inline]
    fn count_letters(&self, entry: &str) -> Option<usize> {
        // A bullet is no part of a phrase.
        if self.keeps_phrases && !entry.split(is_space).next().is_some_and(|word| self.has_letter(word)) {
            return None;
        }
        let mut characters = entry.chars().filter(|&c| !self.skips(c));
        match self.is_one_for_one_between_gaps() {
            true => characters.try_fold(0, |count, c| self.is_tile(c).then_some(count + 1)),
            // No word is that long, and a line of megabytes would be slow to take apart.
            false if entry.len() > 64 * MAX_LENGTH || !characters.all(|c| self.is_tile(c)) => None,
            false => self.tiles_of(entry).ok().map(|tiles| tiles.len()),
        }
    }

    fn has_letter(&self, text: &str) -> bool {
        text.contains(|c| !self.skips(c))
    }

    /// Puts the printed form of `entry` in `spelling`, if it is a word of one of these lengths.
    pub fn spell(&self, entry: &str, lengths: Lengths, spelling: &mut String) -> Option<EntryKind> {
        if self.keeps_ascii() {
            // With a letter at each end, ASCII has no padding, and its length is plain to see.
            let is_bare = || matches!(entry.as_bytes(), [first, .., last] if first.is_ascii_alphabetic() & last.is_ascii_alphabetic());
            if !lengths.contains(entry.len()) && is_bare() && entry.is_ascii() {
                return None;
            } else if entry.bytes().all(|byte| byte.is_ascii_lowercase()) {
                lengths.contains(entry.len()).then(|| entry.clone_into(spelling))?;
                return Some(EntryKind::Ordinary);
            }
        }
        let entry = self.as_seen(entry);
        let length = self.count_letters(&entry).filter(|&length| lengths.contains(length))?;
        spelling.clear();
        spelling.extend(entry.chars().map(|c| self.lower(c)));
        if length > 1 && entry.ends_with('Σ') {
            spelling.pop();
            spelling.push('ς');
        }
        let mut start = entry.chars();
        let is_name =
            start.next().is_some_and(char::is_uppercase) && start.next().is_some_and(char::is_lowercase);
        Some(if is_name && self.marks_names() { EntryKind::Name } else { EntryKind::Ordinary })
    }

    /// A short cut for `spell`, at any length. None unless the line is ASCII letters that are their own key.
    #[inline]
    pub fn spell_ascii<'b>(&self, line: &'b [u8], buffer: &'b mut [u8; MAX_LENGTH]) -> Option<Word<'b>> {
        if !self.is_one_for_one_between_gaps() {
            return None;
        }
        let spelling = buffer.get_mut(..line.len())?;
        // A lower-case line is used in place, since a copy just written byte by byte is slow to read.
        if line.iter().all(u8::is_ascii_lowercase) {
            return Some(Word {
                spelling: str::from_utf8(line).ok()?,
                kind: EntryKind::Ordinary,
                count: None,
            });
        }
        for (letter, byte) in spelling.iter_mut().zip(line) {
            *letter = Some(byte | 0x20).filter(u8::is_ascii_lowercase)?;
        }
        let is_name = matches!(line, [b'A'..=b'Z', b'a'..=b'z', ..]) && self.marks_names();
        let kind = if is_name { EntryKind::Name } else { EntryKind::Ordinary };
        Some(Word { spelling: str::from_utf8(spelling).ok()?, kind, count: None })
    }

    /// The printed form of a typed word of any length that a query can have.
    pub fn spelling_of(&self, typed: &str) -> Option<String> {
        let mut spelling = String::new();
        self.spell(typed, Lengths::ANY, &mut spelling)?;
        Some(spelling)
    }
}

/// In text as short as a phrase, this test is quicker than a search for the character.
fn is_space(character: char) -> bool {
    character == ' '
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
    fn a_letter_with_only_ascii_forms_has_no_other() {
        let letters = ('\u{80}'..=char::MAX).map(|character| Alphabet::DEFAULT.letter(character).as_char());
        for letter in letters.filter(char::is_ascii) {
            assert!(!Alphabet::DEFAULT.has_only_ascii_forms(letter as u8), "{letter}");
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

//! Facts about Unicode text that hold in every alphabet: letters, case, accents and Hangul.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_syntax::hir::{Class, Hir, HirKind};
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub fn is_letter(character: char) -> bool {
    // The ranges spare most European and Korean words a search of the Unicode tables.
    matches!(character, 'ø'..='ˁ' | 'Ѐ'..='ҁ' | '가'..='힣')
        || character.is_alphabetic()
        || is_mark_of_a_script(character)
}

/// A virama, a nukta or a tone mark. The accents that all scripts share, and the marks on symbols, are not.
fn is_mark_of_a_script(character: char) -> bool {
    matches!(character, '\u{590}'..'\u{1ab0}' | '\u{1b00}'..'\u{1dc0}' | '\u{a000}'..'\u{fe00}' | '\u{10000}'..'\u{1d000}')
        && is_combining_mark(character)
}

/// What stands between the letters of a phrase: a space, a hyphen, an apostrophe or a full stop.
#[inline]
pub fn is_gap(character: char) -> bool {
    is_break(character) || matches!(character, '\'' | '.' | '‘' | '’')
}

/// What ends a word of a phrase: a space or a hyphen.
#[inline]
pub fn is_break(character: char) -> bool {
    matches!(character, ' ' | '-' | '\u{a0}' | '\u{2010}' | '\u{2011}' | '–')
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
    entry.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// Whether a word looks the same without it. The joiners and the Mongolian separator change the shapes of letters.
#[inline]
pub(super) fn is_unseen_in_a_word(character: char) -> bool {
    !character.is_ascii()
        && is_invisible(character)
        && !matches!(character, '\u{200c}' | '\u{200d}' | '\u{180e}')
}

/// Format characters, such as direction marks and soft hyphens, and the end-of-file mark of DOS.
fn is_invisible(character: char) -> bool {
    matches!(character, '\x1a' | '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// A spelling less what only typography tells apart. Spellings with one identity are repeats.
#[inline]
pub fn identity(spelling: &str) -> Cow<'_, str> {
    match spelling.is_ascii() || !spelling.contains(['ς', 'ſ', 'µ']) {
        true => spelling.into(),
        false => spelling.chars().map(without_final_form).collect(),
    }
}

/// The usual form of a lower-case letter that is written otherwise in some places.
#[inline]
pub(super) fn without_final_form(letter: char) -> char {
    match letter {
        'ς' => 'σ',
        'ſ' => 's',
        'µ' => 'μ',
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        other => other,
    }
}

/// One character for one: `İ` loses the combining dot that Unicode's mapping adds.
pub(super) fn lower_case(character: char) -> char {
    match character {
        '\0'..='\x7f' => character.to_ascii_lowercase(),
        'а'..='џ' | '가'..='힣' => character,
        _ if character.is_lowercase() => character,
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

pub(super) fn without_accent(letter: char) -> char {
    let mut base = None;
    let mut only_marks_follow = true;
    decompose_canonical(letter, |part| match base {
        None => base = Some(part),
        Some(_) => only_marks_follow &= is_combining_mark(part),
    });
    let base = if only_marks_follow { base.unwrap_or(letter) } else { letter };
    // Unicode does not decompose letters with a stroke, but players type them without it.
    match base {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ħ' => 'h',
        base => base,
    }
}

/// Whether a character can act on a terminal, or hide or reorder text: Unicode's categories Cc, Cf, Zl and Zp.
/// The two joiners are left out, since Persian and Hindi words are spelt with them.
pub fn is_unprintable(character: char) -> bool {
    static CLASS: LazyLock<Hir> = LazyLock::new(|| {
        regex_syntax::parse(r"[\p{Cc}\p{Cf}\p{Zl}\p{Zp}--\u200c\u200d]").expect("the class is valid")
    });
    if character.is_ascii() {
        return character.is_ascii_control();
    }
    let HirKind::Class(Class::Unicode(class)) = CLASS.kind() else { unreachable!("it is a class") };
    let next = class.ranges().iter().find(|range| character <= range.end());
    next.is_some_and(|range| range.start() <= character)
}

/// Text from a user, made safe to show on one line of a message.
pub fn printable(text: &str) -> String {
    let escape = |c: char| if is_unprintable(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(escape).collect()
}

/// In the order of Unicode's conjoining jamo.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

pub fn is_syllable(character: char) -> bool {
    matches!(character, '가'..='힣')
}

/// Gives `take` the jamo of a Hangul syllable. Any other character is handed over as it is.
pub fn each_jamo(character: char, mut take: impl FnMut(char)) {
    let mut typed = |jamo: char| {
        let after = |first: char| jamo as usize - first as usize;
        let key = match jamo {
            '\u{1100}'..='\u{1112}' => INITIALS.chars().nth(after('\u{1100}')),
            '\u{1161}'..='\u{1175}' => ('ㅏ'..).nth(after('\u{1161}')),
            '\u{11a8}'..='\u{11c2}' => FINALS.chars().nth(after('\u{11a8}')),
            _ => None,
        };
        take(key.unwrap_or(jamo));
    };
    if is_syllable(character) { decompose_canonical(character, typed) } else { typed(character) }
}

#[test]
fn shortcuts_agree_with_unicode() {
    for c in ('\0'..='\u{600}').chain('가'..='힣') {
        assert_eq!(is_letter(c), c.is_alphabetic() || is_mark_of_a_script(c), "{c:?}");
        assert_eq!(Some(lower_case(c)), c.to_lowercase().next(), "{c:?}");
        for pair in [format!("a{c}"), format!("и{c}")] {
            assert_eq!(composed(&pair), pair.nfc().collect::<String>());
        }
    }
}

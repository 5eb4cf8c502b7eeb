//! The letters that are vowels in every language that has them.

use std::sync::LazyLock;

use super::letter::{Letter, LetterSet};
use super::text::without_accent;

const PLAIN: &str = "aeiouæœıəαεηιουωаеиоуыэюяієәөү";
/// Hangul's vowel jamo, the kana, and the independent vowels of Devanagari, Bengali and Tamil.
const OTHER_SCRIPTS: [(char, char); 9] = [
    ('ᅡ', 'ᅵ'),
    ('ㅏ', 'ㅣ'),
    ('ぁ', 'お'),
    ('ァ', 'オ'),
    ('अ', 'औ'),
    ('অ', 'ঔ'),
    ('அ', 'ஔ'),
    ('ะ', 'ู'),
    ('เ', 'ไ'),
];

pub static VOWELS: LazyLock<LetterSet> = LazyLock::new(|| {
    // Unicode takes short i for an i with an accent, but it is a consonant.
    let is_vowel =
        |c: &char| c.is_lowercase() && !matches!(c, 'й' | 'ў') && PLAIN.contains(without_accent(*c));
    let alphabetic = ('a'..='ӿ').chain('Ḁ'..='ῼ').filter(is_vowel);
    alphabetic.chain(OTHER_SCRIPTS.into_iter().flat_map(|(first, last)| first..=last)).map(Letter).collect()
});

/// The letters that a set has besides the vowels, if it has all of those.
pub fn besides_vowels(letters: &LetterSet) -> Option<LetterSet> {
    (letters.len() > PLAIN.len() && letters.is_superset(&VOWELS)).then(|| letters - &*VOWELS)
}

//! Hangul syllables as the jamo that a keyboard types, in which an initial equals its final.

use unicode_normalization::char::decompose_canonical;

/// In the order of Unicode's conjoining jamo.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// Any other character is handed over as it is.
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
    if matches!(character, '가'..='힣') { decompose_canonical(character, typed) } else { typed(character) }
}

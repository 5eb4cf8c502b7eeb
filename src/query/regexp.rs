//! A user's regex, rewritten to match keys instead of spellings.

use crate::alphabet::{Alphabet, Letter, composed, is_letter};

/// What a regex is matched against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Key,
    Spelling,
}

/// The regex as it is to be compiled. One that speaks of characters which keys do not hold, such as
/// `[à-ÿ]` where accents fold, stays as typed and sees the spelling.
pub fn prepared(typed: &str, alphabet: &Alphabet) -> (String, Subject) {
    for_keys(typed, alphabet)
        .map_or_else(|| (composed(typed).into(), Subject::Spelling), |pattern| (pattern, Subject::Key))
}

/// Turns the regex's literal letters into the alphabet's. Syntax stays, and so do the ends of a
/// range, since changing one would change which letters lie between them.
fn for_keys(typed: &str, alphabet: &Alphabet) -> Option<String> {
    let is_changed = |c: char| {
        alphabet.letters(&c.to_string()).is_ok_and(|letters| letters != [Alphabet::DEFAULT.letter(c)])
            && !c.is_ascii()
    };
    let text = composed(typed);
    let keys = |text: &str| {
        alphabet
            .letters(text)
            .map_or(text.into(), |letters| letters.into_iter().map(literal).collect::<String>())
    };
    let (mut rest, mut pattern, mut depth) = (&*text, String::new(), 0_usize);
    while let Some(first) = rest.chars().next() {
        let through = |ends: &[char]| rest.find(ends).map_or(rest.len(), |at| at + 1);
        let after = &rest[first.len_utf8()..];
        let range_end =
            after.strip_prefix('-').and_then(|end| end.chars().next()).filter(|&end| depth > 0 && end != ']');
        let (length, rewritten) = match first {
            '\\' if after.starts_with(['p', 'P']) && !alphabet.is_context_free() => return None,
            '[' if depth > 0 && after.starts_with(':') && !alphabet.is_context_free() => return None,
            _ if range_end.is_some_and(|end| is_changed(first) || is_changed(end)) => return None,
            _ if depth > 0 && alphabet.several_letters_in(&first.to_string()).is_some() => return None,
            // A tile of several characters is a private-use one in a key.
            '\\' if after.starts_with('w') && !alphabet.is_one_for_one() => (2, Some(r"[\w\p{Co}]".into())),
            '\\' if after.starts_with(['p', 'P', 'x', 'u', 'U', 'b']) && after[1..].starts_with('{') => {
                (through(&['}']), None)
            }
            '\\' => {
                let digits = match after.chars().next() {
                    Some('p' | 'P') => 1,
                    Some('x') => 2,
                    Some('u') => 4,
                    Some('U') => 8,
                    _ => 0,
                };
                (1 + after.chars().take(1 + digits).map(char::len_utf8).sum::<usize>(), None)
            }
            '(' if depth == 0 && after.starts_with('?') => (through(&[':', ')', '>']), None),
            '[' if depth > 0 && after.starts_with(':') => (through(&[']']), None),
            '[' | ']' => {
                depth = if first == '[' { depth + 1 } else { depth.saturating_sub(1) };
                (1, None)
            }
            _ if range_end.is_some_and(|end| end != '\\') => {
                (first.len_utf8() + 1 + range_end.map_or(0, char::len_utf8), None)
            }
            _ if !is_letter(first) || range_end.is_some() => (first.len_utf8(), None),
            _ if depth > 0 => (first.len_utf8(), Some(keys(&rest[..first.len_utf8()]))),
            _ => {
                let run = &rest[..rest.find(|c| !is_letter(c)).unwrap_or(rest.len())];
                // A lone mark is only ever part of a cluster.
                alphabet.letters(run).ok()?;
                // A quantifier applies to all that the last character was respelt as.
                let last =
                    alphabet.tiles_of(run).ok().and_then(|tiles| Some(tiles.last()?.1.start)).unwrap_or(0);
                (run.len(), Some(format!("{}(?:{})", keys(&run[..last]), keys(&run[last..]))))
            }
        };
        pattern += rewritten.as_deref().unwrap_or(&rest[..length]);
        rest = &rest[length..];
    }
    Some(pattern)
}

/// A letter as it can stand in a regex, inside brackets or alone, whatever character it is.
pub fn literal(letter: Letter) -> String {
    format!(r"\x{{{:x}}}", u32::from(letter.as_char()))
}

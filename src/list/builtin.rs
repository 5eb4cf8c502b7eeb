//! The embedded English list. Its pages are not touched until a query reads them.

/// Lines of `word size`, ordered by length. `scripts/build-word-list.py` writes it.
static LIST: &str = include_str!("../../data/english.txt");

/// Slurs and obscenities, one a line, in English and four other languages. The same script writes it.
static OFFENSIVE: &str = include_str!("../../data/offensive.txt");

/// Each source of the embedded data, and its licence.
pub static NOTICES: [(&str, &str); 3] = [
    ("SCOWL, with the UK Advanced Cryptics Dictionary", include_str!("../../data/SCOWL-LICENSE")),
    ("word-list", include_str!("../../data/WORD-LIST-LICENSE")),
    ("cuss", include_str!("../../data/CUSS-LICENSE")),
];

pub fn offensive_words() -> impl Iterator<Item = &'static str> {
    OFFENSIVE.lines()
}

/// The smallest SCOWL list that holds a word: 10 for everyday words, up to 80.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(pub u8);

impl Size {
    /// For a word that the list lacks.
    pub const UNLISTED: Self = Self(u8::MAX);
}

/// The words of one length, in alphabetical order.
pub fn words(length: usize) -> impl Iterator<Item = (&'static str, Size)> {
    let line_length = length + " 10\n".len();
    (first_of_length(length)..first_of_length(length + 1)).step_by(line_length).map(move |start| {
        let (word, size) = LIST[start..start + line_length].split_at(length);
        let digit = |at: usize| size.as_bytes()[at] - b'0';
        (word, Size(digit(1) * 10 + digit(2)))
    })
}

/// The offset of the first word that has at least `length` letters.
fn first_of_length(length: usize) -> usize {
    let (mut low, mut high) = (0, LIST.len());
    while low < high {
        let start = LIST[..low.midpoint(high)].rfind('\n').map_or(0, |end| end + 1);
        let line = LIST[start..].lines().next().unwrap_or_default();
        if line.len() - " 10".len() < length {
            low = start + line.len() + 1;
        } else {
            high = start;
        }
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::alphabet::MAX_LENGTH;

    #[test]
    fn the_lengths_together_are_the_whole_file() {
        let lines = (1..=MAX_LENGTH).flat_map(words).map(|(word, size)| format!("{word} {}\n", size.0));
        assert!(lines.collect::<String>() == LIST);
    }
}

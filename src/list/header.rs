//! What the name of a column says about it.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::list::reading::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Word,
    /// Holds words, but yields to a column that is plainly called that.
    MaybeWord,
    Count,
    /// Ranks, dates and remarks: known, but neither words nor counts.
    Other,
}

const NAMES: [(Meaning, &str); 4] = [
    (
        Meaning::Word,
        "word words wordform headword wort wörter mot mots palabra palabras parola woord ord słowo слово",
    ),
    (
        Meaning::MaybeWord,
        "term terms entry lemma token answer answers solution solutions guess guesses spelling unigram \
         english french german spanish italian dutch portuguese polish russian swedish",
    ),
    (
        Meaning::Count,
        "count counts freq frequency frequencies freqcount occurrences n total weight probability zipf \
         anzahl häufigkeit fréquence frecuencia",
    ),
    (
        Meaning::Other,
        "# id no nr num number rank ranking index position line row day date year game length len letters \
         syllables pos type category class definition meaning translation note notes comment comments",
    ),
];

pub fn meaning(name: &str) -> Option<Meaning> {
    // JSON asks about every key of every record.
    static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
        NAMES.iter().flat_map(|&(meaning, names)| names.split(' ').map(move |name| (name, meaning))).collect()
    });
    MEANINGS.get(name.to_lowercase().trim_end_matches(['.', ':'])).copied()
}

/// A month or a weekday in English, in full or cut short.
pub fn is_date_name(cell: &str) -> bool {
    let names = "january february march april may june july august september october november december \
                 monday tuesday wednesday thursday friday saturday sunday";
    let cell = cell.trim_end_matches('.');
    cell.len() >= 3
        && names
            .split(' ')
            .any(|name| name.get(..cell.len()).is_some_and(|start| start.eq_ignore_ascii_case(cell)))
}

pub fn is_word_header(name: &str) -> bool {
    matches!(meaning(name), Some(Meaning::Word | Meaning::MaybeWord))
}

pub fn is_field(field: Option<&Field>, cell: &str) -> bool {
    matches!(field, Some(Field::Name(name)) if name.to_lowercase() == cell.to_lowercase())
}

/// A header often differs in case from the words below it.
#[derive(PartialEq, Eq)]
pub enum Case {
    Lower,
    Upper,
    Title,
}

pub fn case_of(cell: &str) -> Case {
    match (cell.starts_with(char::is_uppercase), cell.contains(char::is_lowercase)) {
        (false, _) => Case::Lower,
        (true, false) => Case::Upper,
        (true, true) => Case::Title,
    }
}

//! How a list is to be read. The detector makes a plan, and a reader follows it without guessing.

use super::cells::Separator;
use super::number::DecimalMark;

#[derive(Debug, PartialEq)]
pub enum Plan {
    Lines(Crowding),
    Table(Table),
    Words,
    /// JSON, or the source of a program.
    Literals,
    /// A hunspell `.dic` with no affix file.
    Stems,
}

/// What the lines with several words are, in a list of one entry a line. None of them is read, so
/// this only decides which of them are worth a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crowding {
    /// The user said that each line is one entry.
    Declared,
    Unexpected,
    /// Entries such as `ice cream`.
    Phrases,
    /// A word, and then what it means or how it sounds.
    Definitions,
    Prose,
}

#[derive(Debug, PartialEq)]
pub struct Table {
    pub separator: Separator,
    /// The usual number of cells. None if free text follows the word.
    pub width: Option<usize>,
    /// The number of the first line after the titles and the header.
    pub first_line: usize,
    /// It may stand again further down, where files were joined.
    pub header: Option<String>,
    /// In records of one `key: value` a line, the key of the lines that hold a word.
    pub key: Option<String>,
    pub word: usize,
    /// Whether `--field` chose the column.
    pub is_picked: bool,
    /// Another column whose name also promises words.
    pub rival: Option<String>,
    pub count: Option<(usize, DecimalMark)>,
}

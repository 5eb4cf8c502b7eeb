//! Taking one line apart.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::alphabet::{Alphabet, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Separator {
    Tab = b'\t',
    Bar = b'|',
    Semicolon = b';',
    Comma = b',',
    Colon = b':',
    Equals = b'=',
    /// Any run of white space.
    Space = b' ',
}

impl Separator {
    /// The ones that are rarer inside a cell come first.
    pub const ALL: [Self; 7] =
        [Self::Tab, Self::Bar, Self::Semicolon, Self::Comma, Self::Colon, Self::Equals, Self::Space];

    pub fn as_char(self) -> char {
        (self as u8).into()
    }
}

pub type Cells<'l> = Vec<Cow<'l, str>>;

pub struct Splitter {
    separator: Separator,
    /// Built for the first line with a quote, which most lists never have.
    csv: Option<Reader>,
}

impl Splitter {
    pub fn new(separator: Separator) -> Self {
        Self { separator, csv: None }
    }

    /// None if a quoted cell runs on into the next line.
    pub fn split<'l>(&mut self, line: &'l str) -> Option<Cells<'l>> {
        if !line.contains('"')
            || matches!(self.separator, Separator::Bar | Separator::Colon | Separator::Equals)
        {
            return Some(self.split_ignoring_quotes(line));
        }
        let csv =
            self.csv.get_or_insert_with(|| ReaderBuilder::new().delimiter(self.separator as u8).build());
        csv.reset();
        let (mut text, mut ends) =
            (vec![0; line.len() + 1], vec![0; line.matches(self.separator.as_char()).count() + 2]);
        let (result, .., count) = csv.read_record(format!("{line}\n").as_bytes(), &mut text, &mut ends);
        let is_spaced = self.separator == Separator::Space;
        if result != ReadRecordResult::Record {
            return is_spaced.then(|| self.split_ignoring_quotes(line));
        }
        let ranges = [0]
            .into_iter()
            .chain(ends.clone())
            .zip(ends)
            .take(count)
            .filter(|(start, end)| start < end || !is_spaced);
        Some(
            ranges
                .map(|(start, end)| String::from_utf8_lossy(&text[start..end]).into_owned().into())
                .collect(),
        )
    }

    pub fn split_ignoring_quotes<'l>(&self, line: &'l str) -> Cells<'l> {
        match self.separator {
            Separator::Space => line
                .split_whitespace()
                .filter(|cell| !matches!(*cell, "[" | "]" | "[x]" | "[X]"))
                .map(Cow::from)
                .collect(),
            // Markdown puts a bar before the first cell too.
            Separator::Bar => line.strip_prefix('|').unwrap_or(line).split('|').map(Cow::from).collect(),
            other => line.split(other.as_char()).map(Cow::from).collect(),
        }
    }
}

/// A cell less its padding, quotes, emphasis and marks. Empty past the end of the row.
pub fn cell<'c>(cells: &'c Cells, column: usize) -> &'c str {
    let text = trim(cells.get(column).map_or("", |cell| cell));
    let text = text.strip_prefix("- ").unwrap_or(text);
    let unquoted =
        text.strip_prefix('\'').and_then(|text| text.trim_end_matches([',', ']', ')']).strip_suffix('\''));
    trim(unquoted.unwrap_or(text).trim_matches(|c| "\"`*[]{}():,“”".contains(c)))
}

/// Drops a `#` comment, whether it fills the line or follows white space. `#255` is a number.
pub fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| {
        (line[..at].ends_with([' ', '\t']) || trim(&line[..at]).is_empty())
            && !line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    &line[..memchr::memchr_iter(b'#', line.as_bytes()).find(starts_comment).unwrap_or(line.len())]
}

/// The line less its comment, unless it is blank or only draws a rule.
pub fn content(line: &str) -> Option<&str> {
    // A spreadsheet heads a column with `#`, and a quoted cell may hold one.
    let is_cell = |at| ["#,", "#;", "#\t", "# |"].iter().any(|cell| line[at..].starts_with(cell));
    let keeps_hash = line.find('#').is_some_and(|at| is_cell(at) || line[..at].contains('"'));
    let line = if keeps_hash { line } else { without_comment(line) };
    let is_comment =
        ["//", ";;;"].iter().any(|mark| line.trim_start().starts_with(mark) && line.contains(' '));
    (!is_comment && line.contains(char::is_alphanumeric)).then_some(line)
}

/// What `--format words` takes from a line. Quotes and punctuation are no part of a field.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | ':' | '=' | '(' | ')');
    let is_mark = |c: char| !c.is_alphanumeric() && "\"'`.!?[]{}<>“”‘’„«»¿¡…*_+~^$%#†✓✔•".contains(c);
    line.split(is_separator).map(move |field| field.trim_matches(is_mark)).filter(|field| !field.is_empty())
}

/// The entry of a line in a plain list, less any `/FLAGS` or comment.
pub fn entry<'l>(line: &'l str, alphabet: &Alphabet) -> &'l str {
    let entry = line.split_once('/').filter(|_| !alphabet.is_tile('/')).map_or(line, |(entry, _)| entry);
    if alphabet.is_tile('#') && alphabet.is_word(entry) { entry } else { without_comment(entry) }
}

pub fn is_row_of_one_length(line: &str, least_fields: usize) -> bool {
    let mut lengths = fields(line).map(|field| field.chars().count());
    let first = lengths.next();
    first > Some(1) && lengths.all(|length| Some(length) == first) && fields(line).count() >= least_fields
}

/// In `words = (crane, slate)` or `words: [crane, slate]`, only what the brackets hold is the list.
pub fn without_declaration(line: &str) -> &str {
    let is_value =
        |&at: &usize| ["=", ":", "'", "%w"].iter().any(|mark| line[..at].trim_end().ends_with(mark));
    let start = line.match_indices(['(', '[', '{', '"']).map(|(at, _)| at).take(3).find(is_value);
    let value = start.filter(|&at| fields(&line[..at]).nth(4).is_none()).map(|at| &line[at..]);
    value.map_or(line, |value| value.rsplit_once([')', ']', '}']).map_or(value, |(inside, _)| inside))
}

/// A line less the codes with which `grep --color` and its like paint a terminal.
pub fn without_colours(line: &str) -> Cow<'_, str> {
    let Some((start, rest)) = line.split_once("\x1b[") else { return line.into() };
    let texts = rest
        .split("\x1b[")
        .map(|piece| piece.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, text)| text));
    [start].into_iter().chain(texts).collect::<String>().into()
}

//! Splitting a line into cells.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::alphabet::trim;
use crate::list::lines::without_comment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    /// Any run of white space.
    Space,
}

impl Separator {
    /// The ones that are rarer inside a cell come first.
    pub const ALL: [Self; 4] = [Self::Tab, Self::Semicolon, Self::Comma, Self::Space];

    pub fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Space => b' ',
        }
    }
}

/// The line less its comment, unless nothing but separators is left.
pub fn content(line: &str) -> Option<&str> {
    // A spreadsheet heads its row numbers with `#`, and a quoted cell may hold one.
    let keeps_hash = ["#,", "#;", "#\t"].iter().any(|start| line.starts_with(start))
        || (line.contains('"') && !trim(line).starts_with('#'));
    let line = if keeps_hash { line } else { without_comment(line) };
    trim(line).contains(|c: char| !c.is_whitespace() && !matches!(c, ',' | ';' | '"')).then_some(line)
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    text: String,
    cells: Vec<Range<usize>>,
}

impl Row {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Trimmed, and empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        let cell = trim(self.cells.get(column).map_or("", |range| &self.text[range.clone()]));
        // Padding before a quote hides it from a CSV reader, which also knows no single quotes.
        let unquoted = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
        unquoted('"').or_else(|| unquoted('\'')).map_or(cell, trim)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|column| self.cell(column))
    }

    fn push(&mut self, cell: &str) {
        self.cells.push(self.text.len()..self.text.len() + cell.len());
        self.text.push_str(cell);
    }

    fn clear(&mut self) {
        self.text.clear();
        self.cells.clear();
    }
}

pub struct Splitter {
    separator: Separator,
    quoted: Reader,
    /// The part of a quoted cell that was read so far, while its quote is open.
    open_cell: Option<Vec<u8>>,
}

impl Splitter {
    pub fn new(separator: Separator) -> Self {
        Self { separator, quoted: ReaderBuilder::new().delimiter(separator.byte()).build(), open_cell: None }
    }

    /// Starts a row. False if a quoted cell runs on into the next line.
    pub fn split(&mut self, line: &str, row: &mut Row) -> bool {
        if !line.contains('"') {
            self.split_ignoring_quotes(line, row);
            return true;
        }
        row.clear();
        self.quoted.reset();
        self.open_cell = None;
        if !self.resume(line, row) && self.separator == Separator::Space {
            self.split_ignoring_quotes(line, row);
        }
        !self.is_inside_quotes()
    }

    pub fn split_ignoring_quotes(&mut self, line: &str, row: &mut Row) {
        row.clear();
        self.open_cell = None;
        match self.separator {
            Separator::Space => line.split_ascii_whitespace().for_each(|cell| row.push(cell)),
            other => line.split(char::from(other.byte())).for_each(|cell| row.push(cell)),
        }
    }

    pub fn is_inside_quotes(&self) -> bool {
        self.open_cell.is_some()
    }

    /// Adds a line to the row. True once the row is whole.
    pub fn resume(&mut self, line: &str, row: &mut Row) -> bool {
        let mut cell = self.open_cell.take().unwrap_or_default();
        let mut piece = [0; 256];
        for mut input in [line.as_bytes(), b"\n"] {
            while !input.is_empty() {
                let (result, read, written) = self.quoted.read_field(input, &mut piece);
                input = &input[read..];
                cell.extend(&piece[..written]);
                if let ReadFieldResult::Field { record_end } = result {
                    if self.separator != Separator::Space || !cell.is_empty() {
                        row.push(&String::from_utf8_lossy(&cell));
                    }
                    cell.clear();
                    if record_end {
                        return true;
                    }
                }
            }
        }
        self.open_cell = Some(cell);
        false
    }
}

/// Each line as a row of its own.
pub fn split(lines: &[&str], separator: Separator) -> Vec<Row> {
    let mut splitter = Splitter::new(separator);
    let split_line = |line: &&str| {
        let mut row = Row::default();
        if !splitter.split(line, &mut row) {
            splitter.split_ignoring_quotes(line, &mut row);
        }
        row
    };
    lines.iter().map(split_line).collect()
}

//! Whether the first lines of a list are a table, and where its data starts.

use super::columns::Columns;
use super::header::{Case, case_of, is_count_header, is_field, is_word_header, meaning};
use super::number::{self, is_number_like};
use super::row::{Row, Separator, split};
use super::shape::{Evidence, MOST_ROWS_BEFORE_DATA, Plan};
use super::single_column;
use crate::alphabet::is_word;
use crate::list::error::Problem;
use crate::list::reading::Field;

/// More columns than this are a row of words, or nothing that we can use.
const MOST_COLUMNS: usize = 256;

pub fn plan(lines: &[&str], field: Option<&Field>, evidence: Evidence) -> Result<Option<Plan>, Problem> {
    let mut first_problem = None;
    for separator in Separator::ALL {
        let Some(sample) = Sample::split(lines, separator) else { continue };
        match sample.plan(lines, field, evidence) {
            Ok(Some(plan)) => return Ok(Some(plan)),
            Ok(None) if separator != Separator::Space => return Ok(None),
            Ok(None) => {}
            // `the 23,135` has commas, but its cells are between the spaces.
            Err(problem @ Problem::NoWordColumn) => first_problem = Some(problem),
            Err(problem) => return Err(problem),
        }
    }
    match first_problem {
        Some(problem) if evidence == Evidence::Declared => Err(problem),
        _ => single_column::plan(lines, field, evidence),
    }
}

struct Sample {
    separator: Separator,
    rows: Vec<Row>,
    /// The first row with several cells. Those before it are titles.
    start: usize,
    width: usize,
}

impl Sample {
    fn split(lines: &[&str], separator: Separator) -> Option<Self> {
        let rows = split(lines, separator);
        let start = rows.iter().take(MOST_ROWS_BEFORE_DATA).position(|row| row.len() > 1)?;
        let mut widths: Vec<usize> = rows[start..].iter().map(Row::len).collect();
        widths.sort_unstable();
        let is_most = widths[(widths.len() - 1) / 2] > 1 && widths.len() >= start;
        // Among equally common widths, that of the last rows is the data's.
        let commonness =
            |width: &usize| widths.partition_point(|w| w <= width) - widths.partition_point(|w| w < width);
        let width = rows[start..].iter().map(Row::len).filter(|&width| width > 1).max_by_key(commonness)?;
        (is_most && width <= MOST_COLUMNS).then_some(Self { separator, rows, start, width })
    }

    fn plan(
        &self,
        lines: &[&str],
        field: Option<&Field>,
        evidence: Evidence,
    ) -> Result<Option<Plan>, Problem> {
        let body = self.columns(None, self.start);
        let numeric = body.mostly(is_number_like);
        let mut of_words = body.mostly(|cell| is_word(cell.trim_matches(['[', ']', '(', ')', '{', '}'])));
        of_words.retain(|&column| !body.is_category(column));
        let has_one_word_column = self.separator != Separator::Space && of_words.len() == 1;
        let header = match numeric.is_empty() {
            true => Some(self.start).filter(|_| {
                self.starts_with_known_header(lines[self.start], field)
                    || (has_one_word_column && self.starts_with_titles(of_words[0]))
            }),
            false => self.header_over_numbers(&numeric),
        };

        let is_table = !numeric.is_empty() || header.is_some() || has_one_word_column;
        // `--field` makes a table of anything with columns, but a phrase list has none.
        let is_picked = field.is_some() && self.separator != Separator::Space;
        if !is_table && !is_picked && evidence != Evidence::Declared {
            return Ok(None);
        }

        let first_data = match header {
            Some(at) => at + 1,
            None => self.first_data_row(&numeric).unwrap_or(self.start),
        };
        let columns = self.columns(header, first_data);
        let word = columns.word(field)?;
        // Without a header, a word whose count is missing must not pass for a title.
        let is_entry = |row: &Row| {
            is_word(row.cell(word))
                && case_of(row.cell(word)) != Case::Title
                && meaning(row.cell(word)).is_none()
        };
        let rows_before_data = match header {
            Some(_) => first_data,
            None => self.rows[..first_data].iter().position(is_entry).unwrap_or(first_data),
        };
        let is_from_uniq = self.separator == Separator::Space && lines.iter().all(|line| is_uniq_line(line));
        Ok(Some(Plan {
            separator: self.separator,
            width: self.width,
            rows_before_data,
            header: columns.header.cloned(),
            word,
            count: columns.count(word, !is_from_uniq),
        }))
    }

    fn columns(&self, header: Option<usize>, first_data: usize) -> Columns<'_> {
        let header = header.map(|at| &self.rows[at]);
        Columns { header, data: &self.rows[first_data..], width: self.width }
    }

    fn is_full(&self, row: &Row) -> bool {
        if self.separator == Separator::Space { row.len() == self.width } else { row.len() > 1 }
    }

    fn first_data_row(&self, numeric: &[usize]) -> Option<usize> {
        let has_number = |row: &Row| numeric.iter().any(|&column| is_number_like(row.cell(column)));
        self.rows.iter().take(MOST_ROWS_BEFORE_DATA).position(|row| self.is_full(row) && has_number(row))
    }

    /// A header has names where the data has numbers.
    fn header_over_numbers(&self, numeric: &[usize]) -> Option<usize> {
        let has_names = |row: &Row| {
            let cells = || numeric.iter().map(|&column| row.cell(column));
            self.is_full(row)
                && !cells().any(is_number_like)
                && (!cells().all(number::is_missing) || row.cells().any(is_word_header))
        };
        let known = |row: &Row| row.cells().filter(|cell| meaning(cell).is_some()).count();
        // A first entry whose count is mistyped must not pass for the header.
        let is_entry = |row: &Row| numeric.iter().any(|&column| number::is_spoilt(row.cell(column)));
        let first_data = self.first_data_row(numeric).unwrap_or(0);
        let rows = || self.rows.iter().enumerate().filter(|(_, row)| has_names(row));
        let above_data = rows()
            .take_while(|&(at, _)| at < first_data)
            .filter(|&(at, row)| known(row) > 0 || (at + 1 == first_data && !is_entry(row)))
            .max_by_key(|(_, row)| known(row));
        // A title with a year in it looks like data, so look past it for names that we know.
        let below_title =
            || rows().take_while(|&(at, _)| at < MOST_ROWS_BEFORE_DATA).find(|(_, row)| known(row) > 1);
        above_data.or_else(below_title).map(|(at, _)| at)
    }

    /// Whether the first row is capitalised, and no word below it is.
    fn starts_with_titles(&self, word: usize) -> bool {
        let (first, rest) = (&self.rows[self.start], &self.rows[self.start + 1..]);
        first.cells().all(|cell| case_of(cell) == Case::Title)
            && rest.len() > 2
            && rest.iter().all(|row| case_of(row.cell(word)) != Case::Title)
    }

    /// Careful, because our own columns may well start with `words`.
    fn starts_with_known_header(&self, line: &str, field: Option<&Field>) -> bool {
        let body = &self.rows[self.start..];
        let names = || body[0].cells().filter(|cell| !cell.is_empty());
        let are_all_known = names().all(|name| meaning(name).is_some());
        let mut lengths = body.iter().flat_map(Row::cells).map(|cell| cell.chars().count());
        let could_be_ours = matches!(self.separator, Separator::Space | Separator::Tab);
        let is_grid = lengths.next().is_some_and(|first| lengths.all(|length| length == first));
        let is_header_alone = body.len() == 1 && names().any(is_count_header) && !line.contains("  ");
        let is_convincing = match are_all_known {
            true => is_header_alone || !(is_grid && could_be_ours),
            false => !is_grid && body.len() > 1 && self.separator != Separator::Space,
        };
        names().any(|name| is_field(field, name)) || (names().any(is_word_header) && is_convincing)
    }
}

/// `uniq -c` ends its count in column 7, or in column 4 on the BSDs.
fn is_uniq_line(line: &str) -> bool {
    let digits = line.trim_start().bytes().take_while(u8::is_ascii_digit).count();
    let end = line.len() - line.trim_start().len() + digits;
    digits > 0 && (end == digits.max(7) || end == digits.max(4))
}

//! Tables and frequency lists: a column of words, and perhaps one of counts.

mod columns;
mod header;
mod number;
mod plan;
mod row;
mod shape;
mod single_column;

use std::io::Read;
use std::ops::ControlFlow;

pub use header::{is_count_header, is_known_header, is_word_header};
pub use plan::plan;
pub use row::content;
use row::{Row, Separator, Splitter};
pub use shape::{Evidence, Plan};

use super::error::Problem;
use super::lines;
use super::lines::Emit;
use super::note::{Note, Notes};

/// No real cell has this many lines, so its quote is a stray one.
const MOST_LINES_IN_A_CELL: usize = 100;

pub fn read(text: impl Read, plan: &Plan, notes: &Notes, emit: Emit) -> Result<(), Problem> {
    let mut splitter = Splitter::new(plan.separator);
    let mut row = Row::default();
    let mut body = Body { plan, notes, rows_seen: 0, sum: 0.0 };
    let mut open_since = None;
    let flow = lines::each(text, notes, |number, line| {
        let is_whole = match (open_since, content(line)) {
            (Some(start), _) if number - start > MOST_LINES_IN_A_CELL => {
                return Err(Problem::OpenQuote(start));
            }
            (Some(_), _) => splitter.resume(line, &mut row),
            (None, None) => return Ok(ControlFlow::Continue(())),
            // No word holds a line break, so a quote in its column is just a character.
            (None, Some(line)) if !splitter.split(line, &mut row) && row.len() == plan.word => {
                splitter.split_ignoring_quotes(line, &mut row);
                true
            }
            (None, Some(_)) => !splitter.is_inside_quotes(),
        };
        open_since = (!is_whole).then(|| open_since.unwrap_or(number));
        Ok(if is_whole { body.take(&row, emit) } else { ControlFlow::Continue(()) })
    })?;
    match open_since {
        Some(start) if flow.is_continue() => Err(Problem::OpenQuote(start)),
        _ => Ok(()),
    }
}

struct Body<'a> {
    plan: &'a Plan,
    notes: &'a Notes,
    rows_seen: usize,
    sum: f64,
}

impl Body<'_> {
    fn take(&mut self, row: &Row, emit: Emit) -> ControlFlow<()> {
        let plan = self.plan;
        self.rows_seen += 1;
        let is_header = plan.header.as_ref().is_some_and(|header| header.cells().eq(row.cells()));
        if self.rows_seen <= plan.rows_before_data || is_header {
            return ControlFlow::Continue(());
        }
        let word = row.cell(plan.word).trim_end_matches(':');
        let count = plan.count.map(|(column, mark)| number::parse(row.cell(column), mark));
        // Spaces split a phrase into extra cells, and its first word is no entry.
        let is_phrase = plan.separator == Separator::Space
            && row.len() > plan.width
            && (plan.word + 1 == plan.width || count == Some(None));
        let is_total = word.eq_ignore_ascii_case("total")
            && self.rows_seen > plan.rows_before_data + 2
            && count.flatten().is_some_and(|total| (total - self.sum).abs() <= self.sum * 1e-6);
        if is_phrase || is_total {
            return ControlFlow::Continue(());
        }
        if count == Some(None) && plan.count.is_some_and(|(column, _)| !number::is_missing(row.cell(column)))
        {
            self.notes.add(Note::UnreadableCounts(1));
        }
        let count = count.map(Option::unwrap_or_default);
        self.sum += count.unwrap_or_default();
        emit(word, count)
    }
}

//! Tables and frequency lists: a column of words, and perhaps one of counts.

use std::io::Read;
use std::ops::ControlFlow::{self, Continue};

use super::row_scan::each_row;
use crate::list::cells::{Cells, Separator, Splitter, cell, content};
use crate::list::error::Problem;
use crate::list::head::Head;
use crate::list::header::{case_of, is_date_name, meaning};
use crate::list::loss::{Sought, is_phrase};
use crate::list::note::{Note, Notes, Remedy};
use crate::list::plan::Table;
use crate::list::sink::{Flow, Sink};
use crate::list::{lines, number};

/// No real cell has this many lines, so its quote is a stray one.
const MOST_LINES_IN_A_CELL: usize = 100;
/// After this many rows, those whose word is plainly not wanted are not split, nor their counts summed.
const ROWS_READ_WHOLE: usize = 500;

pub fn read(
    text: impl Read,
    lines_before: usize,
    table: &Table,
    sought: Sought,
    notes: &Notes,
    sink: &mut dyn Sink,
) -> Flow {
    let mut splitter = Splitter::new(table.separator);
    let mut body = Body { table, sought, notes, sink, rows: 0, sum: 0.0, total: None };
    // The first line of a row whose quote is still open, and the row so far.
    let mut open: Option<(usize, String)> = None;
    // Says whether the next line may be passed over unread.
    let mut take_line = |body: &mut Body, number: usize, line: &[u8]| {
        let Some(line) = lines::text(line, notes)? else { return Ok(Continue(false)) };
        if let Some((start, row)) = &mut open {
            row.extend([" ", line]);
            let Some(cells) = line.contains('"').then(|| splitter.split(row)).flatten() else {
                return if number - *start < MOST_LINES_IN_A_CELL {
                    Ok(Continue(false))
                } else {
                    Err(Problem::OpenQuote(*start))
                };
            };
            let flow = body.take(*start, row, &cells);
            open = None;
            return Ok(flow.map_continue(|()| false));
        }
        let Some(line) = content(line) else {
            return Ok(Continue(false));
        };
        // No word holds a line break, so a quote in its column is just a character.
        let opens_at_word =
            |cells: &Cells| cells.get(table.word).is_some_and(|word| word.matches('"').count() % 2 == 1);
        match splitter
            .split(line)
            .or_else(|| Some(splitter.split_ignoring_quotes(line)).filter(opens_at_word))
        {
            Some(cells) => {
                return Ok(body
                    .take(number, line, &cells)
                    .map_continue(|()| body.rows > ROWS_READ_WHOLE && body.total.is_none()));
            }
            None => open = Some((number, line.into())),
        }
        Ok(Continue(false))
    };
    let (mut number, mut may_skip) = (lines_before, false);
    let flow = lines::each_block(Head::new(Box::new(text)), &mut |block| {
        each_row(block, table, |line, word| {
            number += 1;
            let mut is_wanted = |word: &[u8]| {
                sought.alphabet.may_have_ascii_length(sought.lengths, word.len()) && body.sink.may_want(word)
            };
            if may_skip && word.is_some_and(|word| !is_wanted(&block[word])) {
                return Ok(Continue(()));
            }
            Ok::<_, Problem>(take_line(&mut body, number, &block[line])?.map_continue(|next| may_skip = next))
        })
    })?;
    match (flow, open) {
        (Continue(()), Some((start, _))) => return Err(Problem::OpenQuote(start)),
        (Continue(()), None) => body.finish(),
        _ => {}
    }
    Ok(flow)
}

struct Body<'a> {
    table: &'a Table,
    sought: Sought<'a>,
    notes: &'a Notes,
    sink: &'a mut dyn Sink,
    rows: usize,
    sum: f64,
    /// A row that is a footer if it turns out to be the last: its number, word and count.
    total: Option<(usize, String, f64)>,
}

impl Body<'_> {
    fn take(&mut self, number: usize, line: &str, cells: &Cells) -> ControlFlow<()> {
        let (table, alphabet) = (self.table, self.sought.alphabet);
        let is_spaced = table.separator == Separator::Space;
        let stands_alone = cells.len() == 1 && (!table.is_picked || table.word == 0 || is_spaced);
        let is_title = number < table.first_line
            && !(alphabet.is_word(line)
                && meaning(line.trim()).is_none()
                && number + 1 < table.first_line + usize::from(table.header.is_none()));
        let is_other_key = table.key.as_ref().is_some_and(|key| cell(cells, 0) != key);
        let is_heading = cells.len() == 1 && line.trim_end().ends_with(':');
        if is_title || is_heading || is_other_key || cells.len() > 1 && table.header.as_deref() == Some(line)
        {
            return Continue(());
        }
        let column = if stands_alone { 0 } else { table.word };
        let (word, count) =
            (cell(cells, column), table.count.map(|(column, mark)| number::parse(cell(cells, column), mark)));
        let extra = table
            .width
            .filter(|_| !table.is_picked || is_spaced)
            .map_or(&[][..], |width| &cells[width.min(cells.len())..]);
        // Spaces split a phrase into extra cells, and its first word is no entry.
        let next = cells.get(column + 1).map_or("", |next| next);
        if is_spaced
            && !extra.is_empty()
            && next.starts_with(char::is_alphabetic)
            && case_of(next) == case_of(word)
        {
            return Continue(());
        }
        // A month that heads its rows and a line such as `title: Words` are probably no entries.
        let is_label = if cells.len() == 1 {
            is_date_name(word)
        } else {
            is_spaced
                && column > 0
                && cells[0]
                    .strip_suffix(':')
                    .is_some_and(|label| alphabet.is_word(label) && !is_date_name(label))
        };
        if is_label && table.width != Some(1) && !table.is_picked {
            if self.sought.includes(word) {
                self.notes.lose(|| Note::lost(number, line, Remedy::Words));
            }
            return Continue(());
        }
        let is_word = alphabet.is_word(word);
        let holds_word = |text: &str| self.sought.is_in(text);
        let is_lost = match is_word {
            true => {
                !is_spaced
                    && extra.iter().any(|cell| self.sought.includes(cell))
                    && table.width == Some(column + 1)
            }
            false if word.contains(char::is_alphabetic) => {
                !is_phrase(word) && holds_word(word) || cells.len() == 1 && holds_word(word)
            }
            false => Some(cells.len()) != table.width && holds_word(line),
        };
        if is_lost {
            self.notes.lose(|| Note::lost(number, line, Remedy::Words));
        }
        if count == Some(None)
            && is_word
            && !stands_alone
            && table.count.is_some_and(|(column, _)| !number::is_missing(cell(cells, column)))
        {
            self.notes.add(Note::UnreadableCounts(1));
        }
        if let Some((_, word, count)) = self.total.take() {
            self.sink.entry(&word, Some(count))?;
        }
        let (count, sum) = (count.map(Option::unwrap_or_default), self.sum);
        (self.rows, self.sum) = (self.rows + usize::from(is_word), sum + count.unwrap_or_default());
        let is_sum =
            |count: f64| (count - sum).abs() <= sum * 1e-6 || self.rows > ROWS_READ_WHOLE && count > sum;
        match count.filter(|&count| is_sum(count) && self.rows > 2 && !table.is_picked) {
            Some(count) if word.eq_ignore_ascii_case("total") => {
                self.total = Some((number, word.into(), count))
            }
            _ => self.sink.entry(word, count)?,
        }
        Continue(())
    }

    fn finish(self) {
        let remedy = Remedy::Field(self.table.word + 1);
        // A footer has a capital. Without one, it may as well be the word.
        if let Some((number, word, _)) =
            self.total.filter(|(_, word, _)| word == "total" && self.sought.includes(word))
        {
            self.notes.lose(|| Note::lost(number, &word, remedy));
        }
        self.notes.extend(self.table.rival.clone().map(|name| Note::OtherColumn(name, self.table.word + 1)));
    }
}

//! Which column holds the words, and which the counts.

use foldhash::HashSet;

use super::header::{Meaning, is_field, meaning};
use super::number::{self, DecimalMark};
use super::row::Row;
use crate::alphabet::is_word;
use crate::list::error::Problem;
use crate::list::reading::Field;

pub struct Columns<'r> {
    pub header: Option<&'r Row>,
    pub data: &'r [Row],
    pub width: usize,
}

impl Columns<'_> {
    pub fn word(&self, field: Option<&Field>) -> Result<usize, Problem> {
        if let Some(field) = field {
            return self.named(field);
        }
        let mut likely = self.with_meaning(Meaning::Word);
        if likely.is_empty() {
            likely = self.with_meaning(Meaning::MaybeWord);
        }
        if likely.is_empty() {
            likely = self.mostly(is_text);
            narrow(&mut likely, |column| self.meaning(column).is_none());
            narrow(&mut likely, |column| self.is_mostly(column, is_word));
            narrow(&mut likely, |column| !self.is_category(column));
        }
        match likely[..] {
            [] => Err(Problem::NoWordColumn),
            [column] => Ok(column),
            _ => Err(Problem::SeveralWordColumns(self.describe(likely))),
        }
    }

    /// `may_be_rank` is false where the layout itself says that the numbers are counts.
    pub fn count(&self, word: usize, may_be_rank: bool) -> Option<(usize, DecimalMark)> {
        let is_number = |cell: &str| number::parse(cell, DecimalMark::Point).is_some();
        let unnamed = self.mostly(is_number).into_iter().filter(|&column| {
            column != word && self.meaning(column).is_none() && !(may_be_rank && self.is_rank(column, word))
        });
        let column =
            self.with_meaning(Meaning::Count).into_iter().chain(unnamed).find(|&column| column != word)?;
        Some((column, DecimalMark::of(self.cells(column))))
    }

    /// A part of speech or a yes and no repeats itself; the words of a list do not.
    pub fn is_category(&self, column: usize) -> bool {
        let distinct = self.cells(column).skip(1).collect::<HashSet<_>>().len();
        let is_constant =
            self.data.len() > 1 && self.cells(column).all(|cell| cell == self.data[0].cell(column));
        is_constant || (self.data.len() > 3 && distinct * 2 <= self.data.len())
    }

    /// The columns of which at least half the cells are of a kind.
    pub fn mostly(&self, is_kind: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.width).filter(|&column| self.is_mostly(column, &is_kind)).collect()
    }

    fn is_mostly(&self, column: usize, is_kind: impl Fn(&str) -> bool) -> bool {
        self.cells(column).filter(|cell| is_kind(cell)).count() * 2 >= self.data.len().max(1)
    }

    /// Ranks go up by one, or, in a list that was thinned out, stand first and only go up.
    fn is_rank(&self, column: usize, word: usize) -> bool {
        let whole = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<i64>().ok();
        let numbers: Vec<i64> = self.cells(column).filter_map(whole).collect();
        let steps = || numbers.windows(2).map(|pair| pair[1].saturating_sub(pair[0]));
        if numbers.len() * 2 < self.data.len() {
            return false;
        }
        if let [only] = numbers[..] {
            return column < word && only <= 1;
        }
        let mut sorted = numbers.clone();
        sorted.sort_unstable();
        let is_shuffled_rank = sorted.len() >= 5 && sorted.iter().copied().eq(1..=sorted.len() as i64);
        let counts_up = steps().filter(|&step| step == 1).count() * 5 >= steps().count() * 4;
        is_shuffled_rank
            || (counts_up && (column < word || numbers[0] <= 1))
            || (column < word && steps().all(|step| step > 0))
    }

    fn named(&self, field: &Field) -> Result<usize, Problem> {
        let found = match field {
            Field::Number(number) => Some(number.get() - 1).filter(|&column| column < self.width),
            Field::Name(_) => {
                self.header.and_then(|header| header.cells().position(|cell| is_field(Some(field), cell)))
            }
        };
        found.ok_or_else(|| Problem::NoSuchField {
            wanted: field.to_string(),
            found: format!("give --field one of its columns: {}", self.describe(0..self.width.min(12))),
        })
    }

    fn describe(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let describe = |column: usize| {
            let name = self.header.or(self.data.first()).map_or("", |row| row.cell(column));
            format!("{} ({})", column + 1, name.chars().take(30).collect::<String>())
        };
        columns.into_iter().map(describe).collect::<Vec<_>>().join(", ")
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.data.iter().map(move |row| row.cell(column))
    }

    fn meaning(&self, column: usize) -> Option<Meaning> {
        meaning(self.header?.cell(column))
    }

    fn with_meaning(&self, wanted: Meaning) -> Vec<usize> {
        let fits = |column| wanted == Meaning::Count || !self.is_mostly(column, number::is_number_like);
        (0..self.width).filter(|&column| self.meaning(column) == Some(wanted) && fits(column)).collect()
    }
}

fn is_text(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_ascii_digit())
}

/// Keeps the columns that pass, unless none does.
fn narrow(columns: &mut Vec<usize>, passes: impl Fn(usize) -> bool) {
    if columns.iter().any(|&column| passes(column)) {
        columns.retain(|&column| passes(column));
    }
}

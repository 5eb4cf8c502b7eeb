//! Lists of one column that still need reading as a table: for a header, quotes or sparse remarks.

use super::columns::Columns;
use super::header::{case_of, is_field, is_word_header, meaning};
use super::number::is_number_like;
use super::row::{Row, Separator, split};
use super::shape::{Evidence, MOST_ROWS_BEFORE_DATA, Plan};
use crate::alphabet::{is_word, trim};
use crate::list::error::Problem;
use crate::list::reading::Field;

/// A first line such as `words` is a header only if something else sets it apart.
pub fn plan(lines: &[&str], field: Option<&Field>, evidence: Evidence) -> Result<Option<Plan>, Problem> {
    let annotated = [Separator::Tab, Separator::Semicolon, Separator::Comma]
        .into_iter()
        .find(|&separator| has_annotations(lines, separator, evidence));
    let separator = annotated.unwrap_or(Separator::Comma);
    let rows = split(lines, separator);
    let is_quoted = lines.iter().filter(|line| trim(line).starts_with('"')).count() * 2 > lines.len();
    let field = field.filter(|_| evidence == Evidence::Declared);
    let first_word = rows.iter().take(MOST_ROWS_BEFORE_DATA).position(|row| is_word(row.cell(0)));
    let header = first_word.filter(|&at| {
        let name = rows[at].cell(0);
        let rest = &rows[at + 1..];
        let stands_out = rest.len() > 1 && rest.iter().all(|row| case_of(row.cell(0)) != case_of(name));
        let heads_numbers = !rest.is_empty() && rest.iter().all(|row| is_number_like(row.cell(0)));
        is_field(field, name)
            || (meaning(name).is_some() && heads_numbers)
            || (is_word_header(name)
                && (stands_out || is_quoted || rows[at].len() > 1 || evidence != Evidence::ContentsOnly))
    });
    if rows.is_empty()
        || (header.is_none() && annotated.is_none() && !is_quoted && evidence != Evidence::Declared)
    {
        return Ok(None);
    }
    if annotated.is_none() && rows.iter().filter(|row| row.len() > 1).count() * 2 > rows.len() {
        return Ok(None);
    }
    let rows_before_data = header.map_or(0, |at| at + 1);
    let header = header.map(|at| &rows[at]);
    if field.is_some() {
        Columns { header, data: &rows[rows_before_data..], width: 1 }.word(field)?;
    }
    let filled: Vec<Row> = rows[rows_before_data..].iter().filter(|row| row.len() > 1).cloned().collect();
    let count = annotated.and_then(|_| Columns { header, data: &filled, width: 2 }.count(0, true));
    Ok(Some(Plan { separator, width: 1, rows_before_data, header: header.cloned(), word: 0, count }))
}

/// Whether more than an odd line has a word and then something that is not more of the same.
fn has_annotations(lines: &[&str], separator: Separator, evidence: Evidence) -> bool {
    let is_annotated = |line: &&&str| {
        line.split_once(char::from(separator.byte())).is_some_and(|(word, rest)| {
            let is_another_word = is_word(trim(rest))
                && meaning(trim(rest)).is_none()
                && trim(rest).chars().count() == trim(word).chars().count();
            // A space follows the comma of a phrase.
            let is_remark =
                !rest.starts_with(' ') && !rest.contains(char::from(separator.byte())) && !is_another_word;
            is_word(trim(word)) && (is_remark || is_number_like(trim(rest)))
        })
    };
    let annotated = lines.iter().filter(is_annotated).count();
    match evidence {
        Evidence::ContentsOnly => annotated > 1 && annotated * 50 > lines.len(),
        Evidence::FileName | Evidence::Declared => annotated > 0,
    }
}

//! Counts as people and spreadsheets write them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// Judges a column, since `1,234` alone could be either.
    pub fn of<'c>(cells: impl Iterator<Item = &'c str>) -> Self {
        let (mut for_point, mut for_comma) = (0, 0);
        let (mut dot_groups, mut small_whole) = (0, 0);
        for cell in cells.filter(|cell| is_number_like(cell)) {
            let Some(last) = cell.rfind(['.', ',']) else {
                small_whole += usize::from(cell.len() <= 3);
                continue;
            };
            let (before, mark) = (&cell[..last], &cell[last..=last]);
            let digits_after = cell[last + 1..].bytes().take_while(u8::is_ascii_digit).count();
            let is_grouping = before.contains(mark);
            let is_decimal =
                !is_grouping && (digits_after != 3 || before.len() > 3 || before.starts_with('0'));
            match (mark, is_decimal, is_grouping) {
                (".", true, _) | (",", _, true) => for_point += 1,
                (",", true, _) | (".", _, true) => for_comma += 1,
                (".", ..) => dot_groups += 1,
                _ => {}
            }
        }
        // `1.234` beside a plain `987` is a count with its thousands marked.
        let has_dotted_thousands = for_point == 0 && dot_groups > 0 && small_whole > 0;
        if for_comma > for_point || has_dotted_thousands { Self::Comma } else { Self::Point }
    }
}

pub fn parse(cell: &str, mark: DecimalMark) -> Option<f64> {
    if let Ok(whole) = cell.parse::<u64>() {
        return Some(whole as f64);
    }
    let plain = |c: char| match (c, mark) {
        (',', DecimalMark::Point) | ('.', DecimalMark::Comma) => None,
        ('\'' | '’' | '_' | '%', _) => None,
        (',', _) => Some('.'),
        ('−', _) => Some('-'),
        _ => (!c.is_whitespace()).then_some(c),
    };
    cell.chars().filter_map(plain).collect::<String>().parse().ok().filter(|number: &f64| number.is_finite())
}

/// A number, or something like a date, which is no word either.
pub fn is_number_like(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && (!cell.contains(char::is_alphabetic)
            || ["st", "nd", "rd", "th"].contains(&cell.trim_start_matches(|c: char| c.is_ascii_digit()))
            || parse(cell, DecimalMark::Point).is_some())
}

/// Meant as a number, though it cannot be read as one: `about 1200`, `#DIV/0!`, `inf`.
pub fn is_spoilt(cell: &str) -> bool {
    let is_error = cell.len() > 1 && cell.starts_with('#');
    is_error || cell.contains(char::is_numeric) || cell.parse::<f64>().is_ok()
}

/// The ways in which a spreadsheet says that a cell has no value.
pub fn is_missing(cell: &str) -> bool {
    ["", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"]
        .iter()
        .any(|mark| cell.eq_ignore_ascii_case(mark))
}

#[test]
fn a_column_settles_its_own_spelling() {
    for (cells, first) in [
        (["1,234", "987"], 1234.0),
        (["1.234", "987"], 1234.0),
        (["1.234", "2.5"], 1.234),
        (["1,234", "0,05"], 1.234),
        (["1.234,5", "7"], 1234.5),
        (["1,234,567", "7"], 1_234_567.0),
        (["1\u{a0}234", "7"], 1234.0),
        (["2.3E+10", "7"], 2.3e10),
    ] {
        assert_eq!(parse(cells[0], DecimalMark::of(cells.into_iter())), Some(first), "{cells:?}");
    }
}

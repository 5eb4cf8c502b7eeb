//! Rows of cells: aligned under a header on a terminal, tab-separated in a pipe.

use unicode_width::UnicodeWidthStr;

use super::output::{DIM, Output};

pub fn print(output: &Output, header: &[&str], rows: &[Vec<String>]) {
    if output.stdout.is_terminal {
        print_aligned(output, header, rows);
    } else {
        rows.iter().for_each(|row| output.line(row.join("\t")));
    }
}

/// Numbers go to the right of their column, and words to the left.
pub fn print_aligned(output: &Output, header: &[&str], rows: &[Vec<String>]) {
    let column = |at: usize| rows.iter().filter_map(move |row| row.get(at));
    let widths: Vec<usize> = (0..header.len())
        .map(|at| column(at).map(|cell| cell.width()).fold(header[at].width(), usize::max))
        .collect();
    let is_numeric: Vec<bool> = (0..header.len())
        .map(|at| column(at).any(|cell| cell.parse::<f64>().is_ok_and(f64::is_finite)))
        .collect();
    let aligned = |cells: &mut dyn Iterator<Item = &str>| {
        let pad = |(at, cell): (usize, &str)| {
            let padding = " ".repeat(widths[at] - cell.width());
            if is_numeric[at] { padding + cell } else { cell.to_owned() + &padding }
        };
        cells.enumerate().map(pad).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    if !rows.is_empty() {
        output.line(output.stdout.paint(DIM, aligned(&mut header.iter().copied())));
    }
    rows.iter().for_each(|row| output.line(aligned(&mut row.iter().map(String::as_str))));
}

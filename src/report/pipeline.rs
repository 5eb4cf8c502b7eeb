//! A `sh` pipeline, one commented stage a line.

use super::output::{DIM, Output};
use crate::query::explain::Stage;

/// Comments line up, but not behind a command longer than this.
const WIDEST_ALIGNED: usize = 34;

pub fn print(output: &Output, stages: &[Stage]) {
    for (at, stage) in stages.iter().enumerate() {
        let indent = if at == 0 { "" } else { "  " };
        let pipe = if at + 1 == stages.len() { "" } else { " |" };
        let command = format!("{indent}{}{pipe}", stage.command);
        let comment = output.stdout.paint(DIM, format!("# {}", stage.comment));
        output.line(format_args!("{command:WIDEST_ALIGNED$} {comment}"));
    }
}

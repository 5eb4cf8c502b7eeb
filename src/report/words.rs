//! Words as lines or columns, with their known letters coloured.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::output::Output;
use crate::alphabet::Letter;
use crate::query::Query;

const PLACED: Style = AnsiColor::Green.on_default();
const REQUIRED: Style = AnsiColor::Yellow.on_default();
const GAP: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Lines,
    /// Columns in row order. They wait for the last word, since any word may be the widest.
    Fitted {
        width: usize,
    },
    Tabbed(NonZeroUsize),
}

pub struct WordPrinter<'a> {
    output: &'a Output,
    query: &'a Query,
    arrangement: Arrangement,
    /// The words that wait for the rest of their row or table.
    held: Vec<String>,
    /// What each line starts with.
    margin: String,
}

impl<'a> WordPrinter<'a> {
    pub fn new(output: &'a Output, query: &'a Query, arrangement: Arrangement) -> Self {
        Self { output, query, arrangement, held: Vec::new(), margin: String::new() }
    }

    pub fn with_margin(self, margin: String) -> Self {
        Self { margin, ..self }
    }

    pub fn print(&mut self, spelling: &str) -> ControlFlow<()> {
        if self.arrangement == Arrangement::Lines {
            self.output.text(&self.margin);
            self.write(spelling);
            self.output.text("\n");
        } else {
            self.held.push(spelling.into());
            if matches!(self.arrangement, Arrangement::Tabbed(count) if count.get() == self.held.len()) {
                self.finish();
            }
        }
        self.output.flow()
    }

    pub fn print_with_score(&self, spelling: &str, score: f64) -> ControlFlow<()> {
        self.output.text(&self.margin);
        self.write(spelling);
        self.output.line(format_args!("\t{score:.1}"));
        self.output.flow()
    }

    /// Writes out the words that are still held.
    pub fn finish(&mut self) {
        let cell = self.held.iter().map(|word| word.width()).max().unwrap_or(0) + GAP;
        let per_row = match self.arrangement {
            Arrangement::Fitted { width } => width.saturating_add(GAP) / cell,
            _ => self.held.len(),
        };
        for row in self.held.chunks(per_row.max(1)) {
            self.output.text(&self.margin);
            for (at, word) in row.iter().enumerate() {
                self.write(word);
                match self.arrangement {
                    _ if at + 1 == row.len() => self.output.text("\n"),
                    Arrangement::Fitted { .. } => self.output.text(&" ".repeat(cell - word.width())),
                    _ => self.output.text("\t"),
                }
            }
        }
        self.held.clear();
    }

    fn write(&self, spelling: &str) {
        let stdout = self.output.stdout;
        if !stdout.has_colour {
            return self.output.text(spelling);
        }
        let constraints = &self.query.constraints;
        let tiles = self.query.alphabet.tiles_of(spelling).unwrap_or_default();
        let letters: Vec<Letter> = tiles.iter().map(|&(letter, _)| letter).collect();
        let placed = self.query.placed_in(&letters);
        let is_placed = |at: usize| placed >> at & 1 == 1;
        // As in the game, greens use up a letter's count first, and then yellows from the left.
        let is_required = |at: usize| {
            let shown = (0..letters.len())
                .filter(|&other| letters[other] == letters[at] && (other < at || is_placed(other)));
            shown.count() < constraints.least(letters[at])
        };
        // A character that gives several letters, such as a Korean syllable, shows the best of their colours.
        let (mut first, mut start) = (0, 0);
        for same_text in tiles.chunk_by(|a, b| b.1.start < a.1.end) {
            let mut places = first..first + same_text.len();
            first = places.end;
            let end = tiles.get(first).map_or(spelling.len(), |(_, next)| next.start);
            let style = if places.clone().any(is_placed) {
                PLACED
            } else if places.any(is_required) {
                REQUIRED
            } else {
                Style::new()
            };
            self.output.text(&stdout.paint(style, &spelling[start..end]).to_string());
            start = end;
        }
    }
}

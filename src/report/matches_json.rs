//! `--json` for the filter and `--letter-stats`.

use std::ops::ControlFlow;

use serde_json::Value;

use super::output::Output;
use crate::analysis::letter_stats::LetterStats;

/// Streams `{"words":[...],"count":N}`. It opens at the first word, so an early error prints nothing.
pub struct WordArray<'a> {
    output: &'a Output,
    count: usize,
}

impl<'a> WordArray<'a> {
    const OPENING: &'static str = "{\"words\":[";

    pub fn new(output: &'a Output) -> Self {
        Self { output, count: 0 }
    }

    pub fn print(&mut self, spelling: &str) -> ControlFlow<()> {
        self.output.text(if self.count == 0 { Self::OPENING } else { "," });
        self.output.text(&Value::from(spelling).to_string());
        self.count += 1;
        self.output.flow()
    }

    /// `scores` are in the order of the words.
    pub fn finish(self, scores: Option<Vec<f64>>) {
        let opening = if self.count == 0 { Self::OPENING } else { "" };
        let scores = scores.map_or(String::new(), |scores| format!(",\"scores\":{}", Value::from(scores)));
        self.output.line(format_args!("{opening}]{scores},\"count\":{}}}", self.count));
    }
}

pub fn count(output: &Output, count: usize) {
    output.line(format_args!("{{\"count\":{count}}}"));
}

pub fn letter_stats(output: &Output, stats: &LetterStats, length: usize, words: usize) {
    let letters: Vec<String> = (stats.commonest_first().into_iter())
        .map(|(letter, counts)| {
            let (letter, slots) = (Value::from(letter.to_string()), Value::from(&counts.by_slot[..length]));
            format!("{{\"letter\":{letter},\"slots\":{slots},\"words\":{}}}", counts.words)
        })
        .collect();
    output.line(format_args!("{{\"words\":{words},\"letters\":[{}]}}", letters.join(",")));
}

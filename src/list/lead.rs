//! The lines of one word with which a list starts. They are words whatever the layout turns out to
//! be, so they need not wait for the sample.

use std::ops::ControlFlow;

use super::cells::{content, entry};
use super::header::{is_date_name, meaning};
use super::reading::Reading;
use super::sink::Sink;
use crate::alphabet::Alphabet;

pub struct Lead<'a> {
    alphabet: &'a Alphabet,
    /// In bytes, so far.
    pub length: usize,
    has_word: bool,
    has_ended: bool,
}

impl<'a> Lead<'a> {
    pub fn new(reading: &Reading, alphabet: &'a Alphabet) -> Self {
        let has_ended = reading.format.is_some() || reading.field.is_some() || reading.least_count.is_some();
        Self { alphabet, length: 0, has_word: false, has_ended }
    }

    /// Gives the sink the words of the whole lines that are new in `sample`.
    pub fn advance(&mut self, sample: &[u8], sink: &mut dyn Sink) -> ControlFlow<()> {
        while !self.has_ended
            && let Some(end) = memchr::memchr2(b'\n', b'\r', &sample[self.length..])
        {
            let line = String::from_utf8_lossy(&sample[self.length..][..end]);
            let may_be_header =
                !self.has_word && (meaning(line.trim()).is_some() || is_date_name(line.trim()));
            if self.alphabet.is_word(entry(&line, self.alphabet)) && !may_be_header {
                self.has_word = true;
                sink.entry(entry(&line, self.alphabet), None)?;
            } else if !(line.trim().is_empty() || line.starts_with('#') && content(&line).is_none()) {
                self.has_ended = true;
                break;
            }
            self.length += end + 1;
        }
        ControlFlow::Continue(())
    }
}

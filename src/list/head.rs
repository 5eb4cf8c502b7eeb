//! A look at the start of a stream that does not consume it.

use std::io::{self, Read};

pub type Bytes<'a> = Box<dyn Read + 'a>;

/// Enough lines to judge by, and few enough pages not to show in start-up time.
pub const FIRST_READ: usize = 16 << 10;
/// The layout is judged from this much text, however the reads fall.
pub const SAMPLE_BYTES: usize = 16 << 10;
const MOST_HELD: usize = 1 << 20;

pub struct Head<'a> {
    held: Vec<u8>,
    consumed: usize,
    rest: Option<Bytes<'a>>,
}

impl<'a> Head<'a> {
    pub fn new(stream: Bytes<'a>) -> Self {
        Self { held: Vec::new(), consumed: 0, rest: Some(stream) }
    }

    /// For a stream that never blocks and is likely short. Holding it whole spares the later
    /// stages their buffers, whose fresh pages are much of a short run's time.
    pub fn of_short(mut stream: Bytes<'a>, likely_size: usize) -> io::Result<Self> {
        let mut held = Vec::with_capacity(likely_size + 1);
        stream.by_ref().take(FIRST_READ as u64).read_to_end(&mut held)?;
        Ok(Self { rest: (held.len() == FIRST_READ).then_some(stream), held, consumed: 0 })
    }

    /// All that is left of the stream, if its end has been seen.
    pub fn whole(&self) -> Option<&[u8]> {
        self.rest.is_none().then(|| self.unread())
    }

    pub fn unread(&self) -> &[u8] {
        &self.held[self.consumed..]
    }

    pub fn sample(&self) -> &[u8] {
        &self.unread()[..self.unread().len().min(SAMPLE_BYTES)]
    }

    pub fn skip(&mut self, count: usize) {
        self.consumed += count;
    }

    /// Reads only while `is_enough` says no, so a slow pipe is not waited for needlessly.
    pub fn fill_until(&mut self, is_enough: impl Fn(&[u8]) -> bool) -> io::Result<()> {
        while self.held.len() < MOST_HELD && !is_enough(self.unread()) {
            let Some(rest) = &mut self.rest else { break };
            let start = self.held.len();
            self.held.resize(start + FIRST_READ, 0);
            let count = rest.read(&mut self.held[start..])?;
            self.held.truncate(start + count);
            if count == 0 {
                // A terminal would wait for a second end of input.
                self.rest = None;
            }
        }
        Ok(())
    }
}

impl Read for Head<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.rest {
            Some(rest) if self.consumed == self.held.len() => rest.read(buffer),
            _ => {
                let count = self.unread().read(buffer)?;
                self.consumed += count;
                Ok(count)
            }
        }
    }
}

//! Where a reader puts what it finds.

use std::ops::{ControlFlow, Range};

use super::error::Problem;
use super::loss::Audit;

pub type Flow = Result<ControlFlow<()>, Problem>;

/// Takes whole lines, names each that may matter (without its line end), and counts them all.
pub type Sift<'s> = &'s mut dyn FnMut(&[u8], &mut dyn FnMut(Range<usize>)) -> usize;

/// A way for other threads to drop the lines that a sink would ignore.
pub trait Sifting: Sync {
    /// Runs `work` with a sift of the thread's own.
    fn with(&self, work: &mut dyn FnMut(Sift));
}

pub trait Sink {
    /// None while the sink has to see every line.
    fn sifting(&self) -> Option<Box<dyn Sifting>> {
        None
    }

    /// Takes an entry, which may or may not be a word, and its count.
    fn entry(&mut self, entry: &str, count: Option<f64>) -> ControlFlow<()>;

    /// Takes whole lines of a plain list, and shows `audit` those that it finds to be no word.
    fn lines(&mut self, block: &[u8], audit: &mut Audit) -> Flow;

    /// False only if an entry of these bytes, which has a letter at each end, would be turned down.
    fn may_want(&mut self, entry: &[u8]) -> bool;

    /// The reader has left out words of lengths that are not wanted.
    fn has_other_lengths(&mut self);
}

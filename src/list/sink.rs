//! Where a reader puts what it finds.

use std::ops::ControlFlow;

use super::error::Problem;
use super::loss::Audit;

pub type Flow = Result<ControlFlow<()>, Problem>;

pub trait Sink {
    /// Takes an entry, which may or may not be a word, and its count.
    fn entry(&mut self, entry: &str, count: Option<f64>) -> ControlFlow<()>;

    /// Takes whole lines of a plain list, and shows `audit` those that it finds to be no word.
    fn lines(&mut self, block: &[u8], audit: &mut Audit) -> Flow;

    /// False only if an entry of these bytes, which has a letter at each end, would be turned down.
    fn may_want(&mut self, entry: &[u8]) -> bool;

    /// The reader has left out words of lengths that are not wanted.
    fn has_other_lengths(&mut self);
}

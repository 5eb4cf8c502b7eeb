//! `--min-count`: a sink that holds back each word until its counts add up to enough.

use std::ops::ControlFlow;

use foldhash::HashMap;

use super::error::Problem;
use super::loss::{Audit, Sought};
use super::sink::{Flow, Sink};

pub struct LeastCount<'a> {
    least: f64,
    sought: Sought<'a>,
    sink: &'a mut dyn Sink,
    /// The sum so far of each word that is held back, or None once it has been let through.
    sums: HashMap<String, Option<f64>>,
    has_counts: bool,
}

impl<'a> LeastCount<'a> {
    pub fn new(least: f64, sought: Sought<'a>, sink: &'a mut dyn Sink) -> Self {
        Self { least, sought, sink, sums: HashMap::default(), has_counts: false }
    }

    pub fn finish(self) -> Result<(), Problem> {
        if self.has_counts { Ok(()) } else { Err(Problem::NoCounts) }
    }
}

impl Sink for LeastCount<'_> {
    fn entry(&mut self, entry: &str, count: Option<f64>) -> ControlFlow<()> {
        self.has_counts |= count.is_some();
        let (mut spelling, Some(count)) = (String::new(), count) else { return ControlFlow::Continue(()) };
        if self.sought.alphabet.spell(entry, self.sought.lengths, &mut spelling).is_none() {
            return self.sink.entry(entry, Some(count));
        }
        let held = self.sums.entry(spelling).or_insert(Some(0.0));
        let sum = held.unwrap_or(0.0) + count;
        *held = held.and(Some(sum).filter(|&sum| sum < self.least));
        if held.is_some() { ControlFlow::Continue(()) } else { self.sink.entry(entry, Some(sum)) }
    }

    fn lines(&mut self, _: &[u8], _: &mut Audit) -> Flow {
        Err(Problem::NoCounts)
    }

    fn may_want(&mut self, entry: &[u8]) -> bool {
        self.sink.may_want(entry)
    }

    fn has_other_lengths(&mut self) {
        self.sink.has_other_lengths();
    }
}

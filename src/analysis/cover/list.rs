//! Streaming the sets from all cores, in a fixed order and in bounded memory.
//!
//! Workers take the search's parts in turn, and the reader visits the workers in the same turn.
//! A worker that gets ahead waits on its full channel.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};

use super::index::{Class, Index, Partial};

/// Takes the words of one set, in alphabetical order.
pub type TakeSets<'t> = &'t mut dyn FnMut(&mut dyn Iterator<Item = &[&str]>) -> ControlFlow<()>;

const BATCH_WORDS: usize = 4096;
const BATCHES_AHEAD: usize = 16;

struct Batch<'w> {
    words: Vec<&'w str>,
    ends_part: bool,
}

pub fn list<const LIMBS: usize>(index: &Index<LIMBS>, take: TakeSets) {
    let parts = index.first_steps();
    let Some((_, rest)) = parts.first() else { return };
    let size = rest.words_left as usize + 1;
    let workers = crate::threads::count().min(parts.len());
    let is_unwanted = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let start_worker = |number| {
            let (sender, receiver) = sync_channel(BATCHES_AHEAD);
            let mut parts = parts.iter().skip(number).step_by(workers);
            let (classes, set, batch) = Default::default();
            let mut worker = Worker { index, sender, is_unwanted: &is_unwanted, classes, set, batch };
            scope.spawn(move || {
                parts.try_for_each(|&(class, rest)| {
                    worker.extend(class, rest)?;
                    worker.send(true)
                })
            });
            receiver
        };
        let receivers: Vec<_> = (0..workers).map(start_worker).collect();
        let mut part = 0;
        while let Some(Ok(batch)) = (part < parts.len()).then(|| receivers[part % workers].recv()) {
            part += usize::from(batch.ends_part);
            if !batch.words.is_empty() && take(&mut batch.words.chunks(size)).is_break() {
                break;
            }
        }
        is_unwanted.store(true, Ordering::Relaxed);
    });
}

struct Worker<'i, 'w, const LIMBS: usize> {
    index: &'i Index<'w, LIMBS>,
    sender: SyncSender<Batch<'w>>,
    is_unwanted: &'i AtomicBool,
    classes: Vec<&'i Class<LIMBS>>,
    set: Vec<&'w str>,
    batch: Vec<&'w str>,
}

impl<'i, const LIMBS: usize> Worker<'i, '_, LIMBS> {
    fn extend(&mut self, class: &'i Class<LIMBS>, rest: Partial<LIMBS>) -> ControlFlow<()> {
        if self.is_unwanted.load(Ordering::Relaxed) {
            return ControlFlow::Break(());
        }
        self.classes.push(class);
        match rest.words_left {
            0 => self.spell_out()?,
            _ => self.index.each_step(rest, |class, rest| self.extend(class, rest))?,
        }
        self.classes.pop();
        ControlFlow::Continue(())
    }

    /// One set for each choice among the anagrams.
    fn spell_out(&mut self) -> ControlFlow<()> {
        let Some(class) = self.classes.get(self.set.len()) else {
            let start = self.batch.len();
            self.batch.extend(&self.set);
            self.batch[start..].sort_unstable_by_key(|word| self.index.pieces.alphabet.alphabetical(word));
            return if self.batch.len() < BATCH_WORDS { ControlFlow::Continue(()) } else { self.send(false) };
        };
        for word in class.words.clone() {
            self.set.push(self.index.pieces.spelling(self.index.words[word as usize].1));
            self.spell_out()?;
            self.set.pop();
        }
        ControlFlow::Continue(())
    }

    fn send(&mut self, ends_part: bool) -> ControlFlow<()> {
        match self.sender.send(Batch { words: std::mem::take(&mut self.batch), ends_part }) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }
}

//! Reading a large plain file on several threads.
//!
//! Each thread reads its own parts of the file and drops the lines that cannot matter. The rest
//! reach the sink in their order, on the calling thread. Whatever is out of the ordinary (the
//! file's end, a very long line, a byte that needs the decoder) is left to the usual reader.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::ops::ControlFlow;
use std::os::unix::fs::FileExt;
use std::sync::mpsc::{self, SyncSender};

use super::decode::Passage;
use super::error::Problem;
use super::head::Head;
use super::lines::{self, Rest};
use super::loss::Audit;
use super::sink::{Flow, Sift, Sifting, Sink};
use crate::threads;

/// A smaller file is read before the threads would have paid for themselves.
pub const LEAST_BYTES: u64 = 4_000_000;
/// More would wait for the memory, or for the thread that prints.
const MOST_THREADS: usize = 4;
const PART_BYTES: u64 = 1 << 20;
/// Small enough to stay in a core's cache between the read and the scan.
const READ_BYTES: usize = 64 << 10;
/// The kept lines are handed over when they fill this much, which bounds the memory.
const BATCH_BYTES: usize = 32 << 10;

/// The lines that were kept from a stretch of the file.
#[derive(Default)]
struct Batch {
    start: u64,
    kept: Vec<u8>,
    /// Where each kept line ends, from `start`.
    ends: Vec<u32>,
    /// The lines of the stretch, kept or not.
    lines: usize,
    next: Next,
}

#[derive(Clone, Copy, Default)]
enum Next {
    #[default]
    SamePart,
    OtherPart,
    /// The usual reader must go on from the line that starts here.
    HandBack(u64),
}

/// Reads `text`, which starts at `offset` in `file`, and goes over to the threads whenever it can.
pub fn each_block(
    text: Head,
    mut file: &File,
    mut offset: u64,
    passage: &Cell<Passage>,
    sink: &mut dyn Sink,
    audit: &mut Audit,
) -> Flow {
    let (size, mut next_try) = (file.metadata()?.len(), 0);
    lines::each_block_or_jump(text, &mut |block, unfinished| {
        if sink.lines(block, audit)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
        offset += block.len() as u64;
        let can_jump = offset >= next_try
            && offset + PART_BYTES < size
            && block.ends_with(b"\n")
            && passage.get() != Passage::Closed;
        // If the file is further on, the decoder still holds some bytes.
        if can_jump
            && file.stream_position()? == offset + unfinished as u64
            && let Some(sifting) = sink.sifting()
        {
            let ControlFlow::Continue(reached) = read(file, offset, passage.get(), &*sifting, sink, audit)?
            else {
                return Ok(ControlFlow::Break(()));
            };
            (offset, next_try) = (reached, reached + 2 * READ_BYTES as u64);
            return Ok(ControlFlow::Continue(Rest::Drop));
        }
        Ok(ControlFlow::Continue(Rest::Keep))
    })
}

/// Reads on from the line that starts at `start`, and leaves the file at the line end before the
/// first line that it did not read. The audit's count of lines is that of the same place.
fn read(
    mut file: &File,
    start: u64,
    passage: Passage,
    sifting: &dyn Sifting,
    sink: &mut dyn Sink,
    audit: &mut Audit,
) -> Result<ControlFlow<(), u64>, Problem> {
    let workers = threads::count().min(MOST_THREADS);
    let reached = std::thread::scope(|scope| {
        let spawn = |worker: usize| {
            let (sender, batches) = mpsc::sync_channel(2);
            let parts = (worker as u64..).step_by(workers).map(move |part| start + part * PART_BYTES);
            let work =
                move || sifting.with(&mut |sift| sift_parts(file, parts.clone(), passage, sift, &sender));
            std::thread::Builder::new().spawn_scoped(scope, work).map(|_| batches)
        };
        // With no threads to be had, the usual reader does it all.
        let Ok(queues) = (0..workers).map(spawn).collect::<io::Result<Vec<_>>>() else {
            return Ok(ControlFlow::Continue(start));
        };
        let mut part = 0;
        loop {
            let batch = queues[part % workers].recv().map_err(io::Error::other)??;
            if give(file, &batch, sink, audit)?.is_break() {
                return Ok::<_, Problem>(ControlFlow::Break(()));
            }
            match batch.next {
                Next::SamePart => {}
                Next::OtherPart => part += 1,
                Next::HandBack(offset) => return Ok(ControlFlow::Continue(offset)),
            }
        }
    })?;
    let ControlFlow::Continue(offset) = reached else { return Ok(reached) };
    // The decoder then sees that a line starts, whatever it had read before.
    audit.lines_before -= 1;
    Ok(ControlFlow::Continue(file.seek(SeekFrom::Start(offset - 1))?))
}

pub fn is_worth_it() -> bool {
    threads::count() > 1
}

fn give(
    file: &File,
    batch: &Batch,
    sink: &mut dyn Sink,
    audit: &mut Audit,
) -> Result<ControlFlow<()>, Problem> {
    let lines_before = audit.lines_before;
    // Only the first lost line of a list is named, so its number can be worked out the slow way.
    let in_file = |kept: usize| {
        let mut before = vec![0; batch.ends[kept - 1] as usize];
        let count = file.read_at(&mut before, batch.start).unwrap_or(0);
        lines_before + memchr::memchr_iter(b'\n', &before[..count]).count() + 1
    };
    audit.lines_before += batch.lines;
    sink.lines(&batch.kept, &mut Audit { lines_before: 0, renumber: &in_file, ..*audit })
}

fn sift_parts(
    file: &File,
    parts: impl Iterator<Item = u64>,
    passage: Passage,
    sift: Sift,
    sender: &SyncSender<io::Result<Batch>>,
) {
    let mut buffer = vec![0; READ_BYTES];
    for start in parts {
        // The byte before the part tells whether a line starts with it.
        let (mut batch, mut offset, end) =
            (Batch { start, ..Batch::default() }, start - 1, start + PART_BYTES);
        let mut is_at_line = false;
        let next = loop {
            let text = match file.read_at(&mut buffer, offset) {
                Ok(count) => &buffer[..count],
                Err(error) => return drop(sender.send(Err(error))),
            };
            let skipped = if is_at_line { Some(0) } else { memchr::memchr(b'\n', text).map(|at| at + 1) };
            // The part before this one meets the same long line, or the end of the file, and hands back first.
            let Some(skipped) = skipped else { break Next::HandBack(start) };
            (offset, is_at_line) = (offset + skipped as u64, true);
            if batch.ends.is_empty() && batch.lines == 0 {
                batch.start = offset;
            }
            let text = &text[skipped..];
            let Some(room) = end.checked_sub(offset + 1) else { break Next::OtherPart };
            let last_in_part = text
                .get(room as usize..)
                .and_then(|rest| memchr::memchr(b'\n', rest))
                .map(|at| room as usize + at);
            let Some(last) = last_in_part.or_else(|| memchr::memrchr(b'\n', text)) else {
                break Next::HandBack(offset);
            };
            let text = &text[..=last];
            if passage == Passage::WhileAscii && !text.is_ascii() {
                break Next::HandBack(offset);
            }
            let base = (offset - batch.start) as usize;
            batch.lines += sift(text, &mut |line| {
                batch.ends.push((base + line.end) as u32);
                batch.kept.extend_from_slice(&text[line.start..=line.end]);
            });
            offset += text.len() as u64;
            if offset >= end {
                break Next::OtherPart;
            } else if batch.kept.len() >= BATCH_BYTES && sender.send(Ok(std::mem::take(&mut batch))).is_err()
            {
                return;
            }
        };
        if sender.send(Ok(Batch { next, ..batch })).is_err() || matches!(next, Next::HandBack(_)) {
            return;
        }
    }
}

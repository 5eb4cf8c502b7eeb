//! Reading text by lines, by blocks of lines, or whole.

use std::io::Read;
use std::ops::ControlFlow;

use super::error::{MAX_LINE_BYTES, MAX_WHOLE_BYTES, Problem};
use super::head::Head;
use super::note::{Note, Notes};

/// Takes an entry, which may or may not be a word, and its count.
pub type Emit<'e> = &'e mut dyn FnMut(&str, Option<f64>) -> ControlFlow<()>;

/// The text of a line, or nothing if it must be skipped.
pub fn text<'b>(line: &'b [u8], notes: &Notes) -> Result<Option<&'b str>, Problem> {
    if line.contains(&0) {
        return Err(Problem::BINARY);
    }
    Ok(str::from_utf8(line).inspect_err(|_| notes.add(Note::SkippedLines(1))).ok())
}

/// Hands each line to `take`, with its number, until that breaks off.
pub(super) fn each(
    reader: impl Read,
    notes: &Notes,
    mut take: impl FnMut(usize, &str) -> Result<ControlFlow<()>, Problem>,
) -> Result<ControlFlow<()>, Problem> {
    let mut number = 0;
    each_block(Head::new(Box::new(reader)), &mut |block| {
        // One check of the whole block spares each line its own.
        let whole = str::from_utf8(block).ok().filter(|_| memchr::memchr(0, block).is_none());
        let unended = (block.last() != Some(&b'\n')).then_some(block.len());
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', block).chain(unended) {
            number += 1;
            let line = whole
                .map_or_else(|| text(&block[start..end], notes), |whole| Ok(Some(&whole[start..end])))?;
            if let Some(line) = line
                && take(number, line)?.is_break()
            {
                return Ok(ControlFlow::Break(()));
            }
            start = end + 1;
        }
        Ok(ControlFlow::Continue(()))
    })
}

/// Takes some whole lines, and may end the reading.
pub type TakeBlock<'t> = &'t mut dyn FnMut(&[u8]) -> Result<ControlFlow<()>, Problem>;

/// Hands over the whole lines of each read as soon as it returns, so a slow pipe is not waited for.
pub fn each_block(text: Head, take: TakeBlock) -> Result<ControlFlow<()>, Problem> {
    each_block_or_jump(text, &mut |block, _| Ok(take(block)?.map_continue(|()| Rest::Keep)))
}

/// What becomes of the unfinished line that follows a block.
pub enum Rest {
    Keep,
    /// The stream has been moved on.
    Drop,
}

/// Also takes the length of the unfinished line.
type TakeOrJump<'t> = &'t mut dyn FnMut(&[u8], usize) -> Result<ControlFlow<(), Rest>, Problem>;

pub fn each_block_or_jump(mut text: Head, take: TakeOrJump) -> Result<ControlFlow<()>, Problem> {
    if let Some(whole) = text.whole() {
        return Ok(take(whole, 0)?.map_continue(drop));
    }
    let (mut buffer, mut held) = (vec![0; 1 << 16], 0);
    loop {
        if held == buffer.len() {
            if held > MAX_LINE_BYTES {
                return Err(Problem::LongLine);
            }
            buffer.resize((held * 2).min(MAX_LINE_BYTES + 1), 0);
        }
        let (start, count) = (held, text.read(&mut buffer[held..])?);
        held += count;
        if count == 0 {
            return Ok(take(&buffer[..held], 0)?.map_continue(drop));
        }
        if let Some(last) = memchr::memrchr(b'\n', &buffer[start..held]) {
            let end = start + last + 1;
            match take(&buffer[..end], held - end)? {
                ControlFlow::Break(()) => return Ok(ControlFlow::Break(())),
                ControlFlow::Continue(Rest::Drop) => held = end,
                ControlFlow::Continue(Rest::Keep) => {}
            }
            buffer.copy_within(end..held, 0);
            held -= end;
        }
    }
}

/// Reads a format that cannot be streamed, without ever reserving more than the limit.
pub fn read_whole(mut reader: impl Read) -> Result<Vec<u8>, Problem> {
    let mut whole = Vec::new();
    loop {
        let room = whole.len().max(1 << 16).min(MAX_WHOLE_BYTES + 1 - whole.len());
        whole.reserve_exact(room + 64);
        if reader.by_ref().take(room as u64).read_to_end(&mut whole)? < room {
            return Ok(whole);
        }
        if whole.len() > MAX_WHOLE_BYTES {
            return Err(Problem::TooLarge);
        }
    }
}

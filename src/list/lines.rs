//! One entry a line, and the line reader that the other line formats share.

use std::io::{BufRead, BufReader, Read};
use std::ops::ControlFlow;

use super::error::{MAX_LINE_BYTES, MAX_WHOLE_BYTES, Problem};
use super::head::Head;
use super::note::{Note, Notes};
use crate::alphabet::trim;

/// Takes an entry, which may or may not be a word, and its count.
pub type Emit<'e> = &'e mut dyn FnMut(&str, Option<f64>) -> ControlFlow<()>;

/// The entry of a line in a plain list, less any `/FLAGS` or comment.
pub fn entry(line: &str) -> &str {
    let end = line.bytes().position(|byte| byte == b'/').unwrap_or(line.len());
    without_comment(&line[..end])
}

/// Drops a `#` comment, whether it fills the line or follows white space.
pub(super) fn without_comment(line: &str) -> &str {
    match line.bytes().position(|byte| byte == b'#').map(|at| &line[..at]) {
        Some(before) if trim(before).is_empty() || before.ends_with([' ', '\t']) => before,
        _ => line,
    }
}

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
    let mut reader = BufReader::with_capacity(1 << 16, reader);
    let mut bytes = Vec::new();
    for number in 1.. {
        bytes.clear();
        if reader.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        if line.len() > MAX_LINE_BYTES {
            return Err(Problem::LongLine);
        }
        if let Some(line) = text(line, notes)?
            && take(number, line)?.is_break()
        {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

/// Takes some whole lines, and may end the reading.
pub type TakeBlock<'t> = &'t mut dyn FnMut(&[u8]) -> Result<ControlFlow<()>, Problem>;

/// Hands over the whole lines of each read as soon as it returns, so a slow pipe is not waited for.
pub fn each_block(mut text: Head, take: TakeBlock) -> Result<ControlFlow<()>, Problem> {
    if let Some(whole) = text.whole() {
        return take(whole);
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
            return take(&buffer[..held]);
        }
        if let Some(last) = memchr::memrchr(b'\n', &buffer[start..held]) {
            let end = start + last + 1;
            if take(&buffer[..end])?.is_break() {
                return Ok(ControlFlow::Break(()));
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

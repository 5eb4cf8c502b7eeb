//! From bytes in any encoding to UTF-8.

mod guess;
mod legacy;
mod passage;
mod signs;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::io;
use std::rc::Rc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub use passage::Passage;

use super::error::Problem;
use super::head::{Bytes, Head};
use super::note::Notes;

/// How much of the start can decide that a file is binary, or UTF-16.
const SAMPLE: usize = 1 << 10;

/// Files that people take for word lists: their first bytes, what they are, and the fix.
const BINARY_KINDS: [(&[u8], &str, &str); 8] = [
    (b"PK\x03\x04", "a zip archive or a spreadsheet", "unzip it, or save it as CSV"),
    (b"\xd0\xcf\x11\xe0", "an Office document", "save it as CSV or as plain text"),
    (b"%PDF-", "a PDF", "save it as plain text"),
    (b"\xfd7zXZ", "xz", "pipe it through xz -dc"),
    (b"BZh91AY", "bzip2", "pipe it through bzip2 -dc"),
    (b"\x28\xb5\x2f\xfd", "zstd", "pipe it through zstd -dc"),
    (b"\xff\xfe\0\0", "UTF-32", "pipe it through iconv -f UTF-32 -t UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32", "pipe it through iconv -f UTF-32 -t UTF-8"),
];

/// Text that is already UTF-8 passes through unread, so stray bad lines remain in it.
pub fn decoded<'a>(
    mut bytes: Head<'a>,
    named: Option<&'static Encoding>,
    notes: &'a Notes,
) -> Result<(Bytes<'a>, Rc<Cell<Passage>>), Problem> {
    bytes
        .fill_until(|head| head.len() >= SAMPLE || first_line(head).last().is_some_and(signs::is_line_end))?;
    let head = bytes.unread();
    if let Some(&(_, kind, fix)) = BINARY_KINDS.iter().find(|(magic, ..)| head.starts_with(magic)) {
        return Err(Problem::Binary { kind: Some(kind), fix });
    }
    let (mut encoding, mark_length) =
        Encoding::for_bom(head).map_or((named, 0), |(marked, length)| (Some(marked), length));
    let line = first_line(head);
    if encoding == Some(UTF_16LE) && mark_length == 0 {
        // This is also what plain `utf-16` names.
        bytes.fill_until(|head| head.len() >= SAMPLE || signs::order_of_line_end(head).is_some())?;
        encoding = Some(signs::byte_order(sample(bytes.unread())));
    } else if !is_utf16(encoding)
        && (signs::has_controls(line) || (encoding.is_none() && str::from_utf8(line).is_err()))
    {
        bytes.fill_until(|head| head.len() >= SAMPLE)?;
        let sample = sample(bytes.unread());
        encoding = encoding.or_else(|| signs::unmarked_utf16(sample));
        if !is_utf16(encoding) && signs::looks_binary(sample) {
            return Err(Problem::BINARY);
        }
    }
    bytes.skip(mark_length);
    let passage = Rc::new(Cell::new(match encoding {
        None => Passage::WhileAscii,
        Some(encoding) if encoding == UTF_8 => Passage::All,
        Some(_) => Passage::Closed,
    }));
    let text: Bytes = match encoding {
        None => Box::new(legacy::Guesser::new(bytes, notes, passage.clone())),
        Some(encoding) if encoding == UTF_8 => Box::new(bytes),
        Some(encoding) => transcoded(bytes, encoding),
    };
    Ok((text, passage))
}

fn sample(head: &[u8]) -> &[u8] {
    &head[..head.len().min(SAMPLE)]
}

/// The first line that is not empty, or as much of it as is in the sample.
fn first_line(head: &[u8]) -> &[u8] {
    signs::lines(sample(head)).find(|line| !signs::is_line_end(&line[0])).unwrap_or_default()
}

fn is_utf16(encoding: Option<&'static Encoding>) -> bool {
    encoding == Some(UTF_16LE) || encoding == Some(UTF_16BE)
}

fn transcoded<'a>(bytes: impl io::Read + 'a, encoding: &'static Encoding) -> Bytes<'a> {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(Some(encoding)).bom_sniffing(false);
    Box::new(builder.build(bytes))
}

//! Line endings.

use std::borrow::Cow;
use std::io::{self, Read};

pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

/// Turns CRLF and CR into LF, without waiting to see what follows a CR.
pub struct LineFeeds<R> {
    text: R,
    after_return: bool,
}

impl<R> LineFeeds<R> {
    pub fn new(text: R) -> Self {
        Self { text, after_return: false }
    }
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.text.read(buffer)?;
            if !self.after_return && memchr::memchr(b'\r', &buffer[..count]).is_none() {
                return Ok(count);
            }
            let mut kept = 0;
            for at in 0..count {
                let byte = buffer[at];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.after_return && byte == b'\n'));
                self.after_return = byte == b'\r';
            }
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

#[test]
fn endings_may_be_mixed_and_split_between_reads() {
    let text = b"a\r".chain(&b"\n"[..]).chain(&b"b\rc\n\r\nd"[..]);
    assert_eq!(io::read_to_string(LineFeeds::new(text)).unwrap(), "a\nb\nc\n\nd");
}

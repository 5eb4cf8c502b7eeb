//! Decompression.

use std::io::{self, BufReader, ErrorKind, Read};

use flate2::bufread::MultiGzDecoder;

use super::error::Problem;
use super::head::Head;

const MAGIC: &[u8] = b"\x1f\x8b";

/// The stream itself, or its contents if it is gzip.
pub fn unpacked(mut stream: Head) -> io::Result<Head> {
    stream.fill_until(|bytes| bytes.len() >= MAGIC.len() || !MAGIC.starts_with(bytes))?;
    if !stream.unread().starts_with(MAGIC) {
        return Ok(stream);
    }
    let decoder = MultiGzDecoder::new(BufReader::with_capacity(1 << 16, stream));
    Ok(Head::new(Box::new(Gunzip(decoder))))
}

struct Gunzip<R>(R);

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof | ErrorKind::InvalidInput | ErrorKind::InvalidData => {
                io::Error::other(Problem::BadGzip(error))
            }
            _ => error,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::gzipped;

    fn unpack(bytes: &[u8]) -> Result<String, Problem> {
        Ok(io::read_to_string(unpacked(Head::new(Box::new(bytes)))?)?)
    }

    #[test]
    fn every_member_is_read() {
        assert_eq!(unpack(&[gzipped(b"crane\n"), gzipped(b"slate\n")].concat()).unwrap(), "crane\nslate\n");
        assert_eq!(unpack(b"\x1fplain").unwrap(), "\x1fplain");
    }

    #[test]
    fn a_cut_anywhere_is_an_error() {
        let whole = gzipped(b"crane\nslate\n");
        for cut in MAGIC.len()..whole.len() {
            assert!(matches!(unpack(&whole[..cut]), Err(Problem::BadGzip(_))), "cut at {cut}");
        }
    }
}

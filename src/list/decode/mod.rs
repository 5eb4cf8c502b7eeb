//! From bytes in any encoding to UTF-8.

mod legacy;

use std::io;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::Problem;
use super::head::{Bytes, Head};
use super::note::Notes;

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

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
) -> Result<Bytes<'a>, Problem> {
    bytes.fill_until(|head| {
        let may_be_mark =
            BYTE_ORDER_MARKS.iter().any(|mark| mark.len() > head.len() && mark.starts_with(head));
        !may_be_mark && (head.len() > 64 || head.contains(&b'\n') || head.contains(&b'\r'))
    })?;
    let head = bytes.unread();
    if let Some(&(_, kind, fix)) = BINARY_KINDS.iter().find(|(magic, ..)| head.starts_with(magic)) {
        return Err(Problem::Binary { kind: Some(kind), fix });
    }
    let (encoding, mark_length) = match Encoding::for_bom(head) {
        Some((marked, length)) => (Some(marked), length),
        None => (named.or_else(|| unmarked_utf16(head)), 0),
    };
    if !encoding.is_some_and(|known| known == UTF_16LE || known == UTF_16BE) && looks_binary(head) {
        return Err(Problem::BINARY);
    }
    bytes.skip(mark_length);
    Ok(match encoding {
        None => Box::new(legacy::Guesser::new(bytes, notes)),
        Some(encoding) if encoding == UTF_8 => Box::new(bytes),
        Some(encoding) => transcoded(bytes, encoding),
    })
}

fn transcoded<'a>(bytes: impl io::Read + 'a, encoding: &'static Encoding) -> Bytes<'a> {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(Some(encoding)).bom_sniffing(false);
    Box::new(builder.build(bytes))
}

/// Line ends and ASCII put NULs in one half of the code units, and none makes a control.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    memchr::memchr(0, head)?;
    let units = || head.chunks_exact(2).map(|pair| [pair[0], pair[1]]);
    let is_text = |value: fn([u8; 2]) -> u16| {
        let ascii = units().map(value).filter(|&unit| unit < 0x80).count();
        let has_control = units().map(value).any(|unit| unit < 0x20 && is_control(unit as u8));
        !has_control && ascii * 32 >= head.len()
    };
    match (is_text(u16::from_le_bytes), is_text(u16::from_be_bytes)) {
        (true, false) => Some(UTF_16LE),
        (false, true) => Some(UTF_16BE),
        _ => None,
    }
}

fn looks_binary(head: &[u8]) -> bool {
    let controls = head.iter().take(1024).filter(|&&byte| is_control(byte)).count();
    memchr::memchr(0, head).is_some() || controls > 32
}

/// Leaves out white space, and the escape and end-of-file marks that text can hold.
fn is_control(byte: u8) -> bool {
    matches!(byte, 0..=8 | 14..=25 | 28..=31)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use encoding_rs::{KOI8_R, WINDOWS_1251, WINDOWS_1252};

    use super::*;
    use crate::list::Note;

    fn decode(bytes: &[u8]) -> Result<(String, Vec<Note>), Problem> {
        let notes = Notes::default();
        let mut text = Vec::new();
        // As in the program, the first read is large enough to hold many lines.
        let mut head = Head::new(decoded(Head::new(Box::new(bytes)), None, &notes)?);
        head.fill_until(|head| !head.is_empty())?;
        { head }.read_to_end(&mut text)?;
        Ok((String::from_utf8_lossy(&text).into(), notes.into_vec()))
    }

    #[test]
    fn utf16_needs_no_mark() {
        for text in ["crane\nseñor\n", "слово\nкнига\n"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                for mark in ["", "\u{feff}"] {
                    let bytes: Vec<u8> = [mark, text].concat().encode_utf16().flat_map(order).collect();
                    assert_eq!(decode(&bytes).unwrap(), (text.into(), vec![]));
                }
            }
        }
    }

    #[test]
    fn latin1_is_read_however_late_it_starts() {
        let text = "crane\n".repeat(400_000) + "blåbär\nseñor";
        assert!(decode(&WINDOWS_1252.encode(&text).0).unwrap().0 == text);
    }

    #[test]
    fn cyrillic_is_guessed_aloud() {
        let text = "слово\nкнига\nвремя\nчеловек\nработа\nжизнь\nвопрос\nсторона\n";
        for encoding in [KOI8_R, WINDOWS_1251] {
            let (decoded, notes) = decode(&encoding.encode(text).0).unwrap();
            assert_eq!(decoded, text);
            assert!(matches!(notes[..], [Note::GuessedEncoding(_)]));
        }
    }

    #[test]
    fn a_legacy_line_that_happens_to_be_utf8_does_not_cost_the_rest() {
        let rest = "слово\nкнига\nвремя\nчеловек\nработа\nжизнь\nвопрос\nсторона\n";
        let (decoded, _) = decode(&WINDOWS_1251.encode(&format!("Её\n{rest}")).0).unwrap();
        assert!(decoded.ends_with(rest));
    }

    #[test]
    fn a_bad_line_is_legacy_only_before_any_utf8() {
        let (text, _) = decode(b"caf\xe9s\nse\xc3\xb1or\ncaf\xe9s\n").unwrap();
        assert_eq!(text, "cafés\nseñor\ncaf\u{fffd}s\n");
    }

    #[test]
    fn binary_files_are_refused() {
        for bytes in [&b"\x7fELF\x02\x01\x01\0\0\0\0\0"[..], b"PK\x03\x04crane\n", &[0; 4096]] {
            assert!(matches!(decode(bytes), Err(Problem::Binary { .. })));
        }
    }
}

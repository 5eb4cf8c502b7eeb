//! What a sample of bytes shows: that it is binary, UTF-16 or UTF-8.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(is_line_end)
}

pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Leaves out white space, and the escape and end-of-file marks that text can hold.
fn is_control(byte: u8) -> bool {
    matches!(byte, 0..=8 | 14..=25 | 28..=31)
}

pub fn looks_binary(sample: &[u8]) -> bool {
    let controls = sample.iter().take(1024).filter(|&&byte| is_control(byte)).count();
    memchr::memchr(0, sample).is_some() || controls > 32
}

/// Whether a line may be binary or UTF-16. In Devanagari, every other byte of that is a tab.
pub fn has_controls(line: &[u8]) -> bool {
    line.iter().any(|&byte| is_control(byte))
        || (line.len() >= 4 && line.chunks_exact(2).all(|pair| pair[1] == b'\t'))
}

fn units(sample: &[u8], order: &'static Encoding) -> impl Iterator<Item = u16> {
    let value = if order == UTF_16BE { u16::from_be_bytes } else { u16::from_le_bytes };
    sample.chunks_exact(2).map(move |pair| value([pair[0], pair[1]]))
}

fn ascii_units(sample: &[u8], order: &'static Encoding) -> usize {
    units(sample, order).filter(|&unit| unit < 0x80).count()
}

/// Line ends and ASCII put NULs in one half of the code units, and none makes a control.
pub fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    memchr::memchr(0, sample)?;
    let is_text = |order| {
        let has_control = units(sample, order).any(|unit| unit < 0x20 && is_control(unit as u8));
        !has_control && ascii_units(sample, order) * 32 >= sample.len()
    };
    match (is_text(UTF_16LE), is_text(UTF_16BE)) {
        (true, false) => Some(UTF_16LE),
        (false, true) => Some(UTF_16BE),
        _ => None,
    }
}

/// The byte order of the first line end in UTF-16.
pub fn order_of_line_end(sample: &[u8]) -> Option<&'static Encoding> {
    sample.chunks_exact(2).find_map(|pair| match pair {
        [end, 0] if is_line_end(end) => Some(UTF_16LE),
        [0, end] if is_line_end(end) => Some(UTF_16BE),
        _ => None,
    })
}

/// The byte order of a sample that is known to be UTF-16.
pub fn byte_order(sample: &[u8]) -> &'static Encoding {
    let is_big_endian = ascii_units(sample, UTF_16BE) > ascii_units(sample, UTF_16LE);
    order_of_line_end(sample).unwrap_or(if is_big_endian { UTF_16BE } else { UTF_16LE })
}

/// Where the UTF-8 in a sample starts, unless its lines are so few among the bad ones that they
/// are legacy text which happens to look like it. Earlier lines in UTF-8 count too.
pub fn utf8_start(sample: &[u8], earlier_lines: usize) -> Option<usize> {
    let (mut good_lines, mut bad_lines, mut characters, mut bad_bytes) = (earlier_lines, 0, 0, 0);
    let mut start = (earlier_lines > 0).then_some(0);
    let mut at = 0;
    for line in lines(sample) {
        if !line.is_ascii() {
            let valid = line.utf8_chunks().flat_map(|chunk| chunk.valid().bytes());
            let multi_byte = valid.filter(|&byte| byte >= 0xC0).count();
            let bad: usize = line.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
            *(if bad == 0 { &mut good_lines } else { &mut bad_lines }) += 1;
            characters += multi_byte;
            bad_bytes += bad;
            start = start.or((multi_byte > 0).then_some(at));
        }
        at += line.len();
    }
    start.filter(|_| good_lines * 4 >= bad_lines || characters >= bad_bytes)
}

//! Finding the word's cell in each row of a table by its separators alone, 64 bytes at a time.

use std::ops::Range;

use crate::list::plan::Table;
use crate::list::sink::Flow;

/// Gives `take` each line of the block. If the line is ASCII with no quote, has the usual number of
/// cells, and has a letter at each end of the word's cell, `take` also gets that cell.
#[inline(always)]
pub fn each_row(
    block: &[u8],
    table: &Table,
    mut take: impl FnMut(Range<usize>, Option<Range<usize>>) -> Flow,
) -> Flow {
    let separator = table.separator as u8;
    let (mut line_start, mut cell_start, mut column, mut word, mut is_plain) = (0, 0, 0, 0..0, true);
    let (chunks, tail) = block.as_chunks::<64>();
    let mut last = [b'x'; 64];
    last[..tail.len()].copy_from_slice(tail);
    last[tail.len()] = if block.last().is_some_and(|&byte| byte != b'\n') { b'\n' } else { b'x' };
    for (number, chunk) in chunks.iter().chain([&last]).enumerate() {
        let mut stops =
            bits(chunk, |byte| (byte == separator) | (byte == b'"') | (byte as i8 <= b'\n' as i8));
        while stops != 0 {
            let (byte, at) =
                (chunk[stops.trailing_zeros() as usize % 64], number * 64 + stops.trailing_zeros() as usize);
            stops &= stops - 1;
            if byte != separator && byte != b'\n' {
                is_plain = false;
                continue;
            }
            word = if column == table.word { cell_start..at } else { word };
            (column, cell_start) = (column + 1, at + 1);
            if byte == b'\n' {
                let is_letter = |at: usize| block[at].is_ascii_alphabetic();
                is_plain = is_plain
                    && Some(column) == table.width
                    && !word.is_empty()
                    && is_letter(word.start) & is_letter(word.end - 1);
                if take(line_start..at, is_plain.then_some(word))?.is_break() {
                    return Ok(std::ops::ControlFlow::Break(()));
                }
                (line_start, column, word, is_plain) = (at + 1, 0, 0..0, true);
            }
        }
    }
    Ok(std::ops::ControlFlow::Continue(()))
}

/// A bit for each byte that passes. Compilers turn the loop into vector instructions.
#[inline(always)]
pub fn bits(block: &[u8; 64], is_set: impl Fn(u8) -> bool) -> u64 {
    let mut bits = [0; 64];
    bits.iter_mut().zip(block).for_each(|(bit, &byte)| *bit = is_set(byte).into());
    // The multiplication gathers the low bit of each byte into the top byte.
    let gather = |eight: [u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bits.as_chunks().0.iter().rev().fold(0, |mask, &eight| mask << 8 | gather(eight))
}

//! The scan over blocks of 64 bytes, which both kernels share.

pub const BLOCK: usize = 64;

/// A line, by the offset of its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candidate {
    /// Well-formed, with a line end the right number of characters before this one.
    RightLength { end: usize },
    /// Has padding, flags, punctuation, a combining mark, a long character or a bad byte.
    InDoubt { end: usize },
}

impl Candidate {
    #[inline(always)]
    pub fn end(self) -> usize {
        let (Self::RightLength { end } | Self::InDoubt { end }) = self;
        end
    }
}

/// An ASCII letter that every wanted word has, in either case, this many characters before its end.
#[derive(Clone, Copy, Debug)]
pub struct Green {
    pub lower_case: u8,
    pub from_end: usize,
}

/// One bit for each byte of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Masks {
    pub line_ends: u64,
    pub non_ascii: u64,
    pub continuations: u64,
    pub odd: u64,
}

/// The bytes that put a line in doubt. The leads left out start two-byte letters that never
/// compose with the letter before them: Latin, Greek, Cyrillic, Armenian and Hebrew.
pub const fn is_odd(byte: u8) -> bool {
    (byte < 0x80 && !byte.is_ascii_alphabetic() && !matches!(byte, b'\n' | b'\'' | b'-' | b'.'))
        || matches!(byte, 0xC0..=0xC2 | 0xCC | 0xCD | 0xD8..)
}

/// What differs from one kind of machine to another.
pub trait Instructions: Copy {
    fn masks(self, block: &[u8; BLOCK]) -> Masks;
    /// The bytes that are this ASCII letter in either case.
    fn holding(self, block: &[u8; BLOCK], lower_case: u8) -> u64;
    /// Packs the bits at the positions `kept` into the low end.
    fn squeeze(self, bits: u64, kept: u64) -> u64;
    /// Undoes `squeeze`.
    fn spread(self, bits: u64, kept: u64) -> u64;
}

#[inline(always)]
pub fn scan<T>(
    cpu: impl Instructions,
    text: &[u8],
    length: usize,
    green: Option<Green>,
    mut visit: impl FnMut(Candidate) -> Option<T>,
) -> (Option<T>, usize) {
    let (blocks, tail) = text.as_chunks::<BLOCK>();
    let mut last_block = [b'x'; BLOCK];
    last_block[..tail.len()].copy_from_slice(tail);
    if text.last() != Some(&b'\n') {
        last_block[tail.len()] = b'\n';
    }

    let mut counter = Counter { length, lines: 0, earlier_ends: 1 << 63, awaited_continuation: 0 };
    let mut line_in_doubt = false;
    for (start, blocks) in [(0, blocks), (blocks.len() * BLOCK, &[last_block])] {
        let mut rest = blocks;
        loop {
            // Most blocks hold nothing. This loop calls nothing, so that it stays in registers.
            let next = loop {
                let Some((block, others)) = rest.split_first() else { break None };
                rest = others;
                let marks = counter.marks(cpu, block);
                if marks.right_length | marks.odd | u64::from(line_in_doubt) != 0 {
                    break Some((block, marks));
                }
            };
            let Some((block, Marks { line_ends, non_ascii, characters, mut right_length, odd })) = next
            else {
                break;
            };
            if let Some(Green { lower_case, from_end }) = green {
                // An accented letter may count as the green one, and so may one in the block before.
                let may_be_green = cpu.squeeze(cpu.holding(block, lower_case) | non_ascii, characters);
                right_length &= !(!may_be_green << from_end);
            }

            // A carry runs from each odd byte to the end of its line.
            let (sum, first_carry) = (!line_ends).overflowing_add(odd & !line_ends);
            let (sum, second_carry) = sum.overflowing_add(line_in_doubt.into());
            line_in_doubt = first_carry || second_carry;
            let in_doubt = (sum | odd) & line_ends;
            let offset = start + (blocks.len() - rest.len() - 1) * BLOCK;
            let mut candidates = cpu.spread(right_length, characters) | in_doubt;
            while candidates != 0 {
                let bit = candidates.trailing_zeros();
                candidates &= candidates - 1;
                let end = offset + bit as usize;
                let is_in_doubt = in_doubt >> bit & 1 == 1;
                let candidate =
                    if is_in_doubt { Candidate::InDoubt { end } } else { Candidate::RightLength { end } };
                if let found @ Some(_) = visit(candidate) {
                    return (found, counter.lines);
                }
            }
        }
    }
    (None, counter.lines - usize::from(text.last() != Some(&b'\n')))
}

/// Counts characters from one block into the next.
struct Counter {
    lines: usize,
    length: usize,
    /// A bit for each of the last 64 characters, the latest highest: set if it ended a line.
    earlier_ends: u64,
    awaited_continuation: u64,
}

struct Marks {
    line_ends: u64,
    non_ascii: u64,
    characters: u64,
    /// One bit for each character, unlike the others.
    right_length: u64,
    /// With the bytes that break UTF-8.
    odd: u64,
}

impl Counter {
    #[inline(always)]
    fn marks(&mut self, cpu: impl Instructions, block: &[u8; BLOCK]) -> Marks {
        let Masks { line_ends, non_ascii, continuations, odd } = cpu.masks(block);
        self.lines += line_ends.count_ones() as usize;
        let characters = !continuations;
        let ends = cpu.squeeze(line_ends, characters);
        let right_length = ends & (ends << (self.length + 1) | self.earlier_ends >> (63 - self.length));
        let count = characters.count_ones();
        self.earlier_ends = ends.rotate_right(count) | self.earlier_ends.unbounded_shr(count);

        let leads = non_ascii & characters;
        let odd = odd | ((leads << 1 | self.awaited_continuation) ^ continuations);
        self.awaited_continuation = leads >> 63;
        Marks { line_ends, non_ascii, characters, right_length, odd }
    }
}

//! The scan for words of one length, and what it shares with the scan for a range.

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
    /// Shows `visit` the line ends of one block, in order, until it returns something.
    #[inline(always)]
    pub fn visit_each<T>(
        offset: usize,
        fitting: u64,
        in_doubt: u64,
        visit: &mut impl FnMut(Self) -> Option<T>,
    ) -> Option<T> {
        let mut left = fitting | in_doubt;
        while left != 0 {
            let (bit, end) = (left.trailing_zeros(), offset + left.trailing_zeros() as usize);
            left &= left - 1;
            if let found @ Some(_) = visit(if in_doubt >> bit & 1 == 1 {
                Self::InDoubt { end }
            } else {
                Self::RightLength { end }
            }) {
                return found;
            }
        }
        None
    }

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

/// ASCII letters in either case, as bits from `a` up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LetterBits(pub u32);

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
    /// A set of letters, in the form that `among` needs.
    type Letters: Copy;
    fn prepare(self, letters: LetterBits) -> Self::Letters;
    fn among(self, block: &[u8; BLOCK], letters: Self::Letters) -> u64;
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
    let (blocks, last_block) = (text.as_chunks::<BLOCK>().0, padded_tail(text));
    let mut counter = Counter { length, lines: 0, earlier_ends: 1 << 63, awaited_continuation: 0 };
    let mut doubted = Spill::default();
    for (start, blocks) in [(0, blocks), (blocks.len() * BLOCK, &[last_block])] {
        let mut rest = blocks;
        loop {
            // Most blocks hold nothing. This loop calls nothing, so that it stays in registers.
            let next = loop {
                let Some((block, others)) = rest.split_first() else { break None };
                rest = others;
                let marks = counter.marks(cpu, block);
                if marks.right_length | marks.odd | u64::from(doubted.is_open()) != 0 {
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

            let offset = start + (blocks.len() - rest.len() - 1) * BLOCK;
            let (fitting, in_doubt) = (cpu.spread(right_length, characters), doubted.ends_of(odd, line_ends));
            if let found @ Some(_) = Candidate::visit_each(offset, fitting, in_doubt, &mut visit) {
                return (found, counter.lines);
            }
        }
    }
    (None, counter.lines - usize::from(text.last() != Some(&b'\n')))
}

/// The bytes after the last whole block, with a line end if the text lacks one.
#[inline(always)]
pub fn padded_tail(text: &[u8]) -> [u8; BLOCK] {
    let (tail, mut block) = (text.as_chunks::<BLOCK>().1, [b'x'; BLOCK]);
    block[..tail.len()].copy_from_slice(tail);
    if text.last() != Some(&b'\n') {
        block[tail.len()] = b'\n';
    }
    block
}

/// Moves marks on bytes to the ends of their lines, also from one block into the next.
#[derive(Default)]
pub struct Spill(bool);

impl Spill {
    /// Whether a marked line is still to end.
    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.0
    }

    #[inline(always)]
    pub fn ends_of(&mut self, marks: u64, line_ends: u64) -> u64 {
        // Adding makes a carry run from each mark to the next zero, which is a line end.
        let (sum, first_carry) = (!line_ends).overflowing_add(marks & !line_ends);
        let (sum, second_carry) = sum.overflowing_add(self.0.into());
        self.0 = first_carry | second_carry;
        (sum | marks) & line_ends
    }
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

//! Finds the lines that may be words of one length, 64 bytes at a time.
//!
//! A kernel turns a block into bit masks. Squeezing the continuation bytes out of the mask of
//! line ends leaves one bit for each character, so a line of the right length is two set bits a
//! fixed distance apart. Any line whose word could be shorter than the line itself is let through.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

const BLOCK: usize = 64;

/// A line, by the offset of its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candidate {
    /// Well-formed, with a line end the right number of characters before this one.
    RightLength { end: usize },
    /// Has padding, flags, a combining mark, a long character or a bad byte.
    InDoubt { end: usize },
}

/// One bit for each byte of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Masks {
    line_ends: u64,
    non_ascii: u64,
    continuations: u64,
    odd: u64,
}

/// The bytes that put a line in doubt. The leads left out start two-byte letters that never
/// compose with the letter before them: Latin, Greek, Cyrillic, Armenian and Hebrew.
const fn is_odd(byte: u8) -> bool {
    (byte <= b' ' && byte != b'\n') || matches!(byte, b'/' | 0xC0..=0xC2 | 0xCC | 0xCD | 0xD8..)
}

#[derive(Clone, Copy, Debug)]
enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
}

#[derive(Clone, Copy, Debug)]
pub struct Prefilter {
    length: usize,
    kernel: Kernel,
}

impl Prefilter {
    pub fn new(length: usize) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(detected) = avx2::Detected::check() {
            return Self { length, kernel: Kernel::Avx2(detected) };
        }
        Self::portable(length)
    }

    pub fn portable(length: usize) -> Self {
        Self { length, kernel: Kernel::Portable }
    }

    /// Shows `visit` each candidate of `text`, which starts a line, until it returns something.
    #[inline]
    pub fn find<T>(&self, text: &[u8], visit: impl FnMut(Candidate) -> Option<T>) -> Option<T> {
        match self.kernel {
            Kernel::Portable => {
                scan(text, self.length, portable::masks, portable::squeeze, portable::spread, visit)
            }
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(detected) => detected.scan(text, self.length, visit),
        }
    }
}

/// `squeeze(bits, kept)` packs the bits at the positions `kept` into the low end; `spread` undoes it.
#[inline(always)]
fn scan<T>(
    text: &[u8],
    length: usize,
    masks: impl Fn(&[u8; BLOCK]) -> Masks,
    squeeze: impl Fn(u64, u64) -> u64,
    spread: impl Fn(u64, u64) -> u64,
    mut visit: impl FnMut(Candidate) -> Option<T>,
) -> Option<T> {
    let (blocks, tail) = text.as_chunks::<BLOCK>();
    let mut last_block = [b'x'; BLOCK];
    last_block[..tail.len()].copy_from_slice(tail);
    if text.last() != Some(&b'\n') {
        last_block[tail.len()] = b'\n';
    }

    // Bit `i` is set if the block's character `i` would end a line of the right length.
    let mut due: u64 = 1 << length;
    let mut awaited_continuation = 0;
    let mut line_in_doubt = false;
    for (number, block) in blocks.iter().chain([&last_block]).enumerate() {
        let Masks { line_ends, non_ascii, continuations, odd } = masks(block);
        let characters = !continuations;
        let ends = squeeze(line_ends, characters);
        let all_due = u128::from(ends) << (length + 1) | u128::from(due);
        let right_length = ends & all_due as u64;
        due = (all_due >> characters.count_ones()) as u64;

        let leads = non_ascii & characters;
        let odd = odd | ((leads << 1 | awaited_continuation) ^ continuations);
        awaited_continuation = leads >> 63;
        if right_length | odd == 0 && !line_in_doubt {
            continue;
        }

        // A carry runs from each odd byte to the end of its line.
        let (sum, first_carry) = (!line_ends).overflowing_add(odd & !line_ends);
        let (sum, second_carry) = sum.overflowing_add(line_in_doubt.into());
        line_in_doubt = first_carry || second_carry;
        let in_doubt = (sum | odd) & line_ends;
        let mut candidates = spread(right_length, characters) | in_doubt;
        while candidates != 0 {
            let bit = candidates.trailing_zeros();
            candidates &= candidates - 1;
            let end = number * BLOCK + bit as usize;
            let is_in_doubt = in_doubt >> bit & 1 == 1;
            let candidate =
                if is_in_doubt { Candidate::InDoubt { end } } else { Candidate::RightLength { end } };
            if let found @ Some(_) = visit(candidate) {
                return found;
            }
        }
    }
    None
}

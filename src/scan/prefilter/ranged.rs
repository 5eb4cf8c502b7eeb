//! The scan for words whose length is a range. Length rules little out then, so letters must.

use super::blocks::{BLOCK, Candidate, Green, Instructions, LetterBits, Masks, Spill, padded_tail};
use crate::alphabet::Lengths;

/// What every wanted word has. Letters outside ASCII always pass, since they may fold to anything.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Letters at a known distance from the end.
    pub greens: Vec<Green>,
    pub never_first: LetterBits,
    pub never: LetterBits,
}

/// Each test is compiled in only if the query has a use for it.
#[inline(always)]
pub fn scan<T>(
    cpu: impl Instructions,
    text: &[u8],
    lengths: Lengths,
    outline: &Outline,
    visit: impl FnMut(Candidate) -> Option<T>,
) -> (Option<T>, usize) {
    match outline.greens[..] {
        [] => scan_with(cpu, text, lengths, outline, [], visit),
        [only] => scan_with(cpu, text, lengths, outline, [only; 2], visit),
        [first, second] => scan_with(cpu, text, lengths, outline, [first, second], visit),
        [first, second, .., last] => scan_with(cpu, text, lengths, outline, [first, second, last], visit),
    }
}

#[inline(always)]
fn scan_with<T, const GREENS: usize>(
    cpu: impl Instructions,
    text: &[u8],
    lengths: Lengths,
    outline: &Outline,
    greens: [Green; GREENS],
    mut visit: impl FnMut(Candidate) -> Option<T>,
) -> (Option<T>, usize) {
    let (blocks, last) = (text.as_chunks::<BLOCK>().0, padded_tail(text));
    let (never, never_first) = (cpu.prepare(outline.never), cpu.prepare(outline.never_first));
    let (mut doubted, mut rejected) = (Spill::default(), Spill::default());
    let (mut lines, mut starts_line, mut awaited_continuation) = (0, 1, 0);
    let mut carried = [0; GREENS];
    for (number, block) in blocks.iter().chain([&last]).enumerate() {
        let Masks { line_ends, non_ascii, continuations, odd } = cpu.masks(block);
        let (characters, leads) = (!continuations, non_ascii & !continuations);
        let odd = odd | ((leads << 1 | awaited_continuation) ^ continuations);
        let starts = line_ends << 1 | starts_line;
        (lines, starts_line, awaited_continuation) =
            (lines + line_ends.count_ones() as usize, line_ends >> 63, leads >> 63);

        let mut ends = cpu.squeeze(line_ends, characters);
        for (&Green { lower_case, from_end }, carried) in greens.iter().zip(&mut carried) {
            let may_be_green = cpu.squeeze(cpu.holding(block, lower_case) | non_ascii, characters);
            ends &= may_be_green << from_end | *carried;
            // The end of a line in the next block needs the last characters of this one.
            *carried = may_be_green.wrapping_shr(characters.count_ones().wrapping_sub(from_end as u32));
        }
        let mut unfit = 0;
        if GREENS == 0 {
            unfit =
                rejected.ends_of(cpu.among(block, never) | cpu.among(block, never_first) & starts, line_ends);
            if lengths.most < BLOCK / 4 {
                ends &= near_earlier_end(ends, lengths);
            }
        }
        if ends | odd | u64::from(doubted.is_open()) == 0 {
            continue;
        }
        let in_doubt = doubted.ends_of(odd, line_ends);
        let fitting = cpu.spread(ends, characters) & !unfit;
        if let found @ Some(_) = Candidate::visit_each(number * BLOCK, fitting, in_doubt, &mut visit) {
            return (found, lines);
        }
    }
    (None, lines - usize::from(text.last() != Some(&b'\n')))
}

/// The places that are a wanted length after a line end, or that may be after one in the block before.
#[inline(always)]
fn near_earlier_end(ends: u64, lengths: Lengths) -> u64 {
    lengths.each().fold(!(u64::MAX << (lengths.most + 1)), |places, length| places | ends << (length + 1))
}

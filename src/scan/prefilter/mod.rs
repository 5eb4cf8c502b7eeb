//! Finds the lines that may be words of the wanted lengths, 64 bytes at a time.
//!
//! A kernel turns a block into bit masks. Squeezing the continuation bytes out of the mask of
//! line ends leaves one bit for each character, so a line of the right length is two set bits a
//! fixed distance apart. Any line whose word could be shorter than the line itself is let through.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod blocks;
mod portable;
mod ranged;

use blocks::Instructions;
pub use blocks::{Candidate, Green, LetterBits};
pub use ranged::Outline;

use crate::alphabet::Lengths;

#[derive(Clone, Copy, Debug)]
enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
}

#[derive(Clone, Copy, Debug)]
pub struct Prefilter {
    lengths: Lengths,
    kernel: Kernel,
}

impl Prefilter {
    pub fn new(lengths: Lengths) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(detected) = avx2::Detected::check() {
            return Self { lengths, kernel: Kernel::Avx2(detected) };
        }
        Self::portable(lengths)
    }

    pub fn portable(lengths: Lengths) -> Self {
        Self { lengths, kernel: Kernel::Portable }
    }

    /// Shows `visit` each candidate of `text`, which starts a line, until it returns something.
    /// Also counts the line ends that it passed.
    #[inline]
    pub fn find<T>(
        &self,
        text: &[u8],
        outline: &Outline,
        visit: impl FnMut(Candidate) -> Option<T>,
    ) -> (Option<T>, usize) {
        match self.kernel {
            Kernel::Portable => self.scan(portable::Portable, text, outline, visit),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(detected) => detected.run(
                #[inline(always)]
                || self.scan(detected, text, outline, visit),
            ),
        }
    }

    #[inline(always)]
    fn scan<T>(
        &self,
        cpu: impl Instructions,
        text: &[u8],
        outline: &Outline,
        visit: impl FnMut(Candidate) -> Option<T>,
    ) -> (Option<T>, usize) {
        match self.lengths.single() {
            Some(length) => blocks::scan(cpu, text, length, outline.greens.first().copied(), visit),
            None => ranged::scan(cpu, text, self.lengths, outline, visit),
        }
    }
}

//! Finds the lines that may be words of one length, 64 bytes at a time.
//!
//! A kernel turns a block into bit masks. Squeezing the continuation bytes out of the mask of
//! line ends leaves one bit for each character, so a line of the right length is two set bits a
//! fixed distance apart. Any line whose word could be shorter than the line itself is let through.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod blocks;
mod portable;

use blocks::scan;
pub use blocks::{Candidate, Green};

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
    /// Also counts the line ends that it passed.
    #[inline]
    pub fn find<T>(
        &self,
        text: &[u8],
        green: Option<Green>,
        visit: impl FnMut(Candidate) -> Option<T>,
    ) -> (Option<T>, usize) {
        match self.kernel {
            Kernel::Portable => scan(portable::Portable, text, self.length, green, visit),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(detected) => detected.scan(text, self.length, green, visit),
        }
    }
}

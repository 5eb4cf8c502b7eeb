//! The choice between a kernel's two builds.
#![allow(unsafe_code)]

/// The instructions to use. Only `detect` can claim AVX2.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Cpu {
    #[cfg(test)]
    pub const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        has_avx2: false,
    };

    pub fn detect() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2"),
        }
    }

    /// `kernel` must be `#[inline(always)]`, as must all that it calls, to be compiled for AVX2.
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            #[target_feature(enable = "avx2")]
            fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
                kernel()
            }
            // SAFETY: `has_avx2` is set only by `detect`, when the CPU has AVX2.
            return unsafe { with_avx2(kernel) };
        }
        kernel()
    }
}

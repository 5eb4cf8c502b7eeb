//! The loops that playing spends its time in.
//!
//! Each is plain Rust over fixed-size arrays, which the compiler vectorises. It is compiled twice:
//! for any machine, and for AVX2, chosen at run time.

mod cpu;
mod feedback;
mod lane;

pub use cpu::Cpu;
pub use feedback::{PackedWords, Pattern, Shape};
pub use lane::{Block, LANES, Lane, LaneWidth};

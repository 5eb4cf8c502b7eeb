//! Saved settings: the file, and how it lies under what was typed.

mod file;
mod format;
mod layers;
mod merge;
mod request;
mod saved;
mod validate;

pub use merge::args;

//! The affix reader, and the inflection of stems.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wordle_grep::fuzz::read_hunspell(bytes));

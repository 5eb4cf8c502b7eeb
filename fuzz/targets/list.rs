//! The detector, and each reader that it can pick.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wordle_grep::fuzz::read_any_list(bytes);
});

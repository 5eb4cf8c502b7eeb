//! Drives the real program. Tests that need outside data or other programs are `#[ignore]`d;
//! `.ci/run` installs what they need and runs them.

mod alphabets;
mod cases;
mod clues;
mod cover;
mod documents;
mod encodings;
mod errors;
mod explain;
mod feedback;
mod flag_pairs;
mod formats;
mod hunspell;
mod interactive;
mod layout;
mod limits;
mod optimal;
mod patterns;
mod pipes;
mod play;
mod ranking;
mod released;
mod shells;
mod sources;
mod stopping;
mod support;
mod terminal;

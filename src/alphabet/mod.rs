//! Text to letters and back. Clues, lists, output and play all share these rules.

mod custom;
mod hangul;
mod lengths;
mod letter;
mod presets;
mod rules;
mod spelling;
mod text;
mod vowels;
mod word;

pub use custom::BadRule;
pub use lengths::{Lengths, MAX_LENGTH};
pub use letter::{Letter, LetterSet, joined};
pub use presets::Preset;
pub use rules::Alphabet;
pub use text::{composed, identity, is_letter, printable, trim};
pub use vowels::besides_vowels;
pub use word::{Kind, Word};

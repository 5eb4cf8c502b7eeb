//! Text to letters and back. Clues, lists, output and play all share these rules.

mod lengths;
mod letter;
mod rules;
mod text;
mod vowels;
mod word;

pub use lengths::{Lengths, MAX_LENGTH};
pub use letter::{Letter, LetterSet, joined};
pub use rules::Alphabet;
pub use text::{composed, is_letter, printable, trim};
pub use vowels::besides_vowels;
pub use word::{Kind, Word};

//! Colouring one guess, with no list at hand.

use super::feedback::Guess;
use super::kernel::{Cpu, LANES, PackedWords, Pattern};
use super::lexicon::Symbol;
use crate::alphabet::Alphabet;

/// The guess as the game colours it. Both words have the same number of tiles.
pub fn coloured(guess: &str, answer: &str, alphabet: &Alphabet) -> Guess {
    let symbols =
        |word| alphabet.letters_of(word).map(|letter| Symbol::from(letter.as_char())).collect::<Vec<_>>();
    let answer = symbols(answer);
    let mut patterns = [[0_u64; LANES]];
    PackedWords::new(Cpu::detect(), answer.len(), LANES, [&answer[..]].into_iter())
        .as_answers(&symbols(guess), &mut patterns);
    Guess { spelling: guess.into(), colours: Pattern(patterns[0][0]).colours(answer.len()).collect() }
}

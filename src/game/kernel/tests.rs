//! Each kernel against the plain rule, in both directions.

use super::{Code, Cpu, LANES, Lane, PackedWords, Shape, Symbol};
use crate::puzzle::Feedback;
use crate::testing::plain_colours;

/// Takes one in every `step` of the words that these letters make.
fn assert_all_pairs<T: Lane>(letters: &[Symbol], length: usize, step: usize) {
    let word = |number: usize| -> Vec<Symbol> {
        (0..length).map(|at| letters[number / letters.len().pow(at as u32) % letters.len()]).collect()
    };
    let words: Vec<_> = (0..letters.len().pow(length as u32)).step_by(step).map(word).collect();
    let spell = |word: &[Symbol]| String::from_iter(word.iter().map(|&symbol| char::from(symbol as u8)));
    let shape = Shape { length, feedback: Feedback::Colours };
    for cpu in [Cpu::detect(), Cpu::PORTABLE] {
        let packed = PackedWords::<T>::new(cpu, shape, LANES, words.iter().map(Vec::as_slice));
        let mut as_answers = vec![[T::default(); LANES]; packed.width()];
        let mut rows = as_answers.repeat(words.len());
        packed.as_guesses(&Vec::from_iter(words.iter().map(Vec::as_slice)), &mut rows);
        for (one, as_guesses) in words.iter().zip(rows.chunks(packed.width())) {
            packed.as_answers(one, &mut as_answers);
            for (at, other) in words.iter().enumerate() {
                for (codes, guess, answer) in [(&as_answers[..], one, other), (as_guesses, other, one)] {
                    let reply = Code(codes.as_flattened()[at].into()).reply(shape).to_string();
                    assert_eq!(
                        reply,
                        plain_colours(&spell(guess), &spell(answer)),
                        "{cpu:?} {guess:?} {answer:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn codes_are_the_plain_ones_whichever_word_is_the_guess() {
    // Three letters make every kind of repeat, and more make words with none. NEON's table ends at 63.
    assert_all_pairs::<u8>(&[1, 2, 63], 5, 1);
    assert_all_pairs::<u8>(&[1, 16, 33, 48, 63, 64, 200], 5, 101);
    assert_all_pairs::<u8>(&[1, 2, 3], 4, 1);
    assert_all_pairs::<u16>(&[1, 2, 3], 10, 499);
    assert_all_pairs::<u32>(&[1, 2, 3], 11, 1999);
}

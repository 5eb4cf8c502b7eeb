//! The one feedback function: the colours of many guess and answer pairs at once.

use super::cpu::Cpu;
use super::lane::{Block, LANES, Lane};
use crate::alphabet::MAX_LENGTH;
use crate::game::feedback::Colour;
use crate::game::lexicon::Symbol;

/// Colours as digits in base three, the first slot lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(pub u64);

impl Pattern {
    const DIGITS: [Colour; 3] = [Colour::Grey, Colour::Yellow, Colour::Green];

    pub fn win(length: usize) -> Self {
        Self(3_u64.pow(length as u32) - 1)
    }

    pub fn colours(self, length: usize) -> impl Iterator<Item = Colour> {
        let digits = std::iter::successors(Some(self.0), |rest| Some(rest / 3));
        digits.take(length).map(|rest| Self::DIGITS[(rest % 3) as usize])
    }
}

/// Words laid out by slot: for each 32 words, a block of first letters, one of second letters...
pub struct PackedWords<T> {
    blocks: Vec<Block<T>>,
    length: usize,
    cpu: Cpu,
}

impl<T: Lane> PackedWords<T> {
    /// Pads the words with blanks to a multiple of `padding`, itself a multiple of 32.
    pub fn new<'s>(
        cpu: Cpu,
        length: usize,
        padding: usize,
        words: impl ExactSizeIterator<Item = &'s [Symbol]>,
    ) -> Self {
        let mut blocks = vec![[T::default(); LANES]; words.len().next_multiple_of(padding) / LANES * length];
        for (at, word) in words.enumerate() {
            for (block, &symbol) in blocks[at / LANES * length..].iter_mut().zip(word) {
                block[at % LANES] = T::of(symbol.into());
            }
        }
        Self { blocks, length, cpu }
    }

    /// How many blocks of patterns the words give.
    pub fn width(&self) -> usize {
        self.blocks.len() / self.length
    }

    /// The letters of each 32 words.
    #[inline(always)]
    pub fn by_slot(&self) -> impl Iterator<Item = &[Block<T>]> {
        self.blocks.chunks_exact(self.length)
    }

    /// The pattern that `guess` gets if each of these words is the answer.
    pub fn as_answers(&self, guess: &[Symbol], patterns: &mut [Block<T>]) {
        if (1..guess.len()).any(|at| guess[..at].contains(&guess[at])) {
            self.each_block::<true, true>(guess, patterns);
        } else {
            self.each_block::<true, false>(guess, patterns);
        }
    }

    /// The pattern that each of these words gets as a guess at `answer`.
    pub fn as_guesses(&self, answer: &[Symbol], patterns: &mut [Block<T>]) {
        self.each_block::<false, true>(answer, patterns);
    }

    fn each_block<const WORD_IS_GUESS: bool, const MAY_REPEAT: bool>(
        &self,
        word: &[Symbol],
        patterns: &mut [Block<T>],
    ) {
        self.cpu.run(
            #[inline(always)]
            || match self.length {
                // With the length known, the loops over slots unroll into registers.
                5 => self.of_length::<WORD_IS_GUESS, MAY_REPEAT, 5>(5, word, patterns),
                length => self.of_length::<WORD_IS_GUESS, MAY_REPEAT, MAX_LENGTH>(length, word, patterns),
            },
        );
    }

    #[inline(always)]
    fn of_length<const WORD_IS_GUESS: bool, const MAY_REPEAT: bool, const ROOM: usize>(
        &self,
        length: usize,
        word: &[Symbol],
        patterns: &mut [Block<T>],
    ) {
        let mut copies = [[T::default(); LANES]; ROOM];
        let (mut spare, mut asking) = (copies, copies);
        for (block, &symbol) in copies.iter_mut().zip(&word[..length]) {
            *block = [T::of(symbol.into()); LANES];
        }
        let copies = &copies[..length];
        for (words, patterns) in self.blocks.chunks_exact(length).zip(patterns) {
            let (guess, answer) = if WORD_IS_GUESS { (copies, words) } else { (words, copies) };
            *patterns =
                feedback::<T, MAY_REPEAT, ROOM>(guess, answer, &mut spare[..length], &mut asking[..length]);
        }
    }
}

/// Runs the body for each slot, the last first. Five slots are written out, since the compiler
/// finds the bodies too long to unroll before it has made vectors of them.
macro_rules! each_slot {
    ($at:ident in [$($slot:literal),*], $body:block) => {$({
        let $at: usize = $slot;
        $body
    })*};
    ($at:ident in $length:expr, $room:expr, $body:block) => {
        if $room == 5 {
            each_slot!($at in [4, 3, 2, 1, 0], $body);
        } else {
            for $at in (0..$length).rev() $body
        }
    };
}

/// A letter that is not green is yellow if the answer has more of it, outside the greens, than
/// the earlier letters of the guess have asked for.
#[inline(always)]
fn feedback<T: Lane, const MAY_REPEAT: bool, const ROOM: usize>(
    guess: &[Block<T>],
    answer: &[Block<T>],
    spare: &mut [Block<T>],
    asking: &mut [Block<T>],
) -> Block<T> {
    let length = guess.len();
    let equal = |a: T, b: T| T::mask(a == b);
    each_slot!(at in length, ROOM, {
        spare[at] = each(&answer[at], &guess[at], |answer, guess| answer & !equal(answer, guess));
        if MAY_REPEAT {
            asking[at] = each(&answer[at], &guess[at], |answer, guess| guess & !equal(answer, guess));
        }
    });
    let mut pattern = [T::default(); LANES];
    each_slot!(at in length, ROOM, {
        let mut supply = [T::default(); LANES];
        each_slot!(other in length, ROOM, {
            if other != at {
                supply = each(&supply, &each(&spare[other], &guess[at], equal), T::minus);
            }
            if MAY_REPEAT && other < at {
                supply = each(&supply, &each(&asking[other], &guess[at], equal), T::plus);
            }
        });
        let digit = each(&supply, &each(&answer[at], &guess[at], equal), |supply, green| {
            green & T::of(2) | !green & T::mask(supply.is_positive()) & T::of(1)
        });
        pattern = each(&pattern, &digit, |pattern, digit| pattern.plus(pattern).plus(pattern).plus(digit));
    });
    pattern
}

#[inline(always)]
fn each<T: Lane>(left: &Block<T>, right: &Block<T>, operation: impl Fn(T, T) -> T) -> Block<T> {
    let mut result = *left;
    for lane in 0..LANES {
        result[lane] = operation(left[lane], right[lane]);
    }
    result
}

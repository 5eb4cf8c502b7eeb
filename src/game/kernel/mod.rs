//! The replies to many guess and answer pairs at once.
//!
//! It is plain Rust over fixed-size arrays, which the compiler vectorises. It is compiled twice:
//! for any machine, and for AVX2, chosen at run time. On ARM, words of five letters have a kernel of their own.

mod by_letter;
mod cpu;
mod lane;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(test)]
mod tests;

use crate::alphabet::MAX_LENGTH;
use crate::puzzle::{Colour, Feedback, Marks, Reply};
pub use cpu::Cpu;
pub use lane::{Block, LANES, Lane, LaneWidth, Symbol};

/// What the replies of a game look like.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub length: usize,
    pub feedback: Feedback,
}

impl Shape {
    /// A count's code is the letters in common, plus this much for each green.
    fn worth_of_green(self) -> usize {
        if self.feedback == Feedback::Counts { self.length } else { 0 }
    }
}

/// A reply as a number. Colours are digits in base three, the first slot lowest. A win is all twos in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(pub u64);

impl Code {
    const DIGITS: [Colour; 3] = [Colour::Grey, Colour::Yellow, Colour::Green];

    pub fn win(length: usize) -> Self {
        Self(3_u64.pow(length as u32) - 1)
    }

    #[cfg(feature = "cli")]
    pub fn of_colours(colours: &[Colour]) -> Self {
        Self(colours.iter().rev().fold(0, |code, &colour| code * 3 + colour as u64))
    }

    pub fn reply(self, Shape { length, feedback }: Shape) -> Reply {
        let is_win = self == Self::win(length);
        let code = self.0 as usize;
        Reply(match feedback {
            Feedback::Colours => Marks::Colours(self.colours(length).collect()),
            Feedback::Counts => {
                let (greens, yellows) =
                    if is_win { (length, 0) } else { (code / (length + 1), code % (length + 1)) };
                Marks::Counts { greens, yellows, greys: length - greens - yellows }
            }
            Feedback::Total => Marks::Total { shared: if is_win { length } else { code }, is_win },
        })
    }

    pub fn colours(self, length: usize) -> impl Iterator<Item = Colour> {
        let digits = std::iter::successors(Some(self.0), |rest| Some(rest / 3));
        digits.take(length).map(|rest| Self::DIGITS[(rest % 3) as usize])
    }
}

/// Words laid out by slot: for each 32 words, a block of first letters, one of second letters...
pub struct PackedWords<T> {
    blocks: Vec<Block<T>>,
    shape: Shape,
    pub cpu: Cpu,
}

impl<T: Lane> PackedWords<T> {
    /// Pads the words with blanks to a multiple of `padding`, itself a multiple of 32.
    pub fn new<'s>(
        cpu: Cpu,
        shape: Shape,
        padding: usize,
        mut words: impl ExactSizeIterator<Item = &'s [Symbol]>,
    ) -> Self {
        let length = shape.length;
        let mut blocks = vec![[T::default(); LANES]; words.len().next_multiple_of(padding) / LANES * length];
        for slots in blocks.chunks_exact_mut(length) {
            for (lane, word) in (0..LANES).zip(&mut words) {
                slots.iter_mut().zip(word).for_each(|(block, &symbol)| block[lane] = T::of(symbol.into()));
            }
        }
        Self { blocks, shape, cpu }
    }

    /// These words, of which there are `count`, and then `more`, padded as by `new`.
    pub fn followed_by<'s>(
        &self,
        count: usize,
        padding: usize,
        more: impl ExactSizeIterator<Item = &'s [Symbol]>,
    ) -> Self {
        let length = self.shape.length;
        let mut blocks = self.blocks.clone();
        blocks.resize((count + more.len()).next_multiple_of(padding) / LANES * length, [T::default(); LANES]);
        for (at, word) in (count..).zip(more) {
            for (block, &symbol) in blocks[at / LANES * length..].iter_mut().zip(word) {
                block[at % LANES] = T::of(symbol.into());
            }
        }
        Self { blocks, ..*self }
    }

    /// How many blocks of codes the words give.
    pub fn width(&self) -> usize {
        self.blocks.len() / self.shape.length
    }

    /// The letters of each 32 words.
    #[inline(always)]
    pub fn by_slot(&self) -> impl Iterator<Item = &[Block<T>]> {
        self.blocks.chunks_exact(self.shape.length)
    }

    /// The code that `guess` gets if each of these words is the answer.
    pub fn as_answers(&self, guess: &[Symbol], codes: &mut [Block<T>]) {
        match self.shape.feedback {
            Feedback::Colours if !self.has_five_bytes() => self.of_one_guess(guess, codes),
            Feedback::Colours if may_repeat(guess) => self.of_five::<true>(guess, codes),
            Feedback::Colours => self.of_five::<false>(guess, codes),
            Feedback::Counts | Feedback::Total => self.counted(guess, codes),
        }
    }

    /// A row of `codes` for each of the answers, with the code that each of these words gets as a guess at it.
    pub fn as_guesses(&self, answers: &[&[Symbol]], codes: &mut [Block<T>]) {
        if self.blocks.is_empty() {
            return;
        }
        match self.shape.feedback {
            Feedback::Colours => by_letter::colour(self, answers, codes),
            Feedback::Counts | Feedback::Total => {
                for (answer, row) in answers.iter().zip(codes.chunks_exact_mut(self.width())) {
                    self.counted(answer, row);
                }
            }
        }
    }

    /// Whether the words are five letters in lanes of one byte, as Wordle's are.
    #[inline(always)]
    fn has_five_bytes(&self) -> bool {
        size_of::<T>() == 1 && self.shape.length == 5
    }

    /// With the length known, the loops over slots unroll into registers.
    fn of_five<const MAY_REPEAT: bool>(&self, guess: &[Symbol], codes: &mut [Block<T>]) {
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        if self.cpu.is_native()
            && let Some(guess) = neon::Guess::new(guess)
        {
            return guess.codes::<MAY_REPEAT>(&self.blocks, codes);
        }
        self.cpu.run(
            #[inline(always)]
            || {
                let guess: [Block<T>; 5] = std::array::from_fn(|at| [T::of(guess[at].into()); LANES]);
                for (answers, code) in self.blocks.as_chunks().0.iter().zip(codes) {
                    *code = colours_of_five::<T, MAY_REPEAT>(&guess, answers);
                }
            },
        );
    }

    /// For any length. The guess's repeats are the same in every lane, so they are worked out once.
    fn of_one_guess(&self, guess: &[Symbol], codes: &mut [Block<T>]) {
        // Each earlier copy of a letter takes one of the answer's, and a later copy takes the one in its own slot.
        let (mut taken, mut later_copies) = ([0_u8; MAX_LENGTH], [0_u32; MAX_LENGTH]);
        for (late, &symbol) in guess.iter().enumerate() {
            for (early, &other) in guess[..late].iter().enumerate() {
                taken[late] += u8::from(other == symbol);
                later_copies[early] |= u32::from(other == symbol) << late;
            }
        }
        self.cpu.run(
            #[inline(always)]
            || {
                for (answers, block) in self.by_slot().zip(codes) {
                    let mut code = [T::default(); LANES];
                    for (at, (own, &symbol)) in answers.iter().zip(guess).enumerate().rev() {
                        let slots = all_slots(guess.len()) & !u64::from(later_copies[at]);
                        let supply = supply(answers, slots, symbol, T::of(taken[at].into()));
                        code = with_digit(&code, &is_letter(own, symbol), &supply);
                    }
                    *block = code;
                }
            },
        );
    }

    /// Counts are the same whichever of two words is the guess.
    fn counted(&self, word: &[Symbol], codes: &mut [Block<T>]) {
        let length = self.shape.length;
        let (worth, win) = (T::of(self.shape.worth_of_green() as u64), T::of(Code::win(length).0));
        let mut earlier_copies = [T::default(); MAX_LENGTH];
        for (at, copies) in earlier_copies[..length].iter_mut().enumerate() {
            *copies = T::of(word[..at].iter().filter(|&&other| other == word[at]).count() as u64);
        }
        self.cpu.run(
            #[inline(always)]
            || {
                for (words, block) in self.by_slot().zip(codes) {
                    let (mut code, mut is_win) = ([T::default(); LANES], [T::mask(true); LANES]);
                    for ((own, &symbol), &earlier) in words.iter().zip(word).zip(&earlier_copies) {
                        let (supply, is_green) =
                            (supply(words, all_slots(length), symbol, earlier), is_letter(own, symbol));
                        let gain = each(&supply, &is_green, |supply, green| {
                            (green & worth).minus(T::mask(supply.is_positive()))
                        });
                        code = each(&code, &gain, T::plus);
                        is_win = each(&is_win, &is_green, |all, green| all & green);
                    }
                    *block = each(&code, &is_win, |code, is_win| is_win & win | !is_win & code);
                }
            },
        );
    }
}

/// Whether a letter may occur twice. To need no branch, it compares only six bits of each, so a few other words pass too.
fn may_repeat(word: &[Symbol]) -> bool {
    let seen = |(once, twice): (u64, u64), &symbol: &Symbol| {
        (once | 1 << (symbol % 64), twice | once & 1 << (symbol % 64))
    };
    word.iter().fold((0, 0), seen).1 != 0
}

/// Runs the body for each of five slots, the last first. They are written out, since the compiler
/// finds the bodies too long to unroll before it has made vectors of them.
macro_rules! each_slot {
    ($at:ident, $body:block) => {
        each_slot!($at in [4, 3, 2, 1, 0], $body)
    };
    ($at:ident in [$($slot:literal),*], $body:block) => {$({
        let $at: usize = $slot;
        $body
    })*};
}

/// A letter that is not green is yellow if the answer has more of it, outside the greens, than
/// the earlier letters of the guess have asked for.
#[inline(always)]
fn colours_of_five<T: Lane, const MAY_REPEAT: bool>(
    guess: &[Block<T>; 5],
    answer: &[Block<T>; 5],
) -> Block<T> {
    let equal = |a: T, b: T| T::mask(a == b);
    let mut spare = *answer;
    let mut asking = *guess;
    each_slot!(at, {
        spare[at] = each(&answer[at], &guess[at], |answer, guess| answer & !equal(answer, guess));
        if MAY_REPEAT {
            asking[at] = each(&answer[at], &guess[at], |answer, guess| guess & !equal(answer, guess));
        }
    });
    let mut code = [T::default(); LANES];
    each_slot!(at, {
        let mut supply = [T::default(); LANES];
        each_slot!(other, {
            if other != at {
                supply = each(&supply, &each(&spare[other], &guess[at], equal), T::minus);
            }
            if MAY_REPEAT && other < at {
                supply = each(&supply, &each(&asking[other], &guess[at], equal), T::plus);
            }
        });
        code = with_digit(&code, &each(&answer[at], &guess[at], equal), &supply);
    });
    code
}

fn all_slots(length: usize) -> u64 {
    (1 << length) - 1
}

#[inline(always)]
fn is_letter<T: Lane>(letters: &Block<T>, symbol: Symbol) -> Block<T> {
    each(letters, letters, |letter, _| T::mask(letter == T::of(symbol.into())))
}

/// How often each word has the letter in these slots, less `taken`.
#[inline(always)]
fn supply<T: Lane>(words: &[Block<T>], mut slots: u64, symbol: Symbol, taken: T) -> Block<T> {
    let mut supply = [T::default().minus(taken); LANES];
    // Given a plain loop, the compiler would make its vectors across the slots, and not across the words.
    while slots != 0 {
        supply = each(&supply, &is_letter(&words[slots.trailing_zeros() as usize], symbol), T::minus);
        slots &= slots - 1;
    }
    supply
}

/// Adds the colour of one more slot to a code, as its lowest digit.
#[inline(always)]
fn with_digit<T: Lane>(code: &Block<T>, is_green: &Block<T>, supply: &Block<T>) -> Block<T> {
    let digit = each(supply, is_green, |supply, green| {
        green & T::of(2) | !green & T::mask(supply.is_positive()) & T::of(1)
    });
    each(code, &digit, |code, digit| code.plus(code).plus(code).plus(digit))
}

#[inline(always)]
fn each<T: Lane>(left: &Block<T>, right: &Block<T>, operation: impl Fn(T, T) -> T) -> Block<T> {
    let mut result = *left;
    for lane in 0..LANES {
        result[lane] = operation(left[lane], right[lane]);
    }
    result
}

//! All that the search needs of the kernels. Only this file knows how wide a game's lanes are, so the search is compiled once.

use super::group_gains::{GUESSES_AT_ONCE, losses_below, repeats_above};
use super::node::{Answer, Grouping, Node};
use super::request::Context;
use crate::game::kernel::{Block, Code, Cpu, LANES, Lane, PackedWords};
use crate::game::{Demands, Lexicon, WordId};
use crate::solve::budget::Stopped;
use crate::solve::measure::{AnswerSet, Scratch, Tally, group_of, group_room};

/// Guesses, packed for the kernels. A guess's place among them is its column.
pub trait Packed: Send + Sync {
    /// Packs other guesses of the same game.
    fn others(&self, lexicon: &Lexicon, words: &[WordId]) -> Box<dyn Packed>;

    /// These guesses, of which there are `count`, and then `more`. Copying is far quicker than packing.
    fn followed_by(&self, count: usize, lexicon: &Lexicon, more: &[WordId]) -> Box<dyn Packed>;

    /// The columns that meet the demands. Some of the last may be padding.
    fn legal(&self, demands: &Demands) -> Vec<u32>;

    /// A row of codes for each answer, unless that takes more than so many bytes.
    fn rows(&self, lexicon: &Lexicon, answers: &[Answer], most_bytes: usize) -> Option<Box<dyn Rows>>;

    /// A grouper that computes its codes, and so takes any word of the game.
    fn grouper<'l>(&self, lexicon: &'l Lexicon, node: Node) -> Box<dyn Grouper + 'l>;

    /// The gain of each of the words, for any number of answers, on all cores.
    fn gains(&self, context: Context, node: Node, words: &[WordId]) -> Result<Vec<u32>, Stopped>;
}

/// The codes of some answers under every guess.
pub trait Rows: Sync {
    /// Shows `take` at least those columns that gain more than `bar`: the first of a batch, and the gain of
    /// each. It returns the new bar. See `Pool::most_groups`.
    fn gains_above(
        &self,
        node: Node,
        most_groups: &[u32],
        bar: u32,
        take: &mut dyn FnMut(usize, &[u32]) -> u32,
    );

    fn grouper(&self, node: Node) -> Box<dyn Grouper + '_>;
}

/// Groups one node's answers by one guess after another.
pub trait Grouper {
    fn group(&mut self, guess: WordId, column: u32) -> &Grouping;

    /// The number of groups alone, which is quicker.
    fn count(&mut self, guess: WordId, column: u32) -> u32;
}

pub fn pack<T: Lane>(cpu: Cpu, lexicon: &Lexicon, words: &[WordId]) -> Box<dyn Packed> {
    let symbols = words.iter().map(|&word| lexicon.symbols(word));
    Box::new(PackedWords::<T>::new(cpu, lexicon.shape, GUESSES_AT_ONCE, symbols))
}

impl<T: Lane> Packed for PackedWords<T> {
    fn others(&self, lexicon: &Lexicon, words: &[WordId]) -> Box<dyn Packed> {
        pack::<T>(self.cpu, lexicon, words)
    }

    fn followed_by(&self, count: usize, lexicon: &Lexicon, more: &[WordId]) -> Box<dyn Packed> {
        Box::new(self.followed_by(count, GUESSES_AT_ONCE, more.iter().map(|&word| lexicon.symbols(word))))
    }

    fn legal(&self, demands: &Demands) -> Vec<u32> {
        let mut are_legal = vec![[0_u8; LANES]; self.width()];
        self.cpu.run(
            #[inline(always)]
            || {
                for (guesses, are_legal) in self.by_slot().zip(&mut are_legal) {
                    for (is_legal, mask) in are_legal.iter_mut().zip(demands.allow_block(guesses)) {
                        *is_legal = mask.into() as u8;
                    }
                }
            },
        );
        places_of_marks(are_legal.as_flattened())
    }

    fn rows(&self, lexicon: &Lexicon, answers: &[Answer], most_bytes: usize) -> Option<Box<dyn Rows>> {
        let width =
            Some(self.width()).filter(|width| answers.len() * width * size_of::<Block<T>>() <= most_bytes)?;
        let mut codes = vec![[T::default(); LANES]; answers.len() * width];
        let answers: Vec<_> = answers.iter().map(|answer| lexicon.symbols(answer.word)).collect();
        self.as_guesses(&answers, &mut codes);
        Some(Box::new(Codes { cpu: self.cpu, codes, width }))
    }

    fn grouper<'l>(&self, lexicon: &'l Lexicon, node: Node) -> Box<dyn Grouper + 'l> {
        let set = AnswerSet::<T>::new(self.cpu, lexicon, node.words());
        Box::new(Reader { grouping: Grouping::default(), source: ReplyCodes::Kernel(set.scratch(), set) })
    }

    fn gains(&self, context: Context, node: Node, words: &[WordId]) -> Result<Vec<u32>, Stopped> {
        let weights: Vec<u8> = node.answers.iter().map(|answer| answer.weight).collect();
        AnswerSet::<T>::new(self.cpu, context.lexicon, node.words()).try_map(
            words,
            context.meter,
            || context.budget.check(),
            |codes, tally| {
                let mut heaviest = vec![0; group_room::<T>(codes.len())];
                for (&code, &weight) in codes.iter().zip(&weights).rev() {
                    heaviest[group_of(code, tally)] = weight;
                }
                heaviest.into_iter().map(u32::from).sum()
            },
        )
    }
}

/// The indices of the bytes that are 0xFF. Every other byte must be zero.
fn places_of_marks(marks: &[u8]) -> Vec<u32> {
    let mut places = Vec::new();
    for (sixty_four, start) in marks.as_chunks::<64>().0.iter().zip((0..).step_by(64)) {
        // The multiplication gathers one bit of each byte into the top byte.
        let gather = |eight| {
            (u64::from_le_bytes(eight) & 0x8040_2010_0804_0201).wrapping_mul(0x0101_0101_0101_0101) >> 56
        };
        let mut bits =
            sixty_four.as_chunks().0.iter().rev().fold(0, |bits, &eight| bits << 8 | gather(eight));
        while bits != 0 {
            places.push(start + bits.trailing_zeros());
            bits &= bits - 1;
        }
    }
    places
}

struct Codes<T> {
    cpu: Cpu,
    codes: Vec<Block<T>>,
    /// The blocks in a row.
    width: usize,
}

impl<T: Lane> Codes<T> {
    fn of(&self, node: Node) -> Vec<&[T]> {
        let row =
            |answer: &Answer| self.codes[usize::from(answer.row) * self.width..][..self.width].as_flattened();
        node.answers.iter().map(row).collect()
    }
}

impl<T: Lane> Rows for Codes<T> {
    fn gains_above(
        &self,
        node: Node,
        most_groups: &[u32],
        bar: u32,
        take: &mut dyn FnMut(usize, &[u32]) -> u32,
    ) {
        let rows = self.of(node);
        let mass = node.mass() as u32;
        if mass as usize == rows.len() {
            return repeats_above(self.cpu, &rows, most_groups, bar as usize, &mut |first, repeats| {
                take(first, &repeats.map(|repeats| mass - repeats.into() as u32)) as usize
            });
        }
        let weights: Vec<u8> = node.answers.iter().map(|answer| answer.weight).collect();
        losses_below(self.cpu, &rows, &weights, mass.saturating_sub(bar), &mut |first, losses| {
            mass.saturating_sub(take(first, &losses.map(|loss| mass - u32::from(loss))))
        });
    }

    fn grouper(&self, node: Node) -> Box<dyn Grouper + '_> {
        let source = ReplyCodes::Rows(self.of(node), Vec::new(), Tally::for_answers(node.answers.len()));
        Box::new(Reader { grouping: Grouping::default(), source })
    }
}

struct Reader<'r, T> {
    source: ReplyCodes<'r, T>,
    grouping: Grouping,
}

enum ReplyCodes<'s, T> {
    Rows(Vec<&'s [T]>, Vec<T>, Tally<T>),
    Kernel(Scratch<T>, AnswerSet<'s, T>),
}

impl<T: Lane> ReplyCodes<'_, T> {
    /// The guess's code for each answer, and an empty tally.
    fn codes(&mut self, guess: WordId, column: u32) -> (&[T], &mut Tally<T>) {
        match self {
            Self::Rows(rows, codes, tally) => {
                codes.clear();
                codes.extend(rows.iter().map(|row| row[column as usize]));
                tally.clear();
                (codes, tally)
            }
            Self::Kernel(scratch, set) => set.codes(guess, scratch),
        }
    }
}

impl<T: Lane> Grouper for Reader<'_, T> {
    fn group(&mut self, guess: WordId, column: u32) -> &Grouping {
        let (codes, tally) = self.source.codes(guess, column);
        let grouping = &mut self.grouping;
        grouping.of_answers.clear();
        grouping.of_answers.extend(codes.iter().map(|&code| tally.group(code) as u32));
        grouping.codes.clear();
        grouping.codes.extend(tally.codes().map(|code| Code(code.into())));
        grouping
    }

    fn count(&mut self, guess: WordId, column: u32) -> u32 {
        let (codes, tally) = self.source.codes(guess, column);
        tally.count(codes) as u32
    }
}

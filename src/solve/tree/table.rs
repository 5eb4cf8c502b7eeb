//! The guesses in play below some position, packed for the kernels, and a cache of their codes for its answers.

use std::sync::Arc;

use super::group_gains::{GUESSES_AT_ONCE, MOST_ANSWERS, group_gains, repeats_above};
use super::node::{Answer, Node};
use super::request::Context;
use crate::game::kernel::{Block, Cpu, LANES, Lane, PackedWords};
use crate::game::{Demands, Lexicon, WordId};
use crate::solve::budget::Stopped;
use crate::solve::measure::{AnswerSet, Scratch, Tally, group_of, group_room};

/// Shared among the threads, each of which may hold a few tables at once.
const TABLE_BYTES: usize = 128 << 20;
/// A table for more answers is dearer to fill than its few uses are worth.
const MOST_ROWS: usize = 4096;

pub struct CodeTable<T> {
    pub pool: Arc<Pool<T>>,
    /// A row of codes for each answer. Empty if they are computed on demand.
    codes: Vec<Block<T>>,
    rows: usize,
}

impl<T: Lane> CodeTable<T> {
    pub fn unfilled(pool: Arc<Pool<T>>) -> Self {
        Self { pool, codes: Vec::new(), rows: 0 }
    }

    pub fn is_filled(&self) -> bool {
        self.rows > 0
    }

    /// Runs `work` on a table whose guesses are all legal at the node: this one, or a smaller one.
    pub fn with_legal<R>(&self, lexicon: &Lexicon, node: Node, work: impl FnOnce(&Self, Node) -> R) -> R {
        let word = |column: u32| self.pool.words[column as usize];
        let legal =
            (!node.demands.is_empty()).then(|| self.pool.legal(node.demands).into_iter().map(word).collect());
        self.with_only(legal, lexicon, node, work)
    }

    /// Runs `work` on a table of the guesses `kept`, or of all these, filled if there is room.
    /// The node that `work` gets has its answers renumbered for that table.
    pub fn with_only<R>(
        &self,
        kept: Option<Vec<WordId>>,
        lexicon: &Lexicon,
        node: Node,
        work: impl FnOnce(&Self, Node) -> R,
    ) -> R {
        let pool = match kept.filter(|kept| *kept != self.pool.words) {
            Some(words) => Arc::new(Pool::new(self.pool.cpu, lexicon, words)),
            None if self.is_filled() => return work(self, node),
            None => Arc::clone(&self.pool),
        };
        self.with_pool(pool, lexicon, node, work)
    }

    /// As `with_only`, with the guesses that make the most groups first. Scans below can then stop early.
    pub fn with_ranked<R>(
        &self,
        kept: Vec<WordId>,
        context: Context,
        node: Node,
        work: impl FnOnce(&Self, Node) -> Result<R, Stopped>,
    ) -> Result<R, Stopped> {
        let pool = |words| Pool::new(self.pool.cpu, context.lexicon, words);
        let groups = Self::unfilled(Arc::new(pool(kept.clone()))).gains(context, node)?;
        let mut ranked: Vec<(u32, WordId)> = groups.into_iter().zip(kept).collect();
        ranked.sort_unstable_by_key(|&(groups, word)| (u32::MAX - groups, word));
        let (most_groups, words) = ranked.into_iter().unzip();
        self.with_pool(Arc::new(Pool { most_groups, ..pool(words) }), context.lexicon, node, work)
    }

    /// The most groups that a guess of a ranked pool makes of the node's answers.
    pub fn most_groups(&self, lexicon: &Lexicon, node: Node) -> u32 {
        let set = AnswerSet::<T>::new(self.pool.cpu, lexicon, node.words());
        let (mut scratch, mut most) = (set.scratch(), 0);
        for (&guess, &bound) in self.pool.words.iter().zip(&self.pool.most_groups) {
            if bound <= most {
                break;
            }
            let (codes, tally) = set.codes(guess, &mut scratch);
            most = most.max(tally.count(codes) as u32);
        }
        most
    }

    fn with_pool<R>(
        &self,
        pool: Arc<Pool<T>>,
        lexicon: &Lexicon,
        node: Node,
        work: impl FnOnce(&Self, Node) -> R,
    ) -> R {
        let mut answers: Vec<Answer> = node
            .answers
            .iter()
            .zip(0_usize..)
            .map(|(answer, row)| Answer { row: row as u16, ..*answer })
            .collect();
        if !Arc::ptr_eq(&pool, &self.pool) {
            pool.place(&mut answers);
        }
        let mut table = Self::unfilled(pool);
        let width = table.pool.packed.width();
        let bytes = answers.len() * width * size_of::<Block<T>>();
        if answers.len() <= MOST_ROWS && bytes <= TABLE_BYTES / crate::threads::count() {
            table.rows = answers.len();
            table.codes = vec![[T::default(); LANES]; answers.len() * width];
            for (answer, row) in answers.iter().zip(table.codes.chunks_exact_mut(width)) {
                table.pool.packed.as_guesses(lexicon.symbols(answer.word), row);
            }
        }
        work(&table, Node { answers: &answers, ..node })
    }

    /// The gain of each guess: the weight of the answers that it can have found one guess later: the
    /// heaviest of each group.
    pub fn gains(&self, context: Context, node: Node) -> Result<Vec<u32>, Stopped> {
        if self.is_filled() && node.answers.len() <= MOST_ANSWERS {
            let rows: Vec<_> = node.answers.iter().map(|answer| (self.row(answer), answer.weight)).collect();
            let mut gains = vec![0; self.pool.packed.width() * LANES];
            group_gains(self.pool.cpu, &rows, &mut gains);
            gains.truncate(self.pool.words.len());
            return Ok(gains);
        }
        let weights: Vec<u8> = node.answers.iter().map(|answer| answer.weight).collect();
        AnswerSet::<T>::new(self.pool.cpu, context.lexicon, node.words()).try_map(
            &self.pool.words,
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

    /// Whether `groups_above` can be used on a node of equal answers.
    pub fn can_bar(&self, node: Node) -> bool {
        self.is_filled() && node.answers.len() <= MOST_ANSWERS
    }

    /// Shows `take` the columns of at least those guesses that make more groups than `bar`, and
    /// their numbers of groups. It returns the new bar.
    pub fn groups_above(
        &self,
        node: Node,
        bar: usize,
        mut take: impl FnMut(usize, [u32; GUESSES_AT_ONCE]) -> usize,
    ) {
        let rows: Vec<&[T]> = node.answers.iter().map(|answer| self.row(answer)).collect();
        repeats_above(self.pool.cpu, &rows, &self.pool.most_groups, bar, &mut |first, repeats| {
            take(first, repeats.map(|repeats| rows.len() as u32 - repeats.into() as u32))
        });
    }

    /// The number of groups that each of the node's own answers makes.
    pub fn groups_of_answers(&self, node: Node) -> Vec<u32> {
        let mut tally = Tally::<T>::for_answers(node.answers.len());
        let groups = |guess: &Answer| {
            tally.clear();
            node.answers.iter().for_each(|answer| _ = tally.group(self.row(answer)[guess.column as usize]));
            tally.codes().len() as u32
        };
        node.answers.iter().map(groups).collect()
    }

    /// A way to get the node's codes for one guess after another.
    pub fn reader<'b>(&'b self, lexicon: &'b Lexicon, node: Node<'b>) -> CodeReader<'b, T> {
        if self.is_filled() {
            return CodeReader::Table(
                node.answers.iter().map(|answer| self.row(answer)).collect(),
                Vec::new(),
            );
        }
        CodeReader::computing(self, lexicon, node)
    }

    fn row(&self, answer: &Answer) -> &[T] {
        let width = self.pool.packed.width();
        self.codes[usize::from(answer.row) * width..][..width].as_flattened()
    }
}

pub enum CodeReader<'b, T> {
    Table(Vec<&'b [T]>, Vec<T>),
    Kernel(AnswerSet<'b, T>, Scratch<T>),
}

impl<'b, T: Lane> CodeReader<'b, T> {
    /// One that also takes guesses which are not in the pool.
    pub fn computing(table: &CodeTable<T>, lexicon: &'b Lexicon, node: Node) -> Self {
        let set = AnswerSet::new(table.pool.cpu, lexicon, node.words());
        let scratch = set.scratch();
        Self::Kernel(set, scratch)
    }

    pub fn codes(&mut self, guess: WordId, column: u32) -> &[T] {
        match self {
            Self::Table(rows, codes) => {
                codes.clear();
                codes.extend(rows.iter().map(|row| row[column as usize]));
                codes
            }
            Self::Kernel(set, scratch) => set.codes(guess, scratch).0,
        }
    }
}

pub struct Pool<T> {
    /// A word's place here is its column in a table of codes.
    pub words: Vec<WordId>,
    pub packed: PackedWords<T>,
    pub cpu: Cpu,
    /// Empty, or in descending order: the groups that each word makes of some answers, which it
    /// cannot exceed on any part of them.
    pub most_groups: Vec<u32>,
}

impl<T: Lane> Pool<T> {
    pub fn new(cpu: Cpu, lexicon: &Lexicon, words: Vec<WordId>) -> Self {
        let symbols = words.iter().map(|&word| lexicon.symbols(word));
        Self {
            packed: PackedWords::new(cpu, lexicon.shape, GUESSES_AT_ONCE, symbols),
            words,
            cpu,
            most_groups: Vec::new(),
        }
    }

    /// Gives each answer its column. They are in ascending order, and all in the pool.
    pub fn place(&self, answers: &mut [Answer]) {
        let last = answers.last().map(|answer| answer.word);
        for (&word, column) in self.words.iter().zip(0..).filter(|&(&word, _)| Some(word) <= last) {
            if let Ok(at) = answers.binary_search_by_key(&word, |answer| answer.word) {
                answers[at].column = column;
            }
        }
    }

    /// The columns of the guesses that meet the demands.
    pub fn legal(&self, demands: &Demands) -> Vec<u32> {
        let mut legal = Vec::new();
        self.cpu.run(
            #[inline(always)]
            || {
                for (block, guesses) in self.packed.by_slot().enumerate() {
                    let is_legal = demands.allow_block(guesses);
                    let mut bits = 0_u32;
                    for (lane, &is_legal) in is_legal.iter().enumerate() {
                        bits |= u32::from(is_legal != T::default()) << lane;
                    }
                    while bits != 0 {
                        legal.push((block * LANES) as u32 + bits.trailing_zeros());
                        bits &= bits - 1;
                    }
                }
            },
        );
        // Blank padding meets the empty demands.
        legal.truncate(legal.partition_point(|&column| (column as usize) < self.words.len()));
        legal
    }
}

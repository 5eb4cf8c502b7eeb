//! The guesses in play below some position, and a cache of their patterns for its answers.

use std::sync::Arc;

use super::context::Context;
use super::group_gains::{GUESSES_AT_ONCE, MOST_ANSWERS, group_gains, repeats_above};
use super::node::{Answer, Node};
use super::pool::Pool;
use crate::game::kernel::{Block, LANES, Lane};
use crate::game::{Lexicon, WordId};
use crate::solve::budget::Stopped;
use crate::solve::measure::{AnswerSet, Scratch, group_of, group_room};
use crate::solve::tally::Tally;

/// Shared among the threads, each of which may hold a few tables at once.
const TABLE_BYTES: usize = 128 << 20;
/// A table for more answers is dearer to fill than its few uses are worth.
const MOST_ROWS: usize = 4096;

pub struct PatternTable<T> {
    pub pool: Arc<Pool<T>>,
    /// A row of patterns for each answer. Empty if they are computed on demand.
    patterns: Vec<Block<T>>,
    rows: usize,
}

impl<T: Lane> PatternTable<T> {
    pub fn unfilled(pool: Arc<Pool<T>>) -> Self {
        Self { pool, patterns: Vec::new(), rows: 0 }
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
            let (patterns, tally) = set.patterns(guess, &mut scratch);
            most = most.max(tally.count(patterns) as u32);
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
            table.patterns = vec![[T::default(); LANES]; answers.len() * width];
            for (answer, row) in answers.iter().zip(table.patterns.chunks_exact_mut(width)) {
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
            |patterns, tally| {
                let mut heaviest = vec![0; group_room::<T>(patterns.len())];
                for (&pattern, &weight) in patterns.iter().zip(&weights).rev() {
                    heaviest[group_of(pattern, tally)] = weight;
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
            tally.patterns().len() as u32
        };
        node.answers.iter().map(groups).collect()
    }

    /// A way to get the node's patterns for one guess after another.
    pub fn reader<'b>(&'b self, lexicon: &'b Lexicon, node: Node<'b>) -> PatternReader<'b, T> {
        if self.is_filled() {
            return PatternReader::Table(
                node.answers.iter().map(|answer| self.row(answer)).collect(),
                Vec::new(),
            );
        }
        PatternReader::computing(self, lexicon, node)
    }

    fn row(&self, answer: &Answer) -> &[T] {
        let width = self.pool.packed.width();
        self.patterns[usize::from(answer.row) * width..][..width].as_flattened()
    }
}

pub enum PatternReader<'b, T> {
    Table(Vec<&'b [T]>, Vec<T>),
    Kernel(AnswerSet<'b, T>, Scratch<T>),
}

impl<'b, T: Lane> PatternReader<'b, T> {
    /// One that also takes guesses which are not in the pool.
    pub fn computing(table: &PatternTable<T>, lexicon: &'b Lexicon, node: Node) -> Self {
        let set = AnswerSet::new(table.pool.cpu, lexicon, node.words());
        let scratch = set.scratch();
        Self::Kernel(set, scratch)
    }

    pub fn patterns(&mut self, guess: WordId, column: u32) -> &[T] {
        match self {
            Self::Table(rows, patterns) => {
                patterns.clear();
                patterns.extend(rows.iter().map(|row| row[column as usize]));
                patterns
            }
            Self::Kernel(set, scratch) => set.patterns(guess, scratch).0,
        }
    }
}

//! The guesses in play below some position, and their patterns for its answers.

use std::sync::Arc;

use super::Search;
use super::node::{Answer, Node};
use crate::solve::kernel::{Block, LANES, Lane, MOST_ANSWERS, group_gains};
use crate::solve::lexicon::WordId;
use crate::solve::measure::{AnswerSet, Scratch, group_of, group_room};
use crate::solve::pool::{Pool, without_dominated};
use crate::solve::rules::Difficulty;

/// Shared among the threads, each of which may hold a few tables at once.
const TABLE_BYTES: usize = 128 << 20;
/// A table for more answers is dearer to fill than its few uses are worth.
const MOST_ROWS: usize = 1024;
/// Finding the dominated guesses pays only where the search is long.
const LEAST_ANSWERS_TO_THIN: usize = 40;

pub struct Board<T> {
    pub pool: Arc<Pool<T>>,
    /// A row of patterns for each answer. Empty if they are computed on demand.
    table: Vec<Block<T>>,
    rows: usize,
}

/// What a board is wanted for, which decides how much work it is worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    OneScan,
    Search,
}

impl<T: Lane> Board<T> {
    pub fn without_table(pool: Arc<Pool<T>>) -> Self {
        Self { pool, table: Vec::new(), rows: 0 }
    }

    pub fn has_table(&self) -> bool {
        self.rows > 0
    }

    /// Runs `work` on the node with the board that suits it: this one, or a smaller one made for
    /// it. On that board every guess is legal.
    pub fn suited<R>(
        &self,
        search: &Search,
        node: Node,
        purpose: Purpose,
        work: impl FnOnce(&Self, Node) -> R,
    ) -> R {
        let pool = match self.fewer_guesses(search, node, purpose) {
            Some(words) => Arc::new(Pool::new(self.pool.cpu, search.lexicon, words)),
            None if self.has_table() => return work(self, node),
            None => Arc::clone(&self.pool),
        };
        let is_same_pool = Arc::ptr_eq(&pool, &self.pool);
        let place = |(row, answer): (usize, &Answer)| Answer {
            column: if is_same_pool {
                answer.column
            } else {
                pool.words.partition_point(|&word| word < answer.word) as u32
            },
            row: row as u16,
            ..*answer
        };
        let answers: Vec<Answer> = node.answers.iter().enumerate().map(place).collect();
        let mut board = Self::without_table(pool);
        let width = board.pool.columns.width();
        let bytes = answers.len() * width * size_of::<Block<T>>();
        if answers.len() <= MOST_ROWS && bytes <= TABLE_BYTES / crate::threads::count() {
            board.rows = answers.len();
            board.table = vec![[T::default(); LANES]; answers.len() * width];
            for (answer, row) in answers.iter().zip(board.table.chunks_exact_mut(width)) {
                board.pool.columns.as_guesses(search.lexicon.symbols(answer.word), row);
            }
        }
        work(&board, Node { answers: &answers, ..node })
    }

    fn fewer_guesses(&self, search: &Search, node: Node, purpose: Purpose) -> Option<Vec<WordId>> {
        let words = &self.pool.words;
        let fewer = if !node.demands.is_empty() {
            self.pool.legal(node.demands).into_iter().map(|column| words[column as usize]).collect()
        } else if search.is_exhaustive()
            && search.difficulty == Difficulty::Normal
            && purpose == Purpose::Search
            && node.answers.len() >= LEAST_ANSWERS_TO_THIN
        {
            without_dominated(search.lexicon, words, &node.words().collect::<Vec<_>>())
        } else {
            return None;
        };
        (fewer.len() < words.len()).then_some(fewer)
    }

    /// For each guess, the weight of the answers that it can have found one guess later: the
    /// heaviest of each group.
    pub fn gains(&self, search: &Search, node: Node) -> Vec<u32> {
        if self.has_table() && node.answers.len() <= MOST_ANSWERS {
            let rows: Vec<_> = node.answers.iter().map(|answer| (self.row(answer), answer.weight)).collect();
            let mut gains = vec![0; self.pool.columns.width() * LANES];
            group_gains(self.pool.cpu, &rows, &mut gains);
            gains.truncate(self.pool.words.len());
            return gains;
        }
        let weights: Vec<u8> = node.answers.iter().map(|answer| answer.weight).collect();
        AnswerSet::<T>::new(self.pool.cpu, search.lexicon, node.words()).map(
            &self.pool.words,
            search.watch,
            |patterns, tally| {
                let mut heaviest = vec![0; group_room::<T>(patterns.len())];
                for (&pattern, &weight) in patterns.iter().zip(&weights).rev() {
                    heaviest[group_of(pattern, tally)] = weight;
                }
                heaviest.into_iter().map(u32::from).sum()
            },
        )
    }

    /// A way to get the node's patterns for one guess after another.
    pub fn reader<'b>(&'b self, search: &'b Search, node: Node<'b>) -> PatternReader<'b, T> {
        if self.has_table() {
            return PatternReader::Table(
                node.answers.iter().map(|answer| self.row(answer)).collect(),
                Vec::new(),
            );
        }
        PatternReader::computing(self, search, node)
    }

    fn row(&self, answer: &Answer) -> &[T] {
        let width = self.pool.columns.width();
        self.table[usize::from(answer.row) * width..][..width].as_flattened()
    }
}

pub enum PatternReader<'b, T> {
    Table(Vec<&'b [T]>, Vec<T>),
    Kernel(AnswerSet<'b, T>, Scratch<T>),
}

impl<'b, T: Lane> PatternReader<'b, T> {
    /// One that also takes guesses which are not on the board.
    pub fn computing(board: &Board<T>, search: &'b Search, node: Node) -> Self {
        let set = AnswerSet::new(board.pool.cpu, search.lexicon, node.words());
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

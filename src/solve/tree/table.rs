//! The guesses in play below some position, and a cache of their codes for its answers.

use std::sync::{Arc, OnceLock};

use super::group_bound::{Cell, GroupBound};
use super::group_gains::MOST_ANSWERS;
use super::lanes::{Grouper, Packed, Rows};
use super::node::{Answer, Node};
use super::request::Context;
use crate::game::{Demands, Lexicon, WordId};
use crate::solve::budget::Stopped;

/// The memory for tables. It is shared among the threads, each of which may hold a few tables at once.
const TABLE_BYTES: usize = 128 << 20;
/// The most answers that get a table. A larger table takes longer to fill than its few uses save.
const MOST_ROWS: usize = 4096;
/// With this many answers, comparing them in pairs costs about as much for a guess as counting its groups does.
const ANSWERS_TO_BREAK_EVEN: usize = 100;
/// Comparing costs this many times as much where the legal guesses first need a table of their own.
const COST_OF_A_NEW_TABLE: usize = 3;
/// The budget is checked only this often, since reading the clock takes nearly as long as counting one guess's groups.
const COUNTS_BETWEEN_CHECKS: usize = 256;

pub struct CodeTable {
    pub pool: Arc<Pool>,
    /// None if the codes are computed on demand.
    rows: Option<Box<dyn Rows>>,
}

impl CodeTable {
    pub fn unfilled(pool: Arc<Pool>) -> Self {
        Self { pool, rows: None }
    }

    /// An unfilled table of the probes, which ascend, and then of the other answers. Each answer gets its column.
    pub fn of_probes_and(probes: &Arc<Pool>, lexicon: &Lexicon, answers: &mut [Answer]) -> Self {
        let count = probes.words.len();
        let mut others = Vec::new();
        for answer in answers {
            let column = probes.words.binary_search(&answer.word).unwrap_or_else(|_| {
                others.push(answer.word);
                count + others.len() - 1
            });
            answer.column = column as u32;
        }
        if others.is_empty() {
            return Self::unfilled(Arc::clone(probes));
        }
        let packed = probes.packed.followed_by(count, lexicon, &others);
        let words = [&probes.words[..], &others].concat();
        Self::unfilled(Arc::new(Pool { probes: count, ..Pool::new(packed, words) }))
    }

    pub fn is_filled(&self) -> bool {
        self.rows.is_some()
    }

    /// Runs `work` on a table whose guesses are all legal at the node: this one, or a smaller one.
    pub fn with_legal<R>(&self, lexicon: &Lexicon, node: Node, work: impl FnOnce(&Self, Node) -> R) -> R {
        let pool = if node.demands.is_empty() { None } else { self.pool.narrowed(lexicon, node.demands) };
        self.with_pool(pool, lexicon, node, work)
    }

    /// Runs `work` on a table of the guesses `kept`.
    pub fn with_only<R>(
        &self,
        kept: Vec<WordId>,
        lexicon: &Lexicon,
        node: Node,
        work: impl FnOnce(&Self, Node) -> R,
    ) -> R {
        let pool = (kept != self.pool.words).then(|| self.pool.others(lexicon, kept));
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
        let groups = self.pool.packed.gains(context, node, &kept)?;
        let mut ranked: Vec<u64> = groups
            .iter()
            .zip(kept)
            .map(|(groups, word)| u64::from(!groups) << 32 | u64::from(word.0))
            .collect();
        ranked.sort_unstable();
        let (most_groups, words) =
            ranked.into_iter().map(|key| (!(key >> 32) as u32, WordId(key as u32))).unzip();
        let pool = Pool { most_groups, ..self.pool.others(context.lexicon, words) };
        self.with_pool(Some(pool), context.lexicon, node, work)
    }

    /// Runs `work` on a table of another pool, or of this one, filled if there is room.
    /// The node that `work` gets has its answers renumbered for that table.
    fn with_pool<R>(
        &self,
        pool: Option<Pool>,
        lexicon: &Lexicon,
        node: Node,
        work: impl FnOnce(&Self, Node) -> R,
    ) -> R {
        let pool = match pool {
            Some(pool) => Arc::new(pool),
            None if self.is_filled() => return work(self, node),
            None => Arc::clone(&self.pool),
        };
        let (table, answers) = self.filled(pool, lexicon, node);
        work(&table, Node { answers: &answers, ..node })
    }

    fn filled(&self, pool: Arc<Pool>, lexicon: &Lexicon, node: Node) -> (Self, Vec<Answer>) {
        let renumbered = |(row, answer): (usize, &Answer)| Answer { row: row as u16, ..*answer };
        let mut answers: Vec<Answer> = node.answers.iter().enumerate().map(renumbered).collect();
        if !Arc::ptr_eq(&pool, &self.pool) {
            pool.place(&mut answers);
        }
        let most_bytes =
            if answers.len() <= MOST_ROWS { TABLE_BYTES / crate::scan::threads::count() } else { 0 };
        (Self { rows: pool.packed.rows(lexicon, &answers, most_bytes), pool }, answers)
    }

    /// The rows, if the node is small enough for its answers to be compared in pairs.
    pub fn rows_to_compare(&self, node: Node) -> Option<&dyn Rows> {
        if node.answers.len() <= MOST_ANSWERS { self.rows.as_deref() } else { None }
    }

    /// The gain of each guess, with no use of the rows.
    pub fn computed_gains(&self, context: Context, node: Node) -> Result<Vec<u32>, Stopped> {
        self.pool.packed.gains(context, node, &self.pool.words)
    }

    /// The most groups that a legal guess makes of the node's answers, or `bar` if that is more. Each answer weighs one.
    pub fn most_groups(&self, context: Context, node: Node, mut bar: u32) -> Result<u32, Stopped> {
        let lexicon = context.lexicon;
        let pool = &*self.pool;
        let count = node.answers.len();
        if bar as usize >= count {
            return Ok(bar);
        }
        let compare_pairs = |table: &Self, node: Node| {
            let mut most = bar;
            table.rows_to_compare(node)?.gains_above(node, &table.pool.most_groups, most, &mut |_, batch| {
                most = batch.iter().copied().fold(most, u32::max);
                most
            });
            Some(most)
        };
        let by_pairs =
            || self.rows_to_compare(node).and_then(|_| self.with_legal(lexicon, node, compare_pairs));
        let cost_of_pairs = if node.demands.is_empty() { count } else { count * COST_OF_A_NEW_TABLE };
        // The bound itself costs about a third of a count.
        if 3 * cost_of_pairs < ANSWERS_TO_BREAK_EVEN
            && let Some(most) = by_pairs()
        {
            return Ok(most);
        }
        let (promising, legal) = pool.promising(lexicon, node, bar);
        if legal * cost_of_pairs < promising.len() * ANSWERS_TO_BREAK_EVEN
            && let Some(most) = by_pairs()
        {
            return Ok(most);
        }
        let mut grouper = self.computing(lexicon, node);
        for promising in promising.chunks(COUNTS_BETWEEN_CHECKS) {
            context.budget.check()?;
            for &(guess, bound) in promising {
                if bound > bar {
                    bar = bar.max(grouper.count(guess, 0));
                }
            }
        }
        Ok(bar)
    }

    /// The gain of each of the node's own answers.
    pub fn gains_of_answers(&self, lexicon: &Lexicon, node: Node) -> Vec<u32> {
        // The answers' columns lie all over the table, so their codes are slower to fetch than to work out.
        let mut grouper = self.computing(lexicon, node);
        if node.mass() as usize == node.answers.len() {
            return node.words().map(|guess| grouper.count(guess, 0)).collect();
        }
        node.words().map(|guess| grouper.group(guess, 0).gain(node)).collect()
    }

    /// A grouper for the guesses of the pool.
    pub fn grouper<'t>(&'t self, lexicon: &'t Lexicon, node: Node) -> Box<dyn Grouper + 't> {
        self.rows.as_ref().map_or_else(|| self.computing(lexicon, node), |rows| rows.grouper(node))
    }

    /// A grouper for any guess.
    pub fn computing<'l>(&self, lexicon: &'l Lexicon, node: Node) -> Box<dyn Grouper + 'l> {
        self.pool.packed.grouper(lexicon, node)
    }
}

pub struct Pool {
    /// A word's place here is its column in a table of codes.
    pub words: Vec<WordId>,
    /// In a look-ahead, the first so many words are its probes, in ascending order. The rest are answers.
    pub probes: usize,
    packed: Box<dyn Packed>,
    /// Empty, or in descending order: the groups that each word makes of some answers, which it
    /// cannot exceed on any part of them.
    pub most_groups: Vec<u32>,
    cells: OnceLock<Vec<Cell>>,
}

impl Pool {
    pub fn new(packed: Box<dyn Packed>, words: Vec<WordId>) -> Self {
        Self { probes: words.len(), words, packed, most_groups: Vec::new(), cells: OnceLock::new() }
    }

    fn others(&self, lexicon: &Lexicon, words: Vec<WordId>) -> Self {
        Self::new(self.packed.others(lexicon, &words), words)
    }

    /// Gives each answer its column. They are in ascending order, and all in the pool.
    fn place(&self, answers: &mut [Answer]) {
        let last = answers.last().map(|answer| answer.word);
        for (&word, column) in self.words.iter().zip(0..).filter(|&(&word, _)| Some(word) <= last) {
            if let Ok(at) = answers.binary_search_by_key(&word, |answer| answer.word) {
                answers[at].column = column;
            }
        }
    }

    /// The guesses that meet the demands.
    pub fn legal(&self, demands: &Demands) -> Vec<WordId> {
        self.words_in(&self.packed.legal(demands))
    }

    /// A pool of the guesses that meet the demands. None if all of them do.
    fn narrowed(&self, lexicon: &Lexicon, demands: &Demands) -> Option<Self> {
        let columns = self.packed.legal(demands);
        let words = self.words_in(&columns);
        let probes = columns.partition_point(|&column| (column as usize) < self.probes);
        (words.len() < self.words.len()).then(|| Self { probes, ..self.others(lexicon, words) })
    }

    fn words_in(&self, columns: &[u32]) -> Vec<WordId> {
        columns.iter().map_while(|&column| self.words.get(column as usize).copied()).collect()
    }

    /// The legal guesses that might make more groups than `bar`, each with its bound, and how many guesses are legal.
    fn promising(&self, lexicon: &Lexicon, node: Node, bar: u32) -> (Vec<(WordId, u32)>, usize) {
        let cells = self.cells.get_or_init(|| Cell::of_words(lexicon, &self.words));
        let length = lexicon.shape.length;
        // On the game's lists, this size of a rare class rules out the most guesses.
        let bound = GroupBound::new(lexicon, node.words(), bar * 2 / 7);
        let end = match &self.most_groups[..] {
            [] => self.words.len(),
            most_groups => most_groups.partition_point(|&most| most > bar),
        };
        let mut columns =
            if node.demands.is_empty() { (0..end as u32).collect() } else { self.packed.legal(node.demands) };
        columns.truncate(columns.partition_point(|&column| (column as usize) < end));
        // Every guess is written but only the promising ones are kept, which avoids an unpredictable branch.
        let mut promising = vec![(WordId(0), 0); columns.len()];
        let mut count = 0;
        for &column in &columns {
            let most = bound.of(&cells[column as usize * length..][..length]);
            promising[count] = (self.words[column as usize], most);
            count += usize::from(most > bar);
        }
        promising.truncate(count);
        (promising, columns.len())
    }
}

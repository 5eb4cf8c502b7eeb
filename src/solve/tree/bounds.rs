//! Costs that need no search, and lower bounds on those that do.

use std::cmp::Reverse;

use super::memo::{Cost, Known, Memo};
use super::node::{Grouping, Node, Partition};
use super::request::Context;
use super::table::CodeTable;
use crate::game::kernel::Cpu;
use crate::game::{Difficulty, WordId};
use crate::solve::budget::Stopped;

/// Among more answers than this, one of them seldom tells all the others apart.
const MOST_ANSWERS_TO_TRY_DIRECTLY: usize = 24;

/// How one walk of the tree counts costs, and what it has learnt of them.
#[derive(Clone, Copy)]
pub struct Costs<'c> {
    pub context: Context<'c>,
    pub memo: &'c Memo,
    pub difficulty: Difficulty,
    /// What a lost game costs, in guesses.
    pub penalty: Cost,
    /// Keeps apart, in the memo, walks whose costs differ.
    pub salt: u64,
    /// Whether some answers weigh more than others.
    pub is_weighted: bool,
}

/// A guess that may be the best at a node. The order is that of their floors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contender {
    pub floor: Cost,
    pub column: u32,
    pub guess: WordId,
}

/// The gain of each guess on a node, and the bounds that follow from it.
pub struct Gains {
    /// Each guess's gain. An answer's own weight counts twice, since it wins one guess sooner still.
    pub by_column: Vec<u32>,
    /// The weight of the node's answers.
    mass: Cost,
    /// What an answer that the next guess does not find costs beyond its third guess.
    penalty: Cost,
    heaviest: Cost,
}

impl Gains {
    pub fn of(costs: &Costs, table: &CodeTable, node: Node) -> Result<Self, Stopped> {
        Self::above(costs, table, node, |_, _| 0)
    }

    /// As `of`, but a probe that gains no more than a bar may be given no gain. The bar starts at zero.
    /// `raise` sees the gains of the others, a batch from some column on, and gives the new bar.
    pub fn above(
        costs: &Costs,
        table: &CodeTable,
        node: Node,
        mut raise: impl FnMut(usize, &[u32]) -> u32,
    ) -> Result<Self, Stopped> {
        let Some(rows) = table.rows_to_compare(node) else {
            return Ok(Self::with_wins(costs, node, table.computed_gains(costs.context, node)?));
        };
        let mut gains = vec![0; table.pool.words.len()];
        rows.gains_above(node, &table.pool.most_groups, 0, &mut |first, batch| {
            gains[first..].iter_mut().zip(batch).for_each(|(gain, &found)| *gain = found);
            raise(first, batch)
        });
        for (answer, own) in node.answers.iter().zip(table.gains_of_answers(costs.context.lexicon, node)) {
            gains[answer.column as usize] = own;
        }
        Ok(Self::with_wins(costs, node, gains))
    }

    /// As `of`, but a guess whose floor is neither the least nor under `limit` may be given no gain. Each answer weighs one.
    pub fn under(costs: &Costs, table: &CodeTable, node: Node, limit: Cost) -> Result<Self, Stopped> {
        let scale = Self::scale(costs, node);
        let too_few =
            (0..node.answers.len() as u32).take_while(|&groups| scale.floor(groups + 1, 0) >= limit).count();
        Self::above_greatest(costs, table, node, too_few as u32)
    }

    /// As `above`, where the bar is the greatest gain so far, up to `highest_bar`.
    fn above_greatest(
        costs: &Costs,
        table: &CodeTable,
        node: Node,
        highest_bar: u32,
    ) -> Result<Self, Stopped> {
        let mut greatest = 0;
        Self::above(costs, table, node, |_, batch| {
            greatest = batch.iter().copied().fold(greatest, u32::max);
            greatest.min(highest_bar)
        })
    }

    /// A floor for all the guesses at once. It keeps no gains, and so is the quickest scan.
    fn floor_of_any(costs: &Costs, table: &CodeTable, node: Node) -> Result<Cost, Stopped> {
        let lexicon = costs.context.lexicon;
        let scale = Self::scale(costs, node);
        if costs.is_weighted {
            return table.with_legal(lexicon, node, |table, node| {
                Ok(Self::above_greatest(costs, table, node, u32::MAX)?.least_floor(node))
            });
        }
        let of_answers = table.gains_of_answers(lexicon, node).into_iter().max().unwrap_or(0);
        // An answer gains one more than its groups. With two guesses left, all that matters is whether a game is lost.
        let bar = if scale.penalty > 0 { node.answers.len() as u32 - 1 } else { of_answers + 1 };
        let greatest = table.most_groups(costs.context, node, bar)?;
        Ok(scale.floor(greatest, 0).min(scale.floor(of_answers + 1, 1)))
    }

    /// The node's mass and penalty, for `floor`, with no gains filled in.
    fn scale(costs: &Costs, node: Node) -> Self {
        let penalty = if node.guesses_left == 2 { costs.penalty } else { 0 };
        Self { by_column: Vec::new(), mass: node.mass(), penalty, heaviest: node.answers[0].weight.into() }
    }

    /// Counts each answer's own weight a second time.
    fn with_wins(costs: &Costs, node: Node, mut by_column: Vec<u32>) -> Self {
        node.answers.iter().for_each(|answer| by_column[answer.column as usize] += u32::from(answer.weight));
        Self { by_column, ..Self::scale(costs, node) }
    }

    pub fn contender(&self, table: &CodeTable, node: Node, column: u32) -> Contender {
        let own = node.answers.binary_search_by_key(&table.pool.words[column as usize], |answer| answer.word);
        let floor = self.floor(self.by_column[column as usize], own.map_or(0, |at| node.answers[at].weight));
        Contender { floor, column, guess: table.pool.words[column as usize] }
    }

    /// At best one answer takes one guess, the heaviest of each other group two, and the rest
    /// three. `own` is the guess's weight as an answer.
    pub fn floor(&self, gain: u32, own: u8) -> Cost {
        let unfound = (self.mass + Cost::from(own)).saturating_sub(gain.into());
        3 * self.mass - Cost::from(gain) + self.penalty * unfound
    }

    /// A guess that gains no more than this puts all the answers in one group.
    pub fn useless(&self) -> u32 {
        self.heaviest as u32
    }

    /// The least floor of any guess.
    pub fn least_floor(&self, node: Node) -> Cost {
        let greatest = Cpu::detect().run(
            #[inline(always)]
            || self.by_column.iter().copied().max().unwrap_or(0),
        );
        let of_answers = node
            .answers
            .iter()
            .map(|answer| self.floor(self.by_column[answer.column as usize], answer.weight));
        let is_an_answers =
            node.answers.iter().any(|answer| self.by_column[answer.column as usize] == greatest);
        // With a penalty, a probe that gains a little less than the best answer can still beat it.
        let of_probes = if is_an_answers && self.penalty > 0 { self.best_probe(node) } else { greatest };
        of_answers.fold(self.floor(of_probes, 0), Cost::min)
    }

    fn best_probe(&self, node: Node) -> u32 {
        let mut gains = self.by_column.clone();
        node.answers.iter().for_each(|answer| gains[answer.column as usize] = 0);
        gains.into_iter().max().unwrap_or(0)
    }
}

impl Costs<'_> {
    /// With one or two answers, or one guess, there is nothing better than the heaviest answer that may be guessed.
    pub fn plain_cost(&self, node: Node) -> Option<Known> {
        let count = node.answers.len();
        if count > 2 && node.guesses_left > 1 {
            return None;
        }
        let mut first = node.answers.first()?;
        // An offensive first answer can be withheld only if it outweighs the second, but not all the others together.
        if self.is_weighted && count > 2 {
            let choice = self.context.lexicon.first_choice(node.words());
            first = node.answers.iter().find(|answer| answer.word == choice)?;
        }
        let later = node.mass() - Cost::from(first.weight);
        let each = if node.guesses_left == 1 { 2 + self.penalty } else { 2 };
        Some(Known::exactly(Cost::from(first.weight) + later * each, first.word))
    }

    /// One answer found at once and the rest with the next guess.
    fn least_conceivable(node: Node) -> Cost {
        2 * node.mass() - Cost::from(node.answers[0].weight)
    }

    /// Most small positions are settled by one of their own answers, with no scan of the guesses.
    pub fn cost_by_own_answer(&self, table: &CodeTable, node: Node) -> Option<Known> {
        let count = node.answers.len();
        if count > MOST_ANSWERS_TO_TRY_DIRECTLY {
            return None;
        }
        let mut grouper = table.grouper(self.context.lexicon, node);
        let mut nearly = None;
        let heaviest = node.answers.iter().take_while(|answer| answer.weight == node.answers[0].weight);
        for answer in heaviest.filter(|answer| self.context.lexicon.may_guess(answer.word, node.words())) {
            match count - grouper.count(answer.word, answer.column) as usize {
                0 => return Some(Known::exactly(Self::least_conceivable(node), answer.word)),
                1 => nearly = nearly.or(Some(answer.word)),
                _ => {}
            }
        }
        if self.is_weighted || node.guesses_left <= 2 {
            return None;
        }
        // An answer that leaves just one pair together costs one guess more, which a probe can at best equal.
        Some(Known::exactly(Self::least_conceivable(node) + 1, nearly?))
    }

    /// A bound from one scan of the guesses. A position in the memo has already been scanned.
    fn scanned_floor(&self, table: &CodeTable, node: Node) -> Result<Known, Stopped> {
        let key = node.key(self.salt);
        if let Some(known) = self.memo.get(key) {
            return Ok(known);
        }
        let known = match self.cost_by_own_answer(table, node) {
            Some(known) => known,
            None => {
                self.context.budget.check()?;
                Known::at_least(Gains::floor_of_any(self, table, node)?)
            }
        };
        Ok(self.memo.learn(key, known))
    }

    /// Splits the node by a guess, and returns a floor for that guess from the groups' sizes.
    /// The partition keeps the groups whose cost is still open, the largest first.
    pub fn split(
        &self,
        node: Node,
        (guess, grouping): (WordId, &Grouping),
        partition: &mut Partition,
    ) -> Cost {
        partition.split(self.context.lexicon, self.difficulty, node, guess, grouping);
        let mut total = node.mass();
        for group in 0..partition.groups.len() {
            let child = partition.child(node, group);
            let known = self.plain_cost(child).unwrap_or(Known::at_least(Self::least_conceivable(child)));
            total += known.cost;
            (partition.groups[group].floor, partition.groups[group].is_solved) =
                (known.cost, known.is_exact());
        }
        partition.groups.retain(|group| !group.is_solved);
        partition.groups.sort_unstable_by_key(|group| Reverse(group.len()));
        total
    }

    /// Raises `total`, the floor from `split`, by scanning each group, until it reaches `limit`.
    pub fn scan_groups(
        &self,
        table: &CodeTable,
        node: Node,
        partition: &mut Partition,
        mut total: Cost,
        limit: Cost,
    ) -> Result<Cost, Stopped> {
        for group in 0..partition.groups.len() {
            if total >= limit {
                break;
            }
            let known = self.scanned_floor(table, partition.child(node, group))?;
            let group = &mut partition.groups[group];
            total = total - group.floor + known.cost;
            (group.floor, group.is_solved) = (known.cost, known.is_exact());
        }
        Ok(total)
    }

    /// The cost of a guess that need not be in the pool. `cost_of` works it out from its groups.
    pub fn of_given(
        &self,
        table: &CodeTable,
        node: Node,
        guess: WordId,
        cost_of: impl FnOnce((WordId, &Grouping), &mut Partition) -> Result<Cost, Stopped>,
    ) -> Option<Cost> {
        if node.guesses_left == 1 {
            let own =
                node.answers.iter().find(|answer| answer.word == guess).map_or(0, |answer| answer.weight);
            return Some(node.mass() + (node.mass() - Cost::from(own)) * (1 + self.penalty));
        }

        let mut grouper = table.computing(self.context.lexicon, node);
        cost_of((guess, grouper.group(guess, 0)), &mut Partition::for_node(node)).ok()
    }
}

//! Branch and bound over the shortlists.

use super::shortlist::Shortlister;
use crate::game::WordId;
use crate::game::kernel::Lane;
use crate::solve::budget::Stopped;
use crate::solve::tree::bounds::{Costs, Gains};
use crate::solve::tree::memo::{Cost, Known, UNLIMITED};
use crate::solve::tree::node::{Node, Partition};
use crate::solve::tree::table::PatternTable;

pub struct Walk<'w> {
    pub costs: Costs<'w>,
    pub shortlister: Shortlister<'w>,
}

impl Walk<'_> {
    /// The node's cost if that is under `limit`. Otherwise a bound of at least `limit`.
    fn solve<T: Lane>(&self, table: &PatternTable<T>, node: Node, limit: Cost) -> Result<Cost, Stopped> {
        let key = node.key(self.costs.salt);
        let known = self.costs.memo.get(key).or_else(|| self.costs.cost_by_own_answer(table, node));
        if let Some(known) = known.filter(|known| known.is_exact() || known.cost >= limit) {
            return Ok(known.cost);
        }
        let floor = known.map_or(0, |known| known.cost);
        let found = table.with_legal(self.costs.context.lexicon, node, |table, node| {
            self.best_guess(table, node, floor, limit)
        })?;
        Ok(self.costs.memo.learn(key, found).cost)
    }

    /// `floor` is a bound that is already known: a guess that reaches it ends the search.
    fn best_guess<T: Lane>(
        &self,
        table: &PatternTable<T>,
        node: Node,
        floor: Cost,
        limit: Cost,
    ) -> Result<Known, Stopped> {
        let gains = Gains::of(&self.costs, table, node)?;
        let least_floor = gains.least_floor(table, node);
        if least_floor >= limit {
            return Ok(Known::at_least(least_floor));
        }
        let (contenders, mut least_rejected) = self.shortlister.contenders(table, node, &gains, limit);
        let mut reader = table.reader(self.costs.context.lexicon, node);
        let mut partition = Partition::for_node(node);
        let mut best: Option<Known> = None;
        for contender in contenders {
            let limit = best.map_or(limit, |best| best.cost);
            if limit <= floor.max(least_floor) {
                break;
            }
            if contender.floor < limit {
                let patterns = reader.patterns(contender.guess, contender.column);
                let cost =
                    self.cost_of_guess(table, node, (contender.guess, patterns), &mut partition, limit)?;
                if cost < limit {
                    best = Some(Known::exactly(cost, contender.guess));
                }
                least_rejected = least_rejected.min(cost);
            }
        }
        Ok(best.unwrap_or(Known::at_least(least_rejected.max(limit).min(UNLIMITED))))
    }

    /// The cost of starting with this guess if that is under `limit`. Otherwise a bound.
    ///
    /// All groups get a free bound, then all get a scanned one, and only then is any solved, so
    /// that most guesses are refuted before the dear part.
    pub fn cost_of_guess<T: Lane>(
        &self,
        table: &PatternTable<T>,
        node: Node,
        guess: (WordId, &[T]),
        partition: &mut Partition<T>,
        limit: Cost,
    ) -> Result<Cost, Stopped> {
        self.costs.context.budget.check()?;
        let mut total = self.costs.split(node, guess, partition);
        // Without cached patterns, a scan costs nearly as much as solving the group.
        if table.is_filled() {
            total = self.costs.scan_groups(table, node, partition, total, limit)?;
        }
        for group in (0..partition.groups.len()).filter(|&group| !partition.groups[group].is_solved) {
            if total >= limit {
                break;
            }
            let others = total - partition.groups[group].floor;
            total = others + self.solve(table, partition.child(node, group), limit - others)?;
        }
        Ok(total)
    }
}

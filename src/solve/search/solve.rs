//! The recursion.

use std::cmp::Reverse;

use super::board::{Board, Purpose};
use super::bounds::Gains;
use super::memo::Known;
use super::node::{Node, Partition};
use super::{Cost, Search, UNLIMITED};
use crate::solve::kernel::Lane;
use crate::solve::lexicon::WordId;
use crate::solve::watch::Stopped;

impl Search<'_> {
    /// The node's cost if that is under `limit`. Otherwise a bound of at least `limit`.
    fn solve<T: Lane>(&self, board: &Board<T>, node: Node, limit: Cost) -> Result<Cost, Stopped> {
        let key = node.key(self.salt);
        let known = self.memo.get(key).or_else(|| self.cost_by_own_answer(board, node));
        if let Some(known) = known.filter(|known| known.is_exact() || known.cost >= limit) {
            return Ok(known.cost);
        }
        let floor = known.map_or(0, |known| known.cost);
        let found = board
            .suited(self, node, Purpose::Search, |board, node| self.best_guess(board, node, floor, limit))?;
        Ok(self.memo.learn(key, found).cost)
    }

    /// `floor` is a bound that is already known: a guess that reaches it ends the search.
    fn best_guess<T: Lane>(
        &self,
        board: &Board<T>,
        node: Node,
        floor: Cost,
        limit: Cost,
    ) -> Result<Known, Stopped> {
        let gains = Gains::of(self, board, node);
        let least_floor = gains.least_floor(board, node);
        if least_floor >= limit {
            return Ok(Known::at_least(least_floor));
        }
        let (candidates, mut least_rejected) = self.candidates(board, node, &gains, limit);
        let mut reader = board.reader(self, node);
        let mut partition = Partition::for_node(node);
        let mut best: Option<Known> = None;
        for candidate in candidates {
            let limit = best.map_or(limit, |best| best.cost);
            if limit <= floor.max(least_floor) || (candidate.floor >= limit && self.is_exhaustive()) {
                break;
            }
            if candidate.floor < limit {
                let patterns = reader.patterns(candidate.guess, candidate.column);
                let cost =
                    self.cost_of_guess(board, node, (candidate.guess, patterns), &mut partition, limit)?;
                if cost < limit {
                    best = Some(Known::exactly(cost, candidate.guess));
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
    pub(super) fn cost_of_guess<T: Lane>(
        &self,
        board: &Board<T>,
        node: Node,
        (guess, patterns): (WordId, &[T]),
        partition: &mut Partition<T>,
        limit: Cost,
    ) -> Result<Cost, Stopped> {
        if self.is_exhaustive() {
            self.watch.check()?;
        }
        partition.split(self, node, guess, patterns);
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

        // Without a table, a scan costs nearly as much as the search that would follow it.
        let is_scan_cheap = board.has_table() || self.is_exhaustive();
        for group in (0..partition.groups.len()).filter(|_| is_scan_cheap) {
            if total >= limit {
                return Ok(total);
            }
            let known = self.scanned_floor(board, partition.child(node, group));
            let group = &mut partition.groups[group];
            total = total - group.floor + known.cost;
            (group.floor, group.is_solved) = (known.cost, known.is_exact());
        }
        for group in (0..partition.groups.len()).filter(|&group| !partition.groups[group].is_solved) {
            if total >= limit {
                break;
            }
            let others = total - partition.groups[group].floor;
            total = others + self.solve(board, partition.child(node, group), limit - others)?;
        }
        Ok(total)
    }
}

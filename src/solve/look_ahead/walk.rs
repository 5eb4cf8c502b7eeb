//! Branch and bound over the shortlists.

use super::shortlist::{Level, Shortlister};
use crate::game::WordId;
use crate::game::kernel::Lane;
use crate::solve::budget::Stopped;
use crate::solve::tree::bounds::Costs;
use crate::solve::tree::memo::{Cost, Known, UNLIMITED};
use crate::solve::tree::node::{Node, Partition};
use crate::solve::tree::table::{PatternReader, PatternTable};

pub struct Walk<'w> {
    pub costs: Costs<'w>,
    pub shortlister: Shortlister<'w>,
}

impl Walk<'_> {
    /// The node's cost if that is under `limit`. Otherwise a bound of at least `limit`.
    fn solve<T: Lane>(&self, table: &PatternTable<T>, node: Node, limit: Cost) -> Result<Known, Stopped> {
        let key = node.key(self.costs.salt);
        let known = self.costs.memo.get(key).or_else(|| self.costs.cost_by_own_answer(table, node));
        if let Some(known) = known.filter(|known| known.is_exact() || known.cost >= limit) {
            return Ok(known);
        }
        let floor = known.map_or(0, |known| known.cost);
        let found = self.with_table(table, node, |table, node| self.best_guess(table, node, floor, limit))?;
        Ok(self.costs.memo.learn(key, found))
    }

    /// Runs `work` on a table of the legal guesses that may be tried here or further on.
    pub fn with_table<T: Lane, R>(
        &self,
        table: &PatternTable<T>,
        node: Node,
        work: impl FnOnce(&PatternTable<T>, Node) -> R,
    ) -> R {
        let lexicon = self.costs.context.lexicon;
        let wanted = self.shortlister.probes.map_or(lexicon.probe_count(), <[_]>::len) + node.answers.len();
        // Packing the guesses anew pays only if many of them go.
        if 2 * table.pool.words.len() < 3 * wanted {
            return table.with_legal(lexicon, node, work);
        }
        let legal =
            table.pool.legal(node.demands).into_iter().map(|column| table.pool.words[column as usize]);
        table.with_only(
            Some(legal.filter(|&word| self.shortlister.is_probe(word) || node.has(word)).collect()),
            lexicon,
            node,
            work,
        )
    }

    /// `floor` is a bound that is already known: a guess that reaches it ends the search.
    fn best_guess<T: Lane>(
        &self,
        table: &PatternTable<T>,
        node: Node,
        floor: Cost,
        limit: Cost,
    ) -> Result<Known, Stopped> {
        let gains = self.shortlister.gains(table, node, Level::Below)?;
        let least_floor = gains.least_floor(table, node);
        if least_floor >= limit {
            return Ok(Known::at_least(least_floor));
        }
        let (contenders, mut least_rejected) =
            self.shortlister.contenders(table, node, &gains, limit, Level::Below);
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
            total = others + self.solve(table, partition.child(node, group), limit - others)?.cost;
        }
        Ok(total)
    }

    /// The weight of the answers that are lost after this guess, if play goes on as the walk found best.
    pub fn lost_after<T: Lane>(
        &self,
        table: &PatternTable<T>,
        node: Node,
        guess: WordId,
    ) -> Result<Cost, Stopped> {
        if node.guesses_left == 1 {
            let missed = node.answers.iter().filter(|answer| answer.word != guess);
            return Ok(missed.map(|answer| Cost::from(answer.weight)).sum());
        }
        let lexicon = self.costs.context.lexicon;
        let mut partition = Partition::for_node(node);
        let mut reader = PatternReader::computing(table, lexicon, node);
        partition.split(lexicon, self.costs.difficulty, node, guess, reader.patterns(guess, 0));
        let children = (0..partition.groups.len()).map(|group| partition.child(node, group));
        let at_risk = children.filter(|child| child.answers.len() > child.guesses_left.min(2));
        at_risk
            .map(|child| {
                let known =
                    self.costs.plain_cost(child).map_or_else(|| self.solve(table, child, UNLIMITED), Ok)?;
                known.guess.map_or(Ok(0), |guess| self.lost_after(table, child, guess))
            })
            .sum()
    }
}

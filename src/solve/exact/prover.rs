//! Branch and bound over every guess.

use super::dominance::without_dominated;
use crate::game::kernel::Lane;
use crate::game::{Difficulty, Lexicon, WordId};
use crate::solve::budget::Stopped;
use crate::solve::ceiling::Ceiling;
use crate::solve::tree::bounds::{Contender, Costs, Gains};
use crate::solve::tree::memo::{Cost, Known, UNLIMITED};
use crate::solve::tree::node::{Node, Partition};
use crate::solve::tree::table::PatternTable;

/// Finding the dominated guesses pays only where the proof is long.
const LEAST_ANSWERS_TO_THIN: usize = 40;

/// Ranking the guesses exactly costs a scan, which pays where very many of them will be tried.
const LEAST_ANSWERS_TO_RANK: usize = 400;

pub struct Prover<'p> {
    pub costs: Costs<'p>,
}

impl Prover<'_> {
    /// The node's cost if that is under `limit`. Otherwise a bound of at least `limit`.
    fn solve<T: Lane>(&self, table: &PatternTable<T>, node: Node, limit: Cost) -> Result<Cost, Stopped> {
        let key = node.key(self.costs.salt);
        let known = self.costs.memo.get(key).or_else(|| self.costs.cost_by_own_answer(table, node));
        if let Some(known) = known.filter(|known| known.is_exact() || known.cost >= limit) {
            return Ok(known.cost);
        }
        let floor = known.map_or(0, |known| known.cost);
        let found =
            self.with_undominated(table, node, |table, node| self.best_guess(table, node, floor, limit))?;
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
        let gains = Gains::under(&self.costs, table, node, limit)?;
        let least_floor = gains.least_floor(table, node);
        if least_floor >= limit {
            return Ok(Known::at_least(least_floor));
        }
        let (contenders, mut least_rejected) =
            contenders(self.costs.context.lexicon, table, node, &gains, limit);
        let mut reader = table.reader(self.costs.context.lexicon, node);
        let mut partition = Partition::for_node(node);
        let mut best: Option<Known> = None;
        for contender in contenders {
            let limit = best.map_or(limit, |best| best.cost);
            if limit <= floor.max(least_floor) || contender.floor >= limit {
                break;
            }
            let patterns = reader.patterns(contender.guess, contender.column);
            let cost = self.cost_of_guess(table, node, (contender.guess, patterns), &mut partition, limit)?;
            if cost < limit {
                best = Some(Known::exactly(cost, contender.guess));
            }
            least_rejected = least_rejected.min(cost);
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
        total = self.costs.scan_groups(table, node, partition, total, limit)?;
        for group in (0..partition.groups.len()).filter(|&group| !partition.groups[group].is_solved) {
            if total >= limit {
                break;
            }
            let others = total - partition.groups[group].floor;
            total = others + self.solve(table, partition.child(node, group), limit - others)?;
        }
        Ok(total)
    }

    /// Runs `work` on a table of legal guesses, among which is a best one.
    pub fn with_undominated<T: Lane, R>(
        &self,
        table: &PatternTable<T>,
        node: Node,
        work: impl FnOnce(&PatternTable<T>, Node) -> Result<R, Stopped>,
    ) -> Result<R, Stopped> {
        let (lexicon, budget) = (self.costs.context.lexicon, self.costs.context.budget);
        budget.check()?;
        if node.answers.len() < LEAST_ANSWERS_TO_THIN {
            return table.with_legal(lexicon, node, work);
        }
        let answers: Vec<WordId> = node.words().collect();
        let mut kept = match self.costs.difficulty {
            Difficulty::Normal => without_dominated(lexicon, &table.pool.words, &answers, budget)?,
            Difficulty::Hard => table
                .pool
                .legal(node.demands)
                .into_iter()
                .map(|column| table.pool.words[column as usize])
                .collect(),
        };
        if answers.len() >= LEAST_ANSWERS_TO_RANK {
            return table.with_ranked(kept, self.costs.context, node, work);
        }
        // With the poor guesses side by side, a scan can give up on whole batches of them early.
        Ceiling::new(lexicon, &answers).sort_by_promise(&mut kept);
        table.with_only(Some(kept), lexicon, node, work)
    }
}

/// All the guesses that might cost less than `limit`, the lowest floor first, and the least floor
/// among those that cannot.
pub fn contenders<T: Lane>(
    lexicon: &Lexicon,
    table: &PatternTable<T>,
    node: Node,
    gains: &Gains,
    limit: Cost,
) -> (Vec<Contender>, Cost) {
    let mut least_left_out = Cost::MAX;
    // The floor falls as the gain rises, and is lowest for a probe.
    let mut needed = gains.useless() + 1;
    while gains.floor(needed, 0) >= limit && Cost::from(needed) <= node.mass() + 1 {
        least_left_out = gains.floor(needed, 0);
        needed += 1;
    }
    let promising = gains.by_column.iter().zip(0..).filter(|&(&gain, column)| {
        gain >= needed && lexicon.may_guess(table.pool.words[column as usize], node.words())
    });
    let mut contenders: Vec<Contender> =
        promising.map(|(_, column)| gains.contender(table, node, column)).collect();
    contenders.sort_unstable();
    contenders.retain(|contender| {
        if contender.floor >= limit {
            least_left_out = least_left_out.min(contender.floor);
        }
        contender.floor < limit
    });
    (contenders, least_left_out)
}

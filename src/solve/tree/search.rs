//! Branch and bound over the tree of a game. At its top, the guesses are shared out among the cores.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::bounds::{Contender, Costs, Gains};
use super::memo::{Cost, Known, UNLIMITED};
use super::node::{Grouping, Node, Partition};
use super::table::CodeTable;
use crate::game::WordId;
use crate::scan::threads;
use crate::scan::threads::locked;
use crate::solve::budget::Stopped;

/// The one search. The look-ahead and the proof differ only in which guesses they try.
pub trait TreeSearch {
    fn costs(&self) -> &Costs<'_>;

    /// Runs `work` on a table of the legal guesses that may be tried at the node or below it.
    fn with_table<R>(
        &self,
        table: &CodeTable,
        node: Node,
        work: impl FnOnce(&CodeTable, Node) -> Result<R, Stopped>,
    ) -> Result<R, Stopped>;

    /// The gains of at least those guesses that can be contenders.
    fn gains(&self, table: &CodeTable, node: Node, limit: Cost) -> Result<Gains, Stopped>;

    /// The guesses to try, in order, and the least floor among those that `limit` rules out.
    fn contenders(&self, table: &CodeTable, node: Node, gains: &Gains, limit: Cost)
    -> (Vec<Contender>, Cost);

    /// Whether to bound all of a guess's groups by a scan, before any is solved.
    fn is_worth_scanning(&self, table: &CodeTable) -> bool;

    /// The node's cost if that is under `limit`. Otherwise a bound of at least `limit`.
    fn solve(&self, table: &CodeTable, node: Node, limit: Cost) -> Result<Known, Stopped> {
        let key = node.key(self.costs().salt);
        let known = self.costs().memo.get(key).or_else(|| self.costs().cost_by_own_answer(table, node));
        if let Some(known) = known.filter(|known| known.is_exact() || known.cost >= limit) {
            return Ok(known);
        }
        let floor = known.map_or(0, |known| known.cost);
        let found = self.with_table(table, node, |table, node| self.best_guess(table, node, floor, limit))?;
        Ok(self.costs().memo.learn(key, found))
    }

    /// `floor` is a bound that is already known: a guess that reaches it ends the search.
    fn best_guess(&self, table: &CodeTable, node: Node, floor: Cost, limit: Cost) -> Result<Known, Stopped> {
        let gains = self.gains(table, node, limit)?;
        let least_floor = gains.least_floor(node);
        if least_floor >= limit {
            return Ok(Known::at_least(least_floor));
        }
        let (contenders, mut least_rejected) = self.contenders(table, node, &gains, limit);
        let mut grouper = table.grouper(self.costs().context.lexicon, node);
        let mut partition = Partition::for_node(node);
        let mut best: Option<Known> = None;
        for contender in contenders {
            let limit = best.map_or(limit, |best| best.cost);
            if limit <= floor.max(least_floor) {
                break;
            }
            if contender.floor < limit {
                let grouping = grouper.group(contender.guess, contender.column);
                let cost =
                    self.cost_of_guess(table, node, (contender.guess, grouping), &mut partition, limit)?;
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
    fn cost_of_guess(
        &self,
        table: &CodeTable,
        node: Node,
        guess: (WordId, &Grouping),
        partition: &mut Partition,
        limit: Cost,
    ) -> Result<Cost, Stopped> {
        self.costs().context.budget.check()?;
        let mut total = self.costs().split(node, guess, partition);
        // With no limit to reach, a scan can refute nothing.
        if limit < UNLIMITED / 2 && self.is_worth_scanning(table) {
            total = self.costs().scan_groups(table, node, partition, total, limit)?;
        }
        // The small groups are cheap and often known, and they leave the largest a tight limit.
        for group in (0..partition.groups.len()).rev().filter(|&group| !partition.groups[group].is_solved) {
            if total >= limit {
                break;
            }
            let others = total - partition.groups[group].floor;
            total = others + self.solve(table, partition.child(node, group), limit - others)?.cost;
        }
        Ok(total)
    }
}

/// The contenders whose floor is under `limit`, and the least floor of the others.
pub fn under_limit(mut contenders: Vec<Contender>, limit: Cost) -> (Vec<Contender>, Cost) {
    let left_out = contenders.iter().map(|contender| contender.floor).filter(|&floor| floor >= limit).min();
    contenders.retain(|contender| contender.floor < limit);
    (contenders, left_out.unwrap_or(Cost::MAX))
}

const LEAST_ANSWERS_TO_SHARE: usize = 30;

/// Up to `count` of the cheapest guesses, best first. Unless they are plain to see, `run` finds
/// those under `limit` with `Leaders::race`. If it is stopped, those that it had found.
/// `salt` is that of the costs, unless the top of the tree is searched otherwise than the rest.
pub fn cheapest(
    costs: &Costs,
    table: &CodeTable,
    node: Node,
    count: usize,
    limit: Cost,
    salt: u64,
    run: impl FnOnce(&Leaders) -> Result<(), Stopped>,
) -> Vec<(Cost, WordId)> {
    let as_found = |known: Known| known.guess.map(|guess| (known.cost, guess));
    let obvious = costs.plain_cost(node).or_else(|| costs.cost_by_own_answer(table, node)).and_then(as_found);
    if let Some(obvious) = obvious
        && (count == 1 || node.answers.len() == 1 || node.guesses_left == 1)
    {
        return vec![obvious];
    }
    let key = node.key(salt);
    let known = costs.memo.get(key).and_then(as_found);
    if costs.context.budget.check().is_err() {
        return obvious.or(known).into_iter().collect();
    }

    let limit = match known {
        Some((cost, _)) if count == 1 => cost + 1,
        _ => limit,
    };
    let leaders =
        Leaders { places: count, limit, floor: known.map_or(0, |(cost, _)| cost), ranked: Mutex::default() };
    let outcome = run(&leaders);

    let mut found: Vec<_> = locked(&leaders.ranked).iter().map(|&(cost, _, guess)| (cost, guess)).collect();
    // The first place must not depend on how many places there are.
    let first = if found.is_empty() { obvious.or(known) } else { obvious };
    if let Some(first) = first {
        found.retain(|&(_, guess)| guess != first.1);
        found.insert(0, first);
        found.truncate(count);
    }
    if outcome.is_ok()
        && let Some(&(cost, guess)) = found.first()
    {
        costs.memo.learn(key, Known::exactly(cost, guess));
    }
    found
}

/// The cheapest guesses so far. A tie goes to the lower precedence, whichever finished first.
pub struct Leaders {
    places: usize,
    /// Only a guess that costs less than this can become a leader.
    pub limit: Cost,
    /// A lower bound on the cost of every guess.
    floor: Cost,
    ranked: Mutex<Vec<(Cost, u64, WordId)>>,
}

impl Leaders {
    /// Every core takes the next contender, and all of them tighten the one limit. `cost_of` gives
    /// a guess's cost if that is under the limit that it is handed, and otherwise a floor.
    /// `precedence` settles ties, from a contender's turn and its word.
    pub fn race(
        &self,
        costs: &Costs,
        table: &CodeTable,
        node: Node,
        contenders: &[Contender],
        precedence: impl Fn(usize, WordId) -> u64 + Sync,
        cost_of: impl Fn((WordId, &Grouping), &mut Partition, Cost) -> Result<Cost, Stopped> + Sync,
    ) -> Result<(), Stopped> {
        let lexicon = costs.context.lexicon;
        let do_floors_rise = contenders.is_sorted_by_key(|contender| contender.floor);
        let task = costs.context.meter.task(node.answers.len(), contenders.len());
        let next = AtomicUsize::new(0);
        let run = |_| {
            let mut grouper = table.computing(lexicon, node);
            let mut partition = Partition::for_node(node);
            loop {
                let turn = next.fetch_add(1, Ordering::Relaxed);
                let Some(contender) = contenders.get(turn) else { return Ok(()) };
                let precedence = precedence(turn, contender.guess);
                let limit = self.limit_for(precedence);
                if contender.floor.max(self.floor) >= limit {
                    if do_floors_rise && contender.floor > limit { return Ok(()) } else { continue }
                }
                let guess = (contender.guess, grouper.group(contender.guess, contender.column));
                let cost = cost_of(guess, &mut partition, limit)?;
                if cost < limit && self.enter(cost, precedence, contender.guess) {
                    task.found(lexicon.spelling(contender.guess), cost as f64 / node.mass() as f64);
                }
                task.advance(1);
            }
        };
        if node.answers.len() < LEAST_ANSWERS_TO_SHARE {
            return run(0);
        }
        threads::map(threads::count(), run).into_iter().collect()
    }

    fn limit_for(&self, precedence: u64) -> Cost {
        let ranked = locked(&self.ranked);
        ranked
            .get(self.places - 1)
            .map_or(self.limit, |&(cost, other, _)| cost + Cost::from(precedence < other))
    }

    /// True if the guess takes the lead.
    fn enter(&self, cost: Cost, precedence: u64, guess: WordId) -> bool {
        let mut ranked = locked(&self.ranked);
        let place = ranked.partition_point(|&other| other < (cost, precedence, guess));
        ranked.insert(place, (cost, precedence, guess));
        ranked.truncate(self.places);
        place == 0
    }
}

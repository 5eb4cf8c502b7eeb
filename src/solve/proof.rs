//! The proof behind `optimal`: the fewest guesses in all, with no game lost.
//!
//! Every answer counts the same. A guess is passed over only if its floor shows that it cannot
//! beat the best so far, or if another guess splits every set of the answers at least as finely.

use super::bound::BitsBound;
use super::budget::Stopped;
use super::dominance::{without_dominated, without_twins};
use super::tree::bounds::{Contender, Costs, Gains};
use super::tree::memo::{Cost, LOSS, Memo};
use super::tree::node::{Answer, Node};
use super::tree::request::{Basis, Context, CostedGuess, Expected, Guesses, Request};
use super::tree::search::{TreeSearch, cheapest, under_limit};
use super::tree::table::CodeTable;
use crate::game::{Difficulty, WordId};

/// Leaves out any guess that can lose a game.
pub fn rank(context: Context, memo: &Memo, table: &CodeTable, request: &Request) -> Vec<CostedGuess> {
    if request.guesses_left == 0 {
        return Vec::new();
    }
    let answers: Vec<Answer> =
        request.answers.iter().map(|&word| Answer { word, column: word.0, row: 0, weight: 1 }).collect();
    let node = Node { answers: &answers, demands: request.demands, guesses_left: request.guesses_left };
    let difficulty = request.difficulty;
    let costs =
        Costs { context, memo, difficulty, penalty: LOSS, salt: difficulty as u64, is_weighted: false };
    let prover = Prover { costs };
    let found = match request.guesses {
        Guesses::Only(guess) => {
            let cost = costs.of_given(table, node, guess, |guess, partition| {
                prover.cost_of_guess(table, node, guess, partition, LOSS)
            });
            Vec::from_iter(cost.map(|cost| (cost, guess)))
        }
        Guesses::Best(count) => cheapest(&costs, table, node, count, LOSS, costs.salt, |leaders| {
            let list = |table: &CodeTable, node: Node| {
                Ok(prover.contenders(table, node, &Gains::of(&costs, table, node)?, leaders.limit).0)
            };
            // A dominated guess is never needed for the best, but it may be the second best.
            let all = (count > 1).then(|| table.with_legal(context.lexicon, node, list)).transpose()?;
            prover.with_table(table, node, |table, node| {
                let contenders = all.map_or_else(|| list(table, node), Ok)?;
                leaders.race(
                    &costs,
                    table,
                    node,
                    &contenders,
                    |turn, _| turn as u64,
                    |guess, partition, limit| prover.cost_of_guess(table, node, guess, partition, limit),
                )
            })
        }),
    };
    let ranked = |(total, guess)| CostedGuess {
        guess,
        cost: total,
        expected: Expected {
            mean: total as f64 / answers.len() as f64,
            risk: 0.0,
            basis: Basis::Proof(total),
        },
    };
    found.into_iter().filter(|&(total, _)| total < LOSS).map(ranked).collect()
}

/// Finding the dominated guesses pays only where the proof is long.
const LEAST_ANSWERS_TO_THIN: usize = 40;

/// Ranking the guesses exactly costs a scan, which pays where very many of them will be tried.
const LEAST_ANSWERS_TO_RANK: usize = 400;

struct Prover<'p> {
    costs: Costs<'p>,
}

impl TreeSearch for Prover<'_> {
    fn costs(&self) -> &Costs<'_> {
        &self.costs
    }

    fn gains(&self, table: &CodeTable, node: Node, limit: Cost) -> Result<Gains, Stopped> {
        Gains::under(&self.costs, table, node, limit)
    }

    fn is_worth_scanning(&self, _: &CodeTable) -> bool {
        true
    }

    /// Drops dominated guesses, but always keeps a best one.
    fn with_table<R>(
        &self,
        table: &CodeTable,
        node: Node,
        work: impl FnOnce(&CodeTable, Node) -> Result<R, Stopped>,
    ) -> Result<R, Stopped> {
        let lexicon = self.costs.context.lexicon;
        let budget = self.costs.context.budget;
        budget.check()?;
        if node.answers.len() < LEAST_ANSWERS_TO_THIN {
            return table.with_legal(lexicon, node, work);
        }
        let answers: Vec<WordId> = node.words().collect();
        let mut kept = match self.costs.difficulty {
            Difficulty::Normal => without_dominated(lexicon, &table.pool.words, &answers, budget)?,
            Difficulty::Hard => without_twins(lexicon, table.pool.legal(node.demands), &answers),
        };
        if answers.len() >= LEAST_ANSWERS_TO_RANK {
            return table.with_ranked(kept, self.costs.context, node, work);
        }
        // With the poor guesses side by side, a scan can give up on whole batches of them early.
        BitsBound::new(lexicon, &answers).sort_by_promise(&mut kept);
        table.with_only(kept, lexicon, node, work)
    }

    /// All the guesses that might cost less than `limit`, the lowest floor first.
    fn contenders(
        &self,
        table: &CodeTable,
        node: Node,
        gains: &Gains,
        limit: Cost,
    ) -> (Vec<Contender>, Cost) {
        let lexicon = self.costs.context.lexicon;
        let mut least_left_out = Cost::MAX;
        // The floor falls as the gain rises, and is lowest for a probe.
        let mut needed = gains.useless() + 1;
        while gains.floor(needed, 0) >= limit && Cost::from(needed) <= node.mass() + 1 {
            least_left_out = gains.floor(needed, 0);
            needed += 1;
        }
        let promising = gains.by_column.iter().zip(0..).filter(|&(&gain, column)| {
            gain >= needed && node.may_guess(lexicon, table.pool.words[column as usize])
        });
        let mut contenders: Vec<Contender> =
            promising.map(|(_, column)| gains.contender(table, node, column)).collect();
        contenders.sort_unstable();
        let (contenders, least) = under_limit(contenders, limit);
        (contenders, least.min(least_left_out))
    }
}

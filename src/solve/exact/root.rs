//! From a request to its proven totals.

use super::prover::{Prover, contenders};
use crate::game::kernel::Lane;
use crate::solve::tree::bounds::{Costs, Gains};
use crate::solve::tree::context::Context;
use crate::solve::tree::memo::{LOSS, Memo};
use crate::solve::tree::node::{Answer, Node};
use crate::solve::tree::race::cheapest;
use crate::solve::tree::request::{Basis, Expected, Guesses, Ranked, Request};
use crate::solve::tree::table::PatternTable;

/// Leaves out any guess that can lose a game.
pub fn rank<T: Lane>(
    context: Context,
    memo: &Memo,
    table: &PatternTable<T>,
    request: &Request,
) -> Vec<Ranked> {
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
            let list = |table: &PatternTable<T>, node: Node| {
                Ok(contenders(context.lexicon, table, node, &Gains::of(&costs, table, node)?, leaders.limit)
                    .0)
            };
            // A dominated guess is never needed for the best, but it may be the second best.
            let all = (count > 1).then(|| table.with_legal(context.lexicon, node, list)).transpose()?;
            prover.with_undominated(table, node, |table, node| {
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
    let ranked = |(total, guess)| Ranked {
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

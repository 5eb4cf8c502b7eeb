//! From a request to its estimates: weighing the answers, and a second try where games are lost.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::shortlist::{Breadth, Shortlister};
use super::walk::Walk;
use crate::game::WordId;
use crate::game::kernel::Lane;
use crate::solve::tree::bounds::{Costs, Gains};
use crate::solve::tree::context::Context;
use crate::solve::tree::memo::{Cost, LOSS, Memo, UNLIMITED};
use crate::solve::tree::node::{Answer, Node};
use crate::solve::tree::race::cheapest;
use crate::solve::tree::request::{Expected, Guesses, Ranked, Request};
use crate::solve::tree::table::PatternTable;

/// Among weighted words, saving a rare one is not worth any price.
const WEIGHTED_LOSS: Cost = 20;
/// Where more games are lost, wider shortlists are slow and would still lose some.
const MOST_LOSSES_TO_WIDEN: Cost = 4;

pub fn rank<T: Lane>(
    context: Context,
    memo: &Memo,
    table: &PatternTable<T>,
    request: &Request,
) -> Vec<Ranked> {
    if request.guesses_left == 0 {
        return Vec::new();
    }
    let heaviest = context.lexicon.weight(request.answers[0]);
    let is_weighted = request.answers.iter().any(|&word| context.lexicon.weight(word) != heaviest);
    let answer = |&word: &WordId| {
        let weight = if is_weighted {
            (255.0 * context.lexicon.weight(word) / heaviest).ceil().clamp(1.0, 255.0) as u8
        } else {
            1
        };
        Answer { word, column: word.0, row: 0, weight }
    };
    let answers: Vec<Answer> = request.answers.iter().map(answer).collect();
    let node = Node { answers: &answers, demands: request.demands, guesses_left: request.guesses_left };

    let at_breadth = |breadth: Breadth| {
        let difficulty = request.difficulty;
        let salt =
            FixedState::default().hash_one((breadth, difficulty, is_weighted.then_some(heaviest.to_bits())));
        let penalty = if is_weighted { WEIGHTED_LOSS } else { LOSS };
        let costs = Costs { context, memo, difficulty, penalty, salt, is_weighted };
        find(&Walk { costs, shortlister: Shortlister { costs, breadth } }, table, node, request.guesses)
    };
    let mut found = at_breadth(Breadth::Usual);
    let can_widen = !is_weighted && node.guesses_left > 1 && matches!(request.guesses, Guesses::Best(_));
    if can_widen && found.first().is_some_and(|(cost, _)| (1..=MOST_LOSSES_TO_WIDEN).contains(&(cost / LOSS)))
    {
        found = at_breadth(Breadth::Wide);
    }
    let ranked = |(cost, guess)| Ranked {
        guess,
        expected: Expected { mean: cost as f64 / node.mass() as f64, total: None },
    };
    found.into_iter().map(ranked).collect()
}

fn find<T: Lane>(walk: &Walk, table: &PatternTable<T>, node: Node, guesses: Guesses) -> Vec<(Cost, WordId)> {
    let costs = &walk.costs;
    match guesses {
        Guesses::Only(guess) => {
            let cost = costs.of_given(table, node, guess, |guess, partition| {
                walk.cost_of_guess(table, node, guess, partition, UNLIMITED)
            });
            Vec::from_iter(cost.map(|cost| (cost, guess)))
        }
        Guesses::Best(count) => cheapest(costs, table, node, count, UNLIMITED, |leaders| {
            table.with_legal(costs.context.lexicon, node, |table, node| {
                let gains = Gains::of(costs, table, node)?;
                let (contenders, _) = walk.shortlister.contenders(table, node, &gains, leaders.limit);
                leaders.race(costs, table, node, &contenders, |guess, partition, limit| {
                    walk.cost_of_guess(table, node, guess, partition, limit)
                })
            })
        }),
    }
}

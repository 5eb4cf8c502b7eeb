//! From a request to its estimates: weighing the answers, and a second try where games are lost.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::shortlist::{Breadth, Level, Shortlister};
use super::walk::Walk;
use crate::game::kernel::Lane;
use crate::game::{Difficulty, Lexicon, WordId};
use crate::solve::tree::bounds::Costs;
use crate::solve::tree::context::Context;
use crate::solve::tree::memo::{Cost, LOSS, Memo, UNLIMITED};
use crate::solve::tree::node::{Answer, Node};
use crate::solve::tree::race::cheapest;
use crate::solve::tree::request::{Basis, Expected, Guesses, Purpose, Ranked, Request};
use crate::solve::tree::table::PatternTable;

/// Among weighted words, saving a rare one is not worth any price.
const WEIGHTED_LOSS: Cost = 20;
/// In hard mode it is common words that get lost, in traps such as `-atch`.
const WEIGHTED_HARD_LOSS: Cost = 100;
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
    let heaviest = request.answers.iter().map(|&word| context.lexicon.weight(word)).fold(0.0, f64::max);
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

    let walk = |breadth: Breadth| {
        let difficulty = request.difficulty;
        let salt = FixedState::default().hash_one((
            breadth,
            difficulty,
            request.probes,
            is_weighted.then_some(heaviest.to_bits()),
        ));
        let penalty = match (is_weighted, difficulty) {
            (false, _) => LOSS,
            (true, Difficulty::Normal) => WEIGHTED_LOSS,
            (true, Difficulty::Hard) => WEIGHTED_HARD_LOSS,
        };
        let costs = Costs { context, memo, difficulty, penalty, salt, is_weighted };
        Walk { costs, shortlister: Shortlister { costs, breadth, probes: request.probes } }
    };
    let mut chosen = walk(Breadth::Usual);
    let mut found = find(&chosen, table, node, request.guesses);
    let can_widen = request.may_widen
        && !is_weighted
        && node.guesses_left > 1
        && matches!(request.guesses, Guesses::Best(_));
    if can_widen && found.first().is_some_and(|(cost, _)| (1..=MOST_LOSSES_TO_WIDEN).contains(&(cost / LOSS)))
    {
        chosen = walk(Breadth::Wide);
        found = find(&chosen, table, node, request.guesses);
    }
    let ranked = |(cost, guess): (Cost, WordId)| {
        let lost = match (is_weighted, request.purpose) {
            (false, _) => cost / LOSS,
            (true, Purpose::Advice) => chosen.lost_after(table, node, guess).unwrap_or(0),
            (true, Purpose::Play) => 0,
        };
        let share = |amount: Cost| amount as f64 / node.mass() as f64;
        let mean = share(cost.saturating_sub(lost * chosen.costs.penalty));
        Ranked { guess, cost, expected: Expected { mean, risk: share(lost), basis: Basis::LookAhead } }
    };
    found.into_iter().map(ranked).collect()
}

fn find<T: Lane>(walk: &Walk, table: &PatternTable<T>, node: Node, guesses: Guesses) -> Vec<(Cost, WordId)> {
    let costs = &walk.costs;
    match guesses {
        Guesses::Only(guess) => {
            let cost = walk.with_table(table, node, |table, node| {
                costs.of_given(table, node, guess, |guess, partition| {
                    walk.cost_of_guess(table, node, guess, partition, UNLIMITED)
                })
            });
            Vec::from_iter(cost.map(|cost| (cost, guess)))
        }
        Guesses::Best(count) => cheapest(costs, table, node, count, UNLIMITED, !costs.salt, |leaders| {
            let lexicon = costs.context.lexicon;
            walk.with_table(table, node, |table, node| {
                let gains = walk.shortlister.gains(table, node, Level::Top)?;
                let (contenders, _) =
                    walk.shortlister.contenders(table, node, &gains, leaders.limit, Level::Top);
                let precedence = |_, guess| precedence(lexicon, node, guess);
                leaders.race(costs, table, node, &contenders, precedence, |guess, partition, limit| {
                    walk.cost_of_guess(table, node, guess, partition, limit)
                })
            })
        }),
    }
}

/// Of equal guesses, one that can win comes first, and then the commoner.
fn precedence(lexicon: &Lexicon, node: Node, guess: WordId) -> u64 {
    let (size, word) = lexicon.rarity(guess);
    u64::from(!node.has(guess)) << 40 | u64::from(size.0) << 32 | u64::from(word.0)
}

//! The look-ahead behind `best`: it plays every game out, but tries only a shortlist at each turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::quality::FixedState;

use super::budget::Stopped;
use super::tree::bounds::{Contender, Costs, Gains};
use super::tree::memo::{Cost, Known, LOSS, Memo, UNLIMITED};
use super::tree::node::{Answer, Grouping, Node, Partition};
use super::tree::request::{Basis, Context, CostedGuess, Expected, Guesses, Purpose, Request};
use super::tree::search::{TreeSearch, cheapest, under_limit};
use super::tree::table::{CodeTable, Pool};
use crate::game::kernel::Code;
use crate::game::{Difficulty, Lexicon, WordId};
use crate::puzzle::{Colour, Feedback};

/// What a lost game costs among weighted words, in guesses. It is low, since saving a rare word is worth only so much.
const WEIGHTED_LOSS: Cost = 20;
/// A lost game costs more in hard mode, since traps such as `-atch` lose common words there.
const WEIGHTED_HARD_LOSS: Cost = 100;
/// The most lost games for which all shortlists are widened. With more, that is slow and would still lose some.
const MOST_LOSSES_TO_WIDEN: Cost = 4;
/// The most lost games for which the shortlists of the losing groups alone are widened.
const MOST_LOSSES_TO_MEND: Cost = 12;
/// What a second try with wider shortlists may cost. A position that cannot afford one is large.
const LOOK_AHEADS_TO_WIDEN: f64 = 4.0;

pub fn rank(context: Context, memo: &Memo, probes: &Arc<Pool>, request: &Request) -> Vec<CostedGuess> {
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
        Answer { word, column: 0, row: 0, weight }
    };
    let mut answers: Vec<Answer> = request.answers.iter().map(answer).collect();
    let table = &CodeTable::of_probes_and(probes, context.lexicon, &mut answers);
    let node = Node { answers: &answers, demands: request.demands, guesses_left: request.guesses_left };

    let search = |breadth: Breadth| {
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
        Shortlister { costs, breadth, probes }
    };
    let is_hard = request.difficulty == Difficulty::Hard;
    let is_hurried = is_hard && is_weighted && request.affordable < LOOK_AHEADS_TO_WIDEN;
    let mut chosen = search(if is_hurried { Breadth::Narrow } else { Breadth::Usual });
    let mut found = find(&chosen, table, node, request.guesses);
    // The best guess decides how wide the search is, so that a guess is measured alike whether it is rated or suggested.
    let best = match request.guesses {
        _ if is_weighted || node.guesses_left == 1 => None,
        Guesses::Best(_) => found.first().copied(),
        Guesses::Only(_) => find(&chosen, table, node, Guesses::Best(1)).first().copied(),
    };
    match best.map(|(cost, _)| cost / LOSS) {
        Some(1..=MOST_LOSSES_TO_WIDEN) if request.affordable >= LOOK_AHEADS_TO_WIDEN => {
            chosen = search(Breadth::Widest);
            found = find(&chosen, table, node, request.guesses);
        }
        Some(1..=MOST_LOSSES_TO_MEND) if is_hard => {
            let is_asked_for = |&(_, safe): &(Cost, WordId)| !matches!(request.guesses, Guesses::Only(guess) if guess != safe);
            if let Some(safe) = safe_guess(&chosen, &search(Breadth::Wider), table, node).filter(is_asked_for)
            {
                let count = found.len();
                found.retain(|&(_, guess)| guess != safe.1);
                found.insert(0, safe);
                found.truncate(count);
            }
        }
        _ => {}
    }
    let ranked = |(cost, guess): (Cost, WordId)| {
        let lost = match (is_weighted, request.purpose) {
            (false, _) => cost / LOSS,
            (true, Purpose::Advice) => chosen.lost_after(table, node, guess).unwrap_or(0),
            (true, Purpose::Play) => 0,
        };
        let share = |amount: Cost| amount as f64 / node.mass() as f64;
        let mean = share(cost.saturating_sub(lost * chosen.costs.penalty));
        CostedGuess { guess, cost, expected: Expected { mean, risk: share(lost), basis: Basis::LookAhead } }
    };
    found.into_iter().map(ranked).collect()
}

fn find(search: &Shortlister, table: &CodeTable, node: Node, guesses: Guesses) -> Vec<(Cost, WordId)> {
    let costs = &search.costs;
    match guesses {
        Guesses::Only(guess) => {
            // One guess visits each group once, so a table of the whole position would not repay its filling.
            let cost = costs.of_given(table, node, guess, |guess, partition| {
                search.cost_of_guess(table, node, guess, partition, UNLIMITED)
            });
            Vec::from_iter(cost.map(|cost| (cost, guess)))
        }
        Guesses::Best(count) => search.race(
            table,
            node,
            count,
            UNLIMITED,
            !costs.salt,
            &|table, node, guess, partition, limit| {
                search.cost_of_guess(table, node, guess, partition, limit)
            },
        ),
    }
}

/// The cheapest of the usual contenders that loses no game, if each group in which the usual search loses one gets a
/// wider one. Those groups are few, so this costs far less than a wider search of all.
fn safe_guess(
    usual: &Shortlister,
    wider: &Shortlister,
    table: &CodeTable,
    node: Node,
) -> Option<(Cost, WordId)> {
    let cost_of: CostOf = &|table, node, guess, partition, limit| {
        let mut total = usual.costs.split(node, guess, partition);
        let mut traps = Vec::new();
        for group in 0..partition.groups.len() {
            let cost = usual.solve(table, partition.child(node, group), UNLIMITED)?.cost;
            if cost >= LOSS {
                traps.push(group);
            }
            // A wider search that avoids a loss is assumed to take no fewer guesses than the usual one.
            total = total - partition.groups[group].floor + cost % LOSS;
            partition.groups[group].floor = cost % LOSS;
        }
        // The smallest group comes first, since its search is the quickest to fail.
        for group in traps.into_iter().rev() {
            if total < limit {
                let cost = wider.solve(table, partition.child(node, group), LOSS)?.cost;
                total += if cost < LOSS { cost.saturating_sub(partition.groups[group].floor) } else { LOSS };
            }
        }
        Ok(total)
    };
    usual.race(table, node, 1, LOSS, usual.costs.salt.rotate_left(1), cost_of).first().copied()
}

/// Of equal guesses, one that can win comes first, and then the commoner.
fn precedence(lexicon: &Lexicon, node: Node, guess: WordId) -> u64 {
    let (tier, word) = lexicon.rarity(guess);
    u64::from(!node.has(guess)) << 40 | u64::from(tier.0) << 32 | u64::from(word.0)
}

/// The shortlist is picked from this many times as many guesses with the most groups.
const LONG_LIST_FACTOR: usize = 4;
/// The shortlist's width at the top. It fills a table, and is fixed so that the best guess does not depend on how many are asked for.
const TOP_WIDTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Breadth {
    /// For large positions of hard mode among weighted words, which would otherwise be slow.
    Narrow,
    Usual,
    /// For the groups in which the usual shortlists lose a game.
    Wider,
    /// For a second try at the whole position.
    Widest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Depth {
    /// The guess that is about to be made or advised.
    Top,
    Below,
}

struct Shortlister<'s> {
    costs: Costs<'s>,
    breadth: Breadth,
    /// The words that may be guessed even where they cannot win.
    probes: &'s Arc<Pool>,
}

/// As `TreeSearch::cost_of_guess`.
type CostOf<'c> =
    &'c (dyn Fn(&CodeTable, Node, (WordId, &Grouping), &mut Partition, Cost) -> Result<Cost, Stopped> + Sync);

impl Shortlister<'_> {
    /// Up to `count` guesses to make now that cost less than `limit`, the best first. `salt` is for the memo.
    fn race(
        &self,
        table: &CodeTable,
        node: Node,
        count: usize,
        limit: Cost,
        salt: u64,
        cost_of: CostOf,
    ) -> Vec<(Cost, WordId)> {
        // Only an earlier race can have left a guess under this salt, so it would win again.
        if count == 1
            && let Some(Known { cost, guess: Some(guess) }) = self.costs.memo.get(node.key(salt))
        {
            return vec![(cost, guess)];
        }
        cheapest(&self.costs, table, node, count, limit, salt, |leaders| {
            self.with_table(table, node, |table, node| {
                let gains = self.gains_at(table, node, Depth::Top)?;
                let (contenders, _) = self.contenders_at(table, node, &gains, leaders.limit, Depth::Top);
                let precedence = |_, guess| precedence(self.costs.context.lexicon, node, guess);
                leaders.race(&self.costs, table, node, &contenders, precedence, |guess, partition, limit| {
                    cost_of(table, node, guess, partition, limit)
                })
            })
        })
    }

    /// The guesses that might cost less than `limit`, the most promising first, and the least
    /// floor among those that cannot.
    fn contenders_at(
        &self,
        table: &CodeTable,
        node: Node,
        gains: &Gains,
        limit: Cost,
        level: Depth,
    ) -> (Vec<Contender>, Cost) {
        let width = self.width_at(level, node);
        let long_list = self
            .long_list(table, node, gains, width)
            .into_iter()
            .map(|column| gains.contender(table, node, column));
        under_limit(self.shortlist(table, node, long_list.collect(), width, level), limit)
    }

    /// The gains of at least those guesses that can make the long list.
    fn gains_at(&self, table: &CodeTable, node: Node, level: Depth) -> Result<Gains, Stopped> {
        let wanted = self.width_at(level, node) * LONG_LIST_FACTOR;
        let mut greatest = BinaryHeap::from(vec![Reverse(0); wanted]);
        let mut bar = 0;
        Gains::above(&self.costs, table, node, |first, batch| {
            for &gain in batch.iter().take(table.pool.probes.saturating_sub(first)) {
                if gain > bar {
                    greatest.pop();
                    greatest.push(Reverse(gain));
                    bar = greatest.peek().map_or(0, |least| least.0);
                }
            }
            bar
        })
    }

    fn width_at(&self, level: Depth, node: Node) -> usize {
        if level == Depth::Top { self.width(node).max(TOP_WIDTH) } else { self.width(node) }
    }

    /// A fixed effort: narrower where a position is large, wider where hard mode sets traps.
    fn width(&self, node: Node) -> usize {
        let usual = match (self.costs.difficulty, node.answers.len()) {
            (Difficulty::Normal, 400..) if self.costs.is_weighted => 3,
            (Difficulty::Normal, _) if self.costs.is_weighted => 5,
            (Difficulty::Hard, 400..) if self.breadth == Breadth::Narrow => 3,
            (Difficulty::Hard, 40..) if self.breadth == Breadth::Narrow => 5,
            (Difficulty::Hard, _) if self.breadth == Breadth::Narrow => 8,
            (Difficulty::Hard, _) if self.costs.is_weighted => 14,
            (_, 1000..) => 6,
            (Difficulty::Normal, _) if self.costs.context.lexicon.shape.feedback == Feedback::Counts => 12,
            (Difficulty::Normal, _) => 8,
            (Difficulty::Hard, ..40) => 20,
            (Difficulty::Hard, _) => 10,
        };
        match self.breadth {
            Breadth::Narrow | Breadth::Usual => usual,
            Breadth::Wider => usual * 2,
            Breadth::Widest => usual * 4,
        }
    }

    /// The columns with the greatest gains. Ties go to the earlier word.
    fn long_list(&self, table: &CodeTable, node: Node, gains: &Gains, width: usize) -> Vec<u32> {
        let wanted = width * LONG_LIST_FACTOR;
        let lexicon = self.costs.context.lexicon;
        let entry =
            |column: usize| (Reverse(gains.by_column[column]), table.pool.words[column], column as u32);
        let mut best = Vec::with_capacity(2 * wanted);
        let mut to_beat = gains.useless();
        for (column, &gain) in gains.by_column[..table.pool.probes].iter().enumerate() {
            if gain > to_beat {
                best.push(entry(column));
                if best.len() == 2 * wanted {
                    to_beat = best.select_nth_unstable(wanted - 1).1.0.0;
                    best.truncate(wanted);
                }
            }
        }
        let others = node.answers.iter().map(|answer| answer.column as usize).filter(|&column| {
            column >= table.pool.probes
                && gains.by_column[column] > gains.useless()
                && lexicon.may_guess(table.pool.words[column], node.words())
        });
        best.extend(others.map(entry));
        best.sort_unstable();
        best.into_iter().take(wanted).map(|(.., column)| column).collect()
    }

    /// As `excess`, for the risk that hard mode traps a group, as it does `batch`, `catch` and `hatch`. The more
    /// greens the guesses must keep, the fewer words each can rule out.
    fn danger(&self, parent: Node, size: u32, code: Code) -> u64 {
        if self.costs.difficulty == Difficulty::Normal || (size as usize) < parent.guesses_left {
            return 0;
        }
        let colours = code.colours(self.costs.context.lexicon.shape.length);
        let ruled_out_by_a_guess = match colours.filter(|&colour| colour != Colour::Green).count() {
            1 => 1,
            2 => 2,
            3 => 6,
            _ => return 0,
        };
        let trapped =
            (size as usize).saturating_sub(1 + parent.guesses_left.saturating_sub(2) * ruled_out_by_a_guess);
        EXCESS_UNIT / 2 * trapped as u64 / u64::from(size)
    }

    /// Orders by an estimate that also minds the groups' sizes. Guesses that split alike
    /// take one place, and below the top only one of them is kept.
    fn shortlist(
        &self,
        table: &CodeTable,
        node: Node,
        long_list: Vec<Contender>,
        width: usize,
        level: Depth,
    ) -> Vec<Contender> {
        let mut grouper = table.grouper(self.costs.context.lexicon, node);
        let mut groups = vec![(0_u32, 0_u64); node.answers.len()];
        let mut estimate = |contender: Contender| {
            let grouping = grouper.group(contender.guess, contender.column);
            let groups = &mut groups[..grouping.codes.len()];
            groups.fill((0, 0));
            let mut split = 0_u64;
            for (group, answer) in grouping.of_answers.iter().map(|&group| group as usize).zip(node.answers) {
                groups[group].0 += 1;
                groups[group].1 += u64::from(answer.weight);
                split = (split ^ group as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(23);
            }
            let beyond_floor = |(&(size, mass), &code): (&(u32, u64), &Code)| {
                mass * (excess(size) + self.danger(node, size, code))
            };
            let beyond_floor: u64 = groups.iter().zip(&grouping.codes).map(beyond_floor).sum();
            (contender.floor * EXCESS_UNIT + beyond_floor, contender, split)
        };
        let mut estimated: Vec<_> = long_list.into_iter().map(&mut estimate).collect();
        estimated
            .sort_unstable_by_key(|&(estimate, contender, _)| (estimate, contender.floor, contender.guess));
        let mut shortlist = Vec::new();
        let mut splits = Vec::with_capacity(width);
        for (_, contender, split) in estimated {
            // In hard mode, guesses that split alike still differ in what they allow next.
            let is_new = self.costs.difficulty == Difficulty::Hard || !splits.contains(&split);
            if is_new && splits.len() < width {
                splits.push(split);
                shortlist.push(contender);
            } else if !is_new && level == Depth::Top {
                shortlist.push(contender);
            }
        }
        shortlist
    }
}

const EXCESS_UNIT: u64 = 1 << 10;

/// Roughly what an answer in a group of this size costs beyond the floor: nothing in a pair, and
/// a seventh of a guess more each time a large group doubles. Integers keep it the same everywhere.
fn excess(size: u32) -> u64 {
    let scaled = u64::from(size.saturating_sub(2) + 5) * EXCESS_UNIT / 5;
    let doublings = scaled.ilog2() - EXCESS_UNIT.ilog2();
    (u64::from(doublings) * EXCESS_UNIT + (scaled >> doublings) - EXCESS_UNIT) / 7
}

impl TreeSearch for Shortlister<'_> {
    fn costs(&self) -> &Costs<'_> {
        &self.costs
    }

    fn gains(&self, table: &CodeTable, node: Node, _: Cost) -> Result<Gains, Stopped> {
        self.gains_at(table, node, Depth::Below)
    }

    fn contenders(
        &self,
        table: &CodeTable,
        node: Node,
        gains: &Gains,
        limit: Cost,
    ) -> (Vec<Contender>, Cost) {
        self.contenders_at(table, node, gains, limit, Depth::Below)
    }

    /// Without cached codes, a scan costs nearly as much as solving the group.
    fn is_worth_scanning(&self, table: &CodeTable) -> bool {
        table.is_filled()
    }

    fn with_table<R>(
        &self,
        table: &CodeTable,
        node: Node,
        work: impl FnOnce(&CodeTable, Node) -> Result<R, Stopped>,
    ) -> Result<R, Stopped> {
        let lexicon = self.costs.context.lexicon;
        let wanted = self.probes.words.len() + node.answers.len();
        // A new table pays only if many of the guesses go.
        if 2 * table.pool.words.len() < 3 * wanted {
            return table.with_legal(lexicon, node, work);
        }
        let mut answers = node.answers.to_vec();
        let table = CodeTable::of_probes_and(self.probes, lexicon, &mut answers);
        table.with_legal(lexicon, Node { answers: &answers, ..node }, work)
    }
}

impl Shortlister<'_> {
    /// The weight of the answers that are lost after this guess, if play goes on as the search found best.
    fn lost_after(&self, table: &CodeTable, node: Node, guess: WordId) -> Result<Cost, Stopped> {
        if node.guesses_left == 1 {
            let missed = node.answers.iter().filter(|answer| answer.word != guess);
            return Ok(missed.map(|answer| Cost::from(answer.weight)).sum());
        }
        let lexicon = self.costs.context.lexicon;
        let mut partition = Partition::for_node(node);
        let mut grouper = table.computing(lexicon, node);
        partition.split(lexicon, self.costs.difficulty, node, guess, grouper.group(guess, 0));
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

//! Which guesses to try at a node, and in what order.

use std::cmp::Reverse;

use crate::game::kernel::Lane;
use crate::game::{Difficulty, Feedback, Standing, WordId};
use crate::solve::budget::Stopped;
use crate::solve::tally::Tally;
use crate::solve::tree::bounds::{Contender, Costs, Gains};
use crate::solve::tree::memo::Cost;
use crate::solve::tree::node::Node;
use crate::solve::tree::table::PatternTable;

/// The shortlist is picked from this many times as many guesses with the most groups.
const LONG_LIST_FACTOR: usize = 4;
/// Enough for a table of suggestions, whose first must not depend on how many are asked for.
const TOP_WIDTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Breadth {
    Usual,
    /// For a second try, where the usual shortlists lose a game.
    Wide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// The guess that is about to be made or advised.
    Top,
    Below,
}

pub struct Shortlister<'s> {
    pub costs: Costs<'s>,
    pub breadth: Breadth,
    /// See `Request::probes`.
    pub probes: Option<&'s [WordId]>,
}

impl Shortlister<'_> {
    /// The guesses that might cost less than `limit`, the most promising first, and the least
    /// floor among those that cannot.
    pub fn contenders<T: Lane>(
        &self,
        table: &PatternTable<T>,
        node: Node,
        gains: &Gains,
        limit: Cost,
        level: Level,
    ) -> (Vec<Contender>, Cost) {
        let mut least_left_out = Cost::MAX;
        let width = self.width_at(level, node);
        let long_list = self
            .long_list(table, node, gains, width)
            .into_iter()
            .map(|column| gains.contender(table, node, column));
        let mut contenders = self.shortlist(table, node, long_list.collect(), width, level);
        contenders.retain(|contender| {
            if contender.floor >= limit {
                least_left_out = least_left_out.min(contender.floor);
            }
            contender.floor < limit
        });
        (contenders, least_left_out)
    }

    /// The gains of at least those guesses that can make the long list.
    pub fn gains<T: Lane>(
        &self,
        table: &PatternTable<T>,
        node: Node,
        level: Level,
    ) -> Result<Gains, Stopped> {
        let wanted = self.width_at(level, node) * LONG_LIST_FACTOR;
        // How many probes make each number of groups, and how many of them make more than the bar.
        let (mut probes, mut above, mut bar) = (vec![0; node.answers.len() + 1], 0, 0);
        Gains::above(&self.costs, table, node, 0, |first, batch| {
            for (&groups, &word) in batch.iter().zip(&table.pool.words[first..]) {
                if groups as usize > bar && self.is_probe(word) {
                    (probes[groups as usize], above) = (probes[groups as usize] + 1, above + 1);
                    while above >= wanted {
                        bar += 1;
                        above -= probes[bar];
                    }
                }
            }
            bar
        })
    }

    fn width_at(&self, level: Level, node: Node) -> usize {
        if level == Level::Top { self.width(node).max(TOP_WIDTH) } else { self.width(node) }
    }

    /// Whether the word may be guessed even where it cannot win.
    pub fn is_probe(&self, word: WordId) -> bool {
        self.probes.map_or_else(
            || self.costs.context.lexicon.standing(word) == Standing::Always,
            |probes| probes.binary_search(&word).is_ok(),
        )
    }

    fn may_try(&self, word: WordId, node: Node) -> bool {
        self.is_probe(word) || node.has(word) && self.costs.context.lexicon.may_guess(word, node.words())
    }

    /// A fixed effort: narrower where a position is large, wider where hard mode sets traps.
    fn width(&self, node: Node) -> usize {
        let usual = match (self.costs.difficulty, node.answers.len()) {
            (Difficulty::Normal, 400..) if self.costs.is_weighted => 3,
            (Difficulty::Normal, _) if self.costs.is_weighted => 5,
            (Difficulty::Hard, _) if self.costs.is_weighted => 14,
            (_, 1000..) => 6,
            (Difficulty::Normal, _) if self.costs.context.lexicon.shape.feedback == Feedback::Counts => 12,
            (Difficulty::Normal, _) => 8,
            (Difficulty::Hard, ..40) => 32,
            (Difficulty::Hard, _) => 10,
        };
        if self.breadth == Breadth::Wide { usual * 4 } else { usual }
    }

    /// The columns with the greatest gains.
    fn long_list<T: Lane>(
        &self,
        table: &PatternTable<T>,
        node: Node,
        gains: &Gains,
        width: usize,
    ) -> Vec<u32> {
        let wanted = width * LONG_LIST_FACTOR;
        let mut best: Vec<(Reverse<u32>, u32)> = Vec::with_capacity(2 * wanted);
        let mut to_beat = gains.useless();
        for (&gain, column) in gains.by_column.iter().zip(0..) {
            if gain > to_beat && self.may_try(table.pool.words[column as usize], node) {
                best.push((Reverse(gain), column));
                if best.len() == 2 * wanted {
                    to_beat = best.select_nth_unstable(wanted - 1).1.0.0;
                    best.truncate(wanted);
                }
            }
        }
        best.sort_unstable();
        best.into_iter().take(wanted).map(|(_, column)| column).collect()
    }

    /// Orders by an estimate that also minds the groups' sizes. Guesses that split alike
    /// take one place, and below the top only one of them is kept.
    fn shortlist<T: Lane>(
        &self,
        table: &PatternTable<T>,
        node: Node,
        long_list: Vec<Contender>,
        width: usize,
        level: Level,
    ) -> Vec<Contender> {
        let mut reader = table.reader(self.costs.context.lexicon, node);
        let mut tally = Tally::<T>::for_answers(node.answers.len());
        let mut groups = vec![(0_u32, 0_u64); node.answers.len()];
        let mut estimate = |contender: Contender| {
            tally.clear();
            groups.fill((0, 0));
            let mut split = 0_u64;
            for (&pattern, answer) in
                reader.patterns(contender.guess, contender.column).iter().zip(node.answers)
            {
                let group = tally.group(pattern);
                groups[group].0 += 1;
                groups[group].1 += u64::from(answer.weight);
                split = (split ^ group as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(23);
            }
            let beyond_floor: u64 =
                groups[..tally.patterns().len()].iter().map(|&(size, mass)| mass * excess(size)).sum();
            (contender.floor * EXCESS_UNIT + beyond_floor, contender, split)
        };
        let mut estimated: Vec<_> = long_list.into_iter().map(&mut estimate).collect();
        estimated.sort_unstable();
        let (mut shortlist, mut splits) = (Vec::new(), Vec::with_capacity(width));
        for (_, contender, split) in estimated {
            // In hard mode, guesses that split alike still differ in what they allow next.
            let is_new = self.costs.difficulty == Difficulty::Hard || !splits.contains(&split);
            if is_new && splits.len() < width {
                splits.push(split);
                shortlist.push(contender);
            } else if !is_new && level == Level::Top {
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

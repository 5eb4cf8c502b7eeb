//! Costs that need no search, and lower bounds on those that do.

use super::board::{Board, Purpose};
use super::memo::Known;
use super::node::Node;
use super::{Cost, Search};
use crate::solve::kernel::Lane;
use crate::solve::tally::Tally;

/// No answer tells more others than this apart, in any list that is worth the try.
const MOST_ANSWERS_TO_TRY_DIRECTLY: usize = 24;

/// The gain of each guess on a node, and the bounds that follow from it.
pub struct Gains {
    /// Twice for an answer's own weight, since it wins a guess sooner still.
    pub by_column: Vec<u32>,
    /// The weight of the node's answers.
    mass: Cost,
    /// What an answer that the next guess does not find costs beyond its third guess.
    penalty: Cost,
    heaviest: Cost,
}

impl Gains {
    pub fn of<T: Lane>(search: &Search, board: &Board<T>, node: Node) -> Self {
        let mut by_column = board.gains(search, node);
        node.answers.iter().for_each(|answer| by_column[answer.column as usize] += u32::from(answer.weight));
        let penalty = if node.guesses_left == 2 { search.penalty } else { 0 };
        Self { by_column, mass: node.mass(), penalty, heaviest: node.answers[0].weight.into() }
    }

    /// At best one answer takes one guess, the heaviest of each other group two, and the rest
    /// three. `own` is the guess's weight as an answer.
    pub fn floor(&self, gain: u32, own: u8) -> Cost {
        let unfound = (self.mass + Cost::from(own)).saturating_sub(gain.into());
        3 * self.mass - Cost::from(gain) + self.penalty * unfound
    }

    /// A guess that gains no more than this puts all the answers in one group.
    pub fn useless(&self) -> u32 {
        self.heaviest as u32
    }

    /// The least floor of any guess.
    pub fn least_floor<T: Lane>(&self, board: &Board<T>, node: Node) -> Cost {
        let greatest = board.pool.cpu.run(
            #[inline(always)]
            || self.by_column.iter().copied().max().unwrap_or(0),
        );
        let of_answers = node
            .answers
            .iter()
            .map(|answer| self.floor(self.by_column[answer.column as usize], answer.weight));
        let is_an_answers =
            node.answers.iter().any(|answer| self.by_column[answer.column as usize] == greatest);
        // With a penalty, a probe that gains a little less than the best answer can still beat it.
        let of_probes = if is_an_answers && self.penalty > 0 { self.best_probe(node) } else { greatest };
        of_answers.fold(self.floor(of_probes, 0), Cost::min)
    }

    fn best_probe(&self, node: Node) -> u32 {
        let mut gains = self.by_column.clone();
        node.answers.iter().for_each(|answer| gains[answer.column as usize] = 0);
        gains.into_iter().max().unwrap_or(0)
    }
}

impl Search<'_> {
    /// With one or two answers, or one guess, there is nothing better than the heaviest answer.
    pub(super) fn plain_cost(&self, node: Node) -> Option<Known> {
        let (first, rest) = node.answers.split_first()?;
        if rest.len() > 1 && node.guesses_left > 1 {
            return None;
        }
        let later: Cost = rest.iter().map(|answer| Cost::from(answer.weight)).sum();
        let each = if node.guesses_left == 1 { 2 + self.penalty } else { 2 };
        Some(Known::exactly(Cost::from(first.weight) + later * each, first.word))
    }

    /// One answer found at once and the rest with the next guess.
    pub(super) fn least_conceivable(node: Node) -> Cost {
        2 * node.mass() - Cost::from(node.answers[0].weight)
    }

    /// Most small positions are settled by one of their own answers, with no scan of the guesses.
    pub(super) fn cost_by_own_answer<T: Lane>(&self, board: &Board<T>, node: Node) -> Option<Known> {
        let count = node.answers.len();
        if count > MOST_ANSWERS_TO_TRY_DIRECTLY {
            return None;
        }
        let mut reader = board.reader(self, node);
        let mut tally = Tally::<T>::for_answers(count);
        let mut nearly = None;
        for answer in node.answers.iter().take_while(|answer| answer.weight == node.answers[0].weight) {
            tally.clear();
            reader.patterns(answer.word, answer.column).iter().for_each(|&pattern| _ = tally.group(pattern));
            match count - tally.patterns().len() {
                0 => return Some(Known::exactly(Self::least_conceivable(node), answer.word)),
                1 => nearly = nearly.or(Some(answer.word)),
                _ => {}
            }
        }
        // One pair left costs one guess more, which a probe can at best equal.
        let guess = nearly.filter(|_| !self.is_weighted && node.guesses_left > 2)?;
        Some(Known::exactly(Self::least_conceivable(node) + 1, guess))
    }

    /// A bound from one scan of the guesses. Positions in the memo have had theirs.
    pub(super) fn scanned_floor<T: Lane>(&self, board: &Board<T>, node: Node) -> Known {
        let key = node.key(self.salt);
        if let Some(known) = self.memo.get(key) {
            return known;
        }
        let known = self.cost_by_own_answer(board, node).unwrap_or_else(|| {
            board.suited(self, node, Purpose::OneScan, |board, node| {
                Known::at_least(Gains::of(self, board, node).least_floor(board, node))
            })
        });
        self.memo.learn(key, known)
    }
}

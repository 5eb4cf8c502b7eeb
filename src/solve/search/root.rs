//! The top of a search, where the guesses are shared out among the cores.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use foldhash::quality::FixedState;
use rayon::prelude::*;

use super::board::{Board, PatternReader, Purpose};
use super::bounds::Gains;
use super::candidates::Candidate;
use super::memo::Known;
use super::node::{Answer, Node, Partition};
use super::{Breadth, Cost, Expected, Guesses, Memo, Ranked, Request, Search, UNLIMITED};
use crate::solve::kernel::Lane;
use crate::solve::lexicon::{Lexicon, WordId};
use crate::solve::pool::Pool;
use crate::solve::watch::{Stopped, Watch, locked};

/// More than all the guesses of all the games, so no saving makes up for a loss.
const PENALTY: Cost = 1 << 24;
/// Among weighted words, saving a rare one is not worth any price.
const WEIGHTED_PENALTY: Cost = 20;
const MOST_LOSSES_TO_WIDEN: Cost = 4;
const LEAST_ANSWERS_TO_SHARE: usize = 30;

pub fn rank<T: Lane>(
    lexicon: &Lexicon,
    pool: &Arc<Pool<T>>,
    memo: &Memo,
    watch: &Watch,
    request: &Request,
) -> Vec<Ranked> {
    if request.guesses_left == 0 {
        return Vec::new();
    }
    let heaviest = lexicon.weight(request.answers[0]);
    let is_weighted = request.breadth != Breadth::Exhaustive
        && request.answers.iter().any(|&word| lexicon.weight(word) != heaviest);
    let answer = |&word: &WordId| {
        let weight = if is_weighted {
            (255.0 * lexicon.weight(word) / heaviest).ceil().clamp(1.0, 255.0) as u8
        } else {
            1
        };
        Answer { word, column: word.0, row: 0, weight }
    };
    let answers: Vec<Answer> = request.answers.iter().map(answer).collect();
    let node = Node { answers: &answers, demands: request.demands, guesses_left: request.guesses_left };
    let search = Search {
        lexicon,
        memo,
        watch,
        breadth: request.breadth,
        difficulty: request.difficulty,
        is_weighted,
        penalty: if is_weighted { WEIGHTED_PENALTY } else { PENALTY },
        salt: FixedState::default().hash_one((
            request.breadth,
            request.difficulty,
            is_weighted.then_some(heaviest.to_bits()),
        )),
    };
    let board = Board::without_table(Arc::clone(pool));
    let ranked = |(cost, guess): (Cost, WordId)| Ranked {
        guess,
        expected: Expected {
            mean: cost as f64 / node.mass() as f64,
            total: search.is_exhaustive().then_some(cost),
        },
        loses_few: !is_weighted
            && node.guesses_left > 1
            && (1..=MOST_LOSSES_TO_WIDEN).contains(&(cost / PENALTY)),
    };
    let found = search.rank(&board, node, request.guesses);
    found.into_iter().filter(|&(cost, _)| cost < search.limit()).map(ranked).collect()
}

impl Search<'_> {
    fn limit(&self) -> Cost {
        if self.is_exhaustive() { PENALTY } else { UNLIMITED }
    }

    fn rank<T: Lane>(&self, board: &Board<T>, node: Node, guesses: Guesses) -> Vec<(Cost, WordId)> {
        let as_found = |known: Known| known.guess.map(|guess| (known.cost, guess));
        let count = match guesses {
            Guesses::Best(count) => count,
            Guesses::Only(guess) => {
                return self
                    .cost_of_given(board, node, guess)
                    .map(|cost| (cost, guess))
                    .into_iter()
                    .collect();
            }
        };
        let obvious =
            self.plain_cost(node).or_else(|| self.cost_by_own_answer(board, node)).and_then(as_found);
        if let Some(obvious) =
            obvious.filter(|_| count == 1 || node.answers.len() == 1 || node.guesses_left == 1)
        {
            return vec![obvious];
        }
        let key = node.key(self.salt);
        let known = self.memo.get(key).and_then(as_found);
        if self.is_exhaustive() && self.watch.check().is_err() {
            return obvious.or(known).into_iter().collect();
        }

        let limit = known.filter(|_| count == 1).map_or(self.limit(), |(cost, _)| cost + 1);
        let candidates = |board: &Board<T>, node: Node| {
            self.candidates(board, node, &Gains::of(self, board, node), limit).0
        };
        // A dominated guess is never needed for the best, but it may be the second best.
        let all = (count > 1 && self.is_exhaustive())
            .then(|| board.suited(self, node, Purpose::OneScan, candidates));
        let podium = Podium {
            places: count,
            limit,
            floor: known.map_or(0, |(cost, _)| cost),
            ranked: Mutex::default(),
        };
        let outcome = board.suited(self, node, Purpose::Search, |board, node| {
            self.race(board, node, &all.unwrap_or_else(|| candidates(board, node)), &podium)
        });

        let mut found: Vec<_> =
            locked(&podium.ranked).iter().map(|&(cost, _, guess)| (cost, guess)).collect();
        // The first place must not depend on how many places there are.
        if let Some(first) = obvious.or(known.filter(|_| found.is_empty())) {
            found.retain(|&(_, guess)| guess != first.1);
            found.insert(0, first);
            found.truncate(count);
        }
        if let (Ok(()), Some(&(cost, guess))) = (outcome, found.first()) {
            self.memo.learn(key, Known::exactly(cost, guess));
        }
        found
    }

    fn cost_of_given<T: Lane>(&self, board: &Board<T>, node: Node, guess: WordId) -> Option<Cost> {
        if node.guesses_left == 1 {
            let own =
                node.answers.iter().find(|answer| answer.word == guess).map_or(0, |answer| answer.weight);
            return Some(node.mass() + (node.mass() - Cost::from(own)) * (1 + self.penalty));
        }
        let mut reader = PatternReader::computing(board, self, node);
        let guess = (guess, reader.patterns(guess, 0));
        self.cost_of_guess(board, node, guess, &mut Partition::for_node(node), self.limit()).ok()
    }

    /// Every core takes the next candidate, and all of them tighten the one limit.
    fn race<T: Lane>(
        &self,
        board: &Board<T>,
        node: Node,
        candidates: &[Candidate],
        podium: &Podium,
    ) -> Result<(), Stopped> {
        let task = self.watch.task(node.answers.len(), candidates.len());
        let next = AtomicUsize::new(0);
        let run = |_| {
            let mut reader = PatternReader::computing(board, self, node);
            let mut partition = Partition::for_node(node);
            loop {
                let turn = next.fetch_add(1, Ordering::Relaxed);
                let Some(candidate) = candidates.get(turn) else { return Ok(()) };
                let limit = podium.limit_for(turn);
                if candidate.floor.max(podium.floor) >= limit {
                    // Exhaustive candidates come in the order of their floors.
                    if self.is_exhaustive() { return Ok(()) } else { continue }
                }
                let guess = (candidate.guess, reader.patterns(candidate.guess, candidate.column));
                let cost = self.cost_of_guess(board, node, guess, &mut partition, limit)?;
                if cost < limit && podium.enter(cost, turn, candidate.guess) {
                    task.found(self.lexicon.spelling(candidate.guess), cost as f64 / node.mass() as f64);
                }
                task.advance(1);
            }
        };
        if node.answers.len() < LEAST_ANSWERS_TO_SHARE {
            return run(0);
        }
        (0..rayon::current_num_threads()).into_par_iter().try_for_each(run)
    }
}

/// The cheapest guesses so far. A tie goes to the earlier turn, whichever finished first.
struct Podium {
    places: usize,
    limit: Cost,
    /// No guess costs less.
    floor: Cost,
    ranked: Mutex<Vec<(Cost, usize, WordId)>>,
}

impl Podium {
    fn limit_for(&self, turn: usize) -> Cost {
        let ranked = locked(&self.ranked);
        ranked.get(self.places - 1).map_or(self.limit, |&(cost, other, _)| cost + Cost::from(turn < other))
    }

    /// True if it takes the lead.
    fn enter(&self, cost: Cost, turn: usize, guess: WordId) -> bool {
        let mut ranked = locked(&self.ranked);
        let place = ranked.partition_point(|&other| other < (cost, turn, guess));
        ranked.insert(place, (cost, turn, guess));
        ranked.truncate(self.places);
        place == 0
    }
}

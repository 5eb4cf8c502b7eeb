//! The best guesses to play whatever the colours.

mod grouping;
mod search;
mod shared;
mod tile_bound;

use search::Question;

use super::best::considered;
use super::bound::BitsBound;
use super::budget::Budget;
use super::review;
use super::solver::{Solver, Suggestion};
use super::strategy::Strategy;
use super::tree::request::{Basis, Expected};
use crate::error::{Cause, Error};
use crate::game::{Eligibility, Odds, Position, WordId};
use crate::scan::threads;

/// The table of every candidate's groups may take this much.
const TABLE_BYTES: usize = 128 << 20;
/// How many of the most informative sets are played out. On the 2021 lists, the quickest pair is 49th by information.
const SETS_PLAYED: usize = 100;
/// How many sets are played out where only one word is free.
const PARTNERS_PLAYED: usize = 20;
/// Up to this many answers with at least `FAIR_CHANCE` are also tried in the sets, however little they tell.
const MOST_WINNERS: usize = 5;
const FAIR_CHANCE: f64 = 0.04;

pub struct Openings {
    /// The best first.
    pub sets: Vec<Suggestion>,
    pub reach: Reach,
}

/// Which sets the result is the best of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    AllSets,
    MostInformative(usize),
    PromisingSets,
    CutShort,
}

impl Solver<'_> {
    /// Up to `count` sets of `size` guesses that start with the `fixed` ones, which are fewer. The game has one board, with an answer.
    pub(crate) fn best_openings(
        &self,
        fixed: &[WordId],
        size: usize,
        count: usize,
        budget: Budget,
    ) -> Result<Openings, Error> {
        let player = Solver::stopped_by(self.game(), self.strategy, budget);
        let budget = player.engine().context().budget;
        let lexicon = self.lexicon();
        let position = &self.game().boards()[0];
        let free = size - fixed.len();
        let is_byte = search::has_byte_labels(lexicon, &position.answers);
        let cell_bytes = if is_byte { 1 } else { size_of::<u32>() };
        let (candidates, has_all) = self.candidates(fixed, TABLE_BYTES / cell_bytes);
        let is_played = self.strategy != Strategy::Entropy;
        let wanted = count.max(if !is_played {
            1
        } else if free == 1 {
            PARTNERS_PLAYED
        } else {
            SETS_PLAYED
        });
        let odds = Odds::of(lexicon, &position.answers);
        let search = |start: &[WordId], count| {
            let candidates: Vec<WordId> =
                candidates.iter().copied().filter(|word| !start.contains(word)).collect();
            let question = Question {
                engine: self.engine(),
                budget,
                answers: &position.answers,
                fixed: &[fixed, start].concat(),
                candidates: &candidates,
                free: free - start.len(),
                count,
            };
            let sets = if is_byte {
                search::best_sets::<u8>(&question)
            } else {
                search::best_sets::<u32>(&question)
            };
            sets.into_iter().map(|(words, split)| ([start, &words].concat(), split)).collect::<Vec<_>>()
        };
        let mut found = search(&[], wanted);
        let is_all = found.len() < wanted;
        // Among few answers, a chance to win counts for more than information.
        let starts = if is_played && !is_all { winning_starts(&odds, &candidates, free) } else { Vec::new() };
        let starts = starts.iter().take_while(|_| budget.check().is_ok());
        for (words, split) in starts.flat_map(|start| search(start, count.max(1))) {
            if !found.iter().any(|(others, _)| words.iter().all(|word| others.contains(word))) {
                found.push((words, split));
            }
        }
        for (words, _) in &mut found {
            // A word that can win saves guesses by coming sooner.
            if is_played {
                words.sort_by(|&a, &b| odds.chance(b).total_cmp(&odds.chance(a)));
            }
            words.splice(..0, fixed.iter().copied());
        }
        self.meter().start_stage(found.len(), "sets played out");
        let mut sets = threads::map(found.len(), |at| {
            let (words, split) = &found[at];
            let expected = if is_played { player.expected_after(words) } else { None };
            self.meter().finish_step();
            Suggestion::of_set(lexicon, &odds, words, *split, expected)
        });
        let reach = match () {
            _ if budget.was_cut_short() => Reach::CutShort,
            _ if !has_all || free > 2 => Reach::PromisingSets,
            _ if is_played && !is_all => Reach::MostInformative(wanted),
            _ => Reach::AllSets,
        };
        if is_played && reach != Reach::CutShort && !sets.is_empty() {
            sets.retain(|set| set.expected.is_some());
            if sets.is_empty() {
                return Err(Cause::NoStrategy(position.rules.max_guesses).into());
            }
        }
        let cost = |set: &Suggestion| set.expected.map_or(f64::MAX, review::cost);
        sets.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        sets.truncate(count);
        Ok(Openings { sets, reach })
    }

    /// The words to choose from, and whether those are all. If their table would exceed `cells`, only the most telling are kept.
    fn candidates(&self, fixed: &[WordId], cells: usize) -> (Vec<WordId>, bool) {
        let lexicon = self.lexicon();
        let position = &self.game().boards()[0];
        let is_candidate = |word: &WordId| match lexicon.eligibility(*word) {
            _ if fixed.contains(word) => false,
            Eligibility::Always => true,
            Eligibility::IfPossible => position.can_end_with(*word),
            _ => false,
        };
        let mut words: Vec<WordId> = lexicon.guesses().filter(is_candidate).collect();
        let most = (cells / position.answers.len()).max(SETS_PLAYED);
        let has_all = words.len() <= most;
        if !has_all {
            BitsBound::new(lexicon, &position.answers).sort_by_promise(&mut words);
            words.truncate(most);
        }
        (words, has_all)
    }

    /// The guesses that a game takes, with these first. None if an optimal game can be lost, or if the budget is spent.
    fn expected_after(&self, guesses: &[WordId]) -> Option<Expected> {
        let budget = self.engine().context().budget;
        budget.check().ok()?;
        let lexicon = self.lexicon();
        let start = &self.game().boards()[0];
        let mass =
            |position: &Position| position.answers.iter().map(|&word| lexicon.weight(word)).sum::<f64>();
        let start = Position { answers: considered(lexicon, &start.answers), ..start.clone() };
        let after = |positions: Vec<Position>, &guess: &WordId| {
            let next = |position: Position| {
                if position.is_won() { vec![position] } else { position.outcomes(lexicon, guess) }
            };
            positions.into_iter().flat_map(next).collect()
        };
        let mut total = 0.0;
        let mut lost = 0.0;
        let mut is_estimate = false;
        for end in guesses.iter().fold(vec![start.clone()], after) {
            budget.check().ok()?;
            let (more, risk) = match end.answers.len() {
                _ if end.is_won() => (0.0, 0.0),
                1 => (1.0, 0.0),
                _ => {
                    let expected = self.expected_from(&end)?;
                    is_estimate |= expected.basis == Basis::Estimate;
                    (expected.mean, expected.risk)
                }
            };
            let is_late = end.made.len() + usize::from(!end.is_won()) > end.rules.max_guesses;
            total += mass(&end) * ((end.made.len() - start.made.len()) as f64 + more);
            lost += mass(&end) * if is_late { 1.0 } else { risk };
        }
        let basis = match self.strategy {
            // A search that was stopped may have given a worse guess than its best.
            _ if budget.was_cut_short() => return None,
            Strategy::Optimal if lost > 0.0 => return None,
            Strategy::Optimal => Basis::Proof(total.round() as u64),
            _ if is_estimate => Basis::Estimate,
            _ => Basis::LookAhead,
        };
        Some(Expected { mean: total / mass(&start), risk: lost / mass(&start), basis })
    }
}

/// Each choice of one to `most` of the likeliest answers that may be guessed.
fn winning_starts(odds: &Odds, candidates: &[WordId], most: usize) -> Vec<Vec<WordId>> {
    let winners =
        odds.likeliest().filter(|(word, chance)| *chance >= FAIR_CHANCE && candidates.contains(word));
    let mut starts = vec![Vec::new()];
    for (winner, _) in winners.take(MOST_WINNERS) {
        let longer =
            starts.iter().filter(|start| start.len() < most).map(|start| [start, &[winner][..]].concat());
        starts.extend(longer.collect::<Vec<_>>());
    }
    starts.split_off(1)
}

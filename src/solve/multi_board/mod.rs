//! The strategy for several boards at once: from all the guesses to a shortlist, and from that to the best.
//!
//! Each board takes one winning guess, so a good game is one with few misses: guesses that win no board.

mod endgame;
mod estimate;

use std::sync::{Arc, Mutex, OnceLock};

use foldhash::HashMap;

use super::best::Best;
use super::engine::Engine;
use super::greedy::{Aim, by_split};
use super::tree::request::{Basis, Expected, Purpose};
use crate::game::{Eligibility, Lexicon, Odds, Position, WordId};
use crate::scan::threads::locked;
use crate::words::fitted;
use endgame::Endgame;
use estimate::{estimated_misses, shared_misses};

/// How many guesses get the closer estimate.
const SHORTLIST: usize = 40;
/// How many guesses have their games played out. The first suggestion must not depend on how many are asked for.
const PLAYED_OUT: usize = 10;
/// Of each board, this many of the likeliest words are always on the shortlist.
const LIKELIEST: usize = 4;
/// Beyond this many pairs of guess and answer, the shortlist is that of the largest board alone.
const MOST_PAIRS: usize = 64 << 20;
const MOST_BOARDS_OPENED_AS_ONE: usize = 4;
const CACHE_BYTES: usize = 128 << 20;

/// The best guesses in order, and what follows from some others.
pub type Rated = (Vec<(WordId, Expected)>, Vec<Expected>);

/// Keeps what it has measured, since the games of a sample meet the same boards again and again.
#[derive(Default)]
pub struct MultiBoard {
    probes: OnceLock<Vec<WordId>>,
    /// For a board's words, the misses that are expected after each probe.
    misses: Mutex<HashMap<Vec<WordId>, Arc<[f32]>>>,
}

impl MultiBoard {
    /// The words that are sure to win a board. Each must be played anyway, and tells the most about the other boards if it is played now.
    pub fn certain(lexicon: &Lexicon, boards: &[&Position]) -> Vec<WordId> {
        let is_avoided = |word: &WordId| lexicon.eligibility(*word) == Eligibility::Avoided;
        let sure = boards.iter().filter(|board| board.answers.len() == 1).map(|board| board.answers[0]);
        let is_all_avoided = boards.iter().all(|board| is_avoided(&board.answers[0]));
        let mut sure: Vec<WordId> = sure.filter(|word| is_all_avoided || !is_avoided(word)).collect();
        sure.sort_unstable();
        sure.dedup();
        sure
    }

    /// At least one guess, and what follows from each of the `others` on the same scale.
    pub fn rate(
        &self,
        lexicon: &Lexicon,
        engine: &dyn Engine,
        boards: &[&Position],
        count: usize,
        others: &[WordId],
    ) -> Rated {
        if let Some(opening) = as_for_one_board(lexicon, engine, boards, count, others) {
            return opening;
        }
        let mut guesses = Self::certain(lexicon, boards);
        if guesses.is_empty() {
            guesses = self.shortlist(lexicon, engine, boards, count.max(SHORTLIST));
        }
        let sorted = |mut rated: Vec<(WordId, f64)>| {
            let can_win = |guess| boards.iter().any(|board| board.can_end_with(guess));
            // Rounding lets equal guesses tie, whatever order their sums were made in.
            rated.sort_by_cached_key(|&(guess, missed)| {
                ((missed * 1e6).round() as u64, !can_win(guess), lexicon.rarity(guess))
            });
            rated
        };
        let estimate = |guesses: &[WordId]| estimated_misses(lexicon, engine, boards, guesses);
        let mut ranked = sorted(guesses.iter().copied().zip(estimate(&guesses)).collect());
        let others: Vec<f64> = if Endgame::is_affordable(boards) {
            let mut guesses: Vec<WordId> =
                ranked.iter().take(count.max(PLAYED_OUT)).map(|&(guess, _)| guess).collect();
            let own = guesses.len();
            guesses.extend(others);
            let mut endgame = Endgame::new(lexicon, engine, boards, &guesses, own.min(PLAYED_OUT));
            ranked = sorted((0..own).map(|at| (guesses[at], endgame.misses_from(at))).collect());
            (own..guesses.len()).map(|at| endgame.misses_from(at)).collect()
        } else {
            estimate(others)
        };
        let expected =
            |missed: f64| Expected { mean: boards.len() as f64 + missed, risk: 0.0, basis: Basis::Estimate };
        (
            ranked.into_iter().map(|(guess, missed)| (guess, expected(missed))).collect(),
            others.into_iter().map(expected).collect(),
        )
    }

    fn shortlist(
        &self,
        lexicon: &Lexicon,
        engine: &dyn Engine,
        boards: &[&Position],
        count: usize,
    ) -> Vec<WordId> {
        let largest = boards.iter().max_by_key(|board| board.answers.len());
        let mut guesses = match largest.filter(|board| {
            board.answers.len() * lexicon.probes().len() * lexicon.cost_of_pair() > MOST_PAIRS
        }) {
            Some(board) => by_split(lexicon, engine, board, count, Aim::InformationAtFixedEffort),
            None => self.best_probes(lexicon, engine, boards, count),
        };
        let is_avoided = |word: &WordId| lexicon.eligibility(*word) == Eligibility::Avoided;
        for board in boards {
            let allowed = board.answers.iter().filter(|&&word| board.may_guess(lexicon, word));
            guesses.extend(allowed.take(if lexicon.probes().is_empty() { count } else { LIKELIEST }));
        }
        if !boards.iter().all(|board| is_avoided(&board.answers[0])) {
            guesses.retain(|word| !is_avoided(word));
        }
        guesses.sort_unstable();
        guesses.dedup();
        guesses
    }

    /// Ranks the probes by the misses that they leave on all the boards, less their chance of a win.
    fn best_probes(
        &self,
        lexicon: &Lexicon,
        engine: &dyn Engine,
        boards: &[&Position],
        count: usize,
    ) -> Vec<WordId> {
        let probes = self.probes.get_or_init(|| {
            lexicon.guesses().filter(|&word| lexicon.eligibility(word) == Eligibility::Always).collect()
        });
        let share =
            (shared_misses(boards.len()) + fitted::nearest_board_in_sum() / boards.len() as f64) as f32;
        let mut scores = vec![0.0_f32; probes.len()];
        for board in boards {
            let misses = self.misses(engine, probes, &board.answers);
            scores.iter_mut().zip(&*misses).for_each(|(score, misses)| *score += share * misses);
            for (word, chance) in Odds::of(lexicon, &board.answers).each() {
                if let Ok(at) = probes.binary_search(&word) {
                    scores[at] -= chance as f32;
                }
            }
        }
        let mut scored: Vec<(f32, WordId)> = scores.into_iter().zip(probes.iter().copied()).collect();
        if count < scored.len() {
            scored.select_nth_unstable_by(count, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            scored.truncate(count);
        }
        let mut best: Vec<WordId> = scored.into_iter().map(|(_, guess)| guess).collect();
        let groupings: Vec<_> = boards.iter().map(|board| engine.groupings(&best, &board.answers)).collect();
        let mut numbers = 0..;
        best.retain(|&guess| {
            let at = numbers.next().unwrap_or_default();
            let is_of_use = |(board, groups): (&&Position, &Vec<Vec<u32>>)| {
                board.can_end_with(guess) || groups[at].contains(&1)
            };
            boards.iter().zip(&groupings).any(is_of_use)
        });
        best
    }

    fn misses(&self, engine: &dyn Engine, probes: &[WordId], answers: &[WordId]) -> Arc<[f32]> {
        if let Some(known) = locked(&self.misses).get(answers) {
            return known.clone();
        }
        let misses: Arc<[f32]> = engine.misses(probes, answers).into();
        let mut known = locked(&self.misses);
        if known.len() * size_of_val(&*misses) < CACHE_BYTES {
            known.insert(answers.to_vec(), misses.clone());
        }
        misses
    }
}

/// Few boards that are all alike, as at the start, are best opened as one board is.
fn as_for_one_board(
    lexicon: &Lexicon,
    engine: &dyn Engine,
    boards: &[&Position],
    count: usize,
    others: &[WordId],
) -> Option<Rated> {
    let are_alike = boards.iter().all(|board| board.answers == boards[0].answers && board.made.is_empty());
    if !are_alike || boards.len() > MOST_BOARDS_OPENED_AS_ONE || Endgame::is_affordable(boards) {
        return None;
    }
    let board = boards[0].without_limit();
    let best = Best::at(lexicon, engine, &board);
    let ranked: Vec<_> = best
        .rank(count, Purpose::Advice)
        .into_iter()
        .filter_map(|pick| Some((pick.guess, pick.expected?)))
        .collect();
    let &(first, alone) = ranked.first()?;
    let for_the_others =
        boards.len() as f64 + estimated_misses(lexicon, engine, boards, &[first])[0] - alone.mean;
    let on_all =
        |alone: Expected| Expected { mean: alone.mean + for_the_others, risk: 0.0, basis: Basis::Estimate };
    let others = best.expected(others).into_iter().map(|alone| alone.map(on_all)).collect::<Option<_>>()?;
    Some((ranked.into_iter().map(|(guess, alone)| (guess, on_all(alone))).collect(), others))
}

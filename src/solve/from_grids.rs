//! What other people's grids say of the answer, though they show no letter.
//!
//! A word is the likelier, the more guesses show each row for it. On the game's own list, a word is ruled out by a row that no guess shows.

use std::cmp::Reverse;

use super::measure::{Tally, byte_histogram};
use crate::game::kernel::{Code, Cpu, LANES, Lane, LaneWidth, PackedWords};
use crate::game::{Game, Lexicon, WordId, groups};
use crate::records::Grid;
use crate::scan::threads;

/// The weight of a guess that few people would make, where a likely guess weighs 1.
const UNLIKELY_GUESS: f64 = 0.02;
/// A row's least weight, which stands for the guesses that the game allows and a general dictionary lacks.
const UNLISTED_GUESSES: f64 = 0.004;
/// A word that needs several unlisted guesses is dropped, if its odds beside the likeliest word's are below this.
const NEGLIGIBLE: f64 = 1e-4;
const ANSWERS_PER_TASK: usize = 64;

pub struct Inference {
    /// Each word with its chance, the likeliest first, but shunned words last.
    pub answers: Vec<(WordId, f64)>,
    /// How many of the grids each of these words fits. No other word fits more.
    pub grids_fitted: usize,
}

/// The grids must have the length of the game's words.
pub fn infer(game: &Game, grids: &[Grid]) -> Inference {
    let lexicon = game.lexicon();
    let answers = &game.boards()[0].answers;
    // A winning row fits every answer alike.
    let telling = |grid: &Grid| {
        grid.rows
            .iter()
            .map(|row| Code::of_colours(row))
            .filter(|&code| code != Code::win(grid.length()))
            .collect()
    };
    let mut grids: Vec<Vec<Code>> = grids.iter().map(telling).collect();
    grids.sort_unstable();
    let guesses = likely_and_other_guesses(game);
    let unlisted =
        if game.lists().dictionary.words.provenance.kind.is_dictionary() { UNLISTED_GUESSES } else { 0.0 };
    let fits = match LaneWidth::narrowest(lexicon.shape.length, lexicon.alphabet_size()) {
        LaneWidth::U8 => fits::<u8>(lexicon, &guesses, unlisted, answers, &grids),
        LaneWidth::U16 => fits::<u16>(lexicon, &guesses, unlisted, answers, &grids),
        LaneWidth::U32 => fits::<u32>(lexicon, &guesses, unlisted, answers, &grids),
        LaneWidth::U64 => fits::<u64>(lexicon, &guesses, unlisted, answers, &grids),
    };
    let grids_fitted = fits.iter().map(|fit| fit.grids).max().unwrap_or(0);
    let mut best: Vec<_> =
        answers.iter().copied().zip(fits).filter(|(_, fit)| fit.grids == grids_fitted).collect();
    // Friends guess alike, so their grids are not independent: four grids count twice as much as one.
    grids.dedup();
    let overlap = (grids.len().max(1) as f64).sqrt();
    for (word, fit) in &mut best {
        fit.log_odds = fit.log_odds / overlap + libm::log(lexicon.weight(*word));
    }
    best.sort_by(|a, b| b.1.log_odds.total_cmp(&a.1.log_odds));
    let top = best.first().map_or(0.0, |(_, fit)| fit.log_odds);
    let odds = |(word, fit): (WordId, GridFit)| {
        let odds = libm::exp(fit.log_odds - top).max(f64::MIN_POSITIVE);
        (fit.unlisted_rows <= 1 || odds >= NEGLIGIBLE).then_some((word, odds))
    };
    let mut answers: Vec<(WordId, f64)> = best.into_iter().filter_map(odds).collect();
    let total: f64 = answers.iter().map(|(_, odds)| odds).sum();
    answers.iter_mut().for_each(|(_, odds)| *odds /= total);
    answers.sort_by_cached_key(|&(word, chance)| lexicon.is_withheld(word, chance));
    Inference { answers, grids_fitted }
}

/// For each row, the guesses that would show it for this answer, the likeliest first.
pub fn guesses_behind(game: &Game, grid: &Grid, answer: WordId) -> Vec<Vec<WordId>> {
    let lexicon = game.lexicon();
    let mut guesses: Vec<(bool, WordId)> = likely_and_other_guesses(game)
        .into_iter()
        .zip([true, false])
        .flat_map(|(words, is_likely)| words.into_iter().map(move |word| (is_likely, word)))
        .collect();
    guesses.sort_by_cached_key(|&(is_likely, word)| {
        (lexicon.eligibility(word).is_shunned(), Reverse(is_likely), word)
    });
    let codes: Vec<Code> =
        guesses.iter().map(|&(_, guess)| groups(Cpu::detect(), lexicon, guess, &[answer])[0].0).collect();
    let showing = |row| {
        guesses.iter().zip(&codes).filter(|&(_, &code)| code == row).map(|(&(_, word), _)| word).collect()
    };
    grid.rows.iter().map(|row| showing(Code::of_colours(row))).collect()
}

/// People guess the words of a list of answers, or else the likely words.
fn likely_and_other_guesses(game: &Game) -> [Vec<WordId>; 2] {
    let lexicon = game.lexicon();
    let last_answer = if game.lists().answers.is_some() { lexicon.answers().last() } else { None };
    let is_likely = |&word: &WordId| last_answer.map_or_else(|| lexicon.is_likely(word), |last| word <= last);
    <(Vec<_>, Vec<_>)>::into(lexicon.guesses().partition(is_likely))
}

/// How well one answer explains the grids.
struct GridFit {
    grids: usize,
    /// The log of the answer's odds, over the grids that it fits.
    log_odds: f64,
    /// The rows that no listed guess shows.
    unlisted_rows: usize,
}

fn fits<T: Lane>(
    lexicon: &Lexicon,
    guesses: &[Vec<WordId>; 2],
    unlisted: f64,
    answers: &[WordId],
    grids: &[Vec<Code>],
) -> Vec<GridFit> {
    let mut rows: Vec<Code> = grids.concat();
    rows.sort_unstable();
    rows.dedup();
    let grids: Vec<Vec<usize>> =
        grids.iter().map(|grid| grid.iter().flat_map(|row| rows.binary_search(row)).collect()).collect();
    let packed = guesses.each_ref().map(|words| {
        PackedWords::<T>::new(
            Cpu::detect(),
            lexicon.shape,
            LANES,
            words.iter().map(|&word| lexicon.symbols(word)),
        )
    });
    let tasks: Vec<&[WordId]> = answers.chunks(ANSWERS_PER_TASK).collect();
    let fits = threads::map(tasks.len(), |task| {
        let mut codes = vec![[T::default(); LANES]; packed[0].width().max(packed[1].width())];
        let mut tally = Tally::<T>::for_answers(rows.len().max(1));
        rows.iter().for_each(|row| _ = tally.group(T::of(row.0)));
        let fit = |&answer: &WordId| {
            let mut shown = vec![0.0; rows.len()];
            for ((packed, words), weight) in packed.iter().zip(guesses).zip([1.0, UNLIKELY_GUESS]) {
                packed.as_guesses(&[lexicon.symbols(answer)], &mut codes);
                let codes = &codes.as_flattened()[..words.len()];
                if size_of::<T>() == 1 {
                    let counts = byte_histogram(codes);
                    shown
                        .iter_mut()
                        .zip(&rows)
                        .for_each(|(shown, row)| *shown += weight * f64::from(counts[row.0 as usize]));
                } else {
                    codes.iter().filter_map(|&code| tally.find(code)).for_each(|row| shown[row] += weight);
                }
            }
            let unlisted_rows = shown.iter().filter(|&&shown| shown < unlisted).count();
            let logs: Vec<f64> = shown.into_iter().map(|shown| libm::log(shown.max(unlisted))).collect();
            let mut fit = GridFit { grids: 0, log_odds: 0.0, unlisted_rows };
            // Exports and replies repeat a grid, which must not make its words any surer.
            for copies in grids.chunk_by(|a, b| a == b) {
                let log_odds: f64 = copies[0].iter().map(|&row| logs[row]).sum();
                if log_odds.is_finite() {
                    fit =
                        GridFit { grids: fit.grids + copies.len(), log_odds: fit.log_odds + log_odds, ..fit };
                }
            }
            fit
        };
        tasks[task].iter().map(fit).collect::<Vec<GridFit>>()
    });
    fits.into_iter().flatten().collect()
}

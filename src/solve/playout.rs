//! Whole games: against a host, and against every answer.

use std::sync::Arc;

use rayon::prelude::*;

use super::player::{NoStrategy, Player};
use crate::game::{Guess, Host, Position};
use crate::query::{Constraints, Query};

#[derive(Clone, Debug)]
pub struct Game<'w> {
    pub answer: &'w str,
    /// Every guess from the first, played on past the limit so that no loss hides its cost.
    pub guesses: Vec<Arc<Guess>>,
}

impl Game<'_> {
    pub fn is_won_within(&self, max_guesses: usize) -> bool {
        self.guesses.len() <= max_guesses && self.guesses.last().is_some_and(|guess| guess.is_win())
    }
}

/// The game for each answer of a position, in alphabetical order.
pub fn play_all<'w>(player: &Player<'w>, position: Position) -> Result<Vec<Game<'w>>, NoStrategy> {
    let mut games = continuations(player, position)?;
    games.par_sort_by_cached_key(|game| player.lexicon.alphabet.alphabetical(game.answer));
    Ok(games)
}

fn continuations<'w>(player: &Player<'w>, position: Position) -> Result<Vec<Game<'w>>, NoStrategy> {
    if position.is_won() {
        player.meter.finish_game();
        return Ok(vec![Game {
            answer: player.lexicon.spelling(position.answers[0]),
            guesses: position.made,
        }]);
    }
    let mut outcomes = position.outcomes(player.lexicon, player.choose(&position)?);
    // The largest takes the longest, so it starts first.
    outcomes.sort_by_key(|next| std::cmp::Reverse(next.answers.len()));
    let play = |next| continuations(player, next);
    let games: Vec<Vec<Game>> = match position.answers.len() {
        0..16 => outcomes.into_iter().map(play).collect::<Result<_, _>>()?,
        _ => outcomes.into_par_iter().with_max_len(1).map(play).collect::<Result<_, _>>()?,
    };
    Ok(games.into_iter().flatten().collect())
}

/// A game against one word.
pub struct Solved<'w> {
    /// It ends without a win if no allowed word fits the colours.
    pub game: Game<'w>,
    pub had_stand_ins: bool,
}

/// Plays against a host, on from a position whose clues are all part of the query.
pub fn play<'w>(
    player: &Player<'w>,
    query: &Query,
    mut position: Position,
    mut host: impl Host,
) -> Result<Solved<'w>, NoStrategy> {
    let (lexicon, already_made) = (player.lexicon, position.made.len());
    let mut had_stand_ins = position.has_stand_ins;
    while !position.answers.is_empty() && !position.is_won() {
        let guess = player.choose(&position)?;
        let mut made: Vec<Guess> = position.made.iter().map(|guess| Guess::clone(guess)).collect();
        made.push(Guess { spelling: lexicon.spelling(guess).into(), colours: host.colours(lexicon, guess) });
        // From the clues, not from the last answers: the host's word may be only an allowed guess.
        let Some(query) = narrowed(query, &made[already_made..]) else { break };
        position = Position::new(lexicon, position.rules, &query, &made);
        had_stand_ins |= position.has_stand_ins;
    }
    Ok(Solved {
        game: Game { answer: lexicon.spelling(host.answer()), guesses: position.made },
        had_stand_ins,
    })
}

/// The query with more feedback. Its clues are already settled, so new ones cannot loosen them.
fn narrowed(query: &Query, guesses: &[Guess]) -> Option<Query> {
    let feedback = guesses.iter().map(|guess| guess.clue(&query.alphabet));
    let clues: Vec<_> = query.constraints.clues.iter().cloned().chain(feedback).collect();
    Query::compile(Constraints::merge(query.lengths(), &clues).ok()?, &query.alphabet).ok()
}

#[derive(Debug, PartialEq)]
pub struct Evaluation<'w> {
    pub games: usize,
    pub total: usize,
    pub failed: Vec<&'w str>,
    /// How many games took one guess, two guesses, and so on up to the worst.
    pub histogram: Vec<usize>,
}

impl<'w> Evaluation<'w> {
    pub fn of(games: &[Game<'w>], max_guesses: usize) -> Self {
        let lengths = || games.iter().map(|game| game.guesses.len());
        let mut histogram = vec![0; lengths().max().unwrap_or(0)];
        lengths().for_each(|length| histogram[length - 1] += 1);
        let failed = games.iter().filter(|game| !game.is_won_within(max_guesses));
        Self {
            games: games.len(),
            total: lengths().sum(),
            failed: failed.map(|game| game.answer).collect(),
            histogram,
        }
    }

    pub fn mean(&self) -> f64 {
        self.total as f64 / self.games as f64
    }
}

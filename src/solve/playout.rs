//! Whole games: against a host, and against every answer.

use std::sync::Arc;

use super::player::{NoStrategy, Player};
use crate::game::{Draw, Guess, Host, Lexicon, Position, Turns, WordId};
use crate::query::Query;
use crate::threads;

/// Any number would do, but it fixes the sample for good.
const SAMPLE_SEED: u64 = 1;

/// How one board went. The boards of a game stand side by side in a slice.
#[derive(Clone, Debug)]
pub struct Record<'w> {
    pub answer: &'w str,
    /// Every guess from the first, played on past the limit so that no loss hides its cost.
    pub guesses: Vec<Arc<Guess>>,
}

#[derive(Clone, Copy)]
pub struct Game<'g>(pub &'g [Record<'g>]);

impl Game<'_> {
    pub fn length(self) -> usize {
        self.0.iter().map(|board| board.guesses.len()).max().unwrap_or(0)
    }

    pub fn is_won_within(self, max_guesses: usize) -> bool {
        self.length() <= max_guesses
            && self.0.iter().all(|board| board.guesses.last().is_some_and(|guess| guess.is_win()))
    }

    pub fn turns(self) -> Turns {
        Turns::of(self.0.iter().map(|board| board.guesses.clone()))
    }

    /// As `--solve` takes them.
    pub fn answers(self) -> String {
        self.0.iter().map(|board| board.answer).collect::<Vec<_>>().join(",")
    }
}

/// The game for each answer of a position, in alphabetical order.
pub fn play_all<'w>(player: &Player<'w>, position: Position) -> Result<Vec<Record<'w>>, NoStrategy> {
    let mut games = continuations(player, position)?;
    games.sort_by_cached_key(|game| player.lexicon.alphabet.alphabetical(game.answer));
    Ok(games)
}

fn continuations<'w>(player: &Player<'w>, position: Position) -> Result<Vec<Record<'w>>, NoStrategy> {
    if position.is_won() {
        player.meter.finish_game();
        return Ok(vec![Record {
            answer: player.lexicon.spelling(position.answers[0]),
            guesses: position.made,
        }]);
    }
    let mut outcomes = position.outcomes(player.lexicon, player.choose(&[&position])?);
    // The largest takes the longest, so it starts first.
    outcomes.sort_by_key(|next| std::cmp::Reverse(next.answers.len()));
    let play = |next| continuations(player, next);
    let games: Vec<Vec<Record>> = match position.answers.len() {
        0..16 => outcomes.into_iter().map(play).collect::<Result<_, _>>()?,
        _ => threads::map(outcomes.len(), |at| play(outcomes[at].clone()))
            .into_iter()
            .collect::<Result<_, _>>()?,
    };
    Ok(games.into_iter().flatten().collect())
}

/// A board in play.
#[derive(Clone)]
pub struct Board<'q> {
    pub position: Position,
    pub host: Host,
    /// The clues that it began with.
    pub query: &'q Query,
}

/// The one loop of every game. It ends when all the boards are won, when no allowed word fits
/// one of them, or when the guesser gives none. The guesser sees every board, and no host.
pub fn play<E>(
    lexicon: &Lexicon,
    boards: &mut [Board],
    mut guesser: impl FnMut(&[&Position]) -> Result<Option<WordId>, E>,
) -> Result<(), E> {
    loop {
        let positions: Vec<&Position> = boards.iter().map(|board| &board.position).collect();
        if positions.iter().all(|position| position.is_won())
            || open(&positions).iter().any(|position| position.answers.is_empty())
        {
            return Ok(());
        }
        let Some(guess) = guesser(&positions)? else { return Ok(()) };
        for Board { position, host, query } in boards.iter_mut().filter(|board| !board.position.is_won()) {
            *position = position.after(lexicon, query, guess, host.reply(lexicon, guess, &position.answers));
        }
    }
}

pub fn open<'p>(boards: &[&'p Position]) -> Vec<&'p Position> {
    boards.iter().copied().filter(|board| !board.is_won()).collect()
}

impl<'q> Board<'q> {
    pub fn each(
        positions: Vec<Position>,
        hosts: impl Iterator<Item = Host>,
        queries: &'q [Query],
    ) -> Vec<Self> {
        positions
            .into_iter()
            .zip(hosts)
            .zip(queries)
            .map(|((position, host), query)| Self { position, host, query })
            .collect()
    }

    /// An adversary owns up to the likeliest word that it has left.
    pub fn record<'w>(&self, lexicon: &Lexicon<'w>) -> Record<'w> {
        let answer = if let Host::Secret(word) = self.host {
            Some(word)
        } else {
            self.position.answers.first().copied()
        };
        Record {
            answer: answer.map_or("", |word| lexicon.spelling(word)),
            guesses: self.position.made.clone(),
        }
    }
}

/// The answers for `count` games on these boards, the same on every run. None if they cannot differ.
pub fn sample(lexicon: &Lexicon, boards: &[Position], count: usize) -> Option<Vec<Vec<WordId>>> {
    // A board that was won by a word which no list has still has that answer.
    let won_by = |board: &Position| {
        board.made.last().filter(|guess| guess.is_win()).and_then(|guess| lexicon.find(&guess.spelling))
    };
    let answers = |board: &Position| {
        won_by(board).map_or_else(|| Draw::ordered(lexicon, board.answers.iter().copied()), |word| vec![word])
    };
    let lists: Vec<_> = boards.iter().map(answers).collect();
    let mut draw = Draw::new(SAMPLE_SEED);
    (0..count).map(|_| draw.distinct(&lists)).collect()
}

/// A game for each set of answers, on from the same boards.
pub fn play_each<'w>(
    player: &Player<'w>,
    start: &[Position],
    queries: &[Query],
    answers: &[Vec<WordId>],
) -> Result<Vec<Record<'w>>, NoStrategy> {
    let open_at_start = open(&start.iter().collect::<Vec<_>>());
    let first = (!open_at_start.is_empty()).then(|| player.choose(&open_at_start)).transpose()?;
    let play_one = |answers: &Vec<WordId>| {
        let (mut boards, mut first) =
            (Board::each(start.to_vec(), answers.iter().copied().map(Host::Secret), queries), first);
        play(player.lexicon, &mut boards, |boards| {
            first.take().map_or_else(|| player.choose(&open(boards)), Ok).map(Some)
        })?;
        player.meter.finish_game();
        Ok(boards.iter().map(|board| board.record(player.lexicon)).collect())
    };
    let games: Vec<Vec<Record>> =
        threads::map(answers.len(), |at| play_one(&answers[at])).into_iter().collect::<Result<_, _>>()?;
    Ok(games.into_iter().flatten().collect())
}

#[derive(Debug, PartialEq)]
pub struct Evaluation {
    pub games: usize,
    pub total: usize,
    /// The answers of each lost game.
    pub failed: Vec<String>,
    /// How many games took one guess, two guesses, and so on up to the worst.
    pub histogram: Vec<usize>,
}

impl Evaluation {
    pub fn of(games: &[Game], max_guesses: usize) -> Self {
        let lengths = || games.iter().map(|game| game.length());
        let mut histogram = vec![0; lengths().max().unwrap_or(0)];
        lengths().for_each(|length| histogram[length - 1] += 1);
        let failed = games.iter().filter(|game| !game.is_won_within(max_guesses));
        Self {
            games: games.len(),
            total: lengths().sum(),
            failed: failed.map(|game| game.answers()).collect(),
            histogram,
        }
    }

    pub fn mean(&self) -> f64 {
        self.total as f64 / self.games as f64
    }
}

//! The mean skill and luck of many games.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;
use std::sync::OnceLock;

use foldhash::HashMap;

use super::review::{luck, rate, words_on};
use super::solver::Solver;
use crate::game::{Position, WordId};
use crate::puzzle::Turns;
use crate::scan::threads;

/// A guess among more words than this takes long to grade.
const MANY_WORDS: usize = 100;
/// If more guesses than this take long, only a sample of them is graded.
const MOST_LONG_GRADES: usize = 72;

/// The sums over some guesses.
#[derive(Clone, Copy, Default)]
pub struct GradeSums {
    pub guesses: usize,
    pub skill: f64,
    pub luck: f64,
}

impl AddAssign for GradeSums {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            guesses: self.guesses + other.guesses,
            skill: self.skill + other.skill,
            luck: self.luck + other.luck,
        };
    }
}

/// A position that several games may share.
struct SharedPosition<'g> {
    game: &'g Turns,
    /// How many guesses led to it.
    made: usize,
    /// The number of the position before the last of those.
    parent: Option<usize>,
    boards: OnceLock<Vec<Position>>,
}

/// One guess in one position, which several games may share.
struct SharedMove<'g> {
    game: &'g Turns,
    /// How many guesses came before it.
    made: usize,
    /// The number of its position.
    position: usize,
    guess: WordId,
    games: usize,
}

/// The measures of a move that need no search.
struct Glance {
    words: usize,
    luck: f64,
    /// Its information, as a share of that which is missing. Moves that are alike in this are alike in skill.
    share_found: f64,
}

impl Solver<'_> {
    /// A word must fit at each turn of each game.
    pub(crate) fn grade_all(&self, games: &[&Turns]) -> GradeSums {
        let (moves, positions) = self.moves(games);
        let boards_before = |one: &SharedMove| self.boards_at(&positions, one.position);
        let glances = threads::map(moves.len(), |at| self.glance(&moves[at], boards_before(&moves[at])));
        let (mut long, short): (Vec<usize>, Vec<usize>) =
            (0..moves.len()).partition(|&at| glances[at].words > MANY_WORDS);
        let mut weights = BTreeMap::from_iter(short.into_iter().map(|at| (at, moves[at].games)));
        if long.len() <= MOST_LONG_GRADES {
            weights.extend(long.into_iter().map(|at| (at, moves[at].games)));
        } else {
            long.sort_by(|&a, &b| {
                moves[a]
                    .made
                    .cmp(&moves[b].made)
                    .then(glances[a].share_found.total_cmp(&glances[b].share_found))
            });
            let each: Vec<usize> = long.into_iter().flat_map(|at| vec![at; moves[at].games]).collect();
            for alike in each.chunks(each.len().div_ceil(MOST_LONG_GRADES)) {
                *weights.entry(alike[alike.len() / 2]).or_default() += alike.len();
            }
        }
        let mut graded: Vec<(usize, usize)> = weights.into_iter().collect();
        // The largest positions come first, so that no core is left with one at the end.
        graded.sort_by_key(|&(at, _)| (Reverse(glances[at].words), moves[at].position));
        let by_position: Vec<_> =
            graded.chunk_by(|a, b| moves[a.0].position == moves[b.0].position).collect();
        self.meter().start_stage(by_position.len(), "positions graded");
        let skills = threads::map(by_position.len(), |at| {
            let played = by_position[at];
            let boards: Vec<&Position> =
                boards_before(&moves[played[0].0]).iter().filter(|board| !board.is_won()).collect();
            let guesses: Vec<WordId> = played.iter().map(|&(at, _)| moves[at].guess).collect();
            let ratings = rate(self, &boards, &guesses);
            self.meter().finish_step();
            ratings.iter().zip(played).map(|(rating, &(_, weight))| rating.skill * weight as f64).sum::<f64>()
        });
        GradeSums {
            guesses: moves.iter().map(|one| one.games).sum(),
            skill: skills.into_iter().sum(),
            luck: moves.iter().zip(glances).map(|(one, glance)| one.games as f64 * glance.luck).sum(),
        }
    }

    fn moves<'g>(&self, games: &[&'g Turns]) -> (Vec<SharedMove<'g>>, Vec<SharedPosition<'g>>) {
        let lexicon = self.lexicon();
        let mut ids = HashMap::default();
        let mut numbers = HashMap::default();
        let mut positions = Vec::new();
        let mut moves = BTreeMap::<String, SharedMove>::new();
        for &game in games {
            let mut so_far = String::new();
            let mut parent = None;
            for (made, turn) in game.iter().enumerate() {
                let id =
                    ids.entry(turn.spelling().to_owned()).or_insert_with(|| lexicon.find(turn.spelling()));
                let Some(guess) = *id else { break };
                let position = *numbers.entry(so_far.clone()).or_insert_with(|| {
                    positions.push(SharedPosition { game, made, parent, boards: OnceLock::new() });
                    positions.len() - 1
                });
                parent = Some(position);
                so_far += &format!("{turn} ");
                moves
                    .entry(so_far.clone())
                    .or_insert(SharedMove { game, made, position, guess, games: 0 })
                    .games += 1;
            }
        }
        (moves.into_values().collect(), positions)
    }

    fn boards_at<'p>(&self, positions: &'p [SharedPosition], number: usize) -> &'p [Position] {
        let SharedPosition { game, made, parent, boards } = &positions[number];
        boards.get_or_init(|| match *parent {
            Some(parent) => self.game().narrowed(self.boards_at(positions, parent), &game.first(*made)),
            None => self.game().boards_after(&game.first(0)),
        })
    }

    fn glance(&self, one: &SharedMove, boards: &[Position]) -> Glance {
        let open: Vec<_> = boards.iter().enumerate().filter(|(_, board)| !board.is_won()).collect();
        let lucks = open.iter().map(|&(at, board)| luck(self, board, one.guess, &one.game.on(at)[one.made]));
        let boards: Vec<&Position> = open.iter().map(|&(_, board)| board).collect();
        let words = words_on(&boards);
        Glance {
            words,
            luck: 100.0 * lucks.sum::<f64>() / open.len() as f64,
            share_found: self.bits_of(&boards, one.guess) / libm::log2(words as f64),
        }
    }
}

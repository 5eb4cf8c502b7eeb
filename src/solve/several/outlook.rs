//! An estimate of the guesses wasted from one guess on, with no look-ahead.

use crate::game::{Lexicon, Position, WordId};
use crate::solve::doubt;
use crate::solve::engine::Engine;

/// What the least doubt counts on top of its share. Both shares were fitted to games on the 2021 lists.
const SHARE_OF_LEAST: f64 = 0.4;

/// What a guess can lead to on one board, other than a win.
struct Branch {
    board: usize,
    chance: f64,
    doubt: f64,
}

/// Every guess tells about all the boards, so their doubts do not add up. The least doubt counts
/// most, since that board's answer comes next and tells about the others for free.
pub fn wasted(lexicon: &Lexicon, engine: &dyn Engine, boards: &[&Position], guesses: &[WordId]) -> Vec<f64> {
    let groupings: Vec<_> = boards.iter().map(|board| engine.groupings(guesses, &board.answers)).collect();
    let of_guess = |(at, &guess): (usize, &WordId)| {
        let each_board = boards.iter().zip(&groupings).enumerate();
        let branches = each_board
            .flat_map(|(number, (board, groups))| branches(lexicon, number, board, guess, &groups[at]));
        estimate(boards.len(), branches.collect())
    };
    guesses.iter().enumerate().map(of_guess).collect()
}

/// How much of the doubt of all the boards together turns into wasted guesses.
pub fn share_of_doubt(boards: usize) -> f64 {
    0.65 * libm::pow(2.0 / boards as f64, 0.8)
}

fn branches(
    lexicon: &Lexicon,
    board: usize,
    position: &Position,
    guess: WordId,
    groups: &[u32],
) -> Vec<Branch> {
    // Each group's first word, that word's weight, and the weight of all.
    let mut weighed: Vec<(WordId, f64, f64)> = Vec::new();
    for (&word, &group) in position.answers.iter().zip(groups) {
        let weight = lexicon.weight(word);
        match weighed.get_mut(group as usize) {
            Some((.., all)) => *all += weight,
            None => weighed.push((word, weight, weight)),
        }
    }
    let total: f64 = weighed.iter().map(|&(.., all)| all).sum();
    let branch = |(_, first, all): (WordId, f64, f64)| Branch {
        board,
        chance: all / total,
        doubt: doubt::of_group((all / first) as f32).into(),
    };
    weighed.into_iter().filter(|&(word, ..)| word != guess).map(branch).collect()
}

fn estimate(boards: usize, mut branches: Vec<Branch>) -> f64 {
    // The answers differ, so the boards' chances of a win add up.
    let wins = boards as f64 - branches.iter().map(|branch| branch.chance).sum::<f64>();
    let all_doubt: f64 = branches.iter().map(|branch| branch.chance * branch.doubt).sum();

    branches.sort_unstable_by(|a, b| {
        a.doubt.total_cmp(&b.doubt).then(a.board.cmp(&b.board)).then(a.chance.total_cmp(&b.chance))
    });
    // The chance that a board has at least the doubt that the sweep has come to.
    let (mut above, mut least_doubt) = (vec![1.0; boards], 0.0);
    for branch in branches {
        let others: f64 = above
            .iter()
            .enumerate()
            .filter(|&(board, _)| board != branch.board)
            .map(|(_, chance)| chance)
            .product();
        least_doubt += branch.chance * others * branch.doubt;
        above[branch.board] -= branch.chance;
    }
    (1.0 - wins).max(0.0) + SHARE_OF_LEAST * least_doubt + share_of_doubt(boards) * all_doubt
}

//! The results of the playing modes, as text.

use super::board;
use super::output::{DIM, Output, counted};
use crate::alphabet::Alphabet;
use crate::solve::playout::{Evaluation, Game};

const BAR_WIDTH: usize = 40;
const MOST_FAILURES_SHOWN: usize = 10;

/// What is known of a result's being the best there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    NotSought,
    Complete,
    CutShort,
}

pub fn print_solved(output: &Output, game: Game, alphabet: &Alphabet) {
    game.turns().iter().for_each(|turn| output.line(board::turn(output.stdout, &turn, alphabet)));
}

pub fn print_tree(output: &Output, games: &[Game], alphabet: &Alphabet) {
    for game in games {
        let turns: Vec<String> =
            game.turns().iter().map(|turn| board::turn(output.stdout, &turn, alphabet)).collect();
        output.line(turns.join(" "));
    }
}

pub fn print_evaluation(output: &Output, evaluation: &Evaluation, proof: Proof) {
    let is_terminal = output.stdout.is_terminal;
    let row = |name: &str, value: String| match is_terminal {
        true => output.line(format_args!("{name:8}{value}")),
        false => output.line(format_args!("{name}\t{value}")),
    };
    row("games", evaluation.games.to_string());
    row("total", evaluation.total.to_string());
    row("mean", format!("{:.4}", evaluation.mean()));
    row("worst", evaluation.histogram.len().to_string());
    row("failed", evaluation.failed.len().to_string());
    let most = evaluation.histogram.iter().copied().fold(1, usize::max);
    for (&games, guesses) in evaluation.histogram.iter().zip(1..) {
        let bar = output.stdout.paint(DIM, "▪".repeat((games * BAR_WIDTH).div_ceil(most)));
        let digits = most.to_string().len();
        row(
            &guesses.to_string(),
            if is_terminal && games > 0 { format!("{games:<digits$} {bar}") } else { games.to_string() },
        );
    }
    if proof == Proof::CutShort {
        row("proven", "no".into());
    }
}

pub fn note_failures(output: &Output, failed: &[String], max_guesses: usize) {
    if !failed.is_empty() {
        let (games, guesses) = (counted(failed.len(), "game"), counted(max_guesses, "guess"));
        let is_cut = output.stderr.is_terminal && failed.len() > MOST_FAILURES_SHOWN;
        let (shown, rest) = failed.split_at(if is_cut { MOST_FAILURES_SHOWN } else { failed.len() });
        let more =
            if is_cut { format!(" and {} more; --json names them all", rest.len()) } else { String::new() };
        output.note(format_args!("{games} failed, taking more than {guesses}: {}{more}", shown.join(" ")));
    }
}

//! The results of the playing modes, as text.

use super::output::{DIM, Output, counted};
use super::{board, table};
use crate::alphabet::Alphabet;
use crate::game::Lexicon;
use crate::solve::playout::{Evaluation, Game};
use crate::solve::review::Grade;
use crate::solve::{Expected, Suggestion};

const BAR_WIDTH: usize = 40;

/// What is known of a result's being the best there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    NotSought,
    Complete,
    CutShort,
}

pub const SUGGESTION_HEADER: [&str; 7] = ["guess", "bits", "left", "worst", "answer?", "guesses", "total"];

/// The cells of each suggestion, and the header that goes with them.
pub fn suggestion_rows(
    lexicon: &Lexicon,
    suggestions: &[Suggestion],
    proof: Proof,
) -> (&'static [&'static str], Vec<Vec<String>>) {
    let row = |suggestion: &Suggestion| {
        let mut row = vec![
            lexicon.spelling(suggestion.guess).into(),
            format!("{:.3}", suggestion.split.bits),
            format!("{:.2}", suggestion.split.expected_left),
            suggestion.split.worst.to_string(),
            if suggestion.can_win { "yes" } else { "no" }.into(),
        ];
        if proof != Proof::NotSought {
            row.extend([mean(suggestion.expected), total(suggestion.expected)]);
        }
        row
    };
    let columns = if proof == Proof::NotSought { 5 } else { 7 };
    (&SUGGESTION_HEADER[..columns], suggestions.iter().map(row).collect())
}

pub fn print_solved(output: &Output, game: &Game, alphabet: &Alphabet) {
    game.guesses.iter().for_each(|guess| output.line(board::guess(output.stdout, guess, alphabet)));
}

pub fn print_tree(output: &Output, games: &[Game], alphabet: &Alphabet) {
    for game in games {
        let guesses: Vec<String> =
            game.guesses.iter().map(|guess| board::guess(output.stdout, guess, alphabet)).collect();
        output.line(guesses.join(" "));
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

pub fn note_failures(output: &Output, failed: &[&str], max_guesses: usize) {
    if !failed.is_empty() {
        let (games, guesses) = (counted(failed.len(), "game"), counted(max_guesses, "guess"));
        output.note(format_args!("{games} failed, taking more than {guesses}: {}", failed.join(" ")));
    }
}

pub fn print_review(output: &Output, lexicon: &Lexicon, grades: &[Grade], proof: Proof) {
    let header = ["guess", "before", "after", "bits", "best", "bits", "skill", "luck", "total", "least"];
    let row = |grade: &Grade| {
        let mut row = vec![
            grade.guess.to_string(),
            grade.before.to_string(),
            grade.after.to_string(),
            format!("{:.3}", grade.played.split.bits),
            lexicon.spelling(grade.best.guess).into(),
            format!("{:.3}", grade.best.split.bits),
            format!("{:.0}", grade.skill),
            format!("{:.0}", grade.luck),
        ];
        if proof != Proof::NotSought {
            row.extend([total(grade.played.expected), total(grade.best.expected)]);
        }
        row
    };
    let columns = if proof == Proof::NotSought { 8 } else { 10 };
    table::print(output, &header[..columns], &grades.iter().map(row).collect::<Vec<_>>());
}

fn mean(expected: Option<Expected>) -> String {
    expected.map_or("-".into(), |expected| format!("{:.4}", expected.mean))
}

fn total(expected: Option<Expected>) -> String {
    expected.and_then(|expected| expected.total).map_or("-".into(), |total| total.to_string())
}

//! Suggestions, ratings, reviews and hints, as text.

use super::output::{BOLD, Output, counted};
use super::play::Proof;
use super::table::{self, Column, Layout};
use crate::game::{Lexicon, Position, Turn, Turns};
use crate::solve::hint::{Hint, HintLevel};
use crate::solve::review::{Grade, Rating};
use crate::solve::{Basis, Expected, Odds, Player, Strategy, Suggestion};

pub const LIKELIEST_SHOWN: usize = 8;
/// A smaller risk would be shown as none.
const LEAST_RISK_SHOWN: f64 = 0.00005;
/// Words that are not shown are owned up to from this chance on.
const LEAST_WITHHELD_TOLD: f64 = 0.1;
pub const SKILL_KEY: &str = "skill: 100 is the best guess, 0 a wasted one";

pub fn print_suggestions(output: &Output, player: &Player, suggestions: &[Suggestion], layout: Layout) {
    table::print(output, suggestion_columns(output, player, suggestions), layout);
}

pub fn print_ratings(output: &Output, player: &Player, ratings: &[Rating]) {
    let played: Vec<Suggestion> = ratings.iter().map(|rating| rating.played).collect();
    let mut columns = suggestion_columns(output, player, &played);
    columns.push(Column::new("skill", ratings, |rating| format!("{:.0}", rating.skill)));
    table::print(output, columns, Layout::Tabbed);
}

/// A pipe's columns are a promise to scripts. A terminal gets what the guesses are sorted by first.
fn suggestion_columns(output: &Output, player: &Player, rows: &[Suggestion]) -> Vec<Column> {
    let column = |title, cell: &dyn Fn(&Suggestion) -> String| Column::new(title, rows, cell);
    let guess = column("guess", &|row| player.lexicon.spelling(row.guess).into());
    let bits = column("bits", &|row| format!("{:.3}", row.split.bits));
    let left = column("left", &|row| format!("{:.2}", row.split.expected_left));
    let worst = column("worst", &|row| row.split.worst.to_string());
    let proven =
        || [column("guesses", &|row| mean(row.expected)), column("total", &|row| total(row.expected))];
    let strategy = player.tactics.strategy;
    if !output.stdout.is_terminal {
        let can_win = column("answer?", &|row| if row.can_win() { "yes" } else { "no" }.into());
        let proven = (strategy == Strategy::Optimal).then(proven).into_iter().flatten();
        return [guess, bits, left, worst, can_win].into_iter().chain(proven).collect();
    }
    let win = column("win", &|row| percent(row.chance));
    let mut columns = vec![guess];
    match strategy {
        Strategy::Optimal => columns.extend(proven()),
        Strategy::Score => columns.push(column("score", &|row| format!("{:.1}", player.score(row.guess)))),
        _ if rows.iter().any(|row| row.expected.is_some()) => {
            columns.push(column("guesses", &|row| mean(row.expected)))
        }
        Strategy::Minimax => {
            return columns.into_iter().chain([worst, win, bits.spare(), left.spare()]).collect();
        }
        _ => return columns.into_iter().chain([bits, win, left.spare(), worst.spare()]).collect(),
    }
    columns.push(win);
    if rows.iter().any(|row| row.expected.is_some_and(|expected| expected.risk >= LEAST_RISK_SHOWN)) {
        columns
            .push(column("risk", &|row| row.expected.map_or("-".into(), |expected| percent(expected.risk))));
    }
    columns.into_iter().chain([bits, left, worst].map(Column::spare)).collect()
}

/// `82 words, about 25 likely`, or where all are as likely, `82 words left`.
pub fn words_left(lexicon: &Lexicon, boards: &[&Position]) -> String {
    let odds = || boards.iter().map(|board| Odds::of(lexicon, &board.answers));
    let (count, likely): (usize, usize) =
        (odds().map(|odds| odds.count()).sum(), odds().map(|odds| odds.likely_count()).sum());
    let place = if boards.len() > 1 { format!(" on {} boards", boards.len()) } else { String::new() };
    match counted(count, "word") {
        words if likely < count => format!("{words}{place}, about {likely} likely"),
        words => format!("{words} left{place}"),
    }
}

/// As many of the likeliest answers as fit on a line, with their chances.
fn print_likeliest(output: &Output, start: &str, lexicon: &Lexicon, odds: &Odds) {
    let shown: Vec<_> = odds.likeliest().take(LIKELIEST_SHOWN).collect();
    let words = shown.iter().map(|&(word, chance)| format!("{} {}", lexicon.spelling(word), percent(chance)));
    output.line(output.fitted(start, words, ", ", odds.count()));
    let withheld = 1.0 - odds.likeliest().map(|(_, chance)| chance).sum::<f64>();
    if withheld >= LEAST_WITHHELD_TOLD {
        output.line(format_args!("  not shown, offensive or avoided: {}", percent(withheld)));
    }
}

/// For a script that drives the prompt.
pub fn print_plain_answers(output: &Output, lexicon: &Lexicon, board: &Position) {
    let odds = Odds::of(lexicon, &board.answers);
    let shown: Vec<&str> =
        odds.likeliest().take(LIKELIEST_SHOWN).map(|(word, _)| lexicon.spelling(word)).collect();
    let more = if shown.len() < odds.count() { " ..." } else { "" };
    let left = output.stdout.paint(BOLD, format!("{} left", counted(odds.count(), "word")));
    output.line(format_args!("{left}: {}{more}", shown.join(" ")));
}

/// The likeliest answers of each open board.
pub fn print_answers(output: &Output, lexicon: &Lexicon, boards: &[Position]) {
    for (at, board) in boards.iter().enumerate().filter(|(_, board)| !board.is_won()) {
        let start = match boards.len() {
            1 => "likeliest: ".into(),
            _ => format!("board {}, {}: ", at + 1, counted(board.answers.len(), "word")),
        };
        print_likeliest(output, &start, lexicon, &Odds::of(lexicon, &board.answers));
    }
}

pub fn print_review(
    output: &Output,
    lexicon: &Lexicon,
    turns: &Turns,
    grades: &[Grade],
    proof: Proof,
    layout: Layout,
) {
    // The replies of several boards would leave no room on a screen.
    let is_brief = turns.boards() > 1 && (output.stdout.is_terminal || layout == Layout::Aligned);
    let label = |turn: &Turn| if is_brief { turn.spelling().into() } else { turn.to_string() };
    let column = |title, cell: &dyn Fn(&Grade) -> String| Column::new(title, grades, cell);
    let mut columns = vec![
        Column::new("guess", &turns.iter().take(grades.len()).collect::<Vec<_>>(), label),
        column("before", &|grade| grade.before.to_string()).spare(),
        column("after", &|grade| grade.after.to_string()),
        column("bits", &|grade| format!("{:.3}", grade.rating.played.split.bits)).spare(),
        column("best", &|grade| lexicon.spelling(grade.rating.best.guess).into()),
        column("bits", &|grade| format!("{:.3}", grade.rating.best.split.bits)).spare(),
        column("skill", &|grade| format!("{:.0}", grade.rating.skill)),
        column("luck", &|grade| format!("{:.0}", grade.luck)),
    ];
    if proof != Proof::NotSought {
        columns.push(column("total", &|grade| total(grade.rating.played.expected)));
        columns.push(column("least", &|grade| total(grade.rating.best.expected)));
    }
    table::print(output, columns, layout);
}

/// Its fixed words are none that a five-letter game could hide.
pub fn hints(hints: &[(usize, Hint)], boards: usize) -> String {
    let line = |&(at, one): &(usize, Hint)| {
        if boards > 1 { format!("#{}: {}", at + 1, hint(one)) } else { hint(one) }
    };
    hints.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn hint(hint: Hint) -> String {
    match hint {
        Hint::Count { likely, .. } => format!("{} left", counted(likely, "likely answer")),
        Hint::Letter { letter, chance } => format!("try the letter {letter} ({})", percent(chance)),
        Hint::Slot { slot, letter, chance } => {
            format!("try {letter} in slot {} ({})", slot + 1, percent(chance))
        }
        Hint::NothingNew(HintLevel::Slot) => "you know all its letters".into(),
        Hint::NothingNew(_) => "it has no untried letter".into(),
    }
}

/// Never rounded to impossible or to certain.
fn percent(chance: f64) -> String {
    match 100.0 * chance {
        0.0 => "-".into(),
        ..0.01 => "<0.01%".into(),
        tiny @ ..0.995 => format!("{tiny:.2}%"),
        small @ ..9.95 => format!("{small:.1}%"),
        99.5..99.999_999 => ">99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

fn mean(expected: Option<Expected>) -> String {
    expected.map_or("-".into(), |Expected { mean, basis, .. }| match basis {
        Basis::Proof(_) => format!("{mean:.4}"),
        Basis::LookAhead => format!("{mean:.3}"),
        Basis::Forced => format!("{mean:.0}"),
        Basis::Estimate => format!("~{mean:.2}"),
    })
}

fn total(expected: Option<Expected>) -> String {
    expected.and_then(Expected::total).map_or("-".into(), |total| total.to_string())
}

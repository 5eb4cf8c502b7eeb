//! Which options go with several boards, with counts and with an adversary.

use super::args::{Args, Mode};
use super::flags::{Choice, Modes};
use super::puzzle::Puzzle;
use crate::game::{Difficulty, Feedback, Opponent};
use crate::solve::Strategy;

/// The long names of the options that could go, and the message.
pub fn unmet_need(args: &Args) -> Option<(&'static [&'static str], String)> {
    let (mode, play) = (&args.mode, &args.play);
    let is_playing = Modes::PLAYING.include(mode);
    if !is_playing && play.feedback.is_none() && !args.clues.feedback.iter().any(|typed| typed.contains(','))
    {
        return None;
    }
    // Clues that cannot be read get their own error.
    let puzzle = Puzzle::read(args).ok()?;
    let (is_several, is_opposed) = (puzzle.turns.boards() > 1, play.opponent == Opponent::Adversary);
    let feedback = puzzle.feedback(play.feedback);
    if let Some(other) = puzzle
        .turns
        .kinds()
        .find(|&kind| kind != feedback)
        .filter(|_| is_playing || is_several || play.feedback.is_some())
    {
        let (first, other) = (feedback.name(), other.name());
        return Some((
            &["feedback"],
            format!(
                "a game gives one kind of feedback, and this has both {first} and {other}; check the clues, or drop --feedback"
            ),
        ));
    }
    let (longs, message): (&[&str], &str) = match mode {
        _ if is_several && !Modes::VARIED.include(mode) => {
            return Some((&[], format!("{} is for one board; give one board's colours", args.mode_flag)));
        }
        Mode::NewGame(_) if !puzzle.turns.is_empty() => {
            (&[], "--new-game starts with no guess made; drop the feedback")
        }
        Mode::NewGame(Some(_)) if is_opposed => (
            &["adversary"],
            "an adversary hides no word for a number to pick; drop the number, or --adversary",
        ),
        Mode::Review(words) if is_several && !words.is_empty() => (
            &["multi"],
            "bare words do not tell which board has which answer; give each guess's colours, or drop --multi",
        ),
        Mode::Evaluate | Mode::Tree if !is_several && args.output.max_count.is_some() => (
            &["max-count"],
            "-m or --max-count limits the sample of --multi, and one board plays every answer; add --multi, or drop it",
        ),
        _ if is_several && is_opposed => {
            (&["adversary", "multi"], "--adversary plays one board; drop it, or the other boards")
        }
        _ if play.difficulty == Difficulty::Hard && is_several => (
            &["hard", "multi"],
            "--hard is for one board, since no guess could keep the greens of several; drop one of them",
        ),
        _ if play.difficulty == Difficulty::Hard && feedback != Feedback::Colours => (
            &["hard", "feedback"],
            "--hard keeps to the tiles' colours, which counts do not show; drop --hard",
        ),
        _ if play.strategy != Strategy::Best && (is_several || is_opposed) => (
            &["strategy", "multi", "adversary"],
            "only --strategy best plays several boards or an adversary, and nothing is proven there; drop --strategy",
        ),
        _ => return None,
    };
    Some((longs, message.into()))
}

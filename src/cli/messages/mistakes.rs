//! Likelier causes for clues that cannot be read.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use super::shell::shell_word;
use crate::alphabet::Alphabet;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::parse::operands::is_nearly_colours;
use crate::puzzle::{Clues, Guess, Turns, is_square, parse_colours, with_squares};
use crate::records::LoggedGame;
use crate::words::{Tier, english};

/// For a pattern with `*` that the shell may have turned into the names of folders.
pub fn expanded_pattern(clues: &Clues) -> Option<String> {
    // One or two letters are a clue, whatever folders there are.
    let name =
        clues.positionals.first().filter(|typed| typed.chars().count() > 2 && Path::new(typed).is_dir())?;
    Some(format!(
        "'{name}' is the name of a folder; if the shell made it from a pattern with *, write % instead, as in un%able"
    ))
}

/// For an option whose two dashes a word processor has joined.
fn long_dash(clues: &Clues) -> Option<String> {
    clues.positionals.iter().find_map(|typed| {
        let name = typed.strip_prefix(['—', '–'])?;
        flags::all()
            .any(|flag| flag.long == name)
            .then(|| format!("'{typed}' starts with a long dash; write --{name}"))
    })
}

/// For an option that was typed with no dashes, if the other clues are sound.
fn no_dashes(clues: &Clues) -> Option<String> {
    let at = clues.positionals.iter().position(|typed| flags::all().any(|flag| flag.long == typed))?;
    let mut others = clues.clone();
    let name = others.positionals.remove(at);
    (others.compile().is_ok() || game_to_review(&others).is_some())
        .then(|| format!("'{name}' was read as a clue; for the option, write --{name}"))
}

/// For a guess and its colours that were read as two words, since a mark is wrong or missing, as in `crane bygbw`.
/// Only the first two words are looked at: after a pattern, two words are its letters.
pub fn slip_in_colours(words: &[impl AsRef<str>], alphabet: &Alphabet) -> Option<Error> {
    let [guess, marks, ..] = words else { return None };
    let (guess, marks) = (guess.as_ref(), marks.as_ref());
    let letters = alphabet.length_of(&alphabet.spelling_of(guess)?);
    let is_slip = letters >= 3
        && marks.chars().all(char::is_alphabetic)
        && is_nearly_colours(marks, letters)
        && english::tier_of(&marks.to_lowercase()) == Tier::UNLISTED;
    if !is_slip {
        return None;
    }
    Turns::parse(&[Guess::join(guess, marks, alphabet)], None, alphabet).err().map(Error::from)
}

/// For squares that were read as a pattern or as letters: a shared grid, or a reply that is not joined to its guess.
pub fn squares_alone(operands: &[impl AsRef<str>], alphabet: &Alphabet) -> Option<Error> {
    let text = with_squares(&operands.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" "));
    let before =
        text[..text.find(is_square)?].trim_end_matches(|c: char| c.is_whitespace() || c == '=' || c == ':');
    let last_word = before.rsplit(char::is_whitespace).next()?;
    let has_guess =
        |operand: &str| Guess::split(operand, alphabet).is_some_and(|(guess, _)| !guess.is_empty());
    let mut rows = operands.iter().map(AsRef::as_ref).filter(|operand| operand.contains(is_square));
    if alphabet.spelling_of(last_word).is_some() && !rows.all(has_guess) {
        return Some(Error::Usage(
            "join each guess to its squares with = and no spaces, as in crane=⬛🟨🟩⬛⬛".into(),
        ));
    } else if alphabet.spelling_of(last_word).is_some() || Guess::split(last_word, alphabet).is_some() {
        return None;
    }
    Some(Error::Usage(
        "these squares have no guess; put it before them, as in crane=⬛🟨🟩⬛⬛, or give a file of shared grids to --from-grids".into(),
    ))
}

/// For a log of games after `--review`.
pub fn log_to_review(operands: &[&str]) -> Option<Error> {
    const ENOUGH_BYTES: u64 = 4096;
    let has_game = |file: File| {
        let mut lines = BufReader::new(file.take(ENOUGH_BYTES)).lines().map_while(Result::ok);
        lines.any(|line| LoggedGame::read(&line, None).is_ok())
    };
    let log =
        operands.iter().find(|path| Path::new(path).is_file() && File::open(path).is_ok_and(has_game))?;
    Some(Error::Usage(format!(
        "'{log}' is a log of games, and --review takes the guesses of one; write --review-log {}",
        shell_word(log)
    )))
}

/// For bare words of one length that clash as clues.
fn game_to_review(clues: &Clues) -> Option<String> {
    let alphabet = clues.alphabet.alphabet().ok()?;
    let length = |word: &String| alphabet.spelling_of(word).map(|spelling| alphabet.length_of(&spelling));
    let first = clues.positionals.first()?;
    let game: Vec<String> = clues.feedback.iter().chain(&clues.positionals).map(shell_word).collect();
    let are_guesses = game.len() > 1
        && length(first)? > 2
        && Turns::parse(&clues.feedback, None, &alphabet).is_ok_and(|turns| {
            turns.spellings().all(|guess| Some(alphabet.length_of(guess)) == length(first))
        })
        && clues.positionals.iter().all(|word| length(word) == length(first));
    // If the words agree with each other, an option is to blame.
    let Clues { positionals, feedback, alphabet, .. } = clues.clone();
    let words = Clues { positionals, feedback, alphabet, ..Clues::default() };
    (are_guesses && words.compile().is_err()).then(|| {
        format!(
            "these words clash as clues; give each guess its colours, as in {first}={}, or to grade a game write --review {}",
            "b".repeat(length(first).unwrap_or(0)),
            game.join(" ")
        )
    })
}

/// For clues that could not be read: a likelier cause, such as a space in place of an `=`.
pub fn likelier_mistake(clues @ Clues { alphabet, .. }: &Clues) -> Option<Error> {
    if alphabet.preset.is_none()
        && clues.feedback.iter().any(|typed| typed.starts_with(|c: char| c.is_ascii_digit()))
    {
        return Some(Error::Usage(
            "a guess of digits needs an alphabet; add --alphabet digits, or --alphabet maths for equations"
                .into(),
        ));
    }
    if let Some((guess, marks)) = clues
        .positionals
        .iter()
        .filter_map(|typed| typed.rsplit_once('='))
        .find(|(guess, marks)| guess.len() == marks.len() && parse_colours(marks).is_ok())
    {
        return Some(Error::Usage(format!(
            "= is a tile here, so : comes before the colours; write '{guess}:{marks}'"
        )));
    }
    let tiles = alphabet.alphabet().ok()?;
    let operands = [&clues.positionals[..], &clues.feedback].concat();
    if let Some(slip) =
        slip_in_colours(&clues.positionals, &tiles).or_else(|| squares_alone(&operands, &tiles))
    {
        return Some(slip);
    }
    if let Some(mistake) = long_dash(clues)
        .or_else(|| expanded_pattern(clues))
        .or_else(|| game_to_review(clues))
        .or_else(|| no_dashes(clues))
    {
        return Some(Error::Usage(mistake));
    }
    let letters = clues.positionals.iter().find(|typed| {
        Alphabet::DEFAULT
            .spelling_of(typed)
            .is_some_and(|letters| !letters.contains(|letter: char| letter.is_ascii()))
    })?;
    let has_latin_clue = clues
        .positionals
        .iter()
        .chain(&clues.feedback)
        .any(|typed| typed.contains(|c: char| c.is_ascii_alphabetic()));
    if !has_latin_clue || alphabet.fold_accents.as_deref() != Some("") {
        return None;
    }
    Some(Error::Usage(format!(
        "'{letters}' was read as a clue; to keep it apart, write --fold-accents={letters}"
    )))
}

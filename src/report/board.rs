//! The tiles and the keyboard of a game.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::output::{DIM, Output, Stream};
use crate::alphabet::{Alphabet, Letter, LetterSet};
use crate::game::{Colour, Difficulty, Guess, Rules};
use crate::query::Query;

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_IN_A_ROW: usize = 13;
/// A script with more letters than this has no whole keyboard worth drawing.
const MOST_KEYS: usize = 80;

fn tile_style(colour: Colour) -> Style {
    match colour {
        Colour::Green => AnsiColor::Black.on(AnsiColor::Green),
        Colour::Yellow => AnsiColor::Black.on(AnsiColor::Yellow),
        Colour::Grey => AnsiColor::BrightWhite.on(AnsiColor::BrightBlack),
    }
}

/// What each tile of a word shows: its own spelling, unless one character gave several tiles.
fn faces(spelling: &str, alphabet: &Alphabet) -> Vec<String> {
    let tiles = alphabet.tiles_of(spelling).unwrap_or_default();
    let face = |(at, (letter, origin)): (usize, &(Letter, std::ops::Range<usize>))| {
        let is_shared = |(other, (_, its)): (usize, &(_, std::ops::Range<usize>))| {
            other != at && its.start < origin.end && origin.start < its.end
        };
        if tiles.iter().enumerate().any(is_shared) {
            letter.to_string()
        } else {
            spelling[origin.clone()].into()
        }
    };
    tiles.iter().enumerate().map(face).collect()
}

/// A letter that stands alone, padded to `width` cells. A mark gets a dotted circle to sit on.
pub fn cell(letter: &str, width: usize) -> String {
    let text = if letter.width() == 0 { format!("◌{letter}") } else { letter.into() };
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}

/// `crane=bygbb`, with its letters on their colours where there is colour.
pub fn guess(stream: Stream, guess: &Guess, alphabet: &Alphabet) -> String {
    if !stream.has_colour {
        return guess.to_string();
    }
    let letters = faces(&guess.spelling, alphabet).into_iter().zip(&guess.colours);
    let letters: String =
        letters.map(|(face, &colour)| stream.paint(tile_style(colour), face).to_string()).collect();
    format!("{letters}{}{}", guess.separator(), guess.marks())
}

pub fn print_tiles(output: &Output, guesses: &[Guess], alphabet: &Alphabet) {
    let rows: Vec<Vec<String>> = guesses.iter().map(|guess| faces(&guess.spelling, alphabet)).collect();
    let width = rows.iter().flatten().map(|face| face.width()).fold(1, usize::max);
    for (guess, faces) in guesses.iter().zip(rows) {
        let tile = |(face, &colour): (String, _)| {
            output
                .stdout
                .paint(tile_style(colour), format!(" {} ", cell(&alphabet.capitals(&face), width)))
                .to_string()
        };
        let tiles: String = faces.into_iter().zip(&guess.colours).map(tile).collect();
        output.line(format_args!("{tiles}  {}", output.stdout.paint(DIM, guess)));
    }
}

/// The game as squares, which tell how it went and not what the word was.
pub fn print_grid(output: &Output, title: &str, guesses: &[Guess], rules: Rules) {
    let is_won = guesses.len() <= rules.max_guesses && guesses.last().is_some_and(Guess::is_win);
    let score = if is_won { guesses.len().to_string() } else { "X".into() };
    let star = if rules.difficulty == Difficulty::Hard { "*" } else { "" };
    output.line(format_args!("{title} {score}/{}{star}", rules.max_guesses));
    guesses.iter().for_each(|guess| {
        output.line(guess.colours.iter().map(|colour| colour.square()).collect::<String>())
    });
}

/// `letters` are those of the game's words. Without colour, a known letter is a capital and an absent one a dot.
pub fn print_keyboard(output: &Output, query: &Query, letters: &LetterSet) {
    let (constraints, alphabet) = (&query.constraints, &query.alphabet);
    let key = |letter: Letter| {
        let text = letter.to_string();
        let (style, face) = match constraints.counts.get(&letter) {
            Some(count) if count.placed > 0 => (tile_style(Colour::Green), alphabet.capitals(&text)),
            Some(count) if count.least > 0 => (tile_style(Colour::Yellow), alphabet.capitals(&text)),
            _ if constraints.greatest(letter) == 0 => (DIM, "·".into()),
            _ => (Style::new(), text.clone()),
        };
        output.stdout.paint(style, cell(&face, text.width())).to_string()
    };
    let is_latin = |letter: &Letter| letter.as_char().is_ascii_lowercase();
    let row = |row: &&str| {
        row.chars()
            .map(|c| alphabet.letter(c))
            .filter(|letter| alphabet.is_plain() || letters.contains(letter))
            .collect()
    };
    let mut rows: Vec<Vec<Letter>> =
        QWERTY.iter().filter(|_| letters.iter().any(is_latin)).map(row).collect();
    let mut others: Vec<Letter> = letters.iter().copied().filter(|letter| !is_latin(letter)).collect();
    if others.len() > MOST_KEYS {
        others.retain(|letter| constraints.counts.contains_key(letter));
    }
    others.sort_by_cached_key(Letter::to_string);
    rows.extend(others.chunks(KEYS_IN_A_ROW).map(<[Letter]>::to_vec));
    for (number, row) in rows.into_iter().enumerate() {
        let keys: Vec<String> = row.into_iter().map(key).collect();
        output.line(format_args!(" {}{}", " ".repeat(number % QWERTY.len()), keys.join(" ")));
    }
}

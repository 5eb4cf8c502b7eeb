//! The tiles and the keyboard of a game.

use anstyle::{AnsiColor, Style};

use super::output::{DIM, Output, Stream};
use crate::alphabet::{Alphabet, Letter, LetterSet};
use crate::game::{Colour, Guess};
use crate::query::Constraints;

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_IN_A_ROW: usize = 13;
/// A script with more letters than this has no keyboard worth drawing.
const MOST_KEYS: usize = 80;

fn tile_style(colour: Colour) -> Style {
    match colour {
        Colour::Green => AnsiColor::Black.on(AnsiColor::Green),
        Colour::Yellow => AnsiColor::Black.on(AnsiColor::Yellow),
        Colour::Grey => AnsiColor::BrightWhite.on(AnsiColor::BrightBlack),
    }
}

/// `crane=bygbb`, with its letters on their colours where there is colour.
pub fn guess(stream: Stream, guess: &Guess) -> String {
    let letters = guess.spelling.chars().zip(&guess.colours);
    let letters: String =
        letters.map(|(letter, &colour)| stream.paint(tile_style(colour), letter).to_string()).collect();
    format!("{letters}={}", guess.marks())
}

pub fn print_tiles(output: &Output, guesses: &[Guess]) {
    for guess in guesses {
        let tile = |(letter, &colour)| {
            output.stdout.paint(tile_style(colour), format!(" {} ", capital(letter))).to_string()
        };
        let tiles: String = guess.spelling.chars().zip(&guess.colours).map(tile).collect();
        output.line(format_args!("{tiles}  {}", output.stdout.paint(DIM, guess)));
    }
}

/// Without colour, a known letter is a capital and an absent one a dot.
pub fn print_keyboard(output: &Output, constraints: &Constraints, alphabet: &LetterSet) {
    let key = |letter: Letter| {
        let (style, face) = match constraints.counts.get(&letter) {
            Some(count) if count.placed > 0 => (tile_style(Colour::Green), capital(letter.as_char())),
            Some(count) if count.least > 0 => (tile_style(Colour::Yellow), capital(letter.as_char())),
            _ if constraints.greatest(letter) == 0 => (DIM, '·'),
            _ => (Style::new(), letter.as_char()),
        };
        output.stdout.paint(style, face).to_string()
    };
    let is_latin = alphabet.iter().any(|letter| letter.as_char().is_ascii());
    let letters_of = |row: &&str| Alphabet::DEFAULT.letters_of(row).collect::<Vec<_>>();
    let mut rows: Vec<Vec<Letter>> = QWERTY.iter().filter(|_| is_latin).map(letters_of).collect();
    let others: Vec<Letter> =
        alphabet.iter().copied().filter(|letter| !letter.as_char().is_ascii()).collect();
    if others.len() <= MOST_KEYS {
        rows.extend(others.chunks(KEYS_IN_A_ROW).map(<[Letter]>::to_vec));
    }
    for (number, row) in rows.into_iter().enumerate() {
        let keys: Vec<String> = row.into_iter().map(key).collect();
        output.line(format_args!(" {}{}", " ".repeat(number % QWERTY.len()), keys.join(" ")));
    }
}

fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(letter)
}

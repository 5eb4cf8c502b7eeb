//! A guess and the colours that the game showed for it.

use std::fmt;

use crate::alphabet::{Alphabet, Letter, LetterSet};
use crate::query::{Clue, ClueError, Fact, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Grey,
    Yellow,
    Green,
}

impl Colour {
    pub fn mark(self) -> char {
        match self {
            Self::Grey => 'b',
            Self::Yellow => 'y',
            Self::Green => 'g',
        }
    }

    pub fn square(self) -> char {
        match self {
            Self::Grey => '⬛',
            Self::Yellow => '🟨',
            Self::Green => '🟩',
        }
    }
}

/// The colours that `marks` stands for, or the first character that is no mark.
pub fn parse_colours(marks: &str) -> Result<Vec<Colour>, char> {
    let is_variation_selector = |c: &char| ('\u{fe00}'..='\u{fe0f}').contains(c);
    let colour = |mark: char| match mark.to_ascii_lowercase() {
        'g' | '2' | '🟩' | '🟧' => Ok(Colour::Green),
        'y' | '1' | '🟨' | '🟦' => Ok(Colour::Yellow),
        'b' | 'x' | '0' | '-' | '_' | '.' | '⬛' | '⬜' => Ok(Colour::Grey),
        _ => Err(mark),
    };
    marks.chars().filter(|c| !is_variation_selector(c)).map(colour).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub spelling: String,
    pub colours: Vec<Colour>,
}

impl Guess {
    /// The guess and the marks, if `typed` is feedback. In an equation, `=` is a tile.
    pub fn split<'t>(typed: &'t str, alphabet: &Alphabet) -> Option<(&'t str, &'t str)> {
        typed.split_once(|c| c == ':' || c == '=' && !alphabet.is_tile(c))
    }

    /// What stands before the marks, so that the guess can be typed back in.
    pub fn separator(&self) -> char {
        if self.spelling.contains('=') { ':' } else { '=' }
    }

    /// Reads `GUESS=COLOURS`.
    pub fn parse(typed: &str, alphabet: &Alphabet) -> Result<Self, ClueError> {
        if typed.contains(',') {
            return Err(ClueError::Comma(typed.into()));
        }
        let (entry, marks) = Self::split(typed, alphabet).unwrap_or((typed, ""));
        let spelling = alphabet.spelling_of(entry).ok_or_else(|| ClueError::NotAGuess(typed.into()))?;
        let letters = alphabet.length_of(&spelling);
        let colours = parse_colours(marks.trim())
            .map_err(|found| ClueError::NotAColour { typed: typed.into(), found })?;
        if colours.len() != letters {
            return Err(ClueError::ColourCount { typed: typed.into(), letters, marks: colours.len() });
        }
        let mut guess = Self { spelling, colours };
        guess.put_yellows_first(alphabet);
        Ok(guess)
    }

    pub fn is_win(&self) -> bool {
        self.colours.iter().all(|&colour| colour == Colour::Green)
    }

    pub fn clue(&self, alphabet: &Alphabet) -> Clue {
        let tiles: Vec<(Letter, Colour)> =
            alphabet.letters_of(&self.spelling).zip(self.colours.iter().copied()).collect();
        let mut facts = Vec::new();
        for (at, &(letter, colour)) in tiles.iter().enumerate() {
            let is_absent = !tiles.iter().any(|&tile| tile.0 == letter && tile.1 != Colour::Grey);
            match colour {
                Colour::Green => facts.push(Fact::InSlot(at, Slot::letter(letter))),
                // Its count of zero says all there is to say.
                _ if is_absent => {}
                _ => facts.push(Fact::InSlot(at, Slot::NoneOf([letter].into()))),
            }
        }
        for letter in tiles.iter().map(|tile| tile.0).collect::<LetterSet>() {
            let count = |colour| tiles.iter().filter(|&&tile| tile == (letter, colour)).count();
            let revealed = count(Colour::Green) + count(Colour::Yellow);
            if count(Colour::Yellow) > 0 {
                facts.push(Fact::AtLeast(letter, revealed));
            }
            if count(Colour::Grey) > 0 {
                facts.push(Fact::AtMost(letter, revealed));
            }
        }
        Clue { label: self.to_string(), facts }
    }

    /// Of equal letters, the game colours the earlier ones yellow.
    fn put_yellows_first(&mut self, alphabet: &Alphabet) {
        let letters: Vec<Letter> = alphabet.letters_of(&self.spelling).collect();
        for early in 0..letters.len() {
            for late in early + 1..letters.len() {
                let colours = (self.colours[early], self.colours[late]);
                if letters[early] == letters[late] && colours == (Colour::Grey, Colour::Yellow) {
                    self.colours.swap(early, late);
                }
            }
        }
    }

    pub fn marks(&self) -> String {
        self.colours.iter().map(|colour| colour.mark()).collect()
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.spelling, self.separator(), self.marks())
    }
}

//! A guess and the reply that one board gave it.

use std::fmt;

use super::reply::{Colour, Reply, parse_colours};
use crate::alphabet::{Alphabet, Letter, LetterSet};
use crate::query::{Clue, ClueError, Fact, Overlap, Slot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub spelling: String,
    pub reply: Reply,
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

    /// Reads one board's marks. `typed` is the whole argument, for an error to name.
    pub fn read(spelling: &str, marks: &str, typed: &str, alphabet: &Alphabet) -> Result<Self, ClueError> {
        let letters: Vec<Letter> = alphabet.letters_of(spelling).collect();
        let length = letters.len();
        let is_number = |text: &str| {
            text.bytes().all(|byte| byte.is_ascii_digit()) && (text == "0" || !text.starts_with('0'))
        };
        let number = |text: &str| {
            text.trim().parse::<usize>().ok().filter(|&number| is_number(text.trim()) && number <= length)
        };
        let impossible = || ClueError::ImpossibleCounts { typed: typed.into(), letters: length };
        let reply = match (parse_colours(marks), marks.split_once('+'), number(marks)) {
            (Ok(mut colours), ..) if colours.len() == length => {
                put_yellows_first(&letters, &mut colours);
                Reply::Colours(colours)
            }
            (_, Some((greens, yellows)), _) => {
                let (greens, yellows) = number(greens).zip(number(yellows)).ok_or_else(impossible)?;
                // One letter out of place would have no other slot to go to.
                let greys = length.checked_sub(greens + yellows).filter(|&greys| (yellows, greys) != (1, 0));
                Reply::Counts { greens, yellows, greys: greys.ok_or_else(impossible)? }
            }
            (.., Some(shared)) => Reply::Total { shared, is_win: false },
            (Ok(colours), ..) => {
                return Err(ClueError::ColourCount {
                    typed: typed.into(),
                    letters: length,
                    marks: colours.len(),
                });
            }
            (Err(_), ..) if marks.len() <= 2 && is_number(marks) => return Err(impossible()),
            (Err(found), ..) => return Err(ClueError::NotAColour { typed: typed.into(), found }),
        };
        Ok(Self { spelling: spelling.into(), reply })
    }

    pub fn is_win(&self) -> bool {
        self.reply.is_win()
    }

    pub fn clue(&self, alphabet: &Alphabet) -> Clue {
        let guess: Vec<Letter> = alphabet.letters_of(&self.spelling).collect();
        let facts = match self.reply {
            Reply::Colours(ref colours) => {
                facts_of_tiles(&guess.into_iter().zip(colours.iter().copied()).collect::<Vec<_>>())
            }
            _ if self.is_win() => guess
                .into_iter()
                .map(Slot::letter)
                .enumerate()
                .map(|(at, slot)| Fact::InSlot(at, slot))
                .collect(),
            Reply::Counts { greens: 0, yellows: 0, .. } | Reply::Total { shared: 0, .. } => guess
                .into_iter()
                .collect::<LetterSet>()
                .into_iter()
                .map(|letter| Fact::AtMost(letter, 0))
                .collect(),
            Reply::Counts { greens, yellows, .. } => {
                vec![Fact::Overlaps(Overlap { guess, shared: greens + yellows, in_place: Some(greens) })]
            }
            Reply::Total { shared, .. } => vec![Fact::Overlaps(Overlap { guess, shared, in_place: None })],
        };
        Clue { label: self.to_string(), facts }
    }
}

fn facts_of_tiles(tiles: &[(Letter, Colour)]) -> Vec<Fact> {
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
    facts
}

/// Of equal letters, the game colours the earlier ones yellow.
fn put_yellows_first(letters: &[Letter], colours: &mut [Colour]) {
    for early in 0..letters.len() {
        for late in early + 1..letters.len() {
            if letters[early] == letters[late]
                && (colours[early], colours[late]) == (Colour::Grey, Colour::Yellow)
            {
                colours.swap(early, late);
            }
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.spelling, self.separator(), self.reply)
    }
}

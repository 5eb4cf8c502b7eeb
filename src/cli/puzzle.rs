//! The clue arguments, read together.

use super::args::{Args, Mode, OptionClue};
use super::error::Error;
use crate::alphabet::Alphabet;
use crate::game::Guess;
use crate::query::{Clue, ClueError, Constraints, Query, read_positionals};

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub length: usize,
    pub alphabet: Alphabet,
    /// All the clues but the feedback.
    pub clues: Vec<Clue>,
    pub guesses: Vec<Guess>,
}

impl Puzzle {
    pub fn read(args: &Args) -> Result<Self, Error> {
        let alphabet = match &args.clues.fold_accents {
            None => Alphabet::DEFAULT,
            Some(typed) => {
                Alphabet::DEFAULT.folding_accents(Alphabet::DEFAULT.letters(typed).map_err(|found| {
                    ClueError::NotLetters { role: "--fold-accents", typed: typed.clone(), found }
                })?)
            }
        };
        Self::read_in(args, alphabet)
    }

    pub fn read_in(args: &Args, alphabet: Alphabet) -> Result<Self, Error> {
        let guesses = args
            .clues
            .feedback
            .iter()
            .map(|typed| Guess::parse(typed, &alphabet))
            .collect::<Result<_, _>>()?;
        let fixed = fixed_length(args);
        if let Some((length, other)) = &fixed
            && let Some((got, typed)) = named_words(args).find(|(got, _)| got != length)
        {
            return Err(ClueError::Length {
                typed: typed.into(),
                got,
                other: other.clone(),
                length: *length,
            }
            .into());
        }
        let fixed = fixed.as_ref().map(|(length, other)| (*length, other.as_str()));
        let (length, mut clues) = read_positionals(&args.clues.positionals, fixed, &alphabet)?;
        for clue in &args.clues.options {
            clues.push(match clue {
                OptionClue::Required(typed) => Clue::required(typed, &alphabet)?,
                OptionClue::Excluded(typed) => Clue::excluded(typed, &alphabet)?,
                OptionClue::Only(typed) => Clue::only(typed, &alphabet)?,
                OptionClue::Distinct => Clue::distinct(),
                OptionClue::Regexp(typed) => Clue::regexp(typed),
            });
        }
        Ok(Self { length, alphabet, clues, guesses })
    }

    pub fn all_clues(&self) -> Vec<Clue> {
        self.clues
            .iter()
            .cloned()
            .chain(self.guesses.iter().map(|guess| guess.clue(&self.alphabet)))
            .collect()
    }

    pub fn constraints(&self) -> Result<Constraints, Error> {
        Ok(Constraints::merge(self.length, &self.all_clues())?)
    }

    /// The words that fit these clues.
    pub fn query(&self) -> Result<Query, Error> {
        Ok(Query::compile(self.constraints()?, &self.alphabet)?)
    }
}

/// The length that the arguments other than the pattern set, and which of them does.
pub fn fixed_length(args: &Args) -> Option<(usize, String)> {
    let by_option = args.clues.length.map(|length| (length, format!("-n {length}")));
    by_option.or_else(|| named_words(args).next().map(|(length, typed)| (length, format!("'{typed}'"))))
}

/// The arguments that hold a word of the game, each with that word's length.
fn named_words(args: &Args) -> impl Iterator<Item = (usize, &str)> {
    let answer = if let Mode::Solve(answer) = &args.mode { Some(answer) } else { None };
    args.clues.feedback.iter().chain(answer).chain(&args.play.opening).filter_map(|typed| {
        let spelling = Alphabet::DEFAULT.spelling_of(typed.split(Guess::SEPARATORS).next()?)?;
        Some((spelling.chars().count(), typed.as_str()))
    })
}

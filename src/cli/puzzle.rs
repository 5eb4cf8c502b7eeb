//! The clue arguments, read together.

use super::Error;
use super::args::{Args, Mode, OptionClue};
use crate::clue::{Clue, ClueError, Constraints, Guess, read_positionals};
use crate::query::Query;
use crate::word::{self, Folding};

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub length: usize,
    pub folding: Folding,
    /// All the clues but the feedback.
    pub clues: Vec<Clue>,
    pub guesses: Vec<Guess>,
}

impl Puzzle {
    pub fn read(args: &Args) -> Result<Self, Error> {
        let folding =
            match &args.fold_accents {
                None => Folding::ExactAccents,
                Some(typed) => Folding::IgnoreAccents {
                    kept_apart: Folding::ExactAccents.letters(typed).map_err(|found| {
                        ClueError::NotLetters { role: "--fold-accents", typed: typed.clone(), found }
                    })?,
                },
            };
        Self::read_with(args, folding)
    }

    pub fn read_with(args: &Args, folding: Folding) -> Result<Self, Error> {
        let guesses =
            args.feedback.iter().map(|typed| Guess::parse(typed, &folding)).collect::<Result<_, _>>()?;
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
        let (length, mut clues) = read_positionals(&args.positionals, fixed, &folding)?;
        for clue in &args.clues {
            clues.push(match clue {
                OptionClue::Required(typed) => Clue::required(typed, &folding)?,
                OptionClue::Excluded(typed) => Clue::excluded(typed, &folding)?,
                OptionClue::Only(typed) => Clue::only(typed, &folding)?,
                OptionClue::Distinct => Clue::distinct(),
                OptionClue::Regexp(typed) => Clue::regexp(typed),
            });
        }
        Ok(Self { length, folding, clues, guesses })
    }

    pub fn all_clues(&self) -> Vec<Clue> {
        self.clues.iter().cloned().chain(self.guesses.iter().map(|guess| guess.clue(&self.folding))).collect()
    }

    pub fn query(&self) -> Result<Query, Error> {
        Ok(Query::compile(Constraints::merge(self.length, &self.all_clues())?, &self.folding)?)
    }
}

/// The length that the arguments other than the pattern set, and which of them does.
pub fn fixed_length(args: &Args) -> Option<(usize, String)> {
    let by_option = args.length.map(|length| (length, format!("-n {length}")));
    by_option.or_else(|| named_words(args).next().map(|(length, typed)| (length, format!("'{typed}'"))))
}

/// The arguments that hold a word of the game, each with that word's length.
fn named_words(args: &Args) -> impl Iterator<Item = (usize, &str)> {
    let answer = if let Mode::Solve(answer) = &args.mode { Some(answer) } else { None };
    args.feedback.iter().chain(answer).chain(&args.opening).filter_map(|typed| {
        let spelling = word::spelling_of(typed.split(Guess::SEPARATORS).next()?)?;
        Some((spelling.chars().count(), typed.as_str()))
    })
}

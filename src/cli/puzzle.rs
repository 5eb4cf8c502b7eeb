//! The clue arguments, read together.

use super::Error;
use super::args::{Args, Mode, OptionClue};
use crate::alphabet::Alphabet;
use crate::game::{Guess, parse_colours};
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
        let alphabet = match &args.fold_accents {
            None => Alphabet::DEFAULT,
            Some(typed) => {
                Alphabet::DEFAULT.folding_accents(Alphabet::DEFAULT.letters(typed).map_err(|found| {
                    ClueError::NotLetters { role: "--fold-accents", typed: typed.clone(), found }
                })?)
            }
        };
        Self::read_with(args, alphabet)
    }

    pub fn read_with(args: &Args, alphabet: Alphabet) -> Result<Self, Error> {
        let guesses =
            args.feedback.iter().map(|typed| Guess::parse(typed, &alphabet)).collect::<Result<_, _>>()?;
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
        let (length, mut clues) = read_positionals(&args.positionals, fixed, &alphabet)?;
        for clue in &args.clues {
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

    pub fn query(&self) -> Result<Query, Error> {
        Ok(Query::compile(Constraints::merge(self.length, &self.all_clues())?, &self.alphabet)?)
    }
}

/// For clues that could not be read: a likelier cause, where a space stands for an `=`.
pub fn missing_equals_sign(args: &Args) -> Option<Error> {
    let is_feedback = |pair: &&[String]| {
        let letters = Alphabet::DEFAULT.spelling_of(&pair[0]).map_or(0, |spelling| spelling.chars().count());
        letters > 2 && parse_colours(&pair[1]).is_ok_and(|colours| colours.len() == letters)
    };
    if let Some([guess, marks]) = args.positionals.windows(2).find(is_feedback) {
        return Some(Error::Usage(format!(
            "'{guess} {marks}' looks like a guess and its colours; write {guess}={marks}"
        )));
    }
    let letters = args.positionals.iter().find(|typed| {
        Alphabet::DEFAULT
            .spelling_of(typed)
            .is_some_and(|letters| !letters.contains(|letter: char| letter.is_ascii()))
    });
    let has_latin_clue = args
        .positionals
        .iter()
        .chain(&args.feedback)
        .any(|typed| typed.contains(|c: char| c.is_ascii_alphabetic()));
    let letters = letters.filter(|_| has_latin_clue && args.fold_accents.as_deref() == Some(""))?;
    Some(Error::Usage(format!(
        "'{letters}' was read as a clue; to keep it apart, write --fold-accents={letters}"
    )))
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
        let spelling = Alphabet::DEFAULT.spelling_of(typed.split(Guess::SEPARATORS).next()?)?;
        Some((spelling.chars().count(), typed.as_str()))
    })
}

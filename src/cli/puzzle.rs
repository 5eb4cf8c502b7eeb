//! The clue arguments, read together.

use super::args::{AlphabetArgs, Args, Mode, OptionClue};
use super::error::Error;
use crate::alphabet::{Alphabet, Lengths, Preset};
use crate::game::{Feedback, Guess, MOST_BOARDS, Turns};
use crate::query::{Clue, ClueError, Constraints, DEFAULT_LENGTH, Query, Rack, read_positionals};
use crate::report::counted;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub lengths: Lengths,
    /// Whether nothing that was typed gave the length.
    pub has_default_length: bool,
    pub alphabet: Alphabet,
    /// All the clues but the feedback.
    pub clues: Vec<Clue>,
    pub turns: Turns,
}

impl Puzzle {
    pub fn read(args: &Args) -> Result<Self, Error> {
        Self::read_in(args, alphabet(&args.alphabet)?)
    }

    pub fn read_in(args: &Args, alphabet: Alphabet) -> Result<Self, Error> {
        let solved = if let Mode::Solve(answers) = &args.mode { Some(answers.len()) } else { None };
        if let Some((answers, boards)) =
            solved.zip(args.play.boards).filter(|(answers, boards)| answers != boards)
        {
            return Err(Error::Usage(format!(
                "--solve has {} for --multi {boards}; give one for each board, as in a,b",
                counted(answers, "answer")
            )));
        } else if solved > Some(MOST_BOARDS) {
            return Err(Error::Usage(format!("--solve takes at most {MOST_BOARDS} answers; give fewer")));
        }
        let turns = Turns::parse(&args.clues.feedback, solved.or(args.play.boards), &alphabet)?;
        let fixed = fixed_lengths(args, &alphabet)?;
        let fixed = fixed.as_ref().map(|(lengths, other)| (*lengths, other.as_str()));
        let (given, mut clues) = read_positionals(&args.clues.positionals, fixed, &alphabet)?;
        let mut lengths =
            given.unwrap_or(if has_rack(args) { Lengths::ANY } else { Lengths::exactly(DEFAULT_LENGTH) });
        for clue in &args.clues.options {
            clues.push(match clue {
                OptionClue::Required(typed) => Clue::required(typed, &alphabet)?,
                OptionClue::Excluded(typed) => Clue::excluded(typed, &alphabet)?,
                OptionClue::Only(typed) => Clue::only(typed, &alphabet)?,
                OptionClue::Anagram(typed) => Clue::rack("--anagram", rack("--anagram", typed, &alphabet)?),
                OptionClue::MadeOf(typed) => {
                    let rack = rack("--made-of", typed, &alphabet)?;
                    // Single letters are seldom words, unless they are asked for.
                    let least = if fixed.is_some() || lengths.most == 1 { 1 } else { rack.size().min(2) };
                    let makeable = Lengths { least, most: rack.size() };
                    lengths = lengths.and(makeable).ok_or_else(|| Error::Usage(format!(
                        "--made-of {typed} has too few tiles for a word of {lengths}; add tiles, or _ for a blank"
                    )))?;
                    Clue::rack("--made-of", rack)
                }
                OptionClue::Distinct => Clue::distinct(),
                OptionClue::Regexp(typed) => Clue::regexp(typed),
            });
        }
        Ok(Self { lengths, has_default_length: given.is_none() && !has_rack(args), alphabet, clues, turns })
    }

    pub fn with_turns(&self, turns: Turns) -> Self {
        Self { turns, ..self.clone() }
    }

    /// The kind that was `chosen`, or else that the clues show.
    pub fn feedback(&self, chosen: Option<Feedback>) -> Feedback {
        chosen.or_else(|| self.turns.kinds().next()).unwrap_or_default()
    }

    pub fn clues_on(&self, board: usize) -> Vec<Clue> {
        self.clues
            .iter()
            .cloned()
            .chain(self.turns.on(board).iter().map(|guess| guess.clue(&self.alphabet)))
            .collect()
    }

    /// What holds on every board: all the clues, if there is only one.
    pub fn constraints(&self) -> Result<Constraints, Error> {
        match self.turns.boards() {
            1 => self.constraints_on(0),
            _ => Ok(Constraints::merge(self.lengths, &self.clues)?),
        }
    }

    pub fn constraints_on(&self, board: usize) -> Result<Constraints, Error> {
        Constraints::merge(self.lengths, &self.clues_on(board)).map_err(|clash| match self.turns.boards() {
            1 => clash.into(),
            _ => Error::Usage(format!("board {}: {clash}", board + 1)),
        })
    }

    /// For each board, the words that fit its clues.
    pub fn queries(&self) -> Result<Vec<Query>, Error> {
        (0..self.turns.boards())
            .map(|board| Ok(Query::compile(self.constraints_on(board)?, &self.alphabet)?))
            .collect()
    }

    /// For a board that none of the words fits: the error, which names the first guess that rules them all out.
    pub fn dead_board(&self, board: usize, words: &[&str], list: &str) -> Error {
        let is_dead = |count: &usize| {
            let queries = self.with_turns(self.turns.first(*count)).queries();
            queries.is_ok_and(|queries| !words.iter().any(|word| queries[board].fits(word)))
        };
        let made = self.turns.on(board);
        Error::Usage(match (1..=made.len()).find(is_dead) {
            Some(count) => format!(
                "no word in {list} fits board {} after {}; check that board's colours up to there",
                board + 1,
                made[count - 1]
            ),
            None => format!("no word in {list} fits board {}; check the clues", board + 1),
        })
    }
}

pub fn alphabet(
    AlphabetArgs { preset, tiles, respellings, fold_accents }: &AlphabetArgs,
) -> Result<Alphabet, Error> {
    let alphabet = Alphabet::new(preset.unwrap_or(&Preset::PLAIN), tiles, respellings)?;
    let Some(typed) = fold_accents else { return Ok(alphabet) };
    let kept_apart = Alphabet::DEFAULT.letters(typed).map_err(|found| ClueError::NotLetters {
        role: "--fold-accents",
        typed: typed.clone(),
        found,
    })?;
    Ok(alphabet.folding_accents(kept_apart))
}

pub fn has_rack(args: &Args) -> bool {
    args.clues.options.iter().any(|clue| matches!(clue, OptionClue::MadeOf(_)))
}

fn rack(role: &'static str, typed: &str, alphabet: &Alphabet) -> Result<Rack, Error> {
    let rack = Rack::parse(typed, alphabet).map_err(|found| ClueError::NotLetters {
        role,
        typed: typed.into(),
        found,
    })?;
    Some(rack)
        .filter(|rack| rack.size() > 0)
        .ok_or_else(|| Error::Usage(format!("{role} needs tiles; write {role} retain_")))
}

/// The lengths that the arguments other than the pattern set, and which of them does.
pub fn fixed_lengths(args: &Args, alphabet: &Alphabet) -> Result<Option<(Lengths, String)>, Error> {
    let words =
        args.clues.feedback.iter().chain(args.mode.played_words()).chain(&args.play.opening).filter_map(
            |typed| {
                let spelling =
                    alphabet.spelling_of(Guess::split(typed, alphabet).map_or(typed, |(guess, _)| guess))?;
                Some((alphabet.length_of(&spelling), typed))
            },
        );
    let anagrams = args.clues.options.iter().filter_map(|clue| match clue {
        OptionClue::Anagram(typed) => Some((rack("", typed, alphabet).ok()?.size(), typed)),
        _ => None,
    });
    let mut fixed = args.clues.lengths.map(|lengths| (lengths, format!("-n {}", lengths.typed())));
    for (length, typed) in words.chain(anagrams) {
        let got = Lengths::exactly(length);
        match fixed {
            _ if !Lengths::ANY.contains(length) => {
                Err(ClueError::LengthRange { typed: typed.clone(), got: length })?
            }
            Some((lengths, other)) if !lengths.contains(length) => {
                return Err(ClueError::Length { typed: typed.clone(), got, other, lengths }.into());
            }
            Some((lengths, _)) if lengths == got => {}
            _ => fixed = Some((got, format!("'{typed}'"))),
        }
    }
    Ok(fixed)
}

//! Guesses at what the user meant, for when nothing matches or the clues cannot be read.

use super::args::{Args, ClueArgs};
use super::error::Error;
use super::flags;
use super::puzzle::Puzzle;
use super::word_list::{Origin, WordList};
use crate::alphabet::Alphabet;
use crate::game::parse_colours;
use crate::query::{Dropped, Query, Sense};
use crate::report::{Output, counted};

pub struct Hints {
    /// The query with accents folded, where a reader could be told that it would have matched.
    pub accent_blind: Option<Query>,
    flag_like_pattern: Option<String>,
}

impl Hints {
    pub fn new(args: &Args, query: &Query, output: &Output) -> Self {
        let is_of_use =
            output.has_reader() && !query.alphabet.folds_accents() && query.sense() == Sense::Matching;
        Self {
            accent_blind: is_of_use.then(|| accent_blind(args, query)).flatten(),
            flag_like_pattern: args.clues.flag_like_pattern.clone(),
        }
    }

    /// `has_near_miss` says whether the accent-blind query would have matched.
    pub fn at_no_match(
        &self,
        query: &Query,
        dictionary: &WordList,
        has_near_miss: bool,
        output: &Output,
    ) -> Result<(), Error> {
        self.at_flag_like_pattern(output);
        if has_near_miss {
            output.note("no word has exactly those accents, but --fold-accents finds some");
        }
        if output.has_reader() && dictionary.origin == Origin::Default && !dictionary.is_builtin() {
            let builtin = WordList::builtin().load(query, output)?;
            if let count @ 1.. = builtin.words().filter(|&word| query.accepts(word)).count() {
                output.note(format_args!("-d builtin finds {}", counted(count, "word")));
            }
        }
        Ok(())
    }

    pub fn at_flag_like_pattern(&self, output: &Output) {
        if let Some(pattern) = &self.flag_like_pattern {
            let fix = match flags::most_like(pattern.trim_start_matches('-')) {
                Some(flag) => format!("did you mean --{}?", flag.long),
                None => "write each option apart from its value, as in -x tip".into(),
            };
            output.note(format_args!("'{pattern}' was read as a pattern, not as an option; {fix}"));
        }
    }
}

fn accent_blind(args: &Args, query: &Query) -> Option<Query> {
    let alphabet = query.alphabet.folding_accents(Vec::new());
    let words = query.dropped().words.iter().map(|word| alphabet.key(word).into()).collect();
    let constraints = Puzzle::read_in(args, alphabet.clone()).ok()?.constraints().ok()?;
    Query::new(constraints, &alphabet, Sense::Matching, Dropped { words, ..*query.dropped() }).ok()
}

/// For clues that could not be read: a likelier cause, such as a space in place of an `=`.
pub fn likelier_mistake(args: &ClueArgs) -> Option<Error> {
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

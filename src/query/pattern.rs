//! The positional arguments: spaced slots or a compact pattern, then two letter lists.

use super::clue::{Clue, Fact};
use super::error::ClueError;
use super::slot::{Slot, is_open_mark};
use crate::alphabet::{Alphabet, MAX_LENGTH, composed, is_letter};

pub const DEFAULT_LENGTH: usize = 5;

/// Reads the positionals as clues, and settles the word length.
///
/// `fixed` is the length that other arguments already set, and which of them did.
pub fn read_positionals(
    typed: &[String],
    fixed: Option<(usize, &str)>,
    alphabet: &Alphabet,
) -> Result<(usize, Vec<Clue>), ClueError> {
    let length = fixed.map_or(DEFAULT_LENGTH, |(length, _)| length);
    let Some(first) = typed.first() else {
        return Ok((length, Vec::new()));
    };
    let is_slot = |typed: &String| Slot::parse(typed, alphabet).is_ok();
    let fits_spaced = (length..=length + 2).contains(&typed.len());
    let (slots, lists) = if fits_spaced && is_slot(first) {
        let (slots, lists) = typed.split_at(length);
        if lists.iter().any(|list| is_slot(list) && list.starts_with(['.', '[', '?'])) {
            return Err(miscount(typed, length, is_slot));
        }
        let slots = slots.iter().map(|slot| Slot::parse(slot, alphabet));
        (slots.collect::<Result<_, _>>()?, lists)
    } else if typed.len() <= 3 && composed(first).chars().count() != 1 {
        (read_compact(first, fixed, alphabet)?, &typed[1..])
    } else {
        return Err(match Slot::parse(first, alphabet) {
            Ok(_) => miscount(typed, length, is_slot),
            Err(_) if count_slots(first) == Some(length) => ClueError::TooManyLists(first.clone()),
            Err(error) => error,
        });
    };

    let length = slots.len();
    let mut clues: Vec<Clue> = (slots.into_iter().enumerate())
        .filter(|(_, slot)| *slot != Slot::OPEN)
        .map(|(at, slot)| Clue {
            label: format!("slot {} '{slot}'", at + 1),
            facts: vec![Fact::InSlot(at, slot)],
        })
        .collect();
    for (list, read) in lists.iter().zip([Clue::required, Clue::excluded]) {
        clues.push(read(list, alphabet)?);
    }
    Ok((length, clues))
}

/// How many slots `typed` has, if it is a compact pattern.
pub fn count_slots(typed: &str) -> Option<usize> {
    split_slots(typed, &Alphabet::DEFAULT).ok().map(|slots| slots.len())
}

fn miscount(typed: &[String], length: usize, is_slot: impl Fn(&String) -> bool) -> ClueError {
    let got = typed.iter().take_while(|typed| is_slot(typed)).count();
    let fix = if got < length {
        format!("add a - for each open slot, or use -n {got} for words of that length")
    } else if got > length {
        let least = typed.len().saturating_sub(2).max(length + 1);
        let choices: Vec<_> = (least..=got).map(|length| format!("-n {length}")).collect();
        match choices.is_empty() {
            true => format!("use -n {got}, and join the required and the excluded letters, as in 'ae'"),
            false => format!("for longer words use {}", choices.join(" or ")),
        }
    } else {
        "only two more arguments can follow, so join the required and the excluded letters, as in 'ae'".into()
    };
    ClueError::SlotCount { got, length, fix }
}

fn read_compact(
    typed: &str,
    fixed: Option<(usize, &str)>,
    alphabet: &Alphabet,
) -> Result<Vec<Slot>, ClueError> {
    let slots = split_slots(typed, alphabet)?;
    check_dots(typed)?;
    let got = slots.len();
    match fixed {
        _ if !(1..=MAX_LENGTH).contains(&got) => Err(ClueError::LengthRange { typed: typed.into(), got }),
        Some((length, other)) if length != got => {
            Err(ClueError::Length { typed: typed.into(), got, other: other.into(), length })
        }
        _ => Ok(slots),
    }
}

fn split_slots(typed: &str, alphabet: &Alphabet) -> Result<Vec<Slot>, ClueError> {
    let text = composed(typed);
    let bad_bracket = || ClueError::BadBracket(typed.into());
    let mut rest = &*text;
    let mut slots = Vec::new();
    while let Some(first) = rest.chars().next() {
        let end = match first {
            '[' => rest.find(']').ok_or_else(bad_bracket)? + 1,
            _ if is_letter(first) || is_open_mark(first) => first.len_utf8(),
            found => return Err(ClueError::NotAPattern { typed: typed.into(), found }),
        };
        slots.push(Slot::parse(&rest[..end], alphabet).map_err(|_| bad_bracket())?);
        rest = &rest[end..];
    }
    Ok(slots)
}

/// Someone who writes open slots as dashes may mean `.s` as the spaced form does.
fn check_dots(typed: &str) -> Result<(), ClueError> {
    let mut open = String::new();
    let mut excluding = String::new();
    let mut characters = typed.chars().peekable();
    while let Some(character) = characters.next() {
        match characters.next_if(|&next| character == '.' && is_letter(next)) {
            Some(letter) => {
                open.extend(['-', letter]);
                excluding.extend(['[', '^', letter, ']']);
            }
            None => {
                open.push(character);
                excluding.push(character);
            }
        }
    }
    if open != typed && typed.contains(['-', '_', '–', '—']) {
        return Err(ClueError::AmbiguousDot { typed: typed.into(), open, excluding });
    }
    Ok(())
}

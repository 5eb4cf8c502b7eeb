//! Which layout a list has: a pure function of its first bytes.

mod columns;
mod shape;
mod table;

use shape::{Line, Shape, classify};
use table::{Evidence, Verdict};

use super::cells::{entry, fields, is_row_of_one_length, without_declaration};
use super::error::Problem;
use super::header::{Case, case_of, meaning};
use super::loss::is_phrase;
use super::plan::{Crowding, Plan};
use super::reading::{Format, Reading};
use crate::alphabet::{Alphabet, trim};

/// On average. Longer lines are hardly the entries of a dictionary.
const MOST_WORDS_IN_A_PHRASE: usize = 3;
/// So few are a slip, and do not make a list one of phrases.
const FEW_PHRASES: usize = 3;

/// What a file's name says about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extension {
    Table,
    Other,
}

/// `sample` has LF for its line ends.
pub fn detect(
    sample: &str,
    reading: &Reading,
    extension: Extension,
    alphabet: &Alphabet,
) -> Result<Plan, Problem> {
    let evidence = match reading.format {
        Some(Format::Lines) => return Ok(Plan::Lines(Crowding::Declared)),
        Some(Format::Words) => return Ok(Plan::Words),
        Some(Format::Json) => return Ok(Plan::Literals),
        Some(Format::Hunspell) => return Ok(Plan::Stems),
        Some(Format::Table) => Evidence::Declared,
        None if reading.field.is_some() && !reading.field_is_optional => Evidence::Declared,
        None if extension == Extension::Table => Evidence::FileName,
        None => Evidence::ContentsOnly,
    };
    // This spares an ordinary dictionary the rest, which would say the same and shows in its run time.
    let is_bare = |byte: u8| {
        (byte >= b'a') & (byte != b'|') & (byte != b'{')
            | byte.is_ascii_uppercase()
            | (byte == b'\n')
            | (byte == b'-')
            | (byte == b'\'')
    };
    let starts_with_entry =
        sample.lines().next().is_some_and(|first| alphabet.is_word(first) && meaning(first).is_none());
    if evidence != Evidence::Declared
        && starts_with_entry
        && sample.bytes().fold(true, |all, byte| all & is_bare(byte))
    {
        return Ok(Plan::Lines(Crowding::Unexpected));
    }
    let lines = classify(sample, alphabet);
    let count = |shape| lines.iter().filter(|line| line.shape == shape).count();
    if reading.format.is_none() {
        let is_markup = lines.first().is_some_and(|first| first.shape == Shape::Markup);
        if (is_markup || count(Shape::Markup) * 2 > lines.len()) && count(Shape::Word) * 2 < lines.len() {
            // A web page may still have a script with the list in it.
            return Ok(Plan::Literals);
        } else if is_program(&lines) {
            return Ok(Plan::Literals);
        } else if evidence != Evidence::Declared && are_stems(&lines) {
            return Ok(Plan::Stems);
        } else if evidence != Evidence::Declared
            && lines.iter().filter(|line| without_declaration(line.text) != line.text).count() * 2
                > lines.len()
        {
            return Ok(Plan::Words);
        }
    }
    Ok(match table::find(&lines, reading.field.as_ref(), evidence, alphabet)? {
        Verdict::Table(table) => Plan::Table(table),
        Verdict::AllWords => Plan::Words,
        Verdict::NoColumns if count(Shape::Text) + count(Shape::Quoted) == 0 => {
            Plan::Lines(Crowding::Unexpected)
        }
        Verdict::NoColumns => spaced_words(&lines, alphabet),
    })
}

fn is_program(lines: &[Line]) -> bool {
    let code = || lines.iter().filter(|line| line.shape == Shape::Code);
    let others = || lines.iter().filter(|line| !matches!(line.shape, Shape::Code | Shape::Quoted));
    let bytes = |lines: &mut dyn Iterator<Item = &Line>| lines.map(|line| line.text.len()).sum::<usize>();
    let opens_list = |pair: &[Line]| match (pair[0].shape, pair[1].shape) {
        (Shape::Code, Shape::Quoted) => others().count() * 2 < lines.len(),
        (Shape::Code, Shape::Word) => {
            ["`", "\"\"\"", "'''"].iter().any(|quote| pair[0].text.matches(quote).count() == 1)
        }
        _ => false,
    };
    lines
        .first()
        .is_some_and(|first| first.shape == Shape::Code && first.text.trim_end().ends_with(['[', '{']))
        || lines.windows(2).any(opens_list)
        || code().count() * 2 > others().count()
        || bytes(&mut code()) > bytes(&mut others())
}

/// A count, and then entries with flags.
fn are_stems(lines: &[Line]) -> bool {
    let Some((first, rest)) = lines.split_first() else { return false };
    let flagged = rest.iter().filter(|line| {
        line.shape == Shape::Word && line.text.contains('/') && line.text.contains(char::is_alphabetic)
    });
    trim(first.text).parse::<usize>().is_ok_and(|count| count >= rest.len() / 2)
        && flagged.count() * 20 > rest.len()
}

/// Tells rows of words from phrases and prose, where only spaces separate them.
fn spaced_words(lines: &[Line], alphabet: &Alphabet) -> Plan {
    let width =
        |line: &Line| if line.shape == Shape::Word { 1 } else { fields(entry(line.text, alphabet)).count() };
    let widths: Vec<usize> = lines.iter().map(width).collect();
    let all: usize = widths.iter().sum();
    let crowded: Vec<_> = lines.iter().zip(&widths).filter(|&(_, &width)| width > 1).collect();
    let rows: Vec<usize> =
        crowded.iter().filter(|(line, _)| is_row_of_one_length(line.text, 2)).map(|row| *row.1).collect();
    let quoted =
        lines.iter().filter(|line| line.shape == Shape::Quoted && !trim(line.text).contains(' ')).count();
    // Rows may stand under headings, and then they hold most fields but not most lines.
    let are_rows =
        rows.len() * 2 > lines.len() || (rows.len() > 1 && rows.iter().sum::<usize>() * 3 > all * 2);
    let is_defined = |line: &&Line| {
        line.text
            .split_once(' ')
            .is_some_and(|(head, rest)| case_of(head) == Case::Upper && rest.contains(char::is_lowercase))
    };
    if lines.len() > 1 && lines.iter().filter(is_defined).count() * 10 >= lines.len() * 9 {
        return Plan::Lines(Crowding::Definitions);
    } else if is_grid(&widths) || are_rows || quoted * 2 > lines.len() {
        return Plan::Words;
    }
    let heads: Vec<&str> = lines.iter().filter_map(|line| fields(line.text).next()).collect();
    let are_most = |count: usize| count * 10 >= heads.len() * 9;
    let are_headwords = are_most(heads.windows(2).filter(|pair| pair[0] <= pair[1]).count() + 1)
        || are_most(heads.iter().filter(|head| head.chars().count() == heads[0].chars().count()).count());
    Plan::Lines(match all > lines.len() * MOST_WORDS_IN_A_PHRASE {
        true if are_headwords => Crowding::Definitions,
        true => Crowding::Prose,
        false
            if lines.iter().filter(|line| line.shape == Shape::Text && is_phrase(line.text)).count()
                > rows.len() + FEW_PHRASES =>
        {
            Crowding::Phrases
        }
        false => Crowding::Unexpected,
    })
}

/// One line, or equally many fields on every line but the last, give or take an odd line.
fn is_grid(widths: &[usize]) -> bool {
    let Some((&last, full)) = widths.split_last() else { return false };
    let Some(&width) = full.get(full.len() / 2) else { return last > 1 };
    let odd = full.iter().filter(|&&other| other != width).count() + usize::from(last > width);
    width > 1 && odd <= if full.len() < 4 { 0 } else { 1 + full.len() / 50 }
}

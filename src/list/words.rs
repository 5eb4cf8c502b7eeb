//! Lists in which every field is a word.

use std::io::Read;

use super::error::Problem;
use super::lines;
use super::lines::Emit;
use super::note::Notes;

pub fn read(text: impl Read, notes: &Notes, emit: Emit) -> Result<(), Problem> {
    lines::each(text, notes, |_, line| {
        Ok(fields(without_declaration(lines::without_comment(line))).try_for_each(|field| emit(field, None)))
    })
    .map(drop)
}

/// In `words = ('crane', 'slate')`, the name is no entry.
pub fn without_declaration(line: &str) -> &str {
    let is_declaration = |(name, value): &(&str, &str)| {
        fields(name).count() <= 4 && value.trim_start().starts_with(['(', '[', '{', '"', '\''])
    };
    line.split_once('=').filter(is_declaration).map_or(line, |(_, value)| value)
}

/// Quotes and the punctuation of prose are no part of a field.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|');
    let is_punctuation = |c: char| !c.is_alphanumeric() && "\"'`.:!?()[]{}“”‘’„«»¿¡…".contains(c);
    (line.split(is_separator).map(move |field| field.trim_matches(is_punctuation)))
        .filter(|field| !field.is_empty())
}

//! Lists in which every field is a word.

use std::io::Read;

use crate::list::cells::{content, fields};
use crate::list::lines;
use crate::list::note::Notes;
use crate::list::sink::{Flow, Sink};

pub fn read(text: impl Read, notes: &Notes, sink: &mut dyn Sink) -> Flow {
    lines::each(text, notes, |_, line| {
        Ok(fields(without_declaration(content(line).unwrap_or_default()))
            .try_for_each(|field| sink.entry(field, None)))
    })
}

/// In `words = (crane, slate)`, the name is no entry.
fn without_declaration(line: &str) -> &str {
    let is_declaration = |(name, value): &(&str, &str)| {
        fields(name).nth(4).is_none() && value.trim_start().starts_with(['(', '[', '{', '"', '\''])
    };
    line.split_once('=').filter(is_declaration).map_or(line, |(_, value)| value)
}

//! Lists in which every field is a word.

use std::io::Read;

use crate::list::cells::{content, fields, without_declaration};
use crate::list::lines;
use crate::list::note::Notes;
use crate::list::sink::{Flow, Sink};

pub fn read(text: impl Read, notes: &Notes, sink: &mut dyn Sink) -> Flow {
    lines::each(text, notes, |_, line| {
        Ok(fields(without_declaration(content(line).unwrap_or_default()))
            .try_for_each(|field| sink.entry(field, None)))
    })
}

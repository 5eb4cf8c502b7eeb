//! Lists in which every field is a word.

use std::io::Read;

use crate::alphabet::Alphabet;
use crate::list::cells::{content, fields, without_colours, without_declaration};
use crate::list::lines;
use crate::list::note::Notes;
use crate::list::sink::{Flow, Sink};

pub fn read(text: impl Read, alphabet: &Alphabet, notes: &Notes, sink: &mut dyn Sink) -> Flow {
    lines::each(text, notes, |_, line| {
        let line = &*without_colours(line);
        let mut pieces = without_declaration(content(line).unwrap_or_default()).split([' ', '\t', ',']);
        // A tile may be what is otherwise punctuation.
        Ok(pieces.try_for_each(|piece| match !alphabet.is_plain() && alphabet.is_word(piece) {
            true => sink.entry(piece, None),
            false => fields(piece).try_for_each(|field| sink.entry(field, None)),
        }))
    })
}

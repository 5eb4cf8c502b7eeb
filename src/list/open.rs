//! From a source to its entries.

use std::io::Read;
use std::path::Path;

use super::error::Problem;
use super::head::Head;
use super::lines::Emit;
use super::note::{Note, Notes};
use super::reading::{Format, Reading};
use super::sniff::Layout;
use super::source::{BeforeWait, Source};
use super::{builtin, decode, gunzip, hunspell, json, newline, sniff, table, words};
use crate::alphabet::Lengths;

type EmitAll<'a> = Box<dyn FnOnce(Emit) -> Result<(), Problem> + 'a>;

pub enum List<'a> {
    /// One entry a line, in UTF-8 but for stray lines, which the searcher reports.
    Lines(Head<'a>),
    Entries(EmitAll<'a>),
}

impl<'a> List<'a> {
    fn entries(emit_all: impl FnOnce(Emit) -> Result<(), Problem> + 'a) -> Self {
        Self::Entries(Box::new(emit_all))
    }

    /// Opens a source. Entries of other lengths may be left out.
    pub fn open(
        source: &Source,
        reading: &Reading,
        lengths: Lengths,
        notes: &'a Notes,
        before_wait: BeforeWait<'a>,
    ) -> Result<Self, Problem> {
        let Some(bytes) = source.open(before_wait)? else {
            return Ok(Self::entries(move |emit| {
                let _ = lengths.each().flat_map(builtin::words).try_for_each(|(word, _)| emit(word, None));
                Ok(())
            }));
        };
        Self::read(bytes, source.path(), reading, lengths, notes)
    }

    pub fn read(
        bytes: Head<'a>,
        path: Option<&Path>,
        reading: &Reading,
        lengths: Lengths,
        notes: &'a Notes,
    ) -> Result<Self, Problem> {
        if path.and_then(Path::extension).is_some_and(|ending| ending == "aff") && reading.format.is_none() {
            return Err(Problem::AffixFile);
        }
        let bytes = gunzip::unpacked(bytes)?;
        let wants_affixes = matches!(reading.format, None | Some(Format::Hunspell));
        if let Some(affix_path) = path.and_then(hunspell::affix_path).filter(|_| wants_affixes) {
            let encoding = reading.encoding;
            sniff::refuse_field(reading, "a hunspell dictionary")?;
            return Ok(Self::entries(move |emit| {
                hunspell::read(bytes, &affix_path, encoding, lengths, notes, emit)
            }));
        }

        let size = bytes.whole().map(<[u8]>::len);
        let decoded = decode::decoded(bytes, reading.encoding, notes)?;
        let mut text = match size {
            Some(size) => Head::of_short(decoded, size)?,
            None => Head::new(decoded),
        };
        text.fill_until(sniff::is_enough)?;
        if text.unread().is_empty() {
            notes.add(Note::Empty);
        }
        let layout = sniff::layout(text.unread(), reading, path, notes)?;
        if matches!(layout, Layout::Lines) && memchr::memchr(b'\r', text.unread()).is_none() {
            return Ok(Self::Lines(text));
        }
        let text = newline::LineFeeds::new(text);
        let field = reading.field.clone();
        Ok(match layout {
            Layout::Lines => Self::Lines(Head::new(Box::new(text))),
            Layout::Words => Self::entries(move |emit| words::read(text, notes, emit)),
            Layout::Table(plan) => Self::entries(move |emit| table::read(text, &plan, notes, emit)),
            Layout::Json => Self::entries(move |emit| json::read(text, field.as_ref(), notes, emit)),
            Layout::Stems => Self::entries(move |emit| hunspell::read_stems(text, notes, emit)),
        })
    }
}

/// Whether standard tools can read this file as it stands: UTF-8, one entry a line.
pub fn is_plain_file(path: &Path, reading: &Reading) -> Result<bool, Problem> {
    let notes = Notes::default();
    let source = Source::File(path.into());
    let List::Lines(mut text) = List::open(&source, reading, Lengths::exactly(1), &notes, &|| Ok(()))? else {
        return Ok(false);
    };
    let mut decoded = Vec::new();
    text.by_ref().take(1 << 14).read_to_end(&mut decoded)?;
    let mut raw = Vec::new();
    std::fs::File::open(path)?.take(1 << 14).read_to_end(&mut raw)?;
    Ok(raw == decoded)
}

//! Where words come from: source, decompression, decoding, layout.
//!
//! A plain list comes out as its own bytes, for the searcher to scan. Every other layout
//! comes out entry by entry.

pub mod builtin;
pub mod commonness;
mod decode;
mod error;
mod gunzip;
mod head;
pub mod hunspell;
mod json;
pub mod lines;
mod newline;
mod note;
mod sniff;
mod source;
mod table;
mod words;

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

use encoding_rs::Encoding;
pub use error::{Problem, SourceError};
pub use head::Head;
pub use note::{Note, Notes};
pub use source::{Places, Source};
pub use table::Field;

use sniff::Layout;

use crate::alphabet::Lengths;

pub const MAX_LINE_BYTES: usize = 16 << 20;
pub const MAX_WHOLE_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Lines,
    Table,
    Words,
    Json,
    Hunspell,
}

/// What the user said about a list, in place of what would be guessed.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub encoding: Option<&'static Encoding>,
    pub format: Option<Format>,
    pub field: Option<Field>,
    /// With several lists, `field` is for those that have columns.
    pub field_is_optional: bool,
}

/// Takes an entry, which may or may not be a word, and its count.
pub type Emit<'e> = &'e mut dyn FnMut(&str, Option<f64>) -> ControlFlow<()>;

/// Called before a read that may block, so that output need not wait on slow input.
pub type BeforeWait<'a> = &'a dyn Fn() -> io::Result<()>;

type Bytes<'a> = Box<dyn Read + 'a>;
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

/// Reads a format that cannot be streamed, without ever reserving more than the limit.
fn read_whole(mut reader: impl Read) -> Result<Vec<u8>, Problem> {
    let mut whole = Vec::new();
    loop {
        let room = whole.len().max(1 << 16).min(MAX_WHOLE_BYTES + 1 - whole.len());
        whole.reserve_exact(room + 64);
        if reader.by_ref().take(room as u64).read_to_end(&mut whole)? < room {
            return Ok(whole);
        }
        if whole.len() > MAX_WHOLE_BYTES {
            return Err(Problem::TooLarge);
        }
    }
}

//! The way from an open source to its text and its layout.

use std::path::{Path, PathBuf};

use super::decode::Decoder;
use super::error::Problem;
use super::layout::{
    self, Extension, FirstWords, Layout, OddLines, Preamble, RowLayout, SAMPLE_BYTES, is_in_turkish_capitals,
    missing_alphabet,
};
use super::lines::{Emit, LineFeeds};
use super::notes::Notes;
use super::options::{Format, ListOptions};
use super::parts::TextFile;
use super::peek::{Bytes, Peek};
use super::source::Input;
use super::{declared, gunzip, hunspell};
use crate::alphabet::Scope;
use crate::words::Note;

/// What every stage of one reading is given.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub options: &'a ListOptions,
    pub scope: Scope<'a>,
    pub notes: &'a Notes,
}

/// A list that is ready for one of the readers.
pub enum Opened<'a> {
    BuiltIn(&'static str),
    /// A hunspell dictionary names its own encoding and has one layout, so it skips those stages.
    Hunspell {
        stems: Bytes<'a>,
        affix_path: PathBuf,
    },
    Text(Layout, Box<Text<'a>>),
    /// The caller wanted no more than the first words.
    Stopped,
}

/// What is left of a list after its first words.
pub struct Text<'a> {
    pub bytes: Bytes<'a>,
    pub lines_before: usize,
    /// How many whole lines the list's sample has, its first words included.
    pub sampled_lines: usize,
    pub is_in_turkish_capitals: bool,
    /// The same text, if it can be read again from any line.
    pub file: Option<TextFile<'a>>,
}

/// Takes a list as far as its layout. `first_word` gets the lines of one word with which it starts, so that a slow pipe's words need not wait.
pub fn open<'a>(input: &'a mut Input, reading: Reading<'a>, first_word: Emit) -> Result<Opened<'a>, Problem> {
    let Reading { options, notes, .. } = reading;
    let (mut bytes, path, mut file, installed) = match input {
        Input::Words(words) => return Ok(Opened::BuiltIn(words)),
        Input::File { file, size, path, installed } => {
            (Peek::new(&*file), Some(*path), Some((&*file, *size)), *installed)
        }
        Input::Stream { bytes, path } => (Peek::new(bytes), *path, None, None),
    };
    // `words.csv.gz` is named as `words.csv` is.
    let path = path.map(|path| match path.extension() {
        Some(ending) if ending.eq_ignore_ascii_case("gz") => path.with_extension(""),
        _ => path.to_owned(),
    });
    let path = path.as_deref();
    let has_extension =
        |name: &str| path.and_then(Path::extension).is_some_and(|it| it.eq_ignore_ascii_case(name));
    if has_extension("aff") && options.format.is_none() {
        return Err(Problem::AffixFile);
    }
    if gunzip::is_packed(&mut bytes)? {
        bytes = gunzip::unpacked(bytes);
        file = None;
    }
    if matches!(options.format, None | Some(Format::Hunspell))
        && let Some(affix_path) = path.and_then(hunspell::affix_path)
    {
        return Ok(Opened::Hunspell { stems: Box::new(bytes), affix_path });
    }
    let named = match options.encoding {
        Some(named) => Some(named),
        None => declared::encoding(&mut bytes)?,
    };
    let legacy = installed.and_then(|language| language.legacy_encoding);
    let decoder = Decoder::new(&mut bytes, named, legacy, notes)?;
    let mut text = Peek::new(decoder.whole(bytes));
    if file.is_some() {
        text.fill_until(|ahead| ahead.len() >= SAMPLE_BYTES)?;
    }
    let file = match file {
        Some((file, size)) if decoder.can_start_anywhere() => {
            Some(TextFile { file, size, decoder, has_returns: false })
        }
        _ => None,
    };
    let extension =
        if has_extension("csv") || has_extension("tsv") { Extension::Table } else { Extension::Other };
    Ok(match sample(text, file, extension, reading, first_word)? {
        // Each line of an installed list is one entry, even Dutch `en/of`.
        Opened::Text(Layout::Lines(OddLines::Unexpected | OddLines::Phrases), text)
            if installed.is_some() =>
        {
            Opened::Text(Layout::Lines(OddLines::Declared), text)
        }
        opened => opened,
    })
}

/// Holds back the start of a text, and judges its layout by that.
fn sample<'a>(
    mut text: Peek<'a>,
    file: Option<TextFile<'a>>,
    extension: Extension,
    reading: Reading,
    first_word: Emit,
) -> Result<Opened<'a>, Problem> {
    let Reading { options, scope, .. } = reading;
    let is_declared = matches!(options.format, Some(Format::Lines | Format::Words));
    let mut first_words = FirstWords::new(options, scope.alphabet);
    let mut preamble = Preamble::default();
    let length = loop {
        let held = text.ahead().len();
        let length = preamble.sample_length(text.ahead());
        if held >= length || text.has_ended() || is_declared && held > 0 {
            break length;
        }
        if file.is_none() && first_words.hand_on(text.ahead(), first_word).is_break() {
            return Ok(Opened::Stopped);
        }
        text.fill_until(|ahead| ahead.len() > held)?;
    };
    let sample = text.ahead_up_to(length);
    // The last line of a full sample is cut short. It is kept only if it is much of the sample.
    let judged = match memchr::memrchr2(b'\n', b'\r', sample) {
        Some(end) if sample.len() == length && end + SAMPLE_BYTES / 2 > length => &sample[..end],
        _ => sample,
    };
    let layout = match layout::detect(judged, options, extension, scope.alphabet) {
        Ok(Layout::Lines(_)) if options.splits_entries => Ok(Layout::Rows(RowLayout::Words)),
        other => other,
    };
    // A plain list's first words are searched with its other lines. Any other list gives them here, as its pipe would have.
    if !matches!(layout, Ok(Layout::Lines(_))) && first_words.hand_on(sample, first_word).is_break() {
        return Ok(Opened::Stopped);
    }
    let layout = layout?;
    if sample.is_empty() {
        reading.notes.add(Note::Empty);
    }
    let mut end = first_words.end;
    if sample[..end].ends_with(b"\r") && sample[end..].starts_with(b"\n") {
        end += 1;
    }
    let lines_before = layout::as_text(&sample[..end]).matches('\n').count();
    // A plain list that starts with LF is spared the search for CR. The scan copes with a late one.
    let has_returns = !matches!(layout, Layout::Lines(_)) || memchr::memchr(b'\r', sample).is_some();
    let whole_lines =
        layout::as_text(&sample[..memchr::memrchr2(b'\n', b'\r', sample).map_or(0, |at| at + 1)]);
    let sampled_lines = memchr::memchr_iter(b'\n', whole_lines.as_bytes()).count();
    let is_in_turkish_capitals = is_in_turkish_capitals(&whole_lines, options);
    if !is_in_turkish_capitals {
        reading.notes.extend(missing_alphabet(&whole_lines, scope, options));
    }
    text.skip(end);
    let bytes: Bytes = if has_returns { Box::new(LineFeeds::new(text)) } else { Box::new(text) };
    let file = file.map(|file| TextFile { has_returns, ..file });
    Ok(Opened::Text(
        layout,
        Box::new(Text { bytes, lines_before, sampled_lines, is_in_turkish_capitals, file }),
    ))
}

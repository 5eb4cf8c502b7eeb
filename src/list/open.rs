//! From a source to its entries.

use std::cell::Cell;
use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::Path;
use std::rc::Rc;

use super::decode::Passage;
use super::detect::{Extension, detect};
use super::error::Problem;
use super::head::{Head, SAMPLE_BYTES};
use super::lead::Lead;
use super::least_count::LeastCount;
use super::loss::{Audit, Sought};
use super::newline::{LineFeeds, with_line_feeds};
use super::note::{Note, Notes};
use super::plan::Plan;
use super::reading::{Format, Reading};
use super::sink::{Flow, Sink};
use super::source::{BeforeWait, Source};
use super::{builtin, decode, formats, gunzip, hunspell, in_parts, lines};

/// One reading of one source.
pub struct Reader<'a> {
    pub reading: &'a Reading,
    pub sought: Sought<'a>,
    pub notes: &'a Notes,
}

impl<'a> Reader<'a> {
    /// Breaks if the sink did.
    pub fn read(&self, source: &Source, before_wait: BeforeWait<'a>, sink: &mut dyn Sink) -> Flow {
        match source.open(before_wait)? {
            Some((bytes, large)) => self.read_bytes(bytes, source.path(), large, sink),
            None if self.reading.least_count.is_some() => Err(Problem::NoCounts),
            None => {
                sink.has_other_lengths();
                Ok(self
                    .sought
                    .lengths
                    .each()
                    .flat_map(builtin::words)
                    .try_for_each(|(word, _)| sink.entry(word, None)))
            }
        }
    }

    /// `large` is the file that the bytes come from, if it is worth several threads.
    pub fn read_bytes(
        &self,
        bytes: Head<'a>,
        path: Option<&Path>,
        large: Option<File>,
        sink: &mut dyn Sink,
    ) -> Flow {
        let Some(least) = self.reading.least_count else { return self.read_all(bytes, path, large, sink) };
        let mut counted = LeastCount::new(least, self.sought, sink);
        let flow = self.read_all(bytes, path, None, &mut counted)?;
        counted.finish().map(|()| flow)
    }

    fn read_all(
        &self,
        mut bytes: Head<'a>,
        path: Option<&Path>,
        large: Option<File>,
        sink: &mut dyn Sink,
    ) -> Flow {
        let Self { reading, sought, notes } = *self;
        if has_extension(path, "aff") && reading.format.is_none() {
            return Err(Problem::AffixFile);
        }
        let is_packed = gunzip::is_packed(&mut bytes)?;
        let mark_length =
            if bytes.unread().starts_with("\u{feff}".as_bytes()) { "\u{feff}".len() } else { 0 };
        let bytes = gunzip::unpacked(bytes)?;
        let wants_affixes = matches!(reading.format, None | Some(Format::Hunspell));
        if let Some(affix_path) = path.and_then(hunspell::affix_path).filter(|_| wants_affixes) {
            if let Some(field) = reading.field.as_ref().filter(|_| !reading.field_is_optional) {
                let found = "it is a hunspell dictionary, so leave --field out".into();
                return Err(Problem::NoSuchField { wanted: field.to_string(), found });
            }
            sink.has_other_lengths();
            return emitting(sink, |emit| {
                hunspell::read(bytes, &affix_path, reading.encoding, sought, notes, emit)
            });
        }

        let (mut text, passage) = self.decoded(bytes)?;
        let mut lead = Lead::new(reading, sought.alphabet);
        let needs_no_sample = matches!(reading.format, Some(Format::Lines | Format::Words));
        while let held @ ..SAMPLE_BYTES = text.unread().len()
            && text.whole().is_none()
            && !(needs_no_sample && held > 0)
        {
            if lead.advance(text.sample(), sink).is_break() {
                return Ok(ControlFlow::Break(()));
            }
            text.fill_until(|bytes| bytes.len() > held)?;
        }
        notes.extend(text.unread().is_empty().then_some(Note::Empty));
        let plan = self.plan(&text, path);
        // The scan of a plain list gives the same words as the lead would, and sooner.
        if !matches!(plan, Ok(Plan::Lines(_))) && lead.advance(text.sample(), sink).is_break() {
            return Ok(ControlFlow::Break(()));
        }
        let (plan, lead) = (plan?, lead.length);
        let has_returns = memchr::memchr(b'\r', text.sample()).is_some();
        let lines_before =
            with_line_feeds(&String::from_utf8_lossy(&text.sample()[..lead])).matches('\n').count();
        text.skip(lead);
        if has_returns || !matches!(plan, Plan::Lines(_)) {
            text = Head::new(Box::new(LineFeeds::new(text)));
        }
        match plan {
            Plan::Lines(crowding) => {
                let mut audit = Audit { sought, crowding, notes, lines_before, renumber: &|number| number };
                match large.filter(|_| !is_packed && !has_returns && in_parts::is_worth_it()) {
                    Some(file) => in_parts::each_block(
                        text,
                        &file,
                        (mark_length + lead) as u64,
                        &passage,
                        sink,
                        &mut audit,
                    ),
                    None => lines::each_block(text, &mut |block| sink.lines(block, &mut audit)),
                }
            }
            Plan::Table(table) => formats::table(text, lines_before, &table, sought, notes, sink),
            Plan::Words => formats::words(text, sought.alphabet, notes, sink),
            Plan::Literals => {
                emitting(sink, |emit| formats::literals(text, reading.field.as_ref(), sought, notes, emit))
            }
            Plan::Stems => {
                notes.add(Note::StemsOnly);
                emitting(sink, |emit| hunspell::read_stems(text, notes, emit))
            }
        }
    }

    fn decoded(&self, bytes: Head<'a>) -> Result<(Head<'a>, Rc<Cell<Passage>>), Problem> {
        let size = bytes.whole().map(<[u8]>::len);
        let (decoded, passage) = decode::decoded(bytes, self.reading.encoding, self.notes)?;
        let text = match size {
            Some(size) => Head::of_short(decoded, size)?,
            None => Head::new(decoded),
        };
        Ok((text, passage))
    }

    fn plan(&self, text: &Head, path: Option<&Path>) -> Result<Plan, Problem> {
        let mut sample = text.sample();
        if sample.len() == SAMPLE_BYTES {
            // The last line is cut short. It is kept only if it is much of the sample.
            let end = memchr::memrchr2(b'\n', b'\r', sample).filter(|&end| end > SAMPLE_BYTES / 2);
            sample = &sample[..end.unwrap_or(SAMPLE_BYTES)];
        }
        let is_table = has_extension(path, "csv") || has_extension(path, "tsv");
        let extension = if is_table { Extension::Table } else { Extension::Other };
        detect(
            &with_line_feeds(&String::from_utf8_lossy(sample)),
            self.reading,
            extension,
            self.sought.alphabet,
        )
    }

    /// Whether standard tools can read this file as it stands: UTF-8, one entry a line.
    pub fn is_plain_file(&self, path: &Path) -> Result<bool, Problem> {
        if has_extension(Some(path), "aff") && self.reading.format.is_none() {
            return Err(Problem::AffixFile);
        }
        let open = || File::open(path);
        let (mut text, _) = self.decoded(gunzip::unpacked(Head::new(Box::new(open()?)))?)?;
        text.fill_until(|bytes| bytes.len() >= SAMPLE_BYTES)?;
        let mut raw = Vec::new();
        open()?.take(SAMPLE_BYTES as u64).read_to_end(&mut raw)?;
        let is_hunspell = self.reading.format.is_none() && hunspell::affix_path(path).is_some();
        Ok(!is_hunspell
            && matches!(self.plan(&text, Some(path))?, Plan::Lines(_))
            && raw == text.sample()
            && self.reading.least_count.is_none())
    }
}

fn has_extension(path: Option<&Path>, extension: &str) -> bool {
    path.and_then(Path::extension).is_some_and(|ending| ending.eq_ignore_ascii_case(extension))
}

/// Runs a reader that only emits entries.
fn emitting(sink: &mut dyn Sink, read: impl FnOnce(lines::Emit) -> Result<(), Problem>) -> Flow {
    let mut flow = ControlFlow::Continue(());
    read(&mut |entry, count| {
        flow = sink.entry(entry, count);
        flow
    })?;
    Ok(flow)
}

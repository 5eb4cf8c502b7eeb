//! What one line looks like: in the sample, at the start of a list, and where it is no word.

use std::ops::ControlFlow;

use crate::alphabet::{Alphabet, Scope, is_gap, trim};
use crate::list::cells::{
    after_slash, content, entry, fields, holds_word, is_date_name, is_fence, is_header, is_marked_phrase,
    is_phrase, is_row_of_one_length,
};
use crate::list::error::MAX_LINE_BYTES;
use crate::list::lines::{Emit, refuse_binary};
use crate::list::options::ListOptions;
use crate::words::Remedy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Word,
    /// One token that is no word, such as `it's` or `06`.
    Token,
    /// A line that starts with a quote: a row of a spreadsheet, or a line of a program's list.
    Quoted,
    Code,
    Markup,
    /// Several cells, a phrase or prose.
    Text,
}

pub struct Line<'s> {
    /// The first line is number 1.
    pub number: usize,
    pub text: &'s str,
    pub kind: LineKind,
}

/// The layout is judged from this much text, however the reads fall.
pub const SAMPLE_BYTES: usize = 16 << 10;

/// The lines that say something.
pub fn classify<'s>(sample: &'s str, alphabet: &Alphabet) -> Vec<Line<'s>> {
    let (mut lines, mut closer) = (Vec::new(), None);
    let (mut is_fenced, has_fence) = (false, is_list_fenced(sample));
    for (raw, number) in sample.lines().zip(1..) {
        is_fenced ^= is_fence(raw);
        if is_fence(raw) || has_fence && !is_fenced {
            continue;
        }
        if alphabet.is_word(raw) && closer.is_none() {
            lines.push(Line { number, text: raw, kind: LineKind::Word });
            continue;
        }
        let mut raw = raw;
        if let Some(end) = closer.or_else(|| comment_end(raw)) {
            closer = (!raw.contains(end)).then_some(end);
            raw = raw.split_once(end).map_or("", |(_, after)| after);
        }
        let opener = || (trim(raw).starts_with(['[', '{']) || raw.contains("\"\"\"")).then_some(raw);
        lines.extend(content(raw).or_else(opener).map(|text| Line {
            number,
            text,
            kind: kind(trim(text), alphabet),
        }));
    }
    lines
}

/// What would close the comment with which the line starts.
fn comment_end(line: &str) -> Option<&'static str> {
    [("/*", "*/"), ("<!--", "-->")]
        .into_iter()
        .find(|(opener, _)| line.trim_start().starts_with(opener))
        .map(|(_, end)| end)
}

/// Whether Markdown fences the list, so that the prose around it says nothing of its layout. A fence may also hold
/// a mere example, beside a list of bullets or a table.
fn is_list_fenced(sample: &str) -> bool {
    let (mut is_fenced, mut inside, mut listed_outside) = (false, 0, 0);
    for line in sample.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match (is_fence(line), is_fenced) {
            (true, _) => is_fenced = !is_fenced,
            (false, true) => inside += 1,
            (false, false) => {
                listed_outside += usize::from(
                    line.contains('|')
                        || fields(line).count() <= 2 && !line.starts_with('#') && !line.ends_with(':'),
                )
            }
        }
    }
    inside > 0 && listed_outside <= inside.max(2)
}

fn kind(line: &str, alphabet: &Alphabet) -> LineKind {
    let is_tag =
        line.starts_with('<') && line.contains('>') || line.starts_with("<!") || line.starts_with("{\\rtf");
    if alphabet.is_word(entry(line, alphabet)) {
        LineKind::Word
    } else if is_tag {
        LineKind::Markup
    } else if is_code(line) {
        LineKind::Code
    } else if line.starts_with(['"', '\'']) && line[1..].contains(['"', '\'']) {
        LineKind::Quoted
    } else if line.contains(|c: char| c.is_whitespace() || ",;|:=".contains(c)) {
        LineKind::Text
    } else {
        LineKind::Token
    }
}

/// Whether the line opens a list or a block, or has the punctuation of a program.
fn is_code(line: &str) -> bool {
    let opens_data = line.match_indices(['[', '{', '(']).any(|(at, bracket)| {
        let (before, after) = (line[..at].trim_end(), line[at + 1..].trim_start());
        let is_value = before.is_empty() || before.ends_with(['=', ':', '(', '[']) || before.len() == at;
        let key = || after.split_once(':').filter(|(key, _)| key.chars().all(char::is_alphanumeric));
        // As in `Card(id = 1, word = "crane")`.
        let is_record = (before.len() == at || bracket == "{")
            && after.trim_start_matches(char::is_alphanumeric).trim_start().starts_with([':', '='])
            && after.contains(['"', '\'']);
        after.is_empty()
            || is_record
            || is_value
                && (after.starts_with(['"', '\'', '`', '[', '{', ']']) || bracket == "{" && key().is_some())
    });
    let marks =
        ["){", ") {", "();", "=>{", "\".split(", "'.split(", "= `", "=`", "= \"\"\"", "= '''", "['", "[\""];
    let keywords = ["const ", "let ", "var ", "export ", "import ", "static ", "INSERT INTO", "CREATE TABLE"];
    opens_data
        || line.starts_with("\"\"\"") && !line.contains("\",")
        || marks.iter().any(|mark| line.contains(mark))
        || keywords.iter().any(|keyword| line.starts_with(keyword))
            && line.contains(['=', '(', ';', '"', '\''])
}

/// The comments with which a list starts, such as a licence. The sample is counted from their end, however long they are.
#[derive(Default)]
pub struct Preamble {
    /// How many bytes the comments have taken so far.
    end: usize,
    /// What would close the comment that is open.
    closer: Option<&'static str>,
    has_ended: bool,
}

impl Preamble {
    /// How long the sample must be, given the text so far.
    pub fn sample_length(&mut self, text: &[u8]) -> usize {
        while !self.has_ended
            && let Some(length) =
                memchr::memchr2(b'\n', b'\r', &text[self.end..text.len().min(self.end + SAMPLE_BYTES)])
        {
            let line = String::from_utf8_lossy(&text[self.end..][..length]);
            let closer = self.closer.or_else(|| comment_end(&line));
            self.has_ended = closer.is_none() && content(&line).is_some() || self.end > MAX_LINE_BYTES;
            self.closer = closer.filter(|closer| !line.contains(closer));
            self.end += if self.has_ended { 0 } else { length + 1 };
        }
        self.end + SAMPLE_BYTES
    }
}

/// The lines of one word with which a list starts. They are words whatever the layout turns out to
/// be, so they need not wait for the sample.
pub struct FirstWords<'a> {
    alphabet: &'a Alphabet,
    /// How many bytes have been handed on.
    pub end: usize,
    has_word: bool,
    has_ended: bool,
}

impl<'a> FirstWords<'a> {
    pub fn new(options: &ListOptions, alphabet: &'a Alphabet) -> Self {
        let has_ended = options.format.is_some() || options.field.is_some() || options.min_count.is_some();
        Self { alphabet, end: 0, has_word: false, has_ended }
    }

    /// Gives `emit` the words of the whole lines that are new in `sample`.
    pub fn hand_on(&mut self, sample: &[u8], emit: Emit) -> ControlFlow<()> {
        while !self.has_ended
            && let Some(length) = memchr::memchr2(b'\n', b'\r', &sample[self.end..])
        {
            // A line with a bad byte is left for the reader, which counts it.
            let Ok(line) = str::from_utf8(&sample[self.end..][..length]) else { break };
            let entry = entry(line, self.alphabet);
            let may_be_header = !self.has_word && (is_header(line) || is_date_name(line.trim()));
            // Only the rest of the list tells whether its `I` is an `i` or an `ı`.
            let may_be_turkish = line.contains('I') && !line.contains(char::is_lowercase);
            // A phrase may be a table's title.
            let is_word = self.alphabet.is_word(entry)
                && after_slash(line, entry).is_none()
                && !may_be_header
                && !may_be_turkish
                && (self.has_word || !line.trim().contains(' ') || !self.alphabet.keeps_phrases);
            let is_blank = line.trim().is_empty() || line.starts_with('#') && content(line).is_none();
            self.has_ended = !is_word && !is_blank || refuse_binary(line.as_bytes()).is_err();
            if self.has_ended {
                break;
            }
            self.end += length + 1;
            if is_word {
                self.has_word = true;
                emit(entry, None)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// In a list of one entry a line, what the lines of several words are taken for. None of them is read, so
/// this only decides which of them are worth a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddLines {
    /// Each line is known to be one entry.
    Declared,
    Unexpected,
    /// Entries such as `ice cream`.
    Phrases,
    /// A word, and then what it means or how it sounds.
    Definitions,
    Prose,
}

impl OddLines {
    /// What would read this entry, if it is no word but seems to hold a wanted one.
    pub fn remedy(self, entry: &str, scope: Scope) -> Option<Remedy> {
        if matches!(self, Self::Declared | Self::Unexpected | Self::Phrases) && is_marked_phrase(entry, scope)
        {
            return Some(Remedy::Tiles);
        } else if scope.alphabet.is_word(entry) || !holds_word(entry, scope) {
            return None;
        }
        let is_marked_word =
            fields(entry).nth(1).is_none() && entry.contains(|c: char| !c.is_alphanumeric() && !is_gap(c));
        match self {
            Self::Declared => None,
            Self::Unexpected | Self::Phrases if is_marked_word => Some(Remedy::Words),
            Self::Definitions => {
                fields(entry).next().filter(|head| scope.includes(head)).map(|_| Remedy::Field(1))
            }
            Self::Prose => Some(Remedy::Words),
            Self::Unexpected => {
                (is_row_of_one_length(entry, 2) || !is_phrase(entry)).then_some(Remedy::Words)
            }
            Self::Phrases => {
                // Among phrases, `ISO 9001` is one too.
                let is_entry = is_phrase(&entry.replace(|c: char| c.is_ascii_digit(), "x"));
                (is_row_of_one_length(entry, 4) || !is_entry).then_some(Remedy::Words)
            }
        }
    }
}

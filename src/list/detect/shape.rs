//! What one line looks like. Each sampled line is classified once, and the rest is counting.

use crate::alphabet::{Alphabet, trim};
use crate::list::cells::{content, entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Word,
    /// One token that is no word, such as `it's` or `06`.
    Token,
    /// It starts with a quote: a row of a spreadsheet, or a line of a program's list.
    Quoted,
    Code,
    Markup,
    /// Several cells, a phrase or prose.
    Text,
}

pub struct Line<'s> {
    /// From 1.
    pub number: usize,
    pub text: &'s str,
    pub shape: Shape,
}

/// The lines that say something.
pub fn classify<'s>(sample: &'s str, alphabet: &Alphabet) -> Vec<Line<'s>> {
    let (mut lines, mut is_in_comment) = (Vec::new(), false);
    for (raw, number) in sample.lines().zip(1..) {
        if alphabet.is_word(raw) && !is_in_comment {
            lines.push(Line { number, text: raw, shape: Shape::Word });
            continue;
        }
        let mut raw = raw;
        if is_in_comment || raw.trim_start().starts_with("/*") {
            is_in_comment = !raw.contains("*/");
            raw = raw.split_once("*/").map_or("", |(_, after)| after);
        }
        let opener = || Some(raw).filter(|raw| trim(raw).starts_with(['[', '{']) || raw.contains("\"\"\""));
        lines.extend(content(raw).or_else(opener).map(|text| Line {
            number,
            text,
            shape: shape(trim(text), alphabet),
        }));
    }
    lines
}

fn shape(line: &str, alphabet: &Alphabet) -> Shape {
    let is_tag =
        line.starts_with('<') && line.contains('>') || line.starts_with("<!") || line.starts_with("{\\rtf");
    if alphabet.is_word(entry(line, alphabet)) {
        Shape::Word
    } else if is_tag {
        Shape::Markup
    } else if is_code(line) {
        Shape::Code
    } else if line.starts_with(['"', '\'']) && line[1..].contains(['"', '\'']) {
        Shape::Quoted
    } else if line.contains(|c: char| c.is_whitespace() || ",;|:=".contains(c)) {
        Shape::Text
    } else {
        Shape::Token
    }
}

/// Whether the line opens a list or a block, or has the punctuation of a program.
fn is_code(line: &str) -> bool {
    let opens_data = line.match_indices(['[', '{', '(']).any(|(at, bracket)| {
        let (before, after) = (line[..at].trim_end(), line[at + 1..].trim_start());
        let is_value = before.is_empty() || before.ends_with(['=', ':', '(', '[']) || before.len() == at;
        let key = || after.split_once(':').filter(|(key, _)| key.chars().all(char::is_alphanumeric));
        after.is_empty()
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

//! Which layout a list has, judged from most of the lines of its first read.

use std::path::Path;

use super::error::Problem;
use super::note::{Note, Notes};
use super::reading::{Format, Reading};
use super::table::{self, Evidence, Plan};
use super::{json, lines, words};
use crate::alphabet::{is_word, trim};

/// On average. Longer lines are hardly the entries of a dictionary.
const MOST_WORDS_IN_A_PHRASE: usize = 3;

#[derive(Debug)]
pub enum Layout {
    Lines,
    Table(Plan),
    Words,
    Json,
    /// A hunspell `.dic` with no affix file.
    Stems,
}

/// One whole line that says something is the least that can be judged.
pub fn is_enough(head: &[u8]) -> bool {
    let whole_lines = &head[..memchr::memrchr2(b'\n', b'\r', head).unwrap_or(0)];
    let mut lines = whole_lines.split(|&byte| byte == b'\n' || byte == b'\r').map(<[u8]>::trim_ascii);
    let is_comment =
        |line: &[u8]| ["#", "//", "/*", "*"].iter().any(|mark| line.starts_with(mark.as_bytes()));
    lines.any(|line| !line.is_empty() && !is_comment(line))
}

pub fn layout(head: &[u8], reading: &Reading, path: Option<&Path>, notes: &Notes) -> Result<Layout, Problem> {
    let text = String::from_utf8_lossy(head);
    let is_named_as_table = (path.and_then(Path::extension))
        .is_some_and(|ending| ending.eq_ignore_ascii_case("csv") || ending.eq_ignore_ascii_case("tsv"));
    let field = reading.field.as_ref();
    let layout = match reading.format {
        Some(Format::Lines) => Layout::Lines,
        Some(Format::Words) => Layout::Words,
        Some(Format::Json) => Layout::Json,
        Some(Format::Hunspell) => Layout::Stems,
        Some(Format::Table) => {
            table::plan(&sample(&text), field, Evidence::Declared)?.map_or(Layout::Lines, Layout::Table)
        }
        None if field.is_none() && is_plainly_lines(&text) => Layout::Lines,
        None if json::is_recognised(&text) => Layout::Json,
        None => {
            let evidence = match field {
                Some(_) if !reading.field_is_optional => Evidence::Declared,
                _ if is_named_as_table => Evidence::FileName,
                _ => Evidence::ContentsOnly,
            };
            judge(&sample(&text), reading, evidence, notes)?
        }
    };
    if matches!(layout, Layout::Stems) {
        notes.add(Note::StemsOnly);
    }
    Ok(layout)
}

/// For layouts that have no fields to pick from.
pub fn refuse_field(reading: &Reading, what: &str) -> Result<(), Problem> {
    match &reading.field {
        Some(field) if !reading.field_is_optional => Err(Problem::NoSuchField {
            wanted: field.to_string(),
            found: format!("it is {what}, so leave --field out"),
        }),
        _ => Ok(()),
    }
}

/// Spares an ordinary dictionary the cost of the judgement below.
fn is_plainly_lines(text: &str) -> bool {
    let first = trim(text.trim_start().split(['\n', '\r']).next().unwrap_or_default());
    let has = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
    is_word(first) && !table::is_known_header(first) && !has(*b" \t,") && !has(*b";\"|")
}

fn sample(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.split(['\n', '\r']).filter_map(table::content).collect();
    // The last line may be cut short, and among many it is not needed.
    if lines.len() > 8 && !text.ends_with(['\n', '\r']) {
        lines.pop();
    }
    lines
}

fn judge(sample: &[&str], reading: &Reading, evidence: Evidence, notes: &Notes) -> Result<Layout, Problem> {
    if evidence != Evidence::Declared && are_stems(sample) {
        return Ok(Layout::Stems);
    }
    let is_declaration = |line: &&&str| words::without_declaration(line) != **line;
    if evidence == Evidence::ContentsOnly && sample.iter().filter(is_declaration).count() * 2 > sample.len() {
        return Ok(Layout::Words);
    }
    if let Some(plan) = table::plan(sample, reading.field.as_ref(), evidence)? {
        return Ok(Layout::Table(plan));
    }
    let widths: Vec<usize> = sample.iter().map(|line| words::fields(lines::entry(line)).count()).collect();
    let is_listed = |line: &str| line.contains([',', ';', '\t', '|']) && !has_phrase(line);
    let is_quoted = |line: &str| trim(line).starts_with(['"', '\'']) && !has_phrase(line);
    let fields: usize = widths.iter().sum();
    // Rows of words may stand under headings, and then they hold most fields but not most lines.
    let are_most = |is_kind: &dyn Fn(&str) -> bool| {
        let of_kind: Vec<usize> =
            sample.iter().zip(&widths).filter(|(line, _)| is_kind(line)).map(|(_, &width)| width).collect();
        of_kind.len() * 2 > sample.len()
            || (of_kind.len() > 1 && of_kind.iter().sum::<usize>() * 3 > fields * 2)
    };
    if is_grid(&widths) || are_most(&is_listed) || are_most(&is_quoted) || are_most(&is_row_of_one_length) {
        return Ok(Layout::Words);
    }
    let has_number =
        |line: &str| words::fields(line).any(|field| field.parse::<f64>().is_ok_and(f64::is_finite));
    let is_crowded = |line: &&&str| (has_number(line) || is_listed(line)) && words::fields(line).any(is_word);
    let crowded = sample.iter().filter(is_crowded).count();
    if sample.len() > 1 && fields > sample.len() * MOST_WORDS_IN_A_PHRASE {
        notes.add(Note::LooksLikeProse);
    } else if crowded > 1 && crowded * 20 > sample.len() {
        notes.add(Note::CrowdedLines);
    } else if widths.iter().filter(|&&width| width > 1).count() * 2 > sample.len() {
        notes.add(Note::LooksLikePhrases);
    }
    Ok(Layout::Lines)
}

fn is_row_of_one_length(line: &str) -> bool {
    let mut lengths = words::fields(line).map(|field| field.chars().count());
    let (first, second) = (lengths.next(), lengths.next());
    first > Some(1) && first == second && lengths.all(|length| Some(length) == first)
}

/// A count, and then entries with flags.
fn are_stems(sample: &[&str]) -> bool {
    let Some((first, rest)) = sample.split_first() else { return false };
    let flagged = rest.iter().filter(|line| line.split_once('/').is_some_and(|(stem, _)| is_word(stem)));
    trim(first).parse::<u32>().is_ok_and(|count| count as usize >= rest.len() / 2)
        && flagged.count() * 20 > rest.len()
}

/// One line, or equally many fields on every line but the last, give or take an odd line.
fn is_grid(widths: &[usize]) -> bool {
    let Some((&last, full)) = widths.split_last() else { return false };
    let Some(&width) = full.get(full.len() / 2) else { return last > 1 };
    let odd = full.iter().filter(|&&other| other != width).count() + usize::from(last > width);
    let tolerated = if full.len() < 4 { 0 } else { 1 + full.len() / 50 };
    width > 1 && odd <= tolerated
}

fn has_phrase(line: &str) -> bool {
    line.split([',', ';', '\t', '|']).any(|field| trim(field).contains(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format_of(text: &str) -> Format {
        match layout(text.as_bytes(), &Reading::default(), None, &Notes::default()).unwrap() {
            Layout::Lines => Format::Lines,
            Layout::Table(_) => Format::Table,
            Layout::Words => Format::Words,
            Layout::Json => Format::Json,
            Layout::Stems => Format::Hunspell,
        }
    }

    #[test]
    fn one_odd_line_decides_nothing() {
        for odd in ["06", "a,b,c", "the 12", "[section]", "const", "ice cream", "léinn/E", "words", "x = 1"]
        {
            assert_eq!(format_of(&format!("{odd}\ncrane\nslate\ntrace\n")), Format::Lines, "{odd}");
            assert_eq!(format_of(&format!("crane\nslate\n{odd}\ntrace\n")), Format::Lines, "{odd}");
        }
    }

    #[test]
    fn each_layout_is_recognised() {
        for (text, format) in [
            ("abbey lands\na-be\nable seaman\nabout-face\nA b c\n", Format::Lines),
            ("the 23135851162\n", Format::Table),
            ("word,meaning\ncrane,bird\n", Format::Table),
            ("crane slate trace", Format::Words),
            ("words  world\nworms  worry\nworst\n", Format::Words),
            ("crane, slate\ntrace, react, caret\ncater, carte\n", Format::Words),
            ("[\n", Format::Json),
            ("// list\nexport const WORDS: string[] = [\n", Format::Json),
            ("3\ncrane/S\nslate/DS\nthe\n", Format::Hunspell),
        ] {
            assert_eq!(format_of(text), format, "{text}");
        }
    }
}

//! Reading an `.aff` file.

use encoding_rs::{Encoding, WINDOWS_1252};
use foldhash::{HashMap, HashSet};

use super::affix::End;
use super::classes::Classes;
use super::flag::FlagKind;
use super::limits::{Allowance, Excess, MAX_AFFIX_BYTES, MAX_ROW_BYTES};
use super::marks::Marks;
use super::notation::{Notation, encoding_for};
use super::rows::{fields, lines, rows};
use super::rules;
use super::spelling::Spelling;
use crate::alphabet::Alphabet;

#[derive(Debug)]
pub struct AffixFile {
    /// The affixes of which a word may have two: suffixes, or prefixes under `COMPLEXPREFIXES`.
    pub stacking: Classes,
    /// Those at the other end, of which it may have one.
    pub opposite: Classes,
    pub marks: Marks,
    pub may_strip_all: bool,
    pub notation: Notation,
    pub spelling: Spelling,
    /// What would change the words, and is not honoured.
    pub unhonoured: Vec<&'static str>,
    pub bytes: usize,
}

/// The first value of each keyword.
type Settings<'f> = HashMap<&'f [u8], &'f [u8]>;

impl From<Excess> for String {
    fn from(excess: Excess) -> Self {
        excess.to_string()
    }
}

impl AffixFile {
    /// The error completes "the affix file ...".
    pub fn parse(
        file: &[u8],
        encoding: Option<&'static Encoding>,
        alphabet: &Alphabet,
    ) -> Result<Self, String> {
        if memchr::memchr(0, file).is_some() {
            return Err("is binary".into());
        }
        if file.len() > MAX_AFFIX_BYTES {
            return Err(format!("is over {} MiB", MAX_AFFIX_BYTES >> 20));
        }
        let (memory, steps) = (Allowance::tables(), Allowance::steps(0));
        let settings = settings(file, &memory)?;
        let has = |keyword: &str| settings.contains_key(keyword.as_bytes());
        let notation = notation(file, &settings, encoding, &memory)?;
        let mark = |keyword: &str| notation.flag_kind.first(settings.get(keyword.as_bytes())?);

        let mut unhonoured = Vec::new();
        if has("FORBIDWARN") && has("WARN") {
            unhonoured.push("FORBIDWARN");
        }
        let mut table =
            if has("OCONV") { conversions(file, "OCONV", &notation, &memory)? } else { Vec::new() };
        if has("ICONV") && !is_undone(&conversions(file, "ICONV", &notation, &memory)?, &table) {
            unhonoured.push("ICONV to private characters that no OCONV turns back");
        }
        // An underscore stands for an edge of the word, or for a space.
        if table.extract_if(.., |(inner, outer)| inner.contains('_') || outer.contains('_')).count() > 0 {
            unhonoured.push("OCONV with _");
        }
        let spelling = Spelling::new(table, alphabet);

        let prefixes = rules::read(file, End::Prefix, &notation, &spelling, &memory)?;
        let suffixes = rules::read(file, End::Suffix, &notation, &spelling, &memory)?;
        if prefixes.has_unreadable || suffixes.has_unreadable {
            unhonoured.push("PFX or SFX rules that cannot be read");
        }
        let (stacking, opposite) =
            if has("COMPLEXPREFIXES") { (prefixes, suffixes) } else { (suffixes, prefixes) };
        Ok(Self {
            stacking: Classes::new(stacking.read, true, &steps)?,
            opposite: Classes::new(opposite.read, false, &steps)?,
            marks: Marks {
                needs_affix: mark("NEEDAFFIX").or(mark("PSEUDOROOT")),
                forbidden: mark("FORBIDDENWORD"),
                compound_only: mark("ONLYINCOMPOUND"),
                circumfix: mark("CIRCUMFIX"),
            },
            may_strip_all: has("FULLSTRIP"),
            bytes: file.len(),
            notation,
            spelling,
            unhonoured,
        })
    }
}

fn settings<'f>(file: &'f [u8], memory: &Allowance) -> Result<Settings<'f>, String> {
    let mut settings = Settings::default();
    for line in lines(file) {
        if line.len() > MAX_ROW_BYTES {
            return Err(format!("has a line over {} MiB", MAX_ROW_BYTES >> 20));
        }
        let mut fields = fields(line);
        if let Some(keyword) = fields.next().filter(|keyword| !settings.contains_key(keyword)) {
            memory.spend(128)?;
            settings.insert(keyword, fields.next().unwrap_or_default());
        }
    }
    Ok(settings)
}

fn notation(
    file: &[u8],
    settings: &Settings,
    encoding: Option<&'static Encoding>,
    memory: &Allowance,
) -> Result<Notation, String> {
    let setting = |keyword: &str| settings.get(keyword.as_bytes()).copied().filter(|value| !value.is_empty());
    let mut notation = Notation {
        encoding: match (encoding, setting("SET")) {
            (Some(named), _) => named,
            (None, Some(label)) => encoding_for(label)?,
            (None, None) => WINDOWS_1252,
        },
        flag_kind: match setting("FLAG") {
            None => FlagKind::Byte,
            Some(b"long") => FlagKind::TwoBytes,
            Some(b"num") => FlagKind::Number,
            Some(b"UTF-8") => FlagKind::Character,
            Some(other) => return Err(format!("has the unknown flag type {}", other.escape_ascii())),
        },
        aliases: Vec::new(),
        ignored: Vec::new(),
    };
    notation.ignored =
        setting("IGNORE").and_then(|typed| notation.decoded(typed)).unwrap_or_default().chars().collect();
    notation.ignored.sort_unstable();
    let mut flags = Vec::new();
    // The first row of a table gives its length.
    for [typed, ..] in rows(file, "AF").skip(1) {
        notation.flag_kind.read(typed, &mut flags);
        memory.spend(64 + 4 * flags.len())?;
        notation.aliases.push(flags[..].into());
    }
    Ok(notation)
}

fn conversions(
    file: &[u8],
    keyword: &'static str,
    notation: &Notation,
    memory: &Allowance,
) -> Result<Vec<(String, String)>, Excess> {
    let mut table = Vec::new();
    for [from, to, ..] in rows(file, keyword).filter(|[_, to, ..]| !to.is_empty()) {
        if let (Some(from), Some(to)) = (notation.decoded(from), notation.decoded(to)) {
            memory.spend(256 + 128 * from.len() + to.len())?;
            table.push((from.into(), to.into()));
        }
    }
    Ok(table)
}

/// Whether each private-use character that `inward` makes of a letter is read by `outward`.
fn is_undone(inward: &[(String, String)], outward: &[(String, String)]) -> bool {
    let is_private = |c: &char| matches!(c, '\u{e000}'..='\u{f8ff}' | '\u{f0000}'..);
    let read: HashSet<char> =
        outward.iter().flat_map(|(inner, _)| inner.chars()).filter(is_private).collect();
    inward.iter().flat_map(|(_, inner)| inner.chars()).filter(is_private).all(|c| read.contains(&c))
}

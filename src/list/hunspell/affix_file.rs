//! Reading an `.aff` file. It is split as bytes, because its flags need not be in its encoding.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use foldhash::HashMap;

use super::affix::{Affix, End, parse_condition};
use super::flag::Flag;

#[derive(Clone, Copy, Debug)]
enum FlagKind {
    Byte,
    TwoBytes,
    Number,
    Character,
}

/// The flags that say where a stem or an affix may not stand.
#[derive(Debug, Default)]
pub struct Marks {
    pub needs_affix: Option<Flag>,
    pub forbidden: Option<Flag>,
    pub compound_only: Option<Flag>,
    pub circumfix: Option<Flag>,
}

#[derive(Debug)]
pub struct AffixFile {
    pub prefixes: HashMap<Flag, Vec<Affix>>,
    pub suffixes: HashMap<Flag, Vec<Affix>>,
    pub marks: Marks,
    pub may_strip_all: bool,
    /// Replacements from the dictionary's inner spelling to the one that people use.
    pub conversions: Vec<(String, String)>,
    encoding: &'static Encoding,
    flag_kind: FlagKind,
    aliases: Vec<Vec<Flag>>,
    ignored: Vec<char>,
}

pub fn lines(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let file = file.strip_prefix(b"\xef\xbb\xbf").unwrap_or(file);
    file.split(|&byte| byte == b'\n' || byte == b'\r').filter(|line| !line.is_empty())
}

impl AffixFile {
    /// The error completes "the affix file ...".
    pub fn parse(file: &[u8], encoding: Option<&'static Encoding>) -> Result<Self, String> {
        if memchr::memchr(0, file).is_some() {
            return Err("is binary".into());
        }
        let fields = |line| <[u8]>::split(line, u8::is_ascii_whitespace).filter(|field| !field.is_empty());
        let rows: Vec<Vec<&[u8]>> = lines(file).map(|line| fields(line).take(5).collect()).collect();
        let rows_of = |keyword: &'static str| {
            rows.iter().filter(move |row| row.len() > 1 && row[0] == keyword.as_bytes()).map(|row| &row[1..])
        };
        let setting = |keyword| rows_of(keyword).next().map(|values| values[0]);

        let mut this = Self {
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
            may_strip_all: rows.iter().any(|row| row.first().is_some_and(|first| first == b"FULLSTRIP")),
            prefixes: HashMap::default(),
            suffixes: HashMap::default(),
            marks: Marks::default(),
            conversions: Vec::new(),
            aliases: Vec::new(),
            ignored: Vec::new(),
        };
        let mark = |keyword| setting(keyword).and_then(|typed| this.flag(typed));
        this.marks = Marks {
            needs_affix: mark("NEEDAFFIX").or(mark("PSEUDOROOT")),
            forbidden: mark("FORBIDDENWORD"),
            compound_only: mark("ONLYINCOMPOUND"),
            circumfix: mark("CIRCUMFIX"),
        };
        this.ignored =
            setting("IGNORE").and_then(|typed| this.text(typed)).unwrap_or_default().chars().collect();
        // The first row of a table gives its length.
        this.aliases = rows_of("AF").skip(1).map(|values| this.plain_flags(values[0])).collect();
        this.conversions = (rows_of("OCONV"))
            .filter_map(|values| Some((this.text(values[0])?.into(), this.text(values.get(1)?)?.into())))
            .filter(|(inner, _): &(String, String)| inner.chars().any(char::is_alphabetic))
            .collect();
        this.prefixes = this.affixes(End::Prefix, rows_of("PFX"));
        this.suffixes = this.affixes(End::Suffix, rows_of("SFX"));
        Ok(this)
    }

    /// Decodes a stem or an affix, less the characters that the file says to ignore.
    pub fn text<'b>(&self, bytes: &'b [u8]) -> Option<Cow<'b, str>> {
        let text = self.decoded(bytes)?;
        Some(if self.ignored.is_empty() { text } else { text.replace(&self.ignored[..], "").into() })
    }

    fn decoded<'b>(&self, bytes: &'b [u8]) -> Option<Cow<'b, str>> {
        Some(match self.encoding == UTF_8 {
            true => Cow::Borrowed(str::from_utf8(bytes).ok()?),
            false => self.encoding.decode_without_bom_handling(bytes).0,
        })
    }

    pub fn printed<'f>(&self, form: &'f str) -> Cow<'f, str> {
        self.conversions.iter().fold(form.into(), |form, (inner, outer)| match form.contains(inner) {
            true => form.replace(inner, outer).into(),
            false => form,
        })
    }

    /// Reads the flags of a stem or an affix, which may be the number of an alias.
    pub fn read_flags(&self, typed: &[u8], flags: &mut Vec<Flag>) {
        flags.clear();
        if self.aliases.is_empty() {
            self.push_plain_flags(typed, flags);
        } else if let Some(alias) = number(typed).and_then(|n| self.aliases.get((n as usize).checked_sub(1)?))
        {
            flags.extend(alias);
        }
    }

    fn push_plain_flags(&self, typed: &[u8], flags: &mut Vec<Flag>) {
        match self.flag_kind {
            FlagKind::Byte => flags.extend(typed.iter().map(|&byte| Flag(byte.into()))),
            FlagKind::TwoBytes => {
                flags.extend(
                    typed.chunks_exact(2).map(|pair| Flag(u16::from_be_bytes([pair[0], pair[1]]).into())),
                );
            }
            FlagKind::Number => flags.extend(typed.split(|&byte| byte == b',').filter_map(number).map(Flag)),
            FlagKind::Character => {
                flags.extend(String::from_utf8_lossy(typed).chars().map(|c| Flag(c.into())))
            }
        }
    }

    fn plain_flags(&self, typed: &[u8]) -> Vec<Flag> {
        let mut flags = Vec::new();
        self.push_plain_flags(typed, &mut flags);
        flags
    }

    fn flag(&self, typed: &[u8]) -> Option<Flag> {
        self.plain_flags(typed).first().copied()
    }

    /// Each class is a header, `flag crosses count`, and then that many rules.
    fn affixes<'r>(&self, end: End, rows: impl Iterator<Item = &'r [&'r [u8]]>) -> HashMap<Flag, Vec<Affix>> {
        let mut classes: HashMap<Flag, Vec<Affix>> = HashMap::default();
        let mut crosses = false;
        for row in rows {
            match *row {
                [_, cross @ (b"Y" | b"N"), count, ..] if number(count).is_some_and(|n| n > 0) => {
                    crosses = cross == b"Y";
                }
                _ => {
                    if let Some(rule) = self.affix(end, crosses, row) {
                        classes.entry(rule.class).or_default().push(rule);
                    }
                }
            }
        }
        // By growth, so that the rules that give one length are found by bisection.
        classes.values_mut().for_each(|class| class.sort_by_key(|affix| affix.growth));
        classes
    }

    fn affix(&self, end: End, crosses: bool, row: &[&[u8]]) -> Option<Affix> {
        let [class, strip, add, rest @ ..] = row else { return None };
        let condition = rest.first().copied().unwrap_or(b".");
        let mut parts = add.splitn(2, |&byte| byte == b'/');
        let text = |bytes: &[u8]| {
            if bytes == b"0" { Some(String::new()) } else { self.text(bytes).map(Cow::into_owned) }
        };
        let (strip, add) = (text(strip)?, text(parts.next()?)?);
        let mut flags = Vec::new();
        self.read_flags(parts.next().unwrap_or_default(), &mut flags);
        Some(Affix {
            class: self.flag(class)?,
            growth: add.chars().count() as isize - strip.chars().count() as isize,
            condition: parse_condition(&self.decoded(condition)?),
            end,
            strip,
            add,
            crosses,
            flags,
        })
    }
}

fn number(typed: &[u8]) -> Option<u32> {
    str::from_utf8(typed).ok()?.parse().ok()
}

fn encoding_for(label: &[u8]) -> Result<&'static Encoding, String> {
    let label = match label {
        b"TIS620-2533" => b"tis-620",
        _ => label.strip_prefix(b"microsoft-").unwrap_or(label),
    };
    Encoding::for_label(label)
        .filter(|encoding| encoding.is_ascii_compatible())
        .ok_or_else(|| format!("names the unknown encoding {}", label.escape_ascii()))
}

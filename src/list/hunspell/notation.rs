//! How a dictionary writes its text and its flags.

use std::borrow::Cow;
use std::rc::Rc;

use encoding_rs::{Encoding, UTF_8};

use super::flag::{Flag, FlagKind, number};

#[derive(Debug)]
pub struct Notation {
    pub encoding: &'static Encoding,
    pub flag_kind: FlagKind,
    pub aliases: Vec<Rc<[Flag]>>,
    /// Sorted.
    pub ignored: Vec<char>,
}

impl Notation {
    /// Decodes a stem or an affix, less the characters that the file says to ignore.
    pub fn text<'b>(&self, bytes: &'b [u8]) -> Option<Cow<'b, str>> {
        let text = self.decoded(bytes)?;
        let is_ignored = |c| self.ignored.binary_search(&c).is_ok();
        let is_clean = self.ignored.is_empty() || !text.contains(is_ignored);
        Some(if is_clean { text } else { text.replace(is_ignored, "").into() })
    }

    pub fn decoded<'b>(&self, bytes: &'b [u8]) -> Option<Cow<'b, str>> {
        Some(match self.encoding == UTF_8 {
            true => Cow::Borrowed(str::from_utf8(bytes).ok()?),
            false => self.encoding.decode_without_bom_handling(bytes).0,
        })
    }

    /// The sorted flags of a stem or an affix, which may be typed as the number of an alias.
    pub fn flags<'s>(&'s self, typed: &[u8], buffer: &'s mut Vec<Flag>) -> &'s [Flag] {
        if self.aliases.is_empty() {
            self.flag_kind.read(typed, buffer);
            return buffer;
        }
        self.alias(typed).map_or(&[], |alias| alias)
    }

    pub fn alias(&self, typed: &[u8]) -> Option<&Rc<[Flag]>> {
        self.aliases.get((number(typed)? as usize).checked_sub(1)?)
    }
}

pub fn encoding_for(label: &[u8]) -> Result<&'static Encoding, String> {
    let label = match label {
        b"TIS620-2533" => b"tis-620",
        _ => label.strip_prefix(b"microsoft-").unwrap_or(label),
    };
    Encoding::for_label(label)
        .filter(|encoding| encoding.is_ascii_compatible())
        .ok_or_else(|| format!("names the unknown encoding {}", label.escape_ascii()))
}

//! Reading the `PFX` and `SFX` tables.

use std::rc::Rc;

use foldhash::HashMap;

use super::affix::{Affix, End, Site, parse_condition};
use super::flag::number;
use super::limits::{Allowance, Excess};
use super::notation::Notation;
use super::rows::rows;
use super::spelling::Spelling;

/// Bytes that a rule or a class takes at worst, with the spare room of the tables that hold it.
const RULE_BYTES: usize = 320;
const CLASS_BYTES: usize = 512;

pub struct Rules {
    pub read: Vec<Affix>,
    pub has_unreadable: bool,
}

/// Each class is a header, `flag crosses count`, and then that many rules.
pub fn read(
    file: &[u8],
    end: End,
    notation: &Notation,
    spelling: &Spelling,
    memory: &Allowance,
) -> Result<Rules, Excess> {
    let mut rules = Rules { read: Vec::new(), has_unreadable: false };
    let mut sites: HashMap<[&[u8]; 2], Rc<Site>> = HashMap::default();
    let (mut current, mut crosses, mut due) = (&b""[..], false, 0);
    let mut buffer = Vec::new();
    let text = |bytes| if bytes == b"0" { Some("".into()) } else { notation.text(bytes) };
    for [class, strip, add, condition] in rows(file, if end == End::Prefix { "PFX" } else { "SFX" }) {
        if class != current {
            memory.spend(CLASS_BYTES)?;
            (current, due) = (class, 0);
        }
        if let (b"Y" | b"N", Some(count)) = (strip, number(add))
            && (due == 0 || condition.is_empty())
        {
            (crosses, due) = (strip == b"Y", count);
            continue;
        }
        due = due.saturating_sub(1);
        let (added, typed_flags) =
            memchr::memchr(b'/', add).map_or((add, &b""[..]), |at| (&add[..at], &add[at + 1..]));
        let (Some(class), Some(stripped), Some(added), Some(tests), false) = (
            notation.flag_kind.first(class),
            text(strip),
            text(added),
            notation.decoded(condition),
            add.is_empty(),
        ) else {
            rules.has_unreadable = true;
            continue;
        };
        memory.spend(RULE_BYTES + added.len() + 4 * typed_flags.len())?;
        let order = sites.len();
        if !sites.contains_key(&[strip, condition]) {
            memory.spend(RULE_BYTES + stripped.len() + 96 * tests.chars().count())?;
        }
        let site = sites.entry([strip, condition]).or_insert_with(|| {
            Rc::new(Site { order, end, strip: stripped.to_string(), condition: parse_condition(&tests) })
        });
        let growth = spelling.growth(&stripped, &added, end == End::Prefix);
        // An alias is shared, since a copy for each rule would multiply its size.
        let flags = notation
            .alias(typed_flags)
            .cloned()
            .unwrap_or_else(|| notation.flags(typed_flags, &mut buffer).into());
        let (site, add) = (Rc::clone(site), added.into());
        rules.read.push(Affix { class, site, add, growth, reach: growth, crosses, flags });
    }
    Ok(rules)
}

//! Which affixes may stand together on a stem.

use super::affix::Affix;
use super::flag::{Flag, is_marked};

/// The flags that say where a stem or an affix may not stand.
#[derive(Debug)]
pub struct Marks {
    pub needs_affix: Option<Flag>,
    pub forbidden: Option<Flag>,
    pub compound_only: Option<Flag>,
    pub circumfix: Option<Flag>,
}

impl Marks {
    pub fn may_stand(&self, stem_flags: &[Flag], stacked: &[&Affix], opposite: Option<&Affix>) -> bool {
        let affixes = || stacked.iter().copied().chain(opposite);
        let Some(outermost) = affixes().last() else {
            return !is_marked(stem_flags, self.needs_affix);
        };
        let is_circumfix = |affix: &Affix| affix.has(self.circumfix);
        let first_is_allowed = stacked.first().is_none_or(|first| {
            is_marked(stem_flags, Some(first.class))
                || opposite.is_some_and(|opposite| opposite.has(Some(first.class)))
        });
        first_is_allowed
            && !outermost.has(self.compound_only)
            && !affixes().all(|affix| affix.has(self.needs_affix))
            && opposite.is_some_and(is_circumfix) == stacked.iter().copied().any(is_circumfix)
            && (opposite.is_none() || stacked.is_empty() || affixes().all(|affix| affix.crosses))
    }
}

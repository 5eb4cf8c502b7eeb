//! The forms of one stem: up to two suffixes and one prefix. Compounds are not built.

use std::ops::{ControlFlow, RangeInclusive};

use foldhash::HashMap;

use super::affix::Affix;
use super::affix_file::AffixFile;
use super::flag::{Flag, is_marked};
use crate::alphabet::Lengths;

type Take<'t> = &'t mut dyn FnMut(&str) -> ControlFlow<()>;
type Growth = RangeInclusive<isize>;

pub struct Inflector<'a> {
    file: &'a AffixFile,
    /// The lengths worth building. Conversion can still change a form's length.
    lengths: Growth,
    /// What a prefix and a second suffix can add, to rule out first suffixes early.
    prefix_growth: Growth,
    second_growth: Growth,
    /// Whether a prefix can allow a suffix that the stem does not.
    prefixes_allow_suffixes: bool,
    buffers: [String; 3],
}

/// A stem with the suffixes that it has so far.
#[derive(Clone, Copy)]
struct Form<'f> {
    text: &'f str,
    length: isize,
    stem_flags: &'f [Flag],
    suffixes: &'f [&'f Affix],
}

impl<'a> Inflector<'a> {
    pub fn new(file: &'a AffixFile, lengths: Lengths) -> Self {
        let (least, most) = (lengths.least as isize, lengths.most as isize);
        let all = |classes: &'a HashMap<Flag, Vec<Affix>>| classes.values().flatten();
        let continuations: foldhash::HashSet<Flag> =
            all(&file.suffixes).flat_map(|suffix| suffix.flags.iter().copied()).collect();
        Self {
            file,
            lengths: if file.conversions.is_empty() { least..=most } else { least / 2..=most },
            prefix_growth: span(all(&file.prefixes)),
            second_growth: span(continuations.iter().filter_map(|flag| file.suffixes.get(flag)).flatten()),
            prefixes_allow_suffixes: all(&file.prefixes)
                .any(|prefix| prefix.flags.iter().any(|flag| file.suffixes.contains_key(flag))),
            buffers: Default::default(),
        }
    }

    pub fn each_form(&mut self, stem: &str, flags: &[Flag], take: Take) -> ControlFlow<()> {
        if is_marked(flags, self.file.marks.compound_only) {
            return ControlFlow::Continue(());
        }
        let mut buffers = std::mem::take(&mut self.buffers);
        let [prefixed, suffixed @ ..] = &mut buffers;
        let stem =
            Form { text: stem, length: stem.chars().count() as isize, stem_flags: flags, suffixes: &[] };
        self.with_prefixes(stem, prefixed, take)?;
        let mut suffix_flags = Vec::new();
        if self.prefixes_allow_suffixes {
            let prefixes = flags.iter().filter_map(|flag| self.file.prefixes.get(flag)).flatten();
            for &flag in flags.iter().chain(prefixes.flat_map(|prefix| &prefix.flags)) {
                if !suffix_flags.contains(&flag) {
                    suffix_flags.push(flag);
                }
            }
        }
        let suffix_flags = if self.prefixes_allow_suffixes { &suffix_flags } else { flags };
        self.with_suffixes(stem, suffix_flags, suffixed, prefixed, take)?;
        self.buffers = buffers;
        ControlFlow::Continue(())
    }

    /// Adds each suffix of `flags`, and goes on while there is a buffer for one more.
    fn with_suffixes(
        &self,
        form: Form,
        flags: &[Flag],
        buffers: &mut [String],
        prefixed: &mut String,
        take: Take,
    ) -> ControlFlow<()> {
        let Some((text, deeper)) = buffers.split_first_mut() else { return ControlFlow::Continue(()) };
        let second = if deeper.is_empty() { &(0..=0) } else { &self.second_growth };
        let later = self.prefix_growth.start() + second.start()..=self.prefix_growth.end() + second.end();
        let wanted = self.lengths.start() - form.length - later.end()
            ..=self.lengths.end() - form.length - later.start();
        for suffix in rules(&self.file.suffixes, flags, wanted) {
            if suffix.has(self.file.marks.compound_only)
                || !suffix.apply(form.text, self.file.may_strip_all, text)
            {
                continue;
            }
            let both = [form.suffixes.first().copied().unwrap_or(suffix), suffix];
            let suffixes = &both[1 - form.suffixes.len()..];
            let longer = Form { text, length: form.length + suffix.growth, suffixes, ..form };
            self.with_prefixes(longer, prefixed, take)?;
            self.with_suffixes(longer, &suffix.flags, deeper, prefixed, take)?;
        }
        ControlFlow::Continue(())
    }

    /// Hands over the form as it is, and with each prefix that it allows.
    fn with_prefixes(&self, form: Form, prefixed: &mut String, take: Take) -> ControlFlow<()> {
        if self.lengths.contains(&form.length) && self.may_stand(form, None) {
            take(form.text)?;
        }
        let wanted = self.lengths.start() - form.length..=self.lengths.end() - form.length;
        if wanted.end() < self.prefix_growth.start() {
            return ControlFlow::Continue(());
        }
        for flags in form.suffixes.iter().map(|suffix| &suffix.flags[..]).chain([form.stem_flags]) {
            for prefix in rules(&self.file.prefixes, flags, wanted.clone()) {
                if self.may_stand(form, Some(prefix))
                    && prefix.apply(form.text, self.file.may_strip_all, prefixed)
                {
                    take(prefixed)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn may_stand(&self, form: Form, prefix: Option<&Affix>) -> bool {
        let marks = &self.file.marks;
        let affixes = || form.suffixes.iter().copied().chain(prefix);
        let Some(outermost) = affixes().last() else {
            return !is_marked(form.stem_flags, marks.needs_affix);
        };
        let is_circumfix = |affix: &Affix| affix.has(marks.circumfix);
        let is_allowed_by = |flags: &[Flag], suffix: &Affix| flags.contains(&suffix.class);
        let first_suffix_is_allowed = form.suffixes.first().is_none_or(|suffix| {
            is_allowed_by(form.stem_flags, suffix)
                || prefix.is_some_and(|prefix| is_allowed_by(&prefix.flags, suffix))
        });
        first_suffix_is_allowed
            && !outermost.has(marks.compound_only)
            && !affixes().all(|affix| affix.has(marks.needs_affix))
            && prefix.is_some_and(is_circumfix) == form.suffixes.iter().copied().any(is_circumfix)
            && (prefix.is_none() || form.suffixes.is_empty() || affixes().all(|affix| affix.crosses))
    }
}

fn rules<'r>(
    classes: &'r HashMap<Flag, Vec<Affix>>,
    flags: &'r [Flag],
    growth: Growth,
) -> impl Iterator<Item = &'r Affix> {
    flags.iter().filter_map(|flag| classes.get(flag)).flat_map(move |class| {
        let start = class.partition_point(|affix| affix.growth < *growth.start());
        let end = class.partition_point(|affix| affix.growth <= *growth.end());
        &class[start..end.max(start)]
    })
}

/// The least and most that one of these affixes, or none, adds.
fn span<'r>(affixes: impl Iterator<Item = &'r Affix>) -> Growth {
    affixes.fold(0..=0, |span, affix| affix.growth.min(*span.start())..=affix.growth.max(*span.end()))
}

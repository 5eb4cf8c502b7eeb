//! The words of a whole dictionary: the forms of its stems, less those that it forbids.

use foldhash::HashSet;

use super::affix_file::AffixFile;
use super::flag::{Flag, is_marked, number};
use super::inflect::Inflector;
use super::limits::{Allowance, Stop};
use super::rows::{lines, split_entry};
use super::span::Span;
use super::veto::Vetoes;
use crate::alphabet::Lengths;
use crate::list::lines::Emit;
use crate::list::note::{Note, Notes};

/// A word that is handed over pays for this much searching.
const STEPS_PER_FORM: u64 = 256;

/// Emits each form that has one of `lengths` in letters, as printed.
pub fn expand(
    stems: &[u8],
    file: &AffixFile,
    lengths: Lengths,
    notes: &Notes,
    emit: Emit,
) -> Result<(), Stop> {
    let bytes = stems.len() + file.bytes;
    let (steps, forms) = (Allowance::steps(bytes), Allowance::forms(bytes));
    let bound = |length: usize| length.min(u32::MAX as usize) as i64;
    let mut inflector =
        Inflector::new(file, Span { least: bound(lengths.least), most: bound(lengths.most) }, &steps)?;
    let is_forbidden = |flags: &[Flag]| is_marked(flags, file.marks.forbidden);

    // A forbidden word and its forms cannot be derived from any other stem.
    let memory = Allowance::vetoes();
    let mut vetoed = file.marks.forbidden.map(|_| Vetoes::new(file, &steps, &memory));
    if let Some(vetoed) = &mut vetoed {
        each_stem(stems, file, &Notes::default(), is_forbidden, |stem, flags| {
            // For its flags, and its place in the set below.
            memory.spend(96 + stem.len() + 4 * flags.len())?;
            // One that stands only in compounds has no forms.
            let flags = if is_marked(flags, file.marks.compound_only) { &[] } else { flags };
            let shared = flags.into();
            vetoed.insert(stem, &shared, None)?;
            inflector.each_base(stem, flags, |base, first| vetoed.insert(base, &shared, Some(first)))
        })?;
    }
    let is_vetoed = |form: &str| vetoed.as_ref().map_or(Ok(false), |vetoed| vetoed.contains(form));
    // A word that is itself listed stands, unless an earlier entry forbids that very word.
    let mut forbidden: HashSet<Box<str>> = HashSet::default();
    let mut buffers = Default::default();
    each_stem(
        stems,
        file,
        notes,
        |_| true,
        |stem, flags| {
            if is_forbidden(flags) {
                forbidden.insert(stem.into());
                return Ok(());
            }
            let own_forms = Allowance::forms_of_a_stem(lengths.most.saturating_sub(lengths.least));
            inflector.each_form(stem, flags, &mut |form, is_bare| {
                steps.spend(form.len())?;
                let word = file.spelling.printed(form, &mut buffers, &steps)?;
                if !(lengths.least..=lengths.most).contains(&file.spelling.alphabet.length_of(word)) {
                    return Ok(());
                }
                if (is_bare && forbidden.contains(form)) || (!is_bare && is_vetoed(form)?) {
                    return Ok(());
                }
                // Bare stems cannot multiply.
                forms.spend((!is_bare).into())?;
                own_forms.spend(1)?;
                steps.earn(STEPS_PER_FORM);
                if emit(word, None).is_break() { Err(Stop::Enough) } else { Ok(()) }
            })
        },
    )
}

fn each_stem(
    stems: &[u8],
    file: &AffixFile,
    notes: &Notes,
    is_wanted: impl Fn(&[Flag]) -> bool,
    mut take: impl FnMut(&str, &[Flag]) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut buffer = Vec::new();
    let mut lines = lines(stems).peekable();
    // The first line is the number of stems, which is no word.
    lines.next_if(|line| number(line.trim_ascii_start()).is_some());
    for line in lines {
        let (stem, typed_flags) = split_entry(line);
        let flags = file.notation.flags(typed_flags, &mut buffer);
        // In `stem /FLAGS` hunspell takes the space for part of the stem, so no word comes of it.
        if !is_wanted(flags) || (!typed_flags.is_empty() && line[stem.len()] == b' ') {
            continue;
        }
        match file.notation.text(stem) {
            None => notes.add(Note::SkippedLines(1)),
            Some(stem) if stem.is_empty() => {}
            Some(stem) => take(&stem, flags)?,
        }
    }
    Ok(())
}

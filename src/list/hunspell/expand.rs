//! The words of a whole dictionary: the forms of its stems, less those that it forbids.

use foldhash::HashSet;

use super::affix_file::AffixFile;
use super::flag::{Flag, is_marked};
use super::inflect::Inflector;
use super::limits::{Allowance, Stop};
use super::rows::{lines, split_entry};
use super::span::Span;
use crate::alphabet::Lengths;
use crate::list::lines::Emit;
use crate::list::note::{Note, Notes};

/// What a set takes for each word beyond its text, with its spare room.
const ENTRY_BYTES: usize = 64;
/// A word that is handed over pays for this much searching.
const STEPS_PER_FORM: u64 = 256;

/// Emits each form that has one of `lengths` in characters, as printed.
pub fn expand(
    stems: &[u8],
    file: &AffixFile,
    lengths: Lengths,
    notes: &Notes,
    emit: Emit,
) -> Result<(), Stop> {
    let bytes = stems.len() + file.bytes;
    let (steps, forms, memory) = (Allowance::steps(bytes), Allowance::forms(bytes), Allowance::vetoes());
    let bound = |length: usize| length.min(u32::MAX as usize) as i64;
    let mut inflector =
        Inflector::new(file, Span { least: bound(lengths.least), most: bound(lengths.most) }, &steps)?;
    let is_forbidden = |flags: &[Flag]| is_marked(flags, file.marks.forbidden);
    let remember = |set: &mut HashSet<Box<str>>, word: &str| -> Result<(), Stop> {
        steps.spend(8 + word.len())?;
        if !set.contains(word) {
            memory.spend(ENTRY_BYTES + word.len())?;
            set.insert(word.into());
        }
        Ok(())
    };

    // A forbidden word and its forms cannot be derived from any other stem.
    let mut vetoed = HashSet::default();
    if file.marks.forbidden.is_some() {
        each_stem(stems, file, &Notes::default(), is_forbidden, |stem, flags| {
            remember(&mut vetoed, stem)?;
            inflector.each_form(stem, flags, &mut |form, _| remember(&mut vetoed, form))
        })?;
    }
    // A word that is itself listed stands, unless an earlier entry forbids that very word.
    let mut forbidden = HashSet::default();
    let mut buffers = Default::default();
    each_stem(
        stems,
        file,
        notes,
        |_| true,
        |stem, flags| {
            if is_forbidden(flags) {
                return remember(&mut forbidden, stem);
            }
            inflector.each_form(stem, flags, &mut |form, is_bare| {
                steps.spend(form.len())?;
                if (if is_bare { &forbidden } else { &vetoed }).contains(form) {
                    return Ok(());
                }
                let word = file.spelling.printed(form, &mut buffers, &steps)?;
                if !(lengths.least..=lengths.most).contains(&word.chars().count()) {
                    return Ok(());
                }
                // Bare stems cannot multiply.
                forms.spend((!is_bare).into())?;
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
    // The first line is the number of stems, which is no word.
    for line in lines(stems) {
        let (stem, typed_flags) = split_entry(line);
        let flags = file.notation.flags(typed_flags, &mut buffer);
        if !is_wanted(flags) {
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

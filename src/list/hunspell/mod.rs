//! Hunspell dictionaries: stems in a `.dic`, and the affixes that inflect them in an `.aff`.

mod affix;
mod affix_file;
mod flag;
mod inflect;

use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use affix_file::AffixFile;
use encoding_rs::Encoding;
use flag::{Flag, is_marked};
use foldhash::HashSet;

use super::error::Problem;
use super::lines;
use super::lines::{Emit, read_whole};
use super::note::{Note, Notes};
use crate::alphabet::Lengths;

/// The `.aff` beside a `.dic`, if there is one.
pub fn affix_path(path: &Path) -> Option<PathBuf> {
    let is_dic = path.extension().is_some_and(|ending| ending == "dic");
    is_dic.then(|| path.with_extension("aff")).filter(|affixes| affixes.exists())
}

pub(super) fn read(
    stems: impl Read,
    affix_path: &Path,
    encoding: Option<&'static Encoding>,
    lengths: Lengths,
    notes: &Notes,
    emit: Emit,
) -> Result<(), Problem> {
    let bad_affixes = |problem| Problem::BadAffixes { path: affix_path.into(), problem };
    let affixes = (File::open(affix_path).map_err(Problem::from).and_then(read_whole))
        .map_err(|problem| bad_affixes(format!("cannot be read ({problem})")))?;
    let affixes = AffixFile::parse(&affixes, encoding).map_err(bad_affixes)?;
    let stems = read_whole(stems)?;
    if memchr::memchr(0, &stems).is_some() {
        return Err(Problem::BINARY);
    }
    let _ = expand(&stems, &affixes, lengths, notes, emit);
    Ok(())
}

/// Expands a dictionary held in memory. The error is about the affix file.
#[cfg(any(test, fuzzing))]
pub fn forms(stems: &[u8], affixes: &[u8], length: usize) -> Result<Vec<String>, String> {
    let mut forms = Vec::new();
    let _ = expand(
        stems,
        &AffixFile::parse(affixes, None)?,
        Lengths::exactly(length),
        &Notes::default(),
        &mut |form, _| {
            forms.push(form.to_owned());
            ControlFlow::Continue(())
        },
    );
    Ok(forms)
}

/// Without the affix file, the stems are all that can be read.
pub(super) fn read_stems(text: impl Read, notes: &Notes, emit: Emit) -> Result<(), Problem> {
    lines::each(text, notes, |_, line| Ok(emit(&line[..split_entry(line.as_bytes()).0.len()], None)))
        .map(drop)
}

fn expand(stems: &[u8], affixes: &AffixFile, lengths: Lengths, notes: &Notes, emit: Emit) -> ControlFlow<()> {
    let is_forbidden = |flags: &[Flag]| is_marked(flags, affixes.marks.forbidden);
    let mut inflector = inflect::Inflector::new(affixes, lengths);

    // A forbidden word and its forms are vetoed, whichever other stem gives them too.
    let mut vetoed = HashSet::default();
    if affixes.marks.forbidden.is_some() {
        each_stem(stems, affixes, &Notes::default(), |stem, flags| {
            if !is_forbidden(flags) {
                return ControlFlow::Continue(());
            }
            vetoed.insert(stem.to_owned());
            inflector.each_form(stem, flags, &mut |form| {
                vetoed.insert(form.to_owned());
                ControlFlow::Continue(())
            })
        })?;
    }
    each_stem(stems, affixes, notes, |stem, flags| {
        if is_forbidden(flags) {
            return ControlFlow::Continue(());
        }
        inflector.each_form(stem, flags, &mut |form| match vetoed.contains(form) {
            true => ControlFlow::Continue(()),
            false => emit(&affixes.printed(form), None),
        })
    })
}

fn each_stem(
    stems: &[u8],
    affixes: &AffixFile,
    notes: &Notes,
    mut take: impl FnMut(&str, &[Flag]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut flags = Vec::new();
    // The first line is the number of stems, which is no word.
    for line in affix_file::lines(stems) {
        let (stem, typed_flags) = split_entry(line);
        let Some(stem) = affixes.text(stem) else {
            notes.add(Note::SkippedLines(1));
            continue;
        };
        if !stem.is_empty() {
            affixes.read_flags(typed_flags, &mut flags);
            take(&stem, &flags)?;
        }
    }
    ControlFlow::Continue(())
}

/// The stem and the flags of `stem/FLAGS po:noun`. A stem may hold spaces and `\/`.
fn split_entry(line: &[u8]) -> (&[u8], &[u8]) {
    let ends_stem = |at: usize| match line[at] {
        b'\t' => true,
        b'/' => at > 0 && line[at - 1] != b'\\',
        b' ' => line.get(at + 3) == Some(&b':'),
        _ => false,
    };
    let (stem, rest) = line.split_at((0..line.len()).find(|&at| ends_stem(at)).unwrap_or(line.len()));
    let flags = rest.strip_prefix(b"/").and_then(|rest| rest.split(u8::is_ascii_whitespace).next());
    (stem.trim_ascii_end(), flags.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(stems: &str, affixes: &str) -> String {
        let of_length = |length| forms(stems.as_bytes(), affixes.as_bytes(), length).unwrap();
        let mut all: Vec<String> = (1..12)
            .flat_map(of_length)
            .filter(|form| crate::alphabet::Alphabet::DEFAULT.is_word(form))
            .collect();
        all.sort();
        all.dedup();
        all.join(" ")
    }

    #[test]
    fn conditions_and_cross_products_are_honoured() {
        let affixes = "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\n\
                       SFX E N 1\nSFX E 0 er .\nPFX R Y 1\nPFX R 0 re .\n";
        assert_eq!(
            words("2\ntry/SR\nplay/SER po:verb\n", affixes),
            "play player plays replay replays retries retry tries try"
        );
    }

    #[test]
    fn flags_come_in_four_kinds_and_as_aliases() {
        for (setting, flag, used) in [
            ("", "x", "ax"),
            ("FLAG long", "xy", "yxxy"),
            ("FLAG num", "12", "1,12"),
            ("SET UTF-8\nFLAG UTF-8", "é", "èé"),
            ("AF 2\nAF a\nAF ax # comment", "x", "2"),
        ] {
            let affixes = format!("{setting}\nSFX {flag} Y 1\nSFX {flag} 0 s .\n");
            assert_eq!(words(&format!("2\ncat/{used}\ndog/1\n"), &affixes), "cat cats dog", "{setting}");
        }
    }

    #[test]
    fn marks_hold_words_back() {
        let affixes = "NEEDAFFIX n\nFORBIDDENWORD f\nONLYINCOMPOUND c\nSFX S Y 1\nSFX S 0 s .\n\
                       SFX L Y 1\nSFX L 0 o/c .\nSFX M Y 1\nSFX M 0 ful/nS .\n";
        assert_eq!(
            words("5\npant/nS\nsheep/SL\nsheeps/f\nth/cS\ncup/M\n", affixes),
            "cup cupfuls pants sheep"
        );
    }

    #[test]
    fn ignored_characters_keep_their_meaning_in_a_condition() {
        assert_eq!(
            words("2\ncat/A\nf(o)x/A\n", "IGNORE ()]\nSFX A Y 1\nSFX A 0 es [^e]x\n"),
            "cat fox foxes"
        );
    }

    #[test]
    fn a_circumfix_needs_both_halves() {
        let affixes = "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T 0 t/GX .\n";
        assert_eq!(words("1\nsag/T\n", affixes), "gesagt sag");
    }

    #[test]
    fn the_affix_file_names_the_encoding() {
        let affixes = b"SET ISO8859-2\nSFX a Y 1\nSFX a a \xb1 a\n";
        assert_eq!(forms(b"1\n\xb3aska/a\n", affixes, 5).unwrap(), ["łaska", "łaską"]);
        assert!(forms(b"", b"SET EBCDIC\n", 5).unwrap_err().contains("EBCDIC"));
    }
}

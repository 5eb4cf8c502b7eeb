//! How a form is printed (converted, then composed), and how long its pieces can be by then.

use std::iter::once;

use foldhash::HashMap;
use unicode_normalization::char::{canonical_combining_class, compose};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::conversion::Conversions;
use super::limits::{Allowance, Excess};
use super::span::Span;
use crate::alphabet::Alphabet;

#[derive(Debug)]
pub struct Spelling {
    /// Widths are counted in its letters.
    pub alphabet: Alphabet,
    conversions: Conversions,
    /// The widths of the characters that a conversion can consume.
    widths: HashMap<char, Span>,
}

impl Spelling {
    pub fn new(table: Vec<(String, String)>, alphabet: &Alphabet) -> Self {
        let mut this = Self {
            alphabet: alphabet.clone(),
            conversions: Conversions::default(),
            widths: HashMap::default(),
        };
        // Korean's table only composes, which is done anyway and gives tighter bounds.
        if table.iter().all(|(inner, outer)| inner.nfd().eq(outer.nfd())) {
            return this;
        }
        for (inner, outer) in table {
            // The first character answers for the whole replacement.
            let mut share =
                outer.chars().map(|c| letter_width(c, alphabet)).fold(Span::default(), |sum, one| sum + one);
            for c in inner.chars() {
                let width = this.widths.entry(c).or_insert_with(|| letter_width(c, alphabet));
                *width = width.union(std::mem::take(&mut share));
            }
            this.conversions.insert(&inner, outer);
        }
        this
    }

    /// Bounds on the printed characters that `piece` gives, whatever stands beside it.
    pub fn width(&self, piece: &str) -> Span {
        if !self.conversions.is_empty() {
            let of = |c| self.widths.get(&c).copied().unwrap_or_else(|| letter_width(c, &self.alphabet));
            return piece.chars().map(of).fold(Span::default(), |sum, one| sum + one);
        }
        let mut sum = Span::default();
        join_jamo(piece, |c| sum = sum + letter_width(c, &self.alphabet));
        sum
    }

    /// Bounds on how much longer a word gets when `add` replaces `strip`.
    pub fn growth(&self, strip: &str, add: &str, is_prefix: bool) -> Span {
        let stripped = self.width(strip).least;
        // Taking the start of a syllable leaves up to two jamo standing alone.
        let exposed = if is_prefix && strip.ends_with(|c| c >= '\u{1100}') { 2 } else { 0 };
        self.width(add) + Span { least: -stripped, most: exposed - stripped }
    }

    pub fn printed<'f>(
        &self,
        mut form: &'f str,
        [converted, composed]: &'f mut [String; 2],
        steps: &Allowance,
    ) -> Result<&'f str, Excess> {
        if !self.conversions.is_empty() {
            self.conversions.apply(form, converted, steps)?;
            form = converted;
        }
        // Nothing below U+0300 composes.
        if form.bytes().all(|byte| byte < 0xcc) {
            return Ok(form);
        }
        composed.clear();
        let mut is_settled = true;
        join_jamo(form, |c| {
            is_settled &= is_plain(c);
            composed.push(c);
        });
        if !is_settled && is_nfc_quick(composed.chars()) != IsNormalized::Yes {
            steps.spend(8 * form.len())?;
            composed.clear();
            composed.extend(form.nfc());
        }
        Ok(composed)
    }
}

/// Composes Hangul alone, which is arithmetic and so much faster than the whole of NFC.
fn join_jamo(text: &str, mut take: impl FnMut(char)) {
    let mut characters = text.chars();
    let Some(mut held) = characters.next() else { return };
    for c in characters {
        let joined = if matches!(c, '\u{1161}'..='\u{11c2}') { compose(held, c) } else { None };
        held = joined.unwrap_or_else(|| {
            take(held);
            c
        });
    }
    take(held);
}

/// Latin, Cyrillic, Hebrew, Arabic and Hangul letters that NFC is known to leave, to spare a look-up.
fn is_plain(c: char) -> bool {
    matches!(c, ..'\u{300}' | 'Ѐ'..='ҁ' | '\u{5d0}'..='\u{5ea}' | '\u{621}'..='\u{64a}' | '가'..='힣')
}

#[inline]
fn letter_width(c: char, alphabet: &Alphabet) -> Span {
    let characters = composed_width(c);
    if alphabet.is_one_for_one() {
        return characters;
    }
    let (least, most) = alphabet.letters_from(c);
    let is_jamo = matches!(c, '\u{1100}'..='\u{11ff}') && alphabet.length_of("가") > 1;
    if is_jamo {
        Span { least: 1, most: 1 }
    } else {
        Span { least: characters.least * least as i64, most: characters.most * most.max(1) as i64 }
    }
}

fn composed_width(c: char) -> Span {
    if is_plain(c) {
        return Span { least: 1, most: 1 };
    }
    let is_kept = is_nfc_quick(once(c)) == IsNormalized::Yes;
    // A mark can push up to three others out of the letter before it.
    let pushed_out =
        if once(c).nfd().next().is_some_and(|c| canonical_combining_class(c) > 0) { 3 } else { 0 };
    Span { least: is_kept.into(), most: once(c).nfc().count() as i64 + pushed_out }
}

//! The links that no portable regex can express, as `awk` code that sets `ok` for the line in `$0`.

use super::overlap::Overlap;
use super::pattern::{Part, Pattern};
use super::rack::Rack;
use super::slot::Slot;

pub struct AwkTest {
    /// Functions that `body` calls.
    pub functions: &'static str,
    pub body: String,
}

/// Takes the parts from `i` on, the rest of the word, and each digit so far followed by its letter.
const FITS: &str = "function fits(i, w, b, c, d) { if (i > n) return w == \"\"; \
    if (p[i] == \"%\") return fits(i + 1, w, b) || (w != \"\" && fits(i, substr(w, 2), b)); \
    if (w == \"\") return 0; c = substr(w, 1, 1); w = substr(w, 2); \
    if (p[i] !~ /^[1-9]$/) return c ~ p[i] && fits(i + 1, w, b); d = index(b, p[i]); \
    return (d ? substr(b, d + 1, 1) == c : !index(b, c)) && fits(i + 1, w, b p[i] c) } ";

pub fn distinct() -> AwkTest {
    let body =
        "ok = 1; for (i = 1; i < length($0); i++) if (index(substr($0, i + 1), substr($0, i, 1))) ok = 0";
    AwkTest { functions: "", body: body.into() }
}

pub fn rack(rack: &Rack) -> AwkTest {
    let body = format!(
        "tiles = \"{}\"; blanks = {}; for (i = 1; i <= length($0); i++) {{ at = index(tiles, substr($0, i, 1)); \
         if (at) tiles = substr(tiles, 1, at - 1) substr(tiles, at + 1); else blanks-- }} ok = blanks >= 0",
        crate::alphabet::joined(&rack.tiles),
        rack.blanks
    );
    AwkTest { functions: "", body }
}

pub fn overlap(overlap: &Overlap) -> AwkTest {
    let in_place = overlap.in_place.map_or(String::new(), |greens| format!(" && greens == {greens}"));
    let body = format!(
        "guess = tiles = \"{}\"; shared = greens = 0; for (i = 1; i <= length($0); i++) {{ c = substr($0, i, 1); \
         if (c == substr(guess, i, 1)) greens++; at = index(tiles, c); \
         if (at) {{ tiles = substr(tiles, 1, at - 1) substr(tiles, at + 1); shared++ }} }} ok = shared == {}{in_place}",
        crate::alphabet::joined(&overlap.guess),
        overlap.shared
    );
    AwkTest { functions: "", body }
}

/// `class` gives a slot as a regex.
pub fn digits(pattern: &Pattern, class: impl Fn(&Slot) -> String) -> AwkTest {
    let part = |part: &Part| match part {
        Part::Slot(slot) => class(slot),
        Part::Run => "%".into(),
        Part::Digit(digit) => digit.to_string(),
    };
    let parts: Vec<String> = pattern.parts().iter().map(part).collect();
    AwkTest {
        functions: FITS,
        body: format!("n = split(\"{}\", p, \" \"); ok = fits(1, $0, \"\")", parts.join(" ")),
    }
}

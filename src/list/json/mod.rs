//! Lists lifted from a program: JSON, or JavaScript literals, which JSON5 covers.

mod script;
mod value;
mod walk;

use std::io::Read;
use std::ops::ControlFlow;

pub use script::is_recognised;
use walk::{Side, Walk, Wanted};

use super::error::Problem;
use super::lines::{Emit, read_whole};
use super::note::{Note, Notes};
use super::reading::Field;

pub fn read(text: impl Read, field: Option<&Field>, notes: &Notes, emit: Emit) -> Result<(), Problem> {
    let mut bytes = read_whole(text)?;
    let text = loop {
        match String::from_utf8(bytes) {
            Ok(text) => break text,
            Err(error) => bytes = spoil_bad_bytes(error.into_bytes(), notes),
        }
    };
    let key = field.map(Field::to_string);
    let wanted = match key.as_deref() {
        None => Wanted::Likeliest,
        Some("@keys") => Wanted::Side(Side::Keys),
        Some("@values") => Wanted::Side(Side::Values),
        Some(key) => Wanted::Under(key),
    };
    let mut walk = Walk::new(wanted, emit);
    let literals = script::literals(&text).map_err(Problem::BadJson)?;
    if literals.is_empty() && !text.trim().is_empty() {
        return Err(Problem::BadJson("it holds no array or object".into()));
    }
    for literal in literals {
        let flow = walk.literal(&text[literal.clone()]).map_err(|error| {
            let line = text[..literal.start].matches('\n').count() + error.position().map_or(0, |at| at.line);
            let reason = error.code().map_or("unexpected value".into(), |code| code.to_string());
            Problem::BadJson(format!("{reason} on line {}", line + 1))
        })?;
        if flow == ControlFlow::Break(()) {
            return Ok(());
        }
    }
    match wanted {
        Wanted::Under(key) if !walk.found_key => {
            let found = "in JSON, give --field the key that holds the words, or @keys or @values".into();
            return Err(Problem::NoSuchField { wanted: key.into(), found });
        }
        Wanted::Likeliest if walk.skipped_word_keys => notes.add(Note::KeysAreWordsToo),
        _ => {}
    }
    Ok(())
}

/// A question mark keeps the syntax whole and makes the entry no word.
fn spoil_bad_bytes(mut bytes: Vec<u8>, notes: &Notes) -> Vec<u8> {
    let mut start = 0;
    while let Err(error) = str::from_utf8(&bytes[start..]) {
        start += error.valid_up_to();
        bytes[start] = b'?';
    }
    notes.add(Note::SkippedLines(1));
    bytes
}

//! Lists lifted from a program. JSON is parsed exactly; in other code, the lists are the runs of strings.

use std::borrow::Cow;
use std::io::Read;

use serde::de::IgnoredAny;

use super::code::{self, Kind, Run, Token};
use super::json::{Parent, Walk};
use crate::list::cells::fields;
use crate::list::error::Problem;
use crate::list::lines::{Emit, read_whole};
use crate::list::loss::Sought;
use crate::list::note::{Note, Notes};
use crate::list::reading::Field;

/// With more lists than this, a file is a program, and its short lists are its own business.
const MOST_LISTS_OF_WORDS: usize = 16;
/// In a web page, a shorter list is the page's own.
const LEAST_IN_A_PAGE: usize = 20;

pub fn read(
    text: impl Read,
    field: Option<&Field>,
    sought: Sought,
    notes: &Notes,
    emit: Emit,
) -> Result<(), Problem> {
    let text = String::from_utf8(read_whole(text)?).unwrap_or_else(|error| {
        notes.add(Note::SkippedLines(1));
        String::from_utf8_lossy(error.as_bytes()).into()
    });
    let key = field.map(Field::to_string);
    let mut walk = Walk::new(key.as_deref(), sought, emit);
    let values = serde_json::Deserializer::from_str(&text).into_iter::<IgnoredAny>();
    match values.into_iter().try_fold(0, |count, value| value.map(|_| count + 1)) {
        Ok(count) if text.trim_start().starts_with(['[', '{']) || count == 0 => {
            let mut parser = serde_json::Deserializer::from_str(&text);
            let parent = if count > 1 { Parent::List } else { Parent::Nothing };
            let parsed = (0..count).try_for_each(|_| walk.value(&mut parser, parent));
            walk.explain(parsed.map_err(|error| error.to_string()))?;
        }
        _ => source_code(&text, sought, &mut walk)?,
    }
    walk.finish(notes)
}

fn source_code(text: &str, sought: Sought, walk: &mut Walk) -> Result<(), Problem> {
    let (foreign, runs) = (foreign_format(text), code::runs(text));
    let largest = runs.iter().flatten().map(|run| run.strings).max().unwrap_or(0);
    if let Some(kind) = foreign.filter(|&kind| largest < if kind == "SQL" { 1 } else { LEAST_IN_A_PAGE }) {
        return Err(Problem::Foreign(kind));
    }
    let runs = runs.map_err(Problem::BadJson)?;
    if runs.is_empty() {
        return Err(Problem::BadJson("it holds no list of strings".into()));
    }
    for run in &runs {
        let is_uniform = || {
            let lengths = strings(run.text)
                .map(|(text, _)| sought.alphabet.is_word(&text).then(|| text.chars().count()));
            lengths.reduce(|a, b| a.filter(|_| a == b)).flatten().is_some()
        };
        let is_list = match run.kind {
            _ if !run.is_nested && runs.len() <= MOST_LISTS_OF_WORDS => true,
            Kind::Keyed => run.strings * 2 >= largest,
            Kind::List | Kind::Joined => run.strings * 100 >= largest || is_uniform(),
        };
        if is_list || walk.is_field(run.name) {
            let parsed = walk.under(run.name, |walk| entries(run, walk));
            let line = || text[..run.text.as_ptr() as usize - text.as_ptr() as usize].matches('\n').count();
            if !walk.explain(parsed.map_err(|error| describe(&error, line())))? {
                break;
            }
        }
    }
    Ok(())
}

fn entries(run: &Run, walk: &mut Walk) -> Result<(), json5::Error> {
    match run.kind {
        Kind::Keyed => walk.value(&mut json5::Deserializer::from_str(run.text), Parent::Nothing),
        Kind::Joined => fields(&unquoted(run.text)).try_for_each(|entry| walk.entry(entry, None)),
        Kind::List => strings(run.text).try_for_each(|(entry, count)| walk.entry(&entry, count)),
    }
}

/// Each string, with the number that follows it.
fn strings(list: &str) -> impl Iterator<Item = (Cow<'_, str>, Option<f64>)> {
    let mut tokens = code::tokens(list).filter(|(token, _)| *token != Token::Mark(b',')).peekable();
    std::iter::from_fn(move || {
        let (_, text) = tokens.find(|(token, _)| *token == Token::Text)?;
        let count = tokens
            .next_if(|(token, _)| *token == Token::Number)
            .and_then(|(_, number)| list[number].parse().ok());
        Some((unquoted(&list[text]), count.filter(|count: &f64| count.is_finite())))
    })
}

fn unquoted(literal: &str) -> Cow<'_, str> {
    let unescaped = literal.contains('\\').then(|| json5::from_str::<String>(literal).ok()).flatten();
    unescaped.map_or(literal.trim_matches(['"', '\'', '`']).into(), Cow::from)
}

fn describe(error: &json5::Error, lines_before: usize) -> String {
    let reason = error.code().map_or("unexpected value".into(), |code| code.to_string());
    format!("{reason} on line {}", lines_before + error.position().map_or(0, |at| at.line) + 1)
}

fn foreign_format(text: &str) -> Option<&'static str> {
    let start: String = text.trim_start().chars().take(4096).collect::<String>().to_lowercase();
    let is_page =
        ["<html", "<!doctype html", "<li", "<td", "<div", "<p>", "<br"].iter().any(|tag| start.contains(tag));
    match start.chars().next()? {
        '{' if start.starts_with("{\\rtf") => Some("RTF"),
        '<' if !start.starts_with("<?php") => {
            Some(if is_page && !start.starts_with("<?xml") { "HTML" } else { "XML" })
        }
        _ => {
            ["insert into", "create table"].iter().any(|statement| start.contains(statement)).then_some("SQL")
        }
    }
}

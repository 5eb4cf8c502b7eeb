//! `-h` and `--help`.

use crate::cli::args::Depth;
use crate::cli::flags::{self, SECTIONS};
use crate::cli::manual::{self, Block, Section};

const WIDTH: usize = 80;
const BRIEF_FLAGS: [&str; 12] = [
    "length",
    "require",
    "exclude",
    "dict",
    "why-not",
    "suggest",
    "hint",
    "interactive",
    "new-game",
    "multi",
    "feedback",
    "adversary",
];

/// For a run with no arguments.
pub fn usage() -> String {
    format!("{}\n{}\nTry wordle-grep -h for more.", synopses(), examples(manual::BRIEF_EXAMPLES))
}

pub fn help(depth: Depth) -> String {
    let mut text = format!("wordle-grep: {}\n{}\n", manual::ABOUT, synopses());
    if depth == Depth::Brief {
        text += &(examples(manual::BRIEF_EXAMPLES) + "\n");
        for flag in flags::all().filter(|flag| BRIEF_FLAGS.contains(&flag.long)) {
            let indent = if flag.short.is_some() { "" } else { "    " };
            text += &format!("  {:24}{}\n", indent.to_owned() + &flag.signature(), flag.summary);
        }
        return text + "Also -c, --sort, --hard, --solve and --review. --help has all the options.\n";
    }
    text += &format!("Examples:\n{}", examples(manual::EXAMPLES.len()));
    text.extend(manual::BEFORE_OPTIONS.iter().map(section));
    for (title, flags) in &SECTIONS {
        text += &format!("\n{title}:\n");
        text.extend(flags.iter().map(|flag| item(&flag.signature(), &flag.paragraph())));
    }
    text.extend(manual::AFTER_OPTIONS.iter().map(section));
    text
}

fn synopses() -> String {
    let line = |(at, synopsis)| format!("{:7}wordle-grep {synopsis}\n", if at == 0 { "Usage:" } else { "" });
    manual::SYNOPSES.iter().enumerate().map(line).collect()
}

fn examples(count: usize) -> String {
    manual::EXAMPLES[..count]
        .iter()
        .map(|(arguments, meaning)| format!("  wordle-grep {arguments:23}  # {meaning}\n"))
        .collect()
}

fn section((title, blocks): &Section) -> String {
    let block = |block: &Block| match block {
        Block::Paragraph(text) => wrapped("  ", text, 2),
        Block::Item(term, meaning) => item(term, meaning),
    };
    format!("\n{title}:\n{}", blocks.iter().map(block).collect::<String>())
}

fn item(term: &str, meaning: &str) -> String {
    const INDENT: usize = 26;
    match term.len() + 4 <= INDENT {
        true => wrapped(&format!("{:INDENT$}", format!("  {term}")), meaning, INDENT),
        false => format!("  {term}\n{}", wrapped(&" ".repeat(INDENT), meaning, INDENT)),
    }
}

fn wrapped(start: &str, text: &str, indent: usize) -> String {
    format!("{start}{}\n", lines_of(text, WIDTH - indent).join(&format!("\n{:indent$}", "")))
}

pub(super) fn lines_of(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < width => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

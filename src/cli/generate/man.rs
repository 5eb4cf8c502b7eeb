//! The man page.

use roff::{Roff, bold, roman};

use crate::cli::flags::SECTIONS;
use crate::cli::manual::{self, Block};

/// When the page last changed in substance. A build date would make the file stale every day.
const DATE: &str = "2026-12-25";

pub fn page() -> String {
    let mut page = Roff::new();
    page.control("TH", ["WORDLE-GREP", "1", DATE, concat!("wordle-grep ", env!("CARGO_PKG_VERSION"))]);
    page.control("SH", ["NAME"]).text([roman(format!("wordle-grep - {}", manual::ABOUT))]);
    page.control("SH", ["SYNOPSIS"]).control("nf", []);
    for synopsis in manual::SYNOPSES {
        page.text([bold("wordle-grep"), roman(format!(" {synopsis}"))]);
    }
    page.control("fi", []).control("SH", ["DESCRIPTION"]);
    manual::BEFORE_OPTIONS.iter().for_each(|(title, blocks)| section(&mut page, "SS", title, blocks));
    page.control("SH", ["OPTIONS"]);
    for (title, flags) in &SECTIONS {
        page.control("SS", [*title]);
        flags.iter().for_each(|flag| item(&mut page, &flag.signature(), &flag.paragraph()));
    }
    manual::AFTER_OPTIONS
        .iter()
        .for_each(|(title, blocks)| section(&mut page, "SH", &title.to_uppercase(), blocks));
    page.control("SH", ["EXAMPLES"]);
    for (arguments, meaning) in manual::EXAMPLES {
        item(&mut page, &format!("wordle-grep {arguments}"), meaning);
    }
    page.control("SH", ["SEE ALSO"]).text([bold("grep"), roman("(1), "), bold("look"), roman("(1)")]);
    // The crate writes the date's hyphens as minus signs, which `mandoc` cannot read.
    page.render().replacen(&DATE.replace('-', r"\-"), DATE, 1)
}

fn section(page: &mut Roff, level: &str, title: &str, blocks: &[Block]) {
    page.control(level, [title]);
    for (at, block) in blocks.iter().enumerate() {
        match block {
            Block::Paragraph(text) if at == 0 => paragraph(page, text),
            Block::Paragraph(text) => paragraph(page.control("PP", []), text),
            Block::Item(term, meaning) => item(page, term, meaning),
        }
    }
}

fn item(page: &mut Roff, term: &str, meaning: &str) {
    paragraph(page.control("TP", []).text([bold(term)]), meaning);
}

/// In short source lines, as `mandoc` asks.
fn paragraph(page: &mut Roff, text: &str) {
    for line in super::help::lines_of(text, 56) {
        page.text([roman(line)]);
    }
}

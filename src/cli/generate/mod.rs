//! Help, the man page and the completions, all made from the table of flags.

mod completions;
pub mod help;
mod man;

use super::args::Document;

pub fn text(document: Document) -> String {
    match document {
        Document::Man => man::page(),
        Document::Bash => completions::bash(),
        Document::Zsh => completions::zsh(),
        Document::Fish => completions::fish(),
    }
}

//! All that the program learns from its surroundings.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::path::Path;

use super::args::ColourChoice;
use crate::list::Places;
use crate::report::{Stream, Widths};

const DEFAULT_WIDTH: usize = 80;

pub struct Environment {
    pub default_dictionary: Option<OsString>,
    pub places: Places,
}

impl Environment {
    pub fn read() -> Self {
        let mut folders: Vec<_> = variable("DICPATH").iter().flat_map(env::split_paths).collect();
        folders.extend(variable("HOME").map(|home| Path::new(&home).join("Library/Spelling")));
        Self { default_dictionary: variable("WORDLE_GREP_DICT"), places: Places::system(folders) }
    }

    /// Standard output and standard error.
    pub fn streams(&self, choice: ColourChoice) -> (Stream, Stream) {
        let is_welcome = variable("NO_COLOR").is_none() && variable("TERM").is_none_or(|term| term != "dumb");
        let stream = |is_terminal: bool| Stream {
            is_terminal,
            has_colour: choice == ColourChoice::Always
                || (choice == ColourChoice::Auto && is_terminal && is_welcome),
        };
        (stream(io::stdout().is_terminal()), stream(io::stderr().is_terminal()))
    }

    /// A terminal, a socket or the null device is there by accident, not to give words.
    pub fn has_piped_input(&self) -> bool {
        let metadata = io::stdin().as_fd().try_clone_to_owned().and_then(|fd| File::from(fd).metadata());
        metadata.is_ok_and(|metadata| metadata.is_file() || metadata.file_type().is_fifo())
    }

    pub fn widths(&self) -> Widths {
        let terminal = terminal_size::terminal_size().map(|(width, _)| usize::from(width.0));
        let named =
            variable("COLUMNS").and_then(|width| width.to_str()?.parse().ok()).filter(|&width| width > 0);
        let asked = named.or(terminal).unwrap_or(DEFAULT_WIDTH);
        Widths { asked, screen: asked.min(terminal.unwrap_or(usize::MAX)) }
    }
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

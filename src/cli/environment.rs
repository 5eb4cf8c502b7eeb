//! All that the program learns from its surroundings.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::path::Path;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::net::{RecvFlags, recv};

use super::args::ColourChoice;
use crate::list::Places;
use crate::report::{Stream, Widths};

const DEFAULT_WIDTH: usize = 80;
/// How long a socket has to show that it brings words.
const MOMENT: Timespec = Timespec { tv_sec: 0, tv_nsec: 250_000_000 };

/// What standard input offers when no option names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Words,
    Nothing,
    IdleSocket,
}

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

    /// A terminal or the null device is there by accident, not to give words.
    pub fn input(&self) -> Input {
        let metadata = io::stdin().as_fd().try_clone_to_owned().and_then(|fd| File::from(fd).metadata());
        match metadata.map(|metadata| metadata.file_type()) {
            Ok(kind) if kind.is_file() || kind.is_fifo() => Input::Words,
            Ok(kind) if kind.is_socket() => socket_input().unwrap_or(Input::Nothing),
            _ => Input::Nothing,
        }
    }

    pub fn widths(&self) -> Widths {
        let terminal = terminal_size::terminal_size().map(|(width, _)| usize::from(width.0));
        let named =
            variable("COLUMNS").and_then(|width| width.to_str()?.parse().ok()).filter(|&width| width > 0);
        let asked = named.or(terminal).unwrap_or(DEFAULT_WIDTH);
        Widths { asked, screen: asked.min(terminal.unwrap_or(usize::MAX)) }
    }
}

/// A socket is a pipe to ksh93 and Node, but other parents leave one open and never write to it.
fn socket_input() -> rustix::io::Result<Input> {
    let stdin = io::stdin();
    if retry_on_intr(|| poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&MOMENT)))? == 0 {
        return Ok(Input::IdleSocket);
    }
    let (count, _) = recv(&stdin, &mut [0_u8; 1], RecvFlags::PEEK | RecvFlags::DONTWAIT)?;
    Ok(if count > 0 { Input::Words } else { Input::Nothing })
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

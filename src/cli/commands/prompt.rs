//! Lines from a person, typed or pasted.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};
use signal_hook::consts::SIGINT;

use super::session::Session;
use crate::cli::error::Error;
use crate::report::Output;
use crate::solve::Strategy;

pub struct Prompt {
    editor: DefaultEditor,
    /// The rest of a paste.
    waiting: VecDeque<String>,
    /// Clear while the editor has the terminal, which it must get the chance to restore.
    is_interrupt_fatal: Arc<AtomicBool>,
}

impl Prompt {
    /// Open it before the game is set up: the editor replaces any earlier handler of Ctrl-C.
    pub fn open(session: &Session) -> Result<Self, Error> {
        let behavior =
            if session.lookup.sources.take_stdin() { Behavior::PreferTerm } else { Behavior::Stdio };
        let editor = DefaultEditor::with_config(Config::builder().behavior(behavior).build())
            .map_err(Error::Prompt)?;
        let is_interrupt_fatal = Arc::new(AtomicBool::new(true));
        // A proof has its own use for Ctrl-C.
        if session.args.play.strategy != Strategy::Optimal {
            let _ = signal_hook::flag::register_conditional_default(SIGINT, is_interrupt_fatal.clone());
        }
        Ok(Self { editor, waiting: VecDeque::new(), is_interrupt_fatal })
    }

    /// None when the person has left.
    pub fn line(&mut self, output: &Output) -> Result<Option<String>, Error> {
        if output.flush().is_break() {
            return Ok(None);
        }
        if self.waiting.is_empty() {
            self.is_interrupt_fatal.store(false, Relaxed);
            let typed = self.editor.readline("> ");
            self.is_interrupt_fatal.store(true, Relaxed);
            let typed = match typed {
                Ok(typed) => typed,
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => "\u{fffd}".into(),
                Err(error) => return Err(Error::Prompt(error)),
            };
            self.waiting.extend(typed.split(['\n', '\r']).map(String::from));
        }
        let line = self.waiting.pop_front().unwrap_or_default();
        self.editor.add_history_entry(&line).map_err(Error::Prompt)?;
        Ok(Some(line))
    }
}

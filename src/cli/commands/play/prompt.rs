//! Lines from a person, typed or pasted.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};

use rustix::io::ioctl_fionread;
use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};
use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};
use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
use signal_hook::iterator::Signals;

use super::session::Session;
use crate::alphabet::printable;
use crate::cli::commands::records::log_to::Log;
use crate::cli::error::Error;
use crate::cli::setup::environment::Environment;
use crate::report::Output;
use crate::solve::Strategy;

const PROMPT: &str = "> ";
/// The signals that log the game and restore the terminal. The help of `--log-to` names them.
const ENDING_SIGNALS: [i32; 8] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU];

pub struct Prompt {
    source: LineReader,
    /// The rest of a paste.
    waiting: VecDeque<String>,
}

enum LineReader {
    /// Only where both ends are a terminal that takes escape sequences.
    Editor {
        editor: Box<DefaultEditor>,
        terminal: Arc<OwnedFd>,
    },
    Lines {
        lines: Box<dyn BufRead>,
        shows_prompt: bool,
    },
}

impl Prompt {
    /// Open the prompt before the game is set up, or `Session::game` installs its own handler for Ctrl-C.
    pub fn open(session: &Session, log: Option<Arc<Log>>) -> Result<Self, Error> {
        let takes_escapes = Environment::takes_escapes();
        // If the words come on standard input, the person is at the terminal.
        let terminal = session.setup.lists.reads_stdin().then(|| File::open("/dev/tty").ok()).flatten();
        let is_typed = terminal.is_some() || io::stdin().is_terminal();
        let cuts_short =
            (session.args.play.strategy == Strategy::Optimal).then(|| session.interrupted.clone());
        let source = if is_typed && takes_escapes && session.output.stdout.is_terminal {
            let behavior = if terminal.is_some() { Behavior::PreferTerm } else { Behavior::Stdio };
            let terminal =
                terminal.map_or_else(|| io::stdin().as_fd().try_clone_to_owned(), |file| Ok(file.into()));
            let terminal = Arc::new(terminal.map_err(|error| Error::Prompt(error.into()))?);
            session.catches_signals.call_once(|| tidy_before_exit(Some(terminal.clone()), log, cuts_short));
            LineReader::Editor { editor: Box::new(editor(behavior).map_err(Error::Prompt)?), terminal }
        } else {
            if log.is_some() {
                session.catches_signals.call_once(|| tidy_before_exit(None, log, cuts_short));
            } else if cuts_short.is_none() {
                // Ctrl-C must end the prompt even if the parent process ignores SIGINT. Under a proof, Ctrl-C cuts the proof short instead.
                let _ =
                    signal_hook::flag::register_conditional_default(SIGINT, Arc::new(AtomicBool::new(true)));
            }
            let lines: Box<dyn BufRead> = match terminal {
                Some(terminal) => Box::new(BufReader::new(terminal)),
                None => Box::new(BufReader::new(io::stdin())),
            };
            LineReader::Lines { lines, shows_prompt: is_typed || !takes_escapes }
        };
        Ok(Self { source, waiting: VecDeque::new() })
    }

    /// Shows the prompt while the opening is worked out. The terminal echoes and keeps what is typed, and the editor then takes it over.
    /// None, with no work done, if there is no editor.
    pub fn while_typing<R>(&self, output: &Output, work: impl FnOnce() -> R) -> Option<R> {
        const ERASE_LINE: &str = "\r\x1b[K";
        /// No key sends this byte, since UTF-8 never uses it.
        const NO_KEY: u8 = 0xFF;
        let LineReader::Editor { terminal, .. } = &self.source else { return None };
        // The terminal would swallow Ctrl-D, so it is made an ordinary key until the work is done.
        let usual = tcgetattr(terminal).ok()?;
        let mut modes = usual.clone();
        modes.special_codes[SpecialCodeIndex::VEOF] = NO_KEY;
        tcsetattr(terminal, OptionalActions::Now, &modes).ok()?;
        output.text(PROMPT);
        let _ = output.flush();
        let result = work();
        output.text(ERASE_LINE);
        if ioctl_fionread(terminal).is_ok_and(|bytes| bytes > 0) {
            // A guess has been entered already, so without a heading the table would pass for advice on the second guess.
            output.line("For the first guess:");
        }
        let _ = tcsetattr(terminal, OptionalActions::Now, &usual);
        Some(result)
    }

    /// None when the person has left.
    pub fn line(&mut self, output: &Output) -> Result<Option<String>, Error> {
        if self.waiting.is_empty() {
            if let LineReader::Lines { shows_prompt: true, .. } = self.source {
                output.text(PROMPT);
            }
            let Some(typed) = output.flush().is_continue().then(|| self.read()).transpose()?.flatten() else {
                return Ok(None);
            };
            self.waiting.extend(typed.split(['\n', '\r']).map(String::from));
        }
        let line = self.waiting.pop_front().unwrap_or_default();
        if let LineReader::Editor { editor, .. } = &mut self.source {
            editor.add_history_entry(&line).map_err(Error::Prompt)?;
        }
        Ok(output.flush().is_continue().then_some(line))
    }

    fn read(&mut self) -> Result<Option<String>, Error> {
        let typed = match &mut self.source {
            LineReader::Editor { editor, .. } => editor.readline(PROMPT),
            LineReader::Lines { lines, .. } => {
                lines.lines().next().map_or(Err(ReadlineError::Eof), |line| Ok(line?))
            }
        };
        match typed {
            Ok(typed) => Ok(Some(typed)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some("\u{fffd}".into()))
            }
            Err(error) => Err(Error::Prompt(error)),
        }
    }
}

/// An editor without signal handlers. Those would remember a Ctrl-C that ended a proof, and act on it at the next resize.
fn editor(behavior: Behavior) -> Result<DefaultEditor, ReadlineError> {
    let new = || DefaultEditor::with_config(Config::builder().behavior(behavior).build());
    // An editor replaces the handlers when it is made, and puts back those that it found when it is dropped.
    let holder_of_ours = new()?;
    let editor = new();
    drop(holder_of_ours);
    editor
}

/// A signal that ends the program must first log the game, and restore the terminal, which the editor keeps raw.
/// While `cuts_short` is false, a proof is running, and SIGINT only sets that flag.
fn tidy_before_exit(
    terminal: Option<Arc<OwnedFd>>,
    log: Option<Arc<Log>>,
    cuts_short: Option<Arc<AtomicBool>>,
) {
    const PASTE_MODE_OFF: &[u8] = b"\x1b[?2004l\n";
    let (is_ready, ready) = mpsc::channel::<()>();
    let watch = move || {
        let modes = terminal.as_ref().map(tcgetattr).transpose()?;
        let mut signals = Signals::new(ENDING_SIGNALS)?;
        drop(is_ready);
        for signal in &mut signals {
            if signal != SIGINT || cuts_short.as_ref().is_none_or(|flag| flag.swap(true, Relaxed)) {
                let logged = log.as_ref().map_or(Ok(()), |log| log.end_game());
                // Errors are ignored, since after a hang-up there may be no terminal to restore or to write to.
                if let Some((terminal, modes)) = terminal.as_ref().zip(modes.as_ref()) {
                    let _ = tcsetattr(terminal, OptionalActions::Now, modes);
                    let _ = io::stdout().write_all(PASTE_MODE_OFF);
                }
                if let Err(error) = logged {
                    crate::report::stderr::write(&format!(
                        "wordle-grep: {}\n",
                        printable(&error.to_string())
                    ));
                }
                signal_hook::low_level::emulate_default_handler(signal)?;
            }
        }
        io::Result::Ok(())
    };
    // If the thread cannot be started, signals keep their usual effect.
    let _ = std::thread::Builder::new().spawn(watch);
    let _ = ready.recv();
}

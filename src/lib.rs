//! The `wordle-grep` program. Its interface is the command line; there is no library API.

mod alphabet;
mod analysis;
mod cli;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod game;
mod list;
mod query;
mod report;
mod scan;
mod solve;
#[cfg(test)]
mod testing;
mod threads;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use cli::{Error, Outcome};

/// Runs the program, and turns the result into grep's exit codes.
#[doc(hidden)]
pub fn main() -> ExitCode {
    match cli::run(std::env::args_os().skip(1)) {
        Ok(Outcome::Found) => ExitCode::SUCCESS,
        Ok(Outcome::NothingFound) => ExitCode::from(1),
        Ok(Outcome::Misused) => ExitCode::from(2),
        Err(Error::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // If stderr is gone too, the exit code is all that is left to say.
            let _ = writeln!(std::io::stderr(), "wordle-grep: {}", alphabet::printable(&error.to_string()));
            ExitCode::from(2)
        }
    }
}

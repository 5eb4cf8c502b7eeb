//! The `wordle-grep` program. Its interface is the command line; there is no library API.

mod analysis;
mod cli;
mod clue;
mod dictionary;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod output;
mod play;
mod query;
mod search;
#[cfg(test)]
mod testing;
mod word;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use std::sync::OnceLock;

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
            let _ = writeln!(std::io::stderr(), "wordle-grep: {}", word::printable(&error.to_string()));
            ExitCode::from(2)
        }
    }
}

/// How many threads share long work. It follows `RAYON_NUM_THREADS`, but starts no pool.
fn threads() -> usize {
    static THREADS: OnceLock<usize> = OnceLock::new();
    *THREADS.get_or_init(|| {
        let chosen = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        chosen.or_else(|| std::thread::available_parallelism().ok()).map_or(1, std::num::NonZero::get)
    })
}

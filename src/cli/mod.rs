//! The command line: what was typed, what that means on this machine, and one file for each command.

mod args;
mod commands;
mod conflicts;
mod environment;
mod error;
mod flags;
mod generate;
mod hints;
mod lookup;
mod manual;
mod parse;
mod puzzle;
mod resolve;
mod retyped;
mod settings;
mod sources;
mod unlisted;
mod variant;
mod word_list;

use std::ffi::OsString;

use args::Mode;
use environment::Environment;
pub use error::{Error, Outcome};

use crate::report::Output;

pub fn run(arguments: impl Iterator<Item = OsString>) -> Result<Outcome, Error> {
    let arguments: Vec<OsString> = arguments.collect();
    let environment = Environment::read();
    let args = settings::args(&arguments, &environment)?;
    let (stdout, stderr) = environment.streams(args.output.colour);
    let is_quiet = args.output.quiet && !matches!(args.mode, Mode::Help(_) | Mode::Version);
    let output = Output::new(stdout, stderr, environment.widths(), is_quiet).map_err(Error::Write)?;
    if arguments.is_empty() {
        output.to_stderr(generate::help::usage());
        return Ok(Outcome::Misused);
    }
    let outcome = resolve::command(args, environment, &output).and_then(|command| command.run(&output));
    // A failed write also ends a read, so it is the real cause of whatever else went wrong.
    output.finish().map_err(Error::Write)?;
    outcome
}

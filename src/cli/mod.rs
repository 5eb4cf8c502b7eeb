//! The command line: what was typed, what that means here, and one function for each mode.

mod args;
mod commands;
mod environment;
mod flags;
mod generate;
mod job;
mod manual;
mod parse;
mod puzzle;
mod sources;

use std::ffi::OsString;
use std::io;

use args::{Args, Mode};
use environment::Environment;
use job::Job;
use thiserror::Error;

use crate::analysis::cover::TooManyLetters;
use crate::list::SourceError;
use crate::query::{BadRegexp, ClueError, Contradiction};
use crate::report::Output;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found,
    NothingFound,
    /// The usage was shown.
    Misused,
}

impl Outcome {
    fn of(is_found: bool) -> Self {
        if is_found { Self::Found } else { Self::NothingFound }
    }
}

#[derive(Debug, Error)]
pub enum Error {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Clue(#[from] ClueError),
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
    #[error(transparent)]
    Regexp(#[from] BadRegexp),
    #[error(transparent)]
    Source(#[from] SourceError),
    #[error(transparent)]
    Cover(#[from] TooManyLetters),
    #[error("cannot read from the prompt: {0}")]
    Prompt(#[from] rustyline::error::ReadlineError),
    #[error("cannot write the output: {0}")]
    Write(io::Error),
}

pub fn run(arguments: impl ExactSizeIterator<Item = OsString>) -> Result<Outcome, Error> {
    let has_arguments = arguments.len() > 0;
    let args = parse::parse(arguments)?;
    let environment = Environment::read();
    let (stdout, stderr) = environment.streams(args.colour);
    let is_quiet = args.quiet && !matches!(args.mode, Mode::Help(_) | Mode::Version);
    let output = Output::new(stdout, stderr, is_quiet).map_err(Error::Write)?;
    if !has_arguments {
        output.to_stderr(generate::help::usage());
        return Ok(Outcome::Misused);
    }
    let outcome = run_mode(&args, &environment, &output);
    // A failed write also ends a read, so it is the real cause of whatever else went wrong.
    output.finish().map_err(Error::Write)?;
    outcome
}

fn run_mode(args: &Args, environment: &Environment, output: &Output) -> Result<Outcome, Error> {
    let print = |text: String| {
        output.text(&text);
        Ok(Outcome::Found)
    };
    let job = || Job::resolve(args, environment, output);
    match &args.mode {
        Mode::Help(depth) => print(generate::help::help(*depth)),
        Mode::Version => print(format!("wordle-grep {}\n", env!("CARGO_PKG_VERSION"))),
        Mode::Generate(document) => print(document.text()),
        Mode::ListDicts => commands::list_dicts::run(environment, output),
        Mode::Filter => commands::filter::run(&job()?),
        Mode::Explain => commands::explain::run(&job()?),
        Mode::WhyNot(word) => commands::why_not::run(&job()?, word),
        Mode::LetterStats => commands::letters::stats(&job()?),
        Mode::Cover(size) => commands::letters::cover(&job()?, size.get()),
        Mode::Suggest => commands::play::suggest(&job()?),
        Mode::Solve(answer) => commands::play::solve(&job()?, answer),
        Mode::Review => commands::play::review(&job()?),
        Mode::Evaluate | Mode::Tree => commands::play::play_all(&job()?),
        Mode::Interactive => commands::interactive::run(&job()?),
    }
}

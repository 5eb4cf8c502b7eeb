//! What a settings file holds.

use std::ffi::OsString;

use crate::cli::args::Args;
use crate::cli::flags::{Flag, Value};

/// One line's option.
#[derive(Debug)]
pub struct Saved {
    pub line: usize,
    pub flag: &'static Flag,
    /// The flag as it was written.
    pub name: String,
    pub value: OsString,
}

#[derive(Debug)]
pub struct Profile {
    pub name: String,
    pub options: Vec<Saved>,
}

#[derive(Debug, Default)]
pub struct Settings {
    /// The lines before the first profile.
    pub top: Vec<Saved>,
    pub profiles: Vec<Profile>,
}

#[derive(Debug)]
pub struct BadLine {
    pub line: usize,
    pub problem: String,
}

impl Saved {
    pub fn store_in(&self, args: &mut Args) -> Result<(), BadLine> {
        (self.flag.handler)(args, &Value { flag: &self.name, typed: self.value.clone() })
            .map_err(|problem| self.bad(problem))
    }

    pub fn bad(&self, problem: impl ToString) -> BadLine {
        BadLine { line: self.line, problem: problem.to_string() }
    }
}

impl Settings {
    pub fn profile(&self, name: &str) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.name == name)
    }
}

/// The arguments that these options alone would give.
pub fn args_of(options: &[&Saved]) -> Result<Args, BadLine> {
    let mut args = Args::default();
    options.iter().try_for_each(|option| option.store_in(&mut args))?;
    Ok(args)
}

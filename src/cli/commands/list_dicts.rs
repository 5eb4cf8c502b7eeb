//! `--list-dicts`.

use crate::alphabet::printable;
use crate::cli::environment::Environment;
use crate::cli::error::{Error, Outcome};
use crate::cli::sources;
use crate::list::Source;
use crate::report::Output;
use crate::report::table::{self, Column, Layout};

pub fn run(environment: &Environment, output: &Output) -> Result<Outcome, Error> {
    let default = sources::default(environment).inspect_err(|error| output.note(error)).ok();
    let installed = environment.places.installed().into_iter().map(|(name, path)| (name, Source::File(path)));
    let mut lists: Vec<(String, Source)> =
        [("builtin".into(), Source::Builtin)].into_iter().chain(installed).collect();
    if let Some(default) = default.clone().filter(|default| lists.iter().all(|(_, source)| source != default))
    {
        lists.push((default.to_string(), default));
    }
    let place = |source: &Source| {
        source.path().map_or("English, from SCOWL".into(), |path| path.display().to_string())
    };
    let columns = vec![
        Column::new("name", &lists, |(name, _)| printable(name)),
        Column::new("from", &lists, |(_, source)| printable(&place(source))),
        Column::new("", &lists, |(_, source)| {
            if Some(source) == default.as_ref() { "default" } else { "" }.into()
        }),
    ];
    table::print(output, columns, Layout::Tabbed);
    Ok(Outcome::Found)
}

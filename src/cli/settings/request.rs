//! `--profile` and `--no-config`, found before the parse that the settings have a say in.

use std::ffi::OsString;

use crate::cli::args::SettingsArgs;
use crate::cli::flags;

/// Mistakes are left for the full parse to report.
pub fn find(arguments: &[OsString]) -> SettingsArgs {
    let mut request = SettingsArgs::default();
    let mut words = arguments.iter().map(|argument| argument.to_string_lossy());
    while let Some(word) = words.next().filter(|word| word != "--") {
        if word == "--no-config" {
            request.no_config = true;
        } else if let Some(name) = word.strip_prefix("--profile=") {
            request.profile = Some(name.into());
        } else if flags::named(&word).is_some_and(|flag| flag.needs_value()) {
            let value = words.next();
            if word == "--profile" {
                request.profile = value.map(Into::into);
            }
        }
    }
    request
}

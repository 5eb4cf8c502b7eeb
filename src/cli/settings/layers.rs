//! Which saved options still hold under a higher layer: a profile, the command line or a pipe.

use super::saved::Saved;
use crate::cli::conflicts;

/// The options that say how a list is laid out.
pub const LAYOUT_OPTIONS: [&str; 3] = ["format", "field", "encoding"];

/// `upper` laid over `lower`.
pub fn stacked<'s>(lower: Vec<&'s Saved>, upper: Vec<&'s Saved>) -> Vec<&'s Saved> {
    let names: Vec<&str> = upper.iter().map(|option| option.flag.long).collect();
    let mut options = left_under(lower, &names);
    for option in upper {
        options.retain(|earlier| !conflicts::exclude_each_other(earlier.flag.long, option.flag.long));
        options.push(option);
    }
    options
}

/// `upper` holds the long names of the higher layer's flags.
pub fn left_under<'s>(lower: Vec<&'s Saved>, upper: &[&str]) -> Vec<&'s Saved> {
    let holds = |option: &&Saved| {
        let long = option.flag.long;
        !upper.iter().any(|&other| other == long || conflicts::exclude_each_other(long, other))
            && !has_lost_its_list(long, &lower, upper)
    };
    lower.iter().copied().filter(holds).collect()
}

/// Whether an option that describes a saved list would now be applied to another.
fn has_lost_its_list(long: &str, lower: &[&Saved], upper: &[&str]) -> bool {
    // It describes the first of these that names a list.
    let lists: &[&str] = match long {
        "min-count" => &["answers", "dict"],
        _ if LAYOUT_OPTIONS.contains(&long) => &["dict", "answers", "without"],
        _ => return false,
    };
    let is_saved = |list: &&str| {
        let is_stock = |option: &Saved| option.value == "builtin" || option.value == "default";
        lower.iter().any(|option| option.flag.long == *list && !is_stock(option))
    };
    lists.iter().position(is_saved).is_some_and(|at| lists[..=at].iter().any(|list| upper.contains(list)))
}

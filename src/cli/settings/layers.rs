//! Which saved options still hold under a higher layer.

use super::format::Saved;
use crate::cli::flags::{self, Flag, Id};

/// `upper` laid over `lower`.
pub fn stacked<'s>(lower: Vec<&'s Saved>, upper: Vec<&'s Saved>) -> Vec<&'s Saved> {
    let mut options = left_under(lower, &upper.iter().map(|option| option.flag.id).collect::<Vec<_>>());
    for option in upper {
        options.retain(|earlier| !earlier.flag.is_rival_of(option.flag));
        options.push(option);
    }
    options
}

/// The saved options that still hold under a higher layer with these flags: a profile, the command line or a pipe.
pub fn left_under<'s>(lower: Vec<&'s Saved>, upper: &[Id]) -> Vec<&'s Saved> {
    let upper_flags: Vec<&Flag> = flags::all().filter(|flag| upper.contains(&flag.id)).collect();
    let is_saved = |list: &Id| {
        lower
            .iter()
            .any(|option| option.flag.id == *list && option.value != "builtin" && option.value != "default")
    };
    // An option that describes a saved list must not be applied to another.
    let has_lost_its_list = |lists: &[Id]| {
        lists.iter().position(is_saved).is_some_and(|at| lists[..=at].iter().any(|list| upper.contains(list)))
    };
    let holds = |flag: &Flag| {
        !upper_flags.iter().any(|other| other.id == flag.id || other.is_rival_of(flag))
            && !has_lost_its_list(flag.describes)
    };
    lower.iter().copied().filter(|option| holds(option.flag)).collect()
}

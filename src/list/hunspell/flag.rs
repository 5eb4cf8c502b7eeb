//! The labels by which stems and affixes name affixes and marks.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flag(pub u32);

/// A mark that the file does not define is on nothing.
pub fn is_marked(flags: &[Flag], mark: Option<Flag>) -> bool {
    mark.is_some_and(|mark| flags.contains(&mark))
}

//! Help, the man page and the completions, all made from the table of flags.

mod completions;
pub mod help;
mod man;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    Man,
    Bash,
    Zsh,
    Fish,
}

impl Document {
    pub fn text(self) -> String {
        match self {
            Self::Man => man::page(),
            Self::Bash => completions::bash(),
            Self::Zsh => completions::zsh(),
            Self::Fish => completions::fish(),
        }
    }
}

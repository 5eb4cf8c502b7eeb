//! Which words a person would take as advice.

use std::borrow::Cow;

use foldhash::HashSet;

/// Which words may be guessed although they cannot win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Probes {
    Common,
    #[default]
    All,
    None,
}

/// When a word may be guessed, from the most freely to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    #[default]
    Always,
    IfPossible,
    /// While it is about as likely as any other answer.
    IfLikely,
    /// When no word of better standing can be the answer.
    LastResort,
    /// As `LastResort`, to finish a game, but it is never advised.
    Avoided,
}

impl Standing {
    pub fn is_shunned(self) -> bool {
        self >= Self::LastResort
    }
}

/// The default allows every word.
#[derive(Default)]
pub struct Manners<'w> {
    pub probes: Probes,
    /// The best standing that a slur or an obscenity can have.
    pub offensive: Standing,
    /// As keys of the alphabet.
    pub avoided: HashSet<Cow<'w, str>>,
}

impl Probes {
    pub fn standing(self, is_common: bool) -> Standing {
        match (self, is_common) {
            (Self::All, _) | (Self::Common, true) => Standing::Always,
            (Self::None, true) => Standing::IfPossible,
            (_, false) => Standing::IfLikely,
        }
    }
}

//! `Constraints` compiled to an anchored regex and a chain of predicates.

pub mod explain;
mod predicate;
mod slot_regex;
pub mod why_not;

use foldhash::HashSet;
pub use predicate::{BadRegexp, Predicate};

use crate::clue::Constraints;
use crate::word::{Folding, Kind, Word};

/// Which side of the chain is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sense {
    #[default]
    Matching,
    Failing,
}

/// Words that are dropped whatever the clues and the sense.
#[derive(Clone, Debug, Default)]
pub struct Dropped {
    pub names: bool,
    /// Keys, as `Folding::key` gives them.
    pub words: HashSet<String>,
}

#[derive(Clone, Debug)]
pub struct Query {
    pub constraints: Constraints,
    pub folding: Folding,
    pub sense: Sense,
    pub dropped: Dropped,
    chain: Vec<Predicate>,
}

impl Query {
    pub fn compile(constraints: Constraints, folding: &Folding) -> Result<Self, BadRegexp> {
        let chain = Predicate::chain(&constraints, folding)?;
        Ok(Self { constraints, chain, folding: folding.clone(), ..Self::any(0) })
    }

    /// Every word of this length.
    pub fn any(length: usize) -> Self {
        Self {
            constraints: Constraints::open(length),
            folding: Folding::ExactAccents,
            sense: Sense::Matching,
            dropped: Dropped::default(),
            chain: Vec::new(),
        }
    }

    pub fn length(&self) -> usize {
        self.constraints.length()
    }

    /// Decides on a word of the query's length.
    pub fn accepts(&self, word: Word) -> bool {
        let key = self.folding.key(word.spelling);
        self.passes_chain(&key) == (self.sense == Sense::Matching)
            && !(self.dropped.names && word.kind == Kind::Name)
            && !self.dropped.words.contains(&*key)
    }

    /// Whether a word fits the clues, leaving the sense and dropped words aside.
    pub fn fits(&self, spelling: &str) -> bool {
        self.passes_chain(&self.folding.key(spelling))
    }

    fn passes_chain(&self, key: &str) -> bool {
        self.chain.iter().all(|predicate| predicate.passes(key))
    }
}

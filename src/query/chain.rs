//! `Constraints` compiled to an anchored regex and a chain of predicates.

use foldhash::HashSet;

use super::constraints::Constraints;
use super::predicate::{BadRegexp, Predicate};
use crate::alphabet::{Alphabet, Kind, Word};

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
    /// Keys, as `Alphabet::key` gives them.
    pub words: HashSet<String>,
}

#[derive(Clone, Debug)]
pub struct Query {
    pub constraints: Constraints,
    pub alphabet: Alphabet,
    pub sense: Sense,
    pub dropped: Dropped,
    pub(super) chain: Vec<Predicate>,
}

impl Query {
    pub fn compile(constraints: Constraints, alphabet: &Alphabet) -> Result<Self, BadRegexp> {
        let chain = Predicate::chain(&constraints, alphabet)?;
        Ok(Self { constraints, chain, alphabet: alphabet.clone(), ..Self::any(0) })
    }

    /// Every word of this length.
    pub fn any(length: usize) -> Self {
        Self {
            constraints: Constraints::open(length),
            alphabet: Alphabet::DEFAULT,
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
        let key = self.alphabet.key(word.spelling);
        self.passes_chain(&key) == (self.sense == Sense::Matching)
            && !(self.dropped.names && word.kind == Kind::Name)
            && !self.dropped.words.contains(&*key)
    }

    /// Whether a word fits the clues, leaving the sense and dropped words aside.
    pub fn fits(&self, spelling: &str) -> bool {
        self.passes_chain(&self.alphabet.key(spelling))
    }

    fn passes_chain(&self, key: &str) -> bool {
        self.chain.iter().all(|predicate| predicate.passes(key))
    }
}

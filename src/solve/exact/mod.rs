//! The proof behind `optimal`: the fewest guesses in all, with no game lost.
//!
//! Every answer counts the same. A guess is passed over only if its floor shows that it cannot
//! beat the best so far, or if another guess splits every set of the answers at least as finely.

mod dominance;
mod prover;
mod root;

pub use root::rank;

//! What all work on one game has at hand.

use crate::game::Lexicon;
use crate::solve::budget::Budget;
use crate::solve::meter::Meter;

#[derive(Clone, Copy)]
pub struct Context<'c> {
    pub lexicon: &'c Lexicon<'c>,
    pub budget: &'c Budget,
    pub meter: &'c Meter,
}

//! How the user chose to play.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    Score,
    Entropy,
    Minimax,
    #[default]
    Best,
    Optimal,
}

#[derive(Clone, Debug)]
pub struct Tactics {
    pub strategy: Strategy,
    /// The fixed guesses, from the first of the game.
    pub opening: Vec<String>,
}

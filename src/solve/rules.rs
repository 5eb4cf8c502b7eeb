//! What the user chose for a game.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    Score,
    Entropy,
    Minimax,
    #[default]
    Best,
    Optimal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Difficulty {
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub strategy: Strategy,
    pub difficulty: Difficulty,
    pub max_guesses: usize,
    /// The fixed guesses, from the first of the game.
    pub opening: Vec<String>,
}

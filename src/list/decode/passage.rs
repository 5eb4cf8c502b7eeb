//! What a decoder tells of its state.

/// Which bytes a decoder passes on as they are, so that a reader may go round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    All,
    WhileAscii,
    Closed,
}

pub mod explain;
pub mod filter;
mod game;
pub mod interactive;
pub mod letters;
pub mod list_dicts;
pub mod play;
pub mod why_not;

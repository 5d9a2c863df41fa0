//! What several screens show of the game's content.

pub mod maps;
pub mod scrubber;
pub mod tiles;
pub mod words;

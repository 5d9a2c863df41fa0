//! What several screens show of the game's content.

pub mod face;
pub mod maps;
pub mod marks;
pub mod scrubber;
pub mod tiles;
pub mod words;

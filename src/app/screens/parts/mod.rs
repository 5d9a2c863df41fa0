//! What several screens show of the game's content.

pub mod doors;
pub mod face;
pub mod goals;
pub mod maps;
pub mod marks;
pub mod paging;
pub mod scrubber;
pub mod seats;
pub mod tiles;
pub mod words;

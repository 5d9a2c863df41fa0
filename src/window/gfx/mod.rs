//! Drawing, with no knowledge of the game: sprites, text and shapes as triangles.

mod material;
mod painter;
mod sprite_quad;

pub use material::Material;
pub use painter::{CircleArc, Disc, Painter, corners_of};
pub use sprite_quad::SpriteQuad;

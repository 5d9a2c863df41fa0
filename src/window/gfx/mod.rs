//! Drawing, with no knowledge of the game: sprites, text and shapes as triangles.

mod device;
mod painter;
mod shader;
mod sprite_quad;

pub use device::{BAKE_EXTENT, LIGHT_MAP, Refused, Target};
pub use painter::{CircleArc, Corner, Disc, OCTAGON, Painter, Source, Transform, corners_of};
pub use shader::{Shader, Uniform};
pub use sprite_quad::SpriteQuad;

//! The one noise texture from which wear, fluids, fire and smoke are made.
//!
//! It must repeat without a seam, which the noise crate's fields do not.

use super::charts::Raster;
use crate::math::{Vec2, lerp, vec2};

const SIDE: usize = 256;

/// A number from 0 to 1 for a cell of a grid. Each `salt` gives another grid.
pub fn luck(column: i32, row: i32, salt: u32) -> f32 {
    let key = [column.to_le_bytes(), row.to_le_bytes(), salt.to_le_bytes()];
    (xxhash_rust::xxh3::xxh3_64(key.as_flattened()) >> 40) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1 that repeats after `period` cells.
pub fn smooth(at: Vec2, period: i32, salt: u32) -> f32 {
    let column = at.x.floor() as i32;
    let row = at.y.floor() as i32;
    let ease = |part: f32| part * part * (3.0 - 2.0 * part);
    let across = ease(at.x - column as f32);
    let corner =
        |x: i32, y: i32| luck((column + x).rem_euclid(period), (row + y).rem_euclid(period), salt);
    let [upper, lower] = [0, 1].map(|y| lerp(corner(0, y), corner(1, y), across));
    lerp(upper, lower, ease(at.y - row as f32))
}

fn clouds(at: Vec2) -> f32 {
    let octaves = [(4, 0.42), (9, 0.27), (19, 0.16), (37, 0.1), (71, 0.05)];
    let octave = |(cells, weight): (i32, f32)| weight * smooth(at * cells as f32, cells, 0);
    0.5 + 1.7 * (octaves.into_iter().map(octave).sum::<f32>() - 0.5)
}

/// The cells around scattered points.
struct Cells {
    nearest: f32,
    second: f32,
    /// The same all over one cell.
    shade: f32,
}

impl Cells {
    fn at(at: Vec2, period: i32) -> Self {
        let at = at * period as f32;
        let mut found = Self { nearest: f32::MAX, second: f32::MAX, shade: 0.0 };
        for neighbour in 0..9 {
            let column = at.x as i32 + neighbour % 3 - 1;
            let row = at.y as i32 + neighbour / 3 - 1;
            let luck = luck(column.rem_euclid(period), row.rem_euclid(period), 1);
            let gap = at.distance(vec2(column as f32 + luck, row as f32 + (luck * 97.0).fract()));
            found.second = found.second.min(gap.max(found.nearest));
            if gap < found.nearest {
                found.nearest = gap;
                found.shade = (luck * 1013.0).fract();
            }
        }
        found
    }
}

/// Its channels are clouds, bubbles, veins and facets.
pub fn texture() -> Raster {
    let texel = |index: usize| {
        let at = vec2((index % SIDE) as f32, (index / SIDE) as f32) / SIDE as f32;
        let cells = Cells::at(at, 8);
        let bubbles = 1.0 - 0.95 * cells.nearest.powi(2) - 0.4 * Cells::at(at, 19).nearest.powi(2);
        let veins = 1.0 - 1.6 * (cells.second - cells.nearest);
        [clouds(at), bubbles, veins, cells.shade].map(|level| (level * 255.0) as u8)
    };
    Raster { width: SIDE, height: SIDE, pixels: (0..SIDE * SIDE).flat_map(texel).collect() }
}

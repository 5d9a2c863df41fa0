//! Circles and rays against a room's tiles. Walls stop everything, and water stops only bodies.

use std::sync::Arc;

use crate::balance::{Map, TILE, Tile};
use crate::math::{Rect, Vec2, vec2};

/// Resting against a wall is not being in it.
const SLACK: f32 = 0.01;

/// From this many tiles to the nearest wall, leaping along a ray is worth a try.
const OPEN_GROUND: u8 = 3;

/// A room's walls. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Walls(Arc<Map>);

impl Walls {
    pub(crate) fn new(map: impl Into<Arc<Map>>) -> Self {
        Self(map.into())
    }

    pub(crate) fn map(&self) -> &Map {
        &self.0
    }

    /// The room's width and height, outer walls included.
    pub fn size(&self) -> Vec2 {
        self.0.size()
    }

    pub(crate) fn bounds(&self) -> Rect {
        let size = self.size();
        Rect::new(0.0, 0.0, size.x, size.y)
    }

    /// Whether a circle lies wholly on the floor.
    pub fn fits(&self, centre: Vec2, radius: f32) -> bool {
        self.bounds().contains(centre)
            && self.0.is_floor(Tile::at(centre))
            && self.deepest_overlap(centre, radius - SLACK).is_none()
    }

    /// The way out of the wall that a circle overlaps most: a unit normal and a depth.
    fn deepest_overlap(&self, centre: Vec2, radius: f32) -> Option<(Vec2, f32)> {
        if f32::from(self.0.clearance(Tile::at(centre))) * TILE - TILE >= radius {
            return None;
        }
        let reach = Vec2::splat(radius);
        let first = Tile::at(centre - reach);
        let last = Tile::at(centre + reach);
        let mut nearest = None;
        let mut least_squared = radius * radius;
        for row in first.row..=last.row {
            for tile in (first.column..=last.column).map(|column| Tile { column, row }) {
                if !self.0.is_floor(tile) {
                    let away = centre - tile.rect().nearest(centre);
                    if away.length_squared() < least_squared {
                        nearest = Some(away);
                        least_squared = away.length_squared();
                    }
                }
            }
        }
        nearest.map(|away| (away.unit(), radius - least_squared.sqrt()))
    }

    /// Moves a circle that fits by `path`, sliding along walls. It fits afterwards, too.
    ///
    /// Returns where it ends, and the normal of the last wall that it touched.
    pub(crate) fn slide(&self, from: Vec2, path: Vec2, radius: f32) -> (Vec2, Option<Vec2>) {
        let room = f32::from(self.0.clearance(Tile::at(from))) * TILE - TILE;
        if path.x.abs().max(path.y.abs()) + radius <= room {
            return (from + path, None);
        }
        // In steps shorter than the radius, the centre never enters a wall.
        let steps = (path.length() / (0.9 * radius)) as u32 + 1;
        let step = path / steps as f32;
        let mut position = from;
        let mut touched = None;
        for _ in 0..steps {
            let mut next = position + step;
            let mut pushes = 0;
            while let Some((normal, depth)) = self.deepest_overlap(next, radius - SLACK / 2.0) {
                touched = Some(normal);
                if pushes == 3 {
                    // Wedged in a gap that is too narrow.
                    return (position, touched);
                }
                next += normal * (depth + SLACK / 2.0);
                pushes += 1;
            }
            position = next;
        }
        (position, touched)
    }

    /// A distance within which no wall stands, whichever way. It falls a little short, for rounding.
    pub(crate) fn open_range(&self, from: Vec2) -> f32 {
        (f32::from(self.0.openness(Tile::at(from))) - 1.0) * TILE * 0.95
    }

    /// How much of `path` (0 to 1) a shot travels before it meets a wall.
    #[inline]
    pub(crate) fn raycast(&self, from: Vec2, path: Vec2) -> f32 {
        self.cast(from, path, Map::openness)
    }

    /// How much of `path` (0 to 1) lies on the floor, before any wall or water.
    #[inline]
    pub(crate) fn raycast_floor(&self, from: Vec2, path: Vec2) -> f32 {
        self.cast(from, path, Map::clearance)
    }

    #[inline]
    fn cast(&self, from: Vec2, path: Vec2, room: impl Fn(&Map, Tile) -> u8) -> f32 {
        match room(&self.0, Tile::at(from)) {
            0 => 0.0,
            tiles if path.x.abs().max(path.y.abs()) < f32::from(tiles - 1) * TILE => 1.0,
            OPEN_GROUND.. if self.is_wide_open(from, path, &room) => 1.0,
            _ => self.walk(from, path, room),
        }
    }

    /// Whether leaps as long as the room around each landing cover the path, with a tile to spare.
    #[inline(never)]
    fn is_wide_open(&self, from: Vec2, path: Vec2, room: impl Fn(&Map, Tile) -> u8) -> bool {
        let per_tile = TILE / path.x.abs().max(path.y.abs());
        let mut part = 0.0;
        while part < 1.0 {
            match room(&self.0, Tile::at(from + path * part)) {
                tiles @ 3.. => part += f32::from(tiles - 2) * per_tile,
                _ => return false,
            }
        }
        true
    }

    /// Tile by tile.
    #[inline(never)]
    fn walk(&self, from: Vec2, path: Vec2, room: impl Fn(&Map, Tile) -> u8) -> f32 {
        let mut tile = Tile::at(from);
        // For one axis: the step's sign, the part at the next grid line, and the part per tile.
        let crossings = |start: f32, travel: f32, edge: f32| match travel {
            ..-1e-6 => (-1, (edge - start) / travel, -TILE / travel),
            1e-6.. => (1, (edge + TILE - start) / travel, TILE / travel),
            _ => (0, f32::INFINITY, 0.0),
        };
        let (column_step, mut next_column, column_part) = crossings(from.x, path.x, tile.rect().x);
        let (row_step, mut next_row, row_part) = crossings(from.y, path.y, tile.rect().y);
        loop {
            let part = next_column.min(next_row);
            if part >= 1.0 {
                return 1.0;
            }
            if next_column < next_row {
                tile.column += column_step;
                next_column += column_part;
            } else {
                tile.row += row_step;
                next_row += row_part;
            }
            if room(&self.0, tile) == 0 {
                return part.max(0.0);
            }
        }
    }

    /// The way in which something leaves that has come up to a wall along `direction`.
    pub(crate) fn rebound(&self, at: Vec2, direction: Vec2) -> Vec2 {
        let is_blocked = |step: Vec2| self.0.is_wall(Tile::at(at + step * 2.0));
        match (is_blocked(vec2(direction.x, 0.0)), is_blocked(vec2(0.0, direction.y))) {
            (true, false) => vec2(-direction.x, direction.y),
            (false, true) => vec2(direction.x, -direction.y),
            _ => -direction,
        }
    }

    /// Whether no wall stands between two points.
    pub fn line_is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.raycast(from, to - from) >= 1.0
    }

    /// A quick test that, where it holds, spares both [`Self::line_is_clear`] and [`Self::lane_is_clear`].
    pub(crate) fn has_wide_berth(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        radius <= TILE && self.is_wide_open(from, to - from, Map::clearance)
    }

    /// Whether a body of this radius can go straight there.
    pub(crate) fn lane_is_clear(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let side = (to - from).unit().perpendicular() * (0.85 * radius);
        // It need only come within touching distance, so a goal beside a wall still counts.
        let end = to - (to - from).capped(radius);
        let is_dry = |from: Vec2, to: Vec2| self.raycast_floor(from, to - from) >= 1.0;
        is_dry(from + side, end + side)
            && is_dry(from - side, end - side)
            && (radius < TILE / 2.0 || is_dry(from, to))
    }
}

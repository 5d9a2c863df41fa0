//! The outline of a set of tiles, with its corners cut. Each tile's share depends only on its neighbours.

use crate::balance::{TILE, Tile};
use crate::math::{Vec2, vec2};

/// A straight piece of an outline, clockwise around what is solid.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub tile: Tile,
    ends: [Vec2; 2],
    /// Out of what is solid.
    pub normal: Vec2,
    /// The normals of the pieces that it meets.
    neighbours: [Vec2; 2],
}

impl Edge {
    /// Its ends when the whole outline is moved this far into what is solid.
    pub fn ends(&self, depth: f32) -> [Vec2; 2] {
        [0, 1].map(|end| {
            let other = self.neighbours[end];
            self.ends[end] - (self.normal + other) * (depth / (1.0 + self.normal.dot(other)))
        })
    }

    /// The same on top of a wall. Its front takes that height from its own tiles, so it hides no floor.
    pub fn raised_ends(&self, depth: f32, height: f32) -> [Vec2; 2] {
        let ends = self.ends(depth);
        [0, 1].map(|end| {
            let is_at_a_front = self.is_front() || self.neighbours[end].y > 0.1;
            ends[end] - vec2(0.0, height * f32::from(is_at_a_front))
        })
    }

    /// It faces down the screen, towards the eye.
    pub fn is_front(&self) -> bool {
        self.normal.y > 0.1
    }

    pub fn is_a_whole_side(&self) -> bool {
        self.neighbours == [self.normal; 2]
    }

    pub fn middle(&self) -> Vec2 {
        self.ends[0].lerp(self.ends[1], 0.5)
    }

    /// The band between two of its lines, with each corner's place in a sprite one tile long.
    pub fn band(&self, top: [Vec2; 2], bottom: [Vec2; 2]) -> [(Vec2, Vec2); 4] {
        let along = self.normal.perpendicular();
        let corner = |at: Vec2, line: [Vec2; 2], down: f32| {
            (at, vec2(0.5 + (at - line[0].lerp(line[1], 0.5)).dot(along) / TILE, down))
        };
        [
            corner(top[0], top, 0.0),
            corner(top[1], top, 0.0),
            corner(bottom[1], bottom, 1.0),
            corner(bottom[0], bottom, 1.0),
        ]
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Bend {
    Straight,
    Convex,
    Concave,
}

pub struct Outline<F> {
    pub is_solid: F,
    /// How much is cut from each side of a corner. At half a tile, stairs become a straight slope.
    pub cut: f32,
}

impl<F: Fn(Tile) -> bool> Outline<F> {
    fn is_solid_at(&self, tile: Tile, step: Vec2) -> bool {
        (self.is_solid)(tile.offset(step.x as i32, step.y as i32))
    }

    pub fn edges(&self, tiles: impl Iterator<Item = Tile>) -> Vec<Edge> {
        let mut edges = Vec::new();
        for tile in tiles.filter(|tile| (self.is_solid)(*tile)) {
            let normals = Tile::SIDES.map(|(x, y)| vec2(x as f32, y as f32));
            for normal in normals.into_iter().filter(|normal| !self.is_solid_at(tile, *normal)) {
                self.add_side(tile, normal, &mut edges);
            }
        }
        edges
    }

    /// One side of a tile, and the cut at its clockwise end.
    fn add_side(&self, tile: Tile, normal: Vec2, edges: &mut Vec<Edge>) {
        let end = |way: Vec2| {
            let corner = tile.centre() + (normal + way) * (TILE / 2.0);
            if self.is_solid_at(tile, way + normal) {
                (Bend::Concave, corner - way * self.cut, (normal - way).unit())
            } else if self.is_solid_at(tile, way) {
                (Bend::Straight, corner, normal)
            } else {
                (Bend::Convex, corner - way * self.cut, (normal + way).unit())
            }
        };
        let along = normal.perpendicular();
        let (_, from, before) = end(-along);
        let (bend, to, after) = end(along);
        edges.push(Edge { tile, ends: [from, to], normal, neighbours: [before, after] });
        if bend != Bend::Straight {
            let turn = if bend == Bend::Convex { 1.0 } else { -1.0 };
            let beyond = to + (along - normal * turn) * self.cut;
            edges.push(Edge {
                tile,
                ends: [to, beyond],
                normal: after,
                neighbours: [normal, along * turn],
            });
        }
    }

    /// The convex shapes within a tile that lie inside the outline.
    pub fn shapes(&self, tile: Tile) -> Vec<Vec<Vec2>> {
        let is_solid = (self.is_solid)(tile);
        let mut whole = Vec::new();
        let mut shapes = Vec::new();
        for (x, y) in Tile::SIDES {
            let first = vec2(x as f32, y as f32);
            let second = first.perpendicular();
            let corner = tile.centre() + (first + second) * (TILE / 2.0);
            let cut = [corner - second * self.cut, corner - first * self.cut];
            let around = [first, second, first + second].map(|step| self.is_solid_at(tile, step));
            match (is_solid, around) {
                (true, [false, false, false]) => whole.extend(cut),
                (true, _) => whole.push(corner),
                (false, [true, true, _]) => shapes.push(vec![cut[0], corner, cut[1]]),
                (false, _) => {}
            }
        }
        shapes.extend(is_solid.then_some(whole));
        shapes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::noise::luck;

    fn tiles() -> impl Iterator<Item = Tile> {
        (0..26 * 26).map(|at| Tile { column: at % 26 - 1, row: at / 26 - 1 })
    }

    fn rubble(tile: Tile) -> bool {
        let is_inside = (0..24).contains(&tile.column) && (0..24).contains(&tile.row);
        is_inside && luck(tile.column, tile.row, 0) < 0.5
    }

    #[test]
    fn the_outline_of_any_tiles_is_closed_at_any_depth_and_height() {
        let edges = Outline { is_solid: rubble, cut: 10.0 }.edges(tiles());
        assert!(edges.len() > 500);
        let ends: Vec<[Vec2; 2]> = edges.iter().map(|edge| edge.raised_ends(6.0, 12.0)).collect();
        for [_, to] in &ends {
            assert!(ends.iter().any(|[from, _]| from.distance(*to) < 0.01), "a gap at {to:?}");
        }
    }

    #[test]
    fn the_shapes_fill_just_what_the_outline_encloses() {
        let outline = Outline { is_solid: rubble, cut: 10.0 };
        let swept = |from: Vec2, to: Vec2| f64::from(from.perpendicular().dot(to)) / 2.0;
        let enclosed: f64 =
            outline.edges(tiles()).iter().map(|it| swept(it.ends[0], it.ends[1])).sum();
        let area = |shape: Vec<Vec2>| {
            (0..shape.len()).map(|at| swept(shape[at], shape[(at + 1) % shape.len()])).sum::<f64>()
        };
        let filled: f64 = tiles().flat_map(|tile| outline.shapes(tile)).map(area).sum();
        assert!((enclosed - filled).abs() < 1.0, "{enclosed} against {filled}");
    }
}

//! Shaping a mission's map: water and rock from noise, then clearings and the ways between them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::world::Field;
use crate::balance::Tile;
use crate::balance::schema::Terrain;
use crate::math::{Vec2, vec2};
use crate::rng::Stream;

/// Sites keep this many tiles from the map's edge.
pub const MARGIN: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TileKind {
    Floor,
    Water,
    Rock,
}

pub struct Ground {
    columns: i32,
    rows: i32,
    cover: Vec<TileKind>,
}

fn around(tile: Tile, reach: i32) -> impl Iterator<Item = Tile> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| tile.offset(x, y)))
}

/// The value below which this percentage of them lies.
fn percentile(values: &[f32], percent: f32) -> f32 {
    let place = (values.len() as f32 * percent / 100.0) as usize;
    let mut values = values.to_vec();
    if place < values.len() {
        *values.select_nth_unstable_by(place, f32::total_cmp).1
    } else {
        f32::MAX
    }
}

impl Ground {
    pub fn new(terrain: &Terrain, columns: i32, rows: i32, rng: &mut Stream) -> Self {
        let mut ground = Self { columns, rows, cover: Vec::new() };
        let hills = Field::new(rng, 2.0 * terrain.hill_tiles.get(), 2);
        let rocks = Field::new(rng, 2.0 * terrain.rock_tiles.get(), 1);
        let bends = Field::new(rng, 2.2, 1);
        let across = rng.direction();
        let place = |tile: Tile| vec2(tile.column as f32, tile.row as f32);
        let height = |tile: Tile| {
            let off = vec2(place(tile).x / columns as f32, place(tile).y / rows as f32) * 2.0
                - Vec2::splat(1.0);
            let bend = 0.4 * bends.at(vec2(off.dot(across.perpendicular()), 0.0));
            hills.at(place(tile)) - terrain.dome.get() * off.length()
                + terrain.valley.get() * (off.dot(across) + bend).abs()
        };
        let heights: Vec<f32> = ground.tiles().map(height).collect();
        let softness: Vec<f32> = ground.tiles().map(|tile| rocks.at(place(tile))).collect();
        let sea = percentile(&heights, terrain.water_percent.get());
        let hard = percentile(&softness, terrain.rock_percent.get());
        let cover = |(index, tile): (usize, Tile)| {
            if !ground.is_inside(tile, 1) {
                TileKind::Rock
            } else if heights[index] < sea {
                TileKind::Water
            } else if softness[index] < hard {
                TileKind::Rock
            } else {
                TileKind::Floor
            }
        };
        ground.cover = ground.tiles().enumerate().map(cover).collect();
        ground
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Tile { column, row }))
    }

    pub fn is_inside(&self, tile: Tile, margin: i32) -> bool {
        (margin..self.columns - margin).contains(&tile.column)
            && (margin..self.rows - margin).contains(&tile.row)
    }

    fn index(&self, tile: Tile) -> usize {
        (tile.row * self.columns + tile.column) as usize
    }

    fn at(&self, tile: Tile) -> TileKind {
        if self.is_inside(tile, 0) { self.cover[self.index(tile)] } else { TileKind::Rock }
    }

    /// It has floor for this many tiles all around.
    pub fn is_roomy(&self, tile: Tile, reach: i32) -> bool {
        around(tile, reach).all(|it| self.at(it) == TileKind::Floor)
    }

    /// Lays a round patch of floor.
    pub fn clear(&mut self, centre: Tile, reach: i32) {
        for tile in around(centre, reach) {
            let x = tile.column - centre.column;
            let y = tile.row - centre.row;
            let index = self.index(tile);
            if x * x + y * y <= reach * reach + reach && self.is_inside(tile, 1) {
                self.cover[index] = TileKind::Floor;
            }
        }
    }

    /// Lays a way three tiles wide between two, over as little water and rock as is reasonable.
    pub fn join(&mut self, from: Tile, to: Tile) {
        let mut came_from: Vec<Option<Tile>> = vec![None; self.cover.len()];
        let mut open = BinaryHeap::from([Reverse((0, from.row, from.column, 0, 0))]);
        while let Some(Reverse((cost, row, column, x, y))) = open.pop() {
            let tile = Tile { column, row };
            if came_from[self.index(tile)].is_some() {
                continue;
            }
            came_from[self.index(tile)] = Some(tile.offset(-x, -y));
            if tile == to {
                break;
            }
            for (across, down) in Tile::SIDES {
                let next = tile.offset(across, down);
                if self.is_inside(next, 2) && came_from[self.index(next)].is_none() {
                    let edge = [-1, 0, 1]
                        .map(|side| next.offset(across + side * down, down + side * across));
                    let digging =
                        3 * edge.iter().filter(|it| self.at(**it) != TileKind::Floor).count();
                    // Turning costs too, so that causeways run straight.
                    let step = 2 + digging + 2 * usize::from((across, down) != (x, y));
                    open.push(Reverse((cost + step, next.row, next.column, across, down)));
                }
            }
        }
        let mut tile = to;
        while let Some(before) = came_from[self.index(tile)].filter(|_| tile != from) {
            self.clear(tile, 1);
            tile = before;
        }
    }

    /// Takes away all floor that a large body cannot reach from `entry`, so that none gets stuck.
    pub fn keep_reachable(&mut self, entry: Tile) {
        let mut seen = vec![false; self.cover.len()];
        let mut kept = vec![false; self.cover.len()];
        let mut open = vec![entry];
        while let Some(tile) = open.pop() {
            if self.is_roomy(tile, 1) && !std::mem::replace(&mut seen[self.index(tile)], true) {
                around(tile, 1).for_each(|it| kept[self.index(it)] = true);
                open.extend(Tile::SIDES.map(|(x, y)| tile.offset(x, y)));
            }
        }
        let cover = |tile: Tile| match self.at(tile) {
            TileKind::Floor if kept[self.index(tile)] => TileKind::Floor,
            TileKind::Floor if around(tile, 1).any(|it| self.at(it) == TileKind::Water) => {
                TileKind::Water
            }
            TileKind::Floor => TileKind::Rock,
            other => other,
        };
        self.cover = self.tiles().map(cover).collect();
    }

    /// As a layout draws it, with `marks` on top.
    pub fn drawing(&self, marks: &[(Tile, char)]) -> String {
        let mut signs: Vec<char> = (self.cover.iter())
            .map(|cover| match cover {
                TileKind::Floor => '.',
                TileKind::Water => '~',
                TileKind::Rock => '#',
            })
            .collect();
        marks.iter().for_each(|(tile, sign)| signs[self.index(*tile)] = *sign);
        signs.chunks(self.columns as usize).flat_map(|row| row.iter().chain(&['\n'])).collect()
    }
}

//! A room's floor and walls.
//!
//! Without a graphics card every pixel drawn costs time, but clearing the window is nearly free. So
//! the floor is the background colour, and only what differs from it is drawn.

use super::painter::{Ink, Painter, Stamp};
use super::water;
use crate::art::{BiomeLook, Colour, Font, Sprite, looks, palette};
use crate::balance::{Map, TILE, Tile};
use crate::math::{Rect, Vec2, lerp, vec2};
use crate::rng::{Purpose, Stream};
use crate::sim::Walls;

/// How much of a wall's side shows.
const WALL_FACE: f32 = 13.0;
const WALL_SHADOW: f32 = 9.0;
const POOL_PITCH: f32 = 640.0;
const PANEL: f32 = 2.0 * TILE;

struct Pool {
    centre: Vec2,
    radius: f32,
    strength: f32,
}

pub struct Floor {
    walls: Walls,
    number: Option<u32>,
    look: &'static BiomeLook,
    light: Colour,
    /// None overlaps another, so they need no blending.
    pools: Vec<Pool>,
    decals: Vec<(Sprite, Vec2)>,
    /// Stretches of each row that are neither floor nor the wall around it.
    voids: Vec<Rect>,
    shadows: Vec<(Rect, [Colour; 4])>,
}

fn is_open(map: &Map, tile: Tile, columns: i32, rows: i32) -> bool {
    !map.is_wall(tile.offset(columns, rows))
}

/// Floor, or a wall that touches it.
fn is_exposed(map: &Map, tile: Tile) -> bool {
    (0..9).any(|at| is_open(map, tile, at % 3 - 1, at / 3 - 1))
}

impl Floor {
    pub fn new(walls: Walls, number: Option<u32>, biome: Option<&str>) -> Self {
        let (map, look, room) = (walls.map(), looks().biome(biome), number.unwrap_or(1));
        let mut rng = Stream::new("floor", Purpose::Cosmetics, room);
        let light = look.lights[(room as usize - 1) % look.lights.len()];
        let (size, mut pools) =
            (walls.size(), vec![Pool { centre: map.pad.centre(), radius: 140.0, strength: 0.16 }]);
        // Two each way in a room, and more on a mission's map.
        let spread = |length: f32, edge: f32| {
            let last = (length / POOL_PITCH).floor().max(2.0) - 1.0;
            (0..=last as u32).map(move |step| lerp(edge, 1.0 - edge, step as f32 / last))
        };
        for (x, y) in spread(size.y, 0.25).flat_map(|y| spread(size.x, 0.17).map(move |x| (x, y))) {
            let centre = vec2(size.x * x, size.y * y) + rng.direction() * 30.0;
            let room_for =
                pools.iter().map(|it| it.centre.distance(centre) - it.radius).fold(90.0, f32::min);
            pools.push(Pool {
                centre,
                radius: room_for.max(0.0),
                strength: rng.between(0.07, 0.11),
            });
        }
        let is_panel = |tile: &Tile| {
            let is_floor = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .iter()
                .all(|(x, y)| map.is_floor(tile.offset(*x, *y)));
            tile.column % 2 == 0
                && tile.row % 2 == 0
                && is_floor
                && map.hazards.iter().all(|it| it.centre().distance(tile.centre()) > 2.0 * PANEL)
                && tile.centre().distance(map.pad.centre()) > 230.0
        };
        let decals = map.tiles().filter(is_panel).filter_map(|tile| {
            let sprite = *rng.pick(&look.decals)?;
            rng.chance(0.08).then(|| (sprite, tile.rect().corner() + Vec2::splat(TILE)))
        });
        let voids = map.tiles().filter(|tile| !is_exposed(map, *tile)).map(Tile::rect);
        let (decals, voids, shadows) = (decals.collect(), joined(voids), wall_shadows(map));
        Self { walls, number, look, light, pools, decals, voids, shadows }
    }

    /// What the window must be cleared to.
    pub fn background(&self, high_contrast: bool) -> Colour {
        if high_contrast { palette::BLACK } else { self.look.floor.plus(self.light.glowing(0.025)) }
    }

    fn tiles_in(&self, area: Rect) -> impl Iterator<Item = Tile> {
        let (first, last) = (Tile::at(area.corner()), Tile::at(area.corner() + area.size()));
        let row = move |row| (first.column..=last.column).map(move |column| Tile { column, row });
        (first.row..=last.row).flat_map(row).filter(|tile| self.walls.map().index(*tile).is_some())
    }

    pub fn draw_ground(&self, painter: &mut Painter, area: Rect, high_contrast: bool) {
        let (map, size, base) = (self.walls.map(), self.walls.size(), self.background(false));
        if high_contrast {
            return;
        }
        painter.use_ink(Ink::Opaque);
        for pool in self.pools.iter().filter(|it| area.inset(-it.radius).contains(it.centre)) {
            painter.pool(
                pool.centre,
                pool.radius,
                base.plus(self.light.glowing(pool.strength)),
                base,
            );
        }
        let lines = |from: f32, to: f32| {
            ((from / PANEL).ceil() as i32..=(to / PANEL) as i32).map(|it| it as f32 * PANEL)
        };
        let inner = Rect::new(0.0, 0.0, size.x, size.y).inset(TILE);
        let (first, last) =
            (inner.nearest(area.corner()), inner.nearest(area.corner() + area.size()));
        let upright = lines(first.x, last.x).map(|x| (vec2(x, first.y), vec2(x, last.y)));
        let level = lines(first.y, last.y).map(|y| (vec2(first.x, y), vec2(last.x, y)));
        upright.chain(level).for_each(|(from, to)| painter.hairline(from, to, base.shaded(0.66)));
        painter.use_ink(Ink::Wash);
        for (rect, colours) in self.shadows.iter().filter(|(rect, _)| rect.overlaps(area)) {
            painter.gradient(*rect, *colours);
        }
        painter.use_ink(Ink::Opaque);
        let outside = [
            Rect { h: -area.y, ..area },
            Rect { y: size.y, h: area.bottom() - size.y, ..area },
            Rect { w: -area.x, ..area },
            Rect { x: size.x, w: area.right() - size.x, ..area },
        ];
        outside
            .iter()
            .chain(&self.voids)
            .filter(|rect| rect.overlaps(area))
            .for_each(|rect| painter.rect(*rect, palette::VOID));
        painter.use_ink(Ink::Sprites);
        for (sprite, at) in &self.decals {
            painter.stamp(
                Stamp::new(*sprite, *at, 62.0)
                    .tinted(self.light.mix(palette::WHITE, 0.4).faded(0.085)),
            );
        }
        for alcove in &map.alcoves {
            painter.stamp(
                Stamp::new(Sprite::named("floor_alcove"), alcove.centre(), 76.0)
                    .tinted(palette::HEALTH.faded(0.22)),
            );
        }
        if let Some(number) = self.number {
            let (font, text) = (Font::display(84.0), format!("{number:02}"));
            let pen = map.pad.centre() + vec2(104.0, font.cap_height() / 2.0);
            painter.text(&text, font, pen, self.light.faded(0.1));
        }
    }

    pub fn draw_water(&self, painter: &mut Painter, area: Rect, time: f32) {
        let map = self.walls.map();
        let wet: Vec<Tile> = self.tiles_in(area).filter(|tile| map.is_water(*tile)).collect();
        water::draw(painter, map, &wet, (self.look.wall, self.light), time);
    }

    pub fn draw_walls(&self, painter: &mut Painter, area: Rect, high_contrast: bool) {
        let map = self.walls.map();
        let is_open = |tile, x, y| is_open(map, tile, x, y);
        let is_rim = |tile: &Tile| map.is_wall(*tile) && is_exposed(map, *tile);
        let is_exposed = |tile: &Tile| map.index(*tile).is_some() && is_exposed(map, *tile);
        let top = if high_contrast { palette::STEEL } else { self.look.wall.mix(self.light, 0.04) };
        let trim = if high_contrast { palette::WHITE } else { top.mix(self.light, 0.55) };
        let rims: Vec<Tile> = self.tiles_in(area).filter(is_rim).collect();
        let top_of = |tile: Tile| Rect {
            h: TILE - WALL_FACE * f32::from(is_open(tile, 0, 1)),
            ..tile.rect()
        };
        painter.use_ink(Ink::Plates);
        for &tile in &rims {
            // The top is brightest where it meets the floor, and sinks into the void behind.
            let corner = |x, y| match [(x, 0), (0, y), (x, y)]
                .map(|(x, y)| tile.offset(x, y))
                .iter()
                .all(is_exposed)
            {
                true => top,
                false => top.mix(palette::VOID, 0.72),
            };
            painter
                .plate(top_of(tile), [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
        }
        painter.use_ink(Ink::Opaque);
        let facing = |tiles: &[Tile], (x, y), part: &dyn Fn(Rect) -> Rect| {
            joined(tiles.iter().filter(|it| is_open(**it, x, y)).map(|it| part(top_of(*it))))
        };
        let (upper, lower) = (top.shaded(0.72), top.shaded(0.42));
        for face in facing(&rims, (0, 1), &|it| Rect { y: it.bottom(), h: WALL_FACE, ..it }) {
            painter.gradient(face, [upper, upper, lower, lower]);
        }
        let mut by_column = rims.clone();
        by_column.sort_by_key(|tile| tile.column);
        let edges = [
            facing(&rims, (0, -1), &|it| Rect { h: 2.0, ..it }),
            facing(&rims, (0, 1), &|it| Rect { y: it.bottom() - 2.0, h: 2.0, ..it }),
            facing(&by_column, (-1, 0), &|it| Rect { w: 2.0, ..it }),
            facing(&by_column, (1, 0), &|it| Rect { x: it.right() - 2.0, w: 2.0, ..it }),
        ];
        edges.into_iter().flatten().for_each(|edge| painter.rect(edge, trim));
        for tile in rims {
            let rect = top_of(tile);
            if is_open(tile, 0, 1) && tile.column % 3 == 1 {
                painter.rect(Rect::new(rect.x + 11.0, rect.bottom() + 5.0, 18.0, 3.0), self.light);
            }
            // Where a face ends against a side wall, that wall's edge runs up to meet it.
            for (side, x) in [(-1, rect.x), (1, rect.right() - 2.0)] {
                if !is_open(tile, 0, 1) && !is_open(tile, side, 0) && is_open(tile, side, 1) {
                    painter.rect(
                        Rect::new(x, rect.bottom() - WALL_FACE - 2.0, 2.0, WALL_FACE + 2.0),
                        trim,
                    );
                }
            }
        }
        painter.use_ink(Ink::Sprites);
    }
}

/// Joins each rectangle to the one before it where together they make one.
fn joined(rects: impl IntoIterator<Item = Rect>) -> Vec<Rect> {
    let mut runs: Vec<Rect> = Vec::new();
    for rect in rects {
        match runs.last_mut() {
            Some(run) if (run.y, run.h, run.right()) == (rect.y, rect.h, rect.x) => run.w += rect.w,
            Some(run) if (run.x, run.w, run.bottom()) == (rect.x, rect.w, rect.y) => {
                run.h += rect.h
            }
            _ => runs.push(rect),
        }
    }
    runs
}

/// The light comes from the top left, so only those walls cast shadows.
fn wall_shadows(map: &Map) -> Vec<(Rect, [Colour; 4])> {
    let (dark, none) = (palette::BLACK.faded(0.42), palette::CLEAR);
    let mut open: Vec<Tile> = map.tiles().filter(|tile| map.openness(*tile) == 1).collect();
    let beside = |tiles: &[Tile], (x, y): (i32, i32), size: Vec2| {
        // A corner's shadow only fills the gap between the other two.
        let is_gap =
            |tile: &Tile| x * y == 0 || is_open(map, *tile, 0, -1) && is_open(map, *tile, -1, 0);
        let shaded = tiles.iter().filter(|tile| !is_open(map, **tile, x, y) && is_gap(tile));
        joined(shaded.map(|tile| Rect { w: size.x, h: size.y, ..tile.rect() }))
    };
    let below = beside(&open, (0, -1), vec2(TILE, WALL_SHADOW));
    let corners = beside(&open, (-1, -1), Vec2::splat(WALL_SHADOW));
    open.sort_by_key(|tile| tile.column);
    let right = beside(&open, (-1, 0), vec2(WALL_SHADOW, TILE));
    [
        (below, [dark, dark, none, none]),
        (right, [dark, none, none, dark]),
        (corners, [dark, none, none, none]),
    ]
    .into_iter()
    .flat_map(|(rects, colours)| rects.into_iter().map(move |rect| (rect, colours)))
    .collect()
}

//! A room's floor and walls.
//!
//! Without a graphics card every pixel drawn costs time, but clearing the window is nearly free. So
//! the floor is the background colour, and only what differs from it is drawn.

use super::painter::{Ink, Painter, Stamp};
use crate::art::{BiomeLook, Colour, Font, Sprite, looks, palette};
use crate::balance::{Map, TILE, Tile};
use crate::math::{Rect, Vec2, vec2};
use crate::rng::{Purpose, Stream};
use crate::sim::Walls;

const SEAM: f32 = 1.5;
/// How much of a wall's side shows.
const WALL_FACE: f32 = 13.0;
const WALL_SHADOW: f32 = 16.0;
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
            (walls.size(), vec![Pool { centre: map.pad.centre(), radius: 200.0, strength: 0.15 }]);
        for (x, y) in [(0.17, 0.25), (0.83, 0.25), (0.17, 0.75), (0.83, 0.75)] {
            let centre = vec2(size.x * x, size.y * y) + rng.direction() * 30.0;
            let room_for =
                pools.iter().map(|it| it.centre.distance(centre) - it.radius).fold(110.0, f32::min);
            pools.push(Pool {
                centre,
                radius: room_for.max(0.0),
                strength: rng.between(0.07, 0.11),
            });
        }
        let is_panel = |tile: &Tile| {
            let is_floor =
                [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|(x, y)| is_open(map, *tile, *x, *y));
            tile.column % 2 == 0
                && tile.row % 2 == 0
                && is_floor
                && map.hazards.iter().all(|it| it.centre().distance(tile.centre()) > 2.0 * PANEL)
                && tile.centre().distance(map.pad.centre()) > 230.0
        };
        let decals = map.tiles().filter(is_panel).filter_map(|tile| {
            let sprite = *rng.pick(&look.decals)?;
            rng.chance(0.11).then(|| (sprite, tile.rect().corner() + Vec2::splat(TILE)))
        });
        let mut voids: Vec<Rect> = Vec::new();
        for rect in map.tiles().filter(|tile| !is_exposed(map, *tile)).map(Tile::rect) {
            match voids.last_mut().filter(|run| run.y == rect.y && run.right() == rect.x) {
                Some(run) => run.w += TILE,
                None => voids.push(rect),
            }
        }
        let decals = decals.collect();
        Self { walls, number, look, light, pools, decals, voids }
    }

    /// What the window must be cleared to.
    pub fn background(&self, high_contrast: bool) -> Colour {
        if high_contrast { palette::BLACK } else { self.look.floor.plus(self.light.glowing(0.025)) }
    }

    fn tiles_in(&self, area: Rect) -> impl Iterator<Item = Tile> {
        self.walls.map().tiles().filter(move |tile| tile.rect().overlaps(area))
    }

    pub fn draw_ground(&self, painter: &mut Painter, area: Rect, high_contrast: bool) {
        let (map, size, base) = (self.walls.map(), self.walls.size(), self.background(false));
        if high_contrast {
            return;
        }
        painter.use_ink(Ink::Opaque);
        for pool in &self.pools {
            painter.disc(
                pool.centre,
                pool.radius,
                base.plus(self.light.glowing(pool.strength)),
                base,
            );
        }
        let lines = |from: f32, to: f32| {
            ((from / PANEL) as i32..=(to / PANEL) as i32).map(|it| it as f32 * PANEL)
        };
        let upright = lines(area.x, area.right()).map(|x| Rect { x, w: SEAM, ..area });
        let level = lines(area.y, area.bottom()).map(|y| Rect { y, h: SEAM, ..area });
        upright.chain(level).for_each(|seam| painter.rect(seam, base.shaded(0.72)));
        painter.use_ink(Ink::Wash);
        for tile in self.tiles_in(area).filter(|tile| map.clearance(*tile) == 1) {
            wall_shadows(painter, map, tile);
        }
        painter.use_ink(Ink::Opaque);
        let outside = [
            Rect { h: -area.y, ..area },
            Rect { y: size.y, h: area.bottom() - size.y, ..area },
            Rect { w: -area.x, ..area },
            Rect { x: size.x, w: area.right() - size.x, ..area },
        ];
        outside.iter().chain(&self.voids).for_each(|rect| painter.rect(*rect, palette::VOID));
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
            let (font, text) = (Font::display(130.0), format!("{number:02}"));
            let pen = map.pad.centre() + vec2(104.0, font.cap_height() / 2.0);
            painter.text(&text, font, pen, self.light.faded(0.1));
        }
    }

    pub fn draw_walls(&self, painter: &mut Painter, area: Rect, high_contrast: bool) {
        let map = self.walls.map();
        let is_open = |tile, x, y| is_open(map, tile, x, y);
        let is_rim = |tile: &Tile| map.is_wall(*tile) && is_exposed(map, *tile);
        let is_exposed = |tile: &Tile| map.index(*tile).is_some() && is_exposed(map, *tile);
        let top = if high_contrast { palette::STEEL } else { self.look.wall.mix(self.light, 0.04) };
        let trim = if high_contrast { palette::WHITE } else { top.mix(self.light, 0.55) };
        painter.use_ink(Ink::Opaque);
        for tile in self.tiles_in(area).filter(is_rim) {
            let mut rect = tile.rect();
            // The top is brightest where it meets the floor, and sinks into the void behind.
            let corner = |x, y| match [(x, 0), (0, y), (x, y)]
                .map(|(x, y)| tile.offset(x, y))
                .iter()
                .all(is_exposed)
            {
                true => top,
                false => top.mix(palette::VOID, 0.72),
            };
            if is_open(tile, 0, 1) {
                rect.h -= WALL_FACE;
                let (upper, lower) = (top.shaded(0.72), top.shaded(0.42));
                painter.gradient(
                    Rect::new(rect.x, rect.bottom(), TILE, WALL_FACE),
                    [upper, upper, lower, lower],
                );
                if tile.column % 3 == 1 {
                    painter
                        .rect(Rect::new(rect.x + 11.0, rect.bottom() + 5.0, 18.0, 3.0), self.light);
                }
            }
            plate(painter, rect, [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
            let edges = [
                (is_open(tile, 0, -1), Rect { h: 2.0, ..rect }),
                (is_open(tile, 0, 1), Rect { y: rect.bottom() - 2.0, h: 2.0, ..rect }),
                (is_open(tile, -1, 0), Rect { w: 2.0, ..rect }),
                (is_open(tile, 1, 0), Rect { x: rect.right() - 2.0, w: 2.0, ..rect }),
            ];
            edges
                .into_iter()
                .filter(|(shows, _)| *shows)
                .for_each(|(_, edge)| painter.rect(edge, trim));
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

/// The light comes from the top left, so only those walls cast shadows.
fn wall_shadows(painter: &mut Painter, map: &Map, tile: Tile) {
    let (rect, dark, none) = (tile.rect(), palette::BLACK.faded(0.42), palette::CLEAR);

    // The corner's shadow only fills the gap between the other two.
    let is_beside_wall = map.is_wall(tile.offset(0, -1)) || map.is_wall(tile.offset(-1, 0));
    let shadows = [
        ((0, -1), Rect { h: WALL_SHADOW, ..rect }, [dark, dark, none, none]),
        ((-1, 0), Rect { w: WALL_SHADOW, ..rect }, [dark, none, none, dark]),
        (
            (-1, -1),
            Rect { w: WALL_SHADOW, h: WALL_SHADOW, ..rect },
            [if is_beside_wall { none } else { dark }, none, none, none],
        ),
    ];
    for (_, area, colours) in
        shadows.into_iter().filter(|((x, y), ..)| map.is_wall(tile.offset(*x, *y)))
    {
        painter.gradient(area, colours);
    }
}

/// One tile of a wall's top: a plate with a lit edge, a dark joint and a slot.
fn plate(painter: &mut Painter, rect: Rect, colours: [Colour; 4]) {
    let shaded = |brightness: f32| colours.map(|colour| colour.shaded(brightness));
    painter.gradient(rect, colours);
    painter.gradient(Rect { h: 4.0, ..rect }, shaded(1.35));
    painter.gradient(Rect { x: rect.right() - 3.0, w: 3.0, ..rect }, shaded(0.6));
    painter.gradient(Rect::around(rect.centre(), vec2(14.0, 3.0)), shaded(0.55));
}

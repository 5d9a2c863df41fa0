//! A room's floor and walls. The light is worked out once, at the corners of the tiles.

use super::painter::{Ink, Painter, Stamp};
use crate::art::{Colour, Font, Sprite, looks, palette};
use crate::balance::{Map, TILE, Tile};
use crate::math::{Rect, Vec2, vec2};
use crate::rng::{Purpose, Stream};
use crate::sim::Walls;

const SEAM: f32 = 2.0;
/// How much of a wall's side shows.
const WALL_FACE: f32 = 13.0;
const WALL_SHADOW: f32 = 22.0;
const POOL_RADIUS: f32 = 330.0;

pub struct Floor {
    walls: Walls,
    number: Option<u32>,
    light: Colour,
    /// For each tile, the colours of its corners.
    lit: Vec<[Colour; 4]>,
    decals: Vec<(Sprite, Vec2)>,
}

impl Floor {
    pub fn new(walls: Walls, number: Option<u32>) -> Self {
        let (map, look, room) = (walls.map(), &looks().floor, number.unwrap_or(1));
        let mut rng = Stream::new("floor", Purpose::Cosmetics, room);
        let light = look.lights[(room as usize - 1) % look.lights.len()];
        let (size, mut pools) = (walls.size(), vec![(map.pad.centre(), 1.0)]);
        for (x, y) in [(0.2, 0.24), (0.8, 0.24), (0.2, 0.76), (0.8, 0.76)] {
            pools.push((
                vec2(size.x * x, size.y * y) + rng.direction() * 70.0,
                rng.between(0.45, 0.8),
            ));
        }
        let shades: Vec<f32> = (0..61).map(|_| rng.between(0.9, 1.12)).collect();
        let lit = map.tiles().map(|tile| {
            let shade = shades[(tile.column / 2 * 7 + tile.row / 2 * 23) as usize % shades.len()];
            super::painter::corners_of(tile.rect()).map(|corner| {
                let pool = |(at, strength): &(Vec2, f32)| {
                    strength * (1.0 - corner.distance(*at) / POOL_RADIUS).max(0.0).powi(2)
                };
                palette::FLOOR
                    .shaded(shade)
                    .plus(light.glowing(0.012 + 0.13 * pools.iter().map(pool).sum::<f32>()))
            })
        });
        let is_panel = |tile: &Tile| {
            let is_floor = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .iter()
                .all(|(x, y)| !map.is_wall(tile.offset(*x, *y)));
            tile.column % 2 == 0
                && tile.row % 2 == 0
                && is_floor
                && tile.centre().distance(map.pad.centre()) > 230.0
        };
        let decals = map.tiles().filter(is_panel).filter_map(|tile| {
            let sprite = *rng.pick(&look.decals)?;
            rng.chance(0.17).then(|| (sprite, tile.rect().corner() + Vec2::splat(TILE)))
        });
        let (lit, decals) = (lit.collect(), decals.collect());
        Self { walls, number, light, lit, decals }
    }

    fn tiles_in(&self, area: Rect) -> impl Iterator<Item = Tile> {
        self.walls.map().tiles().filter(move |tile| tile.rect().overlaps(area))
    }

    pub fn draw_ground(&self, painter: &mut Painter, area: Rect, high_contrast: bool) {
        let map = self.walls.map();
        if high_contrast {
            return;
        }
        // Panels are two tiles square, with a dark seam and a lit lip along the top and left.
        painter.use_ink(Ink::Opaque);
        for tile in self.tiles_in(area).filter(|tile| !map.is_wall(*tile)) {
            let colours = map.index(tile).map_or([palette::FLOOR; 4], |index| self.lit[index]);
            let (rect, seam, lip) = (tile.rect(), colours[0].shaded(0.62), colours[0].shaded(1.22));
            painter.gradient(rect, colours);
            if tile.row % 2 == 0 {
                painter.rect(Rect { h: SEAM + 1.0, ..rect }, lip);
                painter.rect(Rect { h: SEAM, ..rect }, seam);
            }
            if tile.column % 2 == 0 {
                painter.rect(Rect { w: SEAM + 1.0, ..rect }, lip);
                painter.rect(Rect { w: SEAM, ..rect }, seam);
            }
        }
        painter.use_ink(Ink::Wash);
        for tile in self.tiles_in(area).filter(|tile| !map.is_wall(*tile)) {
            wall_shadows(painter, map, tile);
        }
        painter.use_ink(Ink::Sprites);
        for (sprite, at) in &self.decals {
            painter.stamp(
                Stamp::new(*sprite, *at, 68.0)
                    .tinted(self.light.mix(palette::WHITE, 0.4).faded(0.075)),
            );
        }
        if let Some(number) = self.number {
            let (font, text) = (Font::display(130.0), format!("{number:02}"));
            let pen = map.pad.centre() + vec2(104.0, font.cap_height() / 2.0);
            painter.text(&text, font, pen, self.light.faded(0.085));
        }
    }

    pub fn draw_walls(&self, painter: &mut Painter, area: Rect, high_contrast: bool) {
        let map = self.walls.map();
        let is_open = |tile: Tile, x, y| !map.is_wall(tile.offset(x, y));
        let is_rim = |tile: &Tile| {
            map.is_wall(*tile) && (0..9).any(|at| is_open(*tile, at % 3 - 1, at / 3 - 1))
        };
        let is_exposed =
            |tile: &Tile| map.index(*tile).is_some() && (!map.is_wall(*tile) || is_rim(tile));
        let top = if high_contrast { palette::STEEL } else { palette::WALL.mix(self.light, 0.04) };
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

/// The light comes from the top left, so those walls cast the long shadows.
fn wall_shadows(painter: &mut Painter, map: &Map, tile: Tile) {
    let (rect, dark, none) = (tile.rect(), palette::BLACK.faded(0.42), palette::CLEAR);
    let (long, short) = (WALL_SHADOW, WALL_SHADOW / 3.0);
    // The corner's shadow only fills the gap between the other two.
    let is_beside_wall = map.is_wall(tile.offset(0, -1)) || map.is_wall(tile.offset(-1, 0));
    let shadows = [
        ((0, -1), Rect { h: long, ..rect }, [dark, dark, none, none]),
        ((-1, 0), Rect { w: long, ..rect }, [dark, none, none, dark]),
        (
            (-1, -1),
            Rect { w: long, h: long, ..rect },
            [if is_beside_wall { none } else { dark }, none, none, none],
        ),
        ((0, 1), Rect { y: rect.bottom() - short, h: short, ..rect }, [none, none, dark, dark]),
        ((1, 0), Rect { x: rect.right() - short, w: short, ..rect }, [none, dark, dark, none]),
    ];
    for (_, area, colours) in
        shadows.into_iter().filter(|((x, y), ..)| map.is_wall(tile.offset(*x, *y)))
    {
        painter.gradient(area, colours);
    }
}

/// One tile of a wall's top: a bevelled plate with a dark joint around it and a slot in it.
fn plate(painter: &mut Painter, rect: Rect, colours: [Colour; 4]) {
    let shaded = |brightness: f32| colours.map(|colour| colour.shaded(brightness));
    let face = rect.inset(1.0);
    painter.gradient(rect, shaded(0.55));
    painter.gradient(face, shaded(1.35));
    painter
        .gradient(Rect::new(face.x + 4.0, face.y + 4.0, face.w - 4.0, face.h - 4.0), shaded(0.75));
    painter.gradient(face.inset(4.0), colours);
    painter.gradient(Rect::around(rect.centre(), vec2(14.0, 3.0)), shaded(0.55));
}

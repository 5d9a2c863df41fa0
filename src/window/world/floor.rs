//! A room's floor.
//!
//! Without a graphics card every pixel drawn costs time, but clearing the window is nearly free. So
//! the floor is the background colour, and only what differs from it is drawn.

use super::walls::{self, WallColours, is_exposed, joined};
use super::water;
use crate::art::{BiomeLook, Colour, Font, Sprite, palette};
use crate::balance::{Map, TILE, Tile};
use crate::math::{Rect, Vec2, lerp, vec2};
use crate::rng::{Purpose, Stream};
use crate::sim::Walls;
use crate::window::gfx::{Material, Painter, SpriteQuad};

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
    look: BiomeLook,
    light: Colour,
    /// None overlaps another, so they need no blending.
    pools: Vec<Pool>,
    decals: Vec<(Sprite, Vec2)>,
    /// Stretches of each row that are neither floor nor the wall around it.
    voids: Vec<Rect>,
    shadows: Vec<(Rect, [Colour; 4])>,
}

impl Floor {
    pub fn new(walls: Walls, number: Option<u32>, look: &BiomeLook) -> Self {
        let map = walls.map();
        let room = number.unwrap_or(1);
        let mut rng = Stream::new("floor", Purpose::Cosmetics, room);
        let light = look.lights[(room as usize - 1) % look.lights.len()];
        let pools = light_pools(map, walls.size(), &mut rng);
        let decals = scatter_decals(map, &look.decals, &mut rng);
        let voids = map.tiles().filter(|tile| !is_exposed(map, *tile)).map(Tile::rect);
        let voids = joined(voids);
        let shadows = walls::shadows(map);
        Self { walls, number, look: look.clone(), light, pools, decals, voids, shadows }
    }

    /// What the window must be cleared to.
    pub fn background(&self, high_contrast: bool) -> Colour {
        if high_contrast { palette::BLACK } else { self.look.floor.plus(self.light.glowing(0.025)) }
    }

    fn tiles_in(&self, area: Rect) -> impl Iterator<Item = Tile> {
        let first = Tile::at(area.corner());
        let last = Tile::at(area.corner() + area.size());
        let row = move |row| (first.column..=last.column).map(move |column| Tile { column, row });
        (first.row..=last.row).flat_map(row).filter(|tile| self.walls.map().index(*tile).is_some())
    }

    pub fn draw_ground(&self, painter: &mut Painter, area: Rect, high_contrast: bool) {
        let size = self.walls.size();
        let base = self.background(false);
        if high_contrast {
            return;
        }
        painter.set_material(Material::Opaque);
        for pool in self.pools.iter().filter(|it| area.inset(-it.radius).contains(it.centre)) {
            let lit = base.plus(self.light.glowing(pool.strength));
            painter.pool(pool.centre, pool.radius, lit, base);
        }
        let lines = |from: f32, to: f32| {
            ((from / PANEL).ceil() as i32..=(to / PANEL) as i32).map(|it| it as f32 * PANEL)
        };
        let inner = Rect::new(0.0, 0.0, size.x, size.y).inset(TILE);
        let first = inner.nearest(area.corner());
        let last = inner.nearest(area.corner() + area.size());
        let upright = lines(first.x, last.x).map(|x| (vec2(x, first.y), vec2(x, last.y)));
        let level = lines(first.y, last.y).map(|y| (vec2(first.x, y), vec2(last.x, y)));
        upright.chain(level).for_each(|(from, to)| painter.hairline(from, to, base.shaded(0.66)));
        painter.set_material(Material::Blended);
        for (rect, colours) in self.shadows.iter().filter(|(rect, _)| rect.overlaps(area)) {
            painter.gradient(*rect, *colours);
        }
        painter.set_material(Material::Opaque);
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
        painter.set_material(Material::Sprites);
        self.draw_markings(painter);
    }

    fn draw_markings(&self, painter: &mut Painter) {
        let map = self.walls.map();
        let tint = self.light.mix(palette::WHITE, 0.4).faded(0.085);
        for (sprite, at) in &self.decals {
            painter.sprite(SpriteQuad::new(*sprite, *at, 62.0).tinted(tint));
        }
        for alcove in &map.alcoves {
            let mark = SpriteQuad::new(Sprite::named("floor_alcove"), alcove.centre(), 76.0);
            painter.sprite(mark.tinted(palette::HEALTH.faded(0.22)));
        }
        if let Some(number) = self.number {
            let font = Font::display(84.0);
            let text = format!("{number:02}");
            let pen = map.pad.centre() + vec2(104.0, font.cap_height() / 2.0);
            painter.text(&text, font, pen, self.light.faded(0.1));
        }
    }

    pub fn draw_water(&self, painter: &mut Painter, area: Rect, time: f32) {
        let map = self.walls.map();
        let wet: Vec<Tile> = self.tiles_in(area).filter(|tile| map.is_water(*tile)).collect();
        water::draw(painter, map, &wet, self.look.wall, self.light, time);
    }

    pub fn draw_walls(&self, painter: &mut Painter, area: Rect, high_contrast: bool) {
        let top = if high_contrast { palette::STEEL } else { self.look.wall.mix(self.light, 0.04) };
        let trim = if high_contrast { palette::WHITE } else { top.mix(self.light, 0.55) };
        let colours = WallColours { top, trim, lamp: self.light };
        walls::draw(painter, self.walls.map(), self.tiles_in(area), colours);
    }
}

fn light_pools(map: &Map, size: Vec2, rng: &mut Stream) -> Vec<Pool> {
    let mut pools = vec![Pool { centre: map.pad.centre(), radius: 140.0, strength: 0.16 }];
    // Two each way in a room, and more on a mission's map.
    let spread = |length: f32, edge: f32| {
        let last = (length / POOL_PITCH).floor().max(2.0) - 1.0;
        (0..=last as u32).map(move |step| lerp(edge, 1.0 - edge, step as f32 / last))
    };
    for (x, y) in spread(size.y, 0.25).flat_map(|y| spread(size.x, 0.17).map(move |x| (x, y))) {
        let centre = vec2(size.x * x, size.y * y) + rng.direction() * 30.0;
        let room_for =
            pools.iter().map(|it| it.centre.distance(centre) - it.radius).fold(90.0, f32::min);
        pools.push(Pool { centre, radius: room_for.max(0.0), strength: rng.between(0.07, 0.11) });
    }
    pools
}

fn scatter_decals(map: &Map, sprites: &[Sprite], rng: &mut Stream) -> Vec<(Sprite, Vec2)> {
    let is_panel = |tile: &Tile| {
        let is_floor =
            [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|(x, y)| map.is_floor(tile.offset(*x, *y)));
        tile.column % 2 == 0
            && tile.row % 2 == 0
            && is_floor
            && map.hazards.iter().all(|it| it.centre().distance(tile.centre()) > 2.0 * PANEL)
            && tile.centre().distance(map.pad.centre()) > 230.0
    };
    let decals = map.tiles().filter(is_panel).filter_map(|tile| {
        let sprite = *rng.pick(sprites)?;
        rng.chance(0.08).then(|| (sprite, tile.rect().corner() + Vec2::splat(TILE)))
    });
    decals.collect()
}

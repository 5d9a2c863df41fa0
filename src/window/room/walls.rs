//! Painting walls: their shadows, fronts, copings and machinery, and the hull's rim over the depths.

use super::floor::flush;
use super::outline::{Edge, Outline};
use super::plan::tiles_in;
use super::scenery::Scenery;
use crate::art::{Colour, Sprite, WallMaterial, palette};
use crate::balance::{TILE, Tile};
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::{Painter, Shader};

/// How much of a wall's front shows.
const HEIGHT: f32 = 13.0;
const TRIM_DEPTH: f32 = 8.0;
const RIM_DEPTH: f32 = 22.0;
/// The widths at which each kind of sprite is laid.
const ROOF: f32 = 160.0;
const MACHINE: f32 = 64.0;
const CAP: f32 = 22.0;
const STRUT: f32 = 128.0;
/// The light comes from the top left.
const SHADOW: Vec2 = vec2(22.0, 30.0);
const LAMP_RADIUS: f32 = 150.0;

/// Each of the larger sprites of a wall, with the width at which it is laid.
pub fn sprites(wall: &WallMaterial) -> impl Iterator<Item = (Sprite, f32)> {
    let lists = [
        (std::slice::from_ref(&wall.roof), ROOF),
        (&wall.machines, MACHINE),
        (&wall.struts, STRUT),
    ];
    lists.into_iter().flat_map(|(sprites, width)| sprites.iter().map(move |it| (*it, width)))
}

pub fn paint(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let edges = scenery.wall_outline().edges(tiles_in(area.inset(-2.0 * TILE)));
    shadows(painter, &edges);
    roofs(painter, scenery, area);
    rim(painter, scenery, area);
    sides(painter, scenery, &edges);
    machinery(painter, scenery, area);
    for door in scenery.doors().into_iter().flatten() {
        painter.sprite(flush(Sprite::named("door_frame"), door, 64.0));
    }
}

fn fade(painter: &mut Painter, near: [Vec2; 2], far: [Vec2; 2], colour: Colour) {
    painter.quad([
        (near[0], colour),
        (near[1], colour),
        (far[1], palette::CLEAR),
        (far[0], palette::CLEAR),
    ]);
}

fn shadows(painter: &mut Painter, edges: &[Edge]) {
    painter.set_shader(Shader::Blended);
    for edge in edges {
        let foot = edge.ends(0.0);
        fade(painter, foot, edge.ends(-13.0), palette::BLACK.faded(0.55));
        if edge.normal.dot(SHADOW) > 0.0 {
            fade(painter, foot, foot.map(|end| end + SHADOW), palette::BLACK.faded(0.7));
        }
    }
    painter.reset();
}

fn roofs(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let across = (ROOF / TILE) as i32;
    for tile in tiles_in(area) {
        let first = tile.offset(-tile.column.rem_euclid(across), -tile.row.rem_euclid(across));
        let placed = |at: Vec2| (at, (at - first.rect().corner()) / ROOF);
        for shape in scenery.wall_outline().shapes(tile) {
            painter.skin(
                scenery.material.wall.roof,
                ROOF,
                shape.into_iter().map(placed),
                palette::WHITE.shaded(0.8),
            );
        }
    }
}

/// How brightly the light shows a slope that faces this way.
fn sheen(normal: Vec2) -> Colour {
    palette::WHITE.shaded(0.76 - 0.24 * normal.dot(SHADOW.unit()))
}

fn has_lamp(edge: &Edge) -> bool {
    let along = if edge.normal.x == 0.0 { edge.tile.column } else { edge.tile.row };
    edge.is_a_whole_side() && along.rem_euclid(4) == 2
}

fn sides(painter: &mut Painter, scenery: &Scenery, edges: &[Edge]) {
    let wall = &scenery.material.wall;
    for edge in edges {
        let coping = edge.raised_ends(0.0, HEIGHT);
        let inner = edge.raised_ends(TRIM_DEPTH, HEIGHT);
        fade(
            painter,
            inner,
            edge.raised_ends(TRIM_DEPTH + 5.0, HEIGHT),
            palette::BLACK.faded(0.45),
        );
        if let Some(face) = scenery.pick(&wall.faces, edge.tile).filter(|_| edge.is_front()) {
            let face = if has_lamp(edge) { wall.lamp } else { face };
            let tint = palette::WHITE.shaded(0.85 - 0.3 * edge.normal.x);
            painter.skin(face, TILE, edge.band(coping, edge.ends(0.0)), tint);
        }
        if has_lamp(edge) && !edge.is_front() {
            painter.skin(wall.lamp, TILE, edge.band(coping, inner), palette::WHITE);
        } else if let Some(trim) = scenery.pick(&wall.trims, edge.tile) {
            painter.skin(trim, TILE, edge.band(coping, inner), sheen(edge.normal));
        }
    }
    // It also smooths the edges of the shapes above.
    painter.set_shader(Shader::Blended);
    for [from, to] in edges.iter().map(|edge| edge.ends(-0.4)) {
        painter.line(from, to, 1.6, palette::BLACK.faded(0.85));
    }
    painter.reset();
}

/// The hull is smoothed to whole slopes, which no body can tell from its tiles.
fn brink(scenery: &Scenery) -> Outline<impl Fn(Tile) -> bool> {
    Outline { is_solid: |tile| scenery.plan.is_depths(tile), cut: TILE / 2.0 }
}

fn rim(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let wall = &scenery.material.wall;
    let void = if painter.is_basic() { scenery.depths.ramp[0] } else { palette::CLEAR };
    painter.set_shader(Shader::Opaque);
    for shape in tiles_in(area).flat_map(|tile| brink(scenery).shapes(tile)) {
        painter.polygon(&shape, |_| void);
    }
    painter.reset();
    let edges = brink(scenery).edges(tiles_in(area.inset(-STRUT - TILE)));
    for edge in &edges {
        let brink = edge.ends(0.0);
        fade(painter, brink, edge.ends(24.0), palette::BLACK.faded(0.7));
        if edge.normal.y < -0.1 {
            let foot = brink.map(|end| end + vec2(0.0, 2.0 * HEIGHT));
            fade(painter, foot, foot.map(|end| end + vec2(0.0, TILE)), palette::BLACK.faded(0.8));
            let face = scenery.pick(&wall.faces, edge.tile).unwrap_or(wall.lamp);
            painter.skin(face, TILE, edge.band(brink, foot), palette::WHITE.shaded(0.6));
        }
    }
    for edge in
        edges.iter().filter(|it| (it.tile.column + it.tile.row) % 4 == 0 && it.is_a_whole_side())
    {
        if let Some(strut) =
            scenery.pick(&wall.struts, edge.tile).filter(|_| scenery.luck(edge.tile, "strut") < 0.6)
        {
            let at = edge.middle() - edge.normal * (STRUT / 2.0 - 8.0);
            painter.sprite(
                flush(strut, at, STRUT)
                    .facing(-edge.normal)
                    .tinted(scenery.light.mix(palette::WHITE, 0.5).shaded(0.75)),
            );
        }
    }
    for edge in &edges {
        let Some(sprite) = scenery.pick(&wall.rims, edge.tile) else { continue };
        painter.skin(
            sprite,
            TILE,
            edge.band(edge.ends(0.0), edge.ends(-RIM_DEPTH)),
            sheen(-edge.normal).shaded(0.85),
        );
        let [from, to] = edge.ends(0.0);
        painter.line(from, to, 1.5, palette::BLACK);
    }
}

fn machinery(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let wall = &scenery.material.wall;
    let map = scenery.map();
    let is_roof = |tile: Tile| map.is_wall(tile) && !scenery.plan.is_depths(tile);
    let is_inland =
        |tile: Tile| tiles_in(tile.rect().inset(-TILE)).all(|it| !scenery.plan.is_depths(it));
    let is_block = |tile: Tile| {
        [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|(x, y)| is_roof(tile.offset(*x, *y)))
    };
    for tile in tiles_in(area.inset(-2.0 * TILE)).filter(|tile| is_roof(*tile) && is_inland(*tile))
    {
        let raised = |at: Vec2| at - vec2(0.0, HEIGHT / 2.0);
        let others =
            || tiles_in(tile.rect().inset(-TILE)).filter(|it| *it != tile && is_block(*it));
        let luck = |tile| scenery.luck(tile, "machine");
        // Of two that would overlap, the luckier stands.
        if is_block(tile)
            && is_inland(tile.offset(1, 1))
            && others().all(|other| luck(other) < luck(tile))
        {
            let at = raised(tile.centre() + Vec2::splat(TILE / 2.0));
            scenery
                .pick(&wall.machines, tile)
                .inspect(|it| painter.sprite(flush(*it, at, MACHINE)));
        } else if !is_block(tile) && others().next().is_none() && sides_walled(scenery, tile) <= 1 {
            let at = raised(tile.centre());
            scenery.pick(&wall.caps, tile).inspect(|it| painter.sprite(flush(*it, at, CAP)));
        }
    }
}

fn sides_walled(scenery: &Scenery, tile: Tile) -> usize {
    Tile::SIDES.into_iter().filter(|(x, y)| scenery.map().is_wall(tile.offset(*x, *y))).count()
}

/// The pools of the walls' lamps, and the glow of the depths on the rim.
pub fn light(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let tiles = tiles_in(area.inset(-LAMP_RADIUS - TILE));
    for edge in scenery.wall_outline().edges(tiles.clone()).iter().filter(|edge| has_lamp(edge)) {
        painter.pool(edge.middle() + edge.normal * 44.0, LAMP_RADIUS, scenery.light.glowing(0.42));
        painter.pool(edge.middle() + edge.normal * 10.0, 50.0, scenery.light.glowing(0.6));
    }
    let glow = scenery.depths.ramp[3].glowing(0.25 * scenery.depths.light);
    for edge in brink(scenery).edges(tiles) {
        painter.pool(edge.middle() - edge.normal * 16.0, 70.0, glow);
    }
}

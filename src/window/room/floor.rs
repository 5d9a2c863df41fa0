//! Painting a floor: plates, fittings, markings, wear and the water's edge.

use std::f32::consts::TAU;

use super::plan::{Beneath, tiles_in};
use super::scenery::Scenery;
use crate::art::noise::smooth;
use crate::art::{FloorMaterial, Font, Sprite, palette};
use crate::balance::{MOST_HAZARDS, TILE, Tile};
use crate::math::{Rect, Vec2, vec2};
use crate::window::gfx::{Corner, Painter, Shader, SpriteQuad, Uniform, corners_of};

/// The widths at which each kind of sprite is laid.
const CENTREPIECE: f32 = 440.0;
const RUN: f32 = 160.0;
const INLAY: f32 = 120.0;
const DECAL: f32 = 96.0;
const SKIRTING_DEPTH: f32 = 16.0;
/// Runs may lie this far apart, across and down.
const RUN_PITCH: Vec2 = vec2(400.0, 280.0);
/// From one light overhead to the next.
const LIGHT_PITCH: Vec2 = vec2(480.0, 400.0);

/// Each sprite of a floor, with the width at which it is laid.
pub fn sprites(floor: &FloorMaterial) -> impl Iterator<Item = (Sprite, f32)> {
    let lists = [
        (floor.plates.as_slice(), floor.pitch.x),
        (&floor.patches, floor.pitch.x),
        (floor.centrepiece.as_slice(), CENTREPIECE),
        (&floor.runs, RUN),
        (&floor.inlays, INLAY),
        (&floor.decals, DECAL),
        (floor.skirting.as_slice(), TILE),
    ];
    lists.into_iter().flat_map(|(sprites, width)| sprites.iter().map(move |it| (*it, width)))
}

pub fn paint(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    painter.reset();
    plates(painter, scenery, area);
    fittings(painter, scenery, area);
    runs(painter, scenery, area);
    markings(painter, scenery, area);
    if painter.is_basic() {
        scenery.paint_flat_water(painter, area, scenery.water.ramp[1]);
    } else {
        wear(painter, scenery, area);
        shores(painter, scenery, area);
    }
    painter.reset();
}

/// The cells of a grid that has one on the pad, as far as they may touch `area`, with their middles.
fn cells(scenery: &Scenery, pitch: Vec2, area: Rect) -> impl Iterator<Item = (Tile, Vec2)> {
    let pad = scenery.map().pad.centre();
    let span =
        |from: f32, to: f32, pitch: f32| (from / pitch).floor() as i32..=(to / pitch).ceil() as i32;
    let area = area.moved(-pad);
    let columns = span(area.x, area.right(), pitch.x);
    let cell = move |column, row| {
        (Tile { column, row }, pad + vec2(column as f32 * pitch.x, row as f32 * pitch.y))
    };
    span(area.y, area.bottom(), pitch.y)
        .flat_map(move |row| columns.clone().map(move |column| cell(column, row)))
}

fn plate_cells(scenery: &Scenery, area: Rect) -> impl Iterator<Item = (Tile, Vec2)> {
    let floor = &scenery.material.floor;
    let shift = floor.stagger.fract() * floor.pitch.x;
    let staggered =
        move |(cell, at): (Tile, Vec2)| (cell, at + vec2(shift * (cell.row & 1) as f32, 0.0));
    cells(scenery, floor.pitch, area.inset(-shift.abs())).map(staggered)
}

/// Baked sprites are kept pixel for pixel.
pub fn flush(sprite: Sprite, at: Vec2, width: f32) -> SpriteQuad {
    SpriteQuad { is_upright: true, ..SpriteQuad::new(sprite, at, width) }
}

fn plates(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let floor = &scenery.material.floor;
    for (cell, at) in plate_cells(scenery, area) {
        let is_in_a_patch = smooth(at / 300.0, 64, scenery.number.unwrap_or(0)) > 0.66;
        let patch = scenery.pick(&floor.patches, cell).filter(|_| is_in_a_patch);
        let Some(sprite) = patch.or_else(|| scenery.pick(&floor.plates, cell)) else { continue };
        let tone = palette::WHITE.shaded(1.0 - 0.17 * scenery.luck(cell, "tone"));
        painter.sprite(flush(sprite, at, floor.pitch.x).tinted(tone));
    }
}

fn fittings(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let floor = &scenery.material.floor;
    let map = scenery.map();
    for (cell, at) in plate_cells(scenery, area.inset(-INLAY)) {
        let is_clear = || {
            map.clearance(Tile::at(at)) > 2
                && at.distance(map.pad.centre()) > (CENTREPIECE + INLAY) / 2.0
                && map.hazards.iter().all(|it| it.centre().distance(at) > 1.2 * INLAY)
        };
        let luck = scenery.luck(cell, "fitting");
        if luck < 0.12 && is_clear() {
            scenery.pick(&floor.inlays, cell).inspect(|it| painter.sprite(flush(*it, at, INLAY)));
        } else if luck > 0.8
            && let Some(decal) = scenery.pick(&floor.decals, cell)
        {
            let facing = Vec2::from_angle((scenery.luck(cell, "turn") * 4.0).floor() * TAU / 4.0);
            painter.sprite(flush(decal, at + facing * 14.0, DECAL).facing(facing));
        }
    }
}

fn runs(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let ways = [(vec2(0.0, 1.0), vec2(RUN_PITCH.x, RUN)), (Vec2::RIGHT, vec2(RUN, RUN_PITCH.y))];
    for (way, pitch) in ways {
        for (cell, at) in cells(scenery, pitch, area) {
            let line = if way == Vec2::RIGHT {
                Tile { column: 0, ..cell }
            } else {
                Tile { row: 1000, ..cell }
            };
            if scenery.luck(line, "run") < 0.42
                && let Some(sprite) = scenery.pick(&scenery.material.floor.runs, line)
            {
                painter.sprite(flush(sprite, at, RUN).facing(way));
            }
        }
    }
}

fn markings(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let floor = &scenery.material.floor;
    let map = scenery.map();
    let pad = map.pad.centre();
    if let Some(sprite) = floor.centrepiece {
        painter.sprite(flush(sprite, pad, CENTREPIECE).tinted(palette::WHITE.shaded(0.86)));
    }
    if let Some(skirting) = floor.skirting {
        for edge in scenery.wall_outline().edges(tiles_in(area.inset(-TILE))) {
            let band = edge.band(edge.ends(0.0), edge.ends(-SKIRTING_DEPTH));
            painter.skin(skirting, TILE, band, palette::WHITE);
        }
    }
    for hazard in map.hazards.iter().take(MOST_HAZARDS) {
        painter.sprite(flush(Sprite::named("hazard_socket"), hazard.centre(), 96.0));
    }
    for alcove in &map.alcoves {
        let mark = SpriteQuad::new(Sprite::named("floor_alcove"), alcove.centre(), 76.0);
        painter.sprite(mark.tinted(palette::HEALTH.faded(0.3)));
    }
    if let Some(number) = scenery.number {
        let font = Font::display(84.0);
        let pen = pad + vec2(CENTREPIECE / 2.0 + 24.0, font.cap_height() / 2.0);
        painter.text(&format!("{number:02}"), font, pen, palette::TEXT.faded(0.11));
    }
}

fn wear(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let wear = scenery.material.wear;
    let [red, green, blue, _] = wear.colour.parts();
    let [x, y] = ["x", "y"].map(|axis| 1000.0 * scenery.luck(scenery.map().pad, axis));
    painter.set_shader(Shader::Wear);
    scenery.show_plan_to(painter);
    painter.set_uniform(Uniform::Settled, [red, green, blue, wear.opacity]);
    painter.set_uniform(Uniform::Wear, [wear.cover, wear.relief, wear.grime, wear.cracks]);
    let corner = |at| Corner { detail: [x, y, 0.0, 0.0], ..Corner::new(at, at, palette::WHITE) };
    painter.fan(corners_of(area).map(corner));
}

fn shores(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    let map = scenery.map();
    let wet = tiles_in(area).filter(|tile| {
        matches!(scenery.plan.beneath(map, *tile), Beneath::Water | Beneath::OpenWater)
    });
    for shader in [Shader::Carve, Shader::Shore] {
        painter.set_shader(shader);
        scenery.show_plan_to(painter);
        for tile in wet.clone() {
            let bank = scenery.material.wear.colour.mix(scenery.water.ramp[3], 0.3);
            painter.fan(corners_of(tile.rect()).map(|at| Corner::new(at, at, bank)));
        }
    }
}

/// Pools from lights overhead.
pub fn light(painter: &mut Painter, scenery: &Scenery, area: Rect) {
    const RADIUS: f32 = 380.0;
    let light = scenery.light.mix(palette::TEXT, 0.6);
    for (cell, at) in cells(scenery, LIGHT_PITCH, area.inset(-RADIUS / 2.0)) {
        if (cell.column, cell.row) == (0, 0) {
            painter.pool(at, RADIUS, light.glowing(0.3));
        } else {
            let stray = Vec2::from_angle(TAU * scenery.luck(cell, "stray")) * 110.0;
            painter.pool(
                at + stray,
                RADIUS * 0.85,
                light.glowing(0.5 * scenery.luck(cell, "light")),
            );
        }
    }
}

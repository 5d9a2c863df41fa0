//! Props: conveyors in the floor, and the solid ones that stand on it.

use super::DrawContext;
use crate::art::{Sprite, palette};
use crate::balance::schema::Prop;
use crate::balance::{TILE, Tile};
use crate::math::{Vec2, vec2};
use crate::sim::PropView;
use crate::window::gfx::{Painter, SpriteQuad};

/// A prop's sprite is this many radii wide.
const WIDTH: f32 = 2.9;
/// Light comes from the top left.
const SHADOW_OFFSET: Vec2 = vec2(5.0, 8.0);
const JOLT_SECONDS: f32 = 0.18;
/// A lit prop swells over this much of the end of its fuse.
const SWELL_SECONDS: f32 = 0.7;
const TREADS_PER_TILE: u8 = 2;

pub fn draw_conveyors(painter: &mut Painter, context: DrawContext<'_>) {
    let look = |kind| context.looks.of::<Prop>(kind);
    for belt in context.view.conveyors() {
        let bed = look(belt.kind).sprite.unwrap_or(Sprite::named("prop_conveyor"));
        // A little long, so that no seam shows between two tiles.
        let quad = SpriteQuad::new(bed, belt.position, TILE).stretched(1.04, 1.0);
        painter.sprite(quad.facing(belt.velocity.unit_or(Vec2::RIGHT)));
    }
    let mark_at = |at: Vec2| context.view.walls().map().mark(Tile::at(at));
    for belt in context.view.conveyors() {
        let tread = look(belt.kind).worn.unwrap_or(Sprite::named("prop_conveyor_tread"));
        let way = belt.velocity.unit_or(Vec2::RIGHT);
        let spacing = TILE / f32::from(TREADS_PER_TILE);
        let run = (context.time * belt.velocity.length()).rem_euclid(spacing);
        for place in 0..TREADS_PER_TILE {
            let along = run + spacing * f32::from(place) - TILE / 2.0;
            // At each end of a belt, a tread narrows as it turns over the roller.
            let next = belt.position + way * TILE.copysign(along);
            let is_an_end = mark_at(next) != mark_at(belt.position);
            let length =
                if is_an_end { ((TILE - 2.0 * along.abs()) / spacing).min(1.0) } else { 1.0 };
            let quad = SpriteQuad::new(tread, belt.position + way * along, TILE);
            painter.sprite(quad.facing(way).stretched(length, 1.0));
        }
    }
}

pub fn draw_solid(painter: &mut Painter, context: DrawContext<'_>) {
    for prop in context.view.props() {
        let at = prop.position + SHADOW_OFFSET;
        let shadow = SpriteQuad::soft(Sprite::named("shadow"), at, 4.2 * prop.radius);
        painter.sprite(shadow.tinted(palette::BLACK.faded(0.7)));
    }
    for prop in context.view.props() {
        let sprite = context.looks.of::<Prop>(prop.kind).sprite;
        let quad = posed(sprite.unwrap_or(Sprite::named("prop_cover")), &prop, context.time);
        painter.sprite(quad);
        if prop.integrity < 1.0 && prop.fuse.is_none() {
            let harm = 1.0 - prop.integrity;
            let cracks = SpriteQuad { sprite: Sprite::named("prop_cracks"), ..quad };
            let tint = palette::WHITE.faded((4.0 * harm).min(1.0));
            painter.sprite(cracks.scaled(0.45 + 0.55 * harm).tinted(tint));
        }
    }
}

/// It jumps when it is struck, and swells and rattles once it is lit.
fn posed(sprite: Sprite, prop: &PropView<'_>, time: f32) -> SpriteQuad {
    let ebbing = |seconds: f32, span: f32| (1.0 - seconds / span).max(0.0);
    let jolt = prop.since_struck.map_or(0.0, |since| ebbing(since.seconds(), JOLT_SECONDS));
    let strain = prop.fuse.map_or(0.0, |left| ebbing(left.seconds(), SWELL_SECONDS));
    let rattle = vec2((time * 71.0).sin(), (time * 53.0).cos()) * (2.5 * strain);
    let quad = SpriteQuad::new(sprite, prop.position + rattle, WIDTH * prop.radius);
    SpriteQuad {
        whiteness: 0.55 * strain * strain,
        ..quad.scaled(1.0 + 0.16 * jolt + 0.25 * strain)
    }
}

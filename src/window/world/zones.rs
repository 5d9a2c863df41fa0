//! Zones that are acting: pools of fire, acid or frost, with one outline around all that touch.

use super::DrawContext;
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::Zone;
use crate::math::{Ticks, Vec2, vec2};
use crate::sim::{Team, ZoneState, ZoneView};
use crate::window::gfx::{Corner, Disc, OCTAGON, Painter, Shader, SpriteQuad};
use crate::window::room::{Scenery, set_fluid};

/// Room for the outline around a zone's circle.
const MARGIN: f32 = 16.0;
const FADE_SECONDS: f32 = 0.12;
/// What falls into a zone is in sight for this long.
const FALL_SECONDS: f32 = 0.4;

pub fn is_pooled(zone: &ZoneView<'_>) -> bool {
    zone.state == ZoneState::Acting && zone.lasts > Ticks::ZERO
}

/// It falls from 1 to 0 in its last moment.
pub fn fullness(zone: &ZoneView<'_>) -> f32 {
    (zone.left.seconds() / FADE_SECONDS).min(1.0)
}

#[derive(Clone, Copy)]
struct Circle {
    centre: Vec2,
    radius: f32,
}

impl Circle {
    /// Negative inside it.
    fn power(self, at: Vec2) -> f32 {
        (at - self.centre).length_squared() - self.radius * self.radius
    }
}

/// The part of the plane that belongs to one circle rather than to another. Two that overlap meet on
/// the line through their crossings, so each pixel is drawn once and no rim shows inside the other.
fn cell(circles: &[Circle], index: usize) -> Vec<Vec2> {
    let own = circles[index];
    let mut shape = OCTAGON.map(|way| own.centre + way * (own.radius + MARGIN)).to_vec();
    for (other_index, other) in circles.iter().enumerate() {
        if other_index != index
            && own.centre.distance(other.centre) < own.radius + other.radius + 2.0 * MARGIN
        {
            // Of two in the very same place, the later keeps it.
            let tie = if other_index > index { 0.01 } else { -0.01 };
            shape = clipped(&shape, |at| own.power(at) - other.power(at) + tie);
        }
    }
    shape
}

/// The part of a convex shape where a linear `excess` is negative.
fn clipped(shape: &[Vec2], excess: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (from, to) in shape.iter().zip(shape.iter().cycle().skip(1)) {
        let [here, there] = [excess(*from), excess(*to)];
        kept.extend((here < 0.0).then_some(*from));
        kept.extend(((here < 0.0) != (there < 0.0)).then(|| from.lerp(*to, here / (here - there))));
    }
    kept
}

pub fn draw(painter: &mut Painter, context: DrawContext<'_>, scenery: &Scenery, is_high: bool) {
    let visible = painter.visible();
    for (team, outline) in [(Team::Player, palette::CLEAR), (Team::Hostile, palette::DANGER)] {
        let shows = |it: &ZoneView<'_>| {
            it.team == team && is_pooled(it) && visible.inset(-it.radius).contains(it.position)
        };
        let mut zones: Vec<_> = context.view.zones().filter(shows).collect();
        zones.sort_by_key(|zone| zone.kind);
        if painter.is_basic() || context.settings.high_contrast {
            draw_plainly(painter, context, &zones, outline);
        } else if !zones.is_empty() {
            painter.set_shader(if is_high { Shader::Zone } else { Shader::CheapZone });
            draw_pools(painter, context, scenery, &zones, outline);
        }
    }
    painter.reset();
}

fn circles(zones: &[ZoneView<'_>]) -> Vec<Circle> {
    zones.iter().map(|zone| Circle { centre: zone.position, radius: zone.radius }).collect()
}

fn draw_pools(
    painter: &mut Painter,
    context: DrawContext<'_>,
    scenery: &Scenery,
    zones: &[ZoneView<'_>],
    outline: Colour,
) {
    let circles = circles(zones);
    let mut kind = None;
    scenery.show_plan_to(painter);
    for (index, zone) in zones.iter().enumerate() {
        let Some(fluid) =
            context.looks.fluid_of(zone.kind).and_then(|name| context.visuals.fluid(name))
        else {
            continue;
        };
        if kind.replace(zone.kind) != Some(zone.kind) {
            set_fluid(painter, fluid, context.time);
        }
        // The player's own pools are fainter and have no rim, so that none passes for a danger.
        let depth = fluid.opacity * if zone.team == Team::Player { 0.6 } else { 1.0 };
        let detail = [zone.position.x, zone.position.y, zone.radius, fullness(zone)];
        painter.fan(cell(&circles, index).into_iter().map(|at| Corner {
            depth,
            detail,
            ..Corner::new(at, at, outline)
        }));
    }
}

/// Outlines first, so that the fills hide all of them but the shared one.
fn draw_plainly(
    painter: &mut Painter,
    context: DrawContext<'_>,
    zones: &[ZoneView<'_>],
    outline: Colour,
) {
    zones.iter().for_each(|zone| {
        painter.disc(zone.position, zone.radius + 1.5, Disc::new(outline, 1.0, 1.0))
    });
    let solidity = 0.4 + 0.6 * outline.opacity();
    let look = |zone: &ZoneView<'_>| context.looks.of::<Zone>(zone.kind);
    for zone in zones {
        painter.disc(
            zone.position,
            zone.radius - 1.5,
            Disc::new(look(zone).colour.shaded(0.3), solidity, solidity),
        );
    }
    painter.reset();
    for zone in zones {
        painter.sprite(
            SpriteQuad::new(look(zone).icon, zone.position, 40.0).tinted(look(zone).colour),
        );
    }
}

/// The plates of the room's hazards, which glow as their moment comes.
pub fn draw_fixtures(painter: &mut Painter, context: DrawContext<'_>) {
    for zone in context.view.zones().filter(|zone| zone.hazard) {
        let look = context.looks.of::<Zone>(zone.kind);
        let glow = match zone.state {
            ZoneState::Warning => 0.3 + 0.7 * zone.progress,
            ZoneState::Acting => 1.0,
            // A trap that is set.
            ZoneState::Resting if zone.left == Ticks::ZERO => 0.8,
            _ => 0.3,
        };
        let plate = look.sprite.unwrap_or(Sprite::named("floor_grate"));
        painter.sprite(SpriteQuad::new(plate, zone.position, 70.0).tinted(look.colour.faded(glow)));
    }
}

/// Bombs, rocks and ice, on their way down.
pub fn draw_falling(painter: &mut Painter, context: DrawContext<'_>) {
    let way = vec2(0.45, 1.0).unit();
    for zone in context.view.zones().filter(|zone| zone.state == ZoneState::Warning) {
        let height = zone.left.seconds() / FALL_SECONDS;
        if let Some(sprite) = context.looks.of::<Zone>(zone.kind).falls.filter(|_| height < 1.0) {
            let shadow = SpriteQuad::soft(
                Sprite::named("shadow"),
                zone.position,
                0.7 * zone.radius.min(160.0) * (1.0 - height),
            );
            painter.sprite(shadow.tinted(palette::BLACK.faded(0.45)));
            let at = zone.position - way * (520.0 * height);
            let quad = SpriteQuad::new(sprite, at, zone.radius.min(160.0))
                .facing(way)
                .scaled(1.0 + 0.6 * height);
            painter.sprite(quad.tinted(palette::WHITE.faded(4.0 * (1.0 - height))));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(shape: &[Vec2], at: Vec2) -> bool {
        let mut sides = shape.iter().zip(shape.iter().cycle().skip(1));
        !shape.is_empty()
            && sides.all(|(from, to)| (*to - *from).perpendicular().dot(at - *from) >= 0.0)
    }

    #[test]
    fn zones_that_touch_are_drawn_once_and_no_rim_lies_inside_another() {
        let circles = [
            (0.0, 0.0, 80.0),
            (70.0, 10.0, 50.0),
            (30.0, 60.0, 32.0),
            (0.0, 0.0, 80.0),
            (9.0, 9.0, 20.0),
        ]
        .map(|(x, y, radius)| Circle { centre: vec2(x, y), radius });
        let cells: Vec<_> = (0..circles.len()).map(|index| cell(&circles, index)).collect();
        let points =
            (0..2500).map(|at| vec2((at % 50) as f32 * 4.3 - 90.1, (at / 50) as f32 * 4.1 - 90.3));
        for at in points.filter(|at| circles.iter().any(|it| it.power(*at) < 0.0)) {
            let owners: Vec<_> =
                (0..circles.len()).filter(|index| holds(&cells[*index], at)).collect();
            assert!(
                matches!(owners[..], [owner] if circles[owner].power(at) < 0.0),
                "{at:?}: {owners:?}"
            );
        }
    }
}

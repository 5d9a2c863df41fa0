//! What tells the players of a team apart, and their wrecks.

use std::f32::consts::{PI, TAU};

use super::DrawContext;
use super::figure::{self, Pose};
use super::player::PLAYER_WIDTH;
use crate::art::{Colour, Font, Sprite, palette};
use crate::language::say;
use crate::math::{Vec2, vec2};
use crate::sim::{PlayerView, WreckView};
use crate::window::gfx::{CircleArc, Painter, Shader, SpriteQuad};

/// From the drone up to its marker.
const MARKER_HEIGHT: f32 = 66.0;
const MARKER_WIDTH: f32 = 38.0;
const DASHES: u32 = 24;

/// Its seat's shape and number.
pub fn draw_marker(painter: &mut Painter, context: DrawContext<'_>) {
    let at = context.drone() - vec2(0.0, MARKER_HEIGHT);
    marker(painter, context, at, MARKER_WIDTH);
    let font = Font::display(18.0);
    let number = context.view.seat().to_string();
    let pen = at + vec2(-painter.text_width(&number, font), font.cap_height()) / 2.0;
    painter.text(&number, font, pen, palette::VOID);
}

/// The shape alone.
pub fn marker(painter: &mut Painter, context: DrawContext<'_>, at: Vec2, width: f32) {
    let look = context.looks.seat(context.view.seat());
    let shape = SpriteQuad::new(look.icon, at, width);
    painter.sprite(shape.scaled(1.25).tinted(palette::VOID));
    painter.sprite(shape.tinted(look.colour));
}

/// In the gap of the heat gauge. Needs the blended shader.
pub fn draw_health(painter: &mut Painter, at: Vec2, player: &PlayerView) {
    const SWEEP: f32 = 0.36 * PI;
    let share = player.health / player.max_health;
    let arc = |share: f32| CircleArc {
        centre: at,
        radius: player.radius + 24.0,
        start: (PI + SWEEP) / 2.0 - SWEEP * share,
        sweep: SWEEP * share,
    };
    painter.arc(arc(1.0), 9.0, palette::VOID.faded(0.85));
    painter.arc(arc(share), 5.0, if share > 0.3 { palette::HEALTH } else { palette::ENEMY });
}

/// On the floor: the ground on which friends can pour.
pub fn draw_reach(painter: &mut Painter, context: DrawContext<'_>, wreck: WreckView) {
    let centre = context.drone();
    let colour = context.own_colour();
    painter.set_shader(Shader::Blended);
    let glow = 0.14 + 0.05 * (4.0 * context.time).sin();
    painter.inner_glow(CircleArc::whole(centre, wreck.reach), 46.0, colour.glowing(glow));
    for dash in 0..DASHES {
        let start = TAU * dash as f32 / DASHES as f32 + 0.5 * context.time;
        let sweep = 0.55 * TAU / DASHES as f32;
        painter.arc(
            CircleArc { centre, radius: wreck.reach, start, sweep },
            2.5,
            colour.faded(0.8),
        );
    }
    painter.reset();
}

/// The dark hull, the heat that it holds, and the heat that is on its way.
pub fn draw_wreck(painter: &mut Painter, context: DrawContext<'_>, wreck: WreckView) {
    let DrawContext { view, looks, motions, time, .. } = context;
    let player = view.player();
    let at = context.drone();
    let pose = Pose {
        aim: Vec2::from_angle(player.facing + 0.9),
        motion: motions.of(view.seat().body()),
        tint: palette::WHITE.shaded(0.35 + 0.4 * wreck.charge),
        ..Pose::resting(at, player.radius * PLAYER_WIDTH, 0.0)
    };
    figure::draw(painter, &looks.drone(view.drone()).painted(context.paint), pose);
    let core = SpriteQuad::soft(Sprite::named("glow"), at, 90.0);
    painter.sprite(core.tinted(palette::HEAT.glowing(wreck.charge)));
    for friend in context.seats().filter(|it| it.view.pours_into(player.position)) {
        draw_stream(painter, friend.drone(), at, time);
    }
    let ring = CircleArc { centre: at, radius: 40.0, start: -PI / 2.0, sweep: TAU * wreck.charge };
    painter.set_shader(Shader::Blended);
    painter.ring(at, ring.radius, 9.0, palette::VOID.faded(0.85));
    painter.ring(at, ring.radius, 1.5, context.own_colour().faded(0.7));
    painter.arc(ring, 6.0, palette::HEAT);
    painter.reset();
    caption(painter, &say!("seat-thrust-here"), at + vec2(0.0, 70.0), context.own_colour());
}

fn draw_stream(painter: &mut Painter, from: Vec2, to: Vec2, time: f32) {
    const EMBERS: u32 = 7;
    painter.line(from, to, 9.0, palette::HEAT.glowing(0.45));
    painter.line(from, to, 2.5, palette::COIN.glowing(0.9));
    let across = (to - from).unit().perpendicular();
    for ember in (0..EMBERS).map(|it| it as f32) {
        let part = (3.0 * time + ember / EMBERS as f32).fract();
        let sway = 14.0 * (PI * part).sin() * (2.4 * ember).sin();
        let glow =
            SpriteQuad::soft(Sprite::named("glow"), from.lerp(to, part) + across * sway, 30.0);
        painter.sprite(glow.tinted(palette::HEAT.mix(palette::COIN, part).glowing(1.0)));
    }
}

/// A few words on the floor, centred on the middle of their baseline.
fn caption(painter: &mut Painter, text: &str, at: Vec2, colour: Colour) {
    let font = Font::display(17.0);
    let pen = at - vec2(painter.text_width(text, font) / 2.0, 0.0);
    for offset in [vec2(1.5, 2.0), vec2(-1.5, 1.0), vec2(0.0, -1.5)] {
        painter.text(text, font, pen + offset, palette::BLACK.faded(colour.opacity()));
    }
    painter.text(text, font, pen, colour);
}

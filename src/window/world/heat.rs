//! Heat, shown where the eyes are: a gauge around the drone, and its blaze and chain as it runs hot.

use std::f32::consts::{PI, TAU};

use super::DrawContext;
use crate::art::{Font, Sprite, palette};
use crate::math::{Vec2, vec2};
use crate::sim::{CoreState, PlayerView};
use crate::window::gfx::{CircleArc, Painter, SpriteQuad};

const START: f32 = 0.75 * PI;
const SWEEP: f32 = 1.5 * PI;
const TONGUES: u32 = 12;
/// The blaze and the count grow until the chain is this long.
const LONG_CHAIN: f32 = 20.0;

/// Needs the blended shader.
pub fn draw_gauge(painter: &mut Painter, context: DrawContext<'_>, at: Vec2, player: &PlayerView) {
    let core = &context.view.rules().core;
    let radius = player.radius + 24.0;
    let part = |heat: f32| heat / core.shutdown.get();
    let stretch = |from: f32, to: f32| CircleArc {
        centre: at,
        radius,
        start: START + SWEEP * part(from),
        sweep: SWEEP * part(to - from).max(0.0),
    };
    let presence = (part(player.heat) * 12.0).min(1.0);
    let (colour, width) = match player.core {
        CoreState::Shutdown => (palette::ENEMY, 4.0),
        _ if player.hot => (palette::HEAT.mix(palette::WHITE, 0.7), 5.5),
        _ if player.chain.is_some() => (palette::HEAT.mix(palette::COIN, 0.7), 5.5),
        _ => (palette::HEAT, 4.0),
    };
    if player.chain.is_some() || context.view.is_a_team() {
        // So that it can be read against the blaze, and from further away.
        painter.arc(stretch(0.0, core.shutdown.get()), 9.0, palette::VOID.faded(0.85));
    }
    painter.arc(stretch(0.0, core.shutdown.get()), 1.5, context.own_colour().faded(0.6));
    let band = core.hot.as_ref().map(|hot| hot.above.get());
    if let Some(above) = band {
        painter.arc(stretch(above, core.warning.get()), 5.5, palette::COIN.faded(0.3 * presence));
    }
    painter.arc(stretch(0.0, player.heat), width, colour.faded(presence));
    let marks = match player.core {
        CoreState::Shutdown => [Some(core.recovery.get()), None],
        _ => [Some(core.warning.get()), band],
    };
    for mark in marks.into_iter().flatten() {
        let out = Vec2::from_angle(START + SWEEP * part(mark));
        let [inner, outer] = [radius - 4.0, radius + 4.0].map(|reach| at + out * reach);
        painter.line(inner, outer, 2.0, palette::TEXT.faded(presence));
    }
}

fn length_of(links: u32) -> f32 {
    (links as f32 / LONG_CHAIN).min(1.0)
}

/// A corona under the hull, which the drone's flight blows backward.
pub fn draw_blaze(painter: &mut Painter, context: DrawContext<'_>, at: Vec2, links: u32) {
    let wind = (context.motions.of(context.view.seat().body()).velocity / -500.0).capped(0.8);
    for tongue in (0..TONGUES).map(|tongue| tongue as f32) {
        let out = Vec2::from_angle(TAU * tongue / TONGUES as f32 + 1.3 * context.time);
        let flicker = 1.0 + 0.3 * (context.time * 19.0 + tongue * 2.4).sin();
        let length = (34.0 + 14.0 * length_of(links)) * flicker;
        let way = (out + wind).unit_or(out);
        let place = at + out * 30.0 + way * (0.4 * length);
        let flame = SpriteQuad::soft(Sprite::named("flame"), place, length).facing(-way);
        painter.sprite(flame.tinted(palette::HEAT.glowing(0.7)));
    }
}

pub fn draw_chain(painter: &mut Painter, context: DrawContext<'_>, at: Vec2, links: u32) {
    let font = Font::display(17.0 + 3.0 * (2.0 * length_of(links)).floor());
    let text = format!("×{links}");
    let fresh = context.motions.of(context.view.seat().body()).linked;
    // In a team it stands beside the seat's marker.
    let left = if context.view.is_a_team() { 24.0 } else { -painter.text_width(&text, font) / 2.0 };
    let pen = at + vec2(left, -56.0 - 7.0 * fresh);
    for offset in [vec2(1.5, 2.0), vec2(-1.5, 1.0), vec2(0.0, -1.5)] {
        painter.text(&text, font, pen + offset, palette::BLACK);
    }
    let colour = palette::HEAT.mix(palette::COIN, 0.5).mix(palette::WHITE, 0.7 * fresh);
    painter.text(&text, font, pen, colour);
}

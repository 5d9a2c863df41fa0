//! The ball that a charging gun gathers at its muzzle.

use std::f32::consts::TAU;

use super::DrawContext;
use crate::art::{Sprite, palette};
use crate::balance::schema::Weapon;
use crate::math::{Vec2, lerp};
use crate::sim::PlayerView;
use crate::window::gfx::{CircleArc, Painter, Shader, SpriteQuad};

const MUZZLE: f32 = 46.0;
const SPARKS: u32 = 6;

pub fn draw(painter: &mut Painter, context: DrawContext<'_>, at: Vec2, player: &PlayerView) {
    let DrawContext { view, looks, time, .. } = context;
    let weapons = &view.rules().weapon;
    let gun = view.kit().weapons().find(|id| weapons[*id].charge.is_some());
    let Some(gun) = gun.filter(|_| player.charge > 0.0) else { return };
    let colour = looks.of::<Weapon>(weapons.name(gun)).colour;
    let charge = player.charge;
    let muzzle = at + Vec2::from_angle(player.facing) * MUZZLE;
    let radius = lerp(4.0, 16.0, charge);

    let glow = SpriteQuad::soft(Sprite::named("glow"), muzzle, 6.0 * radius);
    painter.sprite(glow.tinted(colour.glowing(1.0)));
    painter.sprite(glow.scaled(0.5).tinted(palette::WHITE.glowing(0.6 + charge)));
    for spark in (0..SPARKS).map(|spark| spark as f32 / SPARKS as f32) {
        let fallen = (3.0 * time + 2.0 * spark).fract();
        let way = Vec2::from_angle(TAU * spark + time);
        let at = muzzle + way * lerp(52.0, radius, fallen);
        let streak = SpriteQuad::soft(Sprite::named("spark"), at, 22.0).facing(-way);
        painter.sprite(streak.tinted(colour.glowing(fallen)));
    }
    // The ring closes as the gun fires.
    let ring = CircleArc {
        centre: muzzle,
        radius: 21.0,
        start: player.facing + TAU * (1.0 - charge) / 2.0,
        sweep: TAU * charge,
    };
    painter.set_shader(Shader::Blended);
    painter.arc(ring, 2.5, colour.mix(palette::WHITE, charge));
    painter.reset();
}

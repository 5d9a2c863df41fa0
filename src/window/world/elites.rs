//! What marks an elite out: a crest on the floor, and a name over its health and traits.

use super::DrawContext;
use crate::art::{Font, Sprite, palette};
use crate::balance::schema::Trait;
use crate::math::{Vec2, vec2};
use crate::window::gfx::{Painter, SpriteQuad};

const ICON: f32 = 17.0;

pub fn draw_crests(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, blend, time, .. } = context;
    for enemy in view.enemies().filter(|it| it.elite.is_some()) {
        let at = enemy.previous.lerp(enemy.position, blend);
        let crest = SpriteQuad::stepped(Sprite::named("elite_crest"), at, 4.6 * enemy.radius);
        painter.sprite(crest.facing(Vec2::from_angle(0.8 * time)).tinted(palette::COIN.faded(0.8)));
    }
}

pub fn draw_names(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, looks, blend, .. } = context;
    let font = Font::display(13.0);
    for enemy in view.enemies().filter(|it| it.in_view) {
        let Some(elite) = enemy.elite else { continue };
        let name = painter.assets().words().elite_name(elite.name).to_owned();
        let traits = elite.traits.into_iter().flatten();
        let text_width = painter.text_width(&name, font);
        let width = text_width + (ICON + 2.0) * traits.clone().count() as f32;
        let head =
            enemy.previous.lerp(enemy.position, blend) - vec2(0.0, 1.6 * enemy.radius + 16.0);
        let pen = head - vec2(width / 2.0, 0.0);
        painter.text(&name, font, pen + vec2(0.0, 1.5), palette::BLACK.faded(0.8));
        painter.text(&name, font, pen, palette::COIN);
        for (index, name) in traits.enumerate() {
            let at = pen + vec2(text_width + 12.0 + (ICON + 2.0) * index as f32, -5.0);
            let icon = SpriteQuad::new(looks.of::<Trait>(name).icon, at, ICON);
            painter.sprite(icon.tinted(palette::VIOLET.mix(palette::WHITE, 0.55)));
        }
    }
}

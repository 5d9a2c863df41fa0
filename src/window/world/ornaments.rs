//! What a shot shows of the relics that it carries.

use super::DrawContext;
use crate::art::{Sprite, palette};
use crate::balance::schema::Card;
use crate::math::Vec2;
use crate::window::gfx::{Painter, SpriteQuad};

/// With more relics than a shot can show, each has its turn for this long.
const TURN_SECONDS: f32 = 0.6;
/// With more shots than this, each shows one ornament and not two.
const FEW_SHOTS: usize = 8;
/// On a larger shot an ornament is a faint badge, so that the shot keeps its own shape.
const LARGEST_RADIUS: f32 = 11.0;

/// Those that show at this moment, from the inside out.
pub struct Ornaments(Vec<Sprite>);

impl Ornaments {
    pub fn now(context: DrawContext<'_>, shots: usize) -> Self {
        let DrawContext { view, looks, time, .. } = context;
        let kit = view.kit();
        let relics = kit.carried().filter(|card| matches!(card, Card::Relic(_)));
        let mut all: Vec<_> =
            relics.filter_map(|card| looks.of_card(view.rules(), card).sprite).collect();
        let most = if shots > FEW_SHOTS { 1 } else { 2 };
        if all.len() > most {
            let turn = (time / TURN_SECONDS) as usize % all.len();
            all.rotate_left(turn);
            all.truncate(most);
        }
        Self(all)
    }

    /// Around a shot of this radius.
    pub fn draw(&self, painter: &mut Painter, at: Vec2, way: Vec2, radius: f32, opacity: f32) {
        let opacity = opacity * (LARGEST_RADIUS / radius).clamp(0.6, 1.0);
        for (layer, sprite) in self.0.iter().enumerate() {
            let width = 3.0 * radius.min(LARGEST_RADIUS) + 18.0 + 16.0 * layer as f32;
            let tint = palette::WHITE.faded(opacity * (0.9 - 0.25 * layer as f32));
            painter.sprite(SpriteQuad::stepped(*sprite, at, width).facing(way).tinted(tint));
        }
    }
}

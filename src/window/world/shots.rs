//! Shots in flight.

use super::DrawContext;
use crate::art::{Sprite, palette};
use crate::balance::schema::Weapon;
use crate::math::Vec2;
use crate::sim::Team;
use crate::window::gfx::{Painter, SpriteQuad};

const STREAK_SPEED: f32 = 500.0;
const STREAK_SECONDS: f32 = 0.1;

pub fn draw(painter: &mut Painter, context: DrawContext<'_>, team: Team) {
    let DrawContext { view, looks, blend, .. } = context;
    for shot in view.shots().filter(|shot| shot.team == team) {
        let at = shot.previous.lerp(shot.position, blend);
        let way = shot.velocity.unit_or(Vec2::RIGHT);
        let look = looks.of::<Weapon>(shot.weapon);
        // Whatever hurts the player looks the same, and nothing else looks like it.
        let (sprite, tint, colour, width) = match (team, look.sprite) {
            (Team::Hostile, _) => {
                (Sprite::named("shot_hostile"), palette::WHITE, palette::DANGER, 5.2)
            }
            (Team::Player, Some(sprite)) => (sprite, look.colour, look.colour, 7.5),
            (Team::Player, None) => {
                (Sprite::named("shot_player"), palette::WHITE, palette::PLAYER, 9.0)
            }
        };
        // Only what is fast leaves a streak.
        let tail = (shot.velocity.length() - STREAK_SPEED) * STREAK_SECONDS;
        if tail > 0.0 {
            let tail = way * tail.min(at.distance(view.player().position));
            painter.fading_line([at, at - tail], [colour.faded(0.5), palette::CLEAR], shot.radius);
        }
        painter.sprite(SpriteQuad::new(sprite, at, shot.radius * width).facing(way).tinted(tint));
    }
}

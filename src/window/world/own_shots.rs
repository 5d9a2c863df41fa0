//! The shots of the player's side. The more there are, and the larger, the fainter and smaller each is.

use super::ornaments::Ornaments;
use super::shots::{self, TRACER_SECONDS, tracer};
use super::{DrawContext, share_among};
use crate::art::{Sprite, palette};
use crate::balance::schema::{Path, Weapon};
use crate::math::{Vec2, lerp};
use crate::sim::{Phase, ShotView, Team};
use crate::window::gfx::{Painter, SpriteQuad};

const LONGEST_TRACER: f32 = 300.0;
const THICKEST_TRACER: f32 = 30.0;
/// Up to this many plain slugs show in full. A larger shot counts for more.
const FEW: usize = 20;
/// More than this would add nothing but cost.
const MOST: usize = 400;
/// A shot shows only half of its growth beyond this radius.
const LARGE_RADIUS: f32 = 16.0;
const SLUG_RADIUS: f32 = 9.0;
/// At or below this share, shots have only their own sprite.
const BARE: f32 = 0.32;

/// A lob is in the air, and is drawn over the bodies that other shots pass under.
pub fn draw(painter: &mut Painter, context: DrawContext<'_>, are_lobs: bool) {
    // A run that is over stands still, and its last shots would hang over the boss's death.
    if context.view.phase() == Phase::Over {
        return;
    }
    let visible = painter.visible().inset(-LONGEST_TRACER / 2.0);
    let shows = |it: &ShotView<'_>| it.team == Team::Player && visible.contains(it.position);
    let own: Vec<_> = context.view.shots().filter(shows).take(MOST).collect();
    let weight: f32 = own.iter().map(|it| (it.radius / SLUG_RADIUS).max(1.0).powf(1.5)).sum();
    for context in context.seats() {
        let player = context.view.player();
        let volley = Volley {
            context,
            share: share_among(weight as usize, FEW),
            ornaments: Ornaments::now(context, own.len()),
            drone: player.position,
            is_hot: player.chain.is_some(),
        };
        let is_theirs = |it: &&ShotView<'_>| it.seat.unwrap_or_default() == context.view.seat();
        let layer = own.iter().filter(is_theirs).filter(|it| it.landing.is_some() == are_lobs);
        layer.for_each(|shot| volley.draw(painter, shot));
    }
}

/// What one player's shots of one frame have in common.
struct Volley<'a> {
    context: DrawContext<'a>,
    share: f32,
    ornaments: Ornaments,
    drone: Vec2,
    is_hot: bool,
}

impl Volley<'_> {
    fn draw(&self, painter: &mut Painter, shot: &ShotView<'_>) {
        let DrawContext { looks, time, .. } = self.context;
        let look = looks.of::<Weapon>(shot.weapon);
        let at = shots::place(self.context, shot);
        let way = shot.velocity.unit_or(Vec2::RIGHT);
        let colour = shots::colour(self.context, shot);
        let is_hot = self.is_hot && shot.armed;
        let radius = shot.radius.min(shot.radius.midpoint(LARGE_RADIUS));
        // It nears the eye as it rises.
        let nearness = 1.0 + shot.height / 260.0;
        let radius =
            radius * nearness * lerp(0.5, 1.0, self.share) * if is_hot { 1.1 } else { 1.0 };
        let opacity = lerp(0.6, 1.0, self.share);
        shots::draw_landing(painter, self.context, shot, colour.faded(0.6 * opacity));
        if self.share > BARE {
            self.draw_tracer(painter, shot, at, is_hot);
        }
        let spun = Vec2::from_angle((f32::from(look.spin) * time).to_radians());
        let body = match look.sprite {
            Some(sprite) => SpriteQuad::stepped(sprite, at, 7.5 * radius)
                .tinted(colour.mix(palette::WHITE, 0.3).faded(opacity)),
            None => SpriteQuad::stepped(Sprite::named("shot_player"), at, 9.0 * radius)
                .tinted(palette::WHITE.faded(opacity)),
        };
        painter.sprite(body.facing(if look.spin == 0 { way } else { spun }));
        if shot.armed && self.share > BARE {
            self.ornaments.draw(painter, at, way, radius, self.share);
        }
    }

    fn draw_tracer(&self, painter: &mut Painter, shot: &ShotView<'_>, at: Vec2, is_hot: bool) {
        let weapon = self.context.view.rules().weapon.get(shot.weapon);
        // A long straight tail would leave a curved path.
        let is_straight = weapon.is_none_or(|it| it.path == Path::Straight);
        let seconds = TRACER_SECONDS * self.share * if is_straight { 1.0 } else { 0.6 };
        let length = (shot.velocity.length() * seconds).min(LONGEST_TRACER);
        let length = length.min(at.distance(self.drone));
        let way = shot.velocity.unit_or(Vec2::RIGHT);
        let (outer, inner, girth) = if is_hot {
            (palette::HEAT, palette::COIN, 3.8)
        } else {
            (shots::colour(self.context, shot), palette::WHITE, 2.6)
        };
        let thickness = (girth * shot.radius).min(THICKEST_TRACER);
        painter.sprite(tracer(at, way, length, thickness).tinted(outer.glowing(0.85 * self.share)));
        if is_straight {
            let heart = tracer(at, way, 0.7 * length, thickness / 2.6);
            painter.sprite(heart.tinted(inner.glowing(0.8 * self.share * self.share)));
        }
    }
}

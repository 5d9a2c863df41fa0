//! Hostile shots in flight, and what the player's own have in common with them.

use std::f32::consts::PI;

use super::DrawContext;
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::Weapon;
use crate::math::{Vec2, vec2};
use crate::sim::{EnemyView, ShotView, Team};
use crate::window::gfx::{Disc, Painter, SpriteQuad};

/// A hostile shot's width for each pixel of its radius.
pub const HOSTILE_WIDTH: f32 = 5.2;
/// A tracer is as long as the shot flies in this many seconds.
pub(super) const TRACER_SECONDS: f32 = 0.11;

/// A slower shot has no tracer, so one that hangs in the air is seen to.
const CRAWLING_SPEED: f32 = 40.0;

/// A hostile shot's shape tells how it behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It will split.
    Cluster,
    /// It will halt, and then set off again.
    Dart,
    /// It curves.
    Comet,
    /// It follows you.
    Spark,
    /// It is heavy, or bursts.
    Shell,
    /// It is fast.
    Needle,
    /// It is one of an aimed fan.
    Blade,
    Orb,
}

impl Shape {
    pub fn of(weapon: &Weapon) -> Self {
        let shots = weapon.shots.get();
        let steps = || weapon.pattern.iter();
        if weapon.splits().next().is_some() {
            Self::Cluster
        } else if steps().any(|step| step.speed.is_some_and(|speed| speed.get() <= 0.0)) {
            Self::Dart
        } else if steps().any(|step| step.curve_degrees_per_second.radians() != 0.0) {
            Self::Comet
        } else if weapon.homing_degrees_per_second.get() >= 60.0 {
            Self::Spark
        } else if weapon.radius.get() >= 11.0 || !weapon.burst.is_empty() {
            Self::Shell
        } else if weapon.speed.get() >= 550.0 {
            Self::Needle
        } else if shots > 1 && shots as f32 * weapon.fan_degrees.radians() < PI {
            Self::Blade
        } else {
            Self::Orb
        }
    }

    pub fn sprite(self) -> Sprite {
        match self {
            Self::Cluster => Sprite::named("shot_hostile_cluster"),
            Self::Dart => Sprite::named("shot_hostile_dart"),
            Self::Comet => Sprite::named("shot_hostile_comet"),
            Self::Spark => Sprite::named("shot_hostile_spark"),
            Self::Shell => Sprite::named("shot_hostile_shell"),
            Self::Needle => Sprite::named("shot_hostile_needle"),
            Self::Blade => Sprite::named("shot_hostile_blade"),
            Self::Orb => Sprite::named("shot_hostile"),
        }
    }
}

/// Whatever hurts the player is pink, and nothing else is.
pub fn colour(context: DrawContext<'_>, shot: &ShotView<'_>) -> Colour {
    let look = context.looks.of::<Weapon>(shot.weapon);
    match (shot.team, look.sprite) {
        (Team::Hostile, _) => palette::DANGER,
        (Team::Player, Some(_)) => look.colour,
        (Team::Player, None) => {
            let shooter = shot.seat.and_then(|seat| context.view.from_seat(seat));
            shooter.map_or(palette::PLAYER, |view| context.from(view).own_colour())
        }
    }
}

pub(super) fn tracer(at: Vec2, way: Vec2, length: f32, thickness: f32) -> SpriteQuad {
    // The sprite's streak is a quarter as thick as its canvas is wide.
    let quad = SpriteQuad::soft(Sprite::named("streak_soft"), at - way * (0.38 * length), length);
    quad.facing(way).stretched(1.0, 4.0 * thickness / length.max(1.0))
}

/// Where it shows, which for a lob is above its place on the floor.
pub fn place(context: DrawContext<'_>, shot: &ShotView<'_>) -> Vec2 {
    shot.previous.lerp(shot.position, context.blend) - vec2(0.0, shot.height)
}

/// A lob's shadow, and a mark where it will come down.
pub(super) fn draw_landing(
    painter: &mut Painter,
    context: DrawContext<'_>,
    shot: &ShotView<'_>,
    colour: Colour,
) {
    let Some(landing) = shot.landing else { return };
    let floor = shot.previous.lerp(shot.position, context.blend);
    let shadow = SpriteQuad::soft(Sprite::named("shadow"), floor, 4.0 * shot.radius);
    painter.sprite(shadow.tinted(palette::BLACK.faded(0.7)));
    let width = 4.0 * shot.radius.min(16.0) + 0.06 * floor.distance(landing);
    painter.sprite(SpriteQuad::soft(Sprite::named("landing_mark"), landing, width).tinted(colour));
}

pub fn draw_hostile(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, looks, motions, time, .. } = context;
    // A shot starts in the middle of whoever fires it, and grows on its way to the muzzle.
    let firing: Vec<_> = view.enemies().filter(|enemy| motions.of(enemy.id).recoil > 0.0).collect();
    let emerged = |shot: &ShotView<'_>| {
        let is_its_own = |enemy: &&EnemyView<'_>| {
            (shot.position - enemy.position).unit().dot(shot.velocity.unit()) > 0.95
        };
        let parts = firing
            .iter()
            .filter(is_its_own)
            .map(|enemy| shot.position.distance(enemy.position) / (1.5 * enemy.radius));
        parts.fold(1.0, f32::min).powi(2)
    };
    let hostile = view.shots().filter(|shot| shot.team == Team::Hostile);
    let shown: Vec<_> = hostile.map(|shot| (place(context, &shot), emerged(&shot), shot)).collect();
    for (at, size, shot) in &shown {
        painter.disc(
            *at,
            2.2 * shot.radius * size,
            Disc::new(palette::DANGER.glowing(1.0), 0.4, 0.0),
        );
    }
    painter.reset();
    for (at, size, shot) in shown {
        draw_landing(painter, context, &shot, palette::DANGER);
        let way = shot.velocity.unit_or(shot.heading);
        let shape = view.rules().weapon.get(shot.weapon).map_or(Shape::Orb, Shape::of);
        let speed = shot.velocity.length();
        if !matches!(shape, Shape::Orb | Shape::Blade | Shape::Cluster) && speed > CRAWLING_SPEED {
            let length = size * (speed * TRACER_SECONDS).max(44.0);
            // It trails along the chord of its curve.
            let way = way.rotated(Vec2::from_angle(-shot.curve * TRACER_SECONDS));
            painter.sprite(
                tracer(at, way, length, 1.3 * shot.radius).tinted(palette::DANGER.faded(0.7)),
            );
        }
        let look = looks.of::<Weapon>(shot.weapon);
        let facing = match shape {
            _ if look.spin != 0 => Vec2::from_angle(time * f32::from(look.spin).to_radians()),
            Shape::Spark if look.sprite.is_none() => Vec2::from_angle(time * 13.0),
            Shape::Cluster => Vec2::from_angle(time * 5.0),
            _ => way,
        };
        painter.sprite(
            SpriteQuad::new(look.sprite.unwrap_or(shape.sprite()), at, shot.radius * HOSTILE_WIDTH)
                .facing(facing)
                .scaled(size),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::Shape;
    use crate::balance::Tables;

    #[test]
    fn a_hostile_shot_is_shaped_by_what_it_does() {
        let tables = Tables::shipped();
        for (name, shape) in [
            ("gyre_flake", Shape::Cluster),
            ("prism_shards", Shape::Dart),
            ("ox_spray", Shape::Comet),
            ("jolter_sparks", Shape::Spark),
            ("bastion_cannon", Shape::Shell),
            ("sniper_round", Shape::Needle),
            ("gunner_fan", Shape::Blade),
            ("spinner_ring", Shape::Orb),
        ] {
            assert_eq!(Shape::of(tables.rules().weapon.get(name).unwrap()), shape, "{name}");
        }
    }
}

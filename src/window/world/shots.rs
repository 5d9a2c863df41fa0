//! Shots in flight.

use std::f32::consts::PI;

use super::DrawContext;
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::Weapon;
use crate::math::Vec2;
use crate::sim::{EnemyView, ShotView, Team};
use crate::window::gfx::{Disc, Painter, SpriteQuad};

/// A hostile shot's width for each pixel of its radius.
pub const HOSTILE_WIDTH: f32 = 5.2;
/// A tracer is as long as the shot flies in this many seconds.
const TRACER_SECONDS: f32 = 0.11;
const LONGEST_TRACER: f32 = 300.0;

/// A hostile shot's shape tells how it behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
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
        if weapon.homing_degrees_per_second.get() >= 60.0 {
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
        (Team::Player, None) => palette::PLAYER,
    }
}

fn tracer(at: Vec2, way: Vec2, length: f32, thickness: f32) -> SpriteQuad {
    // The sprite's streak is a quarter as thick as its canvas is wide.
    let quad = SpriteQuad::soft(Sprite::named("streak_soft"), at - way * (0.38 * length), length);
    quad.facing(way).stretched(1.0, 4.0 * thickness / length.max(1.0))
}

pub fn draw_friendly(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, looks, blend, .. } = context;
    let muzzle = view.player().position;
    for shot in view.shots().filter(|shot| shot.team == Team::Player) {
        let at = shot.previous.lerp(shot.position, blend);
        let way = shot.velocity.unit_or(Vec2::RIGHT);
        let colour = colour(context, &shot);
        let length =
            (shot.velocity.length() * TRACER_SECONDS).min(LONGEST_TRACER).min(at.distance(muzzle));
        painter.sprite(tracer(at, way, length, 2.6 * shot.radius).tinted(colour.glowing(0.85)));
        painter
            .sprite(tracer(at, way, 0.7 * length, shot.radius).tinted(palette::WHITE.glowing(0.8)));
        painter.sprite(
            match looks.of::<Weapon>(shot.weapon).sprite {
                Some(sprite) => SpriteQuad::new(sprite, at, 7.5 * shot.radius)
                    .tinted(colour.mix(palette::WHITE, 0.3)),
                None => SpriteQuad::new(Sprite::named("shot_player"), at, 9.0 * shot.radius),
            }
            .facing(way),
        );
    }
}

pub fn draw_hostile(painter: &mut Painter, context: DrawContext<'_>) {
    let DrawContext { view, motions, blend, time, .. } = context;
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
    let shown: Vec<_> = hostile
        .map(|shot| (shot.previous.lerp(shot.position, blend), emerged(&shot), shot))
        .collect();
    for (at, size, shot) in &shown {
        painter.disc(
            *at,
            2.2 * shot.radius * size,
            Disc::new(palette::DANGER.glowing(1.0), 0.4, 0.0),
        );
    }
    painter.reset();
    for (at, size, shot) in shown {
        let way = shot.velocity.unit_or(Vec2::RIGHT);
        let shape = view.rules().weapon.get(shot.weapon).map_or(Shape::Orb, Shape::of);
        if !matches!(shape, Shape::Orb | Shape::Blade) {
            let length = size * (shot.velocity.length() * TRACER_SECONDS).max(44.0);
            painter.sprite(
                tracer(at, way, length, 1.3 * shot.radius).tinted(palette::DANGER.faded(0.7)),
            );
        }
        let facing = if shape == Shape::Spark { Vec2::from_angle(time * 13.0) } else { way };
        painter.sprite(
            SpriteQuad::new(shape.sprite(), at, shot.radius * HOSTILE_WIDTH)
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
        let shapes =
            ["jolter_sparks", "bastion_cannon", "sniper_round", "gunner_fan", "spinner_ring"]
                .map(|name| Shape::of(tables.rules().weapon.get(name).unwrap()));
        assert_eq!(shapes, [Shape::Spark, Shape::Shell, Shape::Needle, Shape::Blade, Shape::Orb]);
    }
}

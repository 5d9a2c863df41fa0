//! The bursts that reactions are made of. `flash` is the player's setting for flashes, from 0 to 1.

use super::effects::{Coin, Effects};
use super::particles::{Particle, ParticleKind};
use crate::art::{Colour, Sprite, palette};
use crate::math::{Vec2, vec2};
use crate::sim::{BodyId, Team};
use crate::text::whole_or_one;
use crate::window::gfx::SpriteQuad;

const SPRING_KICK: f32 = 0.25;

impl Effects {
    pub(super) fn number(&mut self, at: Vec2, number: f32, size: f32, colour: Colour) {
        let kind =
            ParticleKind::Number((whole_or_one(number.abs()) as f32).copysign(number) as i32);
        let still = Particle::new(kind, at - vec2(0.0, 24.0), colour, [size, size], size / 27.0);
        self.particles.add(Particle { velocity: vec2(self.rng.spread(70.0), -130.0), ..still });
    }

    pub(super) fn hit_flash(&mut self, id: BodyId, flash: f32) {
        let jolt = self.jolts.of_mut(id);
        jolt.swell = SPRING_KICK;
        jolt.flash = 1.2 * flash;
    }

    pub(super) fn muzzle_flash(
        &mut self,
        id: BodyId,
        team: Team,
        at: Vec2,
        direction: Vec2,
        flash: f32,
    ) {
        self.jolts.of_mut(id).recoil = 1.0;
        let light = team_colour(team).mix(palette::WHITE, 0.5).glowing(flash);
        let kind = ParticleKind::Streak(Sprite::named("muzzle"));
        let muzzle = Particle::new(kind, at + direction * 44.0, light, [48.0, 40.0], 0.07);
        self.particles.add(Particle { velocity: direction, ..muzzle });
        if id == BodyId::PLAYER {
            let kind = ParticleKind::Debris(Sprite::named("casing"));
            let casing = Particle::new(kind, at, palette::WHITE, [14.0, 12.0], 0.5);
            let velocity = direction.perpendicular() * self.rng.between(150.0, 260.0)
                - direction * self.rng.between(0.0, 90.0);
            self.particles.add(Particle { velocity, ..casing });
        }
    }

    /// The body starts small and springs to its size.
    pub(super) fn pop_in(&mut self, id: BodyId) {
        self.jolts.of_mut(id).swell = -0.7;
    }

    pub(super) fn beam(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let widths = [width, width * 0.7];
        self.particles.add(Particle::new(ParticleKind::Beam(to), from, colour, widths, 0.12));
    }

    pub(super) fn lightning(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        self.particles.add(Particle::new(ParticleKind::Bolt(to), from, colour, [3.0, 2.0], 0.22));
    }

    pub(super) fn sweep(
        &mut self,
        at: Vec2,
        radius: f32,
        facing: Vec2,
        half_angle: f32,
        colour: Colour,
    ) {
        let kind = ParticleKind::Sweep(half_angle);
        let sweep = Particle::new(kind, at, colour, [radius, 2.0 * radius], 0.25);
        self.particles.add(Particle { angle: facing.angle(), ..sweep });
    }

    pub(super) fn coins(&mut self, at: Vec2, count: u32) {
        for _ in 0..count {
            let velocity = self.rng.direction() * self.rng.between(120.0, 300.0);
            self.coins.push(Coin { at, velocity, age: self.rng.between(-0.15, 0.0) });
        }
    }

    /// They fly mostly along `direction`, or every way if that is zero.
    pub(super) fn sparks(&mut self, at: Vec2, direction: Vec2, count: u32, colour: Colour) {
        for _ in 0..count {
            let velocity =
                (direction * 1.3 + self.rng.direction()).unit() * self.rng.between(200.0, 620.0);
            let seconds = self.rng.between(0.14, 0.34);
            let kind = ParticleKind::Streak(Sprite::named("spark"));
            let spark = Particle::new(kind, at, colour.glowing(1.0), [30.0, 8.0], seconds);
            self.particles.add(Particle { velocity, ..spark });
        }
    }

    pub(super) fn smoke(&mut self, at: Vec2, puffs: u32) {
        for _ in 0..puffs {
            let velocity = self.rng.direction() * self.rng.between(90.0, 260.0) - vec2(0.0, 60.0);
            let kind = ParticleKind::Tumbling(Sprite::named("smoke"));
            let puff = Particle::new(kind, at, palette::MUTED.faded(0.22), [22.0, 64.0], 0.8);
            self.particles.add(Particle { velocity, ..puff });
        }
    }

    pub(super) fn ring(&mut self, at: Vec2, width: f32, colour: Colour) {
        let widths = [width / 5.0, width];
        let seconds = 0.26 + width / 1500.0;
        self.particles.add(Particle::new(ParticleKind::Ring, at, colour, widths, seconds));
    }

    pub(super) fn glow(&mut self, at: Vec2, width: f32, colour: Colour, flash: f32) {
        let light = colour.mix(palette::WHITE, 0.3).glowing(0.8 * flash);
        let kind = ParticleKind::Tumbling(Sprite::named("glow"));
        self.particles.add(Particle::new(kind, at, light, [width, width * 0.7], 0.2));
    }

    pub(super) fn scorch(&mut self, at: Vec2, width: f32) {
        let mark =
            SpriteQuad::soft(Sprite::named("scorch"), at, width).facing(self.rng.direction());
        self.particles.scorch(mark.tinted(palette::BLACK.faded(0.34)));
    }

    pub(super) fn wreck(&mut self, at: Vec2, radius: f32, colour: Colour, flash: f32) {
        self.ring(at, 6.0 * radius, colour);
        self.glow(at, 7.0 * radius, colour, flash);
        self.scorch(at, 2.4 * radius);
        for index in 0..(radius * 0.6) as u32 {
            let shard = Sprite::named("shard");
            let width = self.rng.between(15.0, 30.0);
            let (kind, end) = if index % 5 == 0 {
                (ParticleKind::Debris(shard), width * 0.5)
            } else {
                (ParticleKind::Tumbling(shard), 4.0)
            };
            let velocity = self.rng.direction() * self.rng.between(130.0, 480.0);
            let seconds = self.rng.between(0.35, 0.7);
            let piece = Particle::new(kind, at, colour, [width, end], seconds);
            self.particles.add(Particle { velocity, ..piece });
        }
    }
}

pub fn team_colour(team: Team) -> Colour {
    match team {
        Team::Player => palette::PLAYER,
        Team::Hostile => palette::DANGER,
    }
}

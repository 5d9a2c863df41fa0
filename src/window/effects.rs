//! How each event looks.

use std::collections::{BTreeMap, VecDeque};

use super::bodies::flame_colour;
use super::painter::{Painter, Stamp};
use super::particles::{Form, Particle, Particles};
use crate::app::{Settings, fraction};
use crate::art::{Colour, Sprite, looks, palette};
use crate::math::{Vec2, vec2};
use crate::rng::{Purpose, Stream};
use crate::sim::{BodyId, Cause, CoreState, Event, Outcome, Team, View};

const SPRING_KICK: f32 = 0.25;
const SPRING_STIFFNESS: f32 = 200.0;
const SPRING_DAMPING: f32 = 10.0;
const TRAIL_SECONDS: f32 = 0.32;
const COIN_SCATTER_SECONDS: f32 = 0.4;
const SMOKE_INTERVAL: f32 = 0.05;

/// What a blow or a shot has just done to a body's picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Jolt {
    pub swell: f32,
    pub flash: f32,
    pub recoil: f32,
    swell_speed: f32,
}

impl Jolt {
    pub fn recoiling(recoil: f32) -> Self {
        Self { recoil, ..Self::default() }
    }

    /// Returns whether anything is left of it.
    fn settle(&mut self, dt: f32) -> bool {
        // Short steps keep the spring stable at any frame rate.
        let steps = (dt * 240.0).ceil().max(1.0);
        for _ in 0..steps as u32 {
            self.swell_speed -=
                (SPRING_STIFFNESS * self.swell + SPRING_DAMPING * self.swell_speed) * dt / steps;
            self.swell += self.swell_speed * dt / steps;
        }
        self.flash = (self.flash - 10.0 * dt).max(0.0);
        self.recoil = (self.recoil - 7.0 * dt).max(0.0);
        self.swell.abs() + self.swell_speed.abs() + self.flash + self.recoil > 0.01
    }
}

struct Coin {
    at: Vec2,
    velocity: Vec2,
    age: f32,
}

struct TrailPoint {
    at: Vec2,
    colour: Colour,
    born: f32,
}

pub struct Effects {
    /// Game time, which stands still in hit-stop.
    pub time: f32,
    pub particles: Particles,
    jolts: BTreeMap<BodyId, Jolt>,
    coins: Vec<Coin>,
    trail: VecDeque<TrailPoint>,
    smoke_at: f32,
    rng: Stream,
}

impl Effects {
    pub fn new() -> Self {
        let (particles, jolts, coins, trail) = Default::default();
        Self {
            time: 0.0,
            particles,
            jolts,
            coins,
            trail,
            smoke_at: 0.0,
            rng: Stream::new("", Purpose::Cosmetics, 0),
        }
    }

    pub fn jolt(&self, id: BodyId) -> Jolt {
        self.jolts.get(&id).copied().unwrap_or_default()
    }

    pub fn show(&mut self, event: &Event, view: View<'_>, settings: &Settings) {
        let (player, flash) = (view.player().position, fraction(settings.flash));
        match *event {
            Event::Fired { id, team, at, direction } => self.shot(id, team, at, direction, flash),
            Event::ShotHitWall { team, at, direction } => {
                self.sparks(at, -direction, 4, team_colour(team))
            }
            Event::EnemyHurt { id, at, direction, damage } => {
                self.strike(id, flash);
                self.sparks(at, direction, 6, palette::WHITE.mix(palette::PLAYER, 0.35));
                let number = Particle::new(
                    Form::Number(damage.ceil() as u32),
                    at - vec2(0.0, 24.0),
                    palette::TEXT,
                    (15.0, 15.0),
                    0.55,
                );
                let velocity = vec2(self.rng.spread(70.0), -130.0);
                self.particles.add(Particle { velocity, ..number });
            }
            Event::Killed { ref kind, at, radius, coins, .. } => {
                self.wreck(at, radius, looks().enemy(kind).colour, flash);
                for _ in 0..coins.div_ceil(18).min(7) {
                    let velocity = self.rng.direction() * self.rng.between(120.0, 300.0);
                    self.coins.push(Coin { at, velocity, age: self.rng.between(-0.15, 0.0) });
                }
            }
            Event::Spawned { id, at, ref kind, summoned } => {
                self.jolts.entry(id).or_default().swell = -0.7;
                self.ring(
                    at,
                    if summoned { 50.0 } else { 90.0 },
                    looks().enemy(kind).colour.faded(0.6),
                );
            }
            Event::Charged { id, .. } => self.jolts.entry(id).or_default().swell = 0.15,
            Event::Rammed { at, .. } => {
                self.ring(at, 110.0, palette::HEAT);
                self.sparks(at, Vec2::ZERO, 12, palette::HEAT);
            }
            Event::Exploded { at, radius } => {
                self.ring(at, 2.0 * radius, palette::DANGER);
                self.blaze(at, 2.0 * radius, palette::HEAT, flash);
                self.sparks(at, Vec2::ZERO, 18, palette::HEAT);
                self.smoke(at, 5);
                self.scorch(at, radius.min(70.0));
            }
            Event::PlayerHurt { .. } => {
                self.strike(BodyId::PLAYER, flash);
                self.ring(player, 130.0, palette::ENEMY);
                self.sparks(player, Vec2::ZERO, 14, palette::PLAYER);
            }
            Event::CoreShutdown { at, vent_radius } => {
                self.blaze(at, 2.4 * vent_radius.min(200.0), palette::HEAT, flash);
                self.ring(at, 2.0 * vent_radius, palette::HEAT);
                self.ring(at, 1.4 * vent_radius, palette::WHITE);
                self.sparks(at, Vec2::ZERO, 26, palette::HEAT);
                self.smoke(at, 9);
            }
            Event::CoreReady {} => self.ring(player, 100.0, palette::PLAYER),
            Event::BulletCollected { at } => self.ring(at, 46.0, palette::PLAYER),
            Event::FightStarted {} => self.ring(view.pad(), 620.0, palette::PLAYER.faded(0.6)),
            Event::RoomCleared { .. } => self.ring(player, 900.0, palette::HEALTH.faded(0.6)),
            Event::RunEnded { outcome: Outcome::Defeat(ref cause) }
                if *cause != Cause::Abandoned =>
            {
                self.wreck(player, 40.0, palette::PLAYER, flash);
                self.smoke(player, 8);
            }
            _ => {}
        }
    }

    /// Returns whether a coin has reached the player.
    pub fn advance(&mut self, view: View<'_>, blend: f32, dt: f32) -> bool {
        let player = view.player();
        let at = player.previous.lerp(player.position, blend);
        self.time += dt;
        self.particles.advance(dt);
        self.jolts.retain(|_, jolt| jolt.settle(dt));

        while self.trail.pop_front_if(|point| self.time - point.born > TRAIL_SECONDS).is_some() {}
        if dt > 0.0
            && (player.thrusting
                || self.trail.back().is_some_and(|last| last.colour != palette::CLEAR))
        {
            let warmth = player.heat / view.rules().core.shutdown.get();
            let colour = if player.thrusting { flame_colour(warmth) } else { palette::CLEAR };
            self.trail.push_back(TrailPoint { at, colour, born: self.time });
        }
        if player.core == CoreState::Shutdown && player.health > 0.0 && self.time >= self.smoke_at {
            self.smoke_at = self.time + SMOKE_INTERVAL;
            self.smoke(at, 1);
            self.sparks(at, Vec2::ZERO, 1, palette::HEAT);
        }

        for coin in &mut self.coins {
            coin.age += dt;
            coin.velocity = coin.velocity * (-5.0 * dt).exp();
            let pull = 2600.0 * (coin.age - COIN_SCATTER_SECONDS).max(0.0);
            coin.at += coin.velocity * dt + (at - coin.at).capped(pull * dt);
        }
        let landed = self
            .coins
            .extract_if(.., |coin| coin.age > COIN_SCATTER_SECONDS && coin.at.distance(at) < 12.0);
        landed.count() > 0
    }

    pub fn draw_trail(&self, painter: &mut Painter) {
        let life = |point: &TrailPoint| 1.0 - (self.time - point.born) / TRAIL_SECONDS;
        let end = |point: &TrailPoint| (point.at, point.colour.glowing(0.55 * life(point)));
        for (older, newer) in self.trail.iter().zip(self.trail.iter().skip(1)) {
            if older.colour != palette::CLEAR {
                painter.fading_line(end(older), end(newer), 2.0 + 10.0 * life(older));
            }
        }
    }

    pub fn draw_coins(&self, painter: &mut Painter) {
        for coin in &self.coins {
            let turn = 0.3 + 0.7 * (coin.age * 14.0).cos().abs();
            painter.stamp(Stamp::new(Sprite::named("coin"), coin.at, 24.0).stretched(turn, 1.0));
        }
    }

    fn strike(&mut self, id: BodyId, flash: f32) {
        let jolt = self.jolts.entry(id).or_default();
        (jolt.swell, jolt.flash) = (SPRING_KICK, 1.2 * flash);
    }

    fn shot(&mut self, id: BodyId, team: Team, at: Vec2, direction: Vec2, flash: f32) {
        self.jolts.entry(id).or_default().recoil = 1.0;
        let light = team_colour(team).mix(palette::WHITE, 0.5).glowing(flash);
        let muzzle = Particle::new(
            Form::Streak(Sprite::named("muzzle")),
            at + direction * 44.0,
            light,
            (48.0, 40.0),
            0.07,
        );
        self.particles.add(Particle { velocity: direction, ..muzzle });
        if team == Team::Player {
            let casing = Particle::new(
                Form::Litter(Sprite::named("casing")),
                at,
                palette::WHITE,
                (14.0, 12.0),
                0.5,
            );
            let velocity = direction.perpendicular() * self.rng.between(150.0, 260.0)
                - direction * self.rng.between(0.0, 90.0);
            self.particles.add(Particle { velocity, ..casing });
        }
    }

    /// They fly mostly along `direction`, or every way if that is zero.
    fn sparks(&mut self, at: Vec2, direction: Vec2, count: u32, colour: Colour) {
        for _ in 0..count {
            let velocity =
                (direction * 1.3 + self.rng.direction()).unit() * self.rng.between(200.0, 620.0);
            let seconds = self.rng.between(0.14, 0.34);
            let spark = Particle::new(
                Form::Streak(Sprite::named("spark")),
                at,
                colour.glowing(1.0),
                (30.0, 8.0),
                seconds,
            );
            self.particles.add(Particle { velocity, ..spark });
        }
    }

    fn smoke(&mut self, at: Vec2, puffs: u32) {
        for _ in 0..puffs {
            let velocity = self.rng.direction() * self.rng.between(90.0, 260.0) - vec2(0.0, 60.0);
            let puff = Particle::new(
                Form::Tumbling(Sprite::named("smoke")),
                at,
                palette::MUTED.faded(0.22),
                (22.0, 64.0),
                0.8,
            );
            self.particles.add(Particle { velocity, ..puff });
        }
    }

    fn ring(&mut self, at: Vec2, width: f32, colour: Colour) {
        self.particles.add(Particle::new(
            Form::Ring,
            at,
            colour,
            (width / 5.0, width),
            0.26 + width / 1500.0,
        ));
    }

    fn blaze(&mut self, at: Vec2, width: f32, colour: Colour, flash: f32) {
        let light = colour.mix(palette::WHITE, 0.3).glowing(0.8 * flash);
        self.particles.add(Particle::new(
            Form::Tumbling(Sprite::named("glow")),
            at,
            light,
            (width, width * 0.7),
            0.2,
        ));
    }

    fn scorch(&mut self, at: Vec2, width: f32) {
        let mark = Stamp::soft(Sprite::named("scorch"), at, width).facing(self.rng.direction());
        self.particles.leave(mark.tinted(palette::BLACK.faded(0.34)));
    }

    fn wreck(&mut self, at: Vec2, radius: f32, colour: Colour, flash: f32) {
        self.ring(at, 6.0 * radius, colour);
        self.blaze(at, 7.0 * radius, colour, flash);
        self.scorch(at, 2.4 * radius);
        for index in 0..(radius * 0.6) as u32 {
            let (shard, width) = (Sprite::named("shard"), self.rng.between(15.0, 30.0));
            let (form, end) = if index % 5 == 0 {
                (Form::Litter(shard), width * 0.5)
            } else {
                (Form::Tumbling(shard), 4.0)
            };
            let velocity = self.rng.direction() * self.rng.between(130.0, 480.0);
            let seconds = self.rng.between(0.35, 0.7);
            self.particles.add(Particle {
                velocity,
                ..Particle::new(form, at, colour, (width, end), seconds)
            });
        }
    }
}

fn team_colour(team: Team) -> Colour {
    match team {
        Team::Player => palette::PLAYER,
        Team::Hostile => palette::DANGER,
    }
}

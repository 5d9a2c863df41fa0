//! How each event looks.

use super::effects::{Coin, Effects};
use super::painter::Stamp;
use super::particles::{Form, Particle};
use crate::app::{Settings, fraction};
use crate::art::{Colour, Sprite, looks, palette};
use crate::balance::schema::{Means, Role, School, Status};
use crate::math::{Vec2, vec2};
use crate::sim::{BodyId, Cause, Event, Outcome, Team, View};

const SPRING_KICK: f32 = 0.25;

impl Effects {
    pub fn show(&mut self, event: &Event, view: View<'_>, settings: &Settings) {
        let (player, flash) = (view.player().position, fraction(settings.flash));
        match *event {
            Event::Fired { id, team, at, direction, .. } => {
                self.shot(id, team, at, direction, flash)
            }
            Event::ShotHitWall { team, at, direction } => {
                self.sparks(at, -direction, 4, team_colour(team))
            }
            Event::EnemyHurt { at, damage, means: Means::Status, .. } => {
                self.number(at, damage.ceil(), 12.0, palette::HEAT)
            }
            Event::EnemyHurt { id, at, direction, damage, critical, .. } => {
                self.strike(id, flash);
                self.sparks(at, direction, 6, palette::WHITE.mix(palette::PLAYER, 0.35));
                let (size, colour) =
                    if critical { (22.0, palette::COIN) } else { (15.0, palette::TEXT) };
                self.number(at, damage.ceil(), size, colour);
            }
            Event::Blocked { at, direction, .. } => self.sparks(at, -direction, 5, palette::WHITE),
            Event::Healed { at, amount, .. } => {
                self.number(at, amount.ceil(), 15.0, palette::HEALTH)
            }
            Event::StatusGained { at, ref status, .. } => {
                self.sparks(at, Vec2::ZERO, 5, looks().of::<Status>(status).colour);
            }
            Event::Beamed { team, from, to, width } => {
                let beam = Particle::new(
                    Form::Beam(to),
                    from,
                    team_colour(team),
                    (width, width * 0.7),
                    0.12,
                );
                self.particles.add(beam);
                self.sparks(to, (from - to).unit(), 1, team_colour(team));
            }
            Event::Arced { team, from, to } => {
                let colour = team_colour(team).mix(palette::WHITE, 0.5);
                self.particles.add(Particle::new(Form::Bolt(to), from, colour, (3.0, 2.0), 0.22));
            }
            Event::Cast { ref school, at, .. } => {
                let colour = looks().of::<School>(school).colour;
                self.ring(at, 120.0, colour);
                self.sparks(at, Vec2::ZERO, 8, colour);
            }
            Event::PowerReleased { ref school, at } => {
                let colour = looks().of::<School>(school).colour;
                self.blaze(at, 520.0, colour, flash);
                [1100.0, 700.0, 380.0].into_iter().for_each(|width| self.ring(at, width, colour));
                self.sparks(at, Vec2::ZERO, 40, colour);
            }
            Event::Built { id, at, .. } => {
                self.jolts.entry(id).or_default().swell = -0.7;
                self.ring(at, 110.0, palette::PLAYER);
            }
            Event::Collapsed { at, .. } => self.wreck(at, 12.0, palette::PLAYER, flash),
            Event::Revived { at } => {
                self.wreck(at, 30.0, palette::PLAYER, flash);
                self.ring(at, 800.0, palette::HEALTH);
            }
            Event::ZoneOpened { team: Team::Hostile, at, radius } => {
                self.sparks(at, Vec2::ZERO, (radius / 10.0).min(12.0) as u32, palette::TEXT)
            }
            Event::Teleported { id, from, to } => {
                self.jolts.entry(id).or_default().swell = -0.7;
                self.smoke(from, 4);
                self.ring(
                    to,
                    120.0,
                    if id == BodyId::PLAYER { palette::PLAYER } else { palette::VIOLET },
                );
            }
            Event::Vanished { at, .. } => self.smoke(at, 2),
            Event::Crashed { id, at } => {
                self.strike(id, flash);
                self.sparks(at, Vec2::ZERO, 16, palette::COIN);
                self.smoke(at, 4);
            }
            Event::PhaseBegan { at, .. } => {
                self.ring(at, 900.0, palette::ENEMY);
                self.ring(at, 500.0, palette::WHITE.faded(0.7));
                self.sparks(at, Vec2::ZERO, 30, palette::ENEMY);
            }
            Event::OrbAppeared { at } => self.ring(at, 220.0, palette::HEALTH),
            Event::Killed { ref kind, role, at, radius, coins, score, penalty, .. } => {
                match role {
                    Role::Boss | Role::Monolith => {
                        self.ring(at, 1300.0, palette::WHITE);
                        self.sparks(at, Vec2::ZERO, 60, palette::HEAT);
                        self.smoke(at, 16);
                    }
                    Role::Bonus => self.number(at, score as f32, 26.0, palette::COIN),
                    Role::Avoid => self.number(at, -(penalty as f32), 26.0, palette::ENEMY),
                    _ => {}
                }
                self.wreck(at, radius, looks().enemy(kind).colour, flash);
                for _ in 0..coins.div_ceil(18).min(if matches!(role, Role::Boss | Role::Monolith) {
                    30
                } else {
                    7
                }) {
                    let velocity = self.rng.direction() * self.rng.between(120.0, 300.0);
                    self.coins.push(Coin { at, velocity, age: self.rng.between(-0.15, 0.0) });
                }
            }
            Event::Spawned { id, at, ref kind, summoned, .. } => {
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
            Event::Exploded {
                team, at, radius, facing, half_angle: half_angle @ ..3.0, ..
            } => {
                let sweep = Particle::new(
                    Form::Sweep(half_angle),
                    at,
                    team_colour(team),
                    (radius, 2.0 * radius),
                    0.25,
                );
                self.particles.add(Particle { angle: facing.angle(), ..sweep });
                self.sparks(at + facing * (radius / 2.0), facing, 10, palette::HEAT);
            }
            Event::Exploded { team, at, radius, harmless: true, .. } => {
                let colour = if team == Team::Player { palette::PLAYER } else { palette::VIOLET };
                self.ring(at, 2.0 * radius, colour.faded(0.3));
            }
            Event::Exploded { team, at, radius, .. } => {
                self.ring(at, 2.0 * radius, team_colour(team));
                self.blaze(
                    at,
                    1.6 * radius,
                    if team == Team::Player { palette::PLAYER.shaded(0.6) } else { palette::HEAT },
                    flash,
                );
                self.sparks(at, Vec2::ZERO, 12, palette::HEAT);
                self.smoke(at, 3);
                self.scorch(at, radius.min(70.0));
            }
            Event::PlayerHurt { damage, means: Means::Status, .. } => {
                self.number(player, -damage.ceil(), 15.0, palette::ENEMY)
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

    fn number(&mut self, at: Vec2, number: f32, size: f32, colour: Colour) {
        let form = Form::Number(number as i32);
        let still = Particle::new(form, at - vec2(0.0, 24.0), colour, (size, size), size / 27.0);
        self.particles.add(Particle { velocity: vec2(self.rng.spread(70.0), -130.0), ..still });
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
        if id == BodyId::PLAYER {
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
    pub(super) fn sparks(&mut self, at: Vec2, direction: Vec2, count: u32, colour: Colour) {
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

    pub(super) fn smoke(&mut self, at: Vec2, puffs: u32) {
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
        self.particles.scorch(mark.tinted(palette::BLACK.faded(0.34)));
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

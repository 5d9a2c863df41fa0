//! Where the fight is seen from, and the jolts and flashes that the settings allow.

use super::clock::Clock;
use super::settings::{Settings, fraction};
use crate::balance::schema::{Means, Role};
use crate::math::{Vec2, vec2};
use crate::sim::{BodyId, CoreState, Event, Outcome, SIGHT_MARGIN, Team, View};

const LEAD: f32 = 30.0;
const STRONGEST_SHAKE: f32 = 14.0;
const SHOT_KICK: f32 = 3.5;
/// Keeps full-screen flashes under three a second, whatever the tables say.
const FLASH_INTERVAL: f32 = 0.4;

#[derive(Debug, Default)]
pub struct Camera {
    pub centre: Vec2,
    /// The strength of the red edge after a hit, from 0 to 1.
    pub hurt_flash: f32,
    lead: Vec2,
    kick: Vec2,
    trauma: f32,
    time: f32,
    flash_allowed_at: f32,
}

impl Camera {
    pub fn feel(&mut self, event: &Event, settings: &Settings, clock: &mut Clock) {
        let (trauma, stop, slow) = match event {
            Event::Fired { id: BodyId::PLAYER, direction, .. } => {
                self.kick -= *direction * SHOT_KICK;
                return;
            }
            Event::PlayerHurt { means: Means::Status, .. } => (0.2, 0.0, 0.0),
            Event::PlayerHurt { .. } => {
                if self.time >= self.flash_allowed_at {
                    self.flash_allowed_at = self.time + FLASH_INTERVAL;
                    self.hurt_flash = fraction(settings.flash);
                }
                (0.7, 0.1, 0.0)
            }
            Event::Killed { role: Role::Boss, .. } => (1.0, 0.2, 1.2),
            Event::Killed { role: Role::Monolith, .. } => (1.0, 0.12, 0.5),
            Event::PhaseBegan { .. } => (0.8, 0.12, 0.0),
            Event::Spawned { role: Role::Boss, .. } | Event::Crashed { .. } => (0.65, 0.0, 0.0),
            Event::Killed { .. } => (0.25, 0.0, 0.0),
            Event::Rammed { .. } => (0.45, 0.04, 0.0),
            Event::PowerReleased { .. } | Event::Revived { .. } => (0.8, 0.1, 0.45),
            Event::Exploded { harmless: false, team: Team::Player, .. } => (0.25, 0.0, 0.0),
            Event::Exploded { harmless: false, .. } => (0.45, 0.0, 0.0),
            Event::CoreShutdown { .. } => (0.9, 0.08, 0.0),
            Event::RoomCleared { .. } => (0.4, 0.0, 0.55),
            Event::RunEnded { outcome: Outcome::Defeat(_) } => (1.0, 0.15, 0.7),
            _ => return,
        };
        self.trauma = self.trauma.max(trauma);
        clock.stop_for(stop * fraction(settings.hit_stop));
        clock.slow_for(slow * fraction(settings.hit_stop));
    }

    pub fn follow(&mut self, view: View<'_>, blend: f32, dt: f32, settings: &Settings) {
        let player = view.player();
        let ease = |rate: f32| 1.0 - (-rate * dt).exp();
        self.time += dt;
        self.trauma = (self.trauma - 2.2 * dt).max(0.0);
        self.hurt_flash = (self.hurt_flash - 2.5 * dt).max(0.0);
        self.kick = self.kick.lerp(Vec2::ZERO, ease(16.0));
        if player.core == CoreState::Online {
            self.lead = self.lead.lerp(Vec2::from_angle(player.facing) * LEAD, ease(4.0));
        }
        let wobble = |a: f32, b: f32| (self.time * a).sin() * 0.6 + (self.time * b).sin() * 0.4;
        let shake = vec2(wobble(71.0, 113.0), wobble(83.0, 101.0))
            * (STRONGEST_SHAKE * self.trauma.powi(2));

        let position = player.previous.lerp(player.position, blend);
        let around = |point: Vec2| view.walls().view_around(point).centre();
        let stray = around(position + self.lead) - around(position) + self.kick + shake;
        self.centre = around(position) + stray.capped(SIGHT_MARGIN) * fraction(settings.shake);
    }
}

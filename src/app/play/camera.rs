//! Where the fight is seen from, and the jolts and flashes that the settings allow.

use super::clock::Clock;
use crate::app::settings::{Settings, fraction};
use crate::balance::schema::{Means, Role};
use crate::math::{Vec2, vec2};
use crate::sim::{BodyId, CoreState, Event, Outcome, SIGHT_MARGIN, Team, View};

const LEAD: f32 = 30.0;
const STRONGEST_SHAKE: f32 = 14.0;
const SHOT_KICK: f32 = 3.5;
/// Keeps full-screen flashes under three a second, whatever the tables say.
const FLASH_INTERVAL: f32 = 0.4;

/// What an event does to the picture and to the clock.
struct Impact {
    /// From 0 to 1. The shake grows with its square.
    trauma: f32,
    stop_seconds: f32,
    slow_seconds: f32,
}

impl Impact {
    fn shake(trauma: f32) -> Self {
        Self { trauma, stop_seconds: 0.0, slow_seconds: 0.0 }
    }

    fn stop(self, stop_seconds: f32) -> Self {
        Self { stop_seconds, ..self }
    }

    fn slow(self, slow_seconds: f32) -> Self {
        Self { slow_seconds, ..self }
    }
}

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
    pub fn react(&mut self, event: &Event, settings: &Settings, clock: &mut Clock) {
        let impact = match event {
            Event::Fired { id: BodyId::PLAYER, direction, .. } => {
                self.kick -= *direction * SHOT_KICK;
                return;
            }
            Event::PlayerHurt { means: Means::Status, .. } => Impact::shake(0.2),
            Event::PlayerHurt { .. } => {
                if self.time >= self.flash_allowed_at {
                    self.flash_allowed_at = self.time + FLASH_INTERVAL;
                    self.hurt_flash = fraction(settings.flash);
                }
                Impact::shake(0.7).stop(0.1)
            }
            Event::Killed { role: Role::Boss, .. } => Impact::shake(1.0).stop(0.2).slow(1.2),
            Event::Killed { role: Role::Monolith, .. } => Impact::shake(1.0).stop(0.12).slow(0.5),
            Event::PhaseBegan { .. } => Impact::shake(0.8).stop(0.12),
            Event::Spawned { role: Role::Boss, .. } | Event::Crashed { .. } => Impact::shake(0.65),
            Event::Killed { .. } => Impact::shake(0.25),
            Event::Rammed { .. } => Impact::shake(0.45).stop(0.04),
            Event::PowerReleased { .. } | Event::Revived { .. } => {
                Impact::shake(0.8).stop(0.1).slow(0.45)
            }
            Event::Exploded { harmless: false, team: Team::Player, .. } => Impact::shake(0.25),
            Event::Exploded { harmless: false, .. } => Impact::shake(0.45),
            Event::CoreShutdown { .. } => Impact::shake(0.9).stop(0.08),
            Event::RoomCleared { .. } => Impact::shake(0.4).slow(0.55),
            Event::RunEnded { outcome: Outcome::Defeat(_) } => {
                Impact::shake(1.0).stop(0.15).slow(0.7)
            }
            _ => return,
        };
        self.trauma = self.trauma.max(impact.trauma);
        clock.stop_for(impact.stop_seconds * fraction(settings.hit_stop));
        clock.slow_for(impact.slow_seconds * fraction(settings.hit_stop));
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

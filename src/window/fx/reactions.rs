//! How each event looks, in terms of the emitters.

use super::effects::Effects;
use super::emitters::team_colour;
use crate::app::{Settings, fraction};
use crate::art::{Looks, palette};
use crate::balance::schema::{Means, Role, School, Status};
use crate::math::Vec2;
use crate::sim::{BodyId, Cause, Event, Outcome, Team, View};

impl Effects {
    pub fn show(&mut self, event: &Event, view: View<'_>, looks: &Looks, settings: &Settings) {
        let player = view.player().position;
        let flash = fraction(settings.flash);
        match *event {
            Event::Fired { id, team, at, direction, .. } => {
                self.muzzle_flash(id, team, at, direction, flash)
            }
            Event::ShotHitWall { team, at, direction } => {
                self.sparks(at, -direction, 4, team_colour(team))
            }
            Event::EnemyHurt { at, damage, means: Means::Status, .. } => {
                self.number(at, damage, 12.0, palette::HEAT)
            }
            Event::EnemyHurt { id, at, direction, damage, critical, .. } => {
                self.hit_flash(id, flash);
                self.sparks(at, direction, 6, palette::WHITE.mix(palette::PLAYER, 0.35));
                let (size, colour) =
                    if critical { (22.0, palette::COIN) } else { (15.0, palette::TEXT) };
                self.number(at, damage, size, colour);
            }
            Event::Blocked { at, direction, .. } => self.sparks(at, -direction, 5, palette::WHITE),
            Event::Healed { at, amount, .. } => self.number(at, amount, 15.0, palette::HEALTH),
            Event::StatusGained { at, ref status, .. } => {
                self.sparks(at, Vec2::ZERO, 5, looks.of::<Status>(status).colour);
            }
            Event::Beamed { team, from, to, width } => {
                self.beam(from, to, width, team_colour(team));
                self.sparks(to, (from - to).unit(), 1, team_colour(team));
            }
            Event::Arced { team, from, to } => {
                self.lightning(from, to, team_colour(team).mix(palette::WHITE, 0.5))
            }
            Event::Cast { ref school, at, .. } => {
                let colour = looks.of::<School>(school).colour;
                self.ring(at, 120.0, colour);
                self.sparks(at, Vec2::ZERO, 8, colour);
            }
            Event::PowerReleased { ref school, at } => {
                let colour = looks.of::<School>(school).colour;
                self.glow(at, 520.0, colour, flash);
                [1100.0, 700.0, 380.0].into_iter().for_each(|width| self.ring(at, width, colour));
                self.sparks(at, Vec2::ZERO, 40, colour);
            }
            Event::Built { id, at, .. } => {
                self.pop_in(id);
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
                self.pop_in(id);
                self.smoke(from, 4);
                let colour = if id == BodyId::PLAYER { palette::PLAYER } else { palette::VIOLET };
                self.ring(to, 120.0, colour);
            }
            Event::Vanished { at, .. } => self.smoke(at, 2),
            Event::Crashed { id, at } => {
                self.hit_flash(id, flash);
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
                self.wreck(at, radius, looks.enemy(kind).colour, flash);
                let most = if matches!(role, Role::Boss | Role::Monolith) { 30 } else { 7 };
                self.coins(at, coins.div_ceil(18).min(most));
            }
            Event::Spawned { id, at, ref kind, summoned, .. } => {
                self.pop_in(id);
                let width = if summoned { 50.0 } else { 90.0 };
                self.ring(at, width, looks.enemy(kind).colour.faded(0.6));
            }
            Event::Charged { id, .. } => self.jolts.of_mut(id).swell = 0.15,
            Event::Rammed { at, .. } => {
                self.ring(at, 110.0, palette::HEAT);
                self.sparks(at, Vec2::ZERO, 12, palette::HEAT);
            }
            Event::Exploded {
                team, at, radius, facing, half_angle: half_angle @ ..3.0, ..
            } => {
                self.sweep(at, radius, facing, half_angle, team_colour(team));
                self.sparks(at + facing * (radius / 2.0), facing, 10, palette::HEAT);
            }
            Event::Exploded { team, at, radius, harmless: true, .. } => {
                let colour = if team == Team::Player { palette::PLAYER } else { palette::VIOLET };
                self.ring(at, 2.0 * radius, colour.faded(0.3));
            }
            Event::Exploded { team, at, radius, .. } => {
                self.ring(at, 2.0 * radius, team_colour(team));
                let light =
                    if team == Team::Player { palette::PLAYER.shaded(0.6) } else { palette::HEAT };
                self.glow(at, 1.6 * radius, light, flash);
                self.sparks(at, Vec2::ZERO, 12, palette::HEAT);
                self.smoke(at, 3);
                self.scorch(at, radius.min(70.0));
            }
            Event::PlayerHurt { damage, means: Means::Status, .. } => {
                self.number(player, -damage, 15.0, palette::ENEMY)
            }
            Event::PlayerHurt { .. } => {
                self.hit_flash(BodyId::PLAYER, flash);
                self.ring(player, 130.0, palette::ENEMY);
                self.sparks(player, Vec2::ZERO, 14, palette::PLAYER);
            }
            Event::CoreShutdown { at, vent_radius } => {
                self.glow(at, 2.4 * vent_radius.min(200.0), palette::HEAT, flash);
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
}

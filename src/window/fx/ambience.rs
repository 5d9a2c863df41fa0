//! Effects that no event announces: auras, weather, and plates that come loose.

use super::effects::Effects;
use super::emitting::Burst;
use super::particle::Particle;
use crate::app::Settings;
use crate::art::{Emblem, Form};
use crate::balance::Tile;
use crate::balance::schema::{School, Status, Weapon, Zone};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{CoreState, PlayerView, Team, View, ZoneState};
use crate::window::world::{bodies, share_among, zones};

/// Auras and weather are played this often.
const INTERVAL: f32 = 0.06;
/// A zone plays its aura once for each circle of this radius that it could hold.
const AURA_RADIUS: f32 = 80.0;
/// More than this many of the player's zones, of their shots, or of statuses share their auras.
const FEW_AURAS: usize = 6;

impl Effects {
    pub(super) fn shed_plates(&mut self, view: View<'_>) {
        let assets = self.assets.clone();
        for enemy in view.enemies().filter(|enemy| enemy.health < enemy.max_health) {
            let rig = assets.visuals().rig(assets.looks().enemy(enemy.kind).sprite);
            let lost = rig.plates_lost(enemy.health / enemy.max_health);
            let before = self.motions.of(enemy.id).plates_lost;
            if lost <= before {
                continue;
            }
            let settings = Settings::default();
            let figure = bodies::figure(self.context(view, &settings, 1.0), &enemy);
            for plate in figure.plates().take(lost).skip(before).collect::<Vec<_>>() {
                let away = (plate.at - enemy.position).unit_or(Vec2::RIGHT);
                let form = if self.allowance.is_stark { Form::Chip } else { Form::Debris };
                self.add(Particle::piece(form, plate, away * (200.0 + 4.0 * enemy.radius)));
                self.play("plate_off", Burst::at(plate.at).towards(away));
            }
            self.motions.of_mut(enemy.id).plates_lost = lost;
        }
    }

    pub(super) fn keep_up_ambience(&mut self, view: View<'_>) {
        let warning = view.zones().filter(|zone| zone.state == ZoneState::Warning);
        let blast = |kind| self.assets.looks().of::<Zone>(kind).blast.clone();
        self.expected_blasts =
            warning.filter_map(|zone| Some((zone.position, blast(zone.kind)?))).collect();
        if self.time < self.next_aura {
            return;
        }
        self.next_aura = self.time + INTERVAL;
        let stage = view.framing(1.0);
        self.play_weather(view, stage);
        self.play_auras(view, stage.inset(-100.0));
        view.seats().for_each(|seat| self.play_core(&seat.player()));
        self.smoulder(view);
    }

    fn play_core(&mut self, player: &PlayerView) {
        if player.core == CoreState::Shutdown && player.health > 0.0 || player.wreck.is_some() {
            self.play("failing", Burst::at(player.position));
        } else if player.thrusting {
            self.play("thrust", Burst::at(player.position).towards(-player.velocity));
        }
        if player.chain.is_some() {
            self.play("hot_core", Burst::at(player.position));
        }
    }

    fn play_weather(&mut self, view: View<'_>, stage: Rect) {
        let assets = self.assets.clone();
        let material = assets.visuals().material(&assets.looks().biome(view.biome()).material);
        let power = view
            .seats()
            .find_map(View::power)
            .map(|power| assets.looks().of::<School>(power.school));
        let mut anywhere = || {
            Burst::at(stage.corner() + vec2(stage.w * self.rng.unit(), stage.h * self.rng.unit()))
        };
        let [first, second, third] = [anywhere(), anywhere(), anywhere()];
        material.and_then(|it| it.weather.as_ref()).inspect(|name| self.play(name, first));
        power.inspect(|look| {
            [second, third].into_iter().for_each(|burst| self.play_aura(look, burst))
        });
    }

    fn play_auras(&mut self, view: View<'_>, stage: Rect) {
        let assets = self.assets.clone();
        let looks = assets.looks();
        let own_zones = view.zones().filter(|it| it.team == Team::Player).count();
        for zone in
            view.zones().filter(|zone| zones::is_pooled(zone) && stage.contains(zone.position))
        {
            let plays = zones::fullness(&zone) * (zone.radius / AURA_RADIUS).powi(2).min(6.0)
                + self.rng.unit();
            // Its flames must not hide its outline.
            let reach = (zone.radius - 42.0).max(0.2 * zone.radius);
            for _ in 0..plays as u32 {
                let at = zone.position + self.rng.direction() * (reach * self.rng.unit().sqrt());
                if !view.walls().map().is_wall(Tile::at(at)) {
                    let share = share_of(zone.team, own_zones);
                    self.play_aura(looks.of::<Zone>(zone.kind), Burst { share, ..Burst::at(at) });
                }
            }
        }
        let own_shots = view.shots().filter(|it| it.team == Team::Player).count();
        for shot in view.shots().filter(|shot| stage.contains(shot.position)) {
            let at = shot.position - vec2(0.0, shot.height);
            let burst = Burst::at(at).sized(shot.radius).towards(-shot.velocity);
            let share = share_of(shot.team, own_shots);
            self.play_aura(looks.of::<Weapon>(shot.weapon), Burst { share, ..burst });
        }
        let statuses = view.statuses();
        let drones =
            view.seats().map(|it| (it.seat().body(), it.player().position, it.player().radius));
        let enemies = view.enemies().map(|enemy| (enemy.id, enemy.position, enemy.radius));
        for (id, at, radius) in enemies.chain(drones) {
            for (_, status) in
                statuses.iter().filter(|(bearer, _)| *bearer == id && stage.contains(at))
            {
                let among = if view.of_body(id).is_some() { 1 } else { statuses.len() };
                let burst = Burst { share: share_among(among, 2 * FEW_AURAS), ..Burst::at(at) };
                self.play_aura(looks.of::<Status>(status.kind), burst.sized(radius));
            }
        }
    }

    fn play_aura(&mut self, look: &Emblem, burst: Burst) {
        look.aura.as_ref().inspect(|name| self.play(name, burst.coloured(look.colour)));
    }
}

/// What is hostile always shows in full.
fn share_of(team: Team, own: usize) -> f32 {
    if team == Team::Player { share_among(own, FEW_AURAS) } else { 1.0 }
}

//! What machines leave on screen: shed armour, smoke, broken parts and a boss's death.

use super::effects::Effects;
use super::emitting::Burst;
use super::particle::Particle;
use super::wreck::{Remains, Wreck};
use crate::app::{Beat, Settings};
use crate::art::timing::LANDING;
use crate::art::{Entrance, Form};
use crate::balance::schema::Role;
use crate::math::{Vec2, vec2};
use crate::sim::{BodyId, Event, View};
use crate::window::gfx::SpriteQuad;
use crate::window::world::{bodies, machines};

const MOST_COINS: u32 = 30;

impl Effects {
    /// Returns whether the event was one of these.
    pub(super) fn show_machines(&mut self, event: &Event, view: View<'_>) -> bool {
        let remains = |id: BodyId, kind: &str, at, radius| Remains {
            kind: kind.into(),
            at,
            radius,
            motion: self.motions.of(id),
        };
        match *event {
            // Its landing is a beat of its own.
            Event::Spawned { role: Role::Boss, .. } => {}
            Event::Spawned { id, role: Role::Part, .. } => self.motions.of_mut(id).stowed = 1.0,
            Event::Awoke { id, .. } => self.play_on(view, id, "awakening"),
            Event::PhaseBegan { id, .. } => self.play_on(view, id, "phase_change"),
            Event::Killed { id, ref kind, role: Role::Boss, at, radius, coins, .. } => {
                let hull = remains(id, kind, at, radius);
                self.play("mortal_blow", hull.burst(&self.assets));
                self.wrecks.push(Wreck::new(id, hull, coins.div_ceil(18).min(MOST_COINS)));
            }
            Event::PartBroken { id, ref kind, at, radius, .. } => {
                self.tear_off(&remains(id, kind, at, radius));
            }
            Event::PartLost { id, owner, ref kind, at, radius } => {
                let part = remains(id, kind, at, radius);
                match self.wrecks.iter_mut().find(|wreck| wreck.id == owner) {
                    Some(wreck) => wreck.parts.push(part),
                    None => self.tear_off(&part),
                }
            }
            _ => return false,
        }
        true
    }

    pub fn show_beat(&mut self, beat: Beat, view: View<'_>) {
        if let Beat::Landed(id) = beat {
            self.play_on(view, id, "great_arrival");
            self.motions.of_mut(id).swell = 0.8;
        }
    }

    fn play_on(&mut self, view: View<'_>, id: BodyId, name: &str) {
        if let Some(enemy) = view.enemies().find(|enemy| enemy.id == id) {
            let colour = self.assets.looks().enemy(enemy.kind).colour;
            self.play(name, Burst::at(enemy.position).sized(enemy.radius).coloured(colour));
        }
    }

    fn tear_off(&mut self, part: &Remains) {
        let assets = self.assets.clone();
        let away = part.motion.anchor.map_or(Vec2::ZERO, |anchor| (part.at - anchor).unit());
        let effect = assets.looks().enemy(&part.kind).death.as_deref().unwrap_or("part_off");
        self.play(effect, part.burst(&assets).towards(away));
        for piece in part.figure(&assets, |pose| pose).wreckage() {
            let velocity = (away + self.rng.direction() * 0.7) * self.rng.between(350.0, 600.0);
            self.throw(piece, velocity);
        }
    }

    /// Dark, so that it does not pass for a living part, and never thinned.
    fn throw(&mut self, piece: SpriteQuad, velocity: Vec2) {
        let form = if self.allowance.is_stark { Form::Chip } else { Form::Debris };
        let burnt = piece.tinted(piece.tint.shaded(0.75));
        self.particles.push(Particle { seconds: 0.9, ..Particle::piece(form, burnt, velocity) });
    }

    /// Armour flies off as the phase that it lasts for ends.
    pub(super) fn shed_armour(&mut self, view: View<'_>) {
        let settings = Settings::default();
        for enemy in view.enemies().filter(|enemy| enemy.phase > 1) {
            if enemy.phase <= self.motions.of(enemy.id).phase() {
                continue;
            }
            let figure = bodies::figure(self.context(view, &settings, 1.0), &enemy);
            for piece in figure.armour_lost_by(enemy.phase).collect::<Vec<_>>() {
                let velocity = self.rng.direction() * self.rng.between(600.0, 900.0);
                self.throw(piece, velocity);
            }
            self.motions.of_mut(enemy.id).phases_past = enemy.phase - 1;
        }
    }

    pub(super) fn advance_wrecks(&mut self, dt: f32) {
        let lost: Vec<_> = self.wrecks.iter_mut().filter_map(|wreck| wreck.advance(dt)).collect();
        lost.iter().for_each(|part| self.tear_off(part));
        let spent: Vec<_> = self.wrecks.extract_if(.., |wreck| wreck.is_spent()).collect();
        spent.iter().for_each(|wreck| self.detonate(wreck));
    }

    fn detonate(&mut self, wreck: &Wreck) {
        let assets = self.assets.clone();
        let Wreck { hull, parts, coins, .. } = wreck;
        let effect = assets.looks().enemy(&hull.kind).death.as_deref().unwrap_or("detonation");
        self.play(effect, hull.burst(&assets));
        parts.iter().for_each(|part| self.tear_off(part));
        for piece in hull.figure(&assets, |pose| pose).wreckage() {
            let velocity = self.rng.direction() * self.rng.between(400.0, 1100.0);
            self.throw(piece, velocity);
        }
        self.coins.scatter(hull.at, *coins, &mut self.rng);
    }

    /// Scars and stumps smoke, wrecks burn, and the floor heaves over what is about to rise.
    pub(super) fn smoulder(&mut self, view: View<'_>) {
        let settings = Settings::default();
        let context = self.context(view, &settings, 1.0);
        let up = vec2(0.0, -1.0);
        let mut due = Vec::new();
        for enemy in view.enemies().filter(|it| it.in_view && machines::is_machinery(view, it)) {
            let figure = bodies::figure(context, &enemy);
            due.extend(figure.scars().map(|at| ("smoulder", Burst::at(at).towards(up))));
            due.extend(machines::stumps(view, &enemy).map(|way| {
                ("shorting", Burst::at(enemy.position + way * (1.15 * enemy.radius)).towards(way))
            }));
            let style = context.visuals.rig(context.looks.enemy(enemy.kind).sprite).entrance;
            if style == Entrance::Rise && enemy.entrance.is_some_and(|part| part < LANDING) {
                due.push(("upheaval", Burst::at(enemy.position).sized(enemy.radius)));
            }
        }
        due.extend(self.wrecks.iter().map(|wreck| ("rupture", wreck.hull.burst(&self.assets))));
        due.into_iter().for_each(|(name, burst)| self.play(name, burst));
    }
}

//! What each body's picture remembers from frame to frame, so that it eases and does not snap.

use std::collections::BTreeMap;

use super::machines::is_machinery;
use crate::art::timing::{IGNITION, LANDING};
use crate::art::{Assets, Turning, is_on_the_left};
use crate::balance::schema::Role;
use crate::math::{TICK_SECONDS, Vec2, lerp, turn_between};
use crate::sim::{BodyId, CompanionView, Danger, EnemyView, View};

const SPRING_STIFFNESS: f32 = 200.0;
const SPRING_DAMPING: f32 = 10.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    /// Where the hull points, in radians.
    pub heading: f32,
    pub velocity: Vec2,
    /// In pixels.
    pub walked: f32,
    /// In seconds, which pass faster during an attack.
    pub spun: f32,
    /// These five are from 0 to 1.
    pub wind_up: f32,
    pub strike: f32,
    pub recoil: f32,
    pub flash: f32,
    /// Its chain has just grown.
    pub linked: f32,
    /// A share of its size.
    pub swell: f32,
    /// How far its picture gives way to its neighbours.
    pub nudge: Vec2,
    pub plates_lost: usize,
    /// How many phases it has shed the armour of.
    pub phases_past: u32,
    /// It eases after `phases_past`, so that what a phase adds grows out.
    pub unfolded: f32,
    /// These four are from 0 to 1. This is the share of its health that is lost.
    pub damage: f32,
    /// It takes more damage than usual.
    pub open: f32,
    /// It has yet to wake, so it is dark and still.
    pub dormant: f32,
    /// How far a part is drawn back into its hull.
    pub stowed: f32,
    /// The centre of whatever holds a part.
    pub anchor: Option<Vec2>,
    pub is_mirrored: bool,
    swell_speed: f32,
    is_placed: bool,
}

/// What a body is doing, as far as its picture goes.
struct Act {
    heading: f32,
    velocity: Vec2,
    wind_up: f32,
    is_striking: bool,
}

impl Motion {
    /// In a portrait: ticking over, and now and then flexing.
    pub fn idling(time: f32) -> Self {
        let wind_up = (3.0 * (time * 1.3).sin() - 2.0).max(0.0);
        Self { spun: time, wind_up, ..Self::default() }
    }

    pub fn phase(&self) -> u32 {
        self.phases_past + 1
    }

    /// -1 if it is mirrored, and otherwise 1.
    pub fn hand(&self) -> f32 {
        if self.is_mirrored { -1.0 } else { 1.0 }
    }

    /// A wreck falls open, and whatever spins on it runs wild.
    pub fn fail(&mut self, dt: f32) {
        self.damage = 1.0;
        self.spun += 4.0 * dt;
        self.open = (self.open + 2.0 * dt).min(1.0);
    }

    fn follow_machine(&mut self, view: View<'_>, enemy: &EnemyView<'_>, dt: f32) {
        let towards =
            |now: f32, wanted: f32, rate: f32| now + (wanted - now).clamp(-rate * dt, rate * dt);
        let plan = view.rules().enemy.get(enemy.kind);
        // Parts are placed by the hull's true facing, so its picture may not lag.
        if plan.is_some_and(|it| !it.part.is_empty()) {
            self.heading = enemy.facing.angle();
        }
        self.unfolded = towards(self.unfolded, self.phases_past as f32, 2.0);
        self.dormant =
            enemy.entrance.map_or(0.0, |part| ((IGNITION - part) * 10.0 + 1.0).clamp(0.0, 1.0));
        self.stowed = towards(self.stowed, 0.0, 2.5);
        let Some(part) = enemy.part else { return };
        if let Some(entrance) = enemy.entrance {
            let turn = part.segment.unwrap_or(enemy.id.0.wrapping_sub(part.owner.0) % 7).min(8);
            self.stowed = (1.0 - 6.0 * (entrance - LANDING - 0.045 * turn as f32)).clamp(0.0, 1.0);
        }
        if self.anchor.is_none() {
            let hull = view.enemies().find(|it| it.id == part.owner);
            let mount = hull.and_then(|it| view.rules().enemy.get(it.kind)?.part.get(part.mount));
            self.is_mirrored = part.segment.is_none() && mount.is_some_and(is_on_the_left);
        }
        self.anchor = Some(part.anchor);
    }

    fn follow(&mut self, act: Act, dt: f32) {
        let ease = |rate: f32| if self.is_placed { 1.0 - (-rate * dt).exp() } else { 1.0 };
        self.heading += turn_between(self.heading, act.heading) * ease(16.0);
        self.velocity = self.velocity.lerp(act.velocity, ease(12.0));
        self.wind_up = lerp(self.wind_up, act.wind_up, ease(22.0));
        self.strike = lerp(
            self.strike,
            f32::from(act.is_striking),
            ease(if act.is_striking { 30.0 } else { 6.0 }),
        );
        self.walked += act.velocity.length() * dt;
        self.spun += dt * (1.0 + 5.0 * self.wind_up + 3.0 * self.strike - self.dormant);
        self.flash = (self.flash - 10.0 * dt).max(0.0);
        self.recoil = (self.recoil - 6.0 * dt).max(0.0);
        self.linked = (self.linked - 6.0 * dt).max(0.0);
        self.is_placed = true;
        // Short steps keep the spring stable at any frame rate.
        let steps = (dt * 240.0).ceil().max(1.0);
        for _ in 0..steps as u32 {
            self.swell_speed -=
                (SPRING_STIFFNESS * self.swell + SPRING_DAMPING * self.swell_speed) * dt / steps;
            self.swell += self.swell_speed * dt / steps;
        }
    }

    /// A large body hardly gives under a blow, and would dazzle if it flashed as much.
    pub fn for_radius(self, radius: f32) -> Self {
        let give = (22.0 / radius).min(1.0).powi(2);
        Self { swell: self.swell * give, flash: self.flash * give, ..self }
    }
}

#[derive(Default)]
pub struct Motions(BTreeMap<BodyId, Motion>);

impl Motions {
    pub fn of(&self, id: BodyId) -> Motion {
        self.0.get(&id).copied().unwrap_or_default()
    }

    pub fn of_mut(&mut self, id: BodyId) -> &mut Motion {
        self.0.entry(id).or_default()
    }

    /// How many bodies are still white from a blow.
    pub fn flashing(&self) -> usize {
        self.0.values().filter(|motion| motion.flash > 0.0).count()
    }

    /// Bodies that are gone are forgotten.
    pub fn advance(&mut self, view: View<'_>, assets: &Assets, dt: f32) {
        let drones = view.seats().map(|seat| {
            let player = seat.player();
            let act = Act {
                heading: player.facing,
                velocity: player.velocity,
                wind_up: 0.0,
                is_striking: player.thrusting,
            };
            (seat.seat().body(), act)
        });
        let enemies = view.enemies().map(|enemy| {
            let turns = assets.visuals().rig(assets.looks().enemy(enemy.kind).sprite).turns;
            (enemy.id, act(&enemy, turns, self.of(enemy.id)))
        });
        let buildings = view.buildings().map(|building| {
            (
                building.id,
                Act { heading: 0.0, velocity: Vec2::ZERO, wind_up: 0.0, is_striking: false },
            )
        });
        let companions = view.companions().map(|companion| {
            let turns = assets.visuals().rig(assets.looks().companion(companion.kind).sprite).turns;
            (companion.id, escort(&companion, turns))
        });
        let followed = |(id, act)| {
            let mut motion = self.of(id);
            motion.follow(act, dt);
            (id, motion)
        };
        let bodies = enemies.chain(buildings).chain(companions).chain(drones);
        self.0 = bodies.map(followed).collect();
        for enemy in view.enemies() {
            let motion = self.of_mut(enemy.id);
            motion.damage = 1.0 - enemy.health / enemy.max_health;
            motion.open = lerp(motion.open, f32::from(enemy.exposed), 1.0 - (-10.0 * dt).exp());
            if is_machinery(view, &enemy) {
                motion.follow_machine(view, &enemy, dt);
            }
        }
        self.make_way(view, dt);
    }

    /// Limbs reach past hit circles, so a tight pack would be one heap. Pictures ease a little apart.
    fn make_way(&mut self, view: View<'_>, dt: f32) {
        const MOST_NUDGED: usize = 200;
        /// These are in radii.
        const ELBOW_ROOM: f32 = 1.5;
        const FURTHEST: f32 = 0.7;
        let movers = view
            .enemies()
            .filter(|it| it.role == Role::Regular && it.speed > 0.0 && !is_machinery(view, it))
            .take(MOST_NUDGED);
        let shown: Vec<_> =
            movers.map(|it| (it.id, it.position + self.of(it.id).nudge, it.radius)).collect();
        for &(id, at, radius) in &shown {
            let push = shown.iter().fold(Vec2::ZERO, |push, &(_, other, other_radius)| {
                let room = ELBOW_ROOM * (radius + other_radius);
                let away = at - other;
                if away.length_squared() < room * room {
                    push + away.unit() * (room - away.length())
                } else {
                    push
                }
            });
            let nudge = &mut self.of_mut(id).nudge;
            *nudge = nudge.lerp((push * 3.0).capped(FURTHEST * radius), 1.0 - (-5.0 * dt).exp());
        }
    }
}

fn escort(companion: &CompanionView<'_>, turns: Turning) -> Act {
    const WALKING_SPEED: f32 = 60.0;
    let velocity = (companion.position - companion.previous) / TICK_SECONDS;
    let is_walking = turns == Turning::Travel && velocity.length() > WALKING_SPEED;
    let heading = if is_walking { velocity } else { companion.facing }.angle();
    Act { heading, velocity, wind_up: 0.0, is_striking: false }
}

fn act(enemy: &EnemyView<'_>, turns: Turning, motion: Motion) -> Act {
    let is_aiming = enemy.striking
        || enemy.shield.is_some()
        || enemy.sweep.is_some()
        || matches!(enemy.role, Role::Boss | Role::Part)
        || enemy.telegraph.is_some_and(|it| !matches!(it.danger, Danger::Unknown));
    let travel = enemy.velocity / enemy.speed.max(1.0);
    let heading = match turns {
        Turning::Travel if travel.length() > 0.3 => travel.angle(),
        Turning::Travel => motion.heading,
        _ if is_aiming => enemy.facing.angle(),
        _ => (enemy.facing + travel * 0.6).unit_or(enemy.facing).angle(),
    };
    // The body shows most of its wind-up early, before any mark on the floor does.
    let wind_up = enemy.telegraph.map_or(0.0, |it| it.progress.sqrt());
    Act {
        heading,
        velocity: enemy.velocity,
        wind_up,
        is_striking: enemy.striking || enemy.sweep.is_some(),
    }
}

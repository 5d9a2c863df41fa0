//! A read-only look at a run, for the window, bots and tests.

use super::actors::{Body, BodyId, Brain, Foe, Health, Pickup, Shot, Team};
use super::carry::{RoomReport, Stat};
use super::contacts::ram_damage;
use super::core::CoreState;
use super::offer::{self, Offer};
use super::overtime::{self, Overtime};
use super::run::{Phase, Run};
use super::telegraph::{self, Telegraph};
use super::walls::{SIGHT_MARGIN, Walls};
use crate::balance::{Attribute, Rules};
use crate::math::{Rect, Ticks, Vec2};

/// The state of a run after its latest tick. Bodies are listed in the order in which they appeared.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    run: &'a Run,
}

/// The player's drone.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerView {
    pub position: Vec2,
    /// The position one tick earlier.
    pub previous: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// In radians, clockwise from the right.
    pub facing: f32,
    pub health: f32,
    pub max_health: f32,
    /// What one shot does.
    pub shot_damage: f32,
    pub ram_damage: f32,
    pub speed: f32,
    pub bullets: u32,
    /// Rams now knock bullets loose.
    pub dry: bool,
    pub heat: f32,
    /// Above the warning mark, and not shut down.
    pub hot: bool,
    pub core: CoreState,
    pub thrusting: bool,
    /// Cannot be hurt, after a hit.
    pub safe: bool,
    pub assist_percent: u8,
}

/// One enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct EnemyView<'a> {
    pub id: BodyId,
    /// Its name in the tables.
    pub kind: &'a str,
    /// The name of the state that it is in.
    pub state: &'a str,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// A unit vector.
    pub facing: Vec2,
    pub health: f32,
    pub max_health: f32,
    pub damage: f32,
    pub speed: f32,
    /// The room is not clear while it lives.
    pub required: bool,
    /// Above walls and bodies.
    pub airborne: bool,
    /// It would hurt the player on contact.
    pub striking: bool,
    /// Far enough inside the screen to start an attack.
    pub in_view: bool,
    pub telegraph: Option<Telegraph>,
}

/// One shot in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShotView {
    pub team: Team,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub damage: f32,
}

/// A loose bullet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PickupView {
    pub position: Vec2,
    pub previous: Vec2,
}

/// Where an enemy is about to appear.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MarkerView<'a> {
    pub kind: &'a str,
    pub position: Vec2,
    pub radius: f32,
    /// From 0 to 1, when it appears.
    pub progress: f32,
}

impl<'a> View<'a> {
    pub(super) fn new(run: &'a Run) -> Self {
        Self { run }
    }

    pub(crate) fn rules(self) -> &'a Rules {
        self.run.tables.rules()
    }

    pub fn seed(self) -> &'a str {
        self.run.setup.seed()
    }

    pub fn tick(self) -> Ticks {
        self.run.tick()
    }

    pub fn phase(self) -> Phase {
        self.run.phase()
    }

    /// Counted from 1.
    pub fn room(self) -> u32 {
        self.run.carry.room
    }

    /// How many waves have begun, and how many the room has.
    pub fn waves(self) -> (u32, u32) {
        (self.run.room.waves.begun(), self.run.room.waves.count)
    }

    /// This room's mutation.
    pub fn mutation(self) -> Option<Attribute> {
        self.run.carry.mutation
    }

    /// What was bought after each room so far; `None` where it was skipped.
    pub fn upgrades(self) -> &'a [Option<Attribute>] {
        &self.run.carry.upgrades
    }

    pub fn stat(self, attribute: Attribute) -> Stat {
        self.run.carry.stat(self.rules(), &self.run.setup, attribute)
    }

    /// Each room played, this one last.
    pub fn reports(self) -> impl Iterator<Item = &'a RoomReport> {
        self.run.carry.reports.iter().chain([&self.run.room.report])
    }

    /// Coins earned in this run.
    pub fn coins(self) -> u64 {
        self.reports().map(|report| u64::from(report.coins)).sum()
    }

    pub fn score(self) -> u64 {
        self.reports().map(|report| u64::from(report.score)).sum()
    }

    /// The cards, while the run waits for a choice.
    pub fn offer(self) -> Option<Offer> {
        matches!(self.phase(), Phase::Upgrade | Phase::Mutate).then(|| offer::deal(self.run))
    }

    pub fn overtime(self) -> Option<Overtime> {
        let room = &self.run.room;
        overtime::stage(self.rules(), room.report.ticks, room.now - room.marks.progress_at)
            .filter(|_| self.phase() == Phase::Fight)
    }

    pub fn walls(self) -> &'a Walls {
        &self.run.room.walls
    }

    /// The centre of the start pad.
    pub fn pad(self) -> Vec2 {
        self.walls().map().pad.centre()
    }

    /// The part of the room that is certain to be on screen.
    pub(crate) fn sight(self) -> Rect {
        self.walls().view_around(self.run.room.actors.player().0.position).inset(SIGHT_MARGIN)
    }

    pub fn player(self) -> PlayerView {
        let (rules, room) = (self.rules(), &self.run.room);
        let ((body, health), pilot) = (room.actors.player(), &room.pilot);
        PlayerView {
            position: body.position,
            previous: body.previous,
            velocity: body.velocity,
            radius: body.radius,
            facing: pilot.facing,
            health: health.now,
            max_health: health.most,
            shot_damage: rules.weapon[rules.player.weapon.id].damage.given(&pilot.attributes),
            ram_damage: ram_damage(rules, self.room(), pilot.attributes.speed),
            speed: pilot.attributes.speed,
            bullets: pilot.bullets,
            dry: pilot.is_dry(rules),
            heat: pilot.core.heat,
            hot: pilot.core.is_hot(&rules.core),
            core: pilot.core.state,
            thrusting: pilot.thrusting,
            safe: room.now < pilot.safe_until,
            assist_percent: pilot.assist_percent,
        }
    }

    pub fn enemies(self) -> impl Iterator<Item = EnemyView<'a>> {
        let (rules, actors, sight) = (self.rules(), &self.run.room.actors, self.sight());
        let parts = actors.world.view::<(&Body, &Health, &Foe, &Brain)>();
        actors.enemies.iter().filter_map(move |entity| {
            let (body, health, foe, brain) = parts.get(*entity)?;
            let states = &rules.enemy[foe.kind].state;
            Some(EnemyView {
                id: body.id,
                kind: rules.enemy.name(foe.kind),
                state: states.name(brain.state),
                position: body.position,
                previous: body.previous,
                velocity: body.velocity,
                radius: body.radius,
                facing: brain.facing,
                health: health.now,
                max_health: health.most,
                damage: foe.attributes.damage,
                speed: foe.attributes.speed,
                required: foe.required,
                airborne: body.airborne,
                striking: states[brain.state].touch.is_some() && !brain.touch_spent,
                in_view: sight.contains(body.position),
                telegraph: telegraph::read(rules, body, foe, brain),
            })
        })
    }

    pub fn shots(self) -> impl Iterator<Item = ShotView> {
        let (rules, actors) = (self.rules(), &self.run.room.actors);
        let shots = actors.world.view::<&Shot>();
        actors.shots.iter().filter_map(move |entity| {
            let shot = shots.get(*entity)?;
            let weapon = &rules.weapon[shot.weapon];
            Some(ShotView {
                team: shot.team(),
                position: shot.position,
                previous: shot.previous,
                velocity: shot.direction * shot.speed,
                radius: weapon.radius.get(),
                damage: shot.damage,
            })
        })
    }

    pub fn pickups(self) -> impl Iterator<Item = PickupView> {
        let actors = &self.run.room.actors;
        let pickups = actors.world.view::<&Pickup>();
        actors.pickups.iter().filter_map(move |entity| {
            let &Pickup { position, previous, .. } = pickups.get(*entity)?;
            Some(PickupView { position, previous })
        })
    }

    pub fn markers(self) -> impl Iterator<Item = MarkerView<'a>> {
        let (rules, room) = (self.rules(), &self.run.room);
        room.waves.markers.iter().map(move |marker| MarkerView {
            kind: rules.enemy.name(marker.kind),
            position: marker.at,
            radius: rules.enemy[marker.kind].radius.get(),
            progress: 1.0 - (marker.due - room.now).part_of(rules.spawning.marker_seconds.ticks()),
        })
    }
}

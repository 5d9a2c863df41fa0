//! One room: a fresh world built from the tables, the setup and the carry, and what a tick does to it.

use super::actors::{Actors, Body, BodyId, Breed, Foe, Health, Team};
use super::carry::{Carry, RoomReport};
use super::core::Core;
use super::crowd::Crowd;
use super::damage::{Combat, Marks};
use super::event::{Cause, Event};
use super::input::Input;
use super::paths::Paths;
use super::pilot::{self, Pilot};
use super::setup::Setup;
use super::walls::Walls;
use super::waves::{self, Waves};
use super::{brain, contacts, effects, motion, overtime, pickups, shots};
use crate::balance::Rules;
use crate::math::Ticks;
use crate::rng::{Purpose, Stream};

pub struct Room {
    /// Ticks since the player came in.
    pub now: Ticks,
    pub walls: Walls,
    pub actors: Actors,
    pub pilot: Pilot,
    pub waves: Waves,
    pub report: RoomReport,
    pub marks: Marks,
    pub rng: Stream,
    paths: Paths,
    crowd: Crowd,
}

/// How a fight ends.
pub enum Ending {
    Cleared,
    Died(Cause),
}

impl Room {
    pub fn new(rules: &Rules, setup: &Setup, carry: &Carry) -> Self {
        let (number, player) = (carry.room, &rules.player);
        let arranged = Some(setup).filter(|setup| setup.room == number);
        let walls = Walls::of_room(rules, number);
        let attributes = carry.attributes(rules, setup);

        let start = arranged.and_then(|it| it.player_at).unwrap_or(walls.map().entry.centre());
        let body =
            Body::new(BodyId::PLAYER, Team::Player, start, player.radius.get(), player.mass.get());
        let health = Health { now: carry.health.min(attributes.health), most: attributes.health };
        let mut actors =
            Actors::new(body, health, Breed { room: number, mutation: carry.mutation });
        let waves = match arranged.filter(|it| !it.spawns.is_empty() || !it.placed.is_empty()) {
            Some(scene) => arrange(rules, scene, &mut actors),
            None => waves::draw(rules, &setup.seed, number),
        };
        let mut room = Self {
            now: Ticks::ZERO,
            actors,
            pilot: Pilot {
                attributes,
                bullets: carry.bullets,
                core: Core::new(arranged.and_then(|it| it.heat).unwrap_or(0.0)),
                facing: 0.0,
                thrusting: false,
                assist_percent: carry.assist_percent,
                safe_until: Ticks::ZERO,
                loaded_at: Ticks::ZERO,
                ram_heat_free_until: Ticks::ZERO,
            },
            waves: Waves::new(waves, &setup.seed, number),
            report: RoomReport { room: number, mutation: carry.mutation, ..RoomReport::default() },
            marks: Marks::default(),
            rng: Stream::new(&setup.seed, Purpose::Combat, number),
            paths: Paths::default(),
            crowd: Crowd::new(walls.size()),
            walls,
        };
        room.note_resources();
        room
    }

    /// One tick. Outside a fight the drone only flies.
    pub fn tick(&mut self, rules: &Rules, input: Input, fighting: bool, events: &mut Vec<Event>) {
        self.now += Ticks::ONE;
        self.report.ticks += Ticks(fighting.into());
        let Self { now, walls, actors, pilot, waves, report, marks, rng, paths, crowd } = self;
        let now = *now;

        pilot::fly(rules, input, pilot, actors.player_mut().0);
        let entered = brain::think(rules, now, (walls, paths), actors, rng, events);
        motion::advance(&mut actors.world, walls);
        crowd.rebuild(actors);
        motion::separate(&mut actors.world, crowd);

        let combat = &mut Combat { rules, now, actors, pilot, report, marks, rng, events };
        if fighting && input.is_firing() {
            pilot::pull_trigger(combat);
        }
        for (owner, effect) in entered {
            effects::apply(combat, walls, crowd, owner, effect);
        }
        shots::fly(combat, walls, crowd);
        contacts::resolve(combat, crowd);
        pilot::settle_core(combat, crowd);
        if fighting {
            overtime::press(combat);
        }

        actors.despawn_finished();
        pilot.bullets = pilot.bullets.saturating_add(pickups::drift(rules, walls, actors, events));
        if fighting {
            waves.advance(rules, now, walls, actors, events);
        }
    }

    /// Brings the report up to date after a tick of fighting, and says if the fight is over.
    pub fn judge(&mut self, rules: &Rules, events: &mut Vec<Event>) -> Option<Ending> {
        if self.pilot.is_dry(rules) && !std::mem::replace(&mut self.report.ran_dry, true) {
            events.push(Event::RanDry {});
        }
        self.report.empty_ticks += Ticks(self.actors.enemies.is_empty().into());
        let is_clear = self.waves.have_all_come()
            && !self.actors.world.query_mut::<&Foe>().into_iter().any(|foe| foe.required);
        let health = self.actors.player_mut().1;
        let ending = if is_clear {
            // A player who dies on the tick of the last kill has still cleared the room.
            if !health.is_alive() {
                health.now = health.most.min(1.0);
            }
            self.actors.despawn_hostiles();
            self.report.cleared = true;
            Some(Ending::Cleared)
        } else if health.is_alive() {
            None
        } else {
            self.marks.last_cause.take().map(Ending::Died)
        };
        self.note_resources();
        ending
    }

    fn note_resources(&mut self) {
        let health = *self.actors.player_mut().1;
        self.report.bullets = self.pilot.bullets;
        self.report.health = health.now.ceil() as u32;
        self.report.max_health = health.most.ceil() as u32;
    }

    pub fn player_is_on_pad(&self, rules: &Rules) -> bool {
        let pad = self.walls.map().pad.centre();
        self.actors.player().0.position.distance(pad) <= rules.arena.pad_radius.get()
    }
}

/// Puts the scene's placed enemies in the world, and returns its one wave.
fn arrange(rules: &Rules, scene: &Setup, actors: &mut Actors) -> Vec<Vec<waves::Pack>> {
    let player = actors.player().0.position;
    for (name, at) in &scene.placed {
        if let Some(kind) = rules.enemy.find(name) {
            actors.spawn_enemy(rules, kind, (*at, player), None, Ticks::ZERO);
        }
    }
    let known =
        scene.spawns.iter().filter_map(|(name, count)| Some((rules.enemy.find(name)?, *count)));
    vec![known.flat_map(|(kind, count)| waves::packs_of(rules, kind, count)).collect()]
}

//! One room: a fresh world built from the tables, the setup and the carry, and what a tick does to it.

use super::actors::Actors;
use super::breed::{Bounty, Breed};
use super::carry::{Carry, RoomReport};
use super::combat::{Combat, Marks};
use super::components::{Body, BodyId, Foe, Health, Origin, Team};
use super::core::{Core, CoreState};
use super::crowd::Crowd;
use super::event::{Cause, Event};
use super::input::Input;
use super::kit::Kit;
use super::mission::Siege;
use super::muster::{self, Wave};
use super::paths::Paths;
use super::pickups::Alcoves;
use super::pilot::{self, Pilot};
use super::setup::Setup;
use super::snapshot::Work;
use super::triggers::Occasion;
use super::walls::Walls;
use super::waves::Waves;
use super::{
    brain, buildings, contacts, motion, overtime, pickups, shots, spells, triggers, zones,
};
use crate::balance::Rules;
use crate::balance::schema::{Stat, Trigger};
use crate::math::Ticks;
use crate::rng::{Purpose, Stream};

pub struct Room {
    /// Ticks since the player came in.
    pub now: Ticks,
    pub walls: Walls,
    pub actors: Actors,
    pub pilot: Pilot,
    pub waves: Waves,
    /// In a mission.
    pub siege: Option<Siege>,
    pub report: RoomReport,
    pub marks: Marks,
    pub rng: Stream,
    pub alcoves: Alcoves,
    /// Since the door or the latest snapshot.
    pub work: Work,
    pub paths: Paths,
    pub crowd: Crowd,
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
        let walls = setup.walls_in(rules, number);
        let gear = carry.gear(rules, setup);

        let start = arranged.and_then(|it| it.player_at).unwrap_or(walls.map().entry.centre());
        let body =
            Body::new(BodyId::PLAYER, Team::Player, start, player.radius.get(), player.mass.get());
        let most = gear.stats[Stat::Health];
        let health = Health { now: carry.health.min(most), most, hurt_at: Ticks::ZERO };
        let breed = Breed::new(rules, setup, number, (carry.mutation, carry.kept_mutations));
        let traits = breed.traits.iter().map(|id| rules.traits.name(*id).into()).collect();
        let mut actors = Actors::new((body, health, gear), breed);
        let mut fixtures = Stream::new(&setup.seed, Purpose::Fixtures, number);
        actors.zones = zones::hazards(rules, actors.breed.biome, &walls, &mut fixtures);
        let (waves, placed_value) =
            match arranged.filter(|it| !it.spawns.is_empty() || !it.placed.is_empty()) {
                Some(scene) => arrange(rules, scene, &mut actors),
                None => (muster::draw(rules, &setup.seed, number), 0.0),
            };
        let siege =
            setup.mission.as_ref().map(|it| Siege::new(it, (&setup.seed, number), &mut actors));
        let value = muster::value(rules, &waves) + placed_value;
        let par = if siege.is_some() { 0 } else { rules.room(number).par_for(value) };
        let heat = arranged.and_then(|it| it.heat).unwrap_or(0.0);
        let mut room = Self {
            now: Ticks::ZERO,
            actors,
            pilot: Pilot::new(Kit::new(rules, setup, &carry.taken), carry, heat),
            waves: Waves::new(waves, &setup.seed, number),
            siege,
            report: RoomReport {
                room: number,
                mutation: carry.mutation,
                traits,
                par,
                ..RoomReport::default()
            },
            marks: Marks::default(),
            rng: Stream::new(&setup.seed, Purpose::Combat, number),
            alcoves: Alcoves::new(fixtures),
            work: Work::default(),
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
        self.marks.effort = 0;
        let Self {
            now,
            walls,
            actors,
            pilot,
            waves,
            siege,
            report,
            marks,
            rng,
            alcoves,
            work,
            paths,
            crowd,
        } = self;
        let now = *now;

        pilot::fly(rules, now, input, pilot, actors);
        let intents = brain::think(rules, now, (walls, paths), actors, rng, events);
        let hostile_pace = actors.player_stats().factor(Stat::EnemySpeed);
        motion::advance(&mut actors.world, walls, hostile_pace);
        crowd.rebuild(actors);
        motion::separate(&mut actors.world, crowd);

        let combat =
            &mut Combat { rules, now, walls, crowd, actors, pilot, report, marks, rng, events };
        combat.take_stock();
        if fighting && input.is_firing() {
            pilot::pull_trigger(combat);
        }
        if fighting {
            spells::advance(combat, input);
            buildings::answer_button(combat, input);
            zones::advance(combat);
        }
        for (owner, effects) in intents {
            if let Some(act) = combat.actors.act_of(owner) {
                combat.perform(&act, effects);
            }
        }
        shots::fly(combat);
        contacts::resolve(combat);
        buildings::collapse(combat);
        triggers::settle(combat, fighting);
        pilot::settle_core(combat);
        if fighting && siege.is_none() {
            overtime::press(combat);
            alcoves.advance(combat);
        }
        pickups::drift(combat);

        work.add_tick(actors, marks.effort, paths.take_effort());
        actors.despawn_finished();
        if fighting {
            if let Some(sortie) = siege.as_mut().and_then(|it| it.advance(rules, now, actors)) {
                waves.send(rules, now, (walls, actors.player().0.position), sortie, events);
            }
            waves.advance(rules, now, walls, actors, events);
        }
    }

    fn combat<'a>(&'a mut self, rules: &'a Rules, events: &'a mut Vec<Event>) -> Combat<'a> {
        let Self { now, walls, actors, pilot, report, marks, rng, crowd, .. } = self;
        Combat { rules, now: *now, walls, crowd, actors, pilot, report, marks, rng, events }
    }

    /// Hands the player whatever is still loose.
    pub fn gather_pickups(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        pickups::collect(&mut self.combat(rules, events), |_| true);
    }

    /// Brings the report up to date after a tick of fighting, and says if the fight is over.
    pub fn judge(&mut self, rules: &Rules, events: &mut Vec<Event>) -> Option<Ending> {
        if self.pilot.is_dry(rules) && !std::mem::replace(&mut self.report.ran_dry, true) {
            events.push(Event::RanDry {});
        }
        self.report.empty_ticks += Ticks(self.actors.enemies.is_empty().into());
        self.report.hot_ticks += Ticks(
            (self.pilot.core.is_hot(&rules.core) || self.pilot.core.state == CoreState::Shutdown)
                .into(),
        );
        let is_clear = match &self.siege {
            Some(siege) => siege.standing == 0,
            None => {
                self.waves.have_all_come()
                    && !self.actors.world.query_mut::<&Foe>().into_iter().any(|foe| foe.required)
            }
        };
        let health = self.actors.player_mut().1;
        let ending = if is_clear {
            // A player who dies on the tick of the last kill has still cleared the room.
            if !health.is_alive() {
                health.now = health.most.min(1.0);
            }
            self.clear(rules, events);
            Some(Ending::Cleared)
        } else if health.is_alive() {
            None
        } else if self.pilot.lives_left(&self.actors.player_stats()) > 0 {
            self.revive(rules, events);
            None
        } else {
            self.marks.last_cause.take().map(Ending::Died)
        };
        self.note_resources();
        ending
    }

    fn revive(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        let (pilot, (body, health)) = (&mut self.pilot, self.actors.player_mut());
        health.now = rules.player.revival_health_percent.of(health.most).max(health.most.min(1.0));
        pilot.lives_spent += 1;
        pilot.core = Core::new(0.0);
        pilot.safe_until = self.now + rules.player.revival_safe_seconds.ticks();
        events.push(Event::Revived { at: body.position });
        self.actors.player_gear_mut().wear(Ticks(u32::MAX));
    }

    fn clear(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        let combat = &mut self.combat(rules, events);
        combat.raise(Occasion::new(Trigger::Clear, combat.actors.player));
        triggers::work_off(combat);
        self.pilot.casting = Default::default();
        self.waves.markers.clear();
        let actors = &mut self.actors;
        actors.despawn_hostiles();
        zones::quieten(&mut actors.zones);
        actors.player_gear_mut().wear(Ticks(u32::MAX));
        actors.pickups.iter_mut().for_each(|pickup| pickup.waits = false);
        if let Bounty::Coins(coins) = actors.breed.bounty {
            self.report.coins = self.report.coins.saturating_add(coins);
        }
        self.report.cleared = true;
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

/// Puts the scene's placed enemies in the world. Returns its one wave, and what those are worth.
fn arrange(rules: &Rules, scene: &Setup, actors: &mut Actors) -> (Vec<Wave>, f64) {
    let (player, mut value) = (actors.player().0.position, 0.0);
    for (name, at) in &scene.placed {
        if let Some(kind) = rules.enemy.find(name) {
            actors.spawn_enemy(rules, kind, (*at, player), Origin::Wave, Ticks::ZERO);
            value += rules.enemy[kind].par_value();
        }
    }
    let known =
        scene.spawns.iter().filter_map(|(name, count)| Some((rules.enemy.find(name)?, *count)));
    let packs = known.flat_map(|(kind, count)| muster::packs_of(rules, kind, count)).collect();
    (vec![Wave { packs, thinned: 0.0 }], value)
}

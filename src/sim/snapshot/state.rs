//! All that changes after a room's door, as plain data.

use std::collections::BTreeMap;

use hecs::{Entity, World};
use serde::{Deserialize, Serialize};

use crate::balance::schema::Stats;
use crate::math::{Ticks, Vec2};
use crate::rng::Stream;
use crate::sim::actors::Actors;
use crate::sim::buildings::Built;
use crate::sim::carry::RoomReport;
use crate::sim::combat::Marks;
use crate::sim::components::{Agent, Body, BodyId, Brain, Foe, Health};
use crate::sim::event::Cause;
use crate::sim::facts::Ambient;
use crate::sim::gear::Gear;
use crate::sim::mission::Siege;
use crate::sim::pickups::{Alcoves, Pickup};
use crate::sim::pilot::Pilot;
use crate::sim::room::Room;
use crate::sim::run::{Run, Stage};
use crate::sim::shots::Shot;
use crate::sim::waves::Waves;
use crate::sim::zones::Zone;

#[derive(Serialize, Deserialize)]
pub struct State {
    is_fighting: bool,
    income: u32,
    /// A mission's offers change these two parts of the carry.
    pub taken: Vec<String>,
    rerolls_spent: u32,
    now: Ticks,
    pub pilot: Pilot,
    pub waves: Waves,
    pub siege: Option<Siege>,
    pub report: RoomReport,
    progress_at: Ticks,
    pub last_cause: Option<Cause>,
    rng: Stream,
    alcoves: Alcoves,
    pub cast: Cast,
}

/// [`Actors`], with each entity as its components.
#[derive(Serialize, Deserialize)]
pub struct Cast {
    pub player: (Body, Health, Gear),
    pub enemies: Vec<(Body, Health, Gear, Foe, Brain)>,
    pub buildings: Vec<(Body, Health, Gear, Built)>,
    pub shots: Vec<Shot>,
    has_spent_shots: bool,
    pub pickups: Vec<Pickup>,
    pub zones: Vec<Zone>,
    pub aim: Vec2,
    pub ambient: Ambient,
    minds_allies: bool,
    pub stats: Stats,
    last_id: BodyId,
}

// The patterns below name every field, so that new state cannot be forgotten.

impl State {
    /// `None` while cards wait, and once the room is clear.
    pub fn of(run: &Run) -> Option<Self> {
        let Run { carry, room, income, stage, tables: _, setup: _, journal: _, events: _ } = run;
        let Room {
            now,
            actors,
            pilot,
            waves,
            siege,
            report,
            marks,
            rng,
            alcoves,
            walls: _,
            work: _,
            paths: _,
            crowd: _,
        } = room;
        let Marks { progress_at, last_cause, occasions: _, effort: _ } = marks;
        Some(Self {
            is_fighting: match stage {
                Stage::Approach => false,
                Stage::Fight => true,
                _ => return None,
            },
            income: *income,
            taken: carry.taken.clone(),
            rerolls_spent: carry.rerolls_spent,
            now: *now,
            pilot: pilot.clone(),
            waves: waves.clone(),
            siege: siege.clone(),
            report: report.clone(),
            progress_at: *progress_at,
            last_cause: last_cause.clone(),
            rng: rng.clone(),
            alcoves: alcoves.clone(),
            cast: Cast::of(actors)?,
        })
    }

    /// `run` is at the door of the same room.
    pub fn put_into(self, run: &mut Run) {
        let Self {
            is_fighting,
            income,
            taken,
            rerolls_spent,
            now,
            pilot,
            waves,
            siege,
            report,
            progress_at,
            last_cause,
            rng,
            alcoves,
            cast,
        } = self;
        run.stage = if is_fighting { Stage::Fight } else { Stage::Approach };
        (run.income, run.carry.taken, run.carry.rerolls_spent) = (income, taken, rerolls_spent);
        let room = &mut run.room;
        (room.now, room.pilot, room.waves, room.siege) = (now, pilot, waves, siege);
        (room.report, room.rng, room.alcoves) = (report, rng, alcoves);
        (room.marks.progress_at, room.marks.last_cause) = (progress_at, last_cause);
        cast.put_into(&mut room.actors);
    }
}

impl Cast {
    fn of(actors: &Actors) -> Option<Self> {
        let Actors {
            world,
            player,
            enemies,
            buildings,
            shots,
            has_spent_shots,
            pickups,
            zones,
            aim,
            ambient,
            minds_allies,
            stats,
            last_id,
            breed: _,
        } = actors;
        let enemy = |entity: &Entity| {
            let (body, health, gear) = common_parts(world, *entity)?;
            Some((body, health, gear, part(world, *entity)?, part(world, *entity)?))
        };
        let building = |entity: &Entity| {
            let (body, health, gear) = common_parts(world, *entity)?;
            Some((body, health, gear, part(world, *entity)?))
        };
        Some(Self {
            player: common_parts(world, *player)?,
            enemies: enemies.iter().map(enemy).collect::<Option<_>>()?,
            buildings: buildings.iter().map(building).collect::<Option<_>>()?,
            shots: shots.clone(),
            has_spent_shots: *has_spent_shots,
            pickups: pickups.clone(),
            zones: zones.clone(),
            aim: *aim,
            ambient: *ambient,
            minds_allies: *minds_allies,
            stats: *stats,
            last_id: *last_id,
        })
    }

    fn put_into(self, actors: &mut Actors) {
        let Self {
            player,
            enemies,
            buildings,
            shots,
            has_spent_shots,
            pickups,
            zones,
            aim,
            ambient,
            minds_allies,
            stats,
            last_id,
        } = self;
        let mut world = World::new();
        *actors = Actors {
            player: world.spawn(player),
            enemies: enemies.into_iter().map(|parts| world.spawn(parts)).collect(),
            buildings: buildings.into_iter().map(|parts| world.spawn(parts)).collect(),
            breed: actors.breed.clone(),
            world,
            shots,
            has_spent_shots,
            pickups,
            zones,
            aim,
            ambient,
            minds_allies,
            stats,
            last_id,
        };
        find_agents(actors);
    }
}

fn part<T: hecs::Component + Clone>(world: &World, entity: Entity) -> Option<T> {
    world.get::<&T>(entity).ok().map(|part| T::clone(&part))
}

fn common_parts(world: &World, entity: Entity) -> Option<(Body, Health, Gear)> {
    Some((part(world, entity)?, part(world, entity)?, part(world, entity)?))
}

/// Gives each agent whose body is still there that body's new entity.
fn find_agents(Actors { world, shots, zones, .. }: &mut Actors) {
    let bodies = world.query_mut::<(Entity, &Body)>().into_iter();
    let entities: BTreeMap<_, _> = bodies.map(|(entity, body)| (body.id, entity)).collect();
    let fittings = world.query_mut::<&mut Gear>().into_iter().flat_map(|gear| &mut gear.fitted);
    (fittings.filter_map(|fitted| fitted.giver.as_mut()))
        .chain(shots.iter_mut().map(|shot| &mut shot.agent))
        .chain(zones.iter_mut().map(|zone| &mut zone.act.agent))
        .for_each(|agent: &mut Agent| agent.entity = entities.get(&agent.id).copied());
}

//! Reads the snapshots that release 1.0 wrote, so that its long missions still open at once.
//!
//! The types here are what those files hold, field for field. Where a type of today still has the
//! same fields, it stands for itself; one that changes must leave its old form here.

mod bodies;
mod player;
mod things;

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;

use self::bodies::{Body, Foe, Gear, Origin, Structure};
use self::player::{Facts, Pilot};
use self::things::{Pickup, Shot, Zone};
use super::state;
use crate::balance::schema::Enemy;
use crate::balance::{Attribute, Id, Rules};
use crate::math::{Ticks, Vec2};
use crate::rng::Stream;
use crate::sim::arena::BodyId;
use crate::sim::state::{
    self as today, Alcoves, Battlefield, Brain, BuildingBundle, Cause, Census, EnemyBundle, Health,
    Objective, Pack, RoomReport, RoomState, Roster, Spawner, Wave,
};

/// The same state in today's layout. Like any other, it is checked when it is used.
pub fn migrated(bytes: &[u8], rules: &Rules) -> Option<Vec<u8>> {
    let state = postcard::from_bytes::<State>(bytes).ok()?.migrate(rules)?;
    postcard::to_allocvec(&state).ok()
}

#[derive(Deserialize)]
struct State {
    is_fighting: bool,
    income: u32,
    taken: Vec<String>,
    rerolls_spent: u32,
    now: Ticks,
    pilot: Pilot,
    waves: Waves,
    siege: Option<Siege>,
    report: Report,
    progress_at: Ticks,
    last_cause: Option<Cause>,
    rng: Stream,
    alcoves: Alcoves,
    player: (Body, Health, Gear),
    enemies: Vec<(Body, Health, Gear, Foe, Brain)>,
    buildings: Vec<(Body, Health, Gear, Structure)>,
    shots: Vec<Shot>,
    _has_spent_shots: bool,
    pickups: Vec<Pickup>,
    zones: Vec<Zone>,
    aim: Vec2,
    facts: Facts,
    minds_allies: bool,
    _player_stats: Vec<f32>,
    last_id: BodyId,
}

impl State {
    fn migrate(self, rules: &Rules) -> Option<state::State> {
        let enemy = |(body, health, gear, foe, brain): (Body, _, Gear, Foe, _)| {
            let (gear, stats) = gear.migrate();
            EnemyBundle { body: body.into(), health, gear, stats, foe: foe.into(), brain }
        };
        let building = |(body, health, gear, structure): (Body, _, Gear, Structure)| {
            let (gear, stats) = gear.migrate();
            BuildingBundle { body: body.into(), health, gear, stats, structure: structure.into() }
        };
        let player = self.pilot.migrate(self.player, self.aim, self.last_cause);
        let facts = self.facts.migrate(&player);
        let roster = Roster {
            players: [player].into_iter().collect(),
            enemies: self.enemies.into_iter().map(enemy).collect(),
            buildings: self.buildings.into_iter().map(building).collect(),
            companions: Vec::new(),
            spawned: self.last_id.0.checked_add(1)?,
            minds_allies: self.minds_allies,
        };
        let shots = self.shots.into_iter().map(|shot| shot.migrate(rules));
        let zones = self.zones.into_iter().map(|zone| zone.migrate(rules));
        let field = Battlefield {
            actors: roster.into(),
            shots: shots.collect::<Option<Vec<_>>>()?.into(),
            zones: zones.collect::<Option<_>>()?,
            pickups: self.pickups.into_iter().map(Into::into).collect(),
            props: Default::default(),
            facts,
            report: self.report.into(),
            // The rules of 1.0 report no crowds.
            census: Census::default(),
            progress_at: self.progress_at,
            rng: self.rng,
        };
        let objective = match self.siege {
            Some(siege) => Objective::Siege(siege.into()),
            None => Objective::Waves(self.alcoves),
        };
        Some(state::State {
            is_fighting: self.is_fighting,
            seats: [state::SeatState {
                income: self.income,
                taken: self.taken,
                rerolls_spent: self.rerolls_spent,
            }]
            .into_iter()
            .collect(),
            room: RoomState {
                now: self.now,
                field,
                spawner: self.waves.into(),
                objective,
                twist: Default::default(),
            },
        })
    }
}

#[derive(Deserialize)]
struct Waves {
    _room: u32,
    count: u32,
    to_come: VecDeque<Wave>,
    queued: VecDeque<(Ticks, Pack)>,
    markers: Vec<(Id<Enemy>, Vec2, Ticks, Origin)>,
    wave_began_at: Ticks,
    wave_threat: f32,
    rng: Stream,
}

impl From<Waves> for Spawner {
    fn from(old: Waves) -> Self {
        let Waves { count, to_come, queued, markers, wave_began_at, wave_threat, rng, .. } = old;
        let marker = |(kind, at, due, origin): (_, _, _, Origin)| today::Marker {
            kind,
            at,
            due,
            origin: origin.into(),
            elite: None,
        };
        let markers = markers.into_iter().map(marker).collect();
        Self { count, to_come, queued, markers, wave_began_at, wave_threat, rng }
    }
}

#[derive(Deserialize)]
struct Siege {
    threat: u32,
    _room: u32,
    monoliths: u32,
    standing: u32,
    paid: u32,
    fell_at: Ticks,
    guarded: BTreeMap<BodyId, u32>,
    next_sortie: Ticks,
    purse: f32,
    rng: Stream,
}

impl From<Siege> for today::Siege {
    fn from(old: Siege) -> Self {
        Self {
            threat: old.threat,
            monoliths: old.monoliths,
            standing: old.standing,
            paid: old.paid,
            fell_at: old.fell_at,
            guarded: old.guarded,
            next_sortie: old.next_sortie,
            purse: old.purse,
            rng: old.rng,
        }
    }
}

#[derive(Deserialize)]
struct Report {
    room: u32,
    cleared: bool,
    ticks: Ticks,
    kills: u32,
    coins: u32,
    bullets: u32,
    health: u32,
    ran_dry: bool,
    max_health: u32,
    score: u32,
    mutation: Option<Attribute>,
    shots: u32,
    hits: u32,
    rams: u32,
    shutdowns: u32,
    empty_ticks: Ticks,
    overtime: bool,
    par: u32,
    traits: Vec<String>,
    damage_taken: u32,
    casts: u32,
    releases: u32,
    built: u32,
    hot_ticks: Ticks,
    taken: Option<String>,
}

impl From<Report> for RoomReport {
    fn from(old: Report) -> Self {
        Self {
            room: old.room,
            cleared: old.cleared,
            ticks: old.ticks,
            kills: old.kills,
            coins: old.coins,
            bullets: old.bullets,
            health: old.health,
            ran_dry: old.ran_dry,
            max_health: old.max_health,
            score: old.score,
            mutation: old.mutation,
            shots: old.shots,
            hits: old.hits,
            rams: old.rams,
            shutdowns: old.shutdowns,
            empty_ticks: old.empty_ticks,
            overtime: old.overtime,
            par: old.par,
            traits: old.traits,
            damage_taken: old.damage_taken,
            casts: old.casts,
            releases: old.releases,
            built: old.built,
            hot_ticks: old.hot_ticks,
            taken: old.taken,
            ..Self::default()
        }
    }
}

//! Building a room afresh from the tables, the setup and the carry.

use std::collections::BTreeMap;

use super::builder::Setup;
use super::carry::Carry;
use super::difficulty::Difficulty;
use super::mission::Mission;
use super::spawn::{Spawn, spawn_enemy, spawn_player};
use super::version::RulesVersion;
use super::{twist, waves};
use crate::balance::schema::Role;
use crate::balance::{MOST_HAZARDS, Rules, Tile};
use crate::math::{Rect, Ticks, Vec2, vec2};
use crate::rng::{Purpose, Stream};
use crate::sim::arena::{BodyId, SIGHT_MARGIN, Walls};
use crate::sim::state::Props;
use crate::sim::state::{
    Actors, Agent, Alcoves, Ammo, Battlefield, Blame, Census, EffectContext, Foe, Health,
    Objective, Origin, RoomFacts, RoomReport, RoomState, Seat, SeatReport, Shots, Siege, Spawner,
    TwistState, Wave, Zone, ZoneState,
};

/// The first sortie leaves the players this long to look around.
pub const FIRST_SORTIE: Ticks = Ticks::from_seconds(2.0);

/// What any system may read, and none may change.
#[derive(Clone, Copy)]
pub struct TickContext<'a> {
    pub rules: &'a Rules,
    pub walls: &'a Walls,
    pub difficulty: &'a Difficulty,
    pub version: RulesVersion,
    pub now: Ticks,
}

impl TickContext<'_> {
    /// What the screen shows while the flying players are at these positions.
    pub fn view_of(self, players: &[Vec2]) -> Rect {
        if self.difficulty.team.players > 1 {
            self.walls.view_of_team(players)
        } else {
            self.walls.view_around(Vec2::mean(players.iter().copied()))
        }
    }

    /// The part of the room that is then certain to be on screen.
    pub fn sight_of(self, players: &[Vec2]) -> Rect {
        self.view_of(players).inset(SIGHT_MARGIN)
    }
}

pub fn build_room(tick: TickContext<'_>, setup: &Setup, carry: &Carry) -> RoomState {
    let TickContext { rules, walls, difficulty, now, .. } = tick;
    let number = carry.room;
    let stream = |purpose| Stream::new(&setup.seed, purpose, number);
    let scene = setup.scene_in(number);

    let mut actors = Actors::default();
    let entry = scene.and_then(|it| it.player_at).unwrap_or(walls.map().entry.centre());
    for at in formation(tick, entry).take(setup.seat_count()) {
        spawn_player(rules, setup, carry, at, &mut actors);
    }

    let (waves, placed_value) = match scene.filter(|it| it.has_own_enemies()) {
        Some(scene) => {
            (arranged_wave(rules, scene), place_enemies(tick, scene, entry, &mut actors))
        }
        None => (waves::draw(rules, &setup.seed, difficulty), 0.0),
    };
    let mut fixtures = stream(Purpose::Fixtures);
    let zones = hazards(tick, &mut fixtures);
    let (objective, par) = match &setup.mission {
        Some(mission) => (siege(mission, &mut actors, stream(Purpose::Sorties)), 0),
        None => {
            let alcoves = Alcoves { waited: Ticks::ZERO, rng: fixtures };
            let value = waves::value(rules, &waves) + placed_value;
            (Objective::Waves(alcoves), rules.room(number).par_for(value))
        }
    };

    let mut field = Battlefield {
        actors,
        shots: Shots::default(),
        zones,
        pickups: Vec::new(),
        props: Props::new(rules, walls.map()),
        facts: RoomFacts::default(),
        census: Census::default(),
        report: RoomReport {
            room: number,
            mutation: carry.mutation,
            traits: difficulty.trait_names(rules),
            twist: difficulty.door.twist.map(|id| rules.twist.name(id).into()),
            par,
            seats: vec![
                SeatReport::default();
                if setup.is_a_team() { setup.seat_count() } else { 0 }
            ],
            ..RoomReport::default()
        },
        progress_at: now,
        rng: stream(Purpose::Combat),
    };
    note_resources(tick.version, &mut field);
    let spawner = Spawner::new(waves, stream(Purpose::Placement));
    let twist = TwistState { plan: twist::plan(tick, setup, carry), ..TwistState::default() };
    if twist.plan.quarry.is_some() {
        twist::promise_cards(tick, &setup.seed, &mut field.actors);
    }
    RoomState { now, field, spawner, objective, twist }
}

/// Where the players begin: on the entry, and then around it as far as there is floor.
fn formation(tick: TickContext<'_>, entry: Vec2) -> impl Iterator<Item = Vec2> {
    const PITCH: f32 = 64.0;
    const PLACES: [(f32, f32); 7] =
        [(0.0, 0.0), (0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (1.0, 1.0), (1.0, -1.0), (-1.0, 0.0)];
    let is_free = move |at: &Vec2| {
        *at == entry
            || tick.walls.fits(*at, tick.rules.player.radius.get())
                && tick.walls.raycast_floor(entry, *at - entry) >= 1.0
    };
    let places = PLACES.into_iter().map(move |(x, y)| entry + vec2(x, y) * PITCH);
    places.filter(is_free).chain(std::iter::repeat(entry))
}

/// Copies the first seat's bullets and health into the report.
pub fn note_resources(version: RulesVersion, field: &mut Battlefield) {
    let (ammo, health) = field.actors.player::<(&Ammo, &Health)>(Seat::FIRST);
    report_resources(version, ammo, health, &mut field.report);
    if version.reports_crowds() {
        field.report.median_alive = field.census.median();
        field.report.most_alive = field.census.most();
    }
}

pub fn report_resources(
    version: RulesVersion,
    ammo: &Ammo,
    health: &Health,
    report: &mut RoomReport,
) {
    report.bullets = ammo.bullets;
    report.health = version.reported_health(health.current);
    report.max_health = version.reported_health(health.max);
}

/// Returns what they are worth toward par.
fn place_enemies(tick: TickContext<'_>, scene: &Setup, mark: Vec2, actors: &mut Actors) -> f64 {
    let mut value = 0.0;
    for (name, at) in &scene.placed {
        if let Some(kind) = tick.rules.enemy.find(name) {
            spawn_enemy(tick, Spawn { kind, at: *at, mark, origin: Origin::Wave }, actors);
            value += tick.rules.enemy[kind].par_value();
        }
    }
    value
}

fn arranged_wave(rules: &Rules, scene: &Setup) -> Vec<Wave> {
    let mut packs = Vec::new();
    for (name, count) in &scene.spawns {
        if let Some(kind) = rules.enemy.find(name) {
            packs.extend(waves::packs_of(rules, kind, *count));
        }
    }
    vec![Wave { packs, thinned: 0.0 }]
}

/// The biome's hazard on each of the layout's spots, out of step with each other.
fn hazards(tick: TickContext<'_>, rng: &mut Stream) -> Vec<Zone> {
    let Some(biome) = tick.difficulty.biome.map(|id| &tick.rules.biome[id]) else {
        return Vec::new();
    };
    let Some(kind) = biome.hazard.as_ref().map(|link| link.id) else { return Vec::new() };
    let damage = biome.hazard_damage.get();
    let agent = Agent::new(Blame::Hazard(kind), BodyId::NOBODY, damage, 1.0);
    let rest = tick.rules.zone[kind].rest_seconds.get();
    let hazard = |tile: &Tile| Zone {
        kind,
        context: EffectContext::new(agent, tile.centre(), Vec2::RIGHT),
        state: ZoneState::Resting,
        age: Ticks::ZERO,
        length: Ticks::from_seconds(rest * rng.between(0.3, 1.5)),
        next_beat: Ticks::ZERO,
        is_hazard: true,
    };
    tick.walls.map().hazards.iter().take(MOST_HAZARDS).map(hazard).collect()
}

fn siege(mission: &Mission, actors: &mut Actors, rng: Stream) -> Objective {
    let foes = actors.query::<&Foe>();
    let monoliths = foes.filter(|foe| foe.role == Role::Monolith).count() as u32;
    Objective::Siege(Siege {
        threat: mission.threat,
        monoliths,
        standing: monoliths,
        paid: 0,
        fell_at: Ticks::ZERO,
        guarded: BTreeMap::new(),
        next_sortie: FIRST_SORTIE,
        purse: 0.0,
        rng,
    })
}

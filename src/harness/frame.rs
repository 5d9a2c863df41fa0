//! The whole view as one JSON object. The field names are part of the command line's contract.

use serde::Serialize;

use crate::balance::{Map, TILE, Tile};
use crate::math::{Ticks, Vec2};
use crate::replay::{Standing, Summary};
use crate::sim::{
    BodyId, BuildingView, CompanionView, ConveyorView, EnemyView, Event, MarkerView, Offer,
    Overtime, Phase, PickupView, PlayerView, PropView, Run, Seat, ShotView, SpellView, StatusView,
    TwistView, View, ZoneView,
};

#[derive(Clone, Debug, Serialize)]
pub struct TimedEvent {
    /// How many ticks had been played once it had happened.
    pub tick: Ticks,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Serialize)]
pub struct Frame<'a> {
    tick: Ticks,
    room: u32,
    phase: Phase,
    /// How many have begun, and how many the room has.
    waves: (u32, u32),
    coins: u64,
    score: u64,
    pad: Vec2,
    overtime: Option<Overtime>,
    twist: Option<TwistView<'a>>,
    player: PlayerView,
    carried: Vec<&'a str>,
    spells: Vec<SpellView<'a>>,
    /// In a team. `phase`, `player`, `carried`, `spells` and `offer` are then the first seat's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    seats: Vec<SeatFrame<'a>>,
    enemies: Vec<EnemyView<'a>>,
    shots: Vec<ShotView<'a>>,
    zones: Vec<ZoneView<'a>>,
    markers: Vec<MarkerView<'a>>,
    pickups: Vec<PickupView>,
    props: Vec<PropView<'a>>,
    buildings: Vec<BuildingView<'a>>,
    companions: Vec<CompanionView<'a>>,
    statuses: Vec<Affliction<'a>>,
    offer: Option<Cards<'a>>,
    events: &'a [TimedEvent],
    outcome: Option<Standing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walls: Option<Ground<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Summary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct SeatFrame<'a> {
    seat: Seat,
    phase: Phase,
    player: PlayerView,
    carried: Vec<&'a str>,
    spells: Vec<SpellView<'a>>,
    offer: Option<Cards<'a>>,
}

impl<'a> SeatFrame<'a> {
    fn of(view: View<'a>) -> Self {
        let cards =
            || Cards { vault: view.vault(), rerolls: view.rerolls(), between_rooms: view.offer() };
        Self {
            seat: view.seat(),
            phase: view.phase(),
            player: view.player(),
            carried: view.carried(),
            spells: view.spells().collect(),
            offer: view.phase().is_at_cards().then(cards),
        }
    }
}

#[derive(Serialize)]
struct Affliction<'a> {
    id: BodyId,
    #[serde(flatten)]
    status: StatusView<'a>,
}

#[derive(Serialize)]
struct Cards<'a> {
    vault: Vec<&'a str>,
    rerolls: u32,
    #[serde(flatten)]
    between_rooms: Option<Offer>,
}

/// What stays the same throughout a room.
#[derive(Serialize)]
struct Ground<'a> {
    tile: f32,
    size: Vec2,
    /// `#` is wall, `~` water and `.` floor.
    rows: Vec<String>,
    conveyors: Vec<ConveyorView<'a>>,
}

impl<'a> Frame<'a> {
    pub fn of(run: &'a Run, events: &'a [TimedEvent]) -> Self {
        let view = run.view();
        let SeatFrame { phase, player, carried, spells, offer, .. } = SeatFrame::of(view);
        let summary = run.outcome().map(|_| Summary::of(run));
        let statuses = view.statuses().into_iter().map(|(id, status)| Affliction { id, status });
        Self {
            tick: run.tick(),
            room: view.room(),
            phase,
            waves: view.waves(),
            coins: view.coins(),
            score: view.score(),
            pad: view.pad(),
            overtime: view.overtime(),
            twist: view.twist(),
            player,
            carried,
            spells,
            seats: view.seats().filter(|_| view.is_a_team()).map(SeatFrame::of).collect(),
            enemies: view.enemies().collect(),
            shots: view.shots().collect(),
            zones: view.zones().collect(),
            markers: view.markers().collect(),
            pickups: view.pickups().collect(),
            props: view.props().collect(),
            buildings: view.buildings().collect(),
            companions: view.companions().collect(),
            statuses: statuses.collect(),
            offer,
            events,
            outcome: summary.as_ref().map(|it| it.outcome),
            walls: None,
            summary,
            error: None,
        }
    }

    pub fn with_walls(self, run: &'a Run) -> Self {
        let view = run.view();
        let walls = Ground {
            tile: TILE,
            size: view.walls().size(),
            rows: rows(view.walls().map()),
            conveyors: view.conveyors().collect(),
        };
        Self { walls: Some(walls), ..self }
    }

    pub fn with_error(self, error: Option<&'a str>) -> Self {
        Self { error, ..self }
    }
}

fn rows(map: &Map) -> Vec<String> {
    let sign = |tile: Tile| match (map.is_floor(tile), map.is_water(tile)) {
        (true, _) => '.',
        (_, true) => '~',
        _ => '#',
    };
    let signs: Vec<char> = map.tiles().map(sign).collect();
    signs.chunks(map.columns() as usize).map(String::from_iter).collect()
}

//! The view, and the part of it that shows the run and its room.

use super::offer::{self, Offer};
use super::telegraph::{self, Stance};
use super::values::{MarkerView, PickupView, ShotView, ZoneView};
use crate::balance::{Attribute, Rules};
use crate::math::{Ticks, Vec2};
use crate::sim::arena::Walls;
use crate::sim::run::{Phase, Run};
use crate::sim::setup::{Bounty, Breakdown, Mission, Pacts, TickContext, elites};
use crate::sim::state::{
    Actors, Battlefield, Prize, RoomReport, RoomState, Seat, Shot, Trajectory,
};
use crate::sim::systems::{Overtime, motion};

/// The state of a run after its latest tick. Bodies are listed in the order in which they appeared.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) run: &'a Run,
    /// Whom "the player" means.
    pub(super) seat: Seat,
}

impl Run {
    pub fn view(&self) -> View<'_> {
        View { run: self, seat: Seat::FIRST }
    }
}

impl<'a> View<'a> {
    pub(crate) fn rules(self) -> &'a Rules {
        self.run.tables().rules()
    }

    pub(super) fn context(self) -> TickContext<'a> {
        self.run.room().context(self.rules())
    }

    pub(super) fn state(self) -> &'a RoomState {
        &self.run.room().state
    }

    pub(super) fn field(self) -> &'a Battlefield {
        &self.state().field
    }

    pub(super) fn actors(self) -> &'a Actors {
        &self.field().actors
    }

    pub(super) fn hostile_pace(self) -> f32 {
        motion::seen_hostile_pace(self.actors())
    }

    pub fn seed(self) -> &'a str {
        self.run.setup().seed()
    }

    pub fn tick(self) -> Ticks {
        self.run.tick()
    }

    pub fn phase(self) -> Phase {
        self.run.phase(self.seat)
    }

    /// Counted from 1.
    pub fn room(self) -> u32 {
        self.run.carry().room
    }

    /// This is room 1, and its coins went to an earlier run that neither died nor reached room 3.
    pub fn is_room_unpaid(self) -> bool {
        self.run.setup().withholds_coins_in(self.room())
    }

    /// Clearing this room wins the run.
    pub fn last_room(self) -> u32 {
        self.run.setup().last_room(self.rules())
    }

    /// The name of the run's tier, if the tables have tiers.
    pub fn tier(self) -> Option<&'a str> {
        self.context().difficulty.tier.map(|id| self.rules().tier.name(id))
    }

    /// The sum of the run's pacts, and 0 with none.
    pub fn pact_level(self) -> u32 {
        self.pacts().level(self.rules())
    }

    pub(crate) fn pacts(self) -> &'a Pacts {
        &self.context().difficulty.pacts
    }

    /// The name of this room's biome.
    pub fn biome(self) -> Option<&'a str> {
        self.context().difficulty.biome.map(|id| self.rules().biome.name(id))
    }

    /// What this room's mutation card pays.
    pub fn bounty(self) -> Bounty {
        self.context().difficulty.bounty
    }

    /// How this room is going, with its score, par and traits.
    pub fn report(self) -> &'a RoomReport {
        &self.field().report
    }

    /// How many waves have begun, and how many the room has.
    pub fn waves(self) -> (u32, u32) {
        let spawner = &self.state().spawner;
        (spawner.begun(), spawner.count)
    }

    /// In a mission: how many monoliths stand, and how many there were.
    pub fn monoliths(self) -> Option<(u32, u32)> {
        self.state().objective.monoliths()
    }

    pub(crate) fn mission(self) -> Option<&'a Mission> {
        self.run.setup().mission.as_ref()
    }

    /// The names of the technologies from the vault and from elites, in the order in which they were taken.
    pub fn taken(self) -> &'a [String] {
        &self.run.carry()[self.seat].taken
    }

    /// This room's mutation.
    pub fn mutation(self) -> Option<Attribute> {
        self.run.carry().mutation
    }

    /// What was bought after each room so far; `None` where it was skipped.
    pub fn upgrades(self) -> &'a [Option<Attribute>] {
        &self.run.carry()[self.seat].upgrades
    }

    pub fn stat(self, attribute: Attribute) -> Breakdown {
        self.run.carry()[self.seat].breakdown(self.rules(), self.run.setup(), attribute)
    }

    /// Each room played, this one last.
    pub fn reports(self) -> impl Iterator<Item = &'a RoomReport> {
        self.run.carry().reports.iter().chain([self.report()])
    }

    /// Coins earned in this run.
    pub fn coins(self) -> u64 {
        self.reports().map(|report| u64::from(report.coins)).sum()
    }

    pub fn score(self) -> u64 {
        self.reports().map(|report| u64::from(report.score)).sum()
    }

    /// The bullets that the last clear or monolith paid.
    pub fn income(self) -> u32 {
        self.run.income(self.seat)
    }

    /// The upgrades and mutations, while the run waits between two rooms.
    pub fn offer(self) -> Option<Offer> {
        let waits = self.phase().is_at_cards();
        (waits && self.state().objective.leads_to_a_door()).then(|| offer::deal(self))
    }

    pub fn overtime(self) -> Option<Overtime> {
        let overtime = self.state().objective.overtime(self.context(), self.field());
        overtime.filter(|_| self.phase() == Phase::Fight)
    }

    pub fn walls(self) -> &'a Walls {
        self.context().walls
    }

    /// The centre of the start pad.
    pub fn pad(self) -> Vec2 {
        self.walls().map().pad.centre()
    }

    pub fn zones(self) -> impl Iterator<Item = ZoneView<'a>> {
        let rules = self.rules();
        let hostile_pace = self.hostile_pace();
        self.field().zones.iter().map(move |zone| {
            let stance = Stance::of_effect(&zone.context, hostile_pace);
            let plan = &rules.zone[zone.kind];
            ZoneView {
                kind: rules.zone.name(zone.kind),
                team: zone.context.team(),
                position: zone.context.at,
                radius: plan.radius.get(),
                state: zone.state,
                progress: zone.age.part_of(zone.length),
                left: zone.length - zone.age,
                lasts: plan.seconds.ticks(),
                danger: telegraph::shape(rules, &plan.enter, stance, 0.0),
                hazard: zone.is_hazard,
            }
        })
    }

    pub fn shots(self) -> impl Iterator<Item = ShotView<'a>> {
        let hostile_pace = self.hostile_pace();
        // An instant shot is seen only by its trace.
        let seen =
            self.field().shots.iter().filter(|it| it.payload.trajectory != Trajectory::Instant);
        seen.map(move |shot @ Shot { flight, payload }| ShotView {
            weapon: self.rules().weapon.name(payload.weapon),
            team: flight.team,
            position: flight.position,
            previous: flight.previous,
            velocity: flight.direction * flight.speed_at(hostile_pace),
            radius: flight.radius,
            damage: payload.damage,
            seat: payload.agent.blame.seat(),
            armed: payload.is_armed,
            height: shot.height(),
            heading: flight.direction,
            curve: shot.curve(self.rules()) * flight.team.pace(hostile_pace),
            landing: matches!(payload.trajectory, Trajectory::Lob { .. })
                .then(|| flight.position + flight.direction * flight.range_left),
        })
    }

    pub fn pickups(self) -> impl Iterator<Item = PickupView> {
        self.field().pickups.iter().map(|pickup| PickupView {
            position: pickup.position,
            previous: pickup.previous,
            heals: matches!(pickup.prize, Prize::Health(_)),
            is_card: matches!(pickup.prize, Prize::Card(_)),
            waits: pickup.waits,
            owner: pickup.owner,
        })
    }

    pub fn markers(self) -> impl Iterator<Item = MarkerView<'a>> {
        let TickContext { rules, now, .. } = self.context();
        self.state().spawner.markers.iter().map(move |marker| MarkerView {
            kind: rules.enemy.name(marker.kind),
            position: marker.at,
            radius: elites::radius(rules, marker.kind, marker.elite),
            progress: 1.0 - (marker.due - now).part_of(rules.spawning.marker_seconds.ticks()),
        })
    }
}

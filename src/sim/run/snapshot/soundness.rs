//! Whether a state that was read from a file can be played: its ids exist and its numbers are tame.

use super::state::State;
use crate::balance::Rules;
use crate::balance::schema::{Card, Stat, Stats};
use crate::math::{Rect, Vec2};
use crate::sim::combat::DEEPEST;
use crate::sim::run::lifecycle::Run;
use crate::sim::setup::{MOST_ASSIST_PERCENT, elites};
use crate::sim::state::{
    Agent, Assembly, Blame, Body, BuildingBundle, Cause, CompanionBundle, Dealer, Elite,
    EnemyBundle, Fitted, Follower, Gear, Health, Kind, LARGEST_SHOT, Marker, Origin, Pickup,
    PlayerBundle, Prize, RoomFacts, RoomReport, RoomState, Roster, Seat, Shot, Spawner, Trajectory,
    Zone,
};

const GREATEST_NUMBER: f32 = 1e15;
/// For masses and maximum health, as in the tables.
const LEAST_DIVISOR: f32 = 0.01;
/// Counters go on counting, so they must be far from overflowing.
const GREATEST_COUNT: u32 = 1 << 30;
const MOST_TO_COME: usize = 10_000;

/// A zone may be laid beyond the walls, but only so far.
const SURROUNDINGS: f32 = 100_000.0;

fn are_tame(numbers: &[f32]) -> bool {
    numbers.iter().all(|number| number.abs() <= GREATEST_NUMBER)
}

fn are_tame_stats(stats: &Stats) -> bool {
    Stat::ALL.iter().all(|stat| (0.0..=GREATEST_NUMBER).contains(&stats[*stat]))
}

fn are_tame_vectors(vectors: &[Vec2]) -> bool {
    vectors.iter().all(|it| are_tame(&[it.x, it.y]))
}

fn are_countable(counts: &[u32]) -> bool {
    counts.iter().all(|count| *count <= GREATEST_COUNT)
}

fn is_direction(vector: Vec2) -> bool {
    vector.length() <= 2.0
}

impl State {
    /// `door` is the run as it entered the room.
    pub fn suits(&self, door: &Run) -> bool {
        let rules = door.tables.rules();
        let RoomState { field, spawner, objective, twist, now: _ } = &self.room;
        let first = &door.room.state;
        let seats = first.field.actors.count(Kind::Player);
        let judge = Judge { rules, ground: door.room.terms.walls.bounds(), seats };
        let roster = field.actors.roster();
        let follows_on = |(seat, player): (Seat, &PlayerBundle)| {
            let (taken, before) = (&self.seats[seat.index()].taken, &door.carry[seat].taken);
            taken.starts_with(before)
                && taken.len() <= before.len() + rules.cards().count()
                && taken.iter().all(|name| rules.card(name).is_some())
                && player.kit == door.setup.kit_of(rules, seat, taken)
        };
        self.seats.len() == seats
            && objective.follows_from(&first.objective)
            && twist.plan == first.twist.plan
            && are_countable(&[twist.circles_filled, twist.couriers_sent, twist.couriers_caught])
            && judge.spawner(spawner, &first.spawner)
            && judge.report(&field.report, &first.field.report)
            && judge.roster(&roster)
            && Seat::ALL.into_iter().zip(&roster.players).all(follows_on)
            && judge.facts(&field.facts)
            && field.props.follow_from(&first.field.props)
            && field.shots.iter().all(|shot| judge.shot(&shot))
            && field.pickups.iter().all(|pickup| judge.pickup(pickup))
            && field.zones.iter().all(|zone| judge.zone(zone))
    }
}

struct Judge<'a> {
    rules: &'a Rules,
    ground: Rect,
    seats: usize,
}

impl Judge<'_> {
    fn places(&self, places: &[Vec2]) -> bool {
        places.iter().all(|at| self.ground.inset(-SURROUNDINGS).contains(*at))
    }

    fn seat(&self, seat: Seat) -> bool {
        seat.index() < self.seats
    }

    fn blame(&self, blame: Blame) -> bool {
        match blame {
            Blame::Player(seat) => self.seat(seat),
            Blame::Enemy(kind) => self.rules.enemy.holds(kind),
            Blame::Hazard(kind) => self.rules.zone.holds(kind),
        }
    }

    fn cause(&self, cause: &Cause) -> bool {
        match cause {
            Cause::Enemy(name) => self.rules.enemy.find(name).is_some(),
            Cause::Hazard(name) => self.rules.zone.find(name).is_some(),
            _ => true,
        }
    }

    fn agent(&self, agent: Agent) -> bool {
        self.blame(agent.blame)
            && are_tame(&[agent.damage, agent.pace])
            && !matches!(agent.credit.dealer, Dealer::Card(card) if !self.rules.holds_card(card))
    }

    fn spawner(&self, spawner: &Spawner, first: &Spawner) -> bool {
        let waiting = spawner.to_come.iter().flat_map(|wave| &wave.packs);
        let packs = waiting.chain(spawner.queued.iter().map(|(_, pack)| pack));
        let mut kinds = packs.flat_map(|pack| &pack.0);
        spawner.count == first.count
            && spawner.to_come.len() <= first.to_come.len()
            && kinds.clone().count() + spawner.markers.len() <= MOST_TO_COME
            && kinds.all(|kind| self.rules.enemy.holds(*kind))
            && spawner.markers.iter().all(|marker| self.marker(marker))
    }

    fn marker(&self, marker: &Marker) -> bool {
        self.rules.enemy.holds(marker.kind)
            && self.elite(marker.elite)
            && self.places(&[marker.at])
            && !matches!(marker.origin, Origin::Summoned { .. })
    }

    fn elite(&self, elite: Option<Elite>) -> bool {
        elite.is_none_or(|it| it.traits.into_iter().flatten().all(|id| self.rules.traits.holds(id)))
    }

    fn card(&self, card: Card) -> bool {
        self.rules.cards().any(|known| known == card)
    }

    fn report(&self, it: &RoomReport, first: &RoomReport) -> bool {
        it.room == first.room
            && (&it.traits, &it.twist, &it.layout) == (&first.traits, &first.twist, &first.layout)
            && it.prize.is_none()
            && it.seats.len() == first.seats.len()
            && it.seats.iter().all(|it| are_countable(&[it.kills, it.wrecks, it.rescues]))
            && !it.cleared
            && it.taken.iter().chain(&it.found).all(|name| self.rules.card(name).is_some())
            && are_countable(&[it.kills, it.shots, it.hits, it.rams])
            && are_countable(&[it.shutdowns, it.casts, it.releases, it.built])
    }

    fn facts(&self, facts: &RoomFacts) -> bool {
        facts.players.iter().all(|player| are_tame(&[player.heat, player.facing, player.speed]))
    }

    fn roster(&self, roster: &Roster) -> bool {
        let Roster { players, enemies, buildings, companions, spawned, minds_allies: _ } = roster;
        let are_in_order = |ids: Vec<u32>| {
            ids.is_sorted_by(|a, b| a < b) && ids.last().is_none_or(|last| last < spawned)
        };
        players.len() == self.seats
            && players.iter().any(|it| !it.body.is_wreck)
            && players.iter().enumerate().all(|(place, player)| self.player(place, player))
            && enemies.iter().all(|enemy| self.enemy(enemy))
            && enemies.iter().all(|enemy| self.attachment(enemy, enemies))
            && buildings.iter().all(|building| self.building(building))
            && companions.iter().all(|companion| self.companion(companion))
            && are_in_order(companions.iter().map(|it| it.body.id.0).collect())
            && are_in_order(enemies.iter().map(|it| it.body.id.0).collect())
            && are_in_order(buildings.iter().map(|it| it.body.id.0).collect())
            && are_countable(&[*spawned])
    }

    fn player(&self, place: usize, it: &PlayerBundle) -> bool {
        let PlayerBundle { body, player, caster, targeting, .. } = it;
        let mut schools = caster.orbs.iter().copied().chain(caster.power.map(|it| it.school));
        body.id.0 as usize == place
            && body.seat.map(Seat::index) == Some(place)
            && self.body(body, &it.health, self.rules.player.radius.get())
            && self.gear(&it.gear, &it.stats)
            && are_tame(&[it.ammo.credit, targeting.facing])
            && it.gun.barrels.iter().all(|barrel| are_tame(&[barrel.reload_rest, barrel.charge]))
            && are_tame(&[player.healed, player.poured, it.core.heat])
            && are_countable(&[player.restarts])
            && player.promised.is_none_or(|card| self.card(card))
            && are_tame_vectors(&[targeting.aim])
            && it.thrusters.dash.is_none_or(|(velocity, _)| are_tame_vectors(&[velocity]))
            && player.assist_percent <= MOST_ASSIST_PERCENT
            && player.last_cause.iter().all(|cause| self.cause(cause))
            && caster.orbs.len() <= self.rules.player.orbs.get() as usize
            && schools.all(|school| self.rules.school.holds(school))
    }

    fn enemy(&self, EnemyBundle { body, health, gear, stats, foe, brain }: &EnemyBundle) -> bool {
        if !self.rules.enemy.holds(foe.kind) {
            return false;
        }
        let enemy = &self.rules.enemy[foe.kind];
        let phases = 1 + enemy.phase.len() + usize::from(enemy.extra_phase.is_some());
        body.seat.is_none()
            && self.elite(foe.elite)
            && self.body(body, health, elites::radius(self.rules, foe.kind, foe.elite))
            && self.gear(gear, stats)
            && enemy.state.holds(brain.state)
            && (1..=phases).contains(&(brain.phase as usize))
            && body.is_carried == foe.assembly.attachment().is_some()
            && foe.own_speed == enemy.speed.get()
            && self.blame(foe.blame)
            && (0.0..1.0).contains(&brain.luck)
            && is_direction(brain.facing)
            && self.places(&[brain.mark, brain.post.unwrap_or_default()])
    }

    /// A part needs a hull that came before it, and a place on that.
    fn attachment(&self, part: &EnemyBundle, enemies: &[EnemyBundle]) -> bool {
        let Some(attachment) = part.foe.assembly.attachment() else { return true };
        let found = enemies.binary_search_by_key(&attachment.owner, |it| it.body.id);
        let Ok(hull) = found.map(|place| &enemies[place]) else { return false };
        let plan = &self.rules.enemy[hull.foe.kind];
        matches!(hull.foe.assembly, Assembly::Hull { .. })
            && hull.body.id < part.body.id
            && attachment.mount.map_or(plan.tail.is_some(), |mount| plan.part.holds(mount))
            && (0.0..=1.0).contains(&attachment.passes)
    }

    fn building(&self, it: &BuildingBundle) -> bool {
        let BuildingBundle { body, health, gear, stats, structure } = it;
        self.rules.building.holds(structure.kind)
            && body.seat.is_some_and(|seat| self.seat(seat))
            && is_direction(structure.facing)
            && self.body(body, health, self.rules.building[structure.kind].radius.get())
            && self.gear(gear, stats)
    }

    fn companion(&self, it: &CompanionBundle) -> bool {
        let CompanionBundle { body, health, gear, stats, follower } = it;
        self.rules.companion.holds(follower.kind)
            && body.seat.is_some_and(|seat| self.seat(seat))
            && body.airborne
            && is_direction(follower.facing)
            && self.body(body, health, Follower::RADIUS)
            && self.gear(gear, stats)
    }

    fn body(&self, body: &Body, health: &Health, radius: f32) -> bool {
        body.radius == radius
            && self.places(&[body.position, body.previous])
            && are_tame_vectors(&[body.velocity, body.jostle])
            && are_tame(&[body.mass, health.current, health.max])
            && body.mass.min(health.max) >= LEAST_DIVISOR
    }

    fn gear(&self, gear: &Gear, stats: &Stats) -> bool {
        are_tame_stats(stats)
            && are_tame_stats(&gear.base())
            && gear.fitted.iter().all(|fitted| self.fitted(fitted))
    }

    fn fitted(&self, fitted: &Fitted) -> bool {
        self.rules.holds(fitted.source)
            && fitted.rules.len() == self.rules.fitting(fitted.source).rule.values().count()
            && fitted.giver.is_none_or(|giver| self.agent(giver))
            && are_countable(&[fitted.stacks])
    }

    fn shot(&self, Shot { flight, payload }: &Shot) -> bool {
        if !self.rules.weapon.holds(payload.weapon) {
            return false;
        }
        let weapon = &self.rules.weapon[payload.weapon];
        let trajectory = match payload.trajectory {
            Trajectory::Straight | Trajectory::Back | Trajectory::Instant => [0.0; 2],
            Trajectory::Orbit { angle, distance } => [angle, distance],
            Trajectory::Out { reach: length } | Trajectory::Lob { length } => [length, 0.0],
            Trajectory::Pattern(figure) => [figure.age, figure.aim],
        };
        (0.0..=weapon.radius.get().max(LARGEST_SHOT)).contains(&flight.radius)
            && flight.team == payload.agent.blame.team()
            && self.agent(payload.agent)
            && self.places(&[flight.position, flight.previous])
            && is_direction(flight.direction)
            && are_tame(&[flight.speed, payload.damage])
            && flight.speed >= 0.0
            && are_tame(&trajectory)
            && are_tame(&[flight.range_left, payload.knockback, payload.flown, payload.struck_at])
            && [payload.homing, payload.growth]
                .iter()
                .all(|it| (0.0..=GREATEST_NUMBER).contains(it))
            && payload.depth <= 2 * DEEPEST
    }

    fn pickup(&self, pickup: &Pickup) -> bool {
        self.places(&[pickup.position, pickup.previous, pickup.velocity])
            && pickup.owner.is_none_or(|seat| self.seat(seat))
            && match pickup.prize {
                Prize::Bullet => true,
                Prize::Health(share) => are_tame(&[share]),
                Prize::Card(card) => self.card(card),
            }
    }

    fn zone(&self, Zone { kind, context, .. }: &Zone) -> bool {
        self.rules.zone.holds(*kind)
            && self.agent(context.agent)
            && self.places(&[context.at, context.mark])
            && is_direction(context.facing)
            && context.depth <= 2 * DEEPEST
    }
}

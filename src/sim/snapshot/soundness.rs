//! Whether a state that was read from a file can be played: its ids exist and its numbers are tame.

use super::state::{Cast, State};
use crate::balance::Rules;
use crate::balance::schema::{Stat, Stats};
use crate::math::{Rect, Vec2};
use crate::sim::buildings::Built;
use crate::sim::carry::{MOST_ASSIST_PERCENT, RoomReport};
use crate::sim::components::{Agent, Blame, Body, BodyId, Brain, Foe, Health, Origin};
use crate::sim::event::Cause;
use crate::sim::gear::{Fitted, Gear};
use crate::sim::kit::Kit;
use crate::sim::mission::Siege;
use crate::sim::pickups::{Pickup, Prize};
use crate::sim::pilot::Pilot;
use crate::sim::run::Run;
use crate::sim::shots::Shot;
use crate::sim::triggers::DEEPEST;
use crate::sim::waves::{Marker, Waves};
use crate::sim::zones::Zone;

const GREATEST_NUMBER: f32 = 1e15;
/// For masses and maximum health, as in the tables.
const LEAST_DIVISOR: f32 = 0.01;
/// Counters go on counting, so they must be far from overflowing.
const GREATEST_COUNT: u32 = 1 << 30;
const MOST_TO_COME: usize = 10_000;
const MOST_THREAT_POINTS: f32 = 1e6;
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
        let (rules, size) = (door.tables.rules(), door.room.walls.size());
        let judge = Judge { rules, ground: Rect::new(0.0, 0.0, size.x, size.y) };
        self.taken.starts_with(&door.carry.taken)
            && self.taken.len() <= door.carry.taken.len() + rules.cards().count()
            && self.taken.iter().all(|name| rules.card(name).is_some())
            && self.pilot.kit == Kit::new(rules, &door.setup, &self.taken)
            && judge.pilot(&self.pilot)
            && judge.waves(&self.waves, &door.room.waves)
            && judge.report(&self.report, &door.room.report)
            && self.last_cause.iter().all(|cause| judge.cause(cause))
            && judge.cast(&self.cast)
            && match (&self.siege, &door.room.siege) {
                (Some(siege), Some(first)) => is_same_siege(siege, first),
                (siege, first) => siege.is_none() && first.is_none(),
            }
    }
}

fn is_same_siege(siege: &Siege, first: &Siege) -> bool {
    (siege.threat, siege.room, siege.monoliths) == (first.threat, first.room, first.monoliths)
        && siege.standing.max(siege.paid) <= siege.monoliths
        && siege.purse.abs() <= MOST_THREAT_POINTS
}

struct Judge<'a> {
    rules: &'a Rules,
    ground: Rect,
}

impl Judge<'_> {
    fn places(&self, places: &[Vec2]) -> bool {
        places.iter().all(|at| self.ground.inset(-SURROUNDINGS).contains(*at))
    }

    fn blame(&self, blame: Blame) -> bool {
        match blame {
            Blame::Player => true,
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
        self.blame(agent.blame) && are_tame(&[agent.damage, agent.pace])
    }

    fn pilot(&self, pilot: &Pilot) -> bool {
        let (casting, Pilot { credit, reload_rest, facing, healed, .. }) = (&pilot.casting, pilot);
        let mut schools = casting.orbs.iter().copied().chain(casting.power.map(|it| it.school));
        are_tame(&[*credit, *reload_rest, *facing, *healed, pilot.core.heat])
            && pilot.dash.is_none_or(|(velocity, _)| are_tame_vectors(&[velocity]))
            && pilot.assist_percent <= MOST_ASSIST_PERCENT
            && casting.orbs.len() <= self.rules.player.orbs.get() as usize
            && schools.all(|school| self.rules.school.holds(school))
    }

    fn waves(&self, waves: &Waves, first: &Waves) -> bool {
        let packs = (waves.to_come.iter().flat_map(|wave| &wave.packs))
            .chain(waves.queued.iter().map(|(_, pack)| pack));
        let mut kinds = packs.flat_map(|pack| &pack.0);
        (waves.room, waves.count) == (first.room, first.count)
            && waves.to_come.len() <= first.to_come.len()
            && kinds.clone().count() + waves.markers.len() <= MOST_TO_COME
            && kinds.all(|kind| self.rules.enemy.holds(*kind))
            && waves.markers.iter().all(|marker| self.marker(marker))
    }

    fn marker(&self, marker: &Marker) -> bool {
        self.rules.enemy.holds(marker.kind)
            && self.places(&[marker.at])
            && !matches!(marker.origin, Origin::Summoned { .. })
    }

    fn report(&self, it: &RoomReport, first: &RoomReport) -> bool {
        (it.room, &it.traits, it.cleared) == (first.room, &first.traits, false)
            && it.taken.iter().all(|name| self.rules.card(name).is_some())
            && are_countable(&[it.kills, it.shots, it.hits, it.rams])
            && are_countable(&[it.shutdowns, it.casts, it.releases, it.built])
    }

    fn cast(&self, cast: &Cast) -> bool {
        let ((body, health, gear), rules) = (&cast.player, self.rules);
        let enemy = |(body, health, gear, foe, brain): &(Body, Health, Gear, Foe, Brain)| {
            self.foe(foe, brain)
                && self.body((body, health, gear), rules.enemy[foe.kind].radius.get())
        };
        let building = |(body, health, gear, built): &(Body, Health, Gear, Built)| {
            rules.building.holds(built.kind)
                && is_direction(built.facing)
                && self.body((body, health, gear), rules.building[built.kind].radius.get())
        };
        body.id == BodyId::PLAYER
            && self.body((body, health, gear), rules.player.radius.get())
            && cast.enemies.iter().all(enemy)
            && cast.buildings.iter().all(building)
            && cast.shots.iter().all(|shot| self.shot(shot))
            && cast.pickups.iter().all(|pickup| self.pickup(pickup))
            && cast.zones.iter().all(|zone| self.zone(zone))
            && are_tame_stats(&cast.stats)
            && are_tame_vectors(&[cast.aim])
            && are_tame(&[cast.ambient.heat])
    }

    fn body(&self, (body, health, gear): (&Body, &Health, &Gear), radius: f32) -> bool {
        body.radius == radius
            && self.places(&[body.position, body.previous])
            && are_tame_vectors(&[body.velocity, body.jostle])
            && are_tame(&[body.mass, health.now, health.most])
            && body.mass.min(health.most) >= LEAST_DIVISOR
            && are_tame_stats(&gear.stats)
            && are_tame_stats(&gear.base)
            && gear.fitted.iter().all(|fitted| self.fitted(fitted))
    }

    fn fitted(&self, fitted: &Fitted) -> bool {
        self.rules.holds(fitted.source)
            && fitted.rules.len() == self.rules.fitting(fitted.source).rule.values().count()
            && fitted.giver.is_none_or(|giver| self.agent(giver))
            && are_countable(&[fitted.stacks])
    }

    fn foe(&self, foe: &Foe, brain: &Brain) -> bool {
        self.rules.enemy.holds(foe.kind)
            && self.rules.enemy[foe.kind].state.holds(brain.state)
            && (1..=self.rules.enemy[foe.kind].phase.len() + 1).contains(&(brain.phase as usize))
            && foe.own_speed == self.rules.enemy[foe.kind].speed.get()
            && self.blame(foe.blame)
            && (0.0..1.0).contains(&brain.luck)
            && is_direction(brain.facing)
            && self.places(&[brain.mark, brain.post.unwrap_or_default()])
    }

    fn shot(&self, shot: &Shot) -> bool {
        self.rules.weapon.holds(shot.weapon)
            && shot.radius == self.rules.weapon[shot.weapon].radius.get()
            && self.agent(shot.agent)
            && self.places(&[shot.position, shot.previous])
            && is_direction(shot.direction)
            && are_tame(&[shot.speed, shot.damage])
            && shot.speed >= 0.0
            && shot.range_left <= self.rules.weapon[shot.weapon].range.get()
            && shot.depth <= 2 * DEEPEST
    }

    fn pickup(&self, pickup: &Pickup) -> bool {
        self.places(&[pickup.position, pickup.previous, pickup.velocity])
            && !matches!(pickup.prize, Prize::Health(share) if !are_tame(&[share]))
    }

    fn zone(&self, Zone { kind, act, .. }: &Zone) -> bool {
        self.rules.zone.holds(*kind)
            && self.agent(act.agent)
            && self.places(&[act.at, act.mark])
            && is_direction(act.facing)
            && act.depth <= 2 * DEEPEST
    }
}

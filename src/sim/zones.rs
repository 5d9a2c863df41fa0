//! Circles on the floor that warn and then act: hazards, spells, fuses and trails.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::combat::Combat;
use super::components::{Agent, Blame, BodyId};
use super::effects::Act;
use super::event::Event;
use super::reach::is_on;
use super::walls::Walls;
use crate::balance::schema::{self, Biome, Lay, Means};
use crate::balance::{Id, Rules};
use crate::math::{Ticks, Vec2};
use crate::rng::Stream;

/// A safety limit: with this many in the room, no more are laid.
const MOST_ZONES: usize = 400;

/// What a zone is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ZoneState {
    /// Only a hazard rests.
    Resting,
    Warning,
    Acting,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Zone {
    pub kind: Id<schema::Zone>,
    pub act: Act,
    pub state: ZoneState,
    pub age: Ticks,
    /// How long this state lasts.
    pub length: Ticks,
    pub is_hazard: bool,
    is_spent: bool,
}

impl Zone {
    fn turn_to(&mut self, state: ZoneState, length: Ticks) {
        (self.state, self.age, self.length) = (state, Ticks::ZERO, length);
    }
}

/// The biome's hazard on each of the layout's spots, out of step with each other.
pub fn hazards(
    rules: &Rules,
    biome: Option<Id<Biome>>,
    walls: &Walls,
    rng: &mut Stream,
) -> Vec<Zone> {
    let biome = biome.map(|id| &rules.biome[id]);
    let Some((kind, damage)) =
        biome.and_then(|it| Some((it.hazard.as_ref()?.id, it.hazard_damage.get())))
    else {
        return Vec::new();
    };
    let agent =
        Agent { blame: Blame::Hazard(kind), entity: None, id: BodyId::NOBODY, damage, pace: 1.0 };
    let hazard = |at: Vec2| Zone {
        kind,
        act: Act {
            agent,
            subject: None,
            at,
            facing: Vec2::RIGHT,
            mark: at,
            means: Means::Blast,
            depth: 0,
        },
        state: ZoneState::Resting,
        age: Ticks::ZERO,
        length: Ticks::from_seconds(rules.zone[kind].rest_seconds.get() * rng.between(0.3, 1.5)),
        is_hazard: true,
        is_spent: false,
    };
    walls.map().hazards.iter().take(MOST_ZONES / 2).map(|tile| tile.centre()).map(hazard).collect()
}

pub fn lay(combat: &mut Combat<'_>, act: &Act, lay: &Lay) {
    let (kind, count) = (lay.name.id, lay.count.get());
    let centre =
        if lay.at_mark { act.at + (act.mark - act.at).capped(lay.range.get()) } else { act.at };
    for index in 0..count {
        let at = match index.checked_sub(1) {
            None => centre,
            Some(place) => {
                let turn = Vec2::from_angle(TAU * place as f32 / (count - 1) as f32);
                centre + act.facing.rotated(turn) * lay.spread.get()
            }
        };
        if combat.actors.zones.len() < MOST_ZONES {
            combat.actors.zones.push(Zone {
                kind,
                act: Act { subject: None, at, means: Means::Blast, depth: act.depth + 1, ..*act },
                state: ZoneState::Warning,
                age: Ticks::ZERO,
                length: combat.rules.zone[kind].warn_seconds.ticks(),
                is_hazard: false,
                is_spent: false,
            });
        }
    }
}

pub fn advance(combat: &mut Combat<'_>) {
    for index in 0..combat.actors.zones.len() {
        let zone = &mut combat.actors.zones[index];
        zone.age += Ticks::ONE;
        if zone.age < zone.length && zone.state != ZoneState::Acting {
            continue;
        }
        let mut zone = *zone;
        advance_one(combat, &mut zone);
        combat.actors.zones[index] = zone;
    }
    combat.actors.zones.retain(|zone| !zone.is_spent);
}

fn advance_one(combat: &mut Combat<'_>, zone: &mut Zone) {
    let (plan, act, crowd) = (&combat.rules.zone[zone.kind], zone.act, combat.crowd);
    match zone.state {
        _ if zone.age < zone.length => {}
        ZoneState::Resting => zone.turn_to(ZoneState::Warning, plan.warn_seconds.ticks()),
        ZoneState::Warning => {
            zone.turn_to(ZoneState::Acting, plan.seconds.ticks());
            if zone.length > Ticks::ZERO {
                combat.events.push(Event::ZoneOpened {
                    team: act.agent.blame.team(),
                    at: act.at,
                    radius: plan.radius.get(),
                });
            }
            combat.perform(&act, &plan.enter);
        }
        ZoneState::Acting => {
            zone.turn_to(ZoneState::Resting, plan.rest_seconds.ticks());
            zone.is_spent = !zone.is_hazard;
        }
    }
    let beat = plan.every_seconds.ticks().max(Ticks::ONE);
    if zone.state == ZoneState::Acting && zone.age.0.is_multiple_of(beat.0) {
        let inside = crowd.touching(act.at, plan.radius.get());
        for member in inside
            .filter(|it| (it.is_fair_game || !it.airborne) && is_on(plan.hits, &act.agent, it))
        {
            combat.perform(&act.passed_to(member.entity, member.position), &plan.inside);
        }
    }
}

/// The fight is over: hazards rest, and the rest is gone.
pub fn quieten(zones: &mut Vec<Zone>) {
    zones.retain(|zone| zone.is_hazard);
    zones.iter_mut().for_each(|zone| zone.state = ZoneState::Resting);
}

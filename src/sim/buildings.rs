//! Putting buildings up and taking them down. What they do in between is their rules.

use serde::{Deserialize, Serialize};

use super::combat::Combat;
use super::components::{Body, Health, Team};
use super::core::CoreState;
use super::event::Event;
use super::gear::Gear;
use super::input::Input;
use super::triggers::Occasion;
use crate::balance::Id;
use crate::balance::schema::{Building, Source, Stat, Stats, Trigger};
use crate::math::{Ticks, Vec2};

/// Nothing pushes a building.
const MASS: f32 = 1e9;
/// A safety limit on how many stand at once.
const MOST_BUILDINGS: usize = 100;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Built {
    pub kind: Id<Building>,
    pub began: Ticks,
    pub until: Ticks,
    /// Toward whatever it last aimed at.
    pub facing: Vec2,
    has_collapsed: bool,
}

pub fn price(building: &Building, stats: &Stats) -> u32 {
    (building.bullets.get() as f32 * stats.factor(Stat::BuildingCost)).round() as u32
}

/// One press is one building.
pub fn answer_button(combat: &mut Combat<'_>, input: Input) {
    let pilot = &mut *combat.pilot;
    let is_pressed =
        !std::mem::replace(&mut pilot.holds_build, input.is_building()) && input.is_building();
    if let Some(kind) =
        pilot.kit.building.filter(|_| is_pressed && pilot.core.state == CoreState::Online)
    {
        put_up(combat, kind);
    }
}

fn put_up(combat: &mut Combat<'_>, kind: Id<Building>) {
    let (rules, now, stats) = (combat.rules, combat.now, combat.actors.player_stats());
    let (plan, player, facing) =
        (&rules.building[kind], combat.actors.player().0, Vec2::from_angle(combat.pilot.facing));
    let radius = plan.radius.get();
    let ahead = [1.0, 0.0, -1.0]
        .map(|way| player.position + facing * (way * (player.radius + radius + 8.0)));
    let spot = ahead.into_iter().find(|at| {
        combat.walls.fits(*at, radius) && combat.walls.line_is_clear(player.position, *at)
    });
    let Some((at, left)) = spot.zip(combat.pilot.bullets.checked_sub(price(plan, &stats))) else {
        return combat.events.push(Event::DryFired {});
    };
    combat.pilot.bullets = left;

    let actors = &mut *combat.actors;
    let most =
        (plan.most.get() as usize + stats[Stat::ExtraBuildings] as usize).min(MOST_BUILDINGS);
    for oldest in actors.buildings.iter().rev().skip(most - 1) {
        if let Ok(built) = actors.world.query_one_mut::<&mut Built>(*oldest) {
            built.until = now;
        }
    }
    let (durability, mut base) = (stats.factor(Stat::BuildingDurability), Stats::USUAL);
    base[Stat::Health] = plan.health.get() * durability;
    base[Stat::Damage] = stats[Stat::Damage];
    base[Stat::AttackSpeed] = stats[Stat::BuildingSpeed];
    let (gear, id) = (Gear::new(rules, base, [Source::Building(kind)], now), actors.next_id());
    let body = Body { airborne: !plan.solid, ..Body::new(id, Team::Player, at, radius, MASS) };
    let health =
        Health { now: gear.stats[Stat::Health], most: gear.stats[Stat::Health], hurt_at: now };
    let until = now + Ticks::from_seconds(plan.seconds.get() * durability);
    let entity = actors.world.spawn((
        body,
        health,
        gear,
        Built { kind, began: now, until, facing, has_collapsed: false },
    ));
    actors.buildings.push(entity);
    combat.report.built += 1;
    combat.events.push(Event::Built { id, kind: rules.building.name(kind).into(), at });
    combat.raise(Occasion {
        other: Some(entity),
        ..Occasion::new(Trigger::Build, combat.actors.player)
    });
}

/// Announces those whose health or time has run out. They go at the end of the tick.
pub fn collapse(combat: &mut Combat<'_>) {
    for index in 0..combat.actors.buildings.len() {
        let entity = combat.actors.buildings[index];
        let parts = combat.actors.world.query_one_mut::<(&Body, &mut Health, &mut Built)>(entity);
        if let Ok((body, health, built)) = parts
            && (!health.is_alive() || combat.now >= built.until)
            && !std::mem::replace(&mut built.has_collapsed, true)
        {
            health.now = 0.0;
            combat.events.push(Event::Collapsed { id: body.id, at: body.position });
            combat.raise(Occasion {
                other: Some(entity),
                ..Occasion::new(Trigger::Collapse, combat.actors.player)
            });
        }
    }
}

impl Built {
    pub fn is_gone(&self) -> bool {
        self.has_collapsed
    }
}

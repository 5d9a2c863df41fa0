//! Putting buildings up. What they do afterwards is their rules.

use crate::balance::Id;
use crate::balance::schema::{Building, Source, Stat, Stats, Trigger};
use crate::math::{Ticks, Vec2};
use crate::sim::arena::Walls;
use crate::sim::combat::{Combat, TriggerEvent};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Actors, Ammo, Body, Builder, BuildingBundle, Core, Event, Gear, Health, Input, Kind, Kit, Seat,
    Structure, Targeting,
};

/// Nothing pushes a building.
const MASS: f32 = 1e9;
/// Between the drone and what it puts up.
const GAP: f32 = 8.0;

/// One press is one building.
pub fn put_up(combat: &mut Combat<'_>, inputs: &[Input]) {
    for (seat, input) in combat.field.actors.seats().zip(inputs) {
        let actors = &mut combat.field.actors;
        let builder = actors.player::<&mut Builder>(seat);
        let was_held = std::mem::replace(&mut builder.is_held, input.is_building());
        if input.is_building()
            && !was_held
            && actors.player::<&Core>(seat).is_online()
            && let Some(kind) = actors.player::<&Kit>(seat).building
        {
            build(combat, seat, kind);
        }
    }
}

fn build(combat: &mut Combat<'_>, seat: Seat, kind: Id<Building>) {
    let TickContext { rules, walls, now, .. } = combat.tick;
    let plan = &rules.building[kind];
    let actors = &mut combat.field.actors;
    let (drone, targeting, ammo, &stats) =
        actors.player::<(&Body, &Targeting, &mut Ammo, &Stats)>(seat);
    let facing = Vec2::from_angle(targeting.facing);
    let spot = spot_beside(walls, drone, facing, plan.radius.get());
    let Some(at) = spot.filter(|_| ammo.spend(plan.price_for(&stats))) else {
        return combat.events.push(Event::DryFired {});
    };
    retire_oldest(actors, seat, plan.most_for(&stats) - 1, now);
    let until = now + Ticks::from_seconds(plan.seconds_for(&stats));

    let durability = stats.factor(Stat::BuildingDurability);
    let mut base = Stats::USUAL;
    base[Stat::Health] = plan.health.get() * durability;
    base[Stat::Damage] = stats[Stat::Damage];
    base[Stat::AttackSpeed] = stats[Stat::BuildingSpeed];
    let gear = Gear::new(rules, base, [Source::Building(kind)], now);
    let stats = gear.stats(rules);
    let id = actors.next_id();
    let entity = actors.spawn_building(BuildingBundle {
        body: Body {
            airborne: !plan.solid,
            ..Body::new(id, Some(seat), at, plan.radius.get(), MASS)
        },
        health: Health::full(stats[Stat::Health], now),
        gear,
        stats,
        structure: Structure { kind, began: now, until, facing, has_collapsed: false },
    });

    let builder = actors.entity_of(seat);
    combat.field.report.built += 1;
    combat.events.push(Event::Built { id, kind: rules.building.name(kind).into(), at });
    combat.raise(TriggerEvent::new(Trigger::Build, builder).with(entity));
}

/// Ahead of the drone, or else under it, or else behind it.
fn spot_beside(walls: &Walls, drone: &Body, facing: Vec2, radius: f32) -> Option<Vec2> {
    let spot = |way: f32| drone.position + facing * (way * (drone.radius + radius + GAP));
    let is_free = |at: &Vec2| walls.fits(*at, radius) && walls.line_is_clear(drone.position, *at);
    [1.0, 0.0, -1.0].map(spot).into_iter().find(is_free)
}

/// Ends the time of all but a player's newest few.
fn retire_oldest(actors: &mut Actors, seat: Seat, mut to_keep: usize, now: Ticks) {
    for place in (0..actors.count(Kind::Building)).rev() {
        let entity = actors.nth(Kind::Building, place);
        if let Some((body, structure)) = actors.get::<(&Body, &mut Structure)>(entity)
            && body.seat == Some(seat)
        {
            match to_keep.checked_sub(1) {
                Some(left) => to_keep = left,
                None => structure.until = now,
            }
        }
    }
}

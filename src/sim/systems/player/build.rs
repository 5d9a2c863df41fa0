//! Putting buildings up. What they do afterwards is their rules.

use crate::balance::Id;
use crate::balance::schema::{Building, Stats};
use crate::math::Vec2;
use crate::sim::arena::Walls;
use crate::sim::combat::{Combat, Site};
use crate::sim::setup::TickContext;
use crate::sim::state::{Ammo, Body, Builder, Core, Event, Input, Kit, Seat, Targeting};

/// Between the drone and what it puts up.
const GAP: f32 = 8.0;

/// One press is one building.
pub fn place(combat: &mut Combat<'_>, inputs: &[Input]) {
    for seat in combat.field.actors.flying() {
        let input = inputs[seat.index()];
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
    let TickContext { rules, walls, .. } = combat.tick;
    let plan = &rules.building[kind];
    let actors = &mut combat.field.actors;
    let (drone, targeting, ammo, &stats) =
        actors.player::<(&Body, &Targeting, &mut Ammo, &Stats)>(seat);
    let facing = Vec2::from_angle(targeting.facing);
    let spot = spot_beside(walls, drone, facing, plan.radius.get());
    let Some(at) = spot.filter(|_| ammo.spend(plan.price_for(&stats))) else {
        return combat.events.push(Event::DryFired { seat });
    };
    combat.build(Site { kind, seat, at, facing, is_free: false, depth: 0 });
}

/// Ahead of the drone, or else under it, or else behind it.
fn spot_beside(walls: &Walls, drone: &Body, facing: Vec2, radius: f32) -> Option<Vec2> {
    let spot = |way: f32| drone.position + facing * (way * (drone.radius + radius + GAP));
    let is_free = |at: &Vec2| walls.fits(*at, radius) && walls.line_is_clear(drone.position, *at);
    [1.0, 0.0, -1.0].map(spot).into_iter().find(is_free)
}

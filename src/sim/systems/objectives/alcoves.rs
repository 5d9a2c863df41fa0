//! While a boss lives, health orbs appear in the room's alcoves.

use crate::balance::schema::{Role, Stats};
use crate::math::{Ticks, Vec2};
use crate::sim::setup::TickContext;
use crate::sim::state::{Alcoves, Battlefield, Event, Foe, Pickup, Player, Prize};

pub fn advance(
    tick: TickContext<'_>,
    alcoves: &mut Alcoves,
    field: &mut Battlefield,
    events: &mut Vec<Event>,
) {
    let arena = &tick.rules.arena;
    let spots = &tick.walls.map().alcoves;
    if spots.is_empty() || !is_orb_wanted(field) {
        return;
    }
    alcoves.waited += Ticks::ONE;
    if alcoves.waited >= arena.orb_seconds.ticks()
        && let Some(at) = alcoves.rng.pick(spots).map(|tile| tile.centre())
    {
        let prize = Prize::Health(arena.orb_health_percent.of(1.0));
        field.pickups.push(Pickup { waits: true, ..Pickup::new(prize, None, at, Vec2::ZERO) });
        events.push(Event::OrbAppeared { at });
        alcoves.waited = Ticks::ZERO;
    }
}

fn is_orb_wanted(Battlefield { actors, pickups, .. }: &mut Battlefield) -> bool {
    let can_be_healed = |(player, stats): (&Player, &Stats)| player.healing_left(stats) >= 1.0;
    !pickups.iter().any(|pickup| pickup.waits)
        && actors.query::<&Foe>().any(|foe| foe.role == Role::Boss)
        && actors.query::<(&Player, &Stats)>().any(can_be_healed)
}

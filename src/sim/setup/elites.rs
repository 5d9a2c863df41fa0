//! Making an elite of an enemy.

use hecs::Entity;

use super::room::TickContext;
use crate::balance::schema::{Enemy, Source, Stat, Stats, Trait};
use crate::balance::{Id, Rules};
use crate::rng::Stream;
use crate::sim::state::{Actors, Body, Elite, Event, Foe, Gear, Health};

/// `None` if the tables have no elites. It has no trait that the room gives it anyway.
pub fn draw(tick: TickContext<'_>, kind: Id<Enemy>, rng: &mut Stream) -> Option<Elite> {
    let TickContext { rules, difficulty, .. } = tick;
    let elites = rules.elites.as_ref()?;
    let suits = |(id, name, plan): &(Id<Trait>, &str, &Trait)| {
        plan.enabled
            && plan.suits(&rules.enemy[kind])
            && !difficulty.traits.contains(id)
            && elites.barred_traits.iter().all(|barred| barred.as_str() != *name)
    };
    let mut pool: Vec<_> = rules.traits.iter().filter(suits).map(|(id, ..)| id).collect();
    rng.shuffle(&mut pool);
    let name = rng.below(u16::MAX.into()) as u16;
    Some(Elite { traits: [pool.pop(), pool.pop()], name, is_hunted: false })
}

/// Draws nothing from `rng` in a room that has no elites by chance.
pub fn by_chance(tick: TickContext<'_>, kind: Id<Enemy>, rng: &mut Stream) -> Option<Elite> {
    let chance = tick.difficulty.elite_percent / 100.0;
    let may_be = chance > 0.0 && tick.rules.elites.as_ref()?.suits(&tick.rules.enemy[kind]);
    if may_be && rng.chance(chance) { draw(tick, kind, rng) } else { None }
}

pub fn radius(rules: &Rules, kind: Id<Enemy>, elite: Option<Elite>) -> f32 {
    let enemy = &rules.enemy[kind];
    let elites = rules.elites.as_ref().filter(|_| elite.is_some());
    elites.map_or(enemy.radius.get(), |elites| elites.radius_of(enemy))
}

/// What its health is multiplied by.
pub fn toughness(tick: TickContext<'_>, elite: Elite) -> f32 {
    let TickContext { rules, difficulty, .. } = tick;
    let usual = rules.elites.as_ref().map_or(1.0, |it| it.health_percent.of(1.0));
    let hunt = difficulty.twist(rules).and_then(|it| it.hunt.as_ref()).filter(|_| elite.is_hunted);
    let rows = rules.row(difficulty.room) as f32;
    let for_team = difficulty.team.lone_health / difficulty.team.health;
    hunt.map_or(usual, |hunt| usual * (1.0 + hunt.health_percent_per_room.of(rows)) * for_team)
}

/// For an enemy that has just appeared. Returns the news of it.
pub fn promote(
    tick: TickContext<'_>,
    enemy: Entity,
    elite: Elite,
    actors: &mut Actors,
) -> Option<Event> {
    let TickContext { rules, now, .. } = tick;
    let elites = rules.elites.as_ref()?;
    let (body, health, gear, stats, foe) =
        actors.get::<(&mut Body, &mut Health, &mut Gear, &mut Stats, &mut Foe)>(enemy)?;
    let mut base = gear.base();
    base[Stat::Health] *= toughness(tick, elite);
    base[Stat::Damage] = elites.damage_percent.of(base[Stat::Damage]);
    gear.set_base(&base);
    for id in elite.traits.into_iter().flatten() {
        gear.fit(rules, Source::Trait(id), now);
    }
    *stats = gear.stats(rules);
    *health = Health::full(stats[Stat::Health], now);

    let radius = radius(rules, foe.kind, Some(elite));
    let growth = radius / body.radius;
    body.mass *= growth * growth;
    body.radius = radius;
    foe.lowest_health = health.max;
    foe.elite = Some(elite);
    Some(Event::EliteArrived { id: body.id, at: body.position })
}

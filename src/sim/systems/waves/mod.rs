//! Bringing a room's waves in, behind markers.

mod placement;

pub use placement::Placement;

use crate::math::Ticks;
use crate::sim::setup::{Spawn, TickContext, elites, spawn_enemy};
use crate::sim::state::{Actors, Event, Kind, Marker, Origin, Spawner, Wave};

pub fn advance(
    tick: TickContext<'_>,
    spawner: &mut Spawner,
    actors: &mut Actors,
    events: &mut Vec<Event>,
) {
    if is_next_due(tick, spawner, actors) {
        begin_next(tick, spawner, events);
    }
    let is_pack_due = spawner.queued.front().is_some_and(|(due, _)| *due <= tick.now);
    if !is_pack_due && spawner.markers.iter().all(|marker| marker.due > tick.now) {
        return;
    }
    let placement = Placement::new(tick, actors);
    while let Some((_, pack)) = spawner.queued.pop_front_if(|(due, _)| *due <= tick.now) {
        placement.mark(&pack, Origin::Wave, None, spawner, events);
    }
    let due: Vec<_> = spawner.markers.extract_if(.., |marker| marker.due <= tick.now).collect();
    for Marker { kind, at, origin, elite, .. } in due {
        if placement.must_move_on(at, elites::radius(tick.rules, kind, elite)) {
            placement.mark_one(kind, elite, origin, spawner, events);
            continue;
        }
        let mark = placement.nearest_player(at);
        let place = actors.count(Kind::Enemy);
        events.push(spawn_enemy(tick, Spawn { kind, at, mark, origin }, actors));
        if let Some(elite) = elite {
            events.extend(elites::promote(tick, actors.nth(Kind::Enemy, place), elite, actors));
        }
    }
}

fn is_next_due(tick: TickContext<'_>, spawner: &Spawner, actors: &mut Actors) -> bool {
    let TickContext { rules, now, .. } = tick;
    let Some(next) = spawner.to_come.front().filter(|_| spawner.queued.is_empty()) else {
        return false;
    };
    let mut threat = actors.required_threat(rules);
    for marker in &spawner.markers {
        threat += rules.enemy[marker.kind].threat.get();
    }
    spawner.begun() == 0
        || threat <= next.thinned * spawner.wave_threat
        || now - spawner.wave_began_at >= rules.spawning.longest_wave_seconds.ticks()
}

fn begin_next(tick: TickContext<'_>, spawner: &mut Spawner, events: &mut Vec<Event>) {
    let TickContext { rules, difficulty, now, .. } = tick;
    let Some(Wave { packs, .. }) = spawner.to_come.pop_front() else { return };
    spawner.wave_began_at = now;
    spawner.wave_threat = packs.iter().map(|pack| pack.threat(rules)).sum();
    let gap = rules.room(difficulty.room).wave_seconds.get() / packs.len() as f32;
    for (place, pack) in packs.into_iter().enumerate() {
        let turn = if place == 0 { 0.0 } else { place as f32 + spawner.rng.unit() };
        spawner.queued.push_back((now + Ticks::from_seconds(gap * turn), pack));
    }
    events.push(Event::WaveStarted { wave: spawner.begun() });
}

//! The state hash. What it covers is frozen: new state never joins it, or old replays would fail.

use xxhash_rust::xxh3::xxh3_64;

use crate::math::Ticks;
use crate::sim::state::{Ammo, Body, Core, Health, Kind, RoomState, Seat};

pub fn state_hash(tick: Ticks, RoomState { field, spawner, .. }: &RoomState) -> u64 {
    let actors = &field.actors;
    let mut bytes = Vec::with_capacity(64 + 16 * actors.count_tangible());
    for stream in [&field.rng, &spawner.rng] {
        bytes.extend(stream.fingerprint().to_le_bytes());
    }
    let bullets = actors.player_component::<Ammo>(Seat::FIRST).bullets;
    let heat = actors.player_component::<Core>(Seat::FIRST).heat;
    let report = &field.report;
    let numbers = [tick.0, report.room, bullets, heat.to_bits(), report.coins, report.score];
    bytes.extend(numbers.map(u32::to_le_bytes).as_flattened());
    for seat in actors.seats().skip(1) {
        bytes.extend(actors.player_component::<Ammo>(seat).bullets.to_le_bytes());
        bytes.extend(actors.player_component::<Core>(seat).heat.to_le_bytes());
    }
    for kind in Kind::TANGIBLE {
        let bodies = actors.map::<(&Body, &Health), _>(kind, |(body, health)| {
            let Body { id, position, .. } = body;
            [id.0, position.x.to_bits(), position.y.to_bits(), health.current.to_bits()]
        });
        bodies.for_each(|numbers| bytes.extend(numbers.map(u32::to_le_bytes).as_flattened()));
    }
    xxh3_64(&bytes)
}

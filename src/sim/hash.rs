//! The state hash. What it covers is frozen: new state never joins it, or old replays would fail.

use xxhash_rust::xxh3::xxh3_64;

use super::components::{Body, Health};
use super::room::Room;
use crate::math::Ticks;

pub fn state_hash(tick: Ticks, room: &Room) -> u64 {
    let mut bytes = Vec::with_capacity(64 + 16 * room.actors.enemies.len());
    for stream in [&room.rng, &room.waves.rng] {
        bytes.extend(stream.fingerprint().to_le_bytes());
    }
    let (pilot, report) = (&room.pilot, &room.report);
    let resources = [pilot.bullets, pilot.core.heat.to_bits(), report.coins, report.score];
    bytes.extend([tick.0, report.room].into_iter().chain(resources).flat_map(u32::to_le_bytes));

    let bodies = room.actors.world.view::<(&Body, &Health)>();
    for (body, health) in room.actors.bodies().filter_map(|entity| bodies.get(entity)) {
        bytes.extend(body.id.0.to_le_bytes());
        bytes.extend(
            [body.position.x, body.position.y, health.now].map(f32::to_le_bytes).as_flattened(),
        );
    }
    xxh3_64(&bytes)
}

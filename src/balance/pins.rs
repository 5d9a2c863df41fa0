//! A layer that names a room's layout or biome means it, behind every door.

use super::tree::{Node, Value};

/// Each key, and the one that lets doors lead elsewhere.
const ALTERNATIVES: [(&str, &str); 2] = [("layout", "floor"), ("biome", "other_biomes")];

/// Takes the alternatives out of `lower` for whatever `upper` decides. Those that `upper` has come back with it.
pub fn make_way(lower: &mut Node, upper: &Node) {
    let Some(Node { value: Value::Table(rooms), .. }) = lower.child_mut("room") else { return };
    for (number, room) in rooms {
        for (key, alternative) in ALTERNATIVES {
            if upper.find(&format!("room.{number}.{key}")).is_some() {
                room.take(alternative);
            }
        }
        if let Some(Node { value: Value::Text(layout), .. }) = room.child("layout")
            && upper.find(&format!("layout.{layout}")).is_some()
            && upper.find(&format!("room.{number}.floor")).is_none()
        {
            room.take("floor");
        }
    }
}

//! The floor that a room is played on: a mission's map, a generated one, or the room's layout.

use xxhash_rust::xxh3::xxh3_64;

use super::builder::Setup;
use super::door::DoorPlan;
use super::generate_floor;
use crate::balance::{Attribute, Map, Rules};
use crate::sim::arena::Walls;

#[derive(Clone, Debug)]
pub struct Ground {
    pub walls: Walls,
    /// The layout's, or else a fingerprint of the map.
    pub name: String,
}

impl Ground {
    pub fn new(rules: &Rules, setup: &Setup, room: u32, mutation: Option<Attribute>) -> Self {
        if let Some(mission) = &setup.mission {
            return Self {
                walls: Walls::new(mission.map.clone()),
                name: fingerprint(&mission.map),
            };
        }
        let row = rules.room(room);
        let seed = DoorPlan::new(rules, setup, room, mutation).floor_seed;
        let generated = row.floor.as_ref().and_then(|floor| generate_floor(rules, floor.id, seed?));
        match generated {
            Some(map) => Self { name: fingerprint(&map), walls: Walls::new(map) },
            None => Self {
                walls: Walls::new(rules.layout[row.layout.id].map.clone()),
                name: row.layout.name.clone(),
            },
        }
    }
}

fn fingerprint(map: &Map) -> String {
    format!("{:016x}", xxh3_64(String::from(map.clone()).as_bytes()))
}

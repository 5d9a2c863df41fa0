//! `assets/looks.toml`: which sprite and colour each piece of content has.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Colour, Sprite, asset_table};
use crate::balance::PerAttribute;

#[derive(Debug, Deserialize)]
pub struct Looks {
    pub player: Look,
    fallback: Look,
    enemy: BTreeMap<String, Look>,
    pub attribute: PerAttribute<AttributeLook>,
    pub floor: FloorLook,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub sprite: Sprite,
    pub part: Option<Sprite>,
    #[serde(default)]
    pub motion: Motion,
    pub colour: Colour,
    /// Shown when it has killed the player.
    #[serde(default)]
    pub tip: String,
}

/// How a body's part moves.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    #[default]
    Spin,
    Pulse,
    Recoil,
    Bite,
    Flutter,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttributeLook {
    pub icon: Sprite,
    pub colour: Colour,
    pub mutation_name: String,
    pub mutation_icon: Sprite,
    pub mutation_overlay: Sprite,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FloorLook {
    pub decals: Vec<Sprite>,
    pub lights: Vec<Colour>,
}

impl Looks {
    pub fn enemy(&self, name: &str) -> &Look {
        self.enemy.get(name).unwrap_or(&self.fallback)
    }
}

pub fn looks() -> &'static Looks {
    static LOOKS: LazyLock<Looks> = LazyLock::new(|| asset_table("looks.toml"));
    &LOOKS
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_shipped_enemy_has_a_look_of_its_own() {
        for name in crate::balance::Tables::shipped().rules().enemy.names() {
            assert!(super::looks().enemy.contains_key(name), "{name} would get the fallback");
        }
    }
}

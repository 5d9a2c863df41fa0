//! `assets/looks.toml`: which sprite and colour each piece of content has.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Colour, Sprite, asset_table, palette};
use crate::balance::{Entry, PerAttribute};
use crate::text::titled;

#[derive(Debug, Deserialize)]
pub struct Looks {
    pub player: Look,
    fallback: Look,
    enemy: BTreeMap<String, Look>,
    pub attribute: PerAttribute<AttributeLook>,
    fallback_biome: BiomeLook,
    pub biome: BTreeMap<String, BiomeLook>,
    fallback_emblem: Emblem,
    /// By group of the tables, and then by name.
    emblem: BTreeMap<String, BTreeMap<String, Emblem>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub sprite: Sprite,
    pub part: Option<Sprite>,
    #[serde(default)]
    pub motion: Motion,
    pub colour: Colour,
    /// What a boss is called.
    pub title: Option<String>,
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
pub struct BiomeLook {
    pub floor: Colour,
    pub wall: Colour,
    /// One for each of its rooms, in turn.
    pub lights: Vec<Colour>,
    pub decals: Vec<Sprite>,
    pub music: String,
}

/// How something that is no body shows and sounds.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Emblem {
    #[serde(default = "plain_icon")]
    pub icon: Sprite,
    #[serde(default = "plain_colour")]
    pub colour: Colour,
    pub sprite: Option<Sprite>,
    pub sound: Option<String>,
    #[serde(default)]
    pub tip: String,
}

fn plain_icon() -> Sprite {
    Sprite::named("icon_warning")
}

fn plain_colour() -> Colour {
    palette::VIOLET
}

impl Looks {
    pub fn enemy(&self, name: &str) -> &Look {
        self.enemy.get(name).unwrap_or(&self.fallback)
    }

    pub fn biome(&self, name: Option<&str>) -> &BiomeLook {
        name.and_then(|name| self.biome.get(name)).unwrap_or(&self.fallback_biome)
    }

    pub fn of<T: Entry>(&self, name: &str) -> &Emblem {
        self.emblem.get(T::GROUP).and_then(|group| group.get(name)).unwrap_or(&self.fallback_emblem)
    }

    /// What the player calls an enemy: `The Ox`, or `Shield bearer`.
    pub fn title(&self, name: &str) -> String {
        self.enemy(name).title.clone().unwrap_or_else(|| titled(name))
    }
}

pub fn looks() -> &'static Looks {
    static LOOKS: LazyLock<Looks> = LazyLock::new(|| asset_table("looks.toml"));
    &LOOKS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balance::{Group, Tables};

    fn assert_has_icons<T: Entry>(group: &Group<T>) {
        for name in group.names() {
            assert_ne!(looks().of::<T>(name).icon, plain_icon(), "{}.{name}", T::GROUP);
        }
    }

    #[test]
    fn all_that_is_shipped_has_a_look_of_its_own() {
        let tables = Tables::shipped();
        let rules = tables.rules();
        for name in rules.enemy.names() {
            assert!(looks().enemy.contains_key(name), "{name} would get the fallback");
        }
        assert!(rules.biome.names().all(|name| looks().biome.contains_key(name)));
        assert_has_icons(&rules.traits);
        assert_has_icons(&rules.status);
        assert_has_icons(&rules.tier);
    }
}

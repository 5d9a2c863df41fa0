//! `assets/looks.toml`: which sprite and colour each piece of content has.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Colour, Sprite, asset_table, palette};
use crate::balance::schema::{Card, School};
use crate::balance::{Entry, PerAttribute, Rules};
use crate::text::titled;

#[derive(Debug, Deserialize)]
pub struct Looks {
    player: Look,
    drone: BTreeMap<String, Look>,
    building: BTreeMap<String, Look>,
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
    /// Scales the picture against its hit circle.
    #[serde(default = "whole")]
    pub size: f32,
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
    /// It alone turns to the aim.
    Aim,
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
    #[serde(default)]
    pub motion: Motion,
    pub sound: Option<String>,
    #[serde(default)]
    pub tip: String,
}

fn whole() -> f32 {
    1.0
}

fn plain_icon() -> Sprite {
    Sprite::named("icon_unknown")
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
        self.emblem(T::GROUP, name)
    }

    pub fn emblem(&self, group: &str, name: &str) -> &Emblem {
        self.emblem.get(group).and_then(|group| group.get(name)).unwrap_or(&self.fallback_emblem)
    }

    pub fn drone(&self, name: Option<&str>) -> &Look {
        name.and_then(|name| self.drone.get(name)).unwrap_or(&self.player)
    }

    pub fn building(&self, name: &str) -> &Look {
        self.building.get(name).unwrap_or(&self.player)
    }

    /// A card's icon, and the colour of its family or school.
    pub fn card(&self, rules: &Rules, card: Card) -> (Sprite, Colour) {
        let colour = match (card, rules.family(card)) {
            (Card::Spell(id), _) => self.of::<School>(&rules.spell[id].school.name).colour,
            (_, Some(family)) => self.emblem("family", family).colour,
            (Card::Perk(_), _) => palette::COIN,
            (Card::Drone(_), _) => return (Sprite::named("icon_drone"), palette::PLAYER),
            _ => palette::TEXT,
        };
        (self.emblem(card.group(), rules.card_name(card)).icon, colour)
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
        assert_has_icons(&rules.school);
        for card in
            rules.cards().filter(|it| rules.tech(*it).is_some() || rules.card_price(*it).is_some())
        {
            assert_ne!(looks().card(rules, card).0, plain_icon(), "{}", rules.card_name(card));
        }
        assert!(rules.drone.names().all(|name| looks().drone.contains_key(name)));
        assert!(rules.building.names().all(|name| looks().building.contains_key(name)));
        assert_has_icons(&rules.tier);
    }
}

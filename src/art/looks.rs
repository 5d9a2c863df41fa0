//! `assets/looks.toml`: which sprite and colour each piece of content has.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Colour, Sprite, palette};
use crate::balance::schema::{Building, Card, Companion, Drone, Enemy, School, Zone};
use crate::balance::{Attribute, Entry, PerAttribute, Rules};
use crate::sim::Seat;

/// The group of emblems that gives paints their colours.
pub const PAINTS: &str = "paint";

const SEATS: &str = "seat";

#[derive(Debug)]
pub struct Looks {
    player: Look,
    drone: BTreeMap<String, Look>,
    building: BTreeMap<String, Look>,
    companion: BTreeMap<String, Look>,
    fallback: Look,
    enemy: BTreeMap<String, Look>,
    pub attribute: PerAttribute<AttributeLook>,
    fallback_biome: BiomeLook,
    pub biome: BTreeMap<String, BiomeLook>,
    fallback_emblem: Emblem,
    /// By group of the tables, and then by name.
    emblem: BTreeMap<String, BTreeMap<String, Emblem>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The hull, which may have a rig.
    pub sprite: Sprite,
    pub colour: Colour,
    /// The effect of its death, in place of the usual one for its role.
    pub death: Option<String>,
    /// Scales the picture against its hit circle.
    #[serde(default = "whole")]
    pub size: f32,
    /// It comes by the hundred, so it has no light, shadow or health bar.
    #[serde(default)]
    pub plain: bool,
    /// The sound as it wakes, and as each later phase begins.
    pub voice: Option<String>,
    /// The colour that the player has given its plating.
    #[serde(skip)]
    pub paint: Option<Colour>,
}

impl Look {
    pub fn painted(&self, paint: Option<Colour>) -> Self {
        Self { paint, ..self.clone() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttributeLook {
    pub icon: Sprite,
    pub colour: Colour,
    pub mutation_icon: Sprite,
    pub mutation_overlay: Sprite,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BiomeLook {
    /// One for each of its rooms, in turn.
    pub lights: Vec<Colour>,
    pub material: String,
    pub music: String,
}

/// How something that is no body shows and sounds.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Emblem {
    #[serde(default = "plain_icon")]
    pub icon: Sprite,
    #[serde(default = "plain_colour")]
    pub colour: Colour,
    /// The rays of an instant volley take these in turn, in place of `colour`.
    #[serde(default)]
    pub colours: Vec<Colour>,
    pub sprite: Option<Sprite>,
    /// Degrees a second. A shot that spins does not point along its flight.
    #[serde(default)]
    pub spin: i16,
    /// What the drone wears while it carries this.
    pub worn: Option<Sprite>,
    /// What drops into a zone during its warning.
    pub falls: Option<Sprite>,
    /// What fills a zone while it acts.
    pub fluid: Option<String>,
    /// The effect of a blast in its place, instead of the usual fireball.
    pub blast: Option<String>,
    /// The effect as it is fired, cast, gained or released.
    pub effect: Option<String>,
    /// The effect that repeats for as long as it lasts.
    pub aura: Option<String>,
    /// Whether a power's `sprite` turns with the drone. Otherwise it spins.
    #[serde(default)]
    pub follows_aim: bool,
    pub sound: Option<String>,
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

    /// The colour and the marker of a seat in a team.
    pub fn seat(&self, seat: Seat) -> &Emblem {
        self.emblem(SEATS, &seat.to_string())
    }

    pub fn of_card(&self, rules: &Rules, card: Card) -> &Emblem {
        self.emblem(card.group(), rules.card_name(card))
    }

    /// The name of what fills a zone.
    pub fn fluid_of(&self, zone: &str) -> Option<&str> {
        self.of::<Zone>(zone).fluid.as_deref().or(self.fallback_emblem.fluid.as_deref())
    }

    pub fn drone(&self, name: Option<&str>) -> &Look {
        name.and_then(|name| self.drone.get(name)).unwrap_or(&self.player)
    }

    pub fn building(&self, name: &str) -> &Look {
        self.building.get(name).unwrap_or(&self.player)
    }

    pub fn companion(&self, name: &str) -> &Look {
        self.companion.get(name).unwrap_or(&self.player)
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

    /// Whether an entry of the tables has a look of its own. Some have both a body and an emblem.
    pub fn has_body(&self, group: &str, name: &str) -> bool {
        match group {
            Enemy::GROUP => self.enemy.contains_key(name),
            Drone::GROUP => self.drone.contains_key(name),
            Building::GROUP => self.building.contains_key(name),
            Companion::GROUP => self.companion.contains_key(name),
            _ => false,
        }
    }

    pub fn has_emblem(&self, group: &str, name: &str) -> bool {
        self.emblem.get(group).is_some_and(|group| group.contains_key(name))
    }
}

/// One layer's `looks.toml`, in which anything may be left out, or several laid over each other.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LooksFile {
    #[serde(rename = "format")]
    _format: u32,
    player: Option<Look>,
    drone: BTreeMap<String, Look>,
    building: BTreeMap<String, Look>,
    companion: BTreeMap<String, Look>,
    fallback: Option<Look>,
    enemy: BTreeMap<String, Look>,
    attribute: PerAttribute<Option<AttributeLook>>,
    fallback_biome: Option<BiomeLook>,
    biome: BTreeMap<String, BiomeLook>,
    fallback_emblem: Option<Emblem>,
    emblem: BTreeMap<String, BTreeMap<String, Emblem>>,
}

impl LooksFile {
    pub fn has_emblem(&self, group: &str, name: &str) -> bool {
        self.emblem.get(group).is_some_and(|group| group.contains_key(name))
    }

    /// Each entry of `upper` replaces the whole entry of that name.
    pub fn overlay(&mut self, mut upper: Self) {
        self.player = upper.player.or(self.player.take());
        self.fallback = upper.fallback.or(self.fallback.take());
        self.fallback_biome = upper.fallback_biome.or(self.fallback_biome.take());
        self.fallback_emblem = upper.fallback_emblem.or(self.fallback_emblem.take());
        self.attribute =
            PerAttribute::from_fn(|it| upper.attribute[it].take().or(self.attribute[it].take()));
        self.drone.extend(upper.drone);
        self.building.extend(upper.building);
        self.companion.extend(upper.companion);
        self.enemy.extend(upper.enemy);
        self.biome.extend(upper.biome);
        for (group, emblems) in upper.emblem {
            self.emblem.entry(group).or_default().extend(emblems);
        }
    }

    /// `None` if a fallback or an attribute has no look.
    pub fn finish(self) -> Option<Looks> {
        let PerAttribute { health, damage, speed } = self.attribute;
        Some(Looks {
            player: self.player?,
            drone: self.drone,
            building: self.building,
            companion: self.companion,
            fallback: self.fallback?,
            enemy: self.enemy,
            attribute: PerAttribute { health: health?, damage: damage?, speed: speed? },
            fallback_biome: self.fallback_biome?,
            biome: self.biome,
            fallback_emblem: self.fallback_emblem?,
            emblem: self.emblem,
        })
    }

    /// Every sprite that it names.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite> {
        let attributes = Attribute::ALL.into_iter().flat_map(|it| &self.attribute[it]);
        self.bodies()
            .map(|it| it.sprite)
            .chain(attributes.flat_map(|it| [it.icon, it.mutation_icon, it.mutation_overlay]))
            .chain(
                self.emblems()
                    .flat_map(|it| [Some(it.icon), it.sprite, it.worn, it.falls])
                    .flatten(),
            )
    }

    pub fn effects(&self) -> impl Iterator<Item = &String> {
        let of_emblems = self.emblems().flat_map(|it| [&it.effect, &it.blast, &it.aura]);
        of_emblems.chain(self.bodies().map(|it| &it.death)).flatten()
    }

    pub fn fluids(&self) -> impl Iterator<Item = &String> {
        self.emblems().flat_map(|it| &it.fluid)
    }

    /// Every sound that it names.
    pub fn sounds(&self) -> impl Iterator<Item = &str> {
        let voices = self.bodies().filter_map(|look| look.voice.as_deref());
        self.emblems().filter_map(|emblem| emblem.sound.as_deref()).chain(voices)
    }

    pub fn biomes(&self) -> impl Iterator<Item = &BiomeLook> {
        self.biome.values().chain(&self.fallback_biome)
    }

    fn bodies(&self) -> impl Iterator<Item = &Look> {
        let groups = [&self.drone, &self.building, &self.companion, &self.enemy];
        let named = groups.into_iter().flat_map(BTreeMap::values);
        named.chain(&self.player).chain(&self.fallback)
    }

    fn emblems(&self) -> impl Iterator<Item = &Emblem> {
        self.emblem.values().flat_map(BTreeMap::values).chain(&self.fallback_emblem)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::{Assets, Turning};
    use crate::balance::{Group, Tables};

    fn assert_has_icons<T: Entry>(looks: &Looks, group: &Group<T>) {
        for name in group.names() {
            assert_ne!(looks.of::<T>(name).icon, plain_icon(), "{}.{name}", T::GROUP);
        }
    }

    #[test]
    fn all_that_is_shipped_has_a_look_of_its_own() {
        let assets = Assets::shipped();
        let looks = assets.looks();
        let tables = Tables::shipped();
        let rules = tables.rules();
        for name in rules.enemy.names() {
            assert!(looks.enemy.contains_key(name), "{name} would get the fallback");
        }
        let groups = [&looks.enemy, &looks.drone, &looks.building, &looks.companion];
        for (name, look) in groups.into_iter().flatten() {
            let rig = assets.visuals().rig(look.sprite);
            assert!(!rig.parts.is_empty() || rig.turns == Turning::Spin, "{name} has no rig");
        }
        assert!(rules.biome.names().all(|name| looks.biome.contains_key(name)));
        assert_has_icons(looks, &rules.traits);
        assert_has_icons(looks, &rules.school);
        for card in
            rules.cards().filter(|it| rules.tech(*it).is_some() || rules.card_price(*it).is_some())
        {
            assert_ne!(looks.card(rules, card).0, plain_icon(), "{}", rules.card_name(card));
        }
        assert!(rules.drone.names().all(|name| looks.drone.contains_key(name)));
        assert!(rules.building.names().all(|name| looks.building.contains_key(name)));
        assert!(rules.companion.names().all(|name| looks.companion.contains_key(name)));
        assert_has_icons(looks, &rules.tier);
        assert_has_icons(looks, &rules.pact);
        assert_has_icons(looks, &rules.feat);
        let mut paints = rules.feat.values().filter_map(|feat| feat.paint.as_ref());
        assert!(paints.all(|name| looks.emblem[PAINTS].contains_key(name.as_str())));
    }
}

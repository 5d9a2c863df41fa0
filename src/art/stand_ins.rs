//! Which content has no look of its own, and so is drawn with a stand-in.

use super::Looks;
use crate::balance::schema::Card;
use crate::balance::{Entry, Group, Rules};

impl Looks {
    /// The key in `looks.toml` that each of them lacks.
    pub fn missing(&self, rules: &Rules) -> Vec<String> {
        let is_offered = |card: &Card| {
            !matches!(card, Card::Drone(_))
                && (rules.tech(*card).is_some() || rules.card_price(*card).is_some())
        };
        let cards = rules.cards().filter(is_offered).map(|it| (it.group(), rules.card_name(it)));
        let with_emblems = cards
            .chain(entries(&rules.traits))
            .chain(entries(&rules.pact))
            .chain(entries(&rules.feat))
            .chain(entries(&rules.twist))
            .chain(entries(&rules.prop));
        let with_bodies = entries(&rules.enemy)
            .chain(entries(&rules.drone))
            .chain(entries(&rules.building))
            .chain(entries(&rules.companion));
        let biomes = entries(&rules.biome).filter(|(_, name)| !self.biome.contains_key(*name));
        let emblems = with_emblems.filter(|(group, name)| !self.has_emblem(group, name));
        with_bodies
            .filter(|(group, name)| !self.has_body(group, name))
            .chain(biomes)
            .map(|(group, name)| format!("{group}.{name}"))
            .chain(emblems.map(|(group, name)| format!("emblem.{group}.{name}")))
            .collect()
    }
}

fn entries<T: Entry>(group: &Group<T>) -> impl Iterator<Item = (&'static str, &str)> {
    group.names().map(|name| (T::GROUP, name))
}

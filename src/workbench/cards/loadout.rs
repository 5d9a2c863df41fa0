//! What the two runs of a pair start with.

use crate::balance::schema::Card;
use crate::balance::{Rules, Tables};
use crate::replay::Summary;
use crate::sim::Setup;
use crate::workbench::lab::Cohort;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Loadout<'a> {
    gifts: Vec<&'a str>,
    drone: Option<&'a str>,
    /// A recipe would be in the very first offer, so the run without it must turn it down.
    declined: Option<&'a str>,
}

impl<'a> Loadout<'a> {
    pub fn without(rules: &'a Rules, card: Card) -> Self {
        let declined = rules.is_a_recipe(card).then(|| rules.card_name(card));
        Self { gifts: prerequisites(rules, card), drone: None, declined }
    }

    pub fn with(rules: &'a Rules, card: Card) -> Self {
        let mut loadout = Self { gifts: prerequisites(rules, card), ..Self::default() };
        match card {
            Card::Drone(_) => loadout.drone = Some(rules.card_name(card)),
            _ => loadout.gifts.push(rules.card_name(card)),
        }
        loadout
    }

    pub fn setup(&self, rules: &Rules, cohort: Cohort, seed: &str) -> Setup {
        let setup =
            self.gifts.iter().fold(cohort.setup(rules, seed), |setup, gift| setup.give(gift));
        self.drone.iter().fold(setup, |setup, drone| setup.drone(drone))
    }

    pub fn play(&self, tables: &Tables, cohort: Cohort, seed: &str) -> Summary {
        let rules = tables.rules();
        let setup = self.setup(rules, cohort, seed);
        let declined = self.declined.and_then(|name| rules.card(name));
        Cohort { declined, ..cohort }.summary(tables, setup)
    }
}

/// Whatever the vault would have asked for first.
pub fn prerequisites(rules: &Rules, card: Card) -> Vec<&str> {
    let mut needed: Vec<Card> = rules.ancestors(card).filter(|it| rules.is_enabled(*it)).collect();
    needed.reverse();
    needed.extend(rules.ingredients(card));
    for family in rules.tech(card).into_iter().flat_map(|tech| &tech.families) {
        let is_a_root = |it: &Card| {
            rules.family(*it) == Some(family.as_str())
                && rules.parent(*it).is_none()
                && !matches!(it, Card::Weapon(_))
                && rules.tech(*it).is_some_and(|tech| !tech.curse)
        };
        needed.extend(rules.techs().find(is_a_root));
    }
    let casts = |card: &Card| matches!(card, Card::Spell(id) if rules.spell[*id].is_active());
    let hears_casts = card
        .source()
        .is_some_and(|it| rules.fitting(it).rule.values().any(|rule| rule.on.is_about_spells()));
    if hears_casts
        || needed
            .iter()
            .chain([&card])
            .any(|it| rules.tech(*it).is_some_and(|tech| tech.needs_spell))
    {
        let mut spells: Vec<Card> =
            rules.cards().filter(|it| casts(it) && rules.is_enabled(*it)).collect();
        spells.sort_by_key(|it| rules.card_price(*it));
        needed.extend(spells.into_iter().take(3));
    }
    needed.into_iter().map(|it| rules.card_name(it)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_without_a_recipe_never_takes_it() {
        let tables = Tables::shipped();
        let rules = tables.rules();
        let recipe = rules.techs().find(|it| rules.is_a_recipe(*it)).unwrap();
        let takes_it = |loadout: &Loadout<'_>| {
            let runs = ["a", "b", "c"].map(|seed| loadout.play(&tables, Cohort::default(), seed));
            let mut rooms = runs.iter().flat_map(|run| &run.rooms);
            rooms.any(|room| room.taken.as_deref() == Some(rules.card_name(recipe)))
        };
        let without = Loadout::without(rules, recipe);
        assert!(!takes_it(&without));
        assert!(takes_it(&Loadout { declined: None, ..without }));
    }
}

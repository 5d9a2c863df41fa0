//! Whether each recipe can be made: its parents exist, and none of them needs it in turn.

use std::collections::{BTreeSet, VecDeque};

use super::Findings;
use crate::balance::schema::{Card, Rules};
use crate::text::suggestion;

pub(super) fn can_be_made(rules: &Rules, found: &mut Findings) {
    let key_of = |card: Card| format!("{}.{}.tech", card.group(), rules.card_name(card));
    let families: BTreeSet<&str> = rules.cards().filter_map(|card| rules.family(card)).collect();
    for card in rules.cards().filter(|card| rules.is_a_recipe(*card)) {
        let Some(tech) = rules.tech(card) else { continue };
        let needs = key_of(card) + ".needs";
        for name in tech.needs.iter().filter(|name| rules.card(name.as_str()).is_none()) {
            let help = suggestion(name.as_str(), rules.cards().map(|it| rules.card_name(it)));
            found.error(&[&needs], format!("`{needs}`: there is no card named `{name}`"), &help);
        }
        let key = key_of(card) + ".families";
        for name in tech.families.iter().filter(|name| !families.contains(name.as_str())) {
            let help = suggestion(name.as_str(), families.iter().copied());
            found.error(&[&key], format!("`{key}`: no card is of the family `{name}`"), &help);
        }
        if let Some(ring) = ring_through(rules, card) {
            let names: Vec<&str> = ring.iter().map(|it| rules.card_name(*it)).collect();
            let mut recipes = ring.iter().filter(|it| rules.is_a_recipe(**it));
            // Each recipe in it would find the same loop.
            if recipes.all(|it| rules.card_name(*it) >= rules.card_name(card)) {
                let keys: Vec<String> =
                    std::iter::once(needs).chain(ring.into_iter().map(key_of)).collect();
                let cause = format!(
                    "a recipe goes in a circle: `{}` needs `{}`",
                    rules.card_name(card),
                    names.join("`, which needs `")
                );
                let keys: Vec<&str> = keys.iter().map(String::as_str).collect();
                found.error(&keys, cause, "take one of them out of `needs`");
            }
        }
    }
}

/// The shortest way from a card's ingredients, by way of their parents, back to the card.
fn ring_through(rules: &Rules, card: Card) -> Option<Vec<Card>> {
    let mut seen = BTreeSet::new();
    let mut ways: VecDeque<Vec<Card>> = rules.ingredients(card).map(|it| vec![it]).collect();
    while let Some(way) = ways.pop_front() {
        let last = *way.last()?;
        if last == card {
            return Some(way);
        }
        if seen.insert(rules.card_name(last)) {
            let parents = rules.ingredients(last).chain(rules.ancestors(last).take(1));
            ways.extend(parents.map(|parent| [&way[..], &[parent]].concat()));
        }
    }
    None
}

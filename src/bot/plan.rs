//! Picking cards with a plan, from what the cards themselves say.

use super::cards::{Choice, taste};
use crate::balance::schema::{Card, Stat, Stats};
use crate::balance::{Firepower, Rules};
use crate::sim::{Command, View};

/// What each quality of a card is worth, where a card that doubles the gun's damage is worth 1.
const EVOLUTION: f32 = 3.0;
const FUSION: f32 = 0.8;
/// A card that completes a recipe is worth this much of it.
const PROMISE: f32 = 0.4;
const CHANGES_SHOTS: f32 = 0.5;
const KIN: f32 = 0.1;
const TASTE: f32 = 0.05;

pub fn technology(view: View<'_>, choices: &[Choice]) -> Command {
    let cards = choices.iter().map(|(place, card)| (worth(view, *card), *place));
    match cards.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((0.0.., place)) => Command::Take(place),
        _ => Command::SkipVault,
    }
}

fn worth(view: View<'_>, card: Card) -> f32 {
    let rules = view.rules();
    let family = rules.family(card);
    let is_kin = family.is_some() && view.kit().carried().any(|it| rules.family(it) == family);
    let recipes = view.completed_by(card).into_iter();
    let promise = recipes.map(|recipe| worth_as_a_recipe(rules, recipe)).fold(0.0, f32::max);
    worth_as_a_recipe(rules, card)
        + PROMISE * promise
        + own_worth(view, card)
        + KIN * f32::from(is_kin)
        + TASTE * taste(view.seed(), rules.card_name(card))
}

fn worth_as_a_recipe(rules: &Rules, card: Card) -> f32 {
    match card {
        _ if !rules.is_a_recipe(card) => 0.0,
        Card::Weapon(_) => EVOLUTION,
        _ => FUSION,
    }
}

fn own_worth(view: View<'_>, card: Card) -> f32 {
    let rules = view.rules();
    let kit = view.kit();
    match card {
        Card::Weapon(_) if rules.is_a_recipe(Card::Weapon(kit.weapon)) => -EVOLUTION,
        Card::Weapon(_) if kit.weapon == rules.player.weapon.id => CHANGES_SHOTS,
        Card::Weapon(_) => -CHANGES_SHOTS,
        Card::Building(_) if kit.building.is_some() => -CHANGES_SHOTS,
        Card::Relic(id) => {
            let relic = &rules.relic[id];
            let has_shot_rules = relic.rule.values().any(|rule| rule.on.has_a_shot());
            let multiplies_shots = [Stat::Bounces, Stat::Pierce, Stat::Homing, Stat::ShotGrowth];
            let changes_shots =
                has_shot_rules || multiplies_shots.iter().any(|it| relic.add.contains_key(it));
            let mut after = view.stats();
            if relic.when.is_none() {
                relic.add.iter().for_each(|(stat, by)| after[*stat] += by.get());
                relic.percent.iter().for_each(|(stat, by)| after[*stat] *= 1.0 + by.get() / 100.0);
            }
            let gain = strength(view, &after) / strength(view, &view.stats()).max(1.0) - 1.0;
            gain + CHANGES_SHOTS * f32::from(changes_shots || relic.companion.is_some())
        }
        _ => 0.0,
    }
}

/// How long it lasts, times how fast, how far off and how cheaply it kills.
fn strength(view: View<'_>, stats: &Stats) -> f32 {
    let thrift = stats.factor(Stat::ShotCost).max(0.1).sqrt();
    let agility = stats[Stat::Speed] / stats.factor(Stat::EnemySpeed).max(0.1);
    let reach = stats.factor(Stat::ShotRange).min(1.0);
    Firepower::of(view.gun(), stats).damage_per_second * reach / thrift
        * stats[Stat::Health]
        * agility
}

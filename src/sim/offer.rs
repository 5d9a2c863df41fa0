//! The cards between two rooms, with the numbers that make them a real choice.

use super::breed::Bounty;
use super::carry::Stat;
use super::contacts::ram_damage;
use super::run::Run;
use crate::balance::{Attribute, Forecast, PerAttribute, schema, shots_to_kill};

/// What can be chosen after a room.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// The bullets that the room has just paid.
    pub income: u32,
    pub upgrades: Vec<UpgradeCard>,
    pub mutations: Vec<MutationCard>,
    /// Shots to kill the yardstick enemy in the next room, as things stand and unmutated.
    pub shots_to_kill: u32,
    /// An estimate of what the next room takes, as things stand and unmutated.
    pub bullets_needed: u32,
}

/// One upgrade. Shots and bullets are for the next room, unmutated.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct UpgradeCard {
    pub attribute: Attribute,
    pub price: u32,
    pub before: f32,
    pub after: f32,
    /// `None` if the player cannot pay.
    pub bullets_left: Option<u32>,
    pub bullets_needed: u32,
    pub shots_to_kill: u32,
    pub ram_damage: f32,
}

/// One mutation, with its effect on the yardstick enemy.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MutationCard {
    pub attribute: Attribute,
    pub percent: f32,
    pub before: f32,
    pub after: f32,
    pub bullets_needed: u32,
    pub shots_to_kill: u32,
    pub bounty: Bounty,
    /// The names of the traits that the room would have: the card's, and then the tier's.
    pub traits: Vec<String>,
}

pub fn deal(run: &Run) -> Offer {
    let (rules, pilot, room) = (run.tables.rules(), &run.room.pilot, run.carry.room);
    let attributes = run.carry.attributes(rules, &run.setup);
    let (here, next) = (rules.room(room), rules.mutation(room + 1));
    let unmutated = run.carry.next_breed(rules, &run.setup, None).strength;
    let (forecast, enemy) =
        (Forecast::new(rules, room + 1), &rules.enemy[rules.economy.yardstick.id]);
    let yardstick = PerAttribute {
        health: enemy.health_in(room + 1),
        damage: enemy.damage.get(),
        speed: enemy.speed.get(),
    };
    let gun = &rules.weapon[pilot.kit.weapon];
    // What the player's fittings make of an attribute.
    let fitted = |attributes: &PerAttribute<f32>| {
        let gear = run.room.actors.player_gear();
        let mut base = *gear.base;
        Attribute::ALL.into_iter().for_each(|it| base[it.into()] = attributes[it]);
        base[schema::Stat::RamDamage] = ram_damage(rules, room + 1, attributes.speed);
        gear.stats_on(rules, base)
    };
    let outlook = |attributes: &PerAttribute<f32>, toughness: f32| {
        let damage = gun.volley_damage(fitted(attributes)[schema::Stat::Damage]);
        let needed = forecast.bullets_needed(damage, toughness) as f32 * gun.bullets.get();
        (shots_to_kill(yardstick.health * toughness, damage), needed.round() as u32)
    };

    let upgrade = |attribute: Attribute| {
        let (now, price) = (run.carry.stat(rules, &run.setup, attribute), here.upgrade.price.get());
        let upgrades = now.upgrades + here.upgrade.amount(attribute);
        let mut raised = attributes;
        raised[attribute] = Stat::new(rules, attribute, run.setup.ranks[attribute], upgrades).value;
        let (shots_to_kill, bullets_needed) = outlook(&raised, unmutated.health);
        UpgradeCard {
            attribute,
            price,
            before: fitted(&attributes)[attribute.into()],
            after: fitted(&raised)[attribute.into()],
            bullets_left: pilot.bullets.checked_sub(price),
            bullets_needed,
            shots_to_kill,
            ram_damage: fitted(&raised)[schema::Stat::RamDamage],
        }
    };
    let mutation = |attribute: Attribute| {
        let breed = run.carry.next_breed(rules, &run.setup, Some(attribute));
        let (shots_to_kill, bullets_needed) = outlook(&attributes, breed.strength.health);
        MutationCard {
            attribute,
            bounty: breed.bounty,
            traits: breed.traits.iter().map(|id| rules.traits.name(*id).into()).collect(),
            percent: next.percent(attribute),
            before: yardstick[attribute] * unmutated[attribute],
            after: yardstick[attribute] * breed.strength[attribute],
            bullets_needed,
            shots_to_kill,
        }
    };
    let (shots_to_kill, bullets_needed) = outlook(&attributes, unmutated.health);
    Offer {
        income: run.income,
        upgrades: Attribute::ALL.map(upgrade).into(),
        mutations: Attribute::ALL.map(mutation).into(),
        shots_to_kill,
        bullets_needed,
    }
}

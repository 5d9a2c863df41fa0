//! The cards between two rooms, with the numbers that make them a real choice.

use super::room::View;
use crate::balance::schema::{Stat, Stats};
use crate::balance::{Attribute, Forecast, PerAttribute, shots_to_kill};
use crate::sim::setup::{Bounty, Breakdown, Difficulty, ram_damage};
use crate::sim::state::Gear;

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

/// What the next room would take.
struct Outlook {
    shots_to_kill: u32,
    bullets_needed: u32,
}

/// Works out the cards' figures.
struct Dealer<'a> {
    view: View<'a>,
    next_room: u32,
    forecast: Forecast<'a>,
    /// The player's, as things stand.
    attributes: PerAttribute<f32>,
    /// The yardstick enemy's own numbers in the next room.
    yardstick: PerAttribute<f32>,
    /// What the next room multiplies those by, before its mutation.
    unmutated: PerAttribute<f32>,
}

pub fn deal(view: View<'_>) -> Offer {
    let rules = view.rules();
    let next_room = view.room() + 1;
    let enemy = &rules.enemy[rules.economy.yardstick.id];
    let dealer = Dealer {
        view,
        next_room,
        forecast: Forecast::new(rules, next_room),
        attributes: view.run.carry().attributes(rules, view.run.setup()),
        yardstick: PerAttribute {
            health: enemy.health_in(next_room),
            damage: enemy.damage.get(),
            speed: enemy.speed.get(),
        },
        unmutated: next_difficulty(view, None).strength,
    };
    let outlook = dealer.outlook(&dealer.stats_with(&dealer.attributes), dealer.unmutated.health);
    Offer {
        income: view.income(),
        upgrades: Attribute::ALL.map(|attribute| dealer.upgrade(attribute)).into(),
        mutations: Attribute::ALL.map(|attribute| dealer.mutation(attribute)).into(),
        shots_to_kill: outlook.shots_to_kill,
        bullets_needed: outlook.bullets_needed,
    }
}

fn next_difficulty(view: View<'_>, mutation: Option<Attribute>) -> Difficulty {
    view.run.carry().next_difficulty(view.rules(), view.run.setup(), mutation)
}

impl Dealer<'_> {
    /// What the player's fittings make of these attributes.
    fn stats_with(&self, attributes: &PerAttribute<f32>) -> Stats {
        let rules = self.view.rules();
        let gear = self.view.actors().player_component::<Gear>(self.view.seat);
        let mut base = gear.base();
        Attribute::ALL.into_iter().for_each(|it| base[it.into()] = attributes[it]);
        base[Stat::RamDamage] = ram_damage(rules, self.next_room, attributes.speed);
        gear.stats_on(rules, &base)
    }

    fn outlook(&self, stats: &Stats, toughness: f32) -> Outlook {
        let gun = self.view.gun();
        let damage = gun.volley_damage(stats[Stat::Damage]);
        let needed = self.forecast.bullets_needed(damage, toughness) as f32 * gun.bullets.get();
        Outlook {
            shots_to_kill: shots_to_kill(self.yardstick.health * toughness, damage),
            bullets_needed: needed.round() as u32,
        }
    }

    fn upgrade(&self, attribute: Attribute) -> UpgradeCard {
        let view = self.view;
        let plan = &view.rules().room(view.room()).upgrade;
        let upgrades = view.stat(attribute).upgrades + plan.amount(attribute);
        let ranks = view.run.setup().ranks[attribute];
        let mut raised = self.attributes;
        raised[attribute] = Breakdown::new(view.rules(), attribute, ranks, upgrades).value;
        let after = self.stats_with(&raised);
        let Outlook { shots_to_kill, bullets_needed } = self.outlook(&after, self.unmutated.health);
        UpgradeCard {
            attribute,
            price: plan.price.get(),
            before: self.stats_with(&self.attributes)[attribute.into()],
            after: after[attribute.into()],
            bullets_left: view.player().bullets.checked_sub(plan.price.get()),
            bullets_needed,
            shots_to_kill,
            ram_damage: after[Stat::RamDamage],
        }
    }

    fn mutation(&self, attribute: Attribute) -> MutationCard {
        let rules = self.view.rules();
        let mutated = next_difficulty(self.view, Some(attribute));
        let Outlook { shots_to_kill, bullets_needed } =
            self.outlook(&self.stats_with(&self.attributes), mutated.strength.health);
        MutationCard {
            attribute,
            bounty: mutated.bounty,
            traits: mutated.trait_names(rules),
            percent: rules.mutation(self.next_room).percent(attribute),
            before: self.yardstick[attribute] * self.unmutated[attribute],
            after: self.yardstick[attribute] * mutated.strength[attribute],
            bullets_needed,
            shots_to_kill,
        }
    }
}

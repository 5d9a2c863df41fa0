//! The cards between two rooms, with the numbers that make them a real choice.

use serde::Serialize;

use super::room::View;
use crate::balance::schema::Stat;
use crate::balance::{Attribute, Forecast};
use crate::sim::run::{Door, Phase, Preview};
use crate::sim::setup::{Bounty, Breakdown, ram_damage};

/// What can be chosen after a room.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// What a blow of the yardstick enemy takes from the player there, unmutated.
    pub blow: f32,
}

/// One upgrade. Its figures are those at the next room's door, unmutated.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MutationCard {
    pub attribute: Attribute,
    pub percent: f32,
    pub before: f32,
    pub after: f32,
    pub bullets_needed: u32,
    pub shots_to_kill: u32,
    /// What its blow takes from the player.
    pub blow: f32,
    pub bounty: Bounty,
    /// The names of the traits that the room would have: the card's, and then the tier's.
    pub traits: Vec<String>,
    /// The room behind it.
    pub door: Door,
}

/// Reads the cards' figures off previews of the next room.
struct Dealer<'a> {
    view: View<'a>,
    /// With no further pick.
    unchanged: Preview,
}

pub fn deal(view: View<'_>) -> Offer {
    let dealer = Dealer { view, unchanged: view.run.preview(view.seat, None, None) };
    Offer {
        income: view.income(),
        upgrades: Attribute::ALL.map(|attribute| dealer.upgrade(attribute)).into(),
        mutations: Attribute::ALL.map(|attribute| dealer.mutation(attribute)).into(),
        shots_to_kill: dealer.shots_to_kill(&dealer.unchanged),
        bullets_needed: dealer.bullets_needed(&dealer.unchanged),
        blow: dealer.unchanged.yardstick.blow,
    }
}

impl View<'_> {
    /// The offer's upgrades alone, which are quicker to work out.
    pub(crate) fn upgrade_cards(self) -> [UpgradeCard; 3] {
        let dealer = Dealer { view: self, unchanged: self.run.preview(self.seat, None, None) };
        Attribute::ALL.map(|attribute| dealer.upgrade(attribute))
    }
}

impl Dealer<'_> {
    fn volley_damage(&self, next: &Preview) -> f32 {
        self.view
            .gun()
            .volley_damage(next.player[Stat::Damage] * next.player.factor(Stat::ShotDamage))
    }

    fn shots_to_kill(&self, next: &Preview) -> u32 {
        next.yardstick.shots_to_kill(self.volley_damage(next))
    }

    fn bullets_needed(&self, next: &Preview) -> u32 {
        let rules = self.view.rules();
        let twist = next.difficulty.twist(rules);
        let mut forecast = Forecast::with_twist(rules, next.difficulty.room, twist);
        let elite = next.door.elite.as_ref().and_then(|elite| rules.enemy.find(&elite.kind));
        forecast.bodies.extend(elite.map(|kind| (kind, next.elite_toughness)));
        let volleys = forecast.bullets_needed(self.volley_damage(next), next.yardstick.toughness);
        let share = next.difficulty.team.crowd / next.difficulty.team.players as f32;
        (volleys as f32 * share * self.view.gun().bullets_for(&next.player)).round() as u32
    }

    fn upgrade(&self, attribute: Attribute) -> UpgradeCard {
        let run = self.view.run;
        let next = if matches!(self.view.phase(), Phase::Mutate | Phase::Waiting) {
            self.with_one_more(attribute)
        } else {
            run.preview(self.view.seat, Some(attribute), None)
        };
        UpgradeCard {
            attribute,
            price: run.upgrade_price(),
            before: self.unchanged.player[attribute.into()],
            after: next.player[attribute.into()],
            bullets_left: self.view.player().bullets.checked_sub(run.upgrade_price()),
            bullets_needed: self.bullets_needed(&next),
            shots_to_kill: self.shots_to_kill(&next),
            ram_damage: next.player.ram_damage(),
        }
    }

    /// Once the upgrade is settled no room can have another, but programs may still read the cards.
    fn with_one_more(&self, attribute: Attribute) -> Preview {
        let view = self.view;
        let rules = view.rules();
        let setup = view.run.setup();
        let raise = rules.room(view.room()).upgrade.amount(attribute);
        let upgrades = view.stat(attribute).upgrades + raise;
        let mut base = self.unchanged.gear.base();
        base[attribute.into()] =
            Breakdown::new(rules, attribute, setup.ranks[attribute], upgrades).value;
        base[Stat::RamDamage] = ram_damage(rules, view.room() + 1, base[Stat::Speed]);
        Preview { player: self.unchanged.gear.stats_on(rules, &base), ..self.unchanged.clone() }
    }

    fn mutation(&self, attribute: Attribute) -> MutationCard {
        let rules = self.view.rules();
        let next = self.view.run.preview(self.view.seat, None, Some(attribute));
        let value = |Preview { yardstick, .. }: &Preview| match attribute {
            Attribute::Health => yardstick.health,
            Attribute::Damage => yardstick.damage,
            Attribute::Speed => yardstick.speed,
        };
        MutationCard {
            attribute,
            bounty: next.difficulty.bounty,
            traits: next.difficulty.trait_names(rules),
            percent: rules.mutation(self.view.room() + 1).percent(attribute),
            before: value(&self.unchanged),
            after: value(&next),
            bullets_needed: self.bullets_needed(&next),
            shots_to_kill: self.shots_to_kill(&next),
            blow: next.yardstick.blow,
            door: next.door,
        }
    }
}

//! A bot's choices between rooms.

use super::profile::{Build, Habit};
use crate::balance::Attribute;
use crate::balance::schema::Card;
use crate::rng::{Purpose, Stream};
use crate::sim::{Command, View};

/// Below this share of its health, a bot takes the card that heals.
const BADLY_HURT: f32 = 0.5;

/// How much it likes a card on this seed, from 0 to 1.
pub fn taste(seed: &str, card: &str) -> f32 {
    Stream::new(&format!("{seed}/{card}"), Purpose::Bot, 0).unit()
}

/// A card in the vault, with its place there.
pub type Choice = (u8, Card);

pub fn choices(view: View<'_>, declined: Option<Card>) -> Vec<Choice> {
    let offered = (0..).zip(view.vault_cards().iter().copied());
    offered.filter(|(_, card)| Some(*card) != declined).collect()
}

/// By its own taste for each card, with a liking for recipes and the families that it has, and loth to swap.
pub fn technology(view: View<'_>, choices: &[Choice], favourite: Option<&str>) -> Command {
    let rules = view.rules();
    let kit = view.kit();
    let appeal = |card: &Card| {
        let family = rules.family(*card);
        let name = rules.card_name(*card);
        let taste = taste(&view.seat().seed(view.seed()), name);
        let is_kin = family.is_some() && kit.carried().any(|it| rules.family(it) == family);
        let swaps = match card {
            Card::Weapon(_) => kit.weapon != rules.player.weapon.id,
            Card::Building(_) => kit.building.is_some(),
            _ => false,
        };
        let is_favourite = family.is_some() && family == favourite;
        let is_a_recipe = rules.is_a_recipe(*card);
        let is_a_curse = rules.tech(*card).is_some_and(|tech| tech.curse);
        taste
            + 0.4 * f32::from(is_kin)
            + 2.0 * f32::from(is_favourite)
            + 0.6 * f32::from(is_a_recipe)
            - 1.3 * f32::from(swaps && !is_a_recipe)
            - 0.2 * f32::from(is_a_curse)
    };
    let cards = choices.iter().map(|(place, card)| (appeal(card), *place, *card));
    match cards.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((.., card))
            if favourite.is_some() && rules.family(card) != favourite && view.rerolls() > 0 =>
        {
            Command::Reroll
        }
        Some((0.0.., place, _)) => Command::Take(place),
        _ => Command::SkipVault,
    }
}

pub fn any_technology(choices: &[Choice], rng: &mut Stream) -> Command {
    rng.pick(choices).map_or(Command::SkipVault, |(place, _)| Command::Take(*place))
}

pub fn upgrade(view: View<'_>, build: Build, habit: Option<Habit>) -> Command {
    let player = view.player();
    let owned = |attribute: &Attribute| {
        view.upgrades().iter().filter(|it| **it == Some(*attribute)).count()
    };
    let least_owned =
        [Attribute::Damage, Attribute::Speed, Attribute::Health].into_iter().min_by_key(owned);
    let healing = (player.health < BADLY_HURT * player.max_health).then_some(Attribute::Health);
    let wanted = healing.or(build.favourite()).or(least_owned);

    let cards = view.offer().map(|offer| offer.upgrades).unwrap_or_default();
    let card =
        cards.iter().find(|card| Some(card.attribute) == wanted && card.bullets_left.is_some());
    match card.filter(|_| habit != Some(Habit::NeverUpgrade)) {
        Some(card) => Command::Upgrade(card.attribute),
        None => Command::SkipUpgrade,
    }
}

//! A bot's choice of door.

use super::profile::Habit;
use crate::balance::schema::Twist;
use crate::balance::{Attribute, Id, Rules};
use crate::rng::Stream;
use crate::sim::{Bounty, MutationCard, PlayerView, View};

/// Below this share of its health, it minds harder blows and wants a repair.
const HURT: f32 = 0.7;

/// Doors that are alike, for a bot that takes one of them whenever it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorKind {
    Plain,
    Twisted(Id<Twist>),
}

impl DoorKind {
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let twists = rules.twist.iter().filter(|(.., it)| it.enabled);
        std::iter::once(Self::Plain).chain(twists.map(|(id, ..)| Self::Twisted(id)))
    }

    pub fn name(self, rules: &Rules) -> &str {
        match self {
            Self::Plain => "plain",
            Self::Twisted(id) => rules.twist.name(id),
        }
    }

    fn of(rules: &Rules, card: &MutationCard) -> Self {
        let twist = card.door.twist.as_ref().and_then(|name| rules.twist.find(name));
        twist.map_or(Self::Plain, Self::Twisted)
    }
}

/// At random, weighted by what it lacks.
pub fn choose(
    view: View<'_>,
    habit: Option<Habit>,
    favourite: Option<DoorKind>,
    rng: &mut Stream,
) -> Attribute {
    if let Some(Habit::AlwaysMutate(attribute)) = habit {
        return attribute;
    }
    let mut cards = view.offer().map(|offer| offer.mutations).unwrap_or_default();
    let is_favourite = |card: &MutationCard| Some(DoorKind::of(view.rules(), card)) == favourite;
    if cards.iter().any(is_favourite) {
        cards.retain(is_favourite);
    }
    let player = view.player();
    let picked = rng.pick_weighted(&cards, |card| appeal(&player, card));
    picked.map_or(Attribute::Health, |card| card.attribute)
}

/// Short of bullets, it is keen on them and shy of tougher enemies. Hurt, it is keen on a repair and shy of harder blows.
fn appeal(player: &PlayerView, card: &MutationCard) -> f32 {
    let is_short = player.bullets < card.bullets_needed;
    let is_hurt = player.health < HURT * player.max_health;
    let prize = card.door.prize.as_ref();
    let reasons = [
        (is_short && matches!(card.bounty, Bounty::Bullets(_)), 1.5),
        (is_short && card.attribute == Attribute::Health, 0.4),
        (is_hurt && card.attribute == Attribute::Damage, 0.4),
        (is_short && prize.is_some_and(|it| it.bullets > 0), 1.3),
        (is_hurt && prize.is_some_and(|it| it.repair_percent > 0.0), 1.5),
        (card.door.elite.is_some(), 1.3),
    ];
    reasons.into_iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).product()
}

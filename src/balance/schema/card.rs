use serde::{Deserialize, Serialize};

use super::{Building, Drone, Perk, Relic, Rules, Source, Spell, Tech, Weapon};
use crate::balance::names::{Entry, Id};

macro_rules! cards {
    ($($entry:ident in $group:ident),*) => {
        /// Anything that the player can be given by name. No two share one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Card {
            $($entry(Id<$entry>),)*
        }

        impl Card {
            pub fn group(self) -> &'static str {
                match self {
                    $(Self::$entry(_) => $entry::GROUP,)*
                }
            }
        }

        impl Rules {
            pub fn cards(&self) -> impl Iterator<Item = Card> {
                std::iter::empty()$(.chain(self.$group.iter().map(|(id, ..)| Card::$entry(id))))*
            }

            pub fn card(&self, name: &str) -> Option<Card> {
                None$(.or_else(|| self.$group.find(name).map(Card::$entry)))*
            }

            pub fn holds_card(&self, card: Card) -> bool {
                match card {
                    $(Card::$entry(id) => self.$group.holds(id),)*
                }
            }

            pub fn card_name(&self, card: Card) -> &str {
                match card {
                    $(Card::$entry(id) => self.$group.name(id),)*
                }
            }

            pub fn is_enabled(&self, card: Card) -> bool {
                match card {
                    $(Card::$entry(id) => self.$group[id].enabled,)*
                }
            }
        }
    };
}

cards!(Weapon in weapon, Building in building, Relic in relic, Spell in spell, Perk in perk, Drone in drone);

impl Card {
    /// The fitting that it puts on the player.
    pub fn source(self) -> Option<Source> {
        match self {
            Self::Weapon(_) | Self::Building(_) => None,
            Self::Relic(id) => Some(Source::Relic(id)),
            Self::Spell(id) => Some(Source::Spell(id)),
            Self::Perk(id) => Some(Source::Perk(id)),
            Self::Drone(id) => Some(Source::Drone(id)),
        }
    }
}

impl Rules {
    pub fn tech(&self, card: Card) -> Option<&Tech> {
        match card {
            Card::Weapon(id) => self.weapon[id].tech.as_ref(),
            Card::Building(id) => Some(&self.building[id].tech),
            Card::Relic(id) => Some(&self.relic[id].tech),
            Card::Spell(_) | Card::Perk(_) | Card::Drone(_) => None,
        }
    }

    /// All that the vault can come to offer.
    pub fn techs(&self) -> impl Iterator<Item = Card> {
        self.cards().filter(|card| self.tech(*card).is_some() && self.is_enabled(*card))
    }

    pub fn family(&self, card: Card) -> Option<&str> {
        Some(self.tech(card)?.family.as_ref()?.as_str())
    }

    /// The cards that its recipe `needs`.
    pub fn ingredients(&self, card: Card) -> impl Iterator<Item = Card> {
        let needs = self.tech(card).into_iter().flat_map(|tech| &tech.needs);
        needs.filter_map(|name| self.card(name.as_str()))
    }

    pub fn is_a_recipe(&self, card: Card) -> bool {
        self.tech(card).is_some_and(Tech::is_a_recipe)
    }

    /// Whether these cards are all that its recipe asks for, as any are for a card with none.
    pub fn can_make(&self, card: Card, carried: &[Card]) -> bool {
        let has_family = |name: &str| carried.iter().any(|it| self.family(*it) == Some(name));
        let mut families = self.tech(card).into_iter().flat_map(|tech| &tech.families);
        families.all(|name| has_family(name.as_str()))
            && self.ingredients(card).all(|it| carried.contains(&it))
    }

    /// What a card comes after, nearest first. A loop is followed only so far.
    pub fn ancestors(&self, card: Card) -> impl Iterator<Item = Card> {
        const DEEPEST: usize = 100;
        let above = |card: &Card| self.card(self.tech(*card)?.after.as_ref()?.as_str());
        std::iter::successors(above(&card), above).take(DEEPEST)
    }

    /// The card that lets this one into offers. One that is disabled is passed over.
    pub fn parent(&self, card: Card) -> Option<Card> {
        self.ancestors(card).find(|it| self.is_enabled(*it))
    }

    /// What it costs in the shop.
    pub fn card_price(&self, card: Card) -> Option<u32> {
        let price = match card {
            Card::Spell(id) => self.spell[id].price,
            Card::Perk(id) => self.perk[id].price,
            Card::Drone(id) => self.drone[id].price,
            Card::Weapon(_) | Card::Building(_) | Card::Relic(_) => return None,
        };
        self.is_enabled(card).then_some(price.get())
    }
}

//! Buying and refunding.

use super::Profile;
use crate::balance::schema::{Card, Feat};
use crate::balance::{Attribute, Id, Rules};

/// Something that coins buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Rank(Attribute),
    /// For an active spell.
    Slot,
    Card(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShopRefusal {
    SoldOut,
    TooFewCoins,
    NotBought,
}

impl Ware {
    /// Its name in the profile.
    fn key(self, rules: &Rules) -> String {
        match self {
            Self::Rank(attribute) => attribute.name().into(),
            Self::Slot => "slot".into(),
            Self::Card(card) => format!("{}.{}", card.group(), rules.card_name(card)),
        }
    }

    /// The feat that is the only way to own it.
    pub fn feat(self, rules: &Rules) -> Option<Id<Feat>> {
        let Self::Card(Card::Drone(id)) = self else { return None };
        rules.feat_that_pays(id).filter(|_| rules.drone[id].price.get() == 0)
    }

    /// The price of the next one, or `None` if there are no more.
    fn price(self, rules: &Rules, owned: u32) -> Option<u32> {
        match self {
            Self::Rank(_) => rules.shop.price(owned),
            Self::Slot => rules.shop.slot_price(owned),
            Self::Card(card) => rules.card_price(card).filter(|_| owned == 0),
        }
    }
}

impl Profile {
    fn paid(&self, rules: &Rules, ware: Ware) -> &[u32] {
        self.purchases.get(&ware.key(rules)).map_or(&[], Vec::as_slice)
    }

    /// Purchases beyond what today's shop sells are kept, but do not count.
    pub fn owned(&self, rules: &Rules, ware: Ware) -> u32 {
        let is_free = matches!(ware, Ware::Card(_))
            && ware.price(rules, 0) == Some(0)
            && ware.feat(rules).is_none();
        let is_given = matches!(ware, Ware::Card(Card::Drone(id)) if self.was_given(rules, id));
        let bought = (self.paid(rules, ware).len() as u32).max((is_free || is_given).into());
        (0..bought).take_while(|count| ware.price(rules, *count).is_some()).count() as u32
    }

    pub fn has(&self, rules: &Rules, card: Card) -> bool {
        self.owned(rules, Ware::Card(card)) > 0
    }

    pub fn price(&self, rules: &Rules, ware: Ware) -> Option<u32> {
        ware.price(rules, self.owned(rules, ware)).filter(|_| ware.feat(rules).is_none())
    }

    /// A new spell is equipped if there is room, and a new drone is flown.
    pub fn buy(&mut self, rules: &Rules, ware: Ware) -> Result<(), ShopRefusal> {
        let price = self.price(rules, ware).ok_or(ShopRefusal::SoldOut)?;
        self.coins = self.coins.checked_sub(price.into()).ok_or(ShopRefusal::TooFewCoins)?;
        self.purchases.entry(ware.key(rules)).or_default().push(price);
        let owned = |card: &Card| {
            matches!(card, Card::Spell(id) if rules.spell[*id].is_active())
                && self.has(rules, *card)
        };
        let to_equip: Vec<Card> = match ware {
            Ware::Rank(_) => Vec::new(),
            Ware::Slot => rules.cards().filter(owned).collect(),
            Ware::Card(card) => vec![card],
        };
        for card in to_equip {
            if self.has_room_for(rules, card) && !self.is_equipped(rules, card) {
                self.toggle(rules, card);
            }
        }
        Ok(())
    }

    /// What the last one cost.
    pub fn refund_due(&self, rules: &Rules, ware: Ware) -> Option<u32> {
        self.paid(rules, ware).last().copied()
    }

    pub fn refund(&mut self, rules: &Rules, ware: Ware) -> Result<(), ShopRefusal> {
        let paid = self.purchases.get_mut(&ware.key(rules)).and_then(Vec::pop);
        self.coins = self.coins.saturating_add(paid.ok_or(ShopRefusal::NotBought)?.into());
        Ok(())
    }

    /// Buys the cheapest ware that it has a use for again and again, and returns how many it got.
    pub fn buy_cheapest_first(&mut self, rules: &Rules) -> u32 {
        let ranks = Attribute::ALL.into_iter().map(Ware::Rank);
        let wares: Vec<Ware> =
            ranks.chain([Ware::Slot]).chain(rules.cards().map(Ware::Card)).collect();
        let mut bought = 0;
        loop {
            let is_useful = |ware: &&Ware| match **ware {
                Ware::Rank(_) => true,
                Ware::Slot => self.free_slots(rules) == 0,
                Ware::Card(card) => self.has_room_for(rules, card),
            };
            let priced = wares
                .iter()
                .filter(is_useful)
                .filter_map(|it| Some((self.price(rules, *it)?, *it)));
            match priced.min_by_key(|(price, _)| *price) {
                Some((_, ware)) if self.buy(rules, ware).is_ok() => bought += 1,
                _ => return bought,
            }
        }
    }

    pub fn spent(&self) -> u64 {
        self.purchases.values().flatten().copied().map(u64::from).sum()
    }
}

//! Which drone and which spells the next run has.

use super::{Profile, Ware};
use crate::balance::schema::{Card, Drone, Spell};
use crate::balance::{Id, Rules};

impl Profile {
    pub fn drone(&self, rules: &Rules) -> Option<Id<Drone>> {
        let chosen = self.drone.as_deref().and_then(|name| rules.drone.find(name));
        let owned = chosen.filter(|id| self.has(rules, Card::Drone(*id)));
        owned.or(rules.player.drone.as_ref().map(|usual| usual.id))
    }

    /// The equipped spells that are still owned and still have a slot: actives, and then a passive.
    pub fn spells(&self, rules: &Rules) -> Vec<Id<Spell>> {
        let mut owned: Vec<Id<Spell>> = Vec::new();
        for id in self.loadout.iter().filter_map(|name| rules.spell.find(name)) {
            if self.has(rules, Card::Spell(id)) && !owned.contains(&id) {
                owned.push(id);
            }
        }
        let (actives, passives): (Vec<_>, Vec<_>) =
            owned.into_iter().partition(|id| rules.spell[*id].is_active());
        let slots = self.owned(rules, Ware::Slot) as usize;
        actives.into_iter().take(slots).chain(passives.into_iter().take(1)).collect()
    }

    pub fn free_slots(&self, rules: &Rules) -> u32 {
        let filled =
            self.spells(rules).into_iter().filter(|id| rules.spell[*id].is_active()).count();
        self.owned(rules, Ware::Slot) - filled as u32
    }

    pub fn is_equipped(&self, rules: &Rules, card: Card) -> bool {
        match card {
            Card::Spell(id) => self.spells(rules).contains(&id),
            Card::Drone(id) => self.drone(rules) == Some(id),
            _ => self.has(rules, card),
        }
    }

    /// Whether it can be equipped without another spell making way.
    pub(super) fn has_room_for(&self, rules: &Rules, card: Card) -> bool {
        match card {
            Card::Spell(id) if rules.spell[id].is_active() => self.free_slots(rules) > 0,
            Card::Spell(_) => self.spells(rules).iter().all(|id| rules.spell[*id].is_active()),
            _ => true,
        }
    }

    /// Equips what is owned, or takes a spell off. With no room, the last of its kind makes way.
    ///
    /// Returns whether anything could be done.
    pub fn toggle(&mut self, rules: &Rules, card: Card) -> bool {
        let name = rules.card_name(card).to_owned();
        let mut spells = self.spells(rules);
        match card {
            _ if !self.has(rules, card) => return false,
            Card::Drone(_) => self.drone = Some(name),
            Card::Spell(id) => {
                let is_same_kind = |other: &Id<Spell>| {
                    rules.spell[*other].is_active() == rules.spell[id].is_active()
                };
                if spells.contains(&id) {
                    spells.retain(|other| *other != id);
                } else if self.has_room_for(rules, card) {
                    spells.push(id);
                } else if let Some(last) = spells.iter().rposition(is_same_kind) {
                    spells[last] = id;
                } else {
                    return false;
                }
                // Names that today's tables lack are kept.
                self.loadout.retain(|name| rules.spell.find(name).is_none());
                self.loadout.extend(spells.into_iter().map(|id| rules.spell.name(id).to_owned()));
            }
            _ => return false,
        }
        true
    }
}

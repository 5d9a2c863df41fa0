//! What the players' damage and kills are put down to. No outcome depends on any of it.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::balance::Rules;
use crate::balance::schema::Card;

/// What has dealt damage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dealer {
    /// With all that it leads to, such as the burn that it leaves. A companion counts as its relic.
    Card(Card),
    Ram,
    /// A god's.
    Power,
    /// Such as a shot that was turned back.
    #[default]
    Other,
}

impl Dealer {
    /// Its key in a report.
    pub fn name(self, rules: &Rules) -> &str {
        match self {
            Self::Card(card) => rules.card_name(card),
            Self::Ram => "ram",
            Self::Power => "power",
            Self::Other => "other",
        }
    }

    pub fn named(rules: &Rules, name: &str) -> Self {
        let plain = [Self::Ram, Self::Power].into_iter().find(|it| it.name(rules) == name);
        plain.or_else(|| rules.card(name).map(Self::Card)).unwrap_or_default()
    }
}

/// One pull of a player's trigger, numbered from the room's door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VolleyId(NonZeroU32);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Credit {
    pub dealer: Dealer,
    /// The pull of the trigger that it all began with, if it did.
    pub volley: Option<VolleyId>,
}

/// The kills that each of a gun's latest volleys has led to.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct VolleyLog {
    fired: u32,
    kills: [u16; Self::LENGTH as usize],
}

impl VolleyLog {
    const LENGTH: u32 = 32;

    pub fn fire(&mut self) -> Option<VolleyId> {
        self.fired = self.fired.wrapping_add(1);
        self.kills[(self.fired % Self::LENGTH) as usize] = 0;
        NonZeroU32::new(self.fired).map(VolleyId)
    }

    /// Returns the volley's kills with this one, or 0 if it is too long ago.
    pub fn add_kill(&mut self, VolleyId(number): VolleyId) -> u32 {
        if self.fired.wrapping_sub(number.get()) >= Self::LENGTH {
            return 0;
        }
        let kills = &mut self.kills[(number.get() % Self::LENGTH) as usize];
        *kills = kills.saturating_add(1);
        (*kills).into()
    }
}

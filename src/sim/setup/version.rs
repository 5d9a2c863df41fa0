//! Which release's rules a run is played under.

use serde::{Deserialize, Serialize};

use crate::text::whole_or_one;

/// Counts up when behaviour changes in a way that no table key can express.
///
/// A run keeps the version that it began under, through every replay and resumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct RulesVersion(u16);

impl RulesVersion {
    /// Release 1.0's.
    pub const FIRST: Self = Self(1);
    const SECOND: Self = Self(2);
    /// What a new run is played under.
    pub const CURRENT: Self = Self::SECOND;

    /// A tick's cap on effects also counts what they search through.
    pub fn caps_searching(self) -> bool {
        self >= Self::SECOND
    }

    /// Summons cannot put overtime off for ever, and no run outlasts what a replay can hold.
    pub fn always_ends(self) -> bool {
        self >= Self::SECOND
    }

    /// A player who falls after the last kill goes on with a sliver of health.
    pub fn spares_after_the_fight(self) -> bool {
        self >= Self::SECOND
    }

    /// A player's gun passes their stats and shot rules on to its shots.
    pub fn arms_shots(self) -> bool {
        self >= Self::SECOND
    }

    /// A chain that begins at no body leaps to foes, where it once did nothing.
    pub fn chains_from_places(self) -> bool {
        self >= Self::SECOND
    }

    /// A room's report says how many enemies were alive.
    pub fn reports_crowds(self) -> bool {
        self >= Self::SECOND
    }

    /// A room's report says which cards dealt the damage.
    pub fn reports_credit(self) -> bool {
        self >= Self::SECOND
    }

    /// A room's report names its layout.
    pub fn reports_layouts(self) -> bool {
        self >= Self::SECOND
    }

    /// How a report rounds health. Release 1.0 rounded up, and its replays hold such reports.
    pub fn reported_health(self, health: f32) -> u32 {
        if self >= Self::SECOND { whole_or_one(health) } else { health.ceil() as u32 }
    }

    pub(super) fn first() -> Self {
        Self::FIRST
    }

    pub(super) fn is_first(&self) -> bool {
        *self == Self::FIRST
    }
}

impl TryFrom<u16> for RulesVersion {
    type Error = &'static str;

    fn try_from(number: u16) -> Result<Self, Self::Error> {
        let version = Self(number).max(Self::FIRST);
        if version <= Self::CURRENT { Ok(version) } else { Err("unknown rules version") }
    }
}

impl From<RulesVersion> for u16 {
    fn from(version: RulesVersion) -> Self {
        version.0
    }
}

//! Which release's rules a run is played under.

use serde::{Deserialize, Serialize};

/// Counts up when behaviour changes in a way that no table key can express.
///
/// A run keeps the version that it began under, through every replay and resumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct RulesVersion(u16);

impl RulesVersion {
    /// Release 1.0's.
    pub const FIRST: Self = Self(1);
    /// What a new run is played under.
    pub const CURRENT: Self = Self(1);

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

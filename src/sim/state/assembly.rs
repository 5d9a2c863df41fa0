//! How the bodies of a machine belong together.

use serde::{Deserialize, Serialize};

use crate::balance::Id;
use crate::balance::schema::{Enemy, Mount};
use crate::sim::arena::BodyId;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Assembly {
    /// It is one body.
    Single,
    /// It has been given the parts of every phase up to this one.
    Hull {
        fitted_phase: u32,
    },
    Part(Attachment),
}

impl Assembly {
    /// As it appears, before any part is on it.
    pub fn of(enemy: &Enemy) -> Self {
        if enemy.parts().next().is_some() { Self::Hull { fitted_phase: 0 } } else { Self::Single }
    }

    pub fn attachment(self) -> Option<Attachment> {
        match self {
            Self::Part(attachment) => Some(attachment),
            Self::Single | Self::Hull { .. } => None,
        }
    }
}

/// What holds a part to its hull.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Attachment {
    pub owner: BodyId,
    /// `None` for a segment. Those of one tail are in the order of their ids.
    pub mount: Option<Id<Mount>>,
    /// The share of its damage that the hull takes too.
    pub passes: f32,
    /// Nothing can hurt the hull just now, and so nothing can hurt it.
    pub is_sealed: bool,
}

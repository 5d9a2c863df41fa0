//! What a door shows. It is read off the room itself, so the two cannot disagree.

use serde::Serialize;

use super::room::Room;
use crate::balance::Rules;
use crate::sim::arena::Walls;
use crate::sim::state::{Player, Quarry, Seat};

/// A room as its door shows it. Names are those of the tables.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Door {
    #[serde(skip)]
    pub walls: Walls,
    pub biome: Option<String>,
    pub twist: Option<String>,
    pub prize: Option<DoorPrize>,
    pub boss: Option<String>,
    pub elite: Option<DoorElite>,
}

/// What clearing a room pays beside its income, if its twist's goal is met.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DoorPrize {
    pub name: String,
    pub bullets: u32,
    /// Of maximum health.
    pub repair_percent: f32,
    pub rerolls: u32,
    /// The family that the room's vault leans to.
    pub family: Option<String>,
}

/// The elite that a room's twist brings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DoorElite {
    pub kind: String,
    pub traits: Vec<String>,
    /// As in [`EliteView`](crate::EliteView).
    pub name: u16,
    /// The technology that it drops.
    pub card: Option<String>,
}

impl Room {
    pub fn door(&self, rules: &Rules, seat: Seat) -> Door {
        let promised = self.actors().player_component::<Player>(seat).promised;
        let difficulty = &self.terms.difficulty;
        let plan = &difficulty.door;
        let prize = |id| DoorPrize {
            name: rules.prize.name(id).into(),
            bullets: plan.bullets(rules, difficulty.room),
            repair_percent: rules.prize[id].repair_percent.get(),
            rerolls: rules.prize[id].rerolls.get(),
            family: plan.family.clone(),
        };
        let elite = |Quarry { kind, elite }| DoorElite {
            kind: rules.enemy.name(kind).into(),
            traits: elite.traits.iter().flatten().map(|id| rules.traits.name(*id).into()).collect(),
            name: elite.name,
            card: promised.map(|card| rules.card_name(card).into()),
        };
        Door {
            walls: self.terms.walls.clone(),
            biome: difficulty.biome.map(|id| rules.biome.name(id).into()),
            twist: plan.twist.map(|id| rules.twist.name(id).into()),
            prize: plan.prize.map(prize),
            boss: plan.boss.map(|id| rules.enemy.name(id).into()),
            elite: self.state.twist.plan.quarry.map(elite),
        }
    }
}

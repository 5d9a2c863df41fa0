//! Entities as plain values: what is spawned, and what cloning and saving a room go through.

use hecs::Bundle;
use serde::{Deserialize, Serialize};

use super::body::{Body, Health};
use super::building::Structure;
use super::companion::Follower;
use super::core::Core;
use super::enemy::{Brain, Foe};
use super::gear::Gear;
use super::kit::Kit;
use super::player::{Ammo, Builder, Caster, Gun, Player, Targeting, Thrusters};
use super::seat::PerSeat;
use crate::balance::schema::Stats;

/// Declares a bundle that can also be read back from its entity, so no component is left out of a copy.
macro_rules! bundle {
    ($name:ident { $($field:ident: $component:ty,)* }) => {
        #[derive(Bundle, Serialize, Deserialize)]
        pub struct $name {
            $(pub $field: $component,)*
        }

        impl $name {
            pub(super) fn copy_of(entity: hecs::EntityRef<'_>) -> Self {
                const WHOLE: &str = "an entity keeps the components that it was spawned with";
                debug_assert_eq!(entity.len(), [$(stringify!($field)),*].len(), "{WHOLE}");
                Self { $($field: <$component>::clone(&entity.get::<&$component>().expect(WHOLE)),)* }
            }
        }
    };
}

bundle!(PlayerBundle {
    body: Body,
    health: Health,
    gear: Gear,
    stats: Stats,
    player: Player,
    kit: Kit,
    core: Core,
    ammo: Ammo,
    targeting: Targeting,
    thrusters: Thrusters,
    gun: Gun,
    caster: Caster,
    builder: Builder,
});

bundle!(EnemyBundle {
    body: Body,
    health: Health,
    gear: Gear,
    stats: Stats,
    foe: Foe,
    brain: Brain,
});

bundle!(BuildingBundle {
    body: Body,
    health: Health,
    gear: Gear,
    stats: Stats,
    structure: Structure,
});

bundle!(CompanionBundle {
    body: Body,
    health: Health,
    gear: Gear,
    stats: Stats,
    follower: Follower,
});

/// All of a room's entities, in spawn order.
#[derive(Serialize, Deserialize)]
pub struct Roster {
    pub players: PerSeat<PlayerBundle>,
    pub enemies: Vec<EnemyBundle>,
    pub buildings: Vec<BuildingBundle>,
    pub companions: Vec<CompanionBundle>,
    /// How many ids have been handed out.
    pub spawned: u32,
    pub minds_allies: bool,
}

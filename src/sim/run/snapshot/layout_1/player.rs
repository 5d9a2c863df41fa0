//! Release 1.0's one player, who was not yet made of components.

use serde::Deserialize;

use super::bodies::{Body, Gear};
use crate::balance::Id;
use crate::balance::schema::{Building, Card, Drone, Spell, Weapon};
use crate::math::{Rect, Ticks, Vec2};
use crate::sim::state::{
    self as today, Ammo, Barrel, Builder, Caster, Cause, CoreState, Gun, Health, Player,
    PlayerBundle, PlayerFacts, RoomFacts, Targeting, Thrusters,
};

#[derive(Deserialize)]
pub struct Pilot {
    kit: Kit,
    caster: Caster,
    ammo: Ammo,
    reload_rest: f32,
    lives_spent: u32,
    builder: Builder,
    dash: Option<(Vec2, Ticks)>,
    core: Core,
    facing: f32,
    thrusting: bool,
    assist_percent: u8,
    safe_until: Ticks,
    loaded_at: Ticks,
    ram_heat_free_until: Ticks,
    healed: f32,
}

impl Pilot {
    pub fn migrate(
        self,
        (body, health, gear): (Body, Health, Gear),
        aim: Vec2,
        last_cause: Option<Cause>,
    ) -> PlayerBundle {
        let Self { lives_spent, assist_percent, safe_until, healed, .. } = self;
        let Self { loaded_at, reload_rest, dash, ram_heat_free_until, .. } = self;
        let (gear, stats) = gear.migrate();
        let barrel = Barrel { loaded_at, reload_rest, charge: 0.0 };
        PlayerBundle {
            body: body.into(),
            health,
            gear,
            stats,
            player: Player {
                lives_spent,
                assist_percent,
                safe_until,
                healed,
                last_cause,
                ..Player::default()
            },
            kit: self.kit.into(),
            core: self.core.into(),
            ammo: self.ammo,
            targeting: Targeting { facing: self.facing, aim },
            thrusters: Thrusters { is_on: self.thrusting, dash, ram_heat_free_until },
            gun: Gun { barrels: [barrel, Barrel::default()], ..Gun::default() },
            caster: self.caster,
            builder: self.builder,
        }
    }
}

#[derive(Deserialize)]
struct Kit {
    drone: Option<Id<Drone>>,
    weapon: Id<Weapon>,
    building: Option<Id<Building>>,
    actives: Vec<Id<Spell>>,
    owned: Vec<Card>,
}

impl From<Kit> for today::Kit {
    fn from(Kit { drone, weapon, building, actives, owned }: Kit) -> Self {
        Self { drone, weapon, second: None, building, actives, owned }
    }
}

#[derive(Deserialize)]
struct Core {
    heat: f32,
    state: CoreState,
    silence: Ticks,
}

impl From<Core> for today::Core {
    fn from(old: Core) -> Self {
        let mut core = Self::new(old.heat);
        core.state = old.state;
        core.silence = old.silence;
        core
    }
}

#[derive(Deserialize)]
pub struct Facts {
    now: Ticks,
    sight: Rect,
    heat: f32,
    bullets: u32,
    thrusting: bool,
    building_gap: Option<f32>,
}

impl Facts {
    pub fn migrate(self, player: &PlayerBundle) -> RoomFacts {
        let first = PlayerFacts {
            position: player.body.position,
            facing: player.targeting.facing,
            heat: self.heat,
            chain: None,
            speed: player.body.velocity.length(),
            bullets: self.bullets,
            thrusting: self.thrusting,
            building_gap: self.building_gap,
        };
        RoomFacts { now: self.now, sight: self.sight, players: [first].into_iter().collect() }
    }
}

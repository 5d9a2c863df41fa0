//! What a condition can ask about a body.

use serde::{Deserialize, Serialize};

use super::body::{Body, Health};
use super::enemy::Foe;
use super::gear::Gear;
use super::seat::{PerSeat, Seat};
use crate::balance::schema::{Condition, Gauge, Source};
use crate::math::{Rect, Ticks, Vec2};

/// What held once this tick's movement was done. All of a tick's conditions see the same.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RoomFacts {
    pub now: Ticks,
    pub sight: Rect,
    pub players: PerSeat<PlayerFacts>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct PlayerFacts {
    pub position: Vec2,
    /// In radians.
    pub facing: f32,
    pub heat: f32,
    /// While they run hot.
    pub chain: Option<u32>,
    pub speed: f32,
    pub bullets: u32,
    pub thrusting: bool,
    /// The distance to the nearest building.
    pub building_gap: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Facts<'a> {
    room: &'a RoomFacts,
    body: &'a Body,
    health: &'a Health,
    gear: &'a Gear,
    is_of_a_wave: bool,
}

impl RoomFacts {
    pub fn about<'a>(&'a self, body: &'a Body, health: &'a Health, gear: &'a Gear) -> Facts<'a> {
        Facts { room: self, body, health, gear, is_of_a_wave: false }
    }

    /// The player whom a body's conditions are about: its own, or for an enemy the nearest.
    pub fn player_for(&self, body: &Body) -> PlayerFacts {
        let positions = Seat::ALL.into_iter().zip(self.players.iter().map(|it| it.position));
        let seat = body.seat.unwrap_or_else(|| Seat::nearest(positions, body.position));
        self.player(seat)
    }

    /// Before a room's first tick, nothing has been noted.
    pub fn player(&self, seat: Seat) -> PlayerFacts {
        self.players.get(seat.index()).copied().unwrap_or_default()
    }
}

impl Facts<'_> {
    pub fn as_enemy(self, foe: Option<&Foe>) -> Self {
        let is_of_a_wave = foe.is_some_and(|foe| foe.role.is_required() && !foe.summoned);
        Self { is_of_a_wave, ..self }
    }

    pub fn meet(&self, condition: Option<&Condition>) -> bool {
        condition.is_none_or(|it| self.body_meets(it) && self.player_meets(it))
    }

    pub fn reading(&self, gauge: Gauge) -> f32 {
        let player = self.room.player_for(self.body);
        match gauge {
            Gauge::Bullets => player.bullets as f32,
            Gauge::Heat => player.heat,
            Gauge::Speed => player.speed,
            Gauge::Chain => player.chain.unwrap_or(0) as f32,
            Gauge::Wounds => 100.0 - 100.0 * self.health.current / self.health.max,
        }
    }

    fn body_meets(&self, it: &Condition) -> bool {
        let Self { room, body, health, gear, is_of_a_wave } = *self;
        let health_percent = 100.0 * health.current / health.max;
        it.health_below_percent.is_none_or(|limit| health_percent < limit.get())
            && it.unhurt_seconds.is_none_or(|time| room.now - health.hurt_at >= time.ticks())
            && (!it.moving || body.still == Ticks::ZERO)
            && it.still_seconds.is_none_or(|time| body.still >= time.ticks().max(Ticks::ONE))
            && (!it.in_view || room.sight.contains(body.position))
            && it.has.as_ref().is_none_or(|status| {
                gear.stacks(Source::Status(status.id)) >= it.stacks.map_or(1, |it| it.get())
            })
            && (!it.ailing || gear.has_a_status_from_foes_of(body.team()))
            && (!it.of_a_wave || is_of_a_wave)
    }

    fn player_meets(&self, it: &Condition) -> bool {
        let player = self.room.player_for(self.body);
        let is_near_a_building = |reach: f32| player.building_gap.is_some_and(|gap| gap <= reach);
        it.heat_above.is_none_or(|heat| player.heat > heat.get())
            && (!it.hot || player.chain.is_some())
            && it.bullets_below.is_none_or(|bullets| player.bullets < bullets.get())
            && it.bullets_above.is_none_or(|bullets| player.bullets > bullets.get())
            && it.bullets_multiple_of.is_none_or(|step| player.bullets.is_multiple_of(step.get()))
            && (!it.thrusting || player.thrusting)
            && it.building_within.is_none_or(|reach| is_near_a_building(reach.get()))
    }
}

//! What a condition can ask about a body.

use serde::{Deserialize, Serialize};

use super::components::{Body, Foe, Health};
use super::gear::Gear;

use crate::balance::schema::{Condition, Source};
use crate::math::{Rect, Ticks};

/// What holds for the whole room in this tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ambient {
    pub now: Ticks,
    pub sight: Rect,
    pub heat: f32,
    pub bullets: u32,
    pub thrusting: bool,
    /// From the player to the nearest building.
    pub building_gap: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Facts<'a> {
    health_percent: f32,
    unhurt: Ticks,
    still: Ticks,
    in_view: bool,
    gear: &'a Gear,
    of_a_wave: bool,
    ambient: &'a Ambient,
}

impl<'a> Facts<'a> {
    pub fn of((body, health, gear): (&Body, &Health, &'a Gear), ambient: &'a Ambient) -> Self {
        Self {
            health_percent: 100.0 * health.now / health.most,
            unhurt: ambient.now - health.hurt_at,
            still: body.still,
            in_view: ambient.sight.contains(body.position),
            gear,
            of_a_wave: false,
            ambient,
        }
    }

    pub fn of_a_wave(self, foe: Option<&Foe>) -> Self {
        Self { of_a_wave: foe.is_some_and(|foe| foe.role.is_required() && !foe.summoned), ..self }
    }

    pub fn meet(&self, condition: Option<&Condition>) -> bool {
        condition.is_none_or(|it| {
            it.health_below_percent.is_none_or(|limit| self.health_percent < limit.get())
                && it.unhurt_seconds.is_none_or(|time| self.unhurt >= time.ticks())
                && (!it.moving || self.still == Ticks::ZERO)
                && it.still_seconds.is_none_or(|time| self.still >= time.ticks().max(Ticks::ONE))
                && (!it.in_view || self.in_view)
                && it.has.as_ref().is_none_or(|status| self.gear.has(Source::Status(status.id)))
                && (!it.of_a_wave || self.of_a_wave)
                && it.heat_above.is_none_or(|heat| self.ambient.heat > heat.get())
                && it.bullets_below.is_none_or(|bullets| self.ambient.bullets < bullets.get())
                && (!it.thrusting || self.ambient.thrusting)
                && it.building_within.is_none_or(|reach| {
                    self.ambient.building_gap.is_some_and(|gap| gap <= reach.get())
                })
        })
    }
}

//! What a condition can ask about a body.

use super::actors::{Body, Health};
use crate::balance::schema::Condition;
use crate::math::{Rect, Ticks};

/// What holds for the whole room in this tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ambient {
    pub now: Ticks,
    pub sight: Rect,
}

#[derive(Clone, Debug)]
pub struct Facts {
    health_percent: f32,
    unhurt: Ticks,
    still: Ticks,
    in_view: bool,
}

impl Facts {
    pub fn of(body: &Body, health: &Health, ambient: &Ambient) -> Self {
        Self {
            health_percent: 100.0 * health.now / health.most,
            unhurt: ambient.now - health.hurt_at,
            still: body.still,
            in_view: ambient.sight.contains(body.position),
        }
    }

    pub fn meet(&self, condition: Option<&Condition>) -> bool {
        condition.is_none_or(|it| {
            it.health_below_percent.is_none_or(|limit| self.health_percent < limit.get())
                && it.unhurt_seconds.is_none_or(|time| self.unhurt >= time.ticks())
                && (!it.moving || self.still == Ticks::ZERO)
                && it.still_seconds.is_none_or(|time| self.still >= time.ticks().max(Ticks::ONE))
                && (!it.in_view || self.in_view)
        })
    }
}

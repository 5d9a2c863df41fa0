//! The arena's answer to a fight that goes nowhere.

use serde::Serialize;

use crate::balance::schema::Means;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::sim::combat::Combat;
use crate::sim::setup::TickContext;
use crate::sim::state::{Battlefield, Cause, Event};

/// How far overtime has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Overtime {
    Warning,
    Hurting,
}

/// How long the fight has been both long and stalled.
fn overdue(tick: TickContext<'_>, field: &Battlefield) -> Option<Ticks> {
    let plan = &tick.rules.overtime;
    let fought = field.report.ticks;
    let stalled = tick.now - field.progress_at;
    let after = plan.after_seconds.ticks();
    let stall = plan.stall_seconds.ticks();
    let is_overdue = plan.enabled && fought >= after && stalled >= stall;
    is_overdue.then(|| (fought - after).min(stalled - stall))
}

pub fn stage(tick: TickContext<'_>, field: &Battlefield) -> Option<Overtime> {
    let is_warning = overdue(tick, field)? < tick.rules.overtime.warning_seconds.ticks();
    Some(if is_warning { Overtime::Warning } else { Overtime::Hurting })
}

pub fn update(combat: &mut Combat<'_>) {
    let plan = &combat.tick.rules.overtime;
    let Some(overdue) = overdue(combat.tick, combat.field) else { return };
    if overdue == Ticks::ZERO || !combat.field.report.overtime {
        combat.field.report.overtime = true;
        combat.events.push(Event::OvertimeWarning {});
    }
    if let Some(hurting) = overdue.0.checked_sub(plan.warning_seconds.ticks().0)
        && hurting.is_multiple_of(TICKS_PER_SECOND)
    {
        let second = hurting / TICKS_PER_SECOND + 1;
        let damage = plan.damage.get() * second as f32;
        for seat in combat.field.actors.seats() {
            combat.hurt_player(seat, damage, Cause::Overtime, Means::Blast);
        }
    }
}

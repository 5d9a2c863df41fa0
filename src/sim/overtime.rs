//! The arena's answer to a fight that goes nowhere.

use super::combat::Combat;
use super::event::{Cause, Event};
use crate::balance::Rules;
use crate::balance::schema::Means;
use crate::math::{TICKS_PER_SECOND, Ticks};

/// How far overtime has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overtime {
    Warning,
    Hurting,
}

/// How long the fight has been both long and stalled.
fn overdue(rules: &Rules, fought: Ticks, stalled: Ticks) -> Option<Ticks> {
    let overtime = &rules.overtime;
    let (after, stall) = (overtime.after_seconds.ticks(), overtime.stall_seconds.ticks());
    (overtime.enabled && fought >= after && stalled >= stall)
        .then(|| (fought - after).min(stalled - stall))
}

pub fn stage(rules: &Rules, fought: Ticks, stalled: Ticks) -> Option<Overtime> {
    let is_warning = overdue(rules, fought, stalled)? < rules.overtime.warning_seconds.ticks();
    Some(if is_warning { Overtime::Warning } else { Overtime::Hurting })
}

pub fn press(combat: &mut Combat<'_>) {
    let (rules, stalled) = (combat.rules, combat.now - combat.marks.progress_at);
    let Some(overdue) = overdue(rules, combat.report.ticks, stalled) else { return };
    if overdue == Ticks::ZERO || !combat.report.overtime {
        combat.report.overtime = true;
        combat.events.push(Event::OvertimeWarning {});
    }
    if let Some(hurting) = overdue.0.checked_sub(rules.overtime.warning_seconds.ticks().0)
        && hurting.is_multiple_of(TICKS_PER_SECOND)
    {
        let second = hurting / TICKS_PER_SECOND + 1;
        combat.hurt_player(
            rules.overtime.damage.get() * second as f32,
            Cause::Overtime,
            Means::Blast,
        );
    }
}

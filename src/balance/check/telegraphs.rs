//! Warnings that are too short to act on, or that show only a part of the attack.

use super::Findings;
use crate::balance::schema::{Effect, Role, Rules, Side, State, Steer};

const BLOW_SECONDS: f32 = 0.4;
const CHARGE_SECONDS: f32 = 0.7;
const LOB_SECONDS: f32 = 1.2;
/// A dash that is no longer than this is a blow.
const LUNGE_SECONDS: f32 = 0.35;

pub(super) fn are_fair(rules: &Rules, found: &mut Findings) {
    for (_, enemy_name, enemy) in rules.enemy.iter() {
        for (_, name, state) in enemy.state.iter().filter(|(.., state)| state.telegraph) {
            let Some((exit, _)) = state.timed_exit() else { continue };
            let Some(attack) = enemy.state.get(&exit.to.name) else { continue };
            let key = format!("enemy.{enemy_name}.state.{name}");
            let due = seconds_due(rules, attack);
            if exit.after_seconds.is_some_and(|it| it.get() < due) {
                let help = format!("a player needs {due} s to answer such an attack");
                found.warning(&key, "is a very short warning", &help);
            }
            if hides_a_hit(attack) {
                let cause = format!("shows only the first attack of `{}`", exit.to.name);
                found.warning(&key, &cause, "give each beam or blast a telegraph of its own");
            }
        }
    }
}

/// The warning that an attack is due.
pub(super) fn seconds_due(rules: &Rules, attack: &State) -> f32 {
    let lobs = |effect: &Effect| {
        let Effect::Summon(summon) = effect else { return false };
        rules.enemy.get(&summon.enemy.name).is_some_and(|it| it.role == Role::Missile)
    };
    let lasts = attack.timed_exit().map_or(f32::MAX, |(_, length)| length.seconds());
    match attack.steer {
        Some(Steer::Charge(_)) if lasts > LUNGE_SECONDS => CHARGE_SECONDS,
        _ if attack.effects().any(lobs) => LOB_SECONDS,
        _ if attack.is_sudden() => BLOW_SECONDS,
        _ => 0.0,
    }
}

/// Shots can be seen coming, but a beam or a blast that follows another shape hits unannounced.
fn hides_a_hit(attack: &State) -> bool {
    let is_instant = |effect: &Effect| match effect {
        Effect::Explode(blast) => blast.hits != Side::Allies,
        other => matches!(other, Effect::Beam(_)),
    };
    let has_a_shape = |it: &&Effect| is_instant(it) || matches!(it, Effect::Fire(_));
    attack.effects().filter(has_a_shape).skip(1).any(is_instant)
}

//! Flying a card's scene. Unlike a bot it does not try to win, only to use the card.

use super::needs::{Heat, Needs};
use crate::math::{Rect, Ticks, Vec2, vec2};
use crate::sim::{Command, Input, View};

/// The eye gets a moment to find the drone.
const OPENING_SECONDS: f32 = 0.35;
/// Long enough for enemies to have attacked.
const PATIENCE_SECONDS: f32 = 1.6;
const BUILDING_INTERVAL_TICKS: u32 = 50;
const CASTING_INTERVAL_SECONDS: f32 = 0.8;
/// Thrusts and spells are kept for an enemy this near.
const STRIKING_DISTANCE: f32 = 170.0;
/// How far above its mark the core is kept.
const HEAT_MARGIN: f32 = 40.0;
const WEAVE_TICKS: u32 = 9;
/// It dodges nothing, and must outlast the scene.
const ASSIST_PERCENT: u8 = 80;

pub fn input(view: View<'_>, needs: &Needs, stage: Rect) -> Input {
    let player = view.player();
    let seconds = view.tick().seconds();
    let on_stage = view.enemies().filter(|enemy| stage.contains(enemy.position));
    let prey = on_stage
        .map(|enemy| enemy.position - player.position)
        .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
    let is_near = prey.is_some_and(|it| it.length() < STRIKING_DISTANCE);

    let wait = if needs.attackers { PATIENCE_SECONDS } else { OPENING_SECONDS };
    let stokes = match needs.heat {
        Some(Heat::Above(mark) | Heat::RisingTo(mark)) => player.heat < mark + HEAT_MARGIN,
        None => false,
    };
    let can_ram = player.heat + 1.2 * player.ram_heat < view.rules().core.shutdown.get();
    let mut input = Input::idle()
        .aiming(prey.unwrap_or(Vec2::from_angle(player.facing) * STRIKING_DISTANCE))
        .firing(!needs.holds_fire && prey.is_some() && seconds >= wait)
        .thrusting(stokes || needs.rams && is_near && can_ram)
        .building(
            needs.builds && has_room_to_build(view) && view.tick().0 % BUILDING_INTERVAL_TICKS == 1,
        );
    if let Some(prey) = prey.filter(|_| needs.rams && seconds >= OPENING_SECONDS) {
        input = input.moving(prey.unit());
    } else if stokes {
        // With no direction held, a thrust would carry it into the enemy.
        let is_upward = (view.tick().0 / WEAVE_TICKS).is_multiple_of(2);
        input = input.moving(vec2(0.0, if is_upward { -1.0 } else { 1.0 }));
    }
    if view.tick() == Ticks::ZERO {
        input = input.commanding(Command::Assist(ASSIST_PERCENT));
    }
    for (slot, spell) in view.spells().enumerate() {
        let is_due = seconds >= OPENING_SECONDS + CASTING_INTERVAL_SECONDS * slot as f32;
        let is_safe = player.heat + spell.heat < view.rules().core.shutdown.get();
        input = input.casting(slot, is_due && is_safe && (is_near || needs.power));
    }
    input
}

/// One building too many would replace one that is at work.
fn has_room_to_build(view: View<'_>) -> bool {
    let Some(id) = view.kit().building else { return false };
    let buildings = &view.rules().building;
    let standing = view.buildings().filter(|it| it.kind == buildings.name(id)).count();
    standing < buildings[id].most_for(&view.stats())
}

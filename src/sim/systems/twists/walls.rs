//! Walls of energy close in on the start pad, and hurt whatever is behind them.

use crate::balance::schema::ClosingWalls;
use crate::math::{Rect, Ticks, Vec2, lerp, vec2};
use crate::sim::arena::{BodyId, Collider, Walls};
use crate::sim::combat::{Combat, is_on};
use crate::sim::state::{Agent, Blame, EffectContext, Event};

const OPENING_PACE: u32 = 4;
/// What a plain percentage of damage is taken of.
const DAMAGE: f32 = 10.0;

/// The time since they last finished opening.
fn age(plan: &ClosingWalls, fought: Ticks) -> Ticks {
    let closing = plan.closing_seconds.ticks();
    let still = plan.open_seconds.ticks() + plan.closed_seconds.ticks();
    Ticks(fought.0 % ((still + closing).0 + closing.0 / OPENING_PACE).max(1))
}

/// From 0 when open to 1 when closed.
fn closure(plan: &ClosingWalls, fought: Ticks) -> f32 {
    let closing = plan.closing_seconds.ticks().max(Ticks::ONE);
    let since_open = age(plan, fought) - plan.open_seconds.ticks();
    let since_closed = since_open - closing - plan.closed_seconds.ticks();
    since_open.part_of(closing) - Ticks(since_closed.0 * OPENING_PACE).part_of(closing)
}

/// The ground that they leave.
pub fn enclosure(plan: &ClosingWalls, walls: &Walls, fought: Ticks) -> Rect {
    let part = closure(plan, fought);
    let closed = Rect::around(walls.map().pad.centre(), vec2(plan.width.get(), plan.height.get()));
    let size = walls.size();
    Rect::new(
        lerp(0.0, closed.x, part),
        lerp(0.0, closed.y, part),
        lerp(size.x, closed.w, part),
        lerp(size.y, closed.h, part),
    )
}

pub fn update(combat: &mut Combat<'_>, plan: &ClosingWalls) {
    let fought = combat.field.report.ticks;
    if age(plan, fought) == plan.open_seconds.ticks() {
        combat.events.push(Event::WallsClosing {});
    }
    let zone = &combat.tick.rules.zone[plan.zone.id];
    if !fought.0.is_multiple_of(zone.every_seconds.ticks().0.max(1)) {
        return;
    }
    let walls = combat.tick.walls;
    let ground = enclosure(plan, walls, fought);
    let blame = Blame::Hazard(plan.zone.id);
    let agent = Agent::new(blame, BodyId::NOBODY, DAMAGE, 1.0);
    let is_caught = |it: &&Collider| {
        !ground.contains(it.position) && it.is_targetable && is_on(zone.hits, &agent, it)
    };
    for target in combat.grid.touching(ground.centre(), walls.size().length()).filter(is_caught) {
        let inward = (ground.centre() - target.position).unit_or(Vec2::RIGHT);
        let context = EffectContext::new(agent, target.position, inward);
        combat.perform(&context.passed_to(target.entity, target.position), &zone.inside);
    }
    combat.run_triggers();
}

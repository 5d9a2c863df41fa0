//! Where bodies meet props: they are carried, stopped or thrown back, and they ram, smash or wear them.

use crate::balance::Tile;
use crate::balance::schema::{Means, Role, Stats};
use crate::math::{TICK_SECONDS, Ticks, Vec2};
use crate::sim::combat::{Combat, context_of_player};
use crate::sim::setup::TickContext;
use crate::sim::state::{Actors, Body, Foe, Kind, PropId, PropState, Props, Seat, Thrusters};

/// A body that meets a prop more squarely than this cosine has run into it.
const HEAD_ON: f32 = 0.5;
/// An enemy that runs into a prop at this speed, charging or thrown, smashes it.
const SMASHING_SPEED: f32 = 380.0;
/// A body that pushes and covers fewer pixels than this in a tick is held up.
const HELD_UP: f32 = 0.4;
/// Whatever is held up by a prop gets through in this long, so no prop can stall a fight.
const WEARING_SECONDS: f32 = 1.5;
/// A drone that is thrown back cannot steer for this long.
const BOUNCE_TIME: Ticks = Ticks::from_seconds(0.12);
/// A bounce veers by this tangent, so that nothing bounces to and fro on one line for ever.
const VEER: f32 = 0.15;

/// What a body has done to a prop in this tick's move.
pub struct Knock {
    prop: PropId,
    /// From the body to the prop, as a unit vector.
    direction: Vec2,
    kind: KnockKind,
}

enum KnockKind {
    Bounce,
    Ram(Seat),
    Smash,
    Wear,
}

#[derive(hecs::Query)]
struct Mover<'a> {
    body: &'a mut Body,
    foe: Option<&'a Foe>,
    thrusters: Option<&'a mut Thrusters>,
}

/// Follows the move: it puts bodies back outside the props, and readies what conveyors add to the next.
pub fn obstruct(tick: TickContext<'_>, props: &Props, actors: &mut Actors) -> Vec<Knock> {
    let mut knocks = Vec::new();
    if tick.walls.map().marked.is_empty() {
        return knocks;
    }
    actors.for_each::<Mover<'_>>(&Kind::TANGIBLE, |_, mut mover| {
        if !mover.body.airborne && !mover.body.is_carried {
            mover.meet(tick, props, &mut knocks);
            mover.ride(tick);
        }
    });
    knocks
}

impl Mover<'_> {
    fn ride(&mut self, TickContext { rules, walls, .. }: TickContext<'_>) {
        if let Some(marked) = rules.prop_marked(walls.map().mark(Tile::at(self.body.position)))
            && let Some(speed) = marked.prop.conveys
        {
            self.body.jostle += marked.facing() * (speed.get() * TICK_SECONDS);
        }
    }

    fn meet(&mut self, tick: TickContext<'_>, props: &Props, knocks: &mut Vec<Knock>) {
        let Body { position, velocity, radius, .. } = *self.body;
        let mut pushed = Vec::new();
        for (id, prop) in props.touching(position, radius) {
            let plan = &tick.rules.prop[prop.kind];
            let direction = (prop.at - self.body.position).unit_or(Vec2::RIGHT);
            let mut knock = |kind| knocks.push(Knock { prop: id, direction, kind });
            if self.foe.is_some_and(|foe| foe.role == Role::Boss) {
                knock(KnockKind::Smash);
                continue;
            }
            let depth = (radius + prop.radius - prop.at.distance(self.body.position)).max(0.0);
            self.body.position = tick.walls.slide(self.body.position, -direction * depth, radius).0;
            if let Some(speed) = plan.bounce {
                self.bounce(-direction, speed.get(), tick.now);
                knock(KnockKind::Bounce);
                continue;
            }
            self.body.velocity -= direction * self.body.velocity.dot(direction).max(0.0);
            let closing = velocity.dot(direction);
            let is_head_on = closing > HEAD_ON * velocity.length();
            self.body.crashed |= is_head_on;
            let is_thrusting = self.thrusters.as_ref().is_some_and(|it| it.is_on);
            match self.body.seat {
                _ if plan.health.is_none() || closing <= 0.0 => {}
                Some(seat) if is_head_on && is_thrusting => knock(KnockKind::Ram(seat)),
                None if closing >= SMASHING_SPEED => knock(KnockKind::Smash),
                _ => pushed.push(Knock { prop: id, direction, kind: KnockKind::Wear }),
            }
        }
        // One prop alone is round, so most bodies slide off it.
        if pushed.len() > 1 || self.body.position.distance(self.body.previous) < HELD_UP {
            knocks.append(&mut pushed);
        }
    }

    fn bounce(&mut self, away: Vec2, speed: f32, now: Ticks) {
        let heading = (away + away.perpendicular() * VEER).unit();
        match &mut self.thrusters {
            Some(thrusters) => thrusters.dash = Some((heading * speed, now + BOUNCE_TIME)),
            None => self.body.velocity = heading * (speed / self.body.mass.max(1.0).sqrt()),
        }
    }
}

/// Deals out what [`obstruct`] found, and bursts the props whose time has come.
pub fn resolve(combat: &mut Combat<'_>, knocks: Vec<Knock>) {
    for Knock { prop, direction, kind } in knocks {
        match kind {
            KnockKind::Bounce => combat.bounce_off_prop(prop, -direction),
            KnockKind::Ram(seat) => ram(combat, prop, seat, direction),
            KnockKind::Smash => _ = combat.wear_prop(prop, 1.0),
            KnockKind::Wear => _ = combat.wear_prop(prop, TICK_SECONDS / WEARING_SECONDS),
        }
    }
    let now = combat.tick.now;
    let is_due = |state| matches!(state, PropState::Lit { until } if now >= until);
    let due = combat.field.props.all().filter(|(_, prop)| is_due(prop.state));
    for id in due.map(|(id, _)| id).collect::<Vec<_>>() {
        if combat.field.report.cleared {
            // Its zone went with the end of the fight.
            combat.field.props[id].state = PropState::Standing;
        } else {
            combat.break_prop(id);
        }
    }
}

/// It costs no heat but that of the thrust, so a dodge that clips a prop is not punished twice.
fn ram(combat: &mut Combat<'_>, id: PropId, seat: Seat, direction: Vec2) {
    let TickContext { rules, now, .. } = combat.tick;
    let prop = &mut combat.field.props[id];
    if now < prop.rammable_from {
        return;
    }
    prop.rammable_from = now + rules.ram.repeat_seconds.ticks();
    let (kind, at) = (prop.kind, prop.at);
    let damage = combat.field.actors.player::<&Stats>(seat).ram_damage();
    if combat.strike_prop(id, Means::Ram, damage, direction)
        && let Some(loot) = &rules.prop[kind].loot
    {
        let mut context = context_of_player(&mut combat.field.actors, seat);
        context.at = at;
        combat.drop_loot(&context, loot);
    }
}

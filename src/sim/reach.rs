//! The verbs that pick their own targets: beams, blasts and chains.

use std::f32::consts::PI;

use super::combat::Combat;
use super::components::{Agent, Body, Health};
use super::crowd::Member;
use super::damage::Blow;
use super::effects::Act;
use super::event::Event;
use crate::balance::schema::{Amount, Beam, Chain, Effect, Explode, Means, Side, fan};
use crate::math::{Vec2, sweep, turn_between};

/// Whether `member` is on that side for `agent`.
pub fn is_on(side: Side, agent: &Agent, member: &Member) -> bool {
    let is_ally = member.team == agent.blame.team();
    Some(member.entity) != agent.entity
        && match side {
            Side::Foes => !is_ally,
            Side::Allies => is_ally,
            Side::Everyone => true,
        }
}

/// What one of these verbs does to each body.
struct Payload<'a> {
    means: Means,
    damage: Amount,
    knockback: f32,
    then: &'a [Effect],
}

impl Payload<'_> {
    fn deliver(&self, combat: &mut Combat<'_>, act: &Act, member: &Member, direction: Vec2) {
        if !combat.spend_effort() {
            return;
        }
        let passed = act.passed_to(member.entity, member.position);
        let has_landed = if self.damage.is_zero() {
            if self.knockback > 0.0 {
                combat.throw(member.entity, direction * self.knockback);
            }
            member.is_fair_game
        } else {
            let damage = combat.measure(self.damage, &passed);
            let blow =
                Blow { knockback: self.knockback, ..act.blow(self.means, damage, direction) };
            combat.strike(member.entity, blow).has_landed()
        };
        if has_landed {
            combat.perform(&passed, self.then);
        }
    }
}

pub fn beam(combat: &mut Combat<'_>, act: &Act, beam: &Beam) {
    let (from, width, crowd) = (act.at, beam.width.get(), combat.crowd);
    let payload =
        Payload { means: Means::Shot, damage: beam.damage, knockback: 0.0, then: &beam.then };
    for angle in fan(beam.rays.get(), beam.fan_degrees.radians()) {
        let direction = act.facing.rotated(Vec2::from_angle(angle));
        let path = direction * beam.length.get();
        let path = path * combat.walls.free_part(from, path);
        combat.events.push(Event::Beamed {
            team: act.agent.blame.team(),
            from,
            to: from + path,
            width,
        });
        let is_hit = |it: &&Member| {
            is_on(Side::Foes, &act.agent, it)
                && sweep(from, path, it.position, it.radius + width / 2.0).is_some()
        };
        for member in crowd.along(from, from + path, width / 2.0).filter(is_hit) {
            payload.deliver(combat, act, member, direction);
        }
    }
}

pub fn explode(combat: &mut Combat<'_>, act: &Act, blast: &Explode) {
    let (at, radius, crowd) = (act.at, blast.radius.get(), combat.crowd);
    let (damage, knockback) = (blast.damage, blast.knockback.get());
    let means = if blast.melee { Means::Melee } else { Means::Blast };
    let payload = Payload { means, damage, knockback, then: &blast.then };
    let (team, half_angle) = (act.agent.blame.team(), (blast.arc_degrees.radians() / 2.0).min(PI));
    combat.events.push(Event::Exploded {
        team,
        at,
        radius,
        facing: act.facing,
        half_angle,
        harmless: damage.is_zero(),
    });
    for member in crowd.touching(at, radius).filter(|it| is_on(blast.hits, &act.agent, it)) {
        let direction = (member.position - at).unit_or(act.facing);
        if half_angle >= PI
            || turn_between(act.facing.angle(), direction.angle()).abs() <= half_angle
        {
            payload.deliver(combat, act, member, direction);
        }
    }
}

pub fn chain(combat: &mut Combat<'_>, act: &Act, chain: &Chain) {
    let first = act.subject.and_then(|it| combat.actors.world.query_one_mut::<&Body>(it).ok());
    let Some(&Body { id, team, .. }) = first else { return };
    let payload =
        Payload { means: Means::Blast, damage: chain.damage, knockback: 0.0, then: &chain.then };
    let (mut visited, mut from, crowd) = (vec![id], act.at, combat.crowd);
    for _ in 0..chain.leaps.get() {
        let healths = combat.actors.world.view_mut::<&Health>();
        let is_open = |it: &Member| {
            it.team == team
                && it.is_fair_game
                && !visited.contains(&it.id)
                && healths.get(it.entity).is_some_and(|health| health.is_alive())
        };
        let Some(next) = crowd.nearest(from, chain.range.get(), is_open) else { return };
        combat.events.push(Event::Arced { team: act.agent.blame.team(), from, to: next.position });
        payload.deliver(combat, act, next, (next.position - from).unit_or(Vec2::RIGHT));
        visited.push(next.id);
        from = next.position;
    }
}

//! Companions join their players and keep their stations. All else that they do is their rules.

use std::f32::consts::{PI, TAU};

use crate::balance::Id;
use crate::balance::schema::{Card, Companion, Source, Stat, Station, Stats};
use crate::math::{TICK_SECONDS, Vec2};
use crate::sim::arena::{Collider, SpatialGrid, Team};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Actors, Body, CompanionBundle, Follower, Gear, Health, Kind, Kit, Seat, Targeting,
};

/// How far behind a player a hunter waits.
const HEEL: f32 = 48.0;
/// Radians between the places of those who follow.
const SPACING: f32 = 0.9;
/// How much of the gap to its station a companion closes in a second.
const EAGERNESS: f32 = 9.0;

/// Brings in the companions that players' relics name and that are not here yet.
pub fn spawn_missing(tick: TickContext<'_>, actors: &mut Actors) {
    for seat in actors.seats() {
        let relics = actors.player::<&Kit>(seat).carried().filter_map(Card::source);
        let links = relics.filter_map(|it| tick.rules.relic[it.relic()?].companion.as_ref());
        let kinds: Vec<_> = links.map(|link| link.id).collect();
        let seats = actors.map::<&Body, _>(Kind::Companion, |body| body.seat);
        let present = seats.filter(|it| *it == Some(seat)).count();
        for kind in kinds.into_iter().skip(present) {
            spawn(tick, actors, seat, kind);
        }
    }
}

fn spawn(tick: TickContext<'_>, actors: &mut Actors, seat: Seat, kind: Id<Companion>) {
    let TickContext { rules, now, .. } = tick;
    let at = actors.player::<&Body>(seat).position;
    let gear = Gear::new(rules, Stats::USUAL, [Source::Companion(kind)], now);
    let stats = gear.stats(rules);
    let body = Body {
        airborne: true,
        ..Body::new(actors.next_id(), Some(seat), at, Follower::RADIUS, 1.0)
    };
    let health = Health::full(stats[Stat::Health], now);
    let follower = Follower { kind, facing: Vec2::RIGHT };
    actors.spawn_companion(CompanionBundle { body, health, gear, stats, follower });
}

/// Sets each one's velocity for the next tick, and gives it its player's damage.
pub fn follow(tick: TickContext<'_>, grid: &SpatialGrid, actors: &mut Actors) {
    let count = actors.count(Kind::Companion);
    for place in 0..count {
        let entity = actors.nth(Kind::Companion, place);
        let Some(seat) = actors.get::<&Body>(entity).and_then(|body| body.seat) else { continue };
        let (&leader, &Targeting { facing, .. }, stats) =
            actors.player::<(&Body, &Targeting, &Stats)>(seat);
        let damage = stats[Stat::Damage];
        let components = actors.get::<(&mut Body, &mut Follower, &mut Stats, &Gear)>(entity);
        let Some((body, follower, stats, gear)) = components else { continue };
        let plan = &tick.rules.companion[follower.kind];

        let mut base = Stats::USUAL;
        base[Stat::Damage] = damage;
        base[Stat::Speed] = plan.speed.get();
        *stats = gear.stats_on(tick.rules, &base);

        let distance = plan.distance.get();
        let behind =
            Vec2::from_angle(facing + PI + SPACING * (place as f32 + 0.5 - (count / 2) as f32));
        let is_prey = |it: &Collider| it.team == Team::Hostile && it.is_targetable;
        let station = match plan.station {
            Station::Follow => leader.position + behind * distance,
            Station::Orbit => {
                let turned = tick.now.seconds() * plan.speed.get() / distance.max(1.0);
                let angle = turned + TAU * place as f32 / count as f32;
                leader.position + Vec2::from_angle(angle) * distance
            }
            Station::Hunt => match grid.nearest(leader.position, distance, is_prey) {
                Some(prey) => prey.position + (body.position - prey.position).capped(prey.radius),
                None => leader.position + behind * HEEL,
            },
        };
        let gap = station - body.position;
        body.velocity = match plan.station {
            Station::Orbit => gap / TICK_SECONDS,
            Station::Follow | Station::Hunt => (gap * EAGERNESS).capped(stats[Stat::Speed]),
        };
        if plan.station != Station::Follow {
            follower.facing = gap.unit_or(follower.facing);
        }
    }
}

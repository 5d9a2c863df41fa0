//! Making players and enemies.

use super::builder::Setup;
use super::carry::Carry;
use super::room::TickContext;
use crate::balance::schema::{Enemy, Role, Stat, State};
use crate::balance::{Id, Rules};
use crate::math::{Ticks, Vec2};
use crate::sim::state::{
    Actors, Ammo, Assembly, Blame, Body, Brain, Core, EnemyBundle, Event, Foe, Gear, Health,
    Origin, Player, PlayerBundle,
};

/// Takes the next seat.
pub fn spawn_player(rules: &Rules, setup: &Setup, carry: &Carry, at: Vec2, actors: &mut Actors) {
    let seat = actors.next_seat();
    let own = &carry[seat];
    let plan = &rules.player;
    let gear = carry.gear(rules, setup, seat);
    let stats = gear.stats(rules);
    let max = stats[Stat::Health];
    let heat = setup.scene_in(carry.room).and_then(|scene| scene.heat);
    let bundle = PlayerBundle {
        body: Body::new(actors.next_id(), Some(seat), at, plan.radius.get(), plan.mass.get()),
        health: Health { current: own.health.min(max), max, hurt_at: Ticks::ZERO },
        gear,
        stats,
        player: Player {
            lives_spent: own.lives_spent,
            assist_percent: own.assist_percent,
            ..Player::default()
        },
        kit: carry.kit(rules, setup, seat),
        core: Core::new(heat.unwrap_or(0.0)),
        ammo: Ammo { bullets: own.bullets, credit: 0.0 },
        targeting: Default::default(),
        thrusters: Default::default(),
        gun: Default::default(),
        caster: Default::default(),
        builder: Default::default(),
    };
    actors.spawn_player(bundle);
}

/// An enemy that is about to appear.
#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    pub kind: Id<Enemy>,
    pub at: Vec2,
    /// The spot that it first aims at.
    pub mark: Vec2,
    pub origin: Origin,
}

/// Returns the news of it.
pub fn spawn_enemy(tick: TickContext<'_>, spawn: Spawn, actors: &mut Actors) -> Event {
    let TickContext { rules, difficulty, now, .. } = tick;
    let Spawn { kind, at, mark, origin } = spawn;
    let enemy = &rules.enemy[kind];
    let id = actors.next_id();
    let role = enemy.role;

    let summoned = matches!(origin, Origin::Summoned { .. } | Origin::Sortie { pays: false });
    let holds_the_room = matches!(origin, Origin::Wave | Origin::Summoned { required: true, .. });
    let blame = match origin {
        Origin::Summoned { by, .. } if by.seat().is_none() => by,
        _ => Blame::Enemy(kind),
    };
    let fittings = difficulty.fittings(rules, kind, summoned);
    let is_of_a_boss = matches!(blame, Blame::Enemy(hull) if rules.enemy[hull].role == Role::Boss);
    let is_lone = matches!(role, Role::Boss | Role::Bonus) || role == Role::Part && is_of_a_boss;
    let mut gear = Gear::new(rules, difficulty.base_stats(enemy, is_lone), fittings, now);
    if !summoned {
        difficulty.pacts.bind_enemy(rules, enemy, &mut gear, now);
    }
    let stats = gear.stats(rules);

    actors.minds_allies |= enemy.state.values().any(State::minds_allies);
    actors.spawn_enemy(EnemyBundle {
        body: Body {
            airborne: enemy.is_airborne(),
            is_targetable: !matches!(role, Role::Avoid | Role::Missile | Role::Block),
            ..Body::new(id, None, at, enemy.radius.get(), enemy.mass.get())
        },
        health: Health::full(stats[Stat::Health], now),
        gear,
        stats,
        foe: Foe {
            kind,
            role,
            blame,
            summoned,
            required: holds_the_room && role.is_required(),
            elite: None,
            born: now,
            rammable_from: now,
            lowest_health: stats[Stat::Health],
            own_speed: enemy.speed.get(),
            awake_from: now + enemy.entrance_seconds.ticks(),
            assembly: Assembly::of(enemy),
            attention: None,
        },
        brain: Brain::new(enemy.start.id, at, mark),
    });
    Event::Spawned { id, kind: rules.enemy.name(kind).into(), role, at, summoned }
}

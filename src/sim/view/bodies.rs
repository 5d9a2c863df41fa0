//! The part of the view that shows the player, the enemies and their statuses.

use std::f32::consts::PI;

use hecs::Query;

use super::parts::Hulls;
use super::room::View;
use super::telegraph::{self, Stance};
use super::twist::EliteView;
use super::values::{EnemyView, PlayerView, Shield, StatusView};
use crate::balance::schema::{Means, Source, Stat, State, Stats};
use crate::math::Ticks;
use crate::sim::arena::BodyId;
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Ammo, Body, Brain, Core, Fitted, Foe, Gear, Gun, Health, Kind, Kit, Player, Targeting,
    Thrusters,
};

const SEALED: Shield = Shield { half_angle: PI, strength: 1.0, breaks: false };

#[derive(Query)]
struct Drone<'a> {
    body: &'a Body,
    health: &'a Health,
    stats: &'a Stats,
    player: &'a Player,
    kit: &'a Kit,
    core: &'a Core,
    ammo: &'a Ammo,
    targeting: &'a Targeting,
    thrusters: &'a Thrusters,
    gun: &'a Gun,
}

impl<'a> View<'a> {
    pub fn player(self) -> PlayerView {
        let TickContext { rules, now, .. } = self.context();
        self.actors().read_player::<Drone<'_>, _>(self.seat, |drone| {
            let Drone { body, health, stats, player, kit, core, ammo, targeting, thrusters, gun } =
                drone;
            let weapon = &rules.weapon[kit.weapon];
            PlayerView {
                position: body.position,
                previous: body.previous,
                velocity: body.velocity,
                radius: body.radius,
                facing: targeting.facing,
                health: health.current,
                max_health: health.max,
                shot_damage: weapon
                    .volley_damage(stats[Stat::Damage] * stats.factor(Stat::ShotDamage)),
                ram_damage: stats.ram_damage(),
                speed: stats[Stat::Speed],
                cooling: stats[Stat::Cooling],
                reload: Ticks::from_seconds(weapon.interval_for(stats)),
                healing_left: player.healing_left(stats),
                heating: stats[Stat::Heating],
                ram_heat: stats[Stat::RamHeat],
                spare_lives: player.lives_left(stats),
                bullets: ammo.bullets,
                dry: ammo.is_dry(rules),
                heat: core.heat,
                hot: core.is_hot(&rules.core),
                chain: core.chain,
                charge: gun.barrels.iter().fold(0.0, |most, barrel| barrel.charge.max(most)),
                core: core.state,
                thrusting: thrusters.is_on,
                safe: now < player.safe_until,
                assist_percent: player.assist_percent,
                wreck: self.wreck(body, player),
            }
        })
    }

    pub fn enemies(self) -> impl Iterator<Item = EnemyView<'a>> {
        type Components<'c> = (&'c Body, &'c Health, &'c Foe, &'c Brain, &'c Gear, &'c Stats);
        let TickContext { rules, now, .. } = self.context();
        let mut hulls = Hulls::of(self);
        let sight = self.sight();
        let hostile_pace = self.hostile_pace();
        self.actors().map::<Components<'_>, _>(Kind::Enemy, move |components| {
            let (body, health, foe, brain, gear, stats) = components;
            let enemy = &rules.enemy[foe.kind];
            let state = &enemy.state[brain.state];
            let stance = Stance::of(body, brain, foe.pace(stats), hostile_pace);
            let (hull, part) = hulls.holding(body, foe).unzip();
            let conductor = hull.filter(|hull| {
                hull.plan.conducted_in(&hull.plan.state[hull.brain.state]) == Some(foe.kind)
            });
            // Whose state it shows. An attack from parts has its shape on them, and not on the hull.
            let (plan, mind) = conductor.map_or((enemy, brain), |hull| (hull.plan, &hull.brain));
            let shown = &plan.state[mind.state];
            let has_shape = conductor.is_some() || enemy.conducted_in(state).is_none();
            let warning = telegraph::read(rules, plan, mind, stance);
            let entrance = foe.awake_from - foe.born;
            EnemyView {
                id: body.id,
                kind: rules.enemy.name(foe.kind),
                state: plan.state.name(mind.state),
                position: body.position,
                previous: body.previous,
                velocity: body.velocity * stance.body_pace,
                radius: body.radius,
                facing: brain.facing,
                health: health.current,
                max_health: health.max,
                damage: stats[Stat::Damage],
                speed: stats[Stat::Speed] * stance.body_pace,
                required: foe.required,
                airborne: body.airborne,
                striking: state.touch.is_some() && !brain.touch_spent && now >= foe.awake_from,
                in_view: sight.contains(body.position),
                telegraph: warning.map(|it| if has_shape { it } else { it.without_shape() }),
                sweep: telegraph::sweep(rules, shown, stance).filter(|_| has_shape),
                role: foe.role,
                phase: hull.map_or(brain.phase, |hull| hull.brain.phase),
                summoned: foe.summoned,
                has_traits: gear.fitted.iter().any(|it| matches!(it.source, Source::Trait(_))),
                elite: foe.elite.map(|elite| EliteView::of(rules, elite)),
                shield: if foe.is_sealed(now) {
                    Some(SEALED)
                } else {
                    self.shield(Some(state), body, health, gear)
                },
                exposed: state.is_exposed(),
                phases: 1 + enemy.phases(stats).count() as u32,
                entrance: (now < foe.awake_from).then(|| (now - foe.born).part_of(entrance)),
                part,
            }
        })
    }

    /// The player's guard, if one is up.
    pub(crate) fn player_shield(self) -> Option<Shield> {
        self.actors()
            .read_player::<(&Body, &Health, &Gear), _>(self.seat, |(body, health, gear)| {
                self.shield(None, body, health, gear)
            })
    }

    /// The strongest of a body's guards.
    fn shield(
        self,
        state: Option<&State>,
        body: &Body,
        health: &Health,
        gear: &Gear,
    ) -> Option<Shield> {
        let TickContext { rules, now, .. } = self.context();
        let taken = state.map_or(1.0, |state| state.damage_taken_percent.of(1.0));
        let armour = (taken < 1.0).then_some(Shield {
            half_angle: PI,
            strength: 1.0 - taken,
            breaks: false,
        });
        let guard = |fitted: &Fitted| {
            let fitting = rules.fitting(fitted.source);
            let guard = fitting.guard.filter(|guard| guard.meets(Means::Shot))?;
            self.field().facts.about(body, health, gear).meet(fitting.when).then(|| Shield {
                half_angle: guard.half_angle(),
                strength: guard.stop_percent.of(1.0),
                breaks: guard.cooldown_seconds.get() > 0.0,
            })
        };
        let up = gear.fitted.iter().filter(|it| taken <= 1.0 && now >= it.guard_up_at);
        up.filter_map(guard).chain(armour).max_by(|a, b| a.strength.total_cmp(&b.strength))
    }

    /// Every status in the room, with the body that has it.
    pub fn statuses(self) -> Vec<(BodyId, StatusView<'a>)> {
        let TickContext { rules, now, .. } = self.context();
        let status = |fitted: &Fitted| {
            let Source::Status(id) = fitted.source else { return None };
            let left = fitted.until? - now;
            Some(StatusView { kind: rules.status.name(id), stacks: fitted.stacks, left })
        };
        let of_kind = |kind| {
            self.actors().map::<(&Body, &Gear), Vec<_>>(kind, |(body, gear)| {
                gear.fitted.iter().filter_map(status).map(|status| (body.id, status)).collect()
            })
        };
        Kind::TANGIBLE.into_iter().flat_map(of_kind).flatten().collect()
    }

    /// The player's statuses that last as long as the room, with their stacks.
    pub fn boons(self) -> Vec<(&'a str, u32)> {
        let boon = |fitted: &Fitted| match (fitted.source, fitted.until) {
            (Source::Status(id), None) => Some((self.rules().status.name(id), fitted.stacks)),
            _ => None,
        };
        self.actors().player_component::<Gear>(self.seat).fitted.iter().filter_map(boon).collect()
    }
}

//! The player's side of a tick: flying, firing and the core's consequences.

use serde::{Deserialize, Serialize};

use super::actors::Actors;
use super::carry::Carry;
use super::combat::Combat;
use super::components::Team;
use super::core::{Core, CoreState, Signal};
use super::event::Event;
use super::input::Input;
use super::kit::Kit;
use super::shots;
use super::spells::Casting;
use crate::balance::Rules;
use crate::balance::schema::{Stat, Stats, Weapon};
use crate::math::{TICK_SECONDS, Ticks, Vec2, turn_between};

/// What the player has beyond a body and health.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pilot {
    pub kit: Kit,
    pub casting: Casting,
    pub bullets: u32,
    /// What is left of bullets that have paid for part of a volley.
    pub credit: f32,
    /// The part of a tick that rounding has so far left out of the reloads.
    pub reload_rest: f32,
    pub lives_spent: u32,
    pub holds_build: bool,
    /// A velocity that holds until a tick.
    pub dash: Option<(Vec2, Ticks)>,
    pub core: Core,
    /// In radians.
    pub facing: f32,
    pub thrusting: bool,
    pub assist_percent: u8,
    pub safe_until: Ticks,
    pub loaded_at: Ticks,
    pub ram_heat_free_until: Ticks,
    /// How much of the room's allowance has been drawn.
    pub healed: f32,
}

impl Pilot {
    pub fn new(kit: Kit, carry: &Carry, heat: f32) -> Self {
        Self {
            kit,
            casting: Casting::default(),
            bullets: carry.bullets,
            credit: 0.0,
            reload_rest: 0.0,
            lives_spent: carry.lives_spent,
            holds_build: false,
            dash: None,
            core: Core::new(heat),
            facing: 0.0,
            thrusting: false,
            assist_percent: carry.assist_percent,
            safe_until: Ticks::ZERO,
            loaded_at: Ticks::ZERO,
            ram_heat_free_until: Ticks::ZERO,
            healed: 0.0,
        }
    }

    pub fn healing_left(&self, stats: &Stats) -> f32 {
        (stats.factor(Stat::HealingAllowance) * stats[Stat::Health] - self.healed).max(0.0)
    }

    pub fn lives_left(&self, stats: &Stats) -> u32 {
        (stats[Stat::SpareLives] as u32).saturating_sub(self.lives_spent)
    }

    pub fn begin_dash(&mut self, velocity: Vec2, until: Ticks) {
        (self.dash, self.safe_until) = (Some((velocity, until)), self.safe_until.max(until));
    }

    /// Takes whole bullets, and keeps the change. Returns whether there were enough.
    fn pay(&mut self, cost: f32) -> bool {
        const ROUNDING: f32 = 1e-3;
        let due = (cost - self.credit - ROUNDING).ceil().max(0.0);
        let Some(left) = self.bullets.checked_sub(due as u32) else { return false };
        (self.bullets, self.credit) = (left, (self.credit + due - cost).max(0.0));
        true
    }

    /// Heat from an effect. A core that has shut down takes none, so nothing can keep it down, and
    /// one that has reached its limit in this tick gets none back, so it does shut down.
    pub fn take_heat(&mut self, rules: &Rules, heat: f32) {
        if self.core.state != CoreState::Shutdown && self.core.heat < rules.core.shutdown.get() {
            self.core.add_heat(&rules.core, heat);
        }
    }

    pub fn is_dry(&self, rules: &Rules) -> bool {
        self.bullets < rules.economy.dry_below.get()
    }
}

pub fn fly(rules: &Rules, now: Ticks, input: Input, pilot: &mut Pilot, actors: &mut Actors) {
    let (core, stats) = (&rules.core, actors.player_stats());
    let aim = input.aim_angle();
    let turn = match pilot.core.state {
        CoreState::Online => None,
        CoreState::Shutdown => Some(core.spin_degrees_per_second.radians() * TICK_SECONDS),
        CoreState::Recovering { left } => {
            Some(turn_between(pilot.facing, aim) / left.0.max(1) as f32)
        }
    };
    pilot.facing = turn.map_or(aim, |turn| turn_between(0.0, pilot.facing + turn));

    actors.aim = Vec2::from_angle(pilot.facing) * input.aim_reach().max(1.0);

    let is_down = pilot.core.state == CoreState::Shutdown;
    pilot.thrusting = input.is_thrusting() && !is_down;
    pilot.core.run(core, &stats, pilot.thrusting);

    let speed = stats[Stat::Speed];
    let wanted = if pilot.thrusting {
        // Thrust is all or nothing, and with no direction held it follows the nose.
        let heading = input.movement().unit_or(Vec2::from_angle(pilot.facing));
        heading * core.thrust_speed_percent.of(speed)
    } else if is_down {
        input.movement() * core.shutdown_speed_percent.of(speed)
    } else {
        input.movement() * speed
    };
    let body = actors.player_mut().0;
    body.accelerate_to(wanted, rules.player.acceleration.get());
    if let Some((velocity, until)) = pilot.dash {
        body.velocity = if now <= until { velocity } else { wanted };
        pilot.dash.take_if(|_| now > until);
    }
}

/// The time between volleys, in seconds.
pub fn reload(weapon: &Weapon, stats: &Stats) -> f32 {
    weapon.interval_seconds.get() / stats.haste()
}

pub fn pull_trigger(combat: &mut Combat<'_>) {
    let (rules, pilot) = (combat.rules, &mut *combat.pilot);
    if pilot.core.state != CoreState::Online || combat.now < pilot.loaded_at {
        return;
    }
    let (id, stats) = (pilot.kit.weapon, combat.actors.player_stats());
    let (weapon, cost) = (&rules.weapon[id], stats.factor(Stat::ShotCost));
    let exact = reload(weapon, &stats) + pilot.reload_rest;
    let wait = Ticks::from_seconds(exact);
    (pilot.loaded_at, pilot.reload_rest) =
        (combat.now + wait, (exact - wait.seconds()).clamp(-TICK_SECONDS, TICK_SECONDS));
    if !pilot.pay(weapon.bullets.get() * cost) {
        return combat.events.push(Event::DryFired {});
    }
    pilot.core.add_heat(&rules.core, weapon.heat.get() * cost);
    combat.report.shots += weapon.shots.get();
    if let Some(act) = combat.actors.act_of(combat.actors.player) {
        shots::fire(combat, &act, id);
    }
}

pub fn settle_core(combat: &mut Combat<'_>) {
    let (rules, crowd) = (&combat.rules.core, combat.crowd);
    let Some(signal) = combat.pilot.core.settle(rules) else { return };
    let event = match signal {
        Signal::Warning => Event::CoreWarning {},
        Signal::Recovering => Event::CoreRecovering {},
        Signal::Ready => Event::CoreReady {},
        Signal::Shutdown => {
            let (at, vent_radius) = (combat.actors.player().0.position, rules.vent_radius.get());
            combat.pilot.thrusting = false;
            combat.report.shutdowns += 1;
            for member in crowd.touching(at, vent_radius).filter(|it| it.team == Team::Hostile) {
                let away = (member.position - at).unit_or(Vec2::RIGHT);
                combat.throw(member.entity, away * rules.vent_knockback.get());
            }
            Event::CoreShutdown { at, vent_radius }
        }
    };
    combat.events.push(event);
}

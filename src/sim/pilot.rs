//! The player's side of a tick: flying, firing and the core's consequences.

use super::actors::{Body, BodyId, Team};
use super::core::{Core, CoreState, Signal};
use super::crowd::Crowd;
use super::damage::Combat;
use super::event::Event;
use super::input::Input;
use super::shots::{self, Volley};
use crate::balance::{PerAttribute, Rules};
use crate::math::{TICK_SECONDS, Ticks, Vec2, turn_between};

/// What the player has beyond a body and health.
#[derive(Clone, Debug)]
pub struct Pilot {
    pub attributes: PerAttribute<f32>,
    pub bullets: u32,
    pub core: Core,
    /// In radians.
    pub facing: f32,
    pub thrusting: bool,
    pub assist_percent: u8,
    pub safe_until: Ticks,
    pub loaded_at: Ticks,
    pub ram_heat_free_until: Ticks,
}

impl Pilot {
    pub fn is_dry(&self, rules: &Rules) -> bool {
        self.bullets < rules.economy.dry_below.get()
    }
}

pub fn fly(rules: &Rules, input: Input, pilot: &mut Pilot, body: &mut Body) {
    let core = &rules.core;
    let aim = input.aim_angle();
    let turn = match pilot.core.state {
        CoreState::Online => None,
        CoreState::Shutdown => Some(core.spin_degrees_per_second.radians() * TICK_SECONDS),
        CoreState::Recovering { left } => {
            Some(turn_between(pilot.facing, aim) / left.0.max(1) as f32)
        }
    };
    pilot.facing = turn.map_or(aim, |turn| turn_between(0.0, pilot.facing + turn));

    let is_down = pilot.core.state == CoreState::Shutdown;
    pilot.thrusting = input.is_thrusting() && !is_down;
    pilot.core.run(core, pilot.thrusting);

    let speed = pilot.attributes.speed;
    let wanted = if pilot.thrusting {
        // Thrust is all or nothing, and with no direction held it follows the nose.
        let heading = input.movement().unit_or(Vec2::from_angle(pilot.facing));
        heading * core.thrust_speed_percent.of(speed)
    } else if is_down {
        input.movement() * core.shutdown_speed_percent.of(speed)
    } else {
        input.movement() * speed
    };
    body.accelerate_to(wanted, rules.player.acceleration.get());
}

pub fn pull_trigger(combat: &mut Combat<'_>) {
    let (rules, pilot) = (combat.rules, &mut *combat.pilot);
    if pilot.core.state != CoreState::Online || combat.now < pilot.loaded_at {
        return;
    }
    let weapon = &rules.weapon[rules.player.weapon.id];
    pilot.loaded_at = combat.now + weapon.interval_seconds.ticks();
    let Some(bullets_left) = pilot.bullets.checked_sub(weapon.bullets.get()) else {
        return combat.events.push(Event::DryFired {});
    };
    pilot.bullets = bullets_left;
    let volley = Volley {
        shooter: BodyId::PLAYER,
        weapon: rules.player.weapon.id,
        blame: None,
        from: combat.actors.player().0.position,
        direction: Vec2::from_angle(pilot.facing),
        damage: weapon.damage.given(&pilot.attributes),
        pace: 1.0,
    };
    combat.report.shots += weapon.shots.get();
    shots::fire(combat, volley);
}

pub fn settle_core(combat: &mut Combat<'_>, crowd: &Crowd) {
    let rules = &combat.rules.core;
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

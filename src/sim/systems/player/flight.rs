//! Turning, flying and thrusting.

use crate::balance::Rules;
use crate::balance::schema::{Stat, Stats};
use crate::math::{TICK_SECONDS, Vec2, turn_between};
use crate::sim::setup::TickContext;
use crate::sim::state::{Actors, Body, Core, CoreState, Input, Targeting, Thrusters};

struct Drone<'a> {
    body: &'a mut Body,
    targeting: &'a mut Targeting,
    thrusters: &'a mut Thrusters,
    core: &'a mut Core,
    stats: &'a Stats,
}

pub fn fly(TickContext { rules, now, .. }: TickContext<'_>, inputs: &[Input], actors: &mut Actors) {
    for seat in actors.flying() {
        let input = inputs[seat.index()];
        let (body, targeting, thrusters, core, stats) =
            actors.player::<(&mut Body, &mut Targeting, &mut Thrusters, &mut Core, &Stats)>(seat);
        let mut drone = Drone { body, targeting, thrusters, core, stats };
        let nose = drone.turn(rules, input);
        drone.thrusters.is_on = input.is_thrusting() && !drone.core.is_down();
        drone.core.run(&rules.core, drone.stats, drone.thrusters.is_on);

        let wanted = drone.wanted_velocity(rules, input, nose);
        drone.body.accelerate_to(wanted, rules.player.acceleration.get());
        if let Some((velocity, until)) = drone.thrusters.dash {
            drone.body.velocity = if now <= until { velocity } else { wanted };
            drone.thrusters.dash.take_if(|_| now > until);
        }
    }
}

impl Drone<'_> {
    /// Returns where its nose now points, as a unit vector.
    fn turn(&mut self, rules: &Rules, input: Input) -> Vec2 {
        let Targeting { facing, aim } = self.targeting;
        let wanted = input.aim_angle();
        let turn = match self.core.state {
            CoreState::Online => None,
            CoreState::Shutdown => {
                Some(rules.core.spin_degrees_per_second.radians() * TICK_SECONDS)
            }
            CoreState::Recovering { left } => {
                Some(turn_between(*facing, wanted) / left.0.max(1) as f32)
            }
        };
        *facing = turn.map_or(wanted, |turn| turn_between(0.0, *facing + turn));
        let nose = Vec2::from_angle(*facing);
        *aim = nose * input.aim_reach().max(1.0);
        nose
    }

    fn wanted_velocity(&self, rules: &Rules, input: Input, nose: Vec2) -> Vec2 {
        let speed = self.stats[Stat::Speed];
        if self.thrusters.is_on {
            // Thrust is all or nothing, and with no direction held it follows the nose.
            input.movement().unit_or(nose) * rules.core.thrust_speed_percent.of(speed)
        } else if self.core.is_down() {
            input.movement() * rules.core.shutdown_speed_percent.of(speed)
        } else if input.movement().length() < self.stats.factor(Stat::Throttle) {
            let heading = input.movement().unit_or(self.body.velocity.unit_or(nose));
            heading * (speed * self.stats.factor(Stat::Throttle).min(1.0))
        } else {
            input.movement() * speed
        }
    }
}

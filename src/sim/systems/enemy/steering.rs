//! The ways in which enemies move.

use super::brain::Mind;
use crate::balance::schema::{Chase, KeepDistance, State, Steer};
use crate::math::{TICK_SECONDS, Ticks, Vec2, vec2};
use crate::sim::arena::Paths;

/// How far ahead an enemy that flees looks for walls.
const ESCAPE_LOOK: f32 = 160.0;
/// An escort slows down within this of its post.
const POST_RADIUS: f32 = 30.0;

impl Mind<'_, '_> {
    #[inline]
    pub fn steer(&mut self, state: &State, paths: &mut Paths) {
        let own_speed = self.enemy.speed.get() * self.pace;
        let wanted = match &state.steer {
            None => Vec2::ZERO,
            Some(Steer::Chase(chase)) => self.chase(chase, paths),
            Some(Steer::KeepDistance(band)) => self.keep_distance(band, paths),
            Some(Steer::Flee) => self.escape() * own_speed,
            Some(Steer::Escort(_)) => self.escort(paths) * own_speed,
            Some(Steer::Charge(charge)) => self.brain.facing * (charge.speed.get() * self.pace),
            Some(Steer::FlyToMark) => return self.fly_to_mark(state),
        };
        self.body.accelerate_to(wanted, self.enemy.acceleration.get() * self.pace);
    }

    fn distance(&self) -> f32 {
        self.body.position.distance(self.senses.target.position)
    }

    fn away(&self) -> Vec2 {
        (self.body.position - self.senses.target.position).unit_or(Vec2::RIGHT)
    }

    fn goes_straight(&self) -> bool {
        self.brain.has_straight_way || self.body.airborne
    }

    /// Straight at `goal` if nothing is in the way, and otherwise around the walls to the target.
    #[inline]
    fn approach(&self, goal: Vec2, paths: &mut Paths) -> Vec2 {
        let Self { body, senses, .. } = self;
        if self.goes_straight() {
            return (goal - body.position).unit();
        }
        paths.direction(senses.room.tick.walls, body.position, senses.target.position, body.radius)
    }

    #[inline]
    fn chase(&self, chase: &Chase, paths: &mut Paths) -> Vec2 {
        let speed = chase.speed.unwrap_or(self.enemy.speed).get() * self.pace;
        // Each one guesses differently, so that a pack fans out.
        let guess = chase.intercept_seconds.get() * self.brain.luck;
        let leads = guess > 0.0 && self.goes_straight() && self.senses.target.is_moving();
        let foresight = if leads { guess.min(self.distance() / speed) } else { 0.0 };
        self.approach(self.senses.target_after(foresight), paths) * speed
    }

    fn keep_distance(&self, band: &KeepDistance, paths: &mut Paths) -> Vec2 {
        let is_placed =
            self.brain.sees_target && self.senses.room.sight.contains(self.body.position);
        let distance = self.distance();
        let heading = if !is_placed || distance > band.farthest.get() {
            self.approach(self.senses.target.position, paths)
        } else {
            let away = self.away();
            let around = away.perpendicular() * if self.brain.luck < 0.5 { -0.6 } else { 0.6 };
            if distance < band.nearest.get() { (away + around).unit() } else { around }
        };
        heading * (band.speed.unwrap_or(self.enemy.speed).get() * self.pace)
    }

    fn escort(&self, paths: &mut Paths) -> Vec2 {
        match self.brain.post {
            Some(post) => ((post - self.body.position) / POST_RADIUS).capped(1.0),
            None => self.approach(self.senses.target.position, paths),
        }
    }

    /// Of eight ways, the most open one that leads away and keeps its course.
    fn escape(&self) -> Vec2 {
        let away = self.away();
        let eighth = vec2(1.0, 1.0).unit();
        let ways = std::iter::successors(Some(away), |way| Some(way.rotated(eighth))).take(8);
        let walls = self.senses.room.tick.walls;
        let appeal = |way: Vec2| {
            let free = walls.raycast_floor(self.body.position, way * ESCAPE_LOOK);
            3.0 * free + way.dot(away) + 0.7 * way.dot(self.body.velocity.unit())
        };
        let best = ways.map(|way| (appeal(way), way)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(away, |(_, way)| way)
    }

    /// At whatever speed lands it there as the state ends.
    fn fly_to_mark(&mut self, state: &State) {
        let length = state.timed_exit().map_or(Ticks::ONE, |(_, length)| length);
        let left = (length - self.age()).max(Ticks::ONE);
        self.body.velocity =
            (self.brain.mark - self.body.position) / (left.0 as f32 * TICK_SECONDS);
    }
}

//! The ways in which enemies move.

use super::brain::Mind;
use crate::balance::schema::{Chase, KeepDistance, Slither, State, Steer};
use crate::math::{TICK_SECONDS, Ticks, Vec2, vec2};
use crate::sim::arena::Paths;

/// How far ahead an enemy that flees looks for walls.
const ESCAPE_LOOK: f32 = 160.0;
/// An escort slows down within this of its post.
const POST_RADIUS: f32 = 30.0;
/// How fast one that slithers goes through its swing, in radians a second.
const WEAVE_RATE: f32 = 4.0;
/// This far off its circle, it heads as much toward the circle as along it.
const CIRCLE_SLACK: f32 = 90.0;

impl Mind<'_, '_> {
    #[inline]
    pub fn steer(&mut self, state: &State, paths: &mut Paths) {
        if self.body.is_carried {
            return;
        }
        let own_speed = self.enemy.speed.get() * self.pace;
        let wanted = match &state.steer {
            None => Vec2::ZERO,
            Some(Steer::Chase(chase)) => self.chase(chase, paths),
            Some(Steer::KeepDistance(band)) => self.keep_distance(band, paths),
            Some(Steer::Flee) => self.escape() * own_speed,
            Some(Steer::Escort(_)) => self.escort(paths) * own_speed,
            Some(Steer::Charge(charge)) => self.brain.facing * (charge.speed.get() * self.pace),
            Some(Steer::Slither(slither)) => self.slither(slither, paths),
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

    fn slither(&mut self, slither: &Slither, paths: &mut Paths) -> Vec2 {
        let course = self.round(slither.around.get());
        let course = course.unwrap_or_else(|| self.approach(self.senses.target.position, paths));
        // Between walls it has no room to weave.
        let weave = if self.goes_straight() { slither.weave_degrees.radians() } else { 0.0 };
        let swing = Vec2::from_angle(self.senses.room.tick.now.seconds() * WEAVE_RATE).y;
        let wanted = course.rotated(Vec2::from_angle(weave * swing));
        self.turn_toward(wanted.unit_or(self.brain.facing), self.pace);
        self.brain.facing * (slither.speed.unwrap_or(self.enemy.speed).get() * self.pace)
    }

    /// The way on round the target at this distance, unless a wall is in it.
    fn round(&self, distance: f32) -> Option<Vec2> {
        if distance <= 0.0 || !self.brain.sees_target {
            return None;
        }
        let away = self.away();
        let along = away.perpendicular();
        let along = if along.dot(self.brain.facing) < 0.0 { -along } else { along };
        let way = (along + away * ((distance - self.distance()) / CIRCLE_SLACK)).unit();
        let look = way * (2.0 * self.body.radius);
        (self.senses.room.tick.walls.raycast_floor(self.body.position, look) >= 1.0).then_some(way)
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

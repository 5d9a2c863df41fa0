//! Turns real time into ticks. Hit-stop and slow motion only change how many it grants.

use crate::math::TICKS_PER_SECOND;

/// A longer frame is a stall. The time is written off, so that play does not lurch to catch up.
const LONGEST_FRAME: f32 = 0.2;
const SLOW_MOTION_RATE: f32 = 0.3;

/// The part of a frame's length that counts.
pub fn usable_time(dt: f32) -> f32 {
    if (0.0..=LONGEST_FRAME).contains(&dt) { dt } else { 1.0 / TICKS_PER_SECOND as f32 }
}

#[derive(Debug, Default)]
pub struct Clock {
    /// In ticks.
    owed: f64,
    stopped_for: f32,
    slowed_for: f32,
    /// The game time that the last frame covered, in seconds.
    pub elapsed: f32,
    /// The share of that time for which it grants no ticks, so that the run slows and effects do not.
    pub drag: f32,
}

impl Clock {
    pub fn advance(&mut self, dt: f32, speed: f32) -> u32 {
        let stopped = dt.min(self.stopped_for);
        let slowed = (dt - stopped).min(self.slowed_for);
        self.stopped_for -= stopped;
        self.slowed_for -= slowed;
        self.elapsed = (dt - stopped - slowed * (1.0 - SLOW_MOTION_RATE)) * speed;
        self.owed += f64::from(self.elapsed * (1.0 - self.drag)) * f64::from(TICKS_PER_SECOND);
        let ticks = self.owed.floor();
        self.owed -= ticks;
        ticks as u32
    }

    pub fn stop_for(&mut self, seconds: f32) {
        self.stopped_for = self.stopped_for.max(seconds);
    }

    pub fn slow_for(&mut self, seconds: f32) {
        self.slowed_for = self.slowed_for.max(seconds);
    }

    /// How far between the last tick and the next the picture should be drawn.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}

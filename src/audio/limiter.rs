//! The last thing before the speakers: whatever is played, the mix never clips.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

const CEILING: f32 = 0.89;
const RELEASE_SECONDS: f32 = 0.2;

#[derive(Default)]
pub struct Limiter {
    peak: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let release = 1.0 - dt as f32 / RELEASE_SECONDS;
        for frame in frames {
            self.peak =
                (self.peak * release).max(frame.left.abs()).max(frame.right.abs()).max(CEILING);
            *frame *= CEILING / self.peak;
        }
    }
}

//! What Auto quality picks, from the frame times of fights.

/// A verdict takes this many frames.
const SAMPLE: usize = 90;
/// A median frame that is longer than this is under 50 a second.
const SLOW_SECONDS: f32 = 0.0205;
/// Low must cut the frame time to this share, or it is not the drawing that is slow.
const WORTHWHILE: f32 = 0.87;

/// It only ever moves down this list, so it switches twice at most.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Verdict {
    #[default]
    HighWhileFast,
    /// With the median frame on High.
    TryingLow(f32),
    Low,
    /// As on a display of 30 Hz.
    HighRegardless,
}

#[derive(Debug, Default)]
pub struct AutoQuality {
    verdict: Verdict,
    frames: Vec<f32>,
}

impl AutoQuality {
    pub fn is_high(&self) -> bool {
        matches!(self.verdict, Verdict::HighWhileFast | Verdict::HighRegardless)
    }

    pub fn note(&mut self, seconds: f32) {
        self.frames.push(seconds);
        // A very slow machine should not have to wait for a whole sample.
        if self.frames.len() < SAMPLE
            && (self.frames.len() < 12 || self.frames.iter().sum::<f32>() < 2.0)
        {
            return;
        }
        let mut frames = std::mem::take(&mut self.frames);
        frames.sort_by(f32::total_cmp);
        let median = frames[frames.len() / 2];
        let is_paced = frames[frames.len() * 9 / 10] < 1.1 * frames[frames.len() / 10];
        self.verdict = match self.verdict {
            Verdict::HighWhileFast if median > SLOW_SECONDS => Verdict::TryingLow(median),
            Verdict::TryingLow(high)
                if is_paced && median > WORTHWHILE * high && median < 0.035 =>
            {
                Verdict::HighRegardless
            }
            Verdict::TryingLow(_) => Verdict::Low,
            verdict => verdict,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::AutoQuality;

    /// Each choice that it makes over a minute, given a frame's milliseconds by its number and quality.
    fn choices(millis: impl Fn(u32, bool) -> f32) -> Vec<bool> {
        let mut auto = AutoQuality::default();
        let mut choices = vec![auto.is_high()];
        for frame in 0..3600 {
            auto.note(millis(frame, auto.is_high()) / 1000.0);
            choices.push(auto.is_high());
        }
        choices.dedup();
        choices
    }

    #[test]
    fn auto_picks_by_frame_time_and_does_not_flicker() {
        let with_stalls = |frame: u32, _| if frame.is_multiple_of(10) { 200.0 } else { 16.7 };
        assert_eq!(choices(with_stalls), [true]);
        assert_eq!(choices(|_, is_high| if is_high { 24.0 } else { 9.0 }), [true, false]);
        assert_eq!(choices(|_, is_high| if is_high { 300.0 } else { 280.0 }), [true, false]);
        assert_eq!(choices(|_, _| 33.3), [true, false, true], "Low is no use at 30 Hz");
        let fitful =
            |frame: u32, is_high| if is_high && frame / 200 % 2 == 1 { 30.0 } else { 12.0 };
        assert_eq!(choices(fitful), [true, false]);
    }
}

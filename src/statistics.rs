//! Estimates with their uncertainty.

use crate::rng::{Purpose, Stream};

const RESAMPLES: usize = 400;
/// For 95% intervals.
const Z: f64 = 1.96;

/// A figure, and the same figure from resamples of the seeds. Not a number if no run bears on it.
#[derive(Clone, Debug)]
pub struct Estimate {
    pub value: f64,
    pub interval: (f64, f64),
    pub resampled: Vec<f64>,
}

impl Estimate {
    /// `statistic` is given a list of seed indices. Equal counts give equal resamples, so two
    /// estimates over the same seeds are paired.
    pub fn bootstrap(count: usize, statistic: impl Fn(&[usize]) -> f64) -> Self {
        let mut rng = Stream::new("bootstrap", Purpose::Statistics, 0);
        let resample = |_| statistic(&(0..count).map(|_| rng.below(count)).collect::<Vec<_>>());
        let resampled = (0..RESAMPLES).map(resample).collect();
        Self::new(statistic(&Vec::from_iter(0..count)), resampled)
    }

    fn new(value: f64, resampled: Vec<f64>) -> Self {
        let at = |part| quantile(resampled.iter().copied().filter(|it| !it.is_nan()), part);
        Self { value, interval: (at(0.025), at(0.975)), resampled }
    }

    /// For a percentage of `count` runs. Wilson's interval stays honest at none and at all.
    pub fn with_wilson_interval(self, count: usize) -> Self {
        let share = self.value / 100.0;
        let count = count as f64;
        let centre = share + Z * Z / (2.0 * count);
        let reach = Z * (share * (1.0 - share) / count + Z * Z / (4.0 * count * count)).sqrt();
        let end =
            |sign: f64| (100.0 * (centre + sign * reach) / (1.0 + Z * Z / count)).clamp(0.0, 100.0);
        Self { interval: (end(-1.0), end(1.0)), ..self }
    }

    pub fn is_clear_of_zero(&self) -> bool {
        self.interval.0 > 0.0 || self.interval.1 < 0.0
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self::new(
            self.value - other.value,
            self.resampled.iter().zip(&other.resampled).map(|(a, b)| a - b).collect(),
        )
    }
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(values, 0.5)
}

fn quantile(values: impl IntoIterator<Item = f64>, part: f64) -> f64 {
    let mut sorted = Vec::from_iter(values);
    sorted.sort_by(f64::total_cmp);
    let place = part * sorted.len().saturating_sub(1) as f64;
    let ends = sorted.get(place.floor() as usize).zip(sorted.get(place.ceil() as usize));
    ends.map_or(f64::NAN, |(low, high)| low + (high - low) * place.fract())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn medians_of_odd_even_and_empty_lists() {
        assert_eq!((median([9.0, 1.0, 2.0]), median([4.0, 1.0, 2.0, 9.0])), (2.0, 3.0));
        assert!(median([]).is_nan());
    }

    #[test]
    fn wilson_intervals_match_the_formula_at_none_and_at_half() {
        let interval =
            |percent| Estimate::bootstrap(100, |_| percent).with_wilson_interval(100).interval;
        assert!(interval(0.0).0 < 1e-9 && (interval(0.0).1 - 3.70).abs() < 0.01);
        assert!((interval(50.0).0 - 40.38).abs() < 0.01);
    }

    #[test]
    fn pairing_finds_a_shift_that_is_far_smaller_than_the_spread() {
        let shifted = |by: f64| {
            Estimate::bootstrap(100, |seeds| mean(seeds.iter().map(|seed| *seed as f64 + by)))
        };
        let old = shifted(0.0);
        let new = shifted(1.0);
        assert!((10.0..13.0).contains(&(old.interval.1 - old.interval.0)), "{:?}", old.interval);
        assert!(new.minus(&old).interval.0 > 0.99);
    }
}

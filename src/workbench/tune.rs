//! Searching keys until targets hold, and then undoing as much of the change as they allow.
//!
//! Every candidate plays the same seeds, so that differences are the tables' and not luck's. What
//! is found must then hold on seeds that the search never saw.

use super::lab::{Lab, Progress};
use super::targets::{Judgement, Strictness, judge};
use crate::balance::{Tables, TablesBuilder};
use crate::rng::{Purpose, Stream};

/// Search rounds; each has seeds of its own, and more of them than the last.
const ROUNDS: u32 = 3;
/// A candidate holds when each check is missed in at most this share of its resamples.
const TOLERATED_RISK: f64 = 0.1;
const HALVINGS: u32 = 3;

#[derive(Clone, Debug)]
pub struct Parameter {
    pub key: String,
    pub low: f64,
    pub high: f64,
    /// Its value in the tables as they are.
    pub start: f64,
    pub whole: bool,
}

impl Parameter {
    /// In range, and to about a hundredth of it, which reads better in a table than noise does.
    fn tidy(&self, value: f64) -> f64 {
        let decimals =
            if self.whole { 0 } else { (2 - (self.high - self.low).log10().round() as i32).max(0) };
        let scale = 10f64.powi(decimals);
        ((value * scale).round() / scale).clamp(self.low, self.high)
    }
}

pub struct Tuner<'a> {
    pub base: TablesBuilder,
    pub parameters: Vec<Parameter>,
    pub targets: Vec<String>,
    /// Seeds a row while searching; confirming takes four times as many.
    pub runs: u32,
    /// Candidates for each round.
    pub tries: u32,
    pub progress: &'a dyn Progress,
    pub log: &'a dyn Fn(String),
}

pub struct Tuning {
    /// Only the keys that had to change.
    pub changes: Vec<(String, f64)>,
    pub confirmation: Vec<Judgement>,
    pub confirmed: bool,
}

type Point = Vec<f64>;

impl Tuner<'_> {
    /// The confirmed result, or else the nearest miss.
    pub fn tune(&self) -> Tuning {
        let start: Point = self.parameters.iter().map(|parameter| parameter.start).collect();
        let mut best = start.clone();
        let mut tuning = self.confirm(&start, 0);
        for round in 1..=ROUNDS {
            if tuning.confirmed {
                break;
            }
            let mut trial = Trial { tuner: self, round, known: Vec::new() };
            let holds;
            (best, holds) = trial.search(best);
            let candidates = if holds { trial.shrink(&best, &start) } else { vec![best.clone()] };
            for (attempt, point) in (1..).zip(&candidates) {
                tuning = self.confirm(point, 2 * round + attempt);
                if tuning.confirmed {
                    break;
                }
            }
            if !holds {
                break;
            }
        }
        tuning
    }

    fn changes(&self, point: &Point) -> Vec<(String, f64)> {
        let changed = self
            .parameters
            .iter()
            .zip(point)
            .filter(|(parameter, value)| parameter.start != **value);
        changed.map(|(parameter, value)| (parameter.key.clone(), *value)).collect()
    }

    fn describe(&self, point: &Point) -> String {
        let pairs = self
            .parameters
            .iter()
            .zip(point)
            .map(|(parameter, value)| format!("{}={value}", parameter.key));
        pairs.collect::<Vec<_>>().join(" ")
    }

    /// `None` if those values break a rule between keys.
    fn tables(&self, point: &Point) -> Option<Tables> {
        self.changes(point)
            .iter()
            .fold(self.base.clone(), |tables, (key, value)| tables.set(key, value))
            .build()
            .ok()
    }

    fn confirm(&self, point: &Point, attempt: u32) -> Tuning {
        let judged = |tables| {
            let mut lab =
                Lab::new(tables, &format!("confirm{attempt}"), 4 * self.runs, self.progress);
            judge(&mut lab, |name| self.targets.iter().any(|target| target == name))
        };
        let confirmation = self.tables(point).map(judged).unwrap_or_default();
        let confirmed =
            !confirmation.is_empty() && confirmation.iter().all(|it| it.is_met(Strictness::Figure));
        (self.log)(format!(
            "on fresh seeds {}: {}",
            self.describe(point),
            if confirmed { "holds" } else { "misses" }
        ));
        Tuning { changes: self.changes(point), confirmation, confirmed }
    }
}

/// One round of the search.
struct Trial<'a> {
    tuner: &'a Tuner<'a>,
    round: u32,
    known: Vec<(Point, f64)>,
}

impl Trial<'_> {
    /// Zero if the targets hold with room to spare. It stops counting once past `enough`.
    fn loss(&mut self, point: &Point, enough: f64) -> f64 {
        if let Some((_, loss)) = self.known.iter().find(|(known, _)| known == point) {
            return *loss;
        }
        let tuner = self.tuner;
        let Some(tables) = tuner.tables(point) else { return f64::MAX };
        let mut lab = Lab::new(
            tables,
            &format!("search{}", self.round),
            tuner.runs * self.round,
            tuner.progress,
        );
        let mut loss = 0.0;
        for target in &tuner.targets {
            if loss <= enough {
                let risks = judge(&mut lab, |name| name == target).into_iter().map(|it| it.risk());
                loss += risks
                    .filter(|(share, _)| *share > TOLERATED_RISK)
                    .fold(0.0, |sum, (share, by)| sum + by + 0.1 * share);
            }
        }
        (tuner.log)(format!(
            "tried {}: {}",
            tuner.describe(point),
            if loss == 0.0 { "holds".into() } else { format!("off by {loss:.3}") }
        ));
        self.known.push((point.clone(), loss));
        loss
    }

    /// First points spread over all ranges, then ever smaller steps from the best so far.
    fn search(&mut self, from: Point) -> (Point, bool) {
        let parameters = &self.tuner.parameters;
        let tries = self.tuner.tries;
        let mut rng = Stream::new("tune", Purpose::Statistics, self.round);
        let mut best = (self.loss(&from, f64::MAX), from);
        for attempt in 0..tries {
            if best.0 == 0.0 {
                break;
            }
            let reach = 0.35 * (1.0 - 0.8 * f64::from(attempt) / f64::from(tries));
            let value = |(parameter, near): (&Parameter, &f64)| {
                let span = parameter.high - parameter.low;
                parameter.tidy(match attempt {
                    0 => parameter.low + span / 2.0,
                    _ if attempt < tries / 4 => parameter.low + span * f64::from(rng.unit()),
                    _ => near + span * reach * f64::from(rng.bell()),
                })
            };
            let candidate: Point = parameters.iter().zip(&best.1).map(value).collect();
            let loss = self.loss(&candidate, best.0);
            // Taking ties lets it walk across the flat stretches that medians make.
            if loss <= best.0 {
                best = (loss, candidate);
            }
        }
        (best.1, best.0 == 0.0)
    }

    /// Puts back each key that can be spared, then draws the others toward where they began.
    /// The smallest change comes first; the one before the drawing follows, in case that went too far.
    fn shrink(&mut self, found: &Point, start: &Point) -> Vec<Point> {
        let parameters = &self.tuner.parameters;
        let mut point = found.clone();
        for (index, original) in start.iter().enumerate() {
            let mut spared = point.clone();
            spared[index] = *original;
            if self.loss(&spared, 0.0) == 0.0 {
                point = spared;
            }
        }
        let mut failing = start.clone();
        let fewest_keys = point.clone();
        for _ in 0..HALVINGS {
            let halfway = |(parameter, (a, b)): (&Parameter, (&f64, &f64))| {
                if a == b { *a } else { parameter.tidy(f64::midpoint(*a, *b)) }
            };
            let middle: Point =
                parameters.iter().zip(failing.iter().zip(&point)).map(halfway).collect();
            if self.loss(&middle, 0.0) == 0.0 { point = middle } else { failing = middle }
        }
        let mut candidates = vec![point, fewest_keys];
        candidates.dedup();
        candidates
    }
}

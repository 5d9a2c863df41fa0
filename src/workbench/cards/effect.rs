//! How much better runs went with a card than without it, and how sure that is.

use crate::balance::Rules;
use crate::balance::schema::{Card, Check, Measure};
use crate::replay::Summary;
use crate::sim::RoomReport;
use crate::statistics::{Estimate, mean};

pub const FIGURES: [&str; 5] = ["wins", "rooms", "bullets", "health", "heat"];
pub const WINS: usize = 0;
/// Unless a target says otherwise, a card is of use once some figure is better by this many standard errors.
const SIGNIFICANT: f64 = 1.96;

pub struct CardEffect {
    pub card: Card,
    pub key: String,
    /// A recipe may add any number of wins, and a curse may cost any.
    is_a_recipe: bool,
    is_a_curse: bool,
    /// For each seed, how much better each of the figures was with the card.
    pairs: Vec<[f64; FIGURES.len()]>,
    /// For each run without the card, 100 if it was won and otherwise 0.
    baseline: Vec<f64>,
}

impl CardEffect {
    /// `without` begins with the seeds of `with`. Wins are set against all of it, because a seed
    /// says little about who wins, and a few lucky runs would otherwise count against every card.
    pub fn new(rules: &Rules, card: Card, with: &[Summary], without: &[Summary]) -> Self {
        let baseline: Vec<f64> = without.iter().map(win_points).collect();
        let usual_wins = mean(baseline.iter().copied());
        Self {
            card,
            key: format!("{}.{}", card.group(), rules.card_name(card)),
            is_a_recipe: rules.is_a_recipe(card),
            is_a_curse: rules.tech(card).is_some_and(|tech| tech.curse),
            pairs: with.iter().zip(without).map(|(a, b)| compare(a, b, usual_wins)).collect(),
            baseline,
        }
    }

    pub fn pairs(&self) -> usize {
        self.pairs.len()
    }

    pub fn overall(&self, figure: usize) -> f64 {
        self.gain(figure, &self.all_seeds())
    }

    /// The figure that it improves by the most standard errors, and by how many.
    pub fn overall_benefit(&self) -> (usize, f64) {
        self.benefit(&self.all_seeds())
    }

    pub fn is_judged_by(&self, measure: Measure) -> bool {
        match measure {
            Measure::CardWinGain => !self.is_a_recipe,
            Measure::CardWinCost => !self.is_a_curse,
            _ => true,
        }
    }

    pub fn estimate(&self, measure: Measure) -> Estimate {
        let wins = || Estimate::bootstrap(self.pairs(), |seeds| self.gain(WINS, seeds));
        let usual_wins = mean(self.baseline.iter().copied());
        let luck = || {
            Estimate::bootstrap(self.baseline.len(), |seeds| {
                mean(seeds.iter().map(|seed| self.baseline[*seed])) - usual_wins
            })
        };
        match measure {
            Measure::CardWinGain => wins().minus(&luck()),
            Measure::CardWinCost => luck().minus(&wins()),
            _ => Estimate::bootstrap(self.pairs(), |seeds| self.benefit(seeds).1),
        }
    }

    /// By how many standard errors it is inside the nearest limit. Negative if it is outside one.
    pub fn margin(&self, rules: &Rules) -> f64 {
        let wins = self.overall(WINS);
        // A few runs that all end alike would look certain, so they are taken to vary as the baseline does.
        let runs_for_each_pair = self.baseline.len() as f64 / self.pairs() as f64;
        let least_error = (variance_of_mean(&self.baseline) * runs_for_each_pair).sqrt();
        let error = self.error(WINS, &self.all_seeds()).max(least_error);
        let margin = |check: &Check| {
            let figure = match check.measure {
                Measure::CardWinGain => wins,
                Measure::CardWinCost => -wins,
                _ => return None,
            };
            let most = check.at_most.filter(|_| self.is_judged_by(check.measure))?;
            Some((f64::from(most.get()) - figure) / error)
        };
        let checks = || rules.target.values().flat_map(|target| target.check.values());
        let least_benefit = checks()
            .filter(|check| check.measure == Measure::CardBenefit)
            .find_map(|check| check.at_least)
            .map_or(SIGNIFICANT, |least| least.get().into());
        checks().filter_map(margin).fold(self.overall_benefit().1 - least_benefit, f64::min)
    }

    fn all_seeds(&self) -> Vec<usize> {
        (0..self.pairs()).collect()
    }

    fn gain(&self, figure: usize, seeds: &[usize]) -> f64 {
        mean(seeds.iter().map(|seed| self.pairs[*seed][figure]))
    }

    fn error(&self, figure: usize, seeds: &[usize]) -> f64 {
        let own: Vec<f64> = seeds.iter().map(|seed| self.pairs[*seed][figure]).collect();
        let of_baseline = if figure == WINS { variance_of_mean(&self.baseline) } else { 0.0 };
        (variance_of_mean(&own) + of_baseline).sqrt().max(1e-6)
    }

    fn benefit(&self, seeds: &[usize]) -> (usize, f64) {
        let score = |figure: usize| self.gain(figure, seeds) / self.error(figure, seeds);
        (0..FIGURES.len())
            .map(|it| (it, score(it).min(99.0)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_default()
    }
}

fn variance_of_mean(values: &[f64]) -> f64 {
    let centre = mean(values.iter().copied());
    mean(values.iter().map(|value| (value - centre).powi(2))) / values.len() as f64
}

fn win_points(run: &Summary) -> f64 {
    100.0 * f64::from(run.is_victory())
}

/// Bullets, health and heat are compared over the rooms that both runs cleared.
fn compare(with: &Summary, without: &Summary, usual_wins: f64) -> [f64; FIGURES.len()] {
    let shared = || with.rooms.iter().zip(&without.rooms).filter(|(a, b)| a.cleared && b.cleared);
    let better = |of: fn(&RoomReport) -> f64| {
        shared().map(|(a, b)| of(a) - of(b)).sum::<f64>() / shared().count().max(1) as f64
    };
    let cleared = |run: &Summary| run.rooms.iter().filter(|room| room.cleared).count() as f64;
    [
        win_points(with) - usual_wins,
        cleared(with) - cleared(without),
        better(|room| room.bullets.into()),
        better(|room| room.health.into()),
        better(|room| -f64::from(room.hot_ticks.seconds())),
    ]
}

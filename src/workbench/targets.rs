//! Judging the targets.

use serde_json::{Value, json};

use super::lab::Lab;
use super::measures::{self, Measurement};
use super::table::{Table, interval, number};
use crate::balance::schema::Check;
use crate::statistics::mean;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// On the fixed seeds: the figure itself must lie in range.
    Figure,
    /// On any others: a miss means that its whole interval lies outside.
    Interval,
}

/// One check of one target, for one kind of bot.
pub struct Judgement {
    pub target: String,
    pub check: Check,
    pub reading: Measurement,
}

/// Judges the enabled targets that `wanted` lets through.
pub fn judge(lab: &mut Lab<'_>, wanted: impl Fn(&str) -> bool) -> Vec<Judgement> {
    let tables = lab.tables.clone();
    let mut judgements = Vec::new();
    for (_, name, target) in
        tables.rules().target.iter().filter(|(_, name, it)| it.enabled && wanted(name))
    {
        judgements
            .extend(target.check.iter().flat_map(|(.., check)| Judgement::of(lab, name, check)));
    }
    judgements
}

impl Judgement {
    pub fn of(lab: &mut Lab<'_>, target: &str, check: &Check) -> Vec<Self> {
        let judged = |reading| Self { target: target.into(), check: check.clone(), reading };
        measures::read(lab, check).into_iter().map(judged).collect()
    }

    fn range(&self) -> (f64, f64) {
        let Check { at_least, at_most, .. } = self.check;
        (
            at_least.map_or(f64::MIN, |it| it.get().into()),
            at_most.map_or(f64::MAX, |it| it.get().into()),
        )
    }

    /// How far a value lies outside the range, as a share of the bound that it breaks.
    fn overshoot(&self, value: f64) -> f64 {
        let (least, most) = self.range();
        let beyond =
            ((least - value) / least.abs().max(1.0)).max((value - most) / most.abs().max(1.0));
        if value.is_nan() { 1.0 } else { beyond.max(0.0) }
    }

    pub fn is_met(&self, strictness: Strictness) -> bool {
        let estimate = &self.reading.estimate;
        let (least, most) = self.range();
        self.overshoot(estimate.value) == 0.0
            || strictness == Strictness::Interval
                && estimate.interval.0 <= most
                && estimate.interval.1 >= least
    }

    /// The share of resamples in which it is missed, and by how much on average.
    pub fn risk(&self) -> (f64, f64) {
        let overshoots =
            || self.reading.estimate.resampled.iter().map(|value| self.overshoot(*value));
        (mean(overshoots().map(|by| f64::from(by > 0.0))), mean(overshoots()))
    }

    pub fn measure(&self) -> String {
        json!(self.check.measure).as_str().unwrap_or_default().replace('_', " ")
    }

    pub fn verdict(&self, strictness: Strictness) -> &'static str {
        match (self.is_met(Strictness::Figure), self.is_met(strictness)) {
            (true, _) => "met",
            (false, true) => "met within noise",
            (false, false) => "MISSED",
        }
    }

    fn wanted(&self) -> String {
        match (self.check.at_least.map(|it| it.get()), self.check.at_most.map(|it| it.get())) {
            (Some(least), Some(most)) => format!("{least} to {most}"),
            (Some(least), None) => format!("at least {least}"),
            (None, Some(most)) => format!("at most {most}"),
            (None, None) => "any".into(),
        }
    }

    pub fn table(judgements: &[Self], strictness: Strictness) -> Table {
        let row = |it: &Self| {
            let estimate = &it.reading.estimate;
            let subject = it.reading.subject.clone();
            vec![
                it.target.clone(),
                it.measure(),
                subject,
                number(estimate.value),
                interval(estimate),
                it.wanted(),
                it.verdict(strictness).into(),
            ]
        };
        Table::new(
            &["target", "measure", "bots", "result", "95% interval", "wanted", "verdict"],
            judgements.iter().map(row),
        )
    }

    pub fn to_json(&self, strictness: Strictness) -> Value {
        let estimate = &self.reading.estimate;
        let check = &self.check;
        json!({
            "target": self.target, "measure": check.measure, "bots": self.reading.subject,
            "value": estimate.value, "low": estimate.interval.0, "high": estimate.interval.1,
            "at_least": check.at_least, "at_most": check.at_most, "met": self.is_met(strictness),
        })
    }
}

//! The main figures of one kind of run, played on many seeds: what `card`, `sweep` and `compare` with RUN rest on.

use rayon::prelude::*;

use super::lab::{Cohort, Progress};
use super::table::{Table, interval, number};
use crate::balance::Tables;
use crate::replay::Summary;
use crate::sim::{RoomReport, Run, Setup, SetupError};
use crate::statistics::Estimate;

/// A figure is the sum of one thing over the runs, divided by the sum of another.
#[derive(Clone, Copy)]
pub struct Figure {
    pub name: &'static str,
    parts: fn(&Summary) -> (f64, f64),
}

pub const WINS: Figure = Figure { name: "won %", parts: |run| (percent(run.is_victory()), 1.0) };
pub const ROOMS: Figure =
    Figure { name: "rooms cleared", parts: |run| (total(run, |it| it.cleared.into()), 1.0) };
pub const FIGURES: [Figure; 7] = [
    WINS,
    ROOMS,
    Figure { name: "kills a minute", parts: |run| (total(run, |it| it.kills), minutes(run)) },
    Figure {
        name: "damage taken a minute",
        parts: |run| (total(run, |it| it.damage_taken), minutes(run)),
    },
    Figure { name: "ran dry %", parts: |run| (percent(run.first_dry_room().is_some()), 1.0) },
    Figure { name: "minutes of fighting", parts: |run| (minutes(run), 1.0) },
    Figure { name: "coins", parts: |run| (run.coins as f64, 1.0) },
];

fn percent(holds: bool) -> f64 {
    100.0 * f64::from(holds)
}

fn total(run: &Summary, of: fn(&RoomReport) -> u32) -> f64 {
    run.rooms.iter().map(|room| f64::from(of(room))).sum()
}

fn minutes(run: &Summary) -> f64 {
    f64::from(run.fight_ticks().seconds()) / 60.0
}

impl Figure {
    pub fn of(self, run: &Summary) -> f64 {
        let (part, whole) = (self.parts)(run);
        part / whole
    }

    pub fn estimate(self, runs: &[Summary]) -> Estimate {
        let parts: Vec<_> = runs.iter().map(self.parts).collect();
        let estimate = Estimate::bootstrap(runs.len(), |seeds| {
            let sum =
                |of: fn(&(f64, f64)) -> f64| seeds.iter().map(|it| of(&parts[*it])).sum::<f64>();
            sum(|it| it.0) / sum(|it| it.1)
        });
        if self.name.ends_with('%') { estimate.with_wilson_interval(runs.len()) } else { estimate }
    }
}

pub struct Study<'a> {
    pub tables: Tables,
    /// One for each seed.
    pub setups: Vec<Setup>,
    /// Only how it plays counts. What it starts with is in the setups.
    pub cohort: Cohort,
    pub progress: &'a dyn Progress,
}

impl Study<'_> {
    /// `change` may add to each setup.
    pub fn play(
        &self,
        what: &str,
        change: impl Fn(Setup) -> Setup + Sync,
    ) -> Result<Vec<Summary>, SetupError> {
        self.progress.begin(what, self.setups.len() as u32);
        let play = |setup: &Setup| {
            let mut run = Run::new(&self.tables, change(setup.clone()))?;
            self.cohort.bot().play(&mut run);
            self.progress.one_done();
            Ok(Summary::of(&run))
        };
        self.setups.par_iter().with_max_len(1).map(play).collect()
    }
}

/// Each figure before and after, on the same seeds.
pub fn contrast(headings: [&str; 2], before: &[Summary], after: &[Summary]) -> Table {
    let row = |figure: Figure| {
        let [was, is] = [before, after].map(|runs| figure.estimate(runs));
        let change = is.minus(&was);
        let verdict = if change.is_clear_of_zero() { "moved" } else { "noise" };
        let figures = [was.value, is.value, change.value].map(number);
        [&[figure.name.into()][..], &figures, &[interval(&change), verdict.into()]].concat()
    };
    let [old, new] = headings;
    Table::new(&["figure", old, new, "change", "95% interval", "verdict"], FIGURES.map(row))
}

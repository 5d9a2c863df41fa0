//! The runs that show a report's figures, each recorded again for its link.

use super::OutputFile;
use super::lab::{Cohort, Lab};
use crate::balance::Tables;
use crate::bot::{Bot, Build, Skill, play_campaign};
use crate::replay::Replay;
use crate::sim::{Run, Setup, SetupError};

use rayon::prelude::*;

/// Enough to play one run again.
#[derive(Clone, Debug, PartialEq)]
pub enum Example {
    Run(Cohort, Box<Setup>),
    /// By the seeds of the campaign and of the mission.
    Mission(Skill, String, String),
}

impl Example {
    pub fn run(cohort: Cohort, setup: Setup) -> Self {
        Self::Run(cohort, Box::new(setup))
    }

    fn record(&self, tables: &Tables) -> Option<Replay> {
        let (skill, campaign, mission) = match self {
            Self::Run(cohort, setup) => {
                return Some(Replay::of(&cohort.play(tables, *setup.clone())));
            }
            Self::Mission(skill, campaign, mission) => (skill, campaign, mission),
        };
        let mut found = None;
        let fly = |run: &mut Run| {
            Bot::new(Build::Mixed, *skill).play(run);
            if run.setup().seed() == mission {
                found = Some(Replay::of(run));
            }
            Ok::<_, SetupError>(())
        };
        play_campaign(tables, campaign, |own| own, fly).ok()?;
        found
    }
}

#[derive(Default)]
pub struct Examples(Vec<Example>);

impl Examples {
    /// Where its replay will be, within the report's folder.
    pub fn link(&mut self, example: Example) -> String {
        let place = self.0.iter().position(|known| *known == example).unwrap_or_else(|| {
            self.0.push(example);
            self.0.len() - 1
        });
        file(place)
    }

    pub fn files(&self, lab: &Lab<'_>) -> Vec<OutputFile> {
        let record = |(place, example): (usize, &Example)| {
            Some((file(place), example.record(&lab.tables)?.to_bytes()))
        };
        lab.for_each("replays", self.0.par_iter().enumerate(), record)
            .into_iter()
            .flatten()
            .collect()
    }
}

fn file(place: usize) -> String {
    format!("replays/figure-{}.replay", place + 1)
}

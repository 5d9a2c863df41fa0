//! How bots fare in whole campaigns.

use super::examples::Example;
use super::lab::Lab;
use super::measures::Measurement;
use super::table::{Table, number};
use crate::balance::Tables;
use crate::balance::schema::Measure;
use crate::bot::{Bot, Build, MOST_ATTEMPTS, Skill, play_campaign};
use crate::campaign::{Board, SectorId};
use crate::replay::Summary;
use crate::sim::{Run, SetupError};
use crate::statistics::{Estimate, mean, median};

pub const NOTE: &str = "Each campaign begins on a new profile, shops between missions, and takes the open sector \
    with the least threat. Minutes are those of won missions.";

pub struct Attempt {
    threat: u32,
    is_first_try: bool,
    run: Summary,
}

/// One campaign as a bot played it. It has no attempts if the tables have no campaign.
pub struct Conquest {
    attempts: Vec<Attempt>,
    is_complete: bool,
}

impl Conquest {
    pub fn play(tables: &Tables, skill: Skill, seed: &str) -> Self {
        let fly = |run: &mut Run| {
            Bot::new(Build::Mixed, skill).play(run);
            Ok::<_, SetupError>(())
        };
        let (runs, is_complete) = play_campaign(tables, seed, |own| own, fly).unwrap_or_default();
        let board = Board::new(tables.rules(), seed);
        let attempt = |(index, run): (usize, &Summary)| {
            let threat = board.as_ref()?.get(SectorId::numbered(run.sector?))?.threat;
            let is_first_try = runs[..index].iter().all(|earlier| earlier.sector != run.sector);
            Some(Attempt { threat, is_first_try, run: run.clone() })
        };
        Self { attempts: runs.iter().enumerate().filter_map(attempt).collect(), is_complete }
    }

    /// One that was given up counts as finished on the next.
    fn length(&self) -> f64 {
        if self.is_complete { self.attempts.len() as f64 } else { f64::from(MOST_ATTEMPTS + 1) }
    }
}

fn win_percent<'a>(attempts: impl Iterator<Item = &'a Attempt>) -> f64 {
    100.0 * mean(attempts.map(|it| f64::from(it.run.is_victory())))
}

fn minutes<'a>(attempts: impl Iterator<Item = &'a Attempt>) -> f64 {
    let won = attempts.filter(|it| it.run.is_victory());
    median(won.map(|it| f64::from(it.run.fight_ticks().seconds()) / 60.0))
}

fn levels(lab: &Lab<'_>) -> Vec<u32> {
    lab.tables.rules().campaign.iter().flat_map(|it| it.threat.keys()).map(|it| it.0).collect()
}

pub fn read(lab: &mut Lab<'_>, measure: Measure, skill: Skill) -> Option<Measurement> {
    if measure == Measure::OutermostSkillGap {
        let mut at_the_rim = |skill| read(lab, Measure::OutermostWinPercent, skill);
        let expert = at_the_rim(Skill::Expert)?;
        let estimate = expert.estimate.minus(&at_the_rim(Skill::Average)?.estimate);
        return Some(Measurement {
            subject: "expert and average campaigns".into(),
            estimate,
            ..expert
        });
    }
    let levels = levels(lab);
    let central = *levels.first()?;
    let outermost = *levels.last()?;
    let campaigns = lab.campaigns(skill);
    let estimate = Estimate::bootstrap(campaigns.len(), |seeds| {
        let attempts = || seeds.iter().flat_map(|seed| &campaigns[*seed].attempts);
        let first_tries =
            |threat| attempts().filter(move |it| it.is_first_try && it.threat == threat);
        match measure {
            Measure::CampaignAttempts => median(seeds.iter().map(|seed| campaigns[*seed].length())),
            Measure::CentralWinPercent => win_percent(first_tries(central)),
            Measure::OutermostWinPercent => win_percent(first_tries(outermost)),
            _ => minutes(attempts()),
        }
    });
    let threat = if measure == Measure::CentralWinPercent { central } else { outermost };
    let example = (1..).zip(campaigns.iter()).find_map(|(number, campaign)| {
        let won = campaign.attempts.iter().find(|it| it.threat == threat && it.run.is_victory())?;
        Some(Example::Mission(skill, lab.seed_numbered(number), won.run.seed.clone()))
    });
    Some(Measurement { subject: format!("{} campaigns", skill.name()), estimate, example })
}

pub fn table(lab: &mut Lab<'_>) -> Table {
    let mut rows = Vec::new();
    for (skill, threat) in [Skill::Average, Skill::Expert]
        .into_iter()
        .flat_map(|skill| levels(lab).into_iter().map(move |threat| (skill, threat)))
        .collect::<Vec<_>>()
    {
        let campaigns = lab.campaigns(skill);
        let all = || campaigns.iter().flat_map(|it| &it.attempts).filter(|it| it.threat == threat);
        let figures = [
            all().count() as f64,
            win_percent(all().filter(|it| it.is_first_try)),
            win_percent(all()),
            minutes(all()),
            100.0 * mean(all().map(|it| f64::from(it.run.first_dry_room().is_some()))),
            mean(all().map(|it| it.run.coins as f64)),
        ];
        rows.push(
            [skill.name().into(), threat.to_string()]
                .into_iter()
                .chain(figures.map(number))
                .collect(),
        );
    }
    let headings =
        ["skill", "threat", "attempts", "first tries won %", "won %", "minutes", "dry %", "coins"];
    Table::new(&headings, rows)
}

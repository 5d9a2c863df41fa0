//! What each measure of the targets means, in terms of runs.

use std::collections::BTreeMap;

use super::examples::Example;
use super::lab::{Career, Cohort, Lab, Row};
use super::{builds, campaigns, cards, restarts};
use crate::balance::schema::{Across, Check, Measure};
use crate::balance::{Attribute, Rules};
use crate::bot::{Build, DoorKind, Habit};
use crate::progress::Profile;
use crate::replay::{Standing, Summary};
use crate::sim::RoomReport;
use crate::statistics::{Estimate, mean, median};

/// The time that each room takes beyond its fight: the pad, the last beat and the cards.
pub const SECONDS_BETWEEN_FIGHTS: f64 = 4.0;
const FIRST_LATE_ROOM: u32 = 3;
/// The rungs of the ladder of pacts, below the highest.
const PACT_LEVELS: [u32; 3] = [0, 8, 16];

pub struct Measurement {
    /// Who played.
    pub subject: String,
    pub estimate: Estimate,
    /// A run that shows it.
    pub example: Option<Example>,
}

/// The item whose own figure is nearest to `wanted`.
pub fn nearest<T>(
    items: impl IntoIterator<Item = T>,
    wanted: f64,
    of: impl Fn(&T) -> f64,
) -> Option<T> {
    // One with no figure of its own has the greatest distance.
    items.into_iter().min_by(|a, b| (of(a) - wanted).abs().total_cmp(&(of(b) - wanted).abs()))
}

/// For a share of runs it is one of them, for a loss of wins a lost run, and otherwise a typical one.
fn example(
    rules: &Rules,
    measure: Measure,
    value: f64,
    cohort: Cohort,
    row: &Row,
) -> Option<Example> {
    let own = |run: &&Summary| figure(rules, measure, &[*run]);
    let run = match measure {
        Measure::WinSpread | Measure::WinStep | Measure::WinDeficit | Measure::WinGain => {
            nearest(row.iter(), 0.0, own)
        }
        Measure::WinPercent
        | Measure::EarlyDeathPercent
        | Measure::DryPercent
        | Measure::OvertimePercent
        | Measure::RecipePercent => nearest(row.iter(), 100.0, own),
        Measure::DeadliestPercent => {
            let deadliest = deaths(row.iter()).into_iter().next().map(|(cause, _)| cause);
            row.iter().find(|run| run.cause.as_ref().map(ToString::to_string) == deadliest)
        }
        Measure::CardShare => {
            let commonest = builds::commonest_card(row.iter().filter(|run| run.is_victory()));
            let (card, _) = commonest?;
            row.iter().find(|run| run.is_victory() && run.taken.iter().any(|it| *it == *card))
        }
        _ => nearest(row.iter(), value, own),
    };
    run.map(|run| Example::run(cohort, cohort.setup(rules, &run.seed)))
}

pub fn read(lab: &mut Lab<'_>, check: &Check) -> Vec<Measurement> {
    let measure = check.measure;
    let tables = lab.tables.clone();
    if matches!(measure, Measure::RunsToWin | Measure::ShopBoughtPercent) {
        let careers = lab.careers(check.skill);
        let figure = |career: &Career| match measure {
            Measure::RunsToWin => {
                career.runs.len() as f64 + f64::from(!career.runs.iter().any(Summary::is_victory))
            }
            _ => 100.0 * career.spent as f64 / tables.rules().shop_value() as f64,
        };
        let estimate = Estimate::bootstrap(careers.len(), |seeds| {
            median(seeds.iter().map(|seed| figure(&careers[*seed])))
        });
        let typical = nearest(careers.iter(), estimate.value, |career| figure(career));
        let cohort = Cohort { skill: check.skill, ..Cohort::default() };
        let example = typical.and_then(|it| Some(Example::run(cohort, it.last_setup.clone()?)));
        let subject = format!("{} careers", check.skill.name());
        return vec![Measurement { subject, estimate, example }];
    }

    if measure.is_of_campaigns() {
        return campaigns::read(lab, measure, check.skill).into_iter().collect();
    }

    let base = Cohort { skill: check.skill, shop: lab.ranks(check.shop), ..Cohort::default() };
    if matches!(measure, Measure::CardWinGain | Measure::CardWinCost | Measure::CardBenefit) {
        return cards::worst(lab, base, measure).into_iter().collect();
    }
    let rules = tables.rules();
    // By name, because a comparison brings the checks of one set of tables to another.
    let tier = check.tier.as_ref().and_then(|tier| rules.tier.find(&tier.name));
    let base = tier.map_or(base, |tier| base.on_tier(rules, tier));
    let base =
        Cohort { pact_level: check.pact_level.get().min(rules.highest_pact_level()), ..base };
    let cohorts = cohorts(rules, base, check.across);
    let of = |row: &Row, measure, seeds: &[usize]| {
        figure(tables.rules(), measure, &seeds.iter().map(|it| &row[*it]).collect::<Vec<_>>())
    };
    if matches!(measure, Measure::WinSpread | Measure::WinStep) {
        let rows: Vec<Row> = cohorts.iter().map(|cohort| lab.row(*cohort)).collect();
        let count = rows.iter().map(|row| row.len()).min().unwrap_or(0);
        let estimate = Estimate::bootstrap(count, |seeds| {
            let wins = || rows.iter().map(|row| of(row, Measure::WinPercent, seeds));
            match measure {
                Measure::WinStep => {
                    wins().zip(wins().skip(1)).map(|(a, b)| a - b).fold(f64::NAN, f64::min)
                }
                _ => wins().fold(f64::MIN, f64::max) - wins().fold(f64::MAX, f64::min),
            }
        });
        let set =
            check.across.map_or("mixed".into(), |across| format!("{across:?}").to_lowercase());
        let wins = |(_, row): &(&Cohort, &Row)| percent(row.iter(), Summary::is_victory);
        let weakest = nearest(cohorts.iter().zip(&rows), 0.0, wins);
        return vec![Measurement {
            subject: format!("{} {set}, shop {}", base.skill.name(), base.shop),
            example: weakest.and_then(|(cohort, row)| example(rules, measure, 0.0, *cohort, row)),
            estimate,
        }];
    }
    let reading = |cohort: Cohort| {
        let count = lab.runs_of(cohort) as usize;
        let mut estimate_for = |cohort| {
            let row = lab.row(cohort);
            Estimate::bootstrap(row.len(), |seeds| of(&row, measure, seeds))
        };
        let own = estimate_for(cohort);
        let estimate = match measure {
            Measure::WinDeficit => estimate_for(base).minus(&own),
            Measure::WinGain => own.minus(&estimate_for(base)),
            Measure::WinPercent
            | Measure::EarlyDeathPercent
            | Measure::DryPercent
            | Measure::OvertimePercent => own.with_wilson_interval(count),
            _ => own,
        };
        let example = example(rules, measure, estimate.value, cohort, &lab.row(cohort));
        Measurement { subject: cohort.name(rules), estimate, example }
    };
    cohorts.into_iter().map(reading).collect()
}

pub fn cohorts(rules: &Rules, base: Cohort, across: Option<Across>) -> Vec<Cohort> {
    let with = |habit| Cohort { habit: Some(habit), ..base };
    match across {
        None => vec![base],
        Some(Across::Tiers) => {
            rules.ladder().into_iter().map(|tier| base.on_tier(rules, tier)).collect()
        }
        Some(Across::Pacts) => {
            let highest = rules.highest_pact_level();
            let levels = PACT_LEVELS.into_iter().filter(|level| *level < highest).chain([highest]);
            levels.map(|pact_level| Cohort { pact_level, ..base }).collect()
        }
        Some(Across::Builds) => Build::ALL.iter().map(|&build| Cohort { build, ..base }).collect(),
        Some(Across::Mutations) => Attribute::ALL.map(Habit::AlwaysMutate).map(with).into(),
        Some(Across::Shortcuts) => {
            [Habit::NeverShoot, Habit::NeverUpgrade, Habit::NeverSpare].map(with).into()
        }
        Some(Across::Doors) => {
            DoorKind::all(rules).map(|it| Cohort { door: Some(it), ..base }).collect()
        }
        Some(Across::Teams) => {
            let sizes = rules.teams.iter().flat_map(|it| it.of.keys());
            sizes.map(|size| Cohort { friends: size.0 - 1, ..base }).collect()
        }
        Some(Across::Thrust) => vec![with(Habit::NeverThrust)],
        Some(Across::Picking) => [Habit::PlanCards, Habit::RandomCards].map(with).into(),
    }
}

pub fn percent<'a>(
    runs: impl IntoIterator<Item = &'a Summary>,
    holds: impl Fn(&Summary) -> bool,
) -> f64 {
    100.0 * mean(runs.into_iter().map(|run| f64::from(holds(run))))
}

fn figure(rules: &Rules, measure: Measure, runs: &[&Summary]) -> f64 {
    let all = || runs.iter().copied();
    let won = || all().filter(|run| run.is_victory());
    match measure {
        Measure::DeadliestPercent => {
            let deaths = deaths(all());
            let total: u32 = deaths.iter().map(|(_, count)| count).sum();
            deaths.first().map_or(0.0, |(_, most)| 100.0 * f64::from(*most) / f64::from(total))
        }
        Measure::ParPercent => par_percent(all().flat_map(|run| &run.rooms)),
        Measure::WinPercent
        | Measure::WinSpread
        | Measure::WinDeficit
        | Measure::WinGain
        | Measure::WinStep => percent(all(), Summary::is_victory),
        Measure::DeathRoom => {
            median(all().map(|run| f64::from(run.room + u32::from(run.is_victory()))))
        }
        Measure::EarlyDeathPercent => {
            percent(all(), |run| run.outcome == Standing::Defeat && run.room < FIRST_LATE_ROOM)
        }
        Measure::RoomsCleared => {
            mean(all().map(|run| run.rooms.iter().filter(|room| room.cleared).count() as f64))
        }
        Measure::DryPercent => percent(all(), |run| run.first_dry_room().is_some()),
        Measure::DryRoom => median(all().filter_map(Summary::first_dry_room).map(f64::from)),
        Measure::Coins => mean(all().map(|run| run.coins as f64)),
        Measure::Purchases => {
            let mut profile = Profile::default();
            profile.coins = median(all().map(|run| run.coins as f64)) as u64;
            profile.buy_cheapest_first(rules).into()
        }
        Measure::CoinRateRatio => {
            let mut before = (0.0, 0.0);
            let ratios = (1..=rules.last_room()).map(|room| {
                let (coins, minutes) = earnings(all(), room);
                let ratio = (coins / minutes) / (before.0 / before.1);
                before = (before.0 + coins, before.1 + minutes);
                ratio
            });
            // `min` passes over the first room, and any that nobody cleared.
            ratios.fold(f64::NAN, f64::min)
        }
        Measure::RestartRatio => restarts::ratio(runs),
        Measure::CardShare => builds::commonest_card(won()).map_or(f64::NAN, |(_, share)| share),
        Measure::RecipePercent => percent(won(), |run| builds::has_a_recipe(rules, run)),
        Measure::KillRateGrowth => builds::kill_rate_growth(rules, won()),
        Measure::LateCrowd => {
            median(builds::late_rooms(rules, won()).map(|room| f64::from(room.median_alive)))
        }
        Measure::RunningHotPercent => {
            let total = |of: fn(&RoomReport) -> u32| {
                all().flat_map(|run| &run.rooms).map(|room| f64::from(of(room))).sum::<f64>()
            };
            100.0 * total(|room| room.running_hot_ticks.0) / total(|room| room.ticks.0)
        }
        Measure::FightMinutes => {
            median(won().map(|run| f64::from(run.fight_ticks().seconds()) / 60.0))
        }
        Measure::EmptyPercent => {
            let total = |of: fn(&RoomReport) -> u32| {
                won().flat_map(|run| &run.rooms).map(|room| f64::from(of(room))).sum::<f64>()
            };
            100.0 * total(|room| room.empty_ticks.0) / total(|room| room.ticks.0)
        }
        Measure::OvertimePercent => {
            percent(all(), |run| run.rooms.iter().any(|room| room.overtime))
        }
        Measure::RunsToWin
        | Measure::ShopBoughtPercent
        | Measure::CardWinGain
        | Measure::CardWinCost
        | Measure::CardBenefit
        | Measure::CampaignAttempts
        | Measure::CentralWinPercent
        | Measure::OutermostWinPercent
        | Measure::OutermostSkillGap
        | Measure::MissionMinutes => f64::NAN,
    }
}

/// Each cause of death with its count, commonest first.
pub fn deaths<'a>(runs: impl Iterator<Item = &'a Summary>) -> Vec<(String, u32)> {
    let mut deaths: BTreeMap<String, u32> = BTreeMap::new();
    for cause in runs.filter_map(|run| run.cause.as_ref()) {
        *deaths.entry(cause.to_string()).or_default() += 1;
    }
    let mut deaths = Vec::from_iter(deaths);
    deaths.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    deaths
}

pub fn par_percent<'a>(rooms: impl Iterator<Item = &'a RoomReport>) -> f64 {
    100.0 * mean(rooms.filter(|room| room.cleared).map(|room| f64::from(room.met_par())))
}

pub fn visits<'a>(
    runs: impl Iterator<Item = &'a Summary>,
    room: u32,
) -> impl Iterator<Item = &'a RoomReport> {
    runs.filter_map(move |run| run.rooms.get(room as usize - 1))
}

/// The mean coins and minutes of clearing a room.
pub fn earnings<'a>(runs: impl Iterator<Item = &'a Summary> + Clone, room: u32) -> (f64, f64) {
    let cleared = || visits(runs.clone(), room).filter(|report| report.cleared);
    let seconds =
        mean(cleared().map(|report| f64::from(report.ticks.seconds()))) + SECONDS_BETWEEN_FIGHTS;
    (mean(cleared().map(|report| f64::from(report.coins))), seconds / 60.0)
}

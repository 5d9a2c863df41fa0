//! Figures about what runs grow into.

use std::collections::BTreeMap;

use super::measures::visits;
use crate::balance::Rules;
use crate::replay::Summary;
use crate::sim::RoomReport;

/// The first room with waves to speak of.
const EARLY_ROOM: u32 = 2;

pub fn has_a_recipe(rules: &Rules, run: &Summary) -> bool {
    run.taken.iter().filter_map(|name| rules.card(name)).any(|card| rules.is_a_recipe(card))
}

/// With the percentage of the runs that took it.
pub fn commonest_card<'a>(
    runs: impl Iterator<Item = &'a Summary> + Clone,
) -> Option<(&'a str, f64)> {
    let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
    for name in runs.clone().flat_map(|run| &run.taken) {
        *counts.entry(name).or_default() += 1;
    }
    let (name, count) = counts.into_iter().max_by_key(|(_, count)| *count)?;
    Some((name, 100.0 * f64::from(count) / runs.count() as f64))
}

/// The two rooms before the last, which is mostly its boss.
pub fn late_rooms<'a>(
    rules: &Rules,
    runs: impl Iterator<Item = &'a Summary>,
) -> impl Iterator<Item = &'a RoomReport> {
    let late = rules.last_room().saturating_sub(2)..rules.last_room();
    runs.flat_map(|run| &run.rooms).filter(move |report| late.contains(&report.room))
}

pub fn kill_rate_growth<'a>(rules: &Rules, runs: impl Iterator<Item = &'a Summary> + Clone) -> f64 {
    kill_rate(late_rooms(rules, runs.clone())) / kill_rate(visits(runs, EARLY_ROOM))
}

fn kill_rate<'a>(rooms: impl Iterator<Item = &'a RoomReport>) -> f64 {
    let (kills, seconds) = rooms.fold((0.0, 0.0), |(kills, seconds), room| {
        (kills + f64::from(room.kills), seconds + f64::from(room.ticks.seconds()))
    });
    kills / seconds
}

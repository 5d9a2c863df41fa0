//! Rules between keys. Types, ranges and dangling names are the decoder's job.
//!
//! These also run on tables with faults, so they follow links by name and never by id.

mod content;
mod doors;
mod floors;
mod idle_effects;
mod machines;
mod modes;
mod pacts_and_feats;
mod recipes;
mod summons;
mod telegraphs;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::fault::{Fault, Severity};
use super::flood::Flood;
use super::map::{MOST_HAZARDS, Map};
use super::names::Ordinal;
use super::schema::{Enemy, Exit, Measure, Room, Rules, State, Steer, Wave};
use super::tree::Node;
use crate::text::suggestion;

/// The most enemies that the waves of one room may hold.
pub const MOST_BODIES: f32 = 5000.0;

pub struct Finding {
    /// The keys involved. The one set in the highest layer takes the blame.
    pub keys: Vec<String>,
    fault: Fault,
}

impl Finding {
    pub fn is_warning(&self) -> bool {
        self.fault.severity == Severity::Warning
    }

    pub fn locate(self, tree: &Node) -> Fault {
        let nodes = self.keys.iter().rev().map(|key| tree.find_nearest(key));
        let place = nodes.max_by_key(|node| node.height).map(|node| node.key_place.clone());
        Fault { place, ..self.fault }
    }
}

#[derive(Default)]
struct Findings(Vec<Finding>);

impl Findings {
    fn add(&mut self, severity: Severity, keys: &[&str], cause: String, help: &str) {
        let fault = Fault { severity, ..Fault::new(cause, None).help(help) };
        self.0.push(Finding { keys: keys.iter().map(ToString::to_string).collect(), fault });
    }

    fn error(&mut self, keys: &[&str], cause: String, help: &str) {
        self.add(Severity::Error, keys, cause, help);
    }

    fn warning(&mut self, key: &str, cause: &str, help: &str) {
        self.add(Severity::Warning, &[key], format!("`{key}` {cause}"), help);
    }

    fn in_order(&mut self, (low_key, low): (&str, f32), (high_key, high): (&str, f32)) {
        if low >= high {
            let cause = format!("`{low_key}` ({low}) must be below `{high_key}` ({high})");
            self.error(&[low_key, high_key], cause, "lower the first or raise the second");
        }
    }
}

/// What the simulation needs in order to neither panic nor hang.
pub fn safety(rules: &Rules) -> Vec<Finding> {
    let mut found = Findings::default();
    rooms_are_playable(rules, &mut found);
    machines::are_within_limits(rules, &mut found);
    found.0
}

/// The groups that decide whether a floor can make a room.
pub const SHAPE_ROOMS: [&str; 4] = ["floor", "piece", "prop", "spawning"];

/// For tables that change one of [`SHAPE_ROOMS`], since making rooms takes longer than all other checks.
pub fn all_and_trial_rooms(rules: &Rules) -> Vec<Finding> {
    let mut found = Findings(all(rules));
    floors::make_rooms(rules, &mut found);
    found.0
}

/// Safety, and also whatever a designer cannot have meant.
pub fn all(rules: &Rules) -> Vec<Finding> {
    let mut found = Findings(safety(rules));
    thresholds_are_in_order(rules, &mut found);
    waves_have_enemies(rules, &mut found);
    for (_, name, enemy) in rules.enemy.iter() {
        behaviour_is_whole(&format!("enemy.{name}"), enemy, &mut found);
    }
    telegraphs::are_fair(rules, &mut found);
    machines::are_sound(rules, &mut found);
    content::can_appear(rules, &mut found);
    content::cards_are_sound(rules, &mut found);
    recipes::can_be_made(rules, &mut found);
    summons::come_from_enemies(rules, &mut found);
    summons::come_to_an_end(rules, &mut found);
    idle_effects::are_absent(rules, &mut found);
    hazards_are_laid(rules, &mut found);
    floors::are_sound(rules, &mut found);
    doors::are_sound(rules, &mut found);
    modes::are_playable(rules, &mut found);
    pacts_and_feats::are_sound(rules, &mut found);
    targets_can_be_judged(rules, &mut found);
    found.0
}

fn rooms_are_playable(rules: &Rules, found: &mut Findings) {
    for number in 1..=rules.last_room() {
        let key = format!("room.{number}");
        let Some(room) = rules.room.get(&Ordinal(number)) else {
            let help = format!("add `[{key}]`, or lower `arena.rooms`");
            found.error(&["arena.rooms", &key], format!("`{key}` is missing"), &help);
            continue;
        };
        let bodies: f32 = room.waves().map(|wave| most_bodies(rules, number, room, wave)).sum();
        if bodies > MOST_BODIES {
            let cause = format!("`{key}` can hold {bodies:.0} enemies; the limit is {MOST_BODIES}");
            found.error(&[&key], cause, "draw fewer points, or raise the enemies' `threat`");
        }
    }
    for (_, name, layout) in rules.layout.iter() {
        let key = format!("layout.{name}.map");
        let map = &layout.map;
        let needed = Map::clearance_for(rules.player.radius.get());
        let reaches_pad = Flood::new(map, map.entry, needed).steps_to(map, map.pad).is_some();
        if map.clearance(map.entry) < needed || !reaches_pad {
            let cause = format!("the player is too large to fly from `@` to `P` in `{key}`");
            found.error(&[&key, "player.radius"], cause, "widen the way, or shrink the player");
        }
        let widest = map.tiles().map(|tile| map.clearance(tile)).max().unwrap_or(0);
        for (_, name, enemy) in rules.enemy.iter() {
            if Map::clearance_for(enemy.radius.get()) > widest {
                let radius = format!("enemy.{name}.radius");
                let cause = format!("`enemy.{name}` is too large to stand anywhere in `{key}`");
                found.error(&[&radius, &key], cause, "clear some floor, or shrink the enemy");
                break;
            }
        }
    }
}

/// The worst case: every point is spent on the cheapest enemy.
fn most_bodies(rules: &Rules, number: u32, room: &Room, wave: &Wave) -> f32 {
    let members = wave.squads().flat_map(|squad| squad.values());
    let mut bodies = members.map(|count| count.get() as f32).sum::<f32>();
    for pool in wave.pick.iter().map(|tag| rules.pool(tag.as_str(), number)) {
        bodies += pool.iter().map(|id| rules.enemy[*id].pack.get()).max().unwrap_or(0) as f32;
    }
    for (tag, points) in &wave.draw {
        let pool = rules.pool(tag.as_str(), number).into_iter();
        let cheapest = pool.map(|id| rules.enemy[id].threat.get()).fold(f32::MAX, f32::min);
        bodies += room.crowd_percent.of(points.get()) / cheapest;
    }
    bodies
}

fn thresholds_are_in_order(rules: &Rules, found: &mut Findings) {
    let core = &rules.core;
    let spawning = &rules.spawning;
    let warning = ("core.warning", core.warning.get());
    found.in_order(("core.recovery", core.recovery.get()), warning);
    found.in_order(warning, ("core.shutdown", core.shutdown.get()));
    let nearest = ("spawning.nearest", spawning.nearest.get());
    found.in_order(("spawning.keep_clear", spawning.keep_clear.get()), nearest);
    found.in_order(nearest, ("spawning.farthest", spawning.farthest.get()));
    for (key, value) in [
        ("player.speed", rules.player.speed.get()),
        ("player.acceleration", rules.player.acceleration.get()),
        ("arena.pad_radius", rules.arena.pad_radius.get()),
    ] {
        if value < 10.0 {
            let cause = format!("with `{key}` at {value} the player cannot start a fight");
            found.error(&[key], cause, "make it 10 or more");
        }
    }
}

fn hazards_are_laid(rules: &Rules, found: &mut Findings) {
    for (_, name, layout) in rules.layout.iter() {
        let count = layout.map.hazards.len();
        if count > MOST_HAZARDS {
            let cause = format!("has {count} hazards, and only the first {MOST_HAZARDS} are laid");
            found.warning(&format!("layout.{name}.map"), &cause, "draw fewer `*`");
        }
    }
}

fn waves_have_enemies(rules: &Rules, found: &mut Findings) {
    let enemies = || rules.enemy.iter().map(|(.., enemy)| enemy);
    let tags: BTreeSet<&str> = enemies().flat_map(|e| &e.tags).map(|tag| tag.as_str()).collect();
    for (Ordinal(number), room) in &rules.room {
        if *number > rules.last_room() {
            found.warning(&format!("room.{number}"), "is never played", "raise `arena.rooms`");
        }
        if let Some(par) = room.par {
            let cause = format!("overrides the computed par with {}", par.get());
            found.warning(
                &format!("room.{number}.par"),
                &cause,
                "`par_percent` would follow the waves",
            );
        }
        for (Ordinal(wave), plan) in room.wave.iter().filter(|(_, wave)| wave.enabled) {
            let picked = plan.pick.iter().map(|tag| (tag.as_str(), "pick".to_owned()));
            let drawn = plan.draw.keys().map(|tag| (tag.as_str(), format!("draw.{tag}")));
            for (tag, key) in picked.chain(drawn) {
                let key = format!("room.{number}.wave.{wave}.{key}");
                if !tags.contains(tag) {
                    let cause = format!("`{key}`: no enemy has the tag `{tag}`");
                    found.error(&[&key], cause, &suggestion(tag, tags.iter().copied()));
                } else if rules.pool(tag, *number).is_empty() {
                    let help = "each enemy with this tag is disabled or has a later `first_room`";
                    found.warning(&key, "draws nothing", help);
                }
            }
        }
    }
}

fn behaviour_is_whole(key: &str, enemy: &Enemy, found: &mut Findings) {
    let phases = enemy.phase.values().chain(&enemy.extra_phase);
    let starts = phases.map(|phase| &phase.start).chain([&enemy.start]);
    let mut open: Vec<&str> = starts.map(|start| start.name.as_str()).collect();
    let mut reached = BTreeSet::from_iter(open.iter().copied());
    let thresholds = enemy.phase.iter().map(|(Ordinal(number), phase)| {
        (format!("{key}.phase.{number}.below_percent"), phase.below_percent.get())
    });
    for pair in thresholds.collect::<Vec<_>>().windows(2) {
        found.in_order((&pair[1].0, pair[1].1), (&pair[0].0, pair[0].1));
    }
    if enemy.flies && enemy.role.is_required() {
        let cause = format!("`{key}` must die, so it must be open to a ram and cannot fly");
        found.error(&[&format!("{key}.flies")], cause, "take out `flies`, or change its `role`");
    }
    while let Some(name) = open.pop() {
        let exits = enemy.state.get(name).into_iter().flat_map(|state| &state.exit);
        open.extend(exits.map(|exit| exit.to.name.as_str()).filter(|to| reached.insert(to)));
    }
    for (_, name, state) in enemy.state.iter() {
        let key = format!("{key}.state.{name}");
        if !reached.contains(name) {
            found.warning(&key, "is never entered", "lead an `exit` to it");
        }
        let needs_time = state.telegraph || matches!(state.steer, Some(Steer::FlyToMark));
        if needs_time && state.timed_exit().is_none() {
            let exit = format!("{key}.exit");
            let cause = format!("`{key}` has no set length, which a telegraph or a flight needs");
            found.error(&[&exit], cause, "give it an exit with `after_seconds`");
        }
        let strikes = |exit: &&Exit| enemy.state.get(&exit.to.name).is_some_and(State::is_sudden);
        if let Some(exit) = state.exit.iter().find(strikes).filter(|_| !state.telegraph) {
            let cause = format!("leads to the attack of `{}` with no warning", exit.to.name);
            found.warning(&key, &cause, "put a state with `telegraph = true` between them");
        }
        if let Some(Steer::KeepDistance(band)) = &state.steer {
            let band_key = |end: &str| format!("{key}.steer.keep_distance.{end}");
            let nearest = band_key("nearest");
            let farthest = band_key("farthest");
            found.in_order((&nearest, band.nearest.get()), (&farthest, band.farthest.get()));
        }
    }
}

fn targets_can_be_judged(rules: &Rules, found: &mut Findings) {
    for (_, target, checks) in rules.target.iter() {
        for (_, name, check) in checks.check.iter() {
            let key = format!("target.{target}.check.{name}");
            let least = format!("{key}.at_least");
            let most = format!("{key}.at_most");
            match (check.at_least, check.at_most) {
                (None, None) => {
                    found.warning(&key, "can never be missed", "give it `at_least` or `at_most`")
                }
                (Some(low), Some(high)) if low > high => {
                    found.in_order((&least, low.get()), (&most, high.get()))
                }
                _ => {}
            }
            if matches!(
                check.measure,
                Measure::WinSpread | Measure::WinDeficit | Measure::WinGain | Measure::WinStep
            ) && check.across.is_none()
            {
                found.error(&[&key], format!("`{key}` has no bots to compare"), "give it `across`");
            }
        }
    }
}

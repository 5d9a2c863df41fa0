//! What makes each boss different, and that all its attacks are fair.

use std::collections::BTreeSet;

use ten_rounds::{Event, Input, Role, Run, Setup, Tables, TablesBuilder, Vec2, vec2};

use crate::bosses::BOSSES;
use crate::scene::*;

const LEFT: Vec2 = vec2(-1.0, 0.0);
const QUARTER_TURN: Vec2 = vec2(0.0, 1.0);

/// The boss stands to the right of a player who cannot die, in its own room.
fn duel(tables: TablesBuilder, name: &str) -> Run {
    let (_, room) = BOSSES.into_iter().find(|it| it.0 == name).unwrap();
    let tables = tables.set("player.health", 1_000_000).build().unwrap();
    let setup = Setup::new("duel").room(room).until_room(room).bullets(9000);
    let pad = Run::new(&tables, setup.clone()).unwrap().view().pad();
    Run::new(&tables, setup.player_at(pad + LEFT * 300.0).place(name, pad)).unwrap()
}

/// These enemies lose that share of their health each second, with no shot fired.
fn waning(names: &[&str], percent: f32) -> TablesBuilder {
    let rule = |name| {
        format!(
            "enemy.{name}.rule.wane = {{ on = \"pulse\", cooldown_seconds = 1, \
             then.hurt = {{ percent = {percent}, of = \"health\" }} }}\n"
        )
    };
    let rules: String = names.iter().map(rule).collect();
    Tables::builder().toml("waning.toml", &format!("format = 2\n{rules}"))
}

fn reach(run: &mut Run, name: &str, state: &str) -> Vec<Event> {
    play_until(run, idle, |run, _| enemy(run, name).state == state)
}

fn shots(run: &Run, weapon: &str) -> Vec<(Vec2, Vec2)> {
    run.view()
        .shots()
        .filter(|it| it.weapon == weapon)
        .map(|it| (it.position, it.velocity))
        .collect()
}

fn states_of(name: &str) -> toml::Table {
    entries("bosses.toml", "enemy")[name]["state"].as_table().unwrap().clone()
}

#[test]
fn the_ox_charges_into_a_wall_and_stands_open() {
    let mut run = duel(Tables::builder(), "ox");
    reach(&mut run, "ox", "charge");
    until(&mut run, thrust(vec2(0.0, 1.0)), is!(Crashed { .. }));
    assert!(enemy(&run, "ox").exposed);
}

#[test]
fn the_hives_mites_hatch_from_its_pods() {
    let mut run = duel(Tables::builder(), "hive");
    reach(&mut run, "hive", "hatch");
    let places =
        |kind| run.view().enemies().filter(move |it| it.kind == kind).map(|it| it.position);
    assert!(places("hive_pod").all(|pod| places("mite").any(|mite| mite.distance(pod) < 1.0)));
}

#[test]
fn the_gyre_sucks_the_player_in_and_then_stalls() {
    let mut run = duel(Tables::builder(), "gyre");
    let gap = |run: &Run| enemy(run, "gyre").position.distance(run.view().player().position);
    reach(&mut run, "gyre", "inhale");
    let before = gap(&run);
    reach(&mut run, "gyre", "gust");
    assert!(gap(&run) < before - 40.0);
    reach(&mut run, "gyre", "stall");
    assert!(enemy(&run, "gyre").exposed);
}

#[test]
fn the_bastions_plates_take_what_is_fired_at_its_front() {
    let mut run = duel(Tables::builder(), "bastion");
    reach(&mut run, "bastion", "cannon");
    play_until(&mut run, aimed, seen(is!(EnemyHurt { .. })));
    let lost = |kind| {
        let bodies = run.view().enemies().filter(|it| it.kind == kind);
        bodies.map(|it| it.max_health - it.health).sum::<f32>()
    };
    assert!(lost("bastion_plate") > 3.0 * lost("bastion"));
}

#[test]
fn the_prism_takes_its_lenses_on_its_jump_and_each_is_a_beam() {
    let mut run = duel(Tables::builder(), "prism");
    until(&mut run, Input::idle(), is!(Teleported { .. }));
    let hull = enemy(&run, "prism").position;
    assert!(run.view().enemies().all(|it| it.position.distance(hull) < 100.0));
    reach(&mut run, "prism", "glance");
    assert_eq!(run.view().enemies().filter(|it| it.sweep.is_some()).count(), 3);
}

#[test]
fn the_wyrm_fires_a_broadside_from_every_car() {
    let mut run = duel(Tables::builder(), "wyrm");
    let events = reach(&mut run, "wyrm", "broadside");
    assert_eq!(count(&events, is!(Fired { .. })), bodies(&run, "wyrm_car"));
}

#[test]
fn the_crucibles_bellows_heat_a_core_that_comes_close() {
    let mut run = duel(Tables::builder(), "crucible");
    reach(&mut run, "crucible", "flare");
    let haze = run.view().zones().find(|it| it.kind == "heat_haze").unwrap().position;
    assert!(haze.distance(enemy(&run, "crucible_bellows").position) < 1.0);
    let into_it = |run: &Run| Input::idle().moving(haze - run.view().player().position);
    play_until(&mut run, into_it, |run, _| run.view().player().heat > 200.0);
}

#[test]
fn the_arbiters_wheel_stops_before_it_goes_on() {
    let mut run = duel(Tables::builder(), "arbiter");
    let stands =
        |run: &Run| shots(run, "arbiter_wheel").first().is_some_and(|it| it.1 == Vec2::ZERO);
    play_until(&mut run, idle, |run, _| stands(run));
    play_until(&mut run, idle, |run, _| !stands(run));
    assert!(shots(&run, "arbiter_wheel").len() > 20);
}

#[test]
fn the_looms_stitch_comes_back_to_it() {
    let mut run = duel(Tables::builder(), "loom");
    reach(&mut run, "loom", "stitch");
    let centre = enemy(&run, "loom").position;
    play_until(&mut run, idle, |run, _| {
        let returns = |(at, velocity): &&(Vec2, Vec2)| velocity.dot((centre - *at).unit()) > 200.0;
        shots(run, "loom_stitch").iter().filter(returns).count() > 5
    });
}

/// The states that a boss enters as it wanes, with the player circling it.
fn states_seen(mut run: Run, name: &str) -> BTreeSet<String> {
    let mut states = BTreeSet::new();
    while bodies(&run, name) > 0 {
        assert!(run.outcome().is_none(), "{name} outlived the run");
        let boss = enemy(&run, name);
        states.insert(boss.state.to_owned());
        let toward = boss.position - run.view().player().position;
        run.step(Input::idle().moving(toward.unit().rotated(QUARTER_TURN) + toward / 250.0));
    }
    states
}

#[test]
fn each_part_carries_an_attack_that_goes_with_it() {
    for (name, _) in BOSSES {
        let states = states_of(name);
        let conducted =
            states.iter().filter_map(|(state, it)| Some((state, it.get("from")?.as_str()?)));
        let (attacks, parts): (BTreeSet<&String>, BTreeSet<&str>) = conducted.unzip();
        let all = entries("bosses.toml", "enemy");
        let own = all.keys().filter(|it| it.starts_with(&format!("{name}_"))).map(String::as_str);
        assert_eq!(parts, own.collect(), "a part of {name} has no attack");

        // The parts all break as soon as they can, and what they pass on is next to nothing.
        let mut tables = waning(&[&[name][..], &Vec::from_iter(parts.clone())].concat(), 3.0);
        for part in parts {
            tables = tables.set(&format!("enemy.{part}.health"), 1);
            tables = tables.set(&format!("enemy.{part}.rule.wane.then.hurt.percent"), 200);
            tables = tables.set(&format!("enemy.{part}.rule.wane.cooldown_seconds"), 0.02);
        }
        for mount in all[name].get("part").iter().flat_map(|it| it.as_table().unwrap().keys()) {
            tables = tables.set(&format!("enemy.{name}.part.{mount}.from_phase"), 1);
        }
        let seen = states_seen(duel(tables, name), name);
        assert!(attacks.iter().all(|it| !seen.contains(*it)), "{name}: {seen:?}");
        let is_a_wind_up = |state: &String| states[state].get("telegraph").is_some();
        assert!(seen.iter().any(is_a_wind_up), "{name} has no attack left: {seen:?}");
    }
}

/// Holds a heading for a while, without thrust. `None` if the player is hurt.
fn leg(mut run: Run, heading: Vec2, states: &mut BTreeSet<String>) -> Option<Run> {
    for _ in 0..18 {
        if run.step(Input::idle().moving(heading)).iter().any(is!(PlayerHurt { .. })) {
            return None;
        }
        let boss = run.view().enemies().find(|it| it.role == Role::Boss);
        states.extend(boss.map(|it| it.state.to_owned()));
    }
    Some(run)
}

/// Searches for a way through the whole fight, unhurt and near the boss, and returns the states on it.
fn dodge(start: Run) -> Result<BTreeSet<String>, Box<Run>> {
    const MOST_LEGS: usize = 8000;
    let mut path = vec![(start, BTreeSet::new())];
    let (mut furthest, mut setbacks) = (path.len(), 0);
    for attempt in 0..MOST_LEGS {
        let (run, mut states) = path[path.len() - 1].clone();
        let view = run.view();
        let Some(boss) = view.enemies().find(|it| it.role == Role::Boss) else { return Ok(states) };
        let toward = boss.position - view.player().position;
        // It begins close, to draw out what a boss does only at close quarters.
        let range = if boss.phase == 1 { 150.0 } else { 260.0 };
        let inward = toward.unit() * ((toward.length() - range) / 100.0);
        let course = (toward.unit().rotated(QUARTER_TURN) + inward).unit();
        // Steps of the golden angle try every way in turn.
        let wander =
            Vec2::from_angle(if setbacks % 2 == 0 { attempt } else { setbacks } as f32 * 2.4);
        let heading = if setbacks == 0 { course } else { (course * 0.3 + wander).unit() };
        match leg(run, heading, &mut states) {
            Some(next) => path.push((next, states)),
            None => {
                // The longer it is stuck, the further back it may go.
                setbacks += 1;
                let back = (setbacks / 2) % (1 + setbacks / 6).min(11);
                path.truncate(furthest.saturating_sub(back).max(1));
            }
        }
        if path.len() > furthest {
            (furthest, setbacks) = (path.len(), 0);
        }
    }
    Err(Box::new(path.swap_remove(path.len() - 1).0))
}

#[test]
fn every_attack_of_every_phase_can_be_dodged_without_thrust() {
    let mut missed = Vec::new();
    for (name, _) in BOSSES {
        // What it summons is there to be shot, and this player never shoots.
        let tables = ["mite", "bomber", "phantom"]
            .iter()
            .fold(waning(&[name], 1.5), |it, add| it.set(&format!("enemy.{add}.enabled"), false))
            .toml("pact.toml", &format!("format = 2\nenemy.{name}.add.extra_phases = 1"));
        let seen =
            dodge(duel(tables, name)).unwrap_or_else(|run| panic!("no way past {name} in {run:?}"));
        let states = states_of(name);
        let wind_ups = states.iter().filter(|(_, it)| it.get("telegraph").is_some());
        let attacks = wind_ups.map(|(_, it)| it["exit"]["to"].as_str().unwrap());
        missed.extend(attacks.filter(|it| !seen.contains(*it)).map(|it| format!("{name}.{it}")));
    }
    assert!(missed.is_empty(), "the search never met {missed:?}");
}

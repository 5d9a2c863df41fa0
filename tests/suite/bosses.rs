use ten_rounds::{
    BodyId, Bot, Build, Event, Input, Outcome, Role, Run, Setup, Skill, Tables, TablesBuilder,
    Vec2, vec2,
};

use crate::scene::*;

/// Each with its room.
pub const BOSSES: [(&str, u32); 9] = [
    ("ox", 4),
    ("hive", 4),
    ("gyre", 4),
    ("bastion", 7),
    ("prism", 7),
    ("wyrm", 7),
    ("crucible", 10),
    ("arbiter", 10),
    ("loom", 10),
];

fn one_room(seed: u32, room: u32) -> Setup {
    Setup::new(format!("boss-{seed}")).shop(12).room(room).until_room(room).with_fitting_cards()
}

fn played(mut run: Run) -> (Run, Vec<Event>) {
    let (mut bot, mut events) = (Bot::new(Build::Mixed, Skill::Expert), Vec::new());
    while run.outcome().is_none() {
        events.extend_from_slice(run.step(bot.input(run.view())));
    }
    (run, events)
}

#[test]
fn rooms_4_7_and_10_have_one_of_three_bosses_and_the_others_none() {
    let tables = Tables::builder().set("player.health", 50_000).set("player.damage", 5000);
    let tables = tables.build().unwrap();
    let seeds = |room| if room % 3 == 1 { 0..14 } else { 0..2 };
    let mut met = std::collections::BTreeSet::new();
    for (room, seed) in (1..=10).flat_map(|room| seeds(room).map(move |seed| (room, seed))) {
        for event in played(Run::new(&tables, one_room(seed, room).bullets(2000)).unwrap()).1 {
            if let Event::Spawned { kind, role: Role::Boss, .. } = event {
                met.insert((kind, room));
            }
        }
    }
    assert_eq!(met, BOSSES.map(|(name, room)| (name.to_owned(), room)).into());
}

#[test]
#[ignore = "slow"]
fn an_expert_who_enters_with_no_bullets_beats_each_on_at_least_10_of_50_seeds() {
    for (name, room) in BOSSES {
        let others = BOSSES.iter().filter(|(other, its_room)| *its_room == room && *other != name);
        let without = |tables: TablesBuilder, (other, _): &(&str, u32)| {
            tables.set(&format!("enemy.{other}.enabled"), false)
        };
        let tables = others.fold(Tables::builder(), without).build().unwrap();
        let wins = |seed: &u32| {
            let (run, _) = played(Run::new(&tables, one_room(*seed, room).bullets(0)).unwrap());
            run.outcome() == Some(&Outcome::Victory)
        };
        assert_eq!((0..50).filter(wins).take(10).count(), 10, "{name}");
    }
}

#[test]
fn each_goes_through_three_phases_and_each_phase_brings_something_new() {
    for (name, room) in BOSSES {
        // The parts last too, since what a phase brings may come from one of them.
        let bodies = entries("bosses.toml", "enemy");
        let bodies = bodies.keys().filter(|body| body.starts_with(name));
        let tables = bodies.fold(Tables::builder().set("player.health", 50_000), |tables, body| {
            tables.set(&format!("enemy.{body}.health"), 25_000)
        });
        let tables = tables.build().unwrap();
        // A boss attacks only from on screen, so one short phase may pass without its attack.
        let shows_all = |seed| {
            let setup = one_room(seed, room).bullets(5000).spawn(name, 1);
            phases_with_news(Run::new(&tables, setup).unwrap(), name) == [1, 2, 3].into()
        };
        assert!((0..3).any(shows_all), "{name}");
    }
}

/// The phases in which the boss enters some state for the first time.
fn phases_with_news(mut run: Run, name: &str) -> std::collections::BTreeSet<u32> {
    let (mut bot, mut first_seen_in) = (Bot::default(), std::collections::BTreeMap::new());
    while run.outcome().is_none() {
        run.step(bot.input(run.view()));
        if let Some(boss) = run.view().enemies().find(|it| it.kind == name) {
            first_seen_in.entry(boss.state.to_owned()).or_insert(boss.phase);
        }
    }
    first_seen_in.into_values().collect()
}

/// Floor all over the room, with every nook that a boss is too large to enter.
fn spots(run: &Run) -> Vec<Vec2> {
    let (walls, radius) = (run.view().walls(), run.view().player().radius);
    let tiles = (0..60).flat_map(|column| (0..40).map(move |row| (column, row)));
    let centre = |(column, row): (u32, u32)| vec2(column as f32 + 0.5, row as f32 + 0.5) * 40.0;
    let is_walled = |at: Vec2, way: Vec2| {
        !walls.fits(at + way * 40.0, radius) || !walls.fits(at - way * 40.0, radius)
    };
    let is_nook = |at: Vec2| is_walled(at, vec2(1.0, 0.0)) && is_walled(at, vec2(0.0, 1.0));
    let wanted = |tile: &(u32, u32)| tile.0 % 5 == 2 && tile.1 % 4 == 2 || is_nook(centre(*tile));
    tiles.filter(wanted).map(centre).filter(|at| walls.fits(*at, radius)).collect()
}

#[test]
fn none_is_beaten_by_standing_still_on_any_spot() {
    let tables = Tables::shipped();
    let mut safe = Vec::new();
    for (name, room) in BOSSES {
        let empty = shipped(one_room(0, room));
        for spot in spots(&empty) {
            let pad = empty.view().pad();
            let boss_at = if spot.distance(pad) > 250.0 {
                pad
            } else {
                pad + (pad - spot).unit_or(vec2(1.0, 0.0)) * 130.0
            };
            let scene = one_room(0, room).bullets(2000).player_at(spot).place(name, boss_at);
            let mut run = Run::new(&tables, scene).unwrap();
            while run.outcome().is_none() {
                run.step(aimed(&run));
            }
            if run.outcome() == Some(&Outcome::Victory) || run.view().report().overtime {
                safe.push((name, spot.x, spot.y, run.view().player().health));
            }
        }
    }
    assert!(safe.is_empty(), "{safe:?}");
}

#[test]
fn health_orbs_come_to_the_alcoves_one_at_a_time_and_only_up_to_the_allowance() {
    let tables = Tables::builder()
        .set("enemy.ox.damage", 0)
        .set("enemy.ox.speed", 0)
        .set("overtime.enabled", false);
    let mut run =
        start_with(tables, Setup::new("orbs").room(4).health(10.0).bullets(0).spawn("ox", 1));
    fly_to_pad(&mut run);
    let (mut places, mut healed) = (Vec::new(), 0.0);
    for _ in 0..5 * 3600 {
        let (view, from) = (run.view(), run.view().player().position);
        assert!(view.pickups().count() <= 1);
        let orb = view.pickups().next().map_or(view.pad(), |orb| orb.position);
        let waypoint = if view.walls().line_is_clear(from, orb) { orb } else { view.pad() };
        for event in run.step(Input::idle().moving(waypoint - from)) {
            match event {
                Event::OrbAppeared { at, .. } => places.push(*at),
                Event::Healed { id: BodyId::PLAYER, amount, .. } => healed += amount,
                _ => {}
            }
        }
    }
    assert!(places.len() > 1 && places.iter().any(|at| *at != places[0]));
    assert!((healed - 0.3 * run.view().player().max_health).abs() < 0.1, "{healed}");
}

//! The rules and hazards of the sanctum and the overgrowth. `twists.rs` has the other biomes.

use ten_rounds::{
    BodyId, Cause, Danger, Event, Input, Run, Setup, Tables, TablesBuilder, Vec2, ZoneState, vec2,
};

use crate::scene::*;

/// Room 1 as one hazard with a wall three tiles to its left.
const YARD: &str = r#"
room.1.layout = "yard"
enemy.healer.speed = 0
enemy.healer.health = 1000
layout.yard.map = """
#########################
#.......................#
#.@P....................#
#.......................#
#.......................#
#.......................#
#.......................#
#........#..*...........#
#.......................#
#.......................#
#.......................#
#.......................#
#.......................#
#########################
"""
"#;

fn yard(biome: &str) -> TablesBuilder {
    let biome = format!("room.1.biome = '{biome}'");
    Tables::builder().toml("yard.toml", YARD).toml("biome.toml", &biome)
}

/// The player and one enemy, each at an offset from the hazard.
fn around_the_hazard(tables: TablesBuilder, player: Vec2, (kind, at): (&str, Vec2)) -> Run {
    let tables = tables.build().unwrap();
    let empty = Run::new(&tables, Setup::new("yard")).unwrap();
    let spot = empty.view().zones().next().unwrap().position;
    Run::new(&tables, Setup::new("yard").player_at(spot + player).place(kind, spot + at)).unwrap()
}

fn hazard_is(state: ZoneState) -> impl Fn(&Run, &[Event]) -> bool {
    move |run, _| run.view().zones().next().unwrap().state == state
}

fn hurts(events: &[Event]) -> Vec<f32> {
    let hurt = |event: &Event| match event {
        Event::PlayerHurt { damage, .. } => Some(*damage),
        _ => None,
    };
    events.iter().filter_map(hurt).collect()
}

/// Far from the hazard, with a chaser at hand.
fn mauled(biome: &str) -> Run {
    let tables = yard(biome).set("player.health", 5000).set("enemy.chaser.health", 50_000);
    let calm = tables.set("zone.sun_lens.rest_seconds", 3000);
    around_the_hazard(calm, vec2(380.0, 150.0), ("chaser", vec2(260.0, 150.0)))
}

#[test]
fn the_sanctums_halo_stops_one_blow_now_and_then_and_the_rest_hurt_more() {
    let usual = hurts(&hold(&mut mauled("foundry"), Input::idle(), 120))[0];
    let mut run = mauled("sanctum");
    let blocked = is!(Blocked { id: BodyId::PLAYER, .. });
    assert!(hurts(&play_until(&mut run, idle, seen(blocked))).is_empty());
    let between = hurts(&play_until(&mut run, idle, seen(blocked)));
    assert!(between.len() > 3 && between.iter().all(|damage| *damage > 1.2 * usual));
}

#[test]
fn in_the_overgrowth_a_drone_that_stands_fires_faster_and_takes_less() {
    let usual = hurts(&hold(&mut mauled("foundry"), Input::idle(), 120))[0];
    let mut run = mauled("overgrowth");
    let reload = |run: &Run| run.view().player().reload;
    let at_first = reload(&run);
    let taken = hurts(&play_until(&mut run, idle, seen(is!(PlayerHurt { .. }))))[0];
    assert!(taken < 0.8 * usual && reload(&run) < at_first);
    hold(&mut run, Input::idle().moving(vec2(0.0, -1.0)), 5);
    assert_eq!(reload(&run), at_first);
}

#[test]
fn a_lens_shows_its_cross_and_then_cuts_both_sides_but_not_through_a_wall() {
    let struck = |player: Vec2| {
        let unguarded = yard("sanctum").set("biome.sanctum.guard.stop_percent", 0);
        let mut run = around_the_hazard(unguarded, player, ("healer", vec2(0.0, 200.0)));
        let mut events = play_until(&mut run, idle, hazard_is(ZoneState::Warning));
        let shown = run.view().zones().next().unwrap().danger;
        assert!(matches!(shown, Some(Danger::Beams { count: 4, .. })));
        events.extend(hold(&mut run, Input::idle(), 60));
        assert_eq!(count(&events, is!(Beamed { .. })), 0);
        let events = play_until(&mut run, idle, hazard_is(ZoneState::Resting));
        (hurts(&events).len(), count(&events, is!(EnemyHurt { .. })))
    };
    // Four rays lie evenly about its aim, so the first cross is a slanted one.
    assert_eq!(struck(vec2(150.0, 150.0)), (1, 0));
    assert_eq!(struck(vec2(200.0, 0.0)), (0, 0));

    let second_cross = |player: Vec2| {
        let unguarded = yard("sanctum").set("biome.sanctum.guard.stop_percent", 0);
        let mut run = around_the_hazard(unguarded, player, ("healer", vec2(0.0, 200.0)));
        until(&mut run, Input::idle(), is!(Beamed { .. }));
        let events = play_until(&mut run, idle, seen(is!(Beamed { .. })));
        (hurts(&events).len(), count(&events, is!(EnemyHurt { .. })))
    };
    assert_eq!(second_cross(vec2(200.0, 0.0)), (1, 1));
    assert_eq!(second_cross(vec2(-200.0, 0.0)), (0, 1));
}

#[test]
fn a_snapper_waits_for_a_tread_and_spares_a_drone_that_flies_straight_across() {
    let mut run =
        around_the_hazard(yard("overgrowth"), vec2(0.0, -200.0), ("healer", vec2(90.0, 0.0)));
    assert_eq!(
        count(&hold(&mut run, Input::idle(), 900), is!(Exploded { harmless: false, .. })),
        0
    );
    let across = |_: &Run| Input::idle().moving(vec2(0.0, 1.0));
    let events = play_until(&mut run, across, seen(is!(EnemyHurt { .. })));
    assert!(hurts(&events).is_empty());
    assert_eq!(stacks(&run, enemy(&run, "healer").id, "snared"), 1);
}

#[test]
fn a_snapper_warns_and_then_bites_a_drone_that_stays() {
    let mut run = around_the_hazard(yard("overgrowth"), Vec2::ZERO, ("healer", vec2(300.0, 0.0)));
    play_until(&mut run, idle, hazard_is(ZoneState::Warning));
    let cause = Cause::Hazard("snapper".into());
    let bitten = |it: &Event| matches!(it, Event::PlayerHurt { cause: by, .. } if *by == cause);
    assert!(until(&mut run, Input::idle(), bitten) >= 45);
    assert_eq!(stacks(&run, BodyId::PLAYER, "snared"), 1);
}

use ten_rounds::{Cause, Command, Input, Outcome, Phase, Setup, Summary, vec2};

use crate::scene::*;

#[test]
fn each_shot_costs_a_bullet_and_an_empty_gun_only_clicks() {
    let mut run = start(facing(&[("dummy", -200.0)]).bullets(3));
    let events = hold(&mut run, fire(), 60);
    assert_eq!((count(&events, is!(Fired { .. })), count(&events, is!(DryFired { .. }))), (3, 1));
    assert_eq!(run.view().player().bullets, 0);
}

#[test]
fn no_bullet_is_wasted_outside_a_fight() {
    let mut run = start(Setup::new("calm"));
    hold(&mut run, fire(), 60);
    assert_eq!(run.view().player().bullets, 100);
}

#[test]
fn a_shot_that_kills_carries_its_leftover_damage_on() {
    let mut run = start_with(
        pinned().set("player.damage", 230),
        facing(&[("dummy", 100.0), ("dummy", 200.0), ("dummy", 300.0), ("dummy", 400.0)]),
    );
    run.step(fire());
    hold(&mut run, Input::idle(), 40);
    assert_eq!(healths(&run), [70.0, 100.0]);
}

#[test]
fn the_fastest_shot_skips_neither_a_target_nor_a_wall() {
    let tables = pinned()
        .set("weapon.gun.speed", 20000)
        .set("weapon.gun.range", 5000)
        .set("player.damage", 150);
    let mut run = start_with(
        tables.set("enemy.dummy.radius", 2),
        facing(&[("dummy", 500.0), ("dummy", 1050.0)]),
    );
    run.step(fire());
    assert_eq!(count(&hold(&mut run, Input::idle(), 10), is!(ShotHitWall { .. })), 1);
    assert_eq!(healths(&run), [100.0]);
}

#[test]
fn the_player_is_safe_for_half_a_second_after_a_hit_and_never_heals() {
    let mut run = start(facing(&[("turret", 200.0), ("turret", -260.0), ("turret", 420.0)]));
    let events = hold(&mut run, Input::idle(), 280);
    assert_eq!(
        count(&events, is!(PlayerHurt { .. })),
        2,
        "the second shot comes 0.2 s after the first"
    );
    assert_eq!(run.view().player().health, 76.0);
}

#[test]
fn the_assist_softens_damage() {
    let mut run = start(facing(&[("turret", 200.0)]));
    run.step(Command::Assist(50));
    until(&mut run, Input::idle(), is!(PlayerHurt { .. }));
    assert_eq!(run.view().player().health, 94.0);
}

#[test]
fn a_death_names_its_cause() {
    let mut run = start(facing(&[("mortar", 300.0)]).health(5.0));
    until(&mut run, Input::idle(), is!(RunEnded { .. }));
    assert_eq!(run.outcome(), Some(&Outcome::Defeat(Cause::Enemy("mortar".into()))));
}

#[test]
fn dying_on_the_tick_of_the_last_kill_clears_the_room_with_1_health() {
    let scene = || {
        start_with(
            pinned().set("player.damage", 100).set("weapon.gun.speed", 20000),
            facing(&[("turret", 200.0)]).health(5.0),
        )
    };
    let fatal_tick = until(&mut scene(), Input::idle(), is!(RunEnded { .. }));
    let mut run = scene();
    hold(&mut run, Input::idle(), fatal_tick - 1);
    assert_eq!(count(run.step(fire()), is!(PlayerHurt { .. })), 1);
    assert_eq!((run.view().phase(), run.view().player().health), (Phase::Cleared, 1.0));
}

#[test]
fn a_kill_pays_coins_by_the_room_and_score_by_its_speed() {
    let earned = |wait| {
        let mut run = start(facing(&[("dummy", 100.0)]).room(2));
        hold(&mut run, Input::idle().aiming(vec2(1.0, 0.0)), wait);
        clear(&mut run);
        (Summary::of(&run).coins, Summary::of(&run).score)
    };
    assert_eq!(earned(0), (75, 100));
    assert_eq!(earned(30 * 60), (75, 30));
}

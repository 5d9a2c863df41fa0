use ten_rounds::{Attribute, Command, CoreState, Input, Vec2, vec2};

use crate::scene::*;

#[test]
fn thrust_nearly_doubles_speed_and_heat_comes_back() {
    let mut run = start(facing(&[("dummy", -200.0)]));
    hold(&mut run, thrust(Vec2::RIGHT), 60);
    let player = run.view().player();
    assert!((player.velocity.x - 494.0).abs() < 0.01 && (player.heat - 400.0).abs() < 0.01);
    hold(&mut run, Input::idle(), 60);
    assert!((run.view().player().heat - 50.0).abs() < 0.01);
}

#[test]
fn a_shutdown_kills_thrust_and_weapons_spins_the_drone_and_cools_no_faster() {
    let mut run = start(facing(&[("dummy", -300.0)]).heat(990.0));
    until(&mut run, thrust(Vec2::RIGHT), is!(CoreShutdown { .. }));
    let facing = run.view().player().facing;
    let events = hold(&mut run, thrust(Vec2::RIGHT).firing(true), 60);
    let player = run.view().player();
    assert_eq!(
        (player.core, player.thrusting, count(&events, is!(Fired { .. }))),
        (CoreState::Shutdown, false, 0)
    );
    assert!((player.heat - 650.0).abs() < 0.01 && (player.facing - facing).abs() > 0.5);
}

#[test]
fn the_vent_throws_enemies_back_and_does_no_damage() {
    let mut run = start(facing(&[("dummy", 100.0), ("dummy", 400.0)]).heat(999.0));
    until(&mut run, thrust(-Vec2::RIGHT), is!(CoreShutdown { .. }));
    assert_eq!(
        run.view().enemies().map(|it| (it.velocity.x, it.health)).collect::<Vec<_>>(),
        [(560.0, 100.0), (0.0, 100.0)]
    );
}

#[test]
fn recovery_frees_movement_first_and_weapons_once_the_drone_has_turned_smoothly_back() {
    let mut run = start(facing(&[("dummy", -300.0)]).heat(999.0));
    let input = thrust(Vec2::RIGHT).aiming(vec2(0.0, 1.0)).firing(true);
    until(&mut run, input, is!(CoreRecovering { .. }));
    for _ in 0..60 {
        let before = Vec2::from_angle(run.view().player().facing);
        assert_eq!(count(run.step(input), is!(Fired { .. })), 0);
        let player = run.view().player();
        assert!(player.thrusting && Vec2::from_angle(player.facing).distance(before) < 0.06);
    }
    assert!(Vec2::from_angle(run.view().player().facing).distance(vec2(0.0, 1.0)) < 0.001);
    assert_eq!(count(run.step(input), is!(Fired { .. })), 1);
}

#[test]
fn a_new_room_resets_the_core() {
    let mut run =
        start_with(pinned().set("ram.damage", 100), facing(&[("dummy", 40.0)]).heat(900.0));
    until(&mut run, thrust(Vec2::RIGHT), is!(IncomePaid { .. }));
    assert_eq!(run.view().player().core, CoreState::Shutdown);
    run.step(Command::SkipUpgrade);
    run.step(Command::Mutate(Attribute::Speed));
    let player = run.view().player();
    assert_eq!((player.core, player.heat, player.hot), (CoreState::Online, 0.0, false));
}

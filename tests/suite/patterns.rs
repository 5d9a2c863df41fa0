//! The steps of a shot's pattern, flown by the player's own gun.

use ten_rounds::{Input, Run, ShotView, Vec2, vec2};

use crate::scene::*;

/// One volley has just been fired to the right, at 300 pixels a second. A dummy stands far off.
fn fired(keys: &str) -> Run {
    let gun = format!("[weapon.gun]\nspeed = 300\n{keys}");
    let scene = facing(&[]).place("dummy", HOME + vec2(150.0, 220.0));
    let mut run = start_with(pinned().toml("gun.toml", &gun), scene);
    run.step(fire());
    run
}

fn after(run: &mut Run, ticks: u32) -> Vec<ShotView<'_>> {
    hold(run, Input::idle(), ticks);
    run.view().shots().collect()
}

#[track_caller]
fn assert_heads(shot: &ShotView<'_>, degrees: f32) {
    let wanted = Vec2::from_angle(degrees.to_radians());
    assert!(shot.heading.distance(wanted) < 0.02, "{:?} is not {wanted:?}", shot.heading);
}

#[test]
fn a_shot_curves_through_its_step_and_then_flies_straight() {
    let mut run = fired("pattern = [{ seconds = 0.5, curve_degrees_per_second = -90 }]");
    assert_eq!(after(&mut run, 10)[0].curve, -90f32.to_radians());
    let shot = after(&mut run, 35)[0];
    assert_heads(&shot, -45.0);
    assert_eq!(shot.curve, 0.0);
}

#[test]
fn a_shot_slows_to_a_halt_waits_and_speeds_up() {
    let steps = "{ seconds = 0.25, speed = 0 }, { seconds = 0.5 }, { seconds = 0.25, speed = 600 }";
    let mut run = fired(&format!("pattern = [{steps}]"));
    let halt = after(&mut run, 16)[0].position;
    let waiting = after(&mut run, 25)[0];
    assert_eq!((waiting.position, waiting.velocity), (halt, Vec2::ZERO));
    assert_heads(&waiting, 0.0);
    assert!((after(&mut run, 25)[0].velocity.length() - 600.0).abs() < 0.1);
}

#[test]
fn a_shot_turns_to_its_foe_and_hits_it() {
    let mut run = fired("pattern = [{ seconds = 0.5 }, { face = \"foe\" }]");
    assert_eq!(count(&hold(&mut run, Input::idle(), 90), is!(EnemyHurt { .. })), 1);
}

#[test]
fn a_fan_that_faces_its_aim_goes_on_as_a_wall() {
    let mut run =
        fired("shots = 3\nfan_degrees = 30\npattern = [{ seconds = 0.5 }, { face = \"aim\" }]");
    let wall = after(&mut run, 40);
    wall.iter().for_each(|shot| assert_heads(shot, 0.0));
    assert!(wall[2].position.y - wall[0].position.y > 140.0);
}

#[test]
fn a_mirror_sends_every_second_shot_or_one_half_the_other_way() {
    for (mirror, turns) in
        [("alternate", [1.0, -1.0, 1.0, -1.0]), ("halves", [1.0, 1.0, -1.0, -1.0])]
    {
        let mut run = fired(&format!(
            "shots = 4\nmirror = \"{mirror}\"\npattern = [{{ turn_degrees = 20 }}]"
        ));
        let shots = after(&mut run, 5);
        assert_eq!(shots.len(), 4);
        shots.iter().zip(turns).for_each(|(shot, way)| assert_heads(shot, 20.0 * way));
    }
}

#[test]
fn a_shot_splits_into_a_volley_of_another_weapon() {
    let mut run =
        fired("pattern = [{ seconds = 0.5, split = \"bolt\" }]\n[weapon.bolt]\nshots = 3");
    until(&mut run, Input::idle(), is!(ShotSplit { .. }));
    let heirs = after(&mut run, 1);
    assert_eq!(heirs.iter().map(|it| it.weapon).collect::<Vec<_>>(), ["bolt"; 3]);
    assert!(heirs[0].position.x > HOME.x + 140.0);
}

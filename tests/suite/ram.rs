use ten_rounds::{Attribute, Bot, Event, Input, Run, Summary, Ticks, Vec2, vec2};

use crate::scene::*;

fn ram_once(run: &mut Run) -> f32 {
    let before = healths(run)[0];
    until(run, thrust(Vec2::RIGHT), is!(Rammed { .. }));
    before - healths(run)[0]
}

#[test]
fn a_ram_hurts_more_each_room_and_with_speed_and_throws_the_enemy_back() {
    let scene = || facing(&[("dummy", 60.0)]);
    let mut run = start(scene());
    assert_eq!(ram_once(&mut run), 35.0);
    assert_eq!(run.view().enemies().next().unwrap().velocity.x, 480.0);
    assert_eq!(ram_once(&mut start(scene().room(3))), 41.0);
    assert!((ram_once(&mut start(scene().rank(Attribute::Speed, 20))) - 42.0).abs() < 0.001);
}

#[test]
fn a_lunge_hurts_a_drifting_player_but_not_a_thrusting_one() {
    let meet = |input: Input| {
        let mut run = start(facing(&[("biter", 90.0)]));
        until(&mut run, Input::idle(), is!(Charged { .. }));
        hold(&mut run, input, 14);
        (run.view().player().health, healths(&run)[0])
    };
    assert_eq!(meet(Input::idle()), (85.0, 100.0));
    assert_eq!(meet(thrust(Vec2::RIGHT)), (100.0, 65.0));
}

#[test]
fn shots_still_hurt_a_thrusting_player() {
    let mut run = start(facing(&[("turret", 600.0)]));
    until(&mut run, Input::idle(), is!(Fired { .. }));
    until(&mut run, thrust(Vec2::RIGHT), is!(PlayerHurt { .. }));
    assert!(run.view().player().thrusting);
}

#[test]
fn heat_is_charged_once_for_a_pack_and_one_enemy_is_hit_at_most_twice_a_second() {
    let tables =
        pinned().set("core.heating_per_second", 0).set("ram.knockback", 0).set("ram.recoil", 0);
    let pack = facing(&[])
        .place("dummy", HOME + vec2(50.0, -17.0))
        .place("dummy", HOME + vec2(52.0, 17.0));
    let mut run = start_with(tables.clone(), pack);
    assert_eq!(count(&hold(&mut run, thrust(Vec2::RIGHT), 15), is!(Rammed { .. })), 2);
    assert_eq!(run.view().player().heat, 200.0);

    let pinned_to_wall =
        facing(&[]).player_at(vec2(1340.0, 300.0)).place("dummy", vec2(1383.0, 300.0));
    let mut run = start_with(tables.set("player.speed", 100), pinned_to_wall);
    until(&mut run, thrust(Vec2::RIGHT), is!(Rammed { .. }));
    assert_eq!(until(&mut run, thrust(Vec2::RIGHT), is!(Rammed { .. })), 30);
}

#[test]
fn only_a_dry_player_knocks_bullets_loose_and_never_past_the_dry_mark() {
    for (bullets, after) in [(0, 2), (7, 8), (8, 8)] {
        let pack = facing(&[])
            .place("dummy", HOME + vec2(50.0, -17.0))
            .place("dummy", HOME + vec2(52.0, 17.0));
        let mut run = start_with(
            pinned().set("ram.recoil", 0).set("player.acceleration", 20000),
            pack.bullets(bullets),
        );
        let rams = count(&hold(&mut run, thrust(Vec2::RIGHT), 6), is!(Rammed { .. }));
        let events: Vec<Event> = hold(&mut run, Input::idle(), 120);
        assert_eq!((rams, run.view().player().bullets), (2, after), "from {bullets}");
        assert_eq!(count(&events, is!(BulletCollected { .. })) as u32, after - bullets);
    }
}

#[test]
fn a_room_entered_with_no_bullets_can_be_cleared() {
    let mut run =
        start(facing(&[("biter", 300.0), ("dummy", -200.0), ("turret", 500.0)]).bullets(0));
    Bot::default().play_until(&mut run, Ticks::from_seconds(90.0));
    let room = &Summary::of(&run).rooms[0];
    assert!(room.cleared && room.ran_dry && room.rams > 0, "{room:?}");
}

#[test]
fn the_strongest_knockback_into_a_corner_leaves_the_enemy_within_reach() {
    let tables = pinned()
        .set("ram.knockback", 20000)
        .set("enemy.dummy.mass", 0.01)
        .set("enemy.dummy.health", 9999);
    let mut run = start_with(
        tables,
        facing(&[]).player_at(vec2(140.0, 140.0)).place("dummy", vec2(100.0, 100.0)),
    );
    for _ in 0..3 {
        let toward = |run: &Run| {
            run.view().enemies().next().unwrap().position - run.view().player().position
        };
        let reached = (0..600).any(|_| {
            let input = thrust(toward(&run)).thrusting(toward(&run).length() < 80.0);
            run.step(input).iter().any(is!(Rammed { .. }))
        });
        hold(&mut run, Input::idle(), 90);
        assert!(
            reached
                && run.view().enemies().all(|it| run.view().walls().fits(it.position, it.radius))
        );
    }
}

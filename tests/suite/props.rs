//! The shipped props, in the pinned hall.

use ten_rounds::{
    BodyId, Bot, Build, Cause, Event, Input, Phase, Replay, Run, Setup, Skill, Vec2, vec2,
};

use crate::scene::*;

/// The middle of the tile that lies this many to the right of the player, and this many down.
fn spot(right: i32, down: i32) -> Vec2 {
    vec2(420.0 + 40.0 * right as f32, 300.0 + 40.0 * down as f32)
}

/// `marks` and `enemies` are placed as by [`spot`]. A dummy in the corner keeps the fight going.
fn among(marks: &[(char, i32, i32)], enemies: &[(&str, i32, i32)]) -> Run {
    let enemies = [enemies, &[("dummy", 30, 5)]].concat();
    arranged(Setup::new("props"), marks, &enemies)
}

fn arranged(setup: Setup, marks: &[(char, i32, i32)], enemies: &[(&str, i32, i32)]) -> Run {
    let mark = |column: i32, row: i32| match (column, row) {
        (0 | 43, _) | (_, 0 | 14) => '#',
        (2, 7) => '@',
        (4, 7) => 'P',
        _ => marks.iter().find(|it| (it.1 + 10, it.2 + 7) == (column, row)).map_or('.', |it| it.0),
    };
    let row = |row| (0..44).map(|column| mark(column, row)).chain(['\n']).collect::<String>();
    let map = format!("layout.hall.map = '''\n{}'''", (0..15).map(row).collect::<String>());
    let tables = pinned()
        .toml("props.toml", include_str!("../../balance/props.toml"))
        .toml("map.toml", &map);
    let place = |setup: Setup, (name, x, y): &(&str, i32, i32)| setup.place(name, spot(*x, *y));
    start_with(tables, enemies.iter().fold(setup.player_at(spot(0, 0)), place))
}

fn wall_of(mark: char, right: i32) -> Vec<(char, i32, i32)> {
    (-6..=6).map(|down| (mark, right, down)).collect()
}

fn standing(run: &Run) -> usize {
    run.view().props().count()
}

fn position(run: &Run) -> Vec2 {
    run.view().player().position
}

#[test]
fn cover_stops_the_shots_of_both_sides_until_it_breaks() {
    let mut run = among(&[('c', 3, 0)], &[("turret", 8, 0)]);
    assert!(!run.view().has_clear_shot(position(&run), spot(8, 0)));
    until(&mut run, Input::idle(), is!(PropStruck { .. }));
    assert!(run.view().props().all(|it| it.integrity < 1.0));
    until(&mut run, fire(), is!(PropBroke { .. }));
    assert_eq!((run.view().player().health, healths(&run)[0]), (100.0, 100.0));
    until(&mut run, fire(), is!(EnemyHurt { .. }));
}

#[test]
fn no_shot_or_body_slips_between_two_props() {
    let mut run = among(&wall_of('c', 3), &[("dummy", 6, 1)]);
    let at_the_seam = Input::idle().aiming(vec2(120.0, 20.0)).firing(true);
    hold(&mut run, at_the_seam, 1);
    hold(&mut run, Input::idle().moving(vec2(6.0, 1.0)), 50);
    assert!(healths(&run)[0] == 100.0 && position(&run).x < spot(3, 0).x - 20.0);
}

#[test]
fn barrels_warn_set_each_other_off_and_hurt_enemies_more_than_the_player() {
    let barrels = [('b', 2, 0), ('b', 5, 0), ('b', 8, 0), ('b', 14, 0)];
    let mut run = among(&barrels, &[("dummy", 9, 2)]);
    until(&mut run, fire(), is!(PropLit { .. }));
    let fuse = until(&mut run, Input::idle(), is!(Exploded { .. }));
    assert!(fuse >= 24, "{fuse}");
    let hurt = 100.0 - run.view().player().health;
    let events = hold(&mut run, Input::idle(), 180);
    assert_eq!((count(&events, is!(Exploded { .. })), standing(&run)), (2, 1));
    assert_eq!(count(&events, is!(Killed { .. })), 1);
    assert!((1.0..30.0).contains(&hurt), "{hurt}");
}

#[test]
fn a_barrel_is_blamed_for_what_it_does() {
    let mut run = among(&[('b', 2, 0)], &[]);
    let blames = |it: &Event| matches!(it, Event::PlayerHurt { cause: Cause::Hazard(name), .. } if name == "barrel_blast");
    assert!(until(&mut run, fire(), blames) < 60);
}

#[test]
fn a_coolant_tank_cools_the_drone_and_freezes_only_enemies() {
    let heat_after = |marks: &[(char, i32, i32)]| {
        let enemies = [("biter", 4, 2), ("dummy", 30, 5)];
        let mut run = arranged(Setup::new("props").heat(700.0), marks, &enemies);
        hold(&mut run, fire(), 10);
        let biter = enemy(&run, "biter");
        let (id, was_at) = (biter.id, biter.position);
        hold(&mut run, Input::idle(), 40);
        assert_eq!(stacks(&run, BodyId::PLAYER, "frozen"), 0);
        let crept = enemy(&run, "biter").position.distance(was_at) < 20.0;
        (run.view().player().heat, stacks(&run, id, "frozen") == 1 && crept)
    };
    let [(with, is_frozen), (without, _)] = [heat_after(&[('t', 3, 0)]), heat_after(&[])];
    assert!(is_frozen && with < without - 100.0, "{with} {without}");
}

#[test]
fn a_crate_ignores_shots_and_gives_bullets_to_a_ram() {
    let mut run = among(&[('a', 3, 0)], &[]);
    hold(&mut run, fire(), 60);
    let before = run.view().player().bullets;
    assert_eq!(standing(&run), 1);
    until(&mut run, thrust(Vec2::RIGHT), is!(PropBroke { .. }));
    hold(&mut run, Input::idle(), 120);
    assert!(run.view().player().bullets > before);
}

#[test]
fn a_conveyor_carries_the_drone_and_enemies_the_way_that_it_faces() {
    let belts = [('>', 0, 0), ('>', 1, 0), ('^', 6, 2), ('^', 6, 1)];
    let mut run = among(&belts, &[("dummy", 6, 2)]);
    hold(&mut run, Input::idle(), 120);
    let carried = [position(&run) - spot(0, 0), enemy(&run, "dummy").position - spot(6, 2)];
    assert!(carried[0].distance(vec2(60.0, 0.0)) < 5.0, "{carried:?}");
    assert!(carried[1].distance(vec2(0.0, -60.0)) < 5.0, "{carried:?}");
}

#[test]
fn a_bumper_throws_back_the_drone_enemies_and_shots() {
    let mut run = among(&[('o', 2, 0)], &[]);
    until(&mut run, Input::idle().moving(Vec2::RIGHT), is!(PropBounced { .. }));
    let met_at = position(&run);
    hold(&mut run, Input::idle().moving(Vec2::RIGHT), 7);
    assert!(position(&run).x < met_at.x - 50.0);

    let mut run = among(&[('o', 4, 0)], &[("biter", 7, 0)]);
    until(&mut run, Input::idle(), is!(PropBounced { .. }));
    assert!(enemy(&run, "biter").velocity.x > 300.0);
    until(&mut run, Input::idle(), is!(PlayerHurt { .. }));

    let mut run = among(&[('o', 4, 0)], &[("dummy", -3, 0)]);
    until(&mut run, fire(), is!(EnemyHurt { .. }));
    assert_eq!(standing(&run), 1);
}

#[test]
fn a_rammed_enemy_smashes_the_prop_that_it_is_thrown_into() {
    let mut run = among(&[('c', 3, 0)], &[("dummy", 2, 0)]);
    until(&mut run, thrust(Vec2::RIGHT), is!(Rammed { .. }));
    assert!(until(&mut run, Input::idle(), is!(PropBroke { .. })) < 20);
}

#[test]
fn an_enemy_gets_through_a_wall_of_any_prop_that_breaks() {
    for mark in ['c', 'a', 't'] {
        let mut run = among(&wall_of(mark, 5), &[("biter", 9, 1)]);
        assert!(until(&mut run, Input::idle(), is!(Charged { .. })) < 900, "{mark}");
    }
}

#[test]
fn a_drone_with_no_bullets_that_flies_straight_at_its_enemy_wins_past_every_prop() {
    for mark in ['c', 'b', 't', 'a', 'o', '<'] {
        let marks = if mark == 'o' { vec![(mark, 4, 0)] } else { wall_of(mark, 4) };
        let mut run = arranged(Setup::new("props").bullets(0), &marks, &[("dummy", 9, 0)]);
        let charge = |run: &Run| {
            let to = enemy(run, "dummy").position - position(run);
            let rams = to.length() < 120.0 && run.view().player().heat < 600.0;
            Input::idle().moving(to).thrusting(rams)
        };
        play_until(&mut run, charge, |run, _| run.view().phase() != Phase::Fight);
        assert_eq!(run.view().phase(), Phase::Cleared, "{mark}");
    }
}

#[test]
fn a_barrel_that_is_lit_as_the_fight_ends_never_bursts() {
    let mut run = arranged(Setup::new("props"), &[('b', 0, 2)], &[("dummy", 2, 0)]);
    until(&mut run, fire(), is!(EnemyHurt { .. }));
    until(&mut run, fire().aiming(vec2(0.0, 80.0)), is!(PropLit { .. }));
    until(&mut run, fire(), is!(RoomCleared { .. }));
    let events = hold(&mut run, Input::idle(), 50);
    assert_eq!((count(&events, is!(Exploded { .. })), standing(&run)), (0, 1));
}

fn played(mut run: Run) -> (Run, Vec<Event>) {
    let mut bot = Bot::new(Build::Mixed, Skill::Expert);
    let mut events = Vec::new();
    while run.view().phase() == Phase::Fight && run.tick().0 < 3600 {
        let input = bot.input(run.view());
        events.extend_from_slice(run.step(input));
    }
    assert_eq!(run.view().phase(), Phase::Cleared);
    (run, events)
}

#[test]
fn a_bot_goes_round_cover_and_wastes_no_bullet_on_it() {
    let cover: Vec<_> = (-2..=2).map(|down| ('c', 3, down)).collect();
    let (run, events) = played(arranged(Setup::new("props"), &cover, &[("dummy", 7, 0)]));
    assert!(count(&events, is!(PropStruck { .. })) <= 1 && standing(&run) == 5);
}

#[test]
fn a_bot_shoots_a_barrel_among_enemies_and_rams_a_crate_when_it_is_short() {
    let pack = [("dummy", 9, -1), ("dummy", 9, 1), ("dummy", 10, 0)];
    let (run, events) = played(arranged(Setup::new("props"), &[('b', 8, 0)], &pack));
    assert_eq!(count(&events, is!(Exploded { .. })), 1);
    assert_eq!(Replay::of(&run).verify().unwrap().hash(), run.hash());

    let short = Setup::new("props").bullets(0);
    let (run, _) = played(arranged(short, &[('a', -2, 3)], &[("dummy", 12, 0)]));
    assert_eq!(standing(&run), 0);
}

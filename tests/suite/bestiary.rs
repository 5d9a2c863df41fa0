//! What makes each shipped enemy different. Numbers are read from the scene, so tuning trips none.

use ten_rounds::{BodyId, Danger, Event, Input, Phase, Role, Run, Tables, Team, ZoneState, vec2};

use crate::scene::*;

/// The player cannot die, so that an enemy can show all that it does.
fn against(enemies: &[(&str, f32)]) -> Run {
    start_with(Tables::builder().set("player.health", 5000), facing(enemies))
}

fn danger(run: &Run, kind: &str) -> Danger {
    enemy(run, kind).telegraph.unwrap().danger
}

fn gap(run: &Run, kind: &str) -> f32 {
    enemy(run, kind).position.distance(run.view().player().position)
}

fn shooting_at(kind: &str) -> impl Fn(&Run) -> Input {
    move |run| {
        let target = run.view().enemies().find(|it| it.kind == kind);
        target.map_or(Input::idle(), |it| {
            fire().aiming(it.position + it.velocity * 0.1 - run.view().player().position)
        })
    }
}

#[test]
fn a_chaser_runs_up_and_lunges() {
    let mut run = against(&[("chaser", 400.0)]);
    until(&mut run, Input::idle(), is!(WoundUp { .. }));
    assert!(gap(&run, "chaser") < 200.0 && matches!(danger(&run, "chaser"), Danger::Dash { .. }));
    until(&mut run, Input::idle(), is!(PlayerHurt { .. }));
}

#[test]
fn swarmers_come_in_packs_and_one_shot_kills_two() {
    let mut run = shipped(facing(&[]).spawn("swarmer", 4));
    fly_to_pad(&mut run);
    let arrival = play_until(&mut run, idle, seen(is!(Spawned { .. })));
    assert_eq!(count(&arrival, is!(Spawned { .. })), 4);

    let mut run = shipped(facing(&[("swarmer", 200.0), ("swarmer", 240.0)]));
    assert_eq!(count(&hold(&mut run, fire(), 14), is!(Killed { .. })), 2);
}

#[test]
fn a_gunner_keeps_its_distance_and_fires_a_fan() {
    let mut run = against(&[("gunner", 100.0)]);
    until(&mut run, Input::idle(), is!(Fired { .. }));
    assert!(gap(&run, "gunner") > 180.0 && run.view().shots().count() > 1);
}

#[test]
fn a_sniper_draws_its_line_and_misses_whoever_then_steps_off_it() {
    let is_hit = |late_move: Input| {
        let mut run = against(&[("sniper", 400.0)]);
        play_until(&mut run, idle, |run, _| {
            enemy(run, "sniper").telegraph.is_some_and(|it| it.left.0 < 20)
        });
        assert!(matches!(danger(&run, "sniper"), Danger::Shots { count: 1, speed: 1000.0.., .. }));
        count(&hold(&mut run, late_move, 60), is!(PlayerHurt { .. })) > 0
    };
    assert!(is_hit(Input::idle()) && !is_hit(Input::idle().moving(vec2(0.0, 1.0))));
}

#[test]
fn a_charger_is_stunned_by_a_wall_and_then_takes_more_damage() {
    let scene = facing(&[]).player_at(vec2(120.0, 300.0)).place("charger", vec2(420.0, 300.0));
    let mut run = start_with(Tables::builder().set("enemy.charger.health", 1000), scene);
    until(&mut run, Input::idle(), is!(Charged { .. }));
    until(&mut run, Input::idle().moving(vec2(0.0, 0.7)), is!(Crashed { .. }));
    assert!(enemy(&run, "charger").exposed);
    let spot = enemy(&run, "charger").position;
    play_until(&mut run, aimed, seen(is!(EnemyHurt { .. })));
    assert!(1000.0 - enemy(&run, "charger").health > run.view().player().shot_damage);
    assert!(enemy(&run, "charger").position.distance(spot) < 40.0);
}

#[test]
fn a_lobber_lobs_over_a_wall() {
    let scene = facing(&[]).player_at(vec2(260.0, 180.0)).place("lobber", vec2(600.0, 180.0));
    let mut run = start_with(Tables::builder().set("enemy.lobber.speed", 0), scene);
    assert!(!run.view().walls().line_is_clear(run.view().player().position, vec2(600.0, 180.0)));
    until(&mut run, Input::idle(), is!(Spawned { role: Role::Missile, .. }));
    until(&mut run, Input::idle(), is!(PlayerHurt { .. }));
}

#[test]
fn a_shield_bearer_stops_shots_from_the_front_but_not_rams() {
    let mut run = against(&[("shield_bearer", 300.0)]);
    let events = hold(&mut run, fire(), 50);
    assert!(count(&events, is!(Blocked { .. })) > 1);
    assert_eq!(count(&events, is!(EnemyHurt { .. })), 0);
    until(&mut run, thrust(vec2(1.0, 0.0)), is!(EnemyHurt { .. }));
}

#[test]
fn a_shield_bearer_steps_in_front_of_a_sniper() {
    let tables = Tables::builder().set("enemy.sniper.speed", 0).set("player.health", 5000);
    let scene = facing(&[("sniper", 400.0)]).place("shield_bearer", HOME + vec2(300.0, 150.0));
    let mut run = start_with(tables, scene);
    hold(&mut run, Input::idle(), 240);
    assert_eq!(count(&hold(&mut run, fire(), 90), is!(EnemyHurt { .. })), 0);
}

#[test]
fn a_splitter_dies_into_two_that_must_die_and_pay_nothing() {
    let mut run = against(&[("splitter", 300.0)]);
    play_until(&mut run, aimed, seen(is!(Killed { .. })));
    let coins = run.view().coins();
    assert_eq!((bodies(&run, "splitling"), run.view().phase()), (2, Phase::Fight));
    play_until(&mut run, aimed, seen(is!(RoomCleared { .. })));
    assert_eq!(run.view().coins(), coins);
}

#[test]
fn a_bomber_blows_itself_up_on_the_player_or_if_shot_on_its_own_side() {
    let mut run = against(&[("bomber", 300.0)]);
    let events = play_until(&mut run, idle, seen(is!(RoomCleared { .. })));
    assert_eq!((count(&events, is!(PlayerHurt { .. })), run.view().coins()), (1, 0));

    let mut run = against(&[("bomber", 200.0), ("swarmer", 260.0), ("gunner", 280.0)]);
    let events = hold(&mut run, fire(), 14);
    assert_eq!(
        (count(&events, is!(Killed { .. })), count(&events, is!(PlayerHurt { .. }))),
        (3, 0)
    );
}

#[test]
fn a_healer_mends_others_from_behind_them() {
    let tables = Tables::builder().set("enemy.chaser.speed", 0);
    let mut run = start_with(tables, facing(&[("chaser", 250.0), ("healer", 500.0)]));
    until(&mut run, fire(), is!(Fired { .. }));
    until(&mut run, Input::idle(), is!(EnemyHurt { .. }));
    let wounded = enemy(&run, "chaser").health;
    until(&mut run, Input::idle(), is!(Healed { .. }));
    assert!(enemy(&run, "chaser").health > wounded && gap(&run, "healer") > gap(&run, "chaser"));
}

#[test]
fn a_sapper_leaves_traps_that_poison_whoever_comes_near() {
    let mut run = against(&[("sapper", 250.0)]);
    play_until(&mut run, idle, |run, _| bodies(run, "trap") == 1);
    let trap = enemy(&run, "trap").position;
    let toward = |run: &Run| Input::idle().moving((trap - run.view().player().position) / 100.0);
    play_until(&mut run, toward, |run, _| stacks(run, BodyId::PLAYER, "poison") > 0);
}

#[test]
fn a_summoners_mites_pay_nothing_and_vanish_with_it() {
    let mut run = against(&[("summoner", 400.0)]);
    play_until(&mut run, idle, |run, _| bodies(run, "mite") > 1);
    assert!(!enemy(&run, "mite").required);
    let events = play_until(&mut run, shooting_at("summoner"), seen(is!(RoomCleared { .. })));
    assert_eq!(
        (count(&events, is!(Killed { coins: 1.., .. })), run.view().enemies().count()),
        (1, 0)
    );
}

#[test]
fn a_casters_zones_heat_the_core_and_slow_but_do_no_damage() {
    let mut run = against(&[("caster", 350.0)]);
    let speed = run.view().player().speed;
    play_until(&mut run, idle, |run, _| {
        run.view().zones().any(|it| it.state == ZoneState::Warning)
    });
    assert_eq!(run.view().player().heat, 0.0);
    play_until(&mut run, idle, |run, _| run.view().player().heat > 300.0);
    play_until(&mut run, idle, |run, _| run.view().player().speed < speed);
    assert_eq!(run.view().player().health, 5000.0);
}

#[test]
fn a_phantom_appears_where_it_has_shown_and_cuts_from_there() {
    let mut run = against(&[("phantom", 400.0)]);
    until(&mut run, Input::idle(), is!(WoundUp { .. }));
    let Danger::Arrival { at: shown, .. } = danger(&run, "phantom") else {
        panic!("no spot is shown")
    };
    until(&mut run, Input::idle(), |it| matches!(it, Event::Teleported { to, .. } if *to == shown));
    assert!(gap(&run, "phantom") < 200.0);
    until(&mut run, Input::idle(), is!(PlayerHurt { .. }));
}

#[test]
fn a_jolters_sparks_turn_toward_the_player_and_shock() {
    let mut run = against(&[("jolter", 350.0)]);
    until(&mut run, Input::idle(), is!(Fired { .. }));
    let spark = run.view().shots().next().unwrap();
    assert!(
        spark.velocity.unit().dot((HOME - spark.position).unit()) < 0.95,
        "it sets off to one side"
    );
    until(&mut run, Input::idle(), is!(PlayerHurt { .. }));
    assert_eq!(stacks(&run, BodyId::PLAYER, "shock"), 1);
}

#[test]
fn a_spinner_fires_all_around() {
    let mut run = against(&[("spinner", 350.0)]);
    until(&mut run, Input::idle(), is!(Fired { team: Team::Hostile, .. }));
    for way in [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0)] {
        assert!(run.view().shots().any(|shot| shot.velocity.unit().dot(way) > 0.9));
    }
}

#[test]
fn a_courier_flees_and_soon_leaves_and_holds_no_clear_up() {
    let mut run = start_with(
        Tables::builder().set("enemy.chaser.speed", 0),
        facing(&[("courier", 100.0), ("chaser", -250.0)]),
    );
    hold(&mut run, Input::idle(), 120);
    assert!(gap(&run, "courier") > 250.0 && !enemy(&run, "courier").required);
    assert!(until(&mut run, Input::idle(), is!(Vanished { .. })) < 15 * 60);
    assert_eq!(run.view().score(), 0);
}

#[test]
fn a_courier_that_is_caught_drops_bullets_and_a_large_score() {
    let mut run = against(&[("courier", 100.0), ("chaser", -300.0)]);
    play_until(&mut run, shooting_at("courier"), seen(is!(Killed { score: 300.., .. })));
    assert!(count(&hold(&mut run, Input::idle(), 90), is!(BulletCollected { .. })) > 3);
}

#[test]
fn a_medic_heals_if_it_is_let_across_and_costs_score_if_it_is_hit() {
    let scene = || {
        let setup = facing(&[("swarmer", 60.0), ("medic", 400.0), ("chaser", -300.0)]).health(50.0);
        let mut run = start_with(Tables::builder().set("enemy.chaser.speed", 0), setup);
        until(&mut run, fire(), is!(Fired { .. }));
        until(&mut run, Input::idle().moving(vec2(0.0, 0.1)), is!(Killed { .. }));
        run
    };
    let is_gift = is!(Healed { id: BodyId::PLAYER, .. });
    let mut run = start_with(
        Tables::builder().set("enemy.chaser.speed", 0),
        facing(&[("medic", 400.0), ("chaser", -300.0)]).health(50.0),
    );
    until(&mut run, Input::idle(), is_gift);

    let mut run = scene();
    let score = run.view().score();
    play_until(&mut run, shooting_at("medic"), |run, _| bodies(run, "medic") == 0);
    assert!(run.view().score() < score);
    assert_eq!(count(&hold(&mut run, Input::idle(), 900), is_gift), 0);
}

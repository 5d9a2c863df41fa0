//! The fixed numbers of spells and god powers.

use ten_rounds::{
    BodyId, Command, Event, Input, Phase, Run, Setup, Tables, TablesBuilder, Team, vec2,
};

use crate::cards::{ACTIVES, PASSIVES};
use crate::scene::*;

fn cast(slot: usize) -> Input {
    Input::idle().casting(slot, true)
}

/// Spells that do nothing but add their orb, against a chaser that cannot die or move.
fn hollow() -> TablesBuilder {
    let spells = ACTIVES.map(|name| {
        format!(
            "spell.{name} = {{ heat = 0, cooldown_seconds = 0, add.healing_allowance = 0, cast = [{{ recharge = 0 }}] }}\n"
        )
    });
    let chaser = "enemy.chaser = { health = 100000, speed = 0, state.hunt.exit.within = 0 }\nplayer.health = 1000";
    Tables::builder().toml("hollow", &(spells.concat() + chaser))
}

/// Casts these in turn.
fn after_casting(tables: TablesBuilder, scene: Setup, order: &[&str]) -> Run {
    let mut run = start_with(tables, order.iter().copied().fold(scene, Setup::give));
    for name in order {
        let slot = run.view().spells().position(|it| it.name == *name).unwrap();
        run.step(cast(slot));
    }
    run
}

fn released(order: &[&str]) -> Run {
    after_casting(hollow(), facing(&[("chaser", 200.0)]).health(100.0), order)
}

fn shots_in(run: &mut Run, ticks: u32) -> usize {
    count(&hold(run, fire(), ticks), is!(Fired { .. }))
}

#[test]
fn there_are_five_schools_each_with_two_active_spells_and_a_passive_one() {
    let school = |name: &str| {
        shipped(Setup::new("").give(name)).view().spells().next().map(|it| it.school.to_owned())
    };
    let schools = ACTIVES.map(|name| school(name).unwrap());
    assert_eq!(
        schools,
        [
            "holy", "holy", "melee", "melee", "magic", "magic", "support", "support", "defense",
            "defense"
        ]
    );
    assert!(PASSIVES.iter().all(|name| school(name).is_none()));
    let tables: toml::Table = include_str!("../../balance/spells.toml").parse().unwrap();
    assert_eq!(
        PASSIVES.map(|name| tables["spell"][name]["school"].as_str().unwrap()),
        ["holy", "melee", "magic", "support", "defense"]
    );
}

#[test]
fn a_spell_costs_heat_has_a_cooldown_and_works_only_in_a_fight() {
    let mut run =
        start_with(Tables::builder().set("player.health", 9000), Setup::new("spell").give("smite"));
    assert_eq!(count(&hold(&mut run, cast(0), 10), is!(Cast { .. })), 0);
    fly_to_pad(&mut run);
    run.step(cast(0));
    let spell = run.view().spells().next().unwrap();
    let (heat, left) = (spell.heat, spell.left.0);
    assert!(heat > 0.0 && run.view().player().heat == heat && left > 60);
    assert_eq!(until(&mut run, cast(0), is!(Cast { .. })), left);
}

#[test]
fn berserk_stacks_5_percent_up_to_5_and_loses_all_after_2_seconds() {
    let tables = hollow()
        .set("spell.cleave.cast", "{ explode = { radius = 300, melee = true } }")
        .set("weapon.slug_gun.interval_seconds", 21)
        .set("player.orbs", 100);
    let mut run = start_with(tables, facing(&[("chaser", 200.0)]).give("cleave").give("berserk"));
    run.step(cast(0));
    assert_eq!(run.view().player().reload.0, 21 * 60 * 100 / 105);
    hold(&mut run, cast(0), 9);
    assert_eq!(
        (stacks(&run, BodyId::PLAYER, "berserk"), run.view().player().reload.0),
        (5, 21 * 60 * 100 / 125)
    );
    hold(&mut run, Input::idle(), 119);
    assert_eq!(stacks(&run, BodyId::PLAYER, "berserk"), 5);
    run.step(Input::idle());
    assert_eq!(stacks(&run, BodyId::PLAYER, "berserk"), 0);
    until(&mut run, thrust(vec2(1.0, 0.0)), is!(Rammed { .. }));
    assert_eq!(stacks(&run, BodyId::PLAYER, "berserk"), 1);
}

#[test]
fn the_first_orb_picks_the_god_and_the_fifth_releases_it_and_empties_them() {
    let mut run = released(&["dash", "smite", "smite", "smite"]);
    assert_eq!(
        (run.view().orbs().collect::<Vec<_>>(), run.view().power()),
        (vec!["support", "holy", "holy", "holy"], None)
    );
    run.step(cast(1));
    let power = run.view().power().unwrap();
    assert_eq!(
        (power.school, power.left.seconds(), run.view().orbs().count()),
        ("support", 6.0, 0)
    );
}

#[test]
fn magic_melee_melee_melee_holy_gives_the_magic_power_6_percent_attack_speed_and_10_health_a_second()
 {
    let order = ["fireball", "cleave", "cleave", "cleave", "mend"];
    let slow_gun = hollow().set("weapon.slug_gun.interval_seconds", 10.6);
    assert_eq!(
        after_casting(slow_gun, facing(&[("chaser", 200.0)]), &order).view().player().reload.0,
        600
    );

    let mut run = after_casting(
        hollow(),
        facing(&[("chaser", 200.0), ("chaser", 500.0)]).health(100.0),
        &order,
    );
    assert!(shots_in(&mut run, 300) > 20);
    assert_eq!((run.view().player().bullets, run.view().player().health), (100, 150.0));
    assert!(healths(&run).iter().all(|health| *health < 100_000.0), "the shots pierce");
    hold(&mut run, fire(), 120);
    assert!(run.view().player().bullets < 100 && run.view().player().health == 160.0);
}

#[test]
fn each_later_orb_of_magic_support_and_defense_adds_2_percent() {
    let tables = hollow().set("spell.blink.cooldown_seconds", 100);
    let mut run = after_casting(
        tables,
        facing(&[("chaser", 200.0)]).give("blink"),
        &["mend", "meteor", "meteor", "dash", "dash"],
    );
    assert!((run.view().player().speed - 260.0 * 1.04).abs() < 0.01);
    run.step(cast(0));
    assert_eq!(run.view().spells().next().unwrap().left.seconds(), 96.0);

    let mut run = after_casting(
        hollow().set("enemy.chaser.state.hunt.exit.within", 130),
        facing(&[("chaser", 100.0)]),
        &["cleave", "barrier", "barrier", "barrier", "cleave"],
    );
    let full = enemy(&run, "chaser").damage;
    until(
        &mut run,
        Input::idle(),
        |it| matches!(it, Event::PlayerHurt { damage, .. } if (damage - 0.94 * full).abs() < 0.01),
    );
}

#[test]
fn the_holy_power_burns_those_near() {
    let mut run = released(&["mend"; 5]);
    hold(&mut run, Input::idle(), 60);
    assert_eq!(stacks(&run, enemy(&run, "chaser").id, "burn"), 1);
}

#[test]
fn under_the_melee_power_rams_cost_no_heat_and_hit_twice_as_hard() {
    let ram = |casts: usize| {
        let mut run = released(&["cleave"; 5][..casts]);
        until(&mut run, thrust(vec2(1.0, 0.0)), is!(Rammed { .. }));
        (100_000.0 - healths(&run)[0], run.view().player().heat)
    };
    let (usual, empowered) = (ram(4), ram(5));
    assert!(empowered.0 == 2.0 * usual.0 && (usual.1 - empowered.1 - 200.0).abs() < 0.01);
}

#[test]
fn the_support_power_slows_enemies_and_their_shots() {
    let paces = |casts: usize| {
        let mut run = after_casting(
            hollow(),
            facing(&[("gunner", 350.0), ("swarmer", 650.0)]),
            &["dash"; 5][..casts],
        );
        hold(&mut run, Input::idle(), 40);
        let body = enemy(&run, "swarmer");
        let body = body.position.distance(body.previous);
        until(&mut run, Input::idle(), is!(Fired { team: Team::Hostile, .. }));
        let shot = run.view().shots().next().unwrap();
        (body, shot.position.distance(shot.previous))
    };
    let (usual, slowed) = (paces(4), paces(5));
    assert!(slowed.0 < 0.8 * usual.0 && slowed.1 < 0.8 * usual.1);
}

#[test]
fn the_defense_power_turns_shots_back() {
    let mut run = after_casting(
        hollow().set("enemy.sniper.speed", 0),
        facing(&[("sniper", 400.0)]),
        &["barrier"; 5],
    );
    let events = play_until(&mut run, idle, seen(is!(EnemyHurt { .. })));
    assert_eq!(count(&events, is!(PlayerHurt { .. })), 0);
}

#[test]
fn only_the_first_release_in_a_room_heals_outside_the_allowance() {
    let mut run = released(&["mend"; 5]);
    hold(&mut run, Input::idle(), 400);
    assert_eq!((run.view().player().health, run.view().player().healing_left), (340.0, 300.0));
    for _ in 0..3 {
        hold(&mut run, cast(0), 5);
        hold(&mut run, Input::idle(), 400);
    }
    assert_eq!(run.view().player().health, 640.0);
}

#[test]
fn orbs_empty_between_rooms() {
    let mut run = after_casting(
        hollow().set("enemy.chaser.health", 10),
        facing(&[("chaser", 200.0)]),
        &["dash"; 3],
    );
    play_until(&mut run, aimed, |run, _| run.view().phase() == Phase::Vault);
    for command in
        [Command::SkipVault, Command::SkipUpgrade, Command::Mutate(ten_rounds::Attribute::Speed)]
    {
        run.step(command);
    }
    assert_eq!((run.view().room(), run.view().orbs().count()), (2, 0));
}

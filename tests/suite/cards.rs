//! Every shipped weapon, building, relic, spell, perk and drone does something.

use ten_rounds::{
    Bot, Build, Event, Input, Phase, Run, Setup, Skill, Tables, TablesBuilder, Team, vec2,
};

use crate::scene::*;

pub const ACTIVES: [&str; 10] = [
    "mend", "smite", "cleave", "quake", "fireball", "meteor", "dash", "blink", "barrier", "repulse",
];
pub const PASSIVES: [&str; 5] = ["grace", "berserk", "attunement", "slipstream", "plating"];

/// The same card with its modifiers at 0 and its effects empty. It still costs what it did, and rolls its dice.
fn gutted(group: &str, name: &str, keys: &[String]) -> TablesBuilder {
    let nothing = "{ recharge = 0 }";
    // A relic's companion has its name.
    let prefixes = [group, "companion"].map(|group| format!("{group}.{name}."));
    let gut = |key: &String| {
        let prefix = prefixes.iter().find(|it| key.starts_with(*it))?;
        let own = &key[prefix.len()..];
        match own.split('.').collect::<Vec<_>>()[..] {
            ["add" | "percent", _] | ["guard", "stop_percent"] => Some(format!("{key} = 0\n")),
            ["rule", rule, "chance_percent"] => {
                Some(format!("{prefix}rule.{rule}.then = [{nothing}]\n"))
            }
            ["cooldown_seconds"] if ACTIVES.contains(&name) => {
                Some(format!("{prefix}cast = [{nothing}]\n"))
            }
            _ => None,
        }
    };
    Tables::builder().toml("gutted", &keys.iter().filter_map(gut).collect::<String>())
}

/// A bot plays with the card, and its very inputs are played again with the gutted one.
fn changes_the_outcome(setup: &Setup, gutted: &Tables, skill: Skill) -> bool {
    let (mut real, mut hollow) = (shipped(setup.clone()), Run::new(gutted, setup.clone()).unwrap());
    let (mut bot, room) = (Bot::new(Build::Mixed, skill), real.view().room());
    while real.outcome().is_none() && real.view().room() == room {
        let input = bot.input(real.view());
        real.step(input);
        hollow.step(input);
        if real.hash() != hollow.hash() || real.view().rerolls() != hollow.view().rerolls() {
            return true;
        }
    }
    false
}

#[test]
#[ignore = "slow"]
fn each_relic_spell_perk_and_drone_changes_how_a_fight_goes() {
    let (keys, mut idle) = (Tables::shipped().numeric_keys(), Vec::new());
    let groups = ["relic", "spell", "perk", "drone"];
    for (group, name) in
        groups.into_iter().flat_map(|group| names(group).into_iter().map(move |name| (group, name)))
    {
        let gutted = gutted(group, &name, &keys).build().unwrap();
        let scenes = (0..24).map(|seed| {
            let setup = Setup::new(seed.to_string())
                .room([6, 5][seed / 12])
                .shop([10, 20][seed / 12])
                .health([60.0, 9.0, 170.0][seed % 3]);
            let setup = if seed < 4 { setup.bullets([150, 20][seed / 2]) } else { setup };
            // What other cards feed on.
            let helpers =
                ["turret", "keen_optics", "venom_tips", "cold_snap", "smite", "cleave", "mend"];
            let setup = helpers.into_iter().take([7, 4][seed / 12]).fold(setup, Setup::give);
            if group == "drone" { setup.drone(&name) } else { setup.give(&name) }
        });
        if name != "wasp"
            && !scenes.into_iter().any(|setup| changes_the_outcome(&setup, &gutted, Skill::Novice))
        {
            idle.push(name);
        }
    }
    assert_eq!(idle, [""; 0]);
    assert_eq!(
        ["spell", "perk", "drone", "building"].map(|group| names(group).len()),
        [15, 8, 10, 7]
    );
}

/// Sturdy chasers that stand still at these offsets from the player.
fn range(card: &str, offsets: &[(f32, f32)]) -> Run {
    let still = Tables::builder()
        .set("enemy.chaser.health", 5000)
        .set("enemy.chaser.speed", 0)
        .set("enemy.chaser.state.hunt.exit.within", 0);
    start_with(
        still,
        offsets.iter().fold(facing(&[]).give(card), |setup, (x, y)| {
            setup.place("chaser", HOME + vec2(*x, *y))
        }),
    )
}

/// One pull of the trigger, and which of the chasers it has hurt.
fn hurt_by_one_shot(card: &str, offsets: &[(f32, f32)]) -> Vec<bool> {
    let mut run = range(card, offsets);
    run.step(fire());
    hold(&mut run, Input::idle(), 90);
    healths(&run).iter().map(|health| *health < 5000.0).collect()
}

#[test]
fn each_of_these_weapons_reaches_bodies_that_the_slug_gun_does_not() {
    let ahead_and = |x, y| [(200.0, 0.0), (x, y)];
    for (weapon, offsets) in [
        ("scatter_gun", [(300.0, -40.0), (300.0, 40.0)]),
        ("mortar", ahead_and(200.0, 60.0)),
        ("ricochet", ahead_and(200.0, 200.0)),
        ("railgun", ahead_and(600.0, 0.0)),
        ("arc_gun", ahead_and(260.0, 100.0)),
    ] {
        assert_eq!(hurt_by_one_shot(weapon, &offsets), [true, true], "{weapon}");
        assert_ne!(hurt_by_one_shot("slug_gun", &offsets), [true, true], "{weapon}");
    }
    assert_eq!(
        ["seeker", "slug_gun"].map(|it| hurt_by_one_shot(it, &[(300.0, 90.0)])[0]),
        [true, false]
    );
}

#[test]
fn a_ricochet_also_glances_off_a_wall() {
    assert_eq!(
        ["ricochet", "slug_gun"].map(|it| {
            let mut run = range(it, &[(300.0, 0.0)]);
            run.step(fire().aiming(vec2(150.0, -260.0)));
            count(&hold(&mut run, Input::idle(), 60), is!(EnemyHurt { .. }))
        }),
        [1, 0]
    );
}

#[test]
fn the_flamer_needler_and_frost_gun_give_their_statuses() {
    for (weapon, status) in [("flamer", "burn"), ("needler", "poison"), ("frost_gun", "slow")] {
        let mut run = range(weapon, &[(120.0, 0.0)]);
        hold(&mut run, fire(), 30);
        assert!(stacks(&run, enemy(&run, "chaser").id, status) > 0, "{weapon}");
    }
}

#[test]
fn the_heat_lance_is_paid_in_heat_and_a_needler_fires_several_shots_for_one_bullet() {
    let mut run = range("heat_lance", &[(200.0, 0.0)]);
    hold(&mut run, fire(), 60);
    assert!(
        run.view().player().bullets == 100
            && run.view().player().heat > 50.0
            && healths(&run)[0] < 5000.0
    );

    let mut run = range("needler", &[(200.0, 0.0)]);
    let shots = count(&hold(&mut run, fire(), 180), is!(Fired { .. })) as u32;
    assert!((1..shots / 2).contains(&(100 - run.view().player().bullets)));
}

fn build() -> Input {
    Input::idle().building(true)
}

#[test]
fn a_building_is_paid_in_bullets_once_for_each_press_and_the_oldest_makes_way() {
    let mut run = range("turret", &[(650.0, 0.0)]);
    let price = run.view().building().unwrap().1;
    hold(&mut run, build(), 30);
    assert_eq!((run.view().buildings().count(), run.view().player().bullets), (1, 100 - price));
    run.step(Input::idle());
    assert_eq!(count(&hold(&mut run, build(), 1), is!(Collapsed { .. })), 1);

    let mut run = shipped(facing(&[("chaser", 600.0)]).give("turret").bullets(price - 1));
    assert_eq!(count(&hold(&mut run, build(), 1), is!(Built { .. })), 0);
}

#[test]
fn turret_coil_mine_and_barricade_hurt_what_comes_near() {
    for (building, distance) in
        [("turret", 350.0), ("tesla_coil", 250.0), ("mine", 90.0), ("barricade", 115.0)]
    {
        let mut run = range(building, &[(distance, 0.0)]);
        hold(&mut run, build(), 120);
        assert!(healths(&run)[0] < 5000.0, "{building}");
    }
}

#[test]
fn a_turret_ignores_a_medic_and_its_shots_pass_through() {
    let still = Tables::builder()
        .set("enemy.chaser.speed", 0)
        .set("enemy.medic.state.arrive.exit.after_seconds", 99);
    let mut run = start_with(still, facing(&[("medic", 150.0), ("chaser", 300.0)]).give("turret"));
    until(&mut run, build(), is!(Killed { kind, .. } if kind == "chaser"));
    assert_eq!(run.view().report().score, run.view().score() as u32);
    assert!(run.view().score() > 0);
}

#[test]
fn a_pylon_cools_a_barricade_stops_shots_and_a_decoy_draws_them() {
    let heat = |input| {
        let mut run = shipped(facing(&[("chaser", 650.0)]).give("coolant_pylon").heat(900.0));
        hold(&mut run, input, 70);
        run.view().player().heat
    };
    assert!(heat(build()) < heat(Input::idle()));
    for (building, aim) in [("barricade", vec2(1.0, 0.0)), ("decoy", vec2(0.0, 1.0))] {
        let hits = |input: Input| {
            let mut run = start_with(
                Tables::builder().set("enemy.sniper.speed", 0),
                facing(&[("sniper", 400.0)]).give(building),
            );
            until(&mut run, input.aiming(aim), is!(Fired { team: Team::Hostile, .. }));
            count(&hold(&mut run, Input::idle(), 30), is!(PlayerHurt { .. }))
        };
        assert_eq!((hits(Input::idle()), hits(build())), (1, 0), "{building}");
    }
}

#[test]
fn a_spare_life_is_spent_once_and_resets_the_core() {
    let mut run = shipped(facing(&[("chaser", 150.0)]).give("spare_life").health(1.0).heat(1000.0));
    until(&mut run, Input::idle(), is!(Revived { .. }));
    let player = run.view().player();
    assert_eq!(
        (player.health, player.heat, player.core, player.spare_lives),
        (50.0, 0.0, ten_rounds::CoreState::Online, 0)
    );
    assert_eq!(
        count(
            &play_until(&mut run, idle, |run, _| run.view().phase() == Phase::Over),
            |it| matches!(it, Event::Revived { .. })
        ),
        0
    );
}

#[test]
fn no_refund_of_heat_saves_a_core_that_has_reached_its_limit() {
    let mut run = shipped(facing(&[("chaser", 35.0)]).give("impact_sink").heat(900.0));
    assert!(until(&mut run, thrust(vec2(1.0, 0.0)), is!(CoreShutdown { .. })) < 10);
}

#[test]
fn no_stack_of_cards_makes_the_player_invulnerable() {
    let mut run = start_with(
        Tables::builder().set("drone.bull.percent.damage_taken", -500),
        facing(&[("chaser", 100.0)]).drone("bull"),
    );
    until(&mut run, Input::idle(), is!(PlayerHurt { damage: 1.0.., .. }));
}

#[test]
fn a_wrong_gift_is_refused_with_its_cause() {
    let refusal = |names: &[&str]| {
        Run::new(&Tables::shipped(), names.iter().copied().fold(Setup::new(""), Setup::give))
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(&["railgn"]).contains("did you mean `railgun`"));
    assert!(
        refusal(&ACTIVES[..5]).contains("at most 4")
            && refusal(&PASSIVES[..2]).contains("one passive")
    );
}

//! A view shows what the simulation goes by.

use ten_rounds::{
    Attribute, Command, Danger, Input, Phase, Run, Setup, Summary, TICKS_PER_SECOND, Tables, Team,
};

use crate::scene::*;

const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

fn slowed(enemy: &str, distance: f32) -> Run {
    let tables = Tables::builder().set("relic.tar.percent.enemy_speed", -50);
    start_with(tables, facing(&[(enemy, distance)]).give("tar"))
}

#[test]
fn slowed_enemies_and_shots_show_the_speed_at_which_they_move() {
    let mut run = slowed("chaser", 400.0);
    hold(&mut run, Input::idle(), 40);
    let chaser = enemy(&run, "chaser");
    let covered = chaser.position.distance(chaser.previous) / TICK;
    assert!(
        (chaser.velocity.length() - covered).abs() < 0.5 && (chaser.speed - covered).abs() < 0.5
    );

    let mut run = slowed("gunner", 350.0);
    play_until(&mut run, idle, |run, _| enemy(run, "gunner").telegraph.is_some());
    let warned = enemy(&run, "gunner").telegraph.unwrap().danger;
    play_until(&mut run, idle, seen(is!(Fired { .. })));
    let shot = run.view().shots().find(|it| it.team == Team::Hostile).unwrap();
    let covered = shot.position.distance(shot.previous) / TICK;
    assert!((shot.velocity.length() - covered).abs() < 0.5);
    assert!(matches!(warned, Danger::Shots { speed, .. } if (speed - covered).abs() < 0.5));
}

#[test]
fn a_slowed_dash_warns_of_the_ground_that_it_will_cover() {
    let mut run = slowed("chaser", 135.0);
    play_until(&mut run, idle, |run, _| enemy(run, "chaser").telegraph.is_some());
    let Danger::Dash { path, .. } = enemy(&run, "chaser").telegraph.unwrap().danger else {
        panic!()
    };
    play_until(&mut run, idle, seen(is!(Charged { .. })));
    let from = enemy(&run, "chaser").previous;
    play_until(&mut run, idle, |run, _| enemy(run, "chaser").state != "lunge");
    let covered = enemy(&run, "chaser").previous.distance(from);
    assert!((path.length() - covered).abs() < 6.0, "{} against {covered}", path.length());
}

#[test]
fn a_revival_ends_the_power_that_is_shown() {
    let tables = Tables::builder().set("player.orbs", 1).set("status.stillness.seconds", 60);
    let setup = facing(&[("chaser", 200.0)]).give("dash").give("spare_life").health(1.0);
    let mut run = start_with(tables.set("spell.dash.cast", "[{ heat = 1 }]"), setup);
    run.step(Input::idle().casting(0, true));
    assert!(run.view().power().is_some());
    play_until(&mut run, idle, seen(is!(Revived { .. })));
    assert_eq!(run.view().power(), None);
}

#[test]
fn a_report_rounds_health_as_the_screen_does() {
    let tables = Tables::builder().set("drone.wasp.percent.health", 20);
    let run = start_with(tables, Setup::new("s"));
    let report = &Summary::of(&run).rooms[0];
    assert_eq!((report.health, report.max_health), (120, 120));
}

#[test]
fn the_shots_that_a_mutation_card_counts_are_what_a_guarded_chaser_takes() {
    for guard in ["{ arc_degrees = 120, stop_percent = 30 }", "{ cooldown_seconds = 60 }"] {
        let text = format!(
            "room.1.wave.1.fixed.chaser = 1\nplayer.health = 1000\ntier.easy.guard = {guard}
            room.2.wave = {{ 1.enabled = false, 2.enabled = false, 3.enabled = false, 4.enabled = false, 5.fixed.chaser = 1 }}"
        );
        let mut run =
            start_with(Tables::builder().toml("mod", &text), Setup::new("s").tier("easy"));
        fly_to_pad(&mut run);
        play_until(&mut run, aimed, |run, _| run.view().phase() == Phase::Vault);
        run.step(Command::SkipVault);
        run.step(Command::SkipUpgrade);
        let card = run.view().offer().unwrap().mutations.remove(0);
        assert_eq!(card.attribute, Attribute::Health);
        run.step(Command::Mutate(card.attribute));
        fly_to_pad(&mut run);
        play_until(&mut run, aimed, seen(is!(Killed { .. })));
        assert_eq!(run.view().report().hits, card.shots_to_kill, "{guard}");
    }
}

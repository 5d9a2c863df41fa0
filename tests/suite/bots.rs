use ten_rounds::{Attribute, Bot, Build, Event, Phase, Run, Setup, Skill, Summary, Tables, Ticks};

use crate::scene::*;

#[test]
fn against_the_shipped_chaser_bots_hit_with_about_60_75_and_90_percent() {
    for (skill, expected) in [(Skill::Novice, 60), (Skill::Average, 75), (Skill::Expert, 90)] {
        let (mut shots, mut hits) = (0, 0);
        for seed in 0..150 {
            let mut run = Run::new(
                &Tables::shipped(),
                Setup::new(seed.to_string()).room(3).spawn("chaser", 4),
            )
            .unwrap();
            let mut bot = Bot::new(Build::Mixed, skill);
            while run.view().phase() != Phase::Cleared && run.outcome().is_none() {
                run.step(bot.input(run.view()));
            }
            let room = &Summary::of(&run).rooms[0];
            (shots, hits) = (shots + room.shots, hits + room.hits);
        }
        assert!((100 * hits / shots).abs_diff(expected) <= 5, "{skill:?}: {hits} of {shots}");
    }
}

#[test]
fn bots_react_no_sooner_than_a_person() {
    for (skill, seconds) in [(Skill::Novice, 0.4), (Skill::Average, 0.25), (Skill::Expert, 0.15)] {
        let (mut run, mut bot) =
            (start(facing(&[("dummy", 200.0)])), Bot::new(Build::Mixed, skill));
        while !run.step(bot.input(run.view())).iter().any(is!(Fired { .. })) {}
        assert!(
            (seconds..seconds + 0.1).contains(&run.tick().seconds()),
            "{skill:?}: {:?}",
            run.tick()
        );
    }
}

#[test]
fn a_bot_does_not_know_what_is_off_screen() {
    let inputs = |x| {
        let (mut run, mut bot) = (start(facing(&[("dummy", x)])), Bot::default());
        Bot::play_until(&mut bot, &mut run, Ticks(120));
        ten_rounds::Replay::of(&run).inputs().to_vec()
    };
    assert_eq!(inputs(950.0), inputs(1400.0));
}

#[test]
fn a_bot_follows_the_arrow_to_an_enemy_that_will_not_come() {
    let mut run = start(facing(&[("dummy", 1400.0)]));
    Bot::default().play_until(&mut run, Ticks::from_seconds(60.0));
    assert!(Summary::of(&run).rooms[0].cleared);
}

#[test]
fn a_bot_dodges_what_would_hit_a_player_who_stood_still() {
    for enemy in ["turret", "mortar", "biter"] {
        let scene = || {
            start_with(
                pinned().set(&format!("enemy.{enemy}.health"), 9999),
                facing(&[(enemy, 350.0)]),
            )
        };
        assert!(count(&hold(&mut scene(), Default::default(), 300), is!(PlayerHurt { .. })) > 0);
        let (mut run, mut bot) = (scene(), Bot::default());
        let events: Vec<Event> =
            (0..300).flat_map(|_| run.step(bot.input(run.view())).to_vec()).collect();
        assert_eq!(count(&events, is!(PlayerHurt { .. })), 0, "{enemy}");
    }
}

#[test]
fn each_build_buys_its_own_upgrade() {
    for (build, attribute) in [
        (Build::Damage, Attribute::Damage),
        (Build::Health, Attribute::Health),
        (Build::Speed, Attribute::Speed),
    ] {
        let mut run = start(Setup::new("build"));
        Bot::new(build, Skill::Average).play(&mut run);
        assert_eq!(run.view().upgrades(), [Some(attribute); 2]);
    }
}

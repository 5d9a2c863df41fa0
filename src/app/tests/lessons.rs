//! What a first run is told, and when.

use super::*;
use crate::app::play::Lesson;
use crate::app::scenes;
use crate::app::screens::pause;
use crate::balance::schema::Role;
use crate::bot::Bot;
use crate::math::Ticks;
use crate::sim::Phase;

fn due(rig: &Rig) -> Option<Lesson> {
    rig.app.session()?.tutor.due(rig.view(), rig.app.cx.profile())
}

#[test]
fn a_first_run_meets_the_thrust_in_room_1_and_running_hot_no_sooner_than_room_3() {
    let mut rig = Rig::on_shipped_tables();
    rig.app.play(Plan { seed: Some("first".into()), ..Plan::default() });
    let mut bot = Bot::default().with_habit(Some(crate::bot::Habit::NeverThrust));
    let mut met = Vec::new();
    while rig.view().room() == 1 {
        met.extend(due(&rig));
        scenes::fly(&mut rig.app, &mut bot, Ticks::ONE);
    }
    met.dedup();
    assert_eq!(met, [Lesson::Move, Lesson::Fire, Lesson::Thrust]);

    let mut bot = Bot::default();
    let mut heat_lessons = Vec::new();
    while !rig.app.session().unwrap().has_ended() {
        let due = self::due(&rig);
        if let Some(lesson @ (Lesson::Hot | Lesson::Chain)) = due {
            assert!(rig.view().room() >= 3);
            heat_lessons.push(lesson);
        }
        scenes::fly(&mut rig.app, &mut bot, Ticks::ONE);
    }
    heat_lessons.dedup();
    assert_eq!(heat_lessons, [Lesson::Hot, Lesson::Chain]);
    assert!(rig.app.cx.profile().lessons.contains("chain"));
}

#[test]
fn giving_up_warns_of_an_unpaid_room_1_exactly_when_that_follows() {
    for (room, is_forfeit) in [(1, false), (2, true), (3, false)] {
        let mut rig = Rig::on_shipped_tables();
        rig.app.play(Plan { seed: Some("first".into()), ..Plan::default() });
        let mut bot = Bot::default();
        while rig.view().room() < room {
            scenes::fly(&mut rig.app, &mut bot, Ticks::ONE);
        }
        rig.app.go(|_| routes::paused_fight());
        rig.choose(pause::Intent::Abandon);
        assert_eq!(rig.words().contains("Room 1 will pay no coins"), is_forfeit, "{room}");
        rig.click_on("Abandon");
        rig.app.play(Plan::default());
        rig.send(&[]);
        assert_eq!(rig.view().is_room_unpaid(), is_forfeit, "{room}");
        assert_eq!(rig.words().contains("No coins in this room"), is_forfeit, "{room}");
    }
}

#[test]
fn a_lesson_waits_for_its_moment_and_is_not_learnt_unseen() {
    const SUBTLE: [Lesson; 3] = [Lesson::Par, Lesson::Ram, Lesson::Hot];
    let mut ever_shown = Vec::new();
    for seed in ["first", "second", "third"] {
        let mut rig = Rig::on_shipped_tables();
        rig.app.play(Plan { seed: Some(seed.into()), ..Plan::default() });
        let mut bot = Bot::default();
        let mut shown = Vec::new();
        while !rig.app.session().unwrap().has_ended() {
            let view = rig.view();
            let profile = rig.app.cx.profile();
            let due = self::due(&rig);
            let faces_a_boss = view.enemies().any(|it| it.in_view && it.role == Role::Boss);
            match due {
                Some(Lesson::Par) => assert!(profile.lessons.contains("thrust")),
                Some(Lesson::Chain) => assert!(view.player().chain.is_some() && !faces_a_boss),
                Some(Lesson::Ram | Lesson::Hot) => assert!(!faces_a_boss),
                _ => {}
            }
            shown.extend(due);
            scenes::fly(&mut rig.app, &mut bot, Ticks::ONE);
        }
        for lesson in SUBTLE {
            let is_learnt = rig.app.cx.profile().lessons.contains(lesson.name());
            assert!(!is_learnt || shown.contains(&lesson), "{seed}: {lesson:?}");
        }
        ever_shown.extend(shown);
    }
    assert!(SUBTLE.iter().all(|lesson| ever_shown.contains(lesson)));
}

#[test]
fn a_prompt_that_is_not_heeded_leaves_after_seven_seconds_and_is_dropped_after_three_rooms() {
    let tables = Tables::builder().set("player.health", 1e5).set("player.bullets", 900);
    let mut rig = Rig::on(&Memory::default(), tables.build().unwrap());
    rig.app.play(Plan { seed: Some("first".into()), ..Plan::default() });
    let mut bot = Bot::default().with_habit(Some(crate::bot::Habit::NeverThrust));
    let mut ticks_up = [0; 8];
    while rig.view().room() < 7 {
        if due(&rig) == Some(Lesson::Thrust) && rig.view().phase() == Phase::Fight {
            ticks_up[rig.view().room() as usize] += 1;
        }
        scenes::fly(&mut rig.app, &mut bot, Ticks::ONE);
    }
    assert_eq!(ticks_up.iter().filter(|it| (419..=421).contains(*it)).count(), 3, "{ticks_up:?}");
    assert!(ticks_up.iter().all(|it| *it <= 421), "{ticks_up:?}");
    assert!(rig.app.cx.profile().lessons.contains("thrust"));
}

#[test]
fn the_title_shows_each_part_of_the_game_once_it_has_a_use() {
    let mut rig = Rig::on_shipped_tables();
    let parts = ["Shop", "Feats", "Codex", "Records", "Loadout", "Campaign", "Pacts"];
    let shown = |rig: &mut Rig| {
        rig.app.leave_for(|_| routes::title());
        rig.send(&[]);
        parts.into_iter().filter(|it| rig.words().contains(it)).count()
    };
    assert_eq!(shown(&mut rig), 0);
    rig.app.play(Plan { seed: Some("first".into()), ..Plan::default() });
    scenes::fly(&mut rig.app, &mut Bot::default(), Ticks(900));
    rig.app.cx.command(crate::sim::Command::Abandon);
    assert_eq!(shown(&mut rig), 4);
    rig.app.cx.saves.change_profile(|profile| profile.runs_finished = 3);
    assert_eq!(shown(&mut rig), 6);
    assert_eq!(shown(&mut Rig::on(&released::disk(), Tables::shipped())), parts.len());
}

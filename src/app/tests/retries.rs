//! Going again, the restart key, and the way back from a question.

use super::*;
use crate::app::ClipboardReply;
use crate::app::screens::{confirm, end, modes, seed, shop, stages, title};
use crate::bot::Bot;
use crate::math::Ticks;
use crate::progress::Course;
use crate::replay::{Replay, RunId};
use crate::sim::{Command, Run};

const RESTART: Button = Button::Key(Key::Backspace);

impl Rig {
    fn give_up(&mut self) {
        self.app.cx.command(Command::Abandon);
        self.app.go(|_| routes::end());
    }

    fn run_id(&self) -> RunId {
        self.app.session().unwrap().ledger().unwrap().id
    }

    /// As a keyboard reports a key that stays down.
    fn keep_holding(&mut self, button: Button, seconds: f32) {
        for _ in 0..(seconds / TICK_SECONDS) as u32 {
            self.send(&[DeviceEvent::Repeated(button)]);
        }
    }
}

fn on_a_typed_seed(disk: &Memory) -> Rig {
    let mut rig = Rig::on(disk, Tables::shipped());
    rig.click(title::Intent::Modes);
    rig.choose(modes::Intent::Seed);
    rig.app.hear_clipboard(ClipboardReply::Pasted("mine".into()));
    rig.choose(seed::Intent::Start(Mode::Trial));
    rig
}

#[test]
fn going_again_keeps_a_chosen_seed_until_a_new_one_is_asked_for() {
    let mut rig = on_a_typed_seed(&Memory::default());
    for _ in 0..2 {
        rig.give_up();
        rig.choose(end::Intent::Again);
        assert_eq!(rig.view().seed(), "mine");
    }
    let mut seeds = vec!["mine".to_owned()];
    for label in ["New seed", "Go again"] {
        rig.give_up();
        rig.click_on(label);
        assert!(!seeds.iter().any(|it| it == rig.view().seed()), "{label}");
        seeds.push(rig.view().seed().into());
    }
    rig.give_up();
    rig.click_on("Same seed");
    assert_eq!(rig.view().seed(), seeds[2]);
}

#[test]
fn a_chosen_seed_is_kept_through_a_suspension_but_not_by_a_new_run() {
    let disk = Memory::default();
    on_a_typed_seed(&disk).app.quit();
    let mut rig = Rig::on(&disk, Tables::shipped());
    rig.app.continue_run(Mode::Trial);
    rig.give_up();
    rig.choose(end::Intent::Again);
    assert_eq!(rig.view().seed(), "mine");
    rig.give_up();
    rig.click_on("Hangar");
    rig.choose(title::Intent::NewRun);
    assert_ne!(rig.view().seed(), "mine");
}

#[test]
fn going_again_after_taking_over_keeps_the_replays_tables_until_a_new_run_is_asked_for() {
    let modded = Tables::builder().set("player.health", 777).build().unwrap();
    let mut run = Run::new(&modded, Setup::new("modded")).unwrap();
    Bot::default().play_until(&mut run, Ticks(300));
    let mut rig = Rig::on_shipped_tables();
    rig.app.open_replay(&Replay::of(&run).to_bytes());
    rig.tap(letter('T'));
    rig.give_up();
    rig.choose(end::Intent::Again);
    assert_eq!((rig.view().seed(), rig.view().player().max_health), ("modded", 777.0));
    rig.give_up();
    rig.click_on("New run");
    assert!(rig.view().seed() != "modded" && rig.view().player().max_health < 777.0);
}

#[test]
fn the_restart_key_retries_a_stage_at_a_touch_during_it_and_after_it() {
    let mut rig = Rig::on_shipped_tables();
    rig.app.play(Plan::of(Course::Stage(1)));
    let moments: [fn(&mut Rig); 4] = [
        |_| {},
        |rig| rig.app.cx.command(Command::Abandon),
        Rig::give_up,
        |rig| {
            rig.fly_until(|_| false);
            rig.wait_for::<EndScreen>();
        },
    ];
    for (index, reach) in moments.into_iter().enumerate() {
        let before = rig.run_id();
        reach(&mut rig);
        rig.strike(RESTART);
        assert!(rig.app.is_flying() && rig.run_id() != before, "moment {index}");
    }
}

#[test]
fn a_restart_key_that_is_held_across_a_change_of_screen_must_be_pressed_anew() {
    for course in [Course::Trial, Course::Stage(1)] {
        let mut rig = Rig::on_shipped_tables();
        rig.app.play(Plan::of(course));
        rig.send(&[DeviceEvent::Pressed(RESTART)]);
        rig.keep_holding(RESTART, 0.5);
        let run = rig.run_id();
        for _ in 0..2 {
            rig.tap(ESCAPE);
            rig.keep_holding(RESTART, 2.0);
        }
        assert!(rig.app.is_flying() && rig.run_id() == run, "{course:?}");
        rig.assert_does_not_say("Hold to restart");

        rig.send(&[DeviceEvent::Released(RESTART), DeviceEvent::Pressed(RESTART)]);
        rig.keep_holding(RESTART, 3.0);
        assert_eq!(rig.run_id(), RunId(run.0 + 1), "{course:?}");
    }
}

#[test]
fn a_hold_of_the_restart_key_is_not_broken_by_dying() {
    let mut rig = Rig::on_shipped_tables();
    rig.tap(ENTER);
    let run = rig.run_id();
    rig.send(&[DeviceEvent::Pressed(RESTART)]);
    rig.wait(0.4);
    rig.app.cx.command(Command::Abandon);
    rig.wait(0.6);
    assert!(rig.app.is_flying() && rig.run_id() != run);
}

#[test]
fn keeping_a_suspended_run_goes_back_to_the_screen_that_asked() {
    let mut rig = Rig::on_shipped_tables();
    for course in [Course::Trial, Course::Stage(1)] {
        rig.app.play(Plan::of(course));
        rig.app.leave_for(|_| routes::title());
    }
    let ways: [fn(&mut Rig) -> &'static str; 3] = [
        |rig| {
            rig.app.go(|cx| routes::shop(cx));
            rig.choose(shop::Intent::NewRun);
            screen::<ShopScreen>()
        },
        |rig| {
            rig.app.go(|_| routes::stages());
            rig.choose(stages::Intent::Start { room: 1 });
            screen::<StagesScreen>()
        },
        |rig| {
            rig.app.go(|_| routes::modes());
            rig.choose(modes::Intent::Seed);
            rig.app.hear_clipboard(ClipboardReply::Pasted("declined".into()));
            rig.choose(seed::Intent::Start(Mode::Trial));
            screen::<SeedScreen>()
        },
    ];
    for ask in ways {
        let asker = ask(&mut rig);
        rig.choose(confirm::Intent::Decline);
        assert_eq!(rig.app.screen(), asker);
    }
    rig.app.go(|_| routes::title());
    rig.choose(title::Intent::NewRun);
    rig.choose(confirm::Intent::Agree);
    assert!(rig.view().seed() != "declined" && rig.view().last_room() > 1);
}

#[test]
fn back_returns_to_the_loadout_from_its_shop_and_to_the_modes_from_their_campaign() {
    for (first, second, shown) in [
        ("Loadout", "Shop", screen::<LoadoutScreen>()),
        ("Ways to play", "Campaign", screen::<ModesScreen>()),
    ] {
        let mut rig = Rig::on(&released::disk_with_one_run(), Tables::shipped());
        [first, second, "Back"].into_iter().for_each(|label| rig.click_on(label));
        assert_eq!(rig.app.screen(), shown);
    }
}

use super::*;
use crate::app::screens::{cards, confirm, pause, title};
use crate::balance::Attribute;
use crate::replay::{Mode, Replay};
use crate::sim::{Command, Phase};
use crate::store::Store;

/// Plays room 1 with keys alone: onto the pad, and then fire held with auto-aim.
fn clear_first_room(rig: &mut Rig) {
    rig.send(&[DeviceEvent::Pressed(letter('D'))]);
    while rig.view().phase() == Phase::Approach {
        rig.send(&[]);
    }
    rig.send(&[DeviceEvent::Released(letter('D')), DeviceEvent::Pressed(letter('J'))]);
    rig.wait_for::<CardsScreen>();
    rig.send(&[DeviceEvent::Released(letter('J'))]);
    rig.wait(0.5);
}

fn take_a_card(rig: &mut Rig) {
    rig.click(cards::Intent::Choose(Command::Take(1)));
    rig.wait(0.5);
}

fn sturdy() -> Tables {
    Tables::builder().set("player.health", 900).set("player.bullets", 500).build().unwrap()
}

#[test]
fn one_key_press_leads_from_launch_to_flying() {
    let mut rig = Rig::on(&Memory::default(), Tables::shipped());
    rig.tap(ENTER);
    assert!(rig.app.is_flying());
}

#[test]
fn a_run_suspended_on_any_screen_goes_on_exactly_under_its_own_tables() {
    let disk = Memory::default();
    let mut rig = Rig::on(&disk, sturdy());
    rig.tap(ENTER);
    let steps: [&dyn Fn(&mut Rig); 5] = [
        &clear_first_room,
        &take_a_card,
        &|rig| rig.click(cards::Intent::Choose(Command::Upgrade(Attribute::Damage))),
        &|rig| rig.click(cards::Intent::Choose(Command::Mutate(Attribute::Speed))),
        &|rig| {
            rig.send(&[DeviceEvent::Pressed(letter('D')), DeviceEvent::Pressed(letter('J'))]);
            rig.wait(6.0);
        },
    ];
    for step in steps {
        step(&mut rig);
        rig.app.quit();
        let state = |rig: &Rig| {
            (rig.app.session().unwrap().run.hash(), rig.view().phase(), rig.view().player())
        };
        let before = state(&rig);
        let coins = rig.view().coins();
        rig = Rig::on(&disk, Tables::builder().set("enemy.chaser.health", 1).build().unwrap());
        assert_eq!(rig.app.cx.saves.profile().coins, coins);
        rig.app.continue_run(Mode::Trial);
        assert_eq!(state(&rig), before);
        rig.wait(0.5);
    }
    assert_eq!((rig.app.screen(), rig.view().phase()), (screen::<PauseScreen>(), Phase::Fight));
}

#[test]
fn replacing_a_suspended_run_asks_first() {
    let mut rig = Rig::on(&Memory::default(), sturdy());
    rig.tap(ENTER);
    clear_first_room(&mut rig);
    let coins = rig.view().coins();
    rig.tap(ESCAPE);
    rig.click(pause::Intent::Leave);
    rig.click(title::Intent::NewRun);
    assert_eq!(rig.app.top::<ConfirmScreen>().question, Question::ReplaceRun(Mode::Trial));
    rig.tap(ENTER);
    assert_eq!(rig.app.cx.saves.suspended(Mode::Trial).unwrap().summary().coins, coins);
    rig.choose(title::Intent::NewRun);
    rig.click(confirm::Intent::Agree);
    assert_eq!((rig.view().coins(), rig.app.cx.saves.profile().coins), (0, coins));
}

#[test]
fn holding_the_restart_key_starts_one_new_run_and_keeps_the_old_replay() {
    let disk = Memory::default();
    let mut rig = Rig::on(&disk, Tables::shipped());
    rig.tap(ENTER);
    rig.fly_until(|view| view.phase() == Phase::Fight);
    let seed = rig.view().seed().to_owned();
    rig.tap(Button::Key(Key::Backspace));
    rig.wait(1.0);
    assert_eq!(rig.view().seed(), seed);
    rig.send(&[DeviceEvent::Pressed(Button::Key(Key::Backspace))]);
    rig.wait(4.0);
    assert_ne!(rig.view().seed(), seed);
    assert_eq!(disk.list("replays").len(), 1);
}

#[test]
fn from_the_end_screen_one_key_goes_again_and_one_to_the_shop() {
    for (key, screen) in
        [(ENTER, screen::<FightScreen>()), (Button::Key(Key::Tab), screen::<ShopScreen>())]
    {
        let mut rig = Rig::duel();
        rig.app.cx.command(Command::Abandon);
        rig.wait_for::<EndScreen>();
        rig.wait(0.5);
        rig.tap(key);
        assert_eq!(rig.app.screen(), screen);
    }
}

#[test]
fn arranged_runs_and_bots_never_change_the_profile() {
    let arranged = Plan { arrange: Some(Box::new(|setup| setup.shop(5))), ..Plan::default() };
    for plan in [arranged, Plan { bot: Some(Default::default()), ..Plan::default() }] {
        let disk = Memory::default();
        let mut rig = Rig::on(&disk, sturdy());
        rig.app.play(plan);
        clear_first_room(&mut rig);
        rig.app.quit();
        assert!(rig.view().coins() > 0);
        assert_eq!(disk.read("profile.json").unwrap(), None);
    }
}

#[test]
fn a_recording_with_pauses_refusals_and_changed_settings_verifies() {
    let disk = Memory::default();
    let tables = Tables::builder().set("player.health", 900).set("room.1.upgrade.price", 9999);
    let mut rig = Rig::on(&disk, tables.build().unwrap());
    rig.tap(ENTER);
    rig.tap(ESCAPE);
    rig.app.cx.change_settings(|settings| {
        settings.damage_assist = 40;
        settings.game_speed = 70;
    });
    rig.strike(ESCAPE);
    clear_first_room(&mut rig);
    take_a_card(&mut rig);
    rig.tap(letter('1'));
    assert_eq!(rig.view().phase(), Phase::Upgrade);
    rig.click(cards::Intent::Choose(Command::SkipUpgrade));
    rig.tap(letter('2'));
    rig.wait(1.0);
    rig.app.quit();
    let replay =
        Replay::from_bytes(&disk.read("suspended/trial.replay").unwrap().unwrap()).unwrap();
    let run = replay.verify().unwrap();
    assert_eq!((run.view().room(), run.view().player().assist_percent), (2, 40));
}

#[test]
fn saved_tables_restart_the_room_with_the_same_build_and_faulty_ones_change_nothing() {
    let mut rig = Rig::on(&Memory::default(), sturdy());
    rig.tap(ENTER);
    clear_first_room(&mut rig);
    take_a_card(&mut rig);
    let carried = rig.view().carried().join(" ");
    rig.tap(letter('3'));
    rig.tap(letter('1'));
    let bullets = rig.view().player().bullets;
    let coins = rig.app.cx.saves.profile().coins;
    rig.send(&[DeviceEvent::Pressed(letter('D')), DeviceEvent::Pressed(letter('J'))]);
    rig.wait(3.0);

    let tick = rig.view().tick();
    rig.app.reload(Tables::builder().toml("mod.toml", "\nplayer.helth = 5").build());
    rig.wait(0.1);
    assert!(rig.app.cx.table_fault.as_ref().unwrap().starts_with("mod.toml:2"));
    assert!(rig.view().tick() > tick);

    rig.app.reload(Tables::builder().set("player.health", 555).build());
    let view = rig.view();
    assert_eq!((view.room(), view.phase(), view.player().bullets), (2, Phase::Approach, bullets));
    assert_eq!(
        (view.upgrades(), view.mutation()),
        (&[Some(Attribute::Speed)][..], Some(Attribute::Health))
    );
    assert_eq!(view.carried().join(" "), carried);
    assert_eq!((view.player().max_health, &rig.app.cx.table_fault), (555.0, &None));
    assert_eq!(rig.app.session().unwrap().ledger(), None);
    assert!(rig.app.cx.saves.profile().coins >= coins);
}

#[test]
fn the_debug_overlay_steps_one_tick_at_a_time() {
    let mut rig = Rig::duel();
    let before = rig.view().tick();
    for _ in 0..3 {
        rig.tap(Button::Key(Key::Function(4)));
        rig.wait(0.2);
    }
    assert_eq!((rig.view().tick() - before).0, 3);
    rig.tap(Button::Key(Key::Function(5)));
    rig.wait(0.2);
    assert!((rig.view().tick() - before).0 > 10);
}

#[test]
fn room_1_pays_again_only_after_a_death_or_room_3() {
    use crate::bot::Bot;
    use crate::progress::{Day, Profile};
    use crate::replay::Summary;
    use crate::sim::{Input, Run};

    let tables = Tables::shipped();
    let mut profile = Profile::default();
    let mut play = |last_room: u32, gives_up: bool| {
        let id = profile.begin_run(Mode::Trial, Day::default());
        let mut run = Run::new(&tables, profile.setup(tables.rules(), "again")).unwrap();
        let is_announced = run.view().is_room_unpaid();
        let mut bot = Bot::default();
        while run.view().room() < last_room || run.view().phase() != Phase::Fight {
            run.step(bot.input(run.view()));
        }
        while run.outcome().is_none() {
            run.step(if gives_up { Command::Abandon.into() } else { Input::idle() });
        }
        let summary = Summary::of(&run);
        profile.settle(tables.rules(), id, &summary);
        assert_eq!(is_announced, summary.rooms[0].coins == 0);
        summary.rooms[0].coins
    };
    let runs = [(2, true), (2, true), (2, false), (2, true), (3, true), (2, true)];
    assert_eq!(runs.map(|(room, gives_up)| play(room, gives_up)), [200, 0, 0, 200, 0, 200]);
}

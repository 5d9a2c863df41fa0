use super::layout::ScriptedPad;
use super::*;
use crate::app::screens::{cards, pause, settings, title};
use crate::app::settings::Setting;
use crate::app::{Shape, scenes};
use crate::controls::{Action, PadButton, PadState, PadWatcher, Slot};
use crate::math::turn_between;
use crate::sim::{Command, Event, Phase};

#[test]
fn any_frame_rate_gives_the_same_speed_and_the_same_run() {
    let played = [30, 60, 144, 240].map(|rate| {
        let mut rig = Rig::on(&Memory::default(), Tables::shipped());
        rig.app.cx.settings.value.hit_stop = 0;
        rig.app.play(Plan {
            seed: Some("rate".into()),
            bot: Some(Default::default()),
            arrange: None,
            ..Plan::default()
        });
        (0..4 * rate).for_each(|_| rig.frame(1.0 / rate as f32, &[]));
        assert!(rig.view().tick().0.abs_diff(240) <= 1, "{rate} frames a second");
        rig.app.session().unwrap().run.journal().hashes[..3].to_vec()
    });
    assert!(played.iter().all(|hashes| *hashes == played[0]));
}

#[test]
fn a_stall_is_not_caught_up() {
    let mut rig = Rig::duel();
    let before = rig.view().tick();
    rig.frame(5.0, &[]);
    assert!((rig.view().tick() - before).0 <= 2);
}

#[test]
fn a_tap_shorter_than_a_frame_or_a_tick_is_not_lost() {
    let mut rig = Rig::duel();
    let start = rig.view().player().position;
    let tap = |it| [DeviceEvent::Pressed(it), DeviceEvent::Released(it)];
    rig.frame(0.0001, &[tap(letter('J')), tap(letter('S'))].concat());
    (0..60).for_each(|_| rig.frame(1.0 / 240.0, &[]));
    assert_eq!(rig.shots(), 1);
    assert!(rig.view().player().position.y > start.y);
}

#[test]
fn losing_focus_pauses_and_no_key_sticks() {
    let mut rig = Rig::duel();
    rig.send(&[DeviceEvent::Pressed(letter('J')), DeviceEvent::Pressed(letter('W'))]);
    rig.send(&[DeviceEvent::FocusLost]);
    let tick = rig.view().tick();
    let shots = rig.shots();
    rig.wait(1.0);
    assert_eq!((rig.app.screen(), rig.view().tick()), (screen::<PauseScreen>(), tick));
    rig.click(pause::Intent::Resume);
    rig.wait(1.0);
    assert_eq!((rig.shots(), rig.view().player().velocity), (shots, Vec2::ZERO));
}

#[test]
fn a_pulled_pad_pauses_and_works_again_when_plugged_in() {
    let holding = |left, held: &[PadButton]| {
        Some(vec![PadState { left, held: held.into(), ..PadState::default() }])
    };
    let script = vec![
        holding(vec2(0.0, 1.0), &[PadButton::LeftTrigger]),
        None,
        holding(Vec2::ZERO, &[PadButton::A]),
        holding(vec2(-1.0, 0.0), &[]),
    ];
    let mut rig = Rig::duel();
    let mut pad = PadWatcher::new(ScriptedPad(script));
    let mut next = |rig: &mut Rig| {
        rig.send(&pad.poll());
        rig.wait(0.3);
        (rig.app.screen(), rig.view().player())
    };
    assert!(next(&mut rig).1.thrusting);
    assert_eq!(next(&mut rig).0, screen::<PauseScreen>());
    assert!(
        matches!(next(&mut rig), (shown, player) if shown == screen::<FightScreen>() && !player.thrusting && player.velocity == Vec2::ZERO)
    );
    assert!(next(&mut rig).1.velocity.x < 0.0);
}

#[test]
fn the_stick_has_a_radial_dead_zone_and_keeps_its_last_aim() {
    let aiming =
        |right| Some(vec![PadState { right, left: vec2(0.13, 0.13), ..PadState::default() }]);
    let mut rig = Rig::duel();
    let mut pad =
        PadWatcher::new(ScriptedPad(vec![aiming(vec2(0.0, 0.9)), aiming(vec2(0.1, 0.0))]));
    for _ in 0..2 {
        rig.send(&pad.poll());
        rig.wait(0.1);
        assert!(turn_between(rig.view().player().facing, vec2(0.0, 1.0).angle()).abs() < 0.01);
        assert_eq!(rig.view().player().velocity, Vec2::ZERO);
    }
}

#[test]
fn aim_assist_draws_the_stick_to_an_enemy_as_far_as_it_is_set_to() {
    let facing = |assist| {
        let mut rig = Rig::duel();
        rig.app.cx.settings.value.aim_assist = assist;
        rig.send(&[DeviceEvent::Sticks(Vec2::ZERO, Vec2::from_angle(0.2))]);
        rig.wait(0.1);
        rig.view().player().facing
    };
    assert!((facing(0) - 0.2).abs() < 0.01);
    assert!(facing(100).abs() < 0.01);
}

#[test]
fn mashing_fire_as_the_room_clears_picks_nothing() {
    let mut rig = Rig::duel();
    rig.send(&[DeviceEvent::Pressed(letter('J'))]);
    rig.wait_for::<CardsScreen>();
    let card = cards::Intent::Choose(Command::Take(0));
    for _ in 0..20 {
        rig.click(card);
        rig.wait(0.1);
    }
    rig.send(&[DeviceEvent::Pressed(ENTER)]);
    (0..60).for_each(|_| rig.send(&[DeviceEvent::Repeated(ENTER)]));
    assert_eq!(rig.view().phase(), Phase::Vault);
    rig.click(card);
    assert_eq!(rig.view().phase(), Phase::Upgrade);
}

#[test]
fn shots_go_where_the_crosshair_is_at_any_size_even_after_a_resize() {
    let mut rig = Rig::duel();
    rig.app.cx.settings.value.shake = 0;
    for window in
        [vec2(800.0, 600.0), vec2(1920.0, 1080.0), vec2(2560.0, 1440.0), vec2(3440.0, 1080.0)]
    {
        rig.window = window;
        rig.wait(0.5);
        let offset = vec2(-90.0, 120.0);
        let scale = (window.x / 1280.0).min(window.y / 720.0);
        let target = rig.view().player().position + offset;
        let pixel =
            window / 2.0 + (target - rig.app.session().unwrap().camera.stage().centre()) * scale;
        rig.cues.clear();
        rig.send(&[DeviceEvent::Pointer(pixel)]);
        rig.tap(CLICK);
        rig.wait(0.1);
        let fired = rig.cues.iter().find_map(|cue| match cue {
            Cue::Run(Event::Fired { direction, .. }) => Some(*direction),
            _ => None,
        });
        assert!(fired.unwrap().distance(offset.unit()) < 0.005, "{window:?}");
    }
}

#[test]
fn at_zero_shake_and_flash_nothing_moves_or_flashes_the_screen() {
    let disturbance = |level| {
        let mut rig = Rig::around(scenes::busiest_moment().scene("busy", &Assets::shipped()).app);
        rig.app.cx.settings.value.shake = level;
        rig.app.cx.settings.value.flash = level;
        let mut moved = 0.0f32;
        let mut flashed = 0.0f32;
        for _ in 0..240 {
            let session = rig.app.cx.session.as_mut().unwrap();
            let hurt = Event::PlayerHurt {
                damage: 1.0,
                cause: crate::sim::Cause::Overtime,
                means: crate::Means::Shot,
                seat: Default::default(),
            };
            session.camera.react(&hurt, false, &rig.app.cx.settings.value, &mut Default::default());
            rig.send(&[]);
            let session = rig.app.session().unwrap();
            let player = rig.view().player();
            let steady = rig
                .view()
                .walls()
                .view_around(player.previous.lerp(player.position, session.blend()));
            moved = moved.max(session.camera.stage().centre().distance(steady.centre()));
            flashed = flashed.max(session.camera.hurt_flash);
        }
        (moved, flashed)
    };
    assert_eq!(disturbance(0), (0.0, 0.0));
    assert!(matches!(disturbance(100), (5.0.., 0.5..)));
}

#[test]
fn a_rebound_key_works_is_remembered_and_shows_in_the_tutorial() {
    let disk = Memory::default();
    let mut rig = Rig::on(&disk, Tables::shipped());
    rig.click(title::Intent::Settings);
    rig.click(settings::Intent::Tab(SettingsTab::Controls));
    rig.app.cx.change_settings(|it| _ = it.bindings.bind(Action::Up, Slot::First, letter('I')));
    rig.click(settings::Intent::ResetBindings);
    rig.click(settings::Intent::Rebind(Action::Right, Slot::First));
    rig.tap(letter('L'));

    let mut rig = Rig::on(&disk, Tables::shipped());
    rig.tap(ENTER);
    let texts = rig.app.draw_list().items.iter().filter_map(|item| match &item.shape {
        Shape::Text(text) => Some(text.lines[0].0.as_str()),
        _ => None,
    });
    assert!(texts.collect::<String>().contains("WASL"));
    rig.send(&[DeviceEvent::Pressed(letter('L')), DeviceEvent::Pressed(letter('W'))]);
    rig.wait(0.1);
    assert!(matches!(rig.view().player().velocity, Vec2 { x: 1.0.., y: ..-1.0 }));
}

#[test]
fn every_setting_can_be_changed_by_mouse_and_is_remembered() {
    let disk = Memory::default();
    let mut rig = Rig::on(&disk, Tables::shipped());
    rig.click(title::Intent::Settings);
    for (tab, settings) in
        [(SettingsTab::General, Setting::GENERAL), (SettingsTab::Play, Setting::PLAY)]
    {
        rig.choose(settings::Intent::Tab(tab));
        for setting in settings {
            let before = rig.app.settings().clone();
            let row = rig.hotspot(settings::Intent::Adjust(setting)).rect;
            rig.send(&[DeviceEvent::Pointer(row.corner() + vec2(30.0, 20.0))]);
            rig.tap(CLICK);
            assert_ne!(*rig.app.settings(), before, "{setting:?}");
        }
    }
    assert_eq!(Rig::on(&disk, Tables::shipped()).app.settings(), rig.app.settings());
}

#[test]
fn thrust_can_be_a_toggle_and_the_game_can_be_slowed() {
    let mut rig = Rig::duel();
    rig.app.cx.settings.value.thrust_toggles = true;
    rig.app.cx.settings.value.game_speed = 50;
    let before = rig.view().tick();
    for expected in [true, false] {
        rig.tap(Button::Key(Key::LeftShift));
        rig.wait(0.25);
        assert_eq!(rig.view().player().thrusting, expected);
    }
    assert!((rig.view().tick() - before).0.abs_diff(16) <= 1);
}

#[test]
fn a_run_begun_with_the_mouse_is_aimed_with_it_and_one_begun_with_keys_aims_itself() {
    let follows_pointer = |begin: fn(&mut Rig)| {
        let mut rig = Rig::on(&Memory::default(), Tables::shipped());
        begin(&mut rig);
        rig.app.session().unwrap().steering[0].follows_pointer(rig.app.settings())
    };
    assert!(follows_pointer(|rig| rig.click(title::Intent::NewRun)));
    assert!(!follows_pointer(|rig| rig.tap(ENTER)));
}

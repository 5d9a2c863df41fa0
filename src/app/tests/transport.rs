//! A replay's keys and timeline, on each of a run's screens.

use super::viewer::watching;
use super::*;
use crate::app::play::Transport;
use crate::app::screens::fight;
use crate::app::ui::{Control, Turn};
use crate::controls::PadButton;
use crate::math::{Rect, Ticks};
use crate::sim::Phase;

const SPACE: Button = Button::Key(Key::Space);

impl Rig {
    fn timeline(&self) -> Rect {
        let track = self.app.hotspots().into_iter().find_map(|spot| match spot.control {
            Control::Slider(track) => Some(track),
            _ => None,
        });
        track.unwrap_or_else(|| panic!("no timeline on {}", self.app.screen()))
    }

    fn is_held_still(&self) -> bool {
        self.app.session().unwrap().is_held_still()
    }
}

fn at_the_end() -> Rig {
    let (mut rig, _) = watching(&Memory::default());
    rig.app.cx.session.as_mut().unwrap().transport(Transport::Timeline(Turn::To(1.0)));
    rig.wait_for::<EndScreen>();
    rig
}

#[test]
fn the_documented_keys_do_the_same_whichever_button_was_clicked_or_is_pointed_at() {
    let devices = [
        [SPACE, Button::Key(Key::Right), Button::Key(Key::Left)],
        [PadButton::A, PadButton::Right, PadButton::Left].map(Button::Pad),
    ];
    let (mut rig, _) = watching(&Memory::default());
    rig.click(fight::Intent::Transport(Transport::Slower));
    for spot in rig.app.hotspots() {
        for [pause, on, back] in devices {
            rig.point_at(spot.rect.centre());
            rig.tap(pause);
            assert!(rig.is_held_still(), "{pause:?} on {}", spot.intent);
            let before = rig.view().tick();
            rig.tap(on);
            assert_eq!(rig.view().tick(), before + Ticks(300), "{on:?} on {}", spot.intent);
            rig.tap(back);
            assert_eq!(rig.view().tick(), before, "{back:?} on {}", spot.intent);
            rig.tap(pause);
        }
    }
    assert_eq!(rig.app.session().unwrap().viewer().unwrap().rate(), 0.5);
}

#[test]
fn the_end_of_a_replay_can_be_left_by_the_arrow_key_or_by_dragging_the_timeline() {
    let mut rig = at_the_end();
    let end = rig.view().tick();
    rig.strike(Button::Key(Key::Left));
    assert!(rig.app.screen() != screen::<EndScreen>() && rig.view().tick() < end - Ticks(290));

    let mut rig = at_the_end();
    let track = rig.timeline();
    rig.point_at(track.centre());
    rig.frame(0.0, &[DeviceEvent::Pressed(CLICK)]);
    assert!(rig.view().tick().0.abs_diff(end.0 / 2) < 3);
    rig.point_at(track.corner() + vec2(track.w / 4.0, 0.0));
    assert!(rig.view().tick().0.abs_diff(end.0 / 4) < 3);
    rig.frame(0.0, &[DeviceEvent::Released(CLICK)]);
    rig.point_at(track.centre());
    assert!(rig.view().tick().0.abs_diff(end.0 / 4) < 3);
}

#[test]
fn a_replays_cards_stay_to_be_read_while_it_is_paused_and_so_does_its_timeline() {
    let (mut rig, _) = watching(&Memory::default());
    rig.wait_for::<CardsScreen>();
    rig.tap(SPACE);
    for (phase, heading) in [(Phase::Vault, "The vault"), (Phase::Upgrade, "| Upgrade |")] {
        rig.wait(5.0);
        assert_eq!(rig.view().phase(), phase);
        rig.assert_says(heading);
        assert!(rig.timeline().w > 600.0);
        rig.tap(letter('.'));
    }
}

#[test]
fn the_viewers_end_screen_fits_at_every_text_size() {
    let mut rig = at_the_end();
    for text_size in 100..=130 {
        rig.app.cx.settings.value.text_size = text_size;
        rig.frame(0.0, &[]);
        assert_eq!(layout::faults(&rig.app), [""; 0], "{text_size}%");
    }
}

/// Whatever the viewer's buttons can change.
fn outcome(rig: &Rig) -> String {
    let viewer = rig.app.session().and_then(|it| it.viewer());
    let pace = viewer.map(|viewer| (viewer.is_paused, viewer.rate()));
    let tick = rig.app.session().map(|it| it.run.tick());
    format!(
        "{} {pace:?} {tick:?} {:?}",
        rig.app.screen(),
        rig.cues.iter().find(|it| matches!(it, Cue::Errand(_)))
    )
}

#[test]
#[ignore = "slow"]
fn each_button_of_the_viewer_can_be_worked_by_keys_alone_and_by_a_pad_alone() {
    use PadButton::{A, B, Down, LeftBumper, RightBumper, Up, X, Y};
    let keys = [Key::Space, Key::Escape, Key::Tab].map(Button::Key).into_iter();
    let mut by_keys = Vec::from_iter(keys.chain(".-=T".chars().map(letter)).map(|it| vec![it]));
    by_keys.push(vec![Button::Key(Key::Down), ENTER]);
    let pad = [A, B, X, Y, Up, LeftBumper, RightBumper, PadButton::Start];
    let mut by_pad = pad.map(|it| vec![Button::Pad(it)]).to_vec();
    by_pad.push([Down, A].map(Button::Pad).into());

    let (_, replay) = watching(&Memory::default());
    let end = replay.verify().unwrap();
    for run in [replay.seek(Ticks(100)).unwrap(), end] {
        let start = || {
            let mut rig = Rig::on_shipped_tables();
            rig.app.watch(replay.clone(), run.clone());
            if run.outcome().is_some() {
                rig.app.go(|_| routes::end());
            }
            rig
        };
        let after = |point: Option<Vec2>, buttons: &[Button]| {
            let mut rig = start();
            point.into_iter().for_each(|at| rig.point_at(at));
            buttons.iter().for_each(|it| rig.frame(0.0, &[DeviceEvent::Pressed(*it)]));
            outcome(&rig)
        };
        let buttons = start().app.hotspots().into_iter().filter(|it| it.control == Control::Button);
        let clicked =
            Vec::from_iter(buttons.map(|it| (after(Some(it.rect.centre()), &[CLICK]), it.intent)));
        assert!(clicked.len() >= 4);
        for device in [&by_keys, &by_pad] {
            let reached = Vec::from_iter(device.iter().map(|buttons| after(None, buttons)));
            for (outcome, intent) in &clicked {
                assert!(reached.contains(outcome), "{intent} by {:?}", device[0]);
            }
        }
    }
}

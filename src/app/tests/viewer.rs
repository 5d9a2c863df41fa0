//! Watching replays.

use super::*;
use crate::app::play::Transport;
use crate::app::screens::fight;
use crate::app::ui::{Control, Turn};
use crate::bot::Bot;
use crate::math::Ticks;
use crate::replay::{Mark, Replay};
use crate::sim::{Phase, Run};
use crate::store::Store;

pub fn watching(disk: &Memory) -> (Rig, Replay) {
    let mut run = Run::new(&Tables::shipped(), Setup::new("watched").heat(1000.0)).unwrap();
    Bot::default().play(&mut run);
    let mut rig = Rig::on(disk, Tables::shipped());
    let replay = Replay::of(&run);
    rig.app.cx.settings.value.hit_stop = 0;
    rig.app.open_replay(&replay.to_bytes());
    rig.send(&[]);
    (rig, replay)
}

fn press(rig: &mut Rig, transport: Transport) {
    rig.click(fight::Intent::Transport(transport));
}

fn ticks_in_a_second(rig: &mut Rig) -> u32 {
    rig.tap(Button::Key(Key::PageUp));
    rig.tap(Button::Key(Key::PageDown));
    let before = rig.view().tick();
    rig.wait(1.0);
    (rig.view().tick() - before).0
}

#[test]
fn a_replay_plays_from_a_quarter_to_sixteen_times_its_speed_and_pauses_and_steps() {
    let (mut rig, _) = watching(&Memory::default());
    (0..9).for_each(|_| press(&mut rig, Transport::Slower));
    assert!(ticks_in_a_second(&mut rig).abs_diff(15) <= 1);
    (0..9).for_each(|_| rig.tap(letter('=')));
    assert!(ticks_in_a_second(&mut rig).abs_diff(960) <= 1);

    press(&mut rig, Transport::Pause);
    let paused_at = rig.view().tick();
    rig.wait(1.0);
    (0..3).for_each(|_| press(&mut rig, Transport::Step));
    rig.tap(letter(','));
    rig.wait(1.0);
    assert_eq!(rig.view().tick(), paused_at + Ticks(2));
}

#[test]
fn the_timeline_marks_rooms_hits_and_shutdowns_and_seeks_both_ways() {
    let (mut rig, replay) = watching(&Memory::default());
    let marks = replay.clone().survey();
    let count = |wanted: fn(&Mark) -> bool| marks.iter().filter(|(_, mark)| wanted(mark)).count();
    let rooms = &replay.summary().rooms;
    let length = replay.inputs().len() as f32;
    assert_eq!(count(|it| matches!(it, Mark::Room(_))), rooms.len());
    assert_eq!(
        count(|it| *it == Mark::Shutdown) as u32,
        rooms.iter().map(|it| it.shutdowns).sum::<u32>()
    );
    assert!(count(|it| *it == Mark::Hit) > 0 && count(|it| *it == Mark::Shutdown) > 0);

    rig.tap(Button::Key(Key::Space));
    let Control::Slider(track) = rig.hotspot(fight::Intent::Timeline).control else {
        panic!("the timeline is no slider")
    };
    for part in [0.8, 0.3, 0.31, 0.99, 0.1] {
        rig.send(&[DeviceEvent::Pointer(track.corner() + vec2(part * track.w, 0.0))]);
        rig.tap(CLICK);
        let run = &rig.app.session().unwrap().run;
        assert!((run.tick().0 as f32 - part * length).abs() < 2.0);
        assert_eq!(run.hash(), replay.seek(run.tick()).unwrap().hash());
    }
    let before = rig.view().tick();
    rig.tap(Button::Key(Key::Left));
    assert_eq!(rig.view().tick(), before - Ticks(300));
}

fn long_mission() -> Replay {
    Replay::from_bytes(include_bytes!("../../../tests/replays/long-mission.replay")).unwrap()
}

fn played_from_the_start(replay: &Replay, until: Ticks) -> Run {
    let mut run = Run::new(replay.tables(), replay.setup().clone()).unwrap();
    replay.inputs()[..until.0 as usize].iter().for_each(|input| _ = run.step(*input));
    run
}

#[test]
fn seeking_in_a_long_mission_shows_what_playing_it_does() {
    let mut rig = Rig::on(&Memory::default(), Tables::shipped());
    let replay = long_mission();
    rig.app.go(|cx| launch::watch(replay.clone(), cx));
    rig.tap(Button::Key(Key::Space));
    for part in [0.9, 0.4, 0.41, 0.7] {
        rig.app.cx.session.as_mut().unwrap().transport(Transport::Timeline(Turn::To(part)));
        rig.send(&[]);
        let run = &rig.app.session().unwrap().run;
        assert!((run.tick().0 as f32 - part * replay.inputs().len() as f32).abs() < 2.0);
        assert!(run.state() == played_from_the_start(&replay, run.tick()).state());
    }
}

#[test]
fn a_long_mission_that_is_suspended_again_and_again_ends_as_an_unbroken_one() {
    let replay = long_mission();
    let mut file = None::<Vec<u8>>;
    for stretch in replay.inputs().chunks(4001) {
        let mut run = file.map_or_else(
            || played_from_the_start(&replay, Ticks::ZERO),
            |file| Replay::from_bytes(&file).unwrap().resume().unwrap().run,
        );
        stretch.iter().for_each(|input| _ = run.step(*input));
        file = Some(Replay::of(&run).to_bytes());
    }
    let pieced = Replay::from_bytes(&file.unwrap()).unwrap();
    assert_eq!(pieced.summary(), replay.summary());
    assert!(pieced.verify().is_ok());
}

#[test]
fn taking_over_is_practice_that_goes_on_from_that_very_moment() {
    let disk = Memory::default();
    let (mut rig, replay) = watching(&disk);
    (0..2).for_each(|_| rig.tap(Button::Key(Key::PageDown)));
    rig.wait(4.0);
    let taken_at = rig.view().tick();
    rig.tap(letter('T'));
    assert!(rig.app.is_flying() && rig.view().phase() == Phase::Fight);
    rig.send(&[DeviceEvent::Pressed(letter('W'))]);
    rig.wait(2.0);
    rig.app.quit();

    let practice =
        Replay::from_bytes(&disk.read("replays/practice.replay").unwrap().unwrap()).unwrap();
    let shared = taken_at.0 as usize;
    assert_eq!(practice.inputs()[..shared], replay.inputs()[..shared]);
    assert!(
        practice.inputs().len() > shared
            && practice.inputs()[shared..].iter().all(|it| it.movement().y <= 0.0)
    );
    assert!(practice.verify().is_ok() && disk.read("profile.json").unwrap().is_none());
}

#[test]
fn a_dropped_file_that_is_no_replay_is_named_as_such_and_leaves_the_run_alone() {
    let mut rig = Rig::duel();
    rig.app.open_replay(b"GIF89a");
    assert!(rig.app.is_flying() && rig.app.notices()[0].contains("not a Ten Rounds replay"));
}

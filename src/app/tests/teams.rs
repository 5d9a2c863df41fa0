//! Playing together, with a keyboard and pads that go through the real watcher.

use std::sync::mpsc::{self, Sender};

use super::picture::holds;
use super::reading::A_MOMENT;
use super::*;
use crate::app::play::{Driver, Pilot};
use crate::app::screens::cards::TeamCardsScreen;
use crate::app::screens::team::{self, LobbyScreen, SeatsScreen};
use crate::app::screens::title;
use crate::bot::Bot;
use crate::controls::PadButton::{self, *};
use crate::controls::{Controller, PadReport, PadState, PadWatcher};
use crate::math::{Rect, Ticks};
use crate::replay::Replay;
use crate::sim::{Phase, Run, Seat};

const KEYBOARD: Pilot = Pilot::Person(Controller::Keyboard);

struct Couch {
    rig: Rig,
    driver: Sender<PadReport>,
    watcher: PadWatcher,
}

impl Couch {
    fn on(disk: &Memory) -> Self {
        let (driver, reports) = mpsc::channel();
        Self { rig: Rig::on(disk, Tables::shipped()), driver, watcher: PadWatcher::new(reports) }
    }

    /// A keyboard and pads 1 and 2, at the start of a run.
    fn trio(disk: &Memory) -> Self {
        let mut couch = Self::on(disk);
        couch.rig.choose(title::Intent::Together);
        couch.tap(1, A);
        couch.tap(2, A);
        couch.rig.click_on("Start");
        assert_eq!(couch.rig.app.screen(), screen::<FightScreen>());
        couch
    }

    fn report(&mut self, report: PadReport) {
        self.driver.send(report).unwrap();
        self.rig.send(&self.watcher.poll());
    }

    fn hold(&mut self, pad: usize, held: &[PadButton]) {
        self.report(PadReport::State(pad, PadState { held: held.into(), ..PadState::default() }));
    }

    fn tap_at_once(&mut self, pad: usize, button: PadButton) {
        self.hold(pad, &[button]);
        self.hold(pad, &[]);
    }

    fn tap(&mut self, pad: usize, button: PadButton) {
        self.rig.wait(A_MOMENT);
        self.tap_at_once(pad, button);
    }

    /// Everyone flies to the pad and fires, and is still holding `also` when the cards come.
    fn clear_room_1(&mut self, also: &[PadButton]) {
        self.hold(1, &[Right]);
        while self.rig.view().phase() == Phase::Approach {
            self.rig.send(&[DeviceEvent::Repeated(letter('D'))]);
        }
        self.rig.app.cx.settings.value.auto_aim = true;
        self.rig.send(&[DeviceEvent::Released(letter('D')), DeviceEvent::Pressed(letter('J'))]);
        [1, 2].into_iter().for_each(|pad| self.hold(pad, &[&[RightTrigger], also].concat()));
        self.rig.wait_for::<TeamCardsScreen>();
    }

    fn pilots(&self) -> Vec<Pilot> {
        self.rig.app.cx.party.pilots().map(|(_, pilot)| pilot).collect()
    }

    fn each<T>(&self, of: impl Fn(View<'_>) -> T) -> Vec<T> {
        self.rig.view().seats().map(of).collect()
    }
}

fn pad(id: usize) -> Pilot {
    Pilot::Person(Controller::Pad(id))
}

#[test]
fn a_press_takes_a_seat_and_a_team_needs_two() {
    let mut couch = Couch::on(&Memory::default());
    couch.rig.app.focus::<TitleScreen>(Some(title::Intent::Together));
    couch.tap(7, A);
    assert_eq!((couch.rig.app.screen(), couch.pilots()), (screen::<LobbyScreen>(), vec![pad(7)]));
    couch.tap(7, Start);
    couch.rig.assert_says("A team needs a person, and a friend or a bot.");

    couch.rig.strike(ENTER);
    couch.tap(3, A);
    couch.tap_at_once(3, A);
    couch.rig.choose(team::Intent::Seat(Seat::ALL[3]));
    assert_eq!(couch.pilots(), [pad(7), KEYBOARD, pad(3), Pilot::Bot]);
    couch.tap(7, B);
    couch.tap(3, Start);
    assert_eq!(couch.pilots(), [KEYBOARD, pad(3), Pilot::Bot]);
    assert_eq!((couch.rig.app.screen(), couch.rig.view().players()), (screen::<FightScreen>(), 3));
}

#[test]
fn each_controller_flies_its_own_seat_and_no_other() {
    let mut couch = Couch::trio(&Memory::default());
    couch.hold(2, &[LeftTrigger]);
    couch.hold(9, &[LeftTrigger, Left]);
    couch.report(PadReport::State(1, PadState { left: vec2(-1.0, 0.0), ..PadState::default() }));
    couch.rig.wait(0.1);
    assert_eq!(couch.each(|it| it.player().thrusting), [false, false, true]);
    assert_eq!(couch.each(|it| it.player().velocity.x < 0.0), [false, true, false]);
}

#[test]
fn a_held_or_mashed_button_picks_nothing_and_a_press_picks_only_its_own_card() {
    let mut couch = Couch::trio(&Memory::default());
    couch.clear_room_1(&[A]);
    for _ in 0..10 {
        couch.tap_at_once(2, A);
        couch.rig.wait(0.2);
    }
    assert_eq!(couch.each(|it| it.phase()), [Phase::Vault; 3]);

    // Pad 1 has held A all along, and pad 2 goes on mashing it.
    let offers = couch.each(|it| it.vault().join(" "));
    couch.tap_at_once(2, A);
    couch.rig.tap(ENTER);
    assert_eq!(couch.each(|it| it.phase()), [Phase::Upgrade, Phase::Vault, Phase::Vault]);
    couch.tap(2, Down);
    couch.tap(2, A);
    couch.tap_at_once(2, A);
    assert_eq!(couch.each(|it| it.phase()), [Phase::Upgrade, Phase::Vault, Phase::Upgrade]);
    let taken = couch.each(|it| it.taken().concat());
    assert_eq!(offers[0].split(' ').next(), Some(&*taken[0]));
    assert_eq!(offers[2].split(' ').nth(1), Some(&*taken[2]));
}

#[test]
fn a_team_picks_cards_and_its_door_suspends_and_resumes_and_is_paid_once() {
    let disk = Memory::default();
    let mut couch = Couch::trio(&disk);
    couch.clear_room_1(&[]);
    for _ in 0..2 {
        couch.rig.strike(ENTER);
        [1, 2].into_iter().for_each(|pad| couch.tap(pad, A));
    }
    couch.rig.assert_says("Player 1 picks the door");
    couch.tap(1, A);
    assert_eq!(couch.rig.view().room(), 1);
    couch.rig.strike(ENTER);
    couch.rig.wait(2.0);
    let (hash, coins) = (couch.rig.app.session().unwrap().run.hash(), couch.rig.view().coins());
    couch.tap_at_once(2, Start);
    assert_eq!(couch.rig.app.session().unwrap().shown_seat, Seat::ALL[2]);
    couch.rig.click_on("Save and leave");
    couch.rig.app.quit();
    drop(couch);

    let mut couch = Couch::on(&disk);
    couch.rig.strike(ENTER);
    couch.rig.wait(1.0);
    assert_eq!(couch.rig.app.screen(), screen::<SeatsScreen>());
    assert_eq!((couch.rig.view().room(), couch.rig.app.session().unwrap().run.hash()), (2, hash));
    couch.tap(4, A);
    couch.rig.strike(ENTER);
    couch.tap(4, A);
    assert_eq!(couch.pilots(), [pad(4), KEYBOARD, Pilot::Bot]);
    couch.rig.app.cx.command(crate::sim::Command::Abandon);
    let profile = couch.rig.app.cx.profile();
    assert!(coins > 0 && profile.coins == coins && profile.best_in(Mode::Trial).is_none());

    couch.rig.app.leave_for(routes::records);
    couch.rig.assert_says("Finished runs appear here");
    couch.rig.click_on("Teams");
    couch.rig.assert_says("Trial | 3 |");
}

#[test]
fn an_unplugged_pad_pauses_and_can_come_back_or_leave_its_seat_to_a_bot() {
    let mut couch = Couch::trio(&Memory::default());
    couch.report(PadReport::Lost(9));
    assert_eq!(couch.rig.app.screen(), screen::<FightScreen>());
    couch.hold(1, &[LeftTrigger]);
    let tick = couch.rig.view().tick();
    couch.report(PadReport::Lost(1));
    couch.rig.wait(1.0);
    assert_eq!((couch.rig.app.screen(), couch.rig.view().tick()), (screen::<SeatsScreen>(), tick));
    couch.tap(5, A);
    couch.tap(5, A);
    couch.rig.wait(0.2);
    assert_eq!(couch.pilots(), [KEYBOARD, pad(5), pad(2)]);
    assert!(couch.rig.view().tick() > tick && !couch.each(|it| it.player().thrusting)[1]);

    couch.clear_room_1(&[]);
    couch.report(PadReport::Lost(2));
    couch.rig.click_on("Resume");
    couch.rig.wait(3.0);
    assert_eq!(couch.pilots(), [KEYBOARD, pad(5), Pilot::Bot]);
    assert_eq!(couch.each(|it| it.phase()), [Phase::Vault, Phase::Vault, Phase::Waiting]);
}

#[test]
fn wingmen_leave_the_pad_to_people() {
    let mut rig = Rig::on_shipped_tables();
    rig.app.play(Plan { team: vec![None; 4], ..Plan::default() });
    rig.strike(ENTER);
    rig.strike(ENTER);
    rig.wait(10.0);
    assert!(rig.view().tick() > Ticks(500) && rig.view().phase() == Phase::Approach);
}

#[test]
fn any_seat_of_a_recording_can_be_taken_over() {
    let mut run = Run::new(&Tables::shipped(), Setup::new("watched").players(3)).unwrap();
    Bot::default().play_until(&mut run, Ticks(3000));
    let mut rig = Rig::on_shipped_tables();
    rig.app.open_replay(&Replay::of(&run).to_bytes());
    rig.wait_for::<TeamCardsScreen>();
    rig.wait_for::<FightScreen>();
    rig.wait(2.0);
    rig.strike(letter('T'));
    rig.choose(team::Intent::Seat(Seat::ALL[2]));
    rig.click_on("Resume");
    rig.send(&[DeviceEvent::Pressed(Button::Key(Key::LeftShift))]);
    rig.wait(1.0);
    assert_eq!(rig.app.cx.party.people()[..], [Seat::ALL[2]]);
    assert!(rig.view().room() == 2 && rig.view().seats().last().unwrap().player().thrusting);

    let taken = Vec::from_iter(rig.view().seats().map(|it| it.carried().join(" ")));
    rig.app.go(launch::restart);
    assert_eq!(Vec::from_iter(rig.view().seats().map(|it| it.carried().join(" "))), taken);
}

#[test]
fn the_camera_holds_every_player_and_all_that_may_attack_them() {
    let tables = Tables::shipped();
    let mut widest: f32 = 0.0;
    for (players, room) in [(2, 9), (3, 7), (4, 8)] {
        let setup = Setup::new("camera").players(players).room(room).until_room(room).shop(10);
        let run = Run::new(&tables, setup.door(crate::balance::Attribute::Speed)).unwrap();
        let mut rig = Rig::on_shipped_tables();
        rig.app.go(|cx| launch::show(run, Driver::Bot(Box::default()), cx));
        while matches!(rig.view().phase(), Phase::Approach | Phase::Fight) {
            rig.send(&[]);
            let stage = rig.app.session().unwrap().camera.stage();
            widest = widest.max(stage.w);
            assert!(holds(stage.inset(-20.0), rig.view().sight()));
            for player in rig.view().flying().map(View::player) {
                assert!(holds(stage, Rect::around(player.position, Vec2::splat(60.0))));
            }
        }
    }
    assert!(widest > VIEW_SIZE.x && widest <= 1.401 * VIEW_SIZE.x, "{widest}");
}

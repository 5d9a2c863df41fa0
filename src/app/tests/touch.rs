//! Playing with fingers alone, on a phone.

use std::collections::BTreeSet;

use super::reading::A_MOMENT;
use super::*;
use crate::app::scenes;
use crate::app::screens::cards::{self, CardsScreen};
use crate::app::screens::pause::PauseScreen;
use crate::app::screens::{seed, shop, title};
use crate::app::ui::Control;
use crate::controls::{Action, Touch, TouchPhase};
use crate::replay::Replay;
use crate::sim::{Command, Input, Phase};

/// In CSS pixels. The last is the first with a notch and a home bar taken off.
pub const PHONES: [Vec2; 3] = [vec2(844.0, 390.0), vec2(667.0, 375.0), vec2(750.0, 369.0)];
const LEFT: Vec2 = vec2(150.0, 250.0);
const RIGHT: Vec2 = vec2(600.0, 200.0);

impl Rig {
    pub(super) fn held_sideways(mut self) -> Self {
        self.window = PHONES[0];
        self.app.expect_touch();
        self.frame(0.0, &[]);
        self
    }

    fn finger(&mut self, finger: u64, phase: TouchPhase, at: Vec2) {
        self.send(&[DeviceEvent::Touch(Touch { finger, phase, at })]);
    }

    fn drag(&mut self, finger: u64, from: Vec2, by: Vec2) {
        self.finger(finger, TouchPhase::Began, from);
        self.finger(finger, TouchPhase::Moved, from + by);
    }

    /// Its button, if it has both that and a tile.
    fn place_of(&self, intent: impl Debug) -> Vec2 {
        let name = intent_name(intent);
        let spot = self
            .app
            .hotspots()
            .into_iter()
            .filter(|it| it.intent == name)
            .min_by_key(|it| it.control == Control::Pick)
            .expect(&name);
        spot.rect.centre() * self.app.viewport().canvas_scale()
    }

    fn touch(&mut self, intent: impl Debug) {
        self.wait(A_MOMENT);
        let at = self.place_of(intent);
        self.finger(9, TouchPhase::Began, at);
        self.finger(9, TouchPhase::Ended, at);
    }

    fn last_input(&self) -> Input {
        *Replay::of(&self.app.session().unwrap().run).inputs().last().unwrap()
    }

    /// Each leaf of the page with each of its tiles picked.
    pub(super) fn leaf_through(&mut self, mut look: impl FnMut(&Self)) {
        let mut seen = BTreeSet::new();
        while seen.insert(self.app.stack.top().probe().leaf()) {
            look(self);
            for spot in self.app.hotspots().iter().filter(|it| it.control == Control::Pick) {
                self.app.stack.top_mut().probe_mut().bookmark(spot.rect.centre());
                self.app.stack.lay_out(&self.app.cx);
                look(self);
            }
            let Some(next) = self.app.stack.top().probe().turners().pop() else { break };
            self.app.stack.top_mut().probe_mut().bookmark(next.centre());
            self.app.stack.lay_out(&self.app.cx);
        }
    }
}

#[test]
fn two_thumbs_move_thrust_and_fire_at_once_and_a_cancelled_touch_leaves_nothing_held() {
    let mut rig = Rig::duel().held_sideways();
    rig.drag(1, LEFT, vec2(0.0, 30.0));
    rig.drag(2, RIGHT, vec2(-40.0, 0.0));
    let input = rig.last_input();
    assert!(input.movement().y > 0.5 && input.is_firing() && !input.is_thrusting());
    assert!(Vec2::from_angle(input.aim_angle()).x < -0.9);
    rig.finger(1, TouchPhase::Moved, LEFT + vec2(0.0, 100.0));
    assert!(rig.last_input().is_thrusting() && rig.last_input().is_firing());

    [1, 2].into_iter().for_each(|finger| rig.finger(finger, TouchPhase::Cancelled, LEFT));
    rig.wait(A_MOMENT);
    let input = rig.last_input();
    assert!(input.movement() == Vec2::ZERO && !input.is_firing() && !input.is_thrusting());
}

#[test]
fn a_thumb_that_only_holds_fires_at_the_nearest_enemy_and_the_left_handed_layout_swaps_sides() {
    for (is_left_handed, at) in [(false, RIGHT), (true, LEFT)] {
        let mut rig = Rig::duel().held_sideways();
        rig.app.cx.settings.value.left_handed = is_left_handed;
        rig.finger(1, TouchPhase::Began, at);
        rig.wait(2.0);
        assert_eq!(rig.view().report().kills, 1);
    }
}

#[test]
fn the_buttons_cast_build_and_pause() {
    let mut rig = Rig::on_shipped_tables().held_sideways();
    let arrange =
        |it: Setup| it.give("fireball").give("turret").place("chaser", vec2(900.0, 300.0));
    rig.app.play(Plan { arrange: Some(Box::new(arrange)), ..Plan::default() });
    for wanted in [Action::Spell1, Action::Build, Action::Pause] {
        rig.wait(A_MOMENT);
        let buttons = rig.app.cx.thumb_layout().unwrap().buttons;
        let at = buttons.iter().find(|it| it.0 == wanted).unwrap().1.centre();
        let at = at * rig.app.viewport().canvas_scale();
        let touch = |phase| DeviceEvent::Touch(Touch { finger: 1, phase, at });
        rig.send(&[touch(TouchPhase::Began), touch(TouchPhase::Ended)]);
    }
    assert_eq!((rig.view().report().casts, rig.view().report().built), (1, 1));
    assert_eq!(rig.app.screen(), screen::<PauseScreen>());
}

#[test]
fn a_lesson_names_the_thumbs_and_turning_the_phone_upright_pauses_and_lets_go() {
    let mut rig = Rig::on_shipped_tables().held_sideways();
    rig.touch(title::Intent::NewRun);
    rig.assert_says("Drag left side");
    rig.drag(1, LEFT, vec2(0.0, 30.0));
    rig.window = vec2(390.0, 844.0);
    rig.send(&[]);
    rig.assert_says("Turn your phone");
    assert!(rig.app.hotspots().is_empty() && rig.app.screen() == screen::<PauseScreen>());
    rig.window = PHONES[0];
    rig.touch(crate::app::screens::pause::Intent::Resume);
    rig.wait(0.1);
    assert_eq!(rig.last_input().movement(), Vec2::ZERO);
}

#[test]
fn a_tap_picks_a_card_and_only_the_button_takes_it() {
    let mut rig = Rig::on_shipped_tables().held_sideways();
    rig.touch(title::Intent::NewRun);
    rig.drag(1, LEFT, vec2(40.0, 0.0));
    while rig.view().phase() == Phase::Approach {
        rig.send(&[]);
    }
    rig.finger(1, TouchPhase::Ended, LEFT);
    rig.finger(2, TouchPhase::Began, RIGHT);
    rig.wait_for::<CardsScreen>();
    rig.wait(A_MOMENT);
    rig.finger(2, TouchPhase::Ended, rig.place_of(cards::Intent::Choose(Command::Take(0))));
    let second = rig.view().vault()[1].to_owned();
    rig.touch(cards::Intent::Choose(Command::Take(1)));
    assert_eq!(rig.view().phase(), Phase::Vault);
    rig.touch(cards::Intent::Choose(Command::Take(1)));
    assert_eq!(rig.view().taken(), [second]);
}

#[test]
fn a_finger_that_strays_or_is_cancelled_buys_nothing_and_a_seed_can_be_typed() {
    let mut rig = Rig::on_shipped_tables().held_sideways();
    rig.app.cx.saves.change_profile(|profile| profile.coins = 100_000);
    rig.touch(title::Intent::Shop);
    let buy = shop::Intent::Buy(crate::progress::Ware::Rank(crate::balance::Attribute::Health));
    let at = rig.place_of(buy);
    for (phase, end) in [(TouchPhase::Cancelled, at), (TouchPhase::Ended, at - vec2(0.0, 90.0))] {
        rig.wait(A_MOMENT);
        rig.finger(1, TouchPhase::Began, at);
        rig.finger(1, phase, end);
    }
    assert_eq!(rig.app.cx.profile().spent(), 0);
    rig.touch(buy);
    assert!(rig.app.cx.profile().spent() > 0);

    rig.app.leave_for(|_| routes::modes());
    rig.touch(crate::app::screens::modes::Intent::Seed);
    "ab1".chars().for_each(|letter| rig.touch(seed::Intent::Type(letter)));
    rig.touch(seed::Intent::Start(Mode::Trial));
    assert_eq!(rig.view().seed(), "ab1");
}

#[test]
fn everything_that_a_finger_presses_is_44_pixels_across_and_nothing_overlaps() {
    let mut found = BTreeSet::new();
    for scene in scenes::all(&Assets::shipped()) {
        let mut rig = Rig::around(scene.app).held_sideways();
        for phone in PHONES {
            rig.window = phone;
            rig.frame(0.0, &[]);
            rig.leaf_through(|rig| {
                let spots = rig.app.hotspots().into_iter().map(|it| it.rect);
                let thumbs = rig.app.cx.thumb_layout().filter(|_| rig.app.is_flying());
                let thumbs = thumbs.into_iter().flat_map(|it| it.buttons).map(|it| it.1);
                let targets = Vec::from_iter(spots.chain(thumbs));
                let is_small = |it: &crate::math::Rect| {
                    it.w.min(it.h) * rig.app.viewport().canvas_scale() < 44.0
                };
                for (index, target) in targets.iter().enumerate() {
                    if is_small(target) || targets[..index].iter().any(|it| it.overlaps(*target)) {
                        found.insert(format!("{}: {target:?}", scene.name));
                    }
                }
                assert!(!targets.is_empty() || rig.app.shows_fight(), "{}", scene.name);
            });
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

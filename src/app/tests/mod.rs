//! The app, driven by device events with no window.

mod bindings;
mod bosses;
mod cards;
mod controls;
mod crashes;
mod crawl;
mod doubled;
mod figures;
mod fuzz;
mod goals;
mod hangar;
mod keyboard;
mod languages;
mod layout;
mod lessons;
mod modes;
mod mods;
mod notices;
mod picture;
mod presses;
mod races;
mod reading;
mod readouts;
mod release_2;
mod released;
mod retries;
mod runs;
mod saving;
mod stack;
mod statements;
mod teams;
mod touch;
mod transfer;
mod transport;
mod viewer;

use std::any::type_name;
use std::fmt::Debug;

use super::context::Context;
use super::screens::board::BoardScreen;
use super::screens::briefing::BriefingScreen;
use super::screens::cards::CardsScreen;
use super::screens::confirm::{ConfirmScreen, Question};
use super::screens::end::EndScreen;
use super::screens::fight::FightScreen;
use super::screens::loadout::LoadoutScreen;
use super::screens::modes::ModesScreen;
use super::screens::pause::PauseScreen;
use super::screens::seed::SeedScreen;
use super::screens::settings::{SettingsScreen, SettingsTab};
use super::screens::shop::ShopScreen;
use super::screens::stages::StagesScreen;
use super::screens::title::TitleScreen;
use super::screens::{launch, routes};
use super::stack::{Screen, Transition, intent_name};
use super::ui::Hotspot;
use super::{App, Cue, Plan};
use crate::art::Assets;
use crate::balance::Tables;
use crate::controls::{Button, DeviceEvent, Key, MouseButton};
use crate::math::{TICK_SECONDS, Vec2, vec2};
use crate::replay::Mode;
use crate::sim::{Setup, VIEW_SIZE, View};
use crate::store::{Memory, Saves};

const ENTER: Button = Button::Key(Key::Enter);
const ESCAPE: Button = Button::Key(Key::Escape);
const CLICK: Button = Button::Mouse(MouseButton::Left);

const fn letter(sign: char) -> Button {
    Button::Key(Key::Char(sign))
}

/// What `App::screen` gives while an `S` is on top.
fn screen<S: Screen>() -> &'static str {
    type_name::<S>()
}

impl App {
    fn screen(&self) -> &'static str {
        self.stack.top().probe().screen_name()
    }

    fn hotspots(&self) -> Vec<Hotspot<String>> {
        self.stack.top().probe().hotspots()
    }

    fn focused(&self) -> Option<String> {
        self.stack.top().probe().focus()
    }

    fn focus_by_name(&mut self, name: Option<&str>) {
        self.stack.top_mut().probe_mut().set_focus(name);
    }

    fn top<S: Screen>(&mut self) -> &S {
        &self.stack.top_as::<S>().expect("that screen is on top").screen
    }

    fn notices(&self) -> Vec<&str> {
        self.cx.notices.iter().map(|notice| notice.text.as_str()).collect()
    }

    /// Puts the run away, and goes to a screen of the hangar.
    fn leave_for(&mut self, route: impl FnOnce(&Context) -> Transition) {
        self.cx.leave_run();
        self.go(|cx| route(cx));
    }

    fn new_run(&mut self) {
        self.go(launch::offer_run);
    }

    fn continue_run(&mut self, mode: Mode) {
        self.go(|cx| launch::continue_run(mode, cx));
    }
}

struct Rig {
    app: App,
    window: Vec2,
    cues: Vec<Cue>,
}

impl Rig {
    fn on(disk: &Memory, tables: Tables) -> Self {
        Self::around(App::new(
            tables,
            Assets::shipped(),
            Saves::open(Box::new(disk.clone()), false),
            7,
        ))
    }

    fn around(app: App) -> Self {
        let mut rig = Self { app, window: VIEW_SIZE, cues: Vec::new() };
        rig.send(&[]);
        rig
    }

    /// In a fight against one chaser that stands still, 200 pixels to the right.
    fn duel() -> Self {
        let tables = Tables::builder().set("enemy.chaser.speed", 0).set("enemy.chaser.health", 100);
        let mut rig =
            Self::on(&Memory::default(), tables.set("player.damage", 50).build().unwrap());
        let arrange =
            |setup: Setup| setup.player_at(vec2(480.0, 300.0)).place("chaser", vec2(680.0, 300.0));
        rig.app.play(Plan {
            seed: Some("duel".into()),
            arrange: Some(Box::new(arrange)),
            ..Plan::default()
        });
        rig.send(&[]);
        rig
    }

    /// With a few trials behind it, so that the title shows the shop and the campaign.
    fn seasoned(mut self) -> Self {
        self.app.cx.saves.change_profile(|profile| {
            profile.runs_finished = profile.runs_finished.max(3);
        });
        self.send(&[]);
        self
    }

    fn frame(&mut self, dt: f32, events: &[DeviceEvent]) {
        self.cues.extend(self.app.frame(dt, self.window, events));
    }

    fn send(&mut self, events: &[DeviceEvent]) {
        self.frame(TICK_SECONDS, events);
    }

    fn tap(&mut self, button: Button) {
        self.send(&[DeviceEvent::Pressed(button), DeviceEvent::Released(button)]);
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / TICK_SECONDS).round() as u32).for_each(|_| self.send(&[]));
    }

    fn wait_for<S: Screen>(&mut self) {
        let arrived = (0..6000).any(|_| {
            self.send(&[]);
            self.app.screen() == screen::<S>()
        });
        assert!(arrived, "still on {}", self.app.screen());
    }

    fn hotspot(&self, intent: impl Debug) -> Hotspot<String> {
        let name = intent_name(intent);
        let spot = self.app.hotspots().into_iter().find(|spot| spot.intent == name);
        spot.unwrap_or_else(|| panic!("no {name} on {}", self.app.screen()))
    }

    fn click(&mut self, intent: impl Debug) {
        let at = self.hotspot(intent).rect.centre();
        self.send(&[DeviceEvent::Pointer(at * self.app.viewport().canvas_scale())]);
        self.tap(CLICK);
    }

    fn view(&self) -> View<'_> {
        self.app.session().unwrap().run.view()
    }

    fn shots(&self) -> u32 {
        self.view().reports().map(|report| report.shots).sum()
    }
}

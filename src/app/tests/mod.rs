//! The app, driven by device events with no window.

mod controls;
mod crashes;
mod fuzz;
mod hangar;
mod layout;
mod modes;
mod mutate;
mod released;
mod runs;
mod viewer;

use super::intent::Intent;
use super::{App, Cue, Plan, Screen};
use crate::balance::Tables;
use crate::controls::{Button, DeviceEvent, Key, MouseButton};
use crate::math::{TICK_SECONDS, Vec2, vec2};
use crate::sim::{Setup, VIEW_SIZE, View};
use crate::store::{Memory, Saves};

const ENTER: Button = Button::Key(Key::Enter);
const ESCAPE: Button = Button::Key(Key::Escape);
const CLICK: Button = Button::Mouse(MouseButton::Left);

const fn letter(sign: char) -> Button {
    Button::Key(Key::Char(sign))
}

struct Rig {
    app: App,
    window: Vec2,
    cues: Vec<Cue>,
}

impl Rig {
    fn on(disk: &Memory, tables: Tables) -> Self {
        Self::around(App::new(tables, Saves::open(Box::new(disk.clone()), false), 7))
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

    fn wait_for(&mut self, screen: Screen) {
        let arrived = (0..6000).any(|_| {
            self.send(&[]);
            self.app.screen == screen
        });
        assert!(arrived, "still on {:?}", self.app.screen);
    }

    fn click(&mut self, intent: Intent) {
        let spot = self.app.page.hotspots.iter().find(|spot| spot.intent == intent);
        let at =
            spot.unwrap_or_else(|| panic!("no {intent:?} on {:?}", self.app.screen)).rect.centre();
        self.send(&[DeviceEvent::Pointer(at * self.app.viewport.canvas_scale())]);
        self.tap(CLICK);
    }

    fn view(&self) -> View<'_> {
        self.app.session().unwrap().run.view()
    }

    fn shots(&self) -> u32 {
        self.view().reports().map(|report| report.shots).sum()
    }
}

//! All that the window keeps in order to show the app, and the order in which it is drawn.

use super::backdrop::{Backdrop, draw_surround};
use super::cards::TakenCards;
use super::debug::{self, FrameTimes};
use super::demo::DemoLap;
use super::pages;
use super::quality::AutoQuality;
use super::room::Room;
use crate::app::{App, Cue, Quality};
use crate::art::{Sprite, palette};
use crate::controls::Device;
use crate::math::Vec2;
use crate::sim::Event;
use crate::window::fx::Allowance;
use crate::window::gfx::{Painter, SpriteQuad};
use crate::window::room::Ground;
use crate::window::world::Hangar;

pub struct Renderer {
    hangar: Hangar,
    room: Option<Room>,
    backdrop: Backdrop,
    cards: TakenCards,
    demo: Option<DemoLap>,
    auto: AutoQuality,
    /// The driver allows nothing but Low.
    is_basic: bool,
    times: FrameTimes,
    /// Real time, for what moves even in menus.
    time: f32,
}

impl Renderer {
    pub fn new(painter: &Painter) -> Self {
        Self {
            hangar: Hangar::new(painter.assets()),
            room: None,
            backdrop: Backdrop::default(),
            cards: TakenCards::default(),
            demo: None,
            auto: AutoQuality::default(),
            is_basic: painter.is_basic(),
            times: FrameTimes::default(),
            time: 0.0,
        }
    }

    /// One that shows each room whole in its first frame, however long that takes.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn for_pictures(painter: &Painter) -> Self {
        let mut renderer = Self::new(painter);
        renderer.backdrop.is_instant = true;
        renderer
    }

    fn allowance(&self, app: &App) -> Allowance {
        let is_high = match app.settings().quality {
            Quality::Auto => self.auto.is_high(),
            Quality::Low => false,
            Quality::High => true,
        };
        Allowance::new(app.settings(), is_high && !self.is_basic)
    }

    /// Returns whether a coin has reached the player.
    pub fn advance(&mut self, app: &App, cues: &[Cue], dt: f32) -> bool {
        self.times.note(dt);
        self.time += dt.min(0.1);
        self.hangar.glide(app.station(), dt);
        self.backdrop.advance(dt);
        self.cards.advance(app.draw_list(), app.session(), dt);
        self.demo = DemoLap::follow(self.demo.take(), app, self.allowance(app));
        let Some(session) = app.session() else {
            self.room = None;
            return false;
        };
        let is_typical =
            app.shows_fight() && self.backdrop.is_settled() && session.passage.is_none();
        if is_typical && app.settings().quality == Quality::Auto && !app.settings().high_contrast {
            self.auto.note(dt);
        }
        // Events from before the latest room would show in the wrong place.
        let is_entry = |cue: &Cue| matches!(cue, Cue::NewRun | Cue::Run(Event::RoomEntered { .. }));
        let entry = cues.iter().rposition(is_entry);
        let allowance = self.allowance(app);
        let room = match self.room.take() {
            Some(room) if entry.is_none() => room,
            last => Room::enter(last, app, session, allowance),
        };
        self.room.insert(room).advance(app, session, &cues[entry.unwrap_or(0)..], allowance)
    }

    pub fn draw(&mut self, painter: &mut Painter, app: &App) {
        self.backdrop.is_stark = app.settings().high_contrast;
        if self.room.as_ref().is_some_and(Room::is_new) {
            painter.make_room();
        }
        painter.begin(app.viewport().window);
        match app.session().zip(self.room.as_mut()) {
            Some((session, room)) => room.draw(painter, &mut self.backdrop, app, session),
            None => self.draw_hangar(painter, app),
        }
        self.draw_interface(painter, app);
        painter.submit();
    }

    fn draw_hangar(&mut self, painter: &mut Painter, app: &App) {
        let viewport = app.viewport();
        let stage = self.hangar.stage(viewport);
        let scenery = &self.hangar.scenery;
        if !self.backdrop.prepare(painter, scenery, &[], stage, viewport.canvas_scale()) {
            return;
        }
        painter.set_camera(stage.centre(), viewport.window / 2.0, viewport.canvas_scale());
        let ground =
            Ground { scenery, stage, time: self.time, is_lit: false, grade: palette::CLEAR };
        self.backdrop.draw(painter, ground, &[]);
        self.hangar.draw_props(painter, self.time);
        let drone = app.assets().looks().drone(app.drone()).painted(app.paint());
        self.hangar.draw_drone(painter, &drone, self.time);
        self.hangar.draw_gloom(painter, stage);
        self.backdrop.draw_fade(painter, stage);
        draw_surround(painter, stage);
    }

    fn draw_interface(&self, painter: &mut Painter, app: &App) {
        let viewport = app.viewport();
        painter.set_camera(Vec2::ZERO, Vec2::ZERO, viewport.canvas_scale());
        let age = if app.shows_fight() { f32::MAX } else { app.screen_age() };
        pages::draw(painter, app.draw_list(), age, self.time);
        if let Some(demo) = &self.demo {
            demo.draw(painter, app, pages::arrival(age));
        }
        self.cards.draw(painter, viewport.canvas(), self.time);
        if let Some(pixel) =
            app.input().pointer.filter(|_| !app.is_flying() && app.input().device == Device::Mouse)
        {
            // The sprite's tip is a sixteenth of the way in from its corner.
            let at = pixel / viewport.canvas_scale() + Vec2::splat(14.0);
            painter.sprite(SpriteQuad::new(Sprite::named("pointer"), at, 32.0));
        }
        if app.shows_debug() {
            debug::draw(painter, app, &self.times, self.allowance(app).is_high);
        }
    }
}

//! All that the window keeps in order to show the app, and the order in which it is drawn.

use super::debug::{self, FrameTimes};
use super::{fight, pages};
use crate::app::{App, Cue};
use crate::art::{Assets, Looks, Sprite, palette};
use crate::balance::Forecast;
use crate::balance::schema::{Effect, School};
use crate::controls::Device;
use crate::math::Vec2;
use crate::sim::{Event, VIEW_SIZE, View};
use crate::window::fx::Effects;
use crate::window::gfx::{Painter, SpriteQuad};
use crate::window::world::bodies::{ENEMY_WIDTH, mutation};
use crate::window::world::player::{PLAYER_WIDTH, POWER_WIDTH};
use crate::window::world::{Floor, Hangar};

const ARRIVAL_SECONDS: f32 = 0.22;

pub struct Renderer {
    hangar: Hangar,
    floor: Option<Floor>,
    effects: Effects,
    times: FrameTimes,
    /// Real time, for what moves even in menus.
    time: f32,
    /// Whether the sprites of the room on screen are in the atlas.
    is_prepared: bool,
}

impl Renderer {
    pub fn new(assets: &Assets) -> Self {
        Self {
            hangar: Hangar::new(assets.looks()),
            floor: None,
            effects: Effects::new(),
            times: FrameTimes::default(),
            time: 0.0,
            is_prepared: false,
        }
    }

    /// Returns whether a coin has reached the player.
    pub fn advance(&mut self, app: &App, cues: &[Cue], dt: f32) -> bool {
        self.times.note(dt);
        self.time += dt.min(0.1);
        self.hangar.glide(app.station(), dt);
        let Some(session) = app.session().or(app.attraction()) else { return false };
        let view = session.run.view();
        let looks = app.assets().looks();
        for cue in cues {
            match cue {
                Cue::NewRun | Cue::Run(Event::RoomEntered { .. }) => {
                    let number = view.mission().map_or(view.room(), |mission| mission.sector);
                    let biome = looks.biome(view.biome());
                    self.floor = Some(Floor::new(view.walls().clone(), Some(number), biome));
                    self.effects = Effects::new();
                    self.is_prepared = false;
                }
                Cue::Run(event) => self.effects.show(event, view, looks, app.settings()),
                Cue::Menu(_) | Cue::Errand(_) => {}
            }
        }
        // A fast replay must not blow its sparks away within a frame.
        let elapsed = if app.is_paused() { 0.0 } else { session.clock.elapsed.min(0.1) };
        self.effects.advance(view, session.blend(), elapsed) && app.session().is_some()
    }

    pub fn draw(&mut self, painter: &mut Painter, app: &App) {
        let viewport = app.viewport();
        let high_contrast = app.settings().high_contrast;
        let ground = app.session().and(self.floor.as_ref()).or(self.hangar.floor());
        let background = ground.map_or(palette::VOID, |floor| floor.background(high_contrast));
        if !self.is_prepared && app.session().is_some() {
            painter.make_room();
        }
        self.is_prepared &= !painter.begin(viewport.window, background);
        match app.session().zip(self.floor.as_ref()) {
            Some((session, floor)) => {
                if !std::mem::replace(&mut self.is_prepared, true) {
                    painter.set_camera(Vec2::ZERO, Vec2::ZERO, viewport.world_scale());
                    prepare_bodies(painter, session.run.view(), app.assets().looks());
                }
                painter.set_camera(
                    session.camera.centre,
                    viewport.window / 2.0,
                    viewport.world_scale(),
                );
                fight::draw(painter, app, session, floor, &self.effects);
            }
            None => self.draw_hangar(painter, app),
        }
        self.draw_interface(painter, app);
        painter.finish();
    }

    /// A bot's fight shows through the glass in its floor.
    fn draw_hangar(&self, painter: &mut Painter, app: &App) {
        let viewport = app.viewport();
        let high_contrast = app.settings().high_contrast;
        if let Some(bay) = self.hangar.draw_floor(painter, viewport, high_contrast)
            && let Some(session) = app.attraction()
            && let Some(floor) = &self.floor
        {
            painter.clip_to(Some(bay), floor.background(high_contrast));
            painter.set_camera(session.camera.centre, bay.centre(), bay.w / VIEW_SIZE.x);
            fight::draw(painter, app, session, floor, &self.effects);
            painter.clip_to(None, palette::CLEAR);
        }
        let drone = app.assets().looks().drone(app.drone());
        self.hangar.draw_props(painter, viewport, self.time, drone);
    }

    fn draw_interface(&self, painter: &mut Painter, app: &App) {
        let viewport = app.viewport();
        painter.set_camera(Vec2::ZERO, Vec2::ZERO, viewport.canvas_scale());
        let arrival =
            if app.shows_fight() { 1.0 } else { (app.screen_age() / ARRIVAL_SECONDS).min(1.0) };
        pages::draw(painter, app.draw_list(), arrival, self.time);
        if let Some(pixel) =
            app.input().pointer.filter(|_| !app.is_flying() && app.input().device == Device::Mouse)
        {
            // The sprite's tip is a sixteenth of the way in from its corner.
            let at = pixel / viewport.canvas_scale() + Vec2::splat(14.0);
            painter.sprite(SpriteQuad::new(Sprite::named("pointer"), at, 32.0));
        }
        if app.shows_debug() {
            debug::draw(painter, app, &self.times);
        }
    }
}

/// Drawing a glowing SVG takes a moment, which must not be the moment when it first attacks.
fn prepare_bodies(painter: &mut Painter, view: View<'_>, looks: &Looks) {
    let rules = view.rules();
    let present = view.enemies().filter_map(|enemy| rules.enemy.find(enemy.kind));
    let coming =
        Forecast::new(rules, view.room()).bodies.into_iter().map(|(id, _)| id).chain(present);
    let called = |id| {
        rules.enemy[id].effects().filter_map(|effect| match effect {
            Effect::Summon(summon) => Some(summon.enemy.id),
            _ => None,
        })
    };
    let enemies = coming.flat_map(|id| called(id).chain([id])).map(|id| {
        let look = looks.enemy(rules.enemy.name(id));
        let enemy = &rules.enemy[id];
        (
            look,
            mutation(view, looks, enemy.role, look),
            enemy.radius.get() * ENEMY_WIDTH * look.size,
        )
    });
    let drone = (looks.drone(view.drone()), None, rules.player.radius.get() * PLAYER_WIDTH);
    for (look, underlay, width) in enemies.take(64).chain([drone]) {
        painter.prepare(look.sprite, underlay, width);
        look.part.map(|part| painter.prepare(part, None, width));
    }
    for sprite in view.spells().filter_map(|spell| looks.of::<School>(spell.school).sprite) {
        painter.prepare(sprite, None, POWER_WIDTH);
    }
}

//! The room of the run on screen: what it keeps between frames, and the flight into it.

use std::rc::Rc;

use super::backdrop::{Backdrop, draw_surround, look_at};
use super::fight::Fight;
use super::passage::{self, ARRIVING, Departure, LEFT};
use super::preload::Coming;
use crate::app::{App, Cue, Session};
use crate::art::palette;
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{PerSeat, View};
use crate::window::fx::{Allowance, Effects};
use crate::window::gfx::Painter;
use crate::window::room::{Ground, Scenery};
use crate::window::world::indicators;

pub struct Room {
    scenery: Rc<Scenery>,
    effects: Effects,
    /// What is not yet in the atlas. `None` until that has been listed, which is done only once:
    /// a list too long for the atlas would otherwise empty it again and again.
    coming: Option<Vec<Coming>>,
    /// As of the last frame.
    drones: PerSeat<Vec2>,
    stage: Rect,
    departure: Option<Departure>,
}

impl Room {
    /// `last` was on screen until now.
    pub fn enter(last: Option<Self>, app: &App, session: &Session, allowance: Allowance) -> Self {
        let view = session.run.view();
        let mut effects = Effects::new(app.assets(), allowance);
        let departure = match last {
            // Seeking within a room keeps its floor, or dragging the timeline would blink.
            Some(last) if session.has_sought && last.scenery.is_of(view) => {
                effects.marks = last.effects.marks;
                return Self { effects, ..last };
            }
            Some(Self { scenery, effects, drones, stage, .. })
                if drones.len() == view.seats().count() =>
            {
                Some(Departure { scenery, marks: effects.marks, drones, stage })
            }
            _ => None,
        };
        let scenery = Rc::new(Scenery::of_room(view, app.assets()));
        Self {
            scenery,
            effects,
            coming: None,
            drones: drones_of(view),
            stage: session.camera.stage(),
            departure,
        }
    }

    /// Returns whether a coin has reached the player.
    pub fn advance(
        &mut self,
        app: &App,
        session: &Session,
        cues: &[Cue],
        allowance: Allowance,
    ) -> bool {
        let view = session.run.view();
        self.effects.allowance = allowance;
        for cue in cues {
            match cue {
                Cue::Run(event) => self.effects.show(event, view),
                Cue::Beat(beat) => self.effects.show_beat(*beat, view),
                _ => {}
            }
        }
        self.drones = drones_of(view);
        self.stage = session.camera.stage();
        self.departure.take_if(|_| session.passage.is_none());
        // A fast replay must not blow its sparks away within a frame.
        let elapsed = if app.is_paused() { 0.0 } else { session.clock.elapsed.min(0.1) };
        self.effects.advance(view, session.blend(), elapsed)
    }

    /// It has not been drawn yet.
    pub fn is_new(&self) -> bool {
        self.coming.is_none()
    }

    pub fn draw(
        &mut self,
        painter: &mut Painter,
        backdrop: &mut Backdrop,
        app: &App,
        session: &Session,
    ) {
        let viewport = app.viewport();
        let scale = viewport.world_scale();
        let mut stage = session.camera.stage();
        let coming = self
            .coming
            .get_or_insert_with(|| Coming::list(session.run.view(), &self.scenery, app.assets()));
        coming.pop().into_iter().for_each(|next| next.prepare(painter, scale));

        let flight = session.passage.zip(self.departure.as_ref());
        if let Some((part, old)) = flight.filter(|(part, _)| *part < LEFT) {
            stage = old.stage(part);
            backdrop.prepare(painter, &old.scenery, &old.marks, stage, scale);
            look_at(painter, viewport, stage);
            let ground = Ground {
                scenery: &old.scenery,
                stage,
                time: part,
                is_lit: false,
                grade: palette::CLEAR,
            };
            backdrop.draw(painter, ground, &old.marks);
            indicators::doors(painter, &old.scenery, [0.0, 1.0]);
        } else {
            let is_hidden = flight.is_some_and(|(part, _)| part < ARRIVING);
            if flight.is_some() && !is_hidden {
                backdrop.reveal();
            }
            if backdrop.prepare(painter, &self.scenery, &self.effects.marks, stage, scale)
                && !is_hidden
            {
                self.fight(backdrop, app, session).draw(painter);
            }
            look_at(painter, viewport, stage);
        }
        let fight = self.fight(backdrop, app, session);
        match flight {
            Some((part, old)) => {
                let place = |seat| {
                    let place = old.flight(part, seat, &self.scenery, session.camera.stage());
                    stage.corner() + vec2(place.x * stage.w, place.y * stage.h)
                };
                let middle = Vec2::mean(fight.context().seats().map(place)).y;
                passage::draw_shaft(painter, &self.scenery, stage, middle, part);
                for seat in fight.context().seats() {
                    let at = place(seat) + passage::station(seat.view, part);
                    passage::draw_drone(
                        painter,
                        seat,
                        at,
                        old.heading(seat.view.seat(), part),
                        part,
                    );
                }
            }
            None => backdrop.draw_fade(painter, stage),
        }
        draw_surround(painter, stage);
        fight.draw_pointers(painter);
    }

    fn fight<'a>(
        &'a self,
        backdrop: &'a Backdrop,
        app: &'a App,
        session: &'a Session,
    ) -> Fight<'a> {
        Fight { app, session, scenery: &self.scenery, backdrop, effects: &self.effects }
    }
}

fn drones_of(view: View<'_>) -> PerSeat<Vec2> {
    view.seats().map(|seat| seat.player().position).collect()
}

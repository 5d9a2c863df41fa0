//! A run on screen: who drives it, its clock and its camera.

use std::rc::Rc;

use super::camera::Camera;
use super::clock::Clock;
use super::settings::{Settings, fraction};
use super::steering::Steering;
use super::viewer::Viewer;
use super::viewport::Viewport;
use crate::art::charts::{self, Raster};
use crate::art::looks;
use crate::bot::Bot;
use crate::controls::Hands;
use crate::math::Vec2;
use crate::replay::{Mode, RunId};
use crate::sim::{Command, Event, Input, Phase, Run};

/// How long the cards stay up before a bot or a recording picks one.
const CARD_DWELL_SECONDS: f32 = 1.2;

pub enum Driver {
    /// With an id, the run counts for the profile.
    Person(Option<(RunId, Mode)>),
    Bot(Box<Bot>),
    Recording(Box<Viewer>),
}

pub struct Session {
    pub run: Run,
    pub driver: Driver,
    /// In a mission.
    pub minimap: Option<Rc<Raster>>,
    pub clock: Clock,
    pub camera: Camera,
    pub steering: Steering,
    /// Real seconds since the run's phase last changed.
    pub phase_age: f32,
    /// Set by the debug overlay: only this many more ticks are played.
    pub steps_allowed: Option<u32>,
    /// What has happened since the app last looked.
    pub events: Vec<Event>,
}

impl Session {
    pub fn new(run: Run, driver: Driver) -> Self {
        let (clock, camera, steering, events) = Default::default();
        let view = run.view();
        let minimap =
            view.mission().map(|it| charts::floor_plan(&it.map, looks().biome(view.biome())));
        Self {
            run,
            driver,
            minimap,
            clock,
            camera,
            steering,
            phase_age: 0.0,
            steps_allowed: None,
            events,
        }
    }

    pub fn id(&self) -> Option<RunId> {
        match self.driver {
            Driver::Person(ledger) => ledger.map(|(id, _)| id),
            _ => None,
        }
    }

    pub fn is_a_recording(&self) -> bool {
        matches!(self.driver, Driver::Recording(_))
    }

    pub(super) fn viewer(&self) -> Option<&Viewer> {
        if let Driver::Recording(viewer) = &self.driver { Some(viewer) } else { None }
    }

    pub(super) fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        if let Driver::Recording(viewer) = &mut self.driver { Some(viewer) } else { None }
    }

    pub fn is_held_still(&self) -> bool {
        self.viewer().is_some_and(|viewer| viewer.is_paused)
    }

    pub fn is_played_by_hand(&self) -> bool {
        matches!(self.driver, Driver::Person(_))
    }

    /// The run is over, or its recording is.
    pub fn has_ended(&self) -> bool {
        self.run.outcome().is_some()
            || self.viewer().is_some_and(|viewer| viewer.length() <= self.run.tick())
    }

    fn is_moving(&self) -> bool {
        matches!(self.run.view().phase(), Phase::Approach | Phase::Fight | Phase::Cleared)
            && !self.has_ended()
    }

    /// How far between the last two ticks to draw.
    pub fn blend(&self) -> f32 {
        if self.is_moving() && self.steps_allowed.is_none() && !self.is_held_still() {
            self.clock.blend()
        } else {
            1.0
        }
    }

    pub fn advance(&mut self, dt: f32, hands: &mut Hands, viewport: Viewport, settings: &Settings) {
        let pace = match self.viewer_mut() {
            Some(viewer) => {
                viewer.controls_left -= dt;
                if viewer.is_paused { 0.0 } else { viewer.rate() }
            }
            None => 1.0,
        };
        self.phase_age += dt * pace;
        // Hit-stop runs at the pace of the replay too, or it would swallow most of a fast one.
        let mut ticks = self.clock.advance(dt * pace, fraction(settings.game_speed));
        if let Some(allowed) = &mut self.steps_allowed {
            ticks = std::mem::take(allowed);
            self.clock.elapsed = crate::math::Ticks(ticks).seconds();
        }
        for _ in 0..ticks {
            let picks_itself = !self.is_played_by_hand() && self.phase_age >= CARD_DWELL_SECONDS;
            if self.has_ended() || !(self.is_moving() || picks_itself) {
                break;
            }
            let input = self.next_input(hands, viewport, settings);
            hands.forget_taps();
            self.step(input, settings);
        }
    }

    fn next_input(&mut self, hands: &Hands, viewport: Viewport, settings: &Settings) -> Input {
        let view = self.run.view();
        let input = match &mut self.driver {
            Driver::Bot(bot) => bot.input(view),
            Driver::Recording(viewer) => viewer.replay.inputs()[view.tick().0 as usize],
            Driver::Person(_) => {
                let pointer =
                    hands.pointer.map(|pixel| viewport.to_world(pixel, self.camera.centre));
                let input = self.steering.input(view, hands, pointer, settings);
                // The assist changes outcomes, so it reaches the run as a recorded command.
                return match view.player().assist_percent == settings.damage_assist {
                    true => input,
                    false => input.commanding(Command::Assist(settings.damage_assist)),
                };
            }
        };
        self.steering.aim = Vec2::from_angle(input.aim_angle()) * input.aim_reach().max(100.0);
        input
    }

    pub fn step(&mut self, input: Input, settings: &Settings) {
        let phase = self.run.view().phase();
        for event in self.run.step(input) {
            self.camera.feel(event, settings, &mut self.clock);
            self.steering.notice(event);
            self.events.push(event.clone());
        }
        if self.run.view().phase() != phase {
            self.phase_age = 0.0;
        }
    }
}

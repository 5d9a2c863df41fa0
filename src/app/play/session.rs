//! A run on screen: who drives it, its clock and its camera.

use std::rc::Rc;

use super::camera::Camera;
use super::clock::Clock;
use super::door_plans::DoorPlans;
use super::drama::Drama;
use super::party::{Hands, Pilot};
use super::steering::Steering;
use super::tutorial::Tutor;
use super::viewer::{Transport, Viewer};
use crate::app::cue::Beat;
use crate::app::settings::{Settings, fraction};
use crate::app::ui::Viewport;
use crate::art::Looks;
use crate::art::charts::{self, Raster};
use crate::bot::{Bot, Build, Skill};
use crate::math::{Ticks, Vec2};
use crate::replay::{Desync, Ghost, Mode, Replay, RunId};
use crate::sim::{Command, Event, Input, MOST_SEATS, Outcome, PerSeat, Phase, Run, Seat, View};

/// How long the cards stay up before a bot or a recording picks one.
const CARD_DWELL_SECONDS: f32 = 1.2;
/// A team has several times as many to pick.
const TEAM_DWELL_SECONDS: f32 = 0.7;
/// How long the wreck, or the last room, stays in view before the end screen.
const AFTERMATH_SECONDS: f32 = 1.8;
/// Whoever takes over a replay gets a moment of stillness, and then one of slow motion.
const HANDOVER_SECONDS: f32 = 0.7;

/// A boss's death outlasts the moment between the last kill and the cards, so that moment is drawn out.
const DEATH_DRAG: f32 = 0.65;

/// The flight from one room to the next.
const PASSAGE_SECONDS: f32 = 1.25;

/// Where the profile keeps account of a run that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ledger {
    pub id: RunId,
    pub mode: Mode,
}

pub enum Driver {
    /// A person, in a run that counts for the profile.
    Player(Ledger),
    /// A person, in a run that does not.
    Practice,
    Bot(Box<Bot>),
    Recording(Box<Viewer>),
}

impl Driver {
    pub fn bot(build: Build, skill: Skill) -> Self {
        Self::Bot(Box::new(Bot::new(build, skill)))
    }

    pub fn recording(replay: Replay) -> Self {
        Self::Recording(Box::new(Viewer::new(replay)))
    }
}

/// What a run calls for on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Fight,
    Cards,
    End,
}

pub struct Session {
    pub run: Run,
    pub driver: Driver,
    /// In a mission.
    pub minimap: Option<Rc<Raster>>,
    pub door_plans: DoorPlans,
    pub clock: Clock,
    pub camera: Camera,
    pub drama: Drama,
    /// By seat.
    pub steering: [Steering; MOST_SEATS],
    /// Flies the seats of a party that no person has.
    wingmen: Bot,
    pub ghost: Option<Rc<Ghost>>,
    /// Whose status sheet the pause screen shows.
    pub shown_seat: Seat,
    /// The latest card that was picked up in a fight, by name, and who did.
    pub last_find: Option<(Seat, String)>,
    pub tutor: Tutor,
    /// Real seconds since the run's phase last changed.
    pub phase_age: f32,
    /// From 0 to 1 during the flight into this room, for which the run waits.
    pub passage: Option<f32>,
    /// The latest command that the run has taken, and when.
    pub last_pick: Option<(Ticks, Command)>,
    /// Set by the debug overlay: only this many more ticks are played.
    pub steps_allowed: Option<u32>,
    /// What has happened since the app last looked.
    pub events: Vec<Event>,
    pub beats: Vec<Beat>,
    /// The viewer has asked for a moment in this frame.
    pub has_sought: bool,
}

impl Session {
    pub fn new(run: Run, driver: Driver, looks: &Looks) -> Self {
        let view = run.view();
        let minimap =
            view.mission().map(|it| charts::floor_plan(&it.map, looks.biome(view.biome())));
        Self {
            run,
            driver,
            minimap,
            door_plans: DoorPlans::default(),
            clock: Clock::default(),
            camera: Camera::default(),
            drama: Drama::default(),
            steering: Default::default(),
            wingmen: Bot::default(),
            ghost: None,
            shown_seat: Seat::FIRST,
            last_find: None,
            tutor: Tutor::default(),
            phase_age: 0.0,
            passage: None,
            last_pick: None,
            steps_allowed: None,
            events: Vec::new(),
            beats: Vec::new(),
            has_sought: false,
        }
    }

    pub fn racing(self, ghost: Option<Rc<Ghost>>) -> Self {
        Self { ghost, ..self }
    }

    pub fn ledger(&self) -> Option<Ledger> {
        if let Driver::Player(ledger) = self.driver { Some(ledger) } else { None }
    }

    pub fn counts(&self) -> bool {
        self.ledger().is_some()
    }

    pub fn is_won(&self) -> bool {
        self.run.outcome() == Some(&Outcome::Victory)
    }

    pub fn is_a_recording(&self) -> bool {
        matches!(self.driver, Driver::Recording(_))
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        if let Driver::Recording(viewer) = &self.driver { Some(viewer) } else { None }
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        if let Driver::Recording(viewer) = &mut self.driver { Some(viewer) } else { None }
    }

    pub fn is_held_still(&self) -> bool {
        self.viewer().is_some_and(|viewer| viewer.is_paused)
    }

    pub fn is_played_by_hand(&self) -> bool {
        matches!(self.driver, Driver::Player(_) | Driver::Practice)
    }

    /// A team flies it, whose seats are those of the party.
    pub fn has_a_party(&self) -> bool {
        self.is_played_by_hand() && self.run.view().is_a_team()
    }

    /// A person drives it, and it is not over.
    pub fn is_flown(&self) -> bool {
        self.is_played_by_hand() && !self.has_ended()
    }

    /// The run is over, or its recording is.
    pub fn has_ended(&self) -> bool {
        self.run.outcome().is_some()
            || self.viewer().is_some_and(|viewer| viewer.length() <= self.run.tick())
    }

    pub fn showing(&self) -> Showing {
        match self.run.view().phase() {
            _ if self.drama.death.is_some() => Showing::Fight,
            _ if self.has_ended() && self.phase_age >= AFTERMATH_SECONDS => Showing::End,
            phase if phase.is_at_cards() => Showing::Cards,
            _ => Showing::Fight,
        }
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

    pub fn advance(
        &mut self,
        dt: f32,
        mut hands: Hands<'_>,
        viewport: Viewport,
        settings: &Settings,
    ) {
        if self.has_a_party() && !self.has_ended() && !hands.party.is_ready() {
            self.clock.elapsed = 0.0;
            return;
        }
        let pace = match self.viewer_mut() {
            Some(viewer) => {
                viewer.controls_left -= dt;
                if viewer.is_paused { 0.0 } else { viewer.rate() }
            }
            None => 1.0,
        };
        let is_dying = self.drama.death.is_some();
        if self.is_moving() || !is_dying {
            self.phase_age += dt * pace;
        }
        let drags = is_dying && self.run.view().phase() == Phase::Cleared;
        self.clock.drag = if drags { DEATH_DRAG * fraction(settings.hit_stop) } else { 0.0 };
        self.passage =
            self.passage.map(|part| part + dt * pace / PASSAGE_SECONDS).filter(|part| *part < 1.0);
        if self.passage.is_some() {
            self.clock.elapsed = 0.0;
            return hands.forget_taps();
        }
        // Hit-stop runs at the pace of the replay too, or it would swallow most of a fast one.
        let mut ticks = self.clock.advance(dt * pace, fraction(settings.game_speed));
        if let Some(allowed) = &mut self.steps_allowed {
            ticks = std::mem::take(allowed);
            self.clock.elapsed = Ticks(ticks).seconds();
        }
        for _ in 0..ticks {
            if self.has_ended()
                || self.passage.is_some()
                || !(self.is_moving() || self.picks_itself())
            {
                break;
            }
            let inputs = self.next_inputs(&hands, viewport, settings);
            hands.forget_taps();
            self.step(&inputs, settings);
        }
        for beat in self.drama.advance(self.run.view(), self.clock.elapsed) {
            self.camera.feel(beat);
            self.beats.push(beat);
        }
    }

    /// Bots or a recording have been at the cards for long enough to choose.
    fn picks_itself(&self) -> bool {
        if self.run.view().is_a_team() {
            self.phase_age >= TEAM_DWELL_SECONDS
        } else {
            !self.is_played_by_hand() && self.phase_age >= CARD_DWELL_SECONDS
        }
    }

    pub fn move_camera(&mut self, dt: f32, settings: &Settings) {
        self.camera.follow(self.run.view(), self.drama.death, self.blend(), dt, settings);
    }

    /// Works the controls of a recording. Any other run ignores it.
    pub fn transport(&mut self, transport: Transport) {
        if let Driver::Recording(viewer) = &mut self.driver {
            viewer.press(transport, self.run.tick());
        }
    }

    /// Goes to the moment that the viewer asked for. `Some` if that took a jump, good or bad.
    pub fn seek(&mut self, settings: &Settings) -> Option<Result<(), Desync>> {
        self.has_sought = false;
        let Driver::Recording(viewer) = &mut self.driver else { return None };
        let tick = viewer.take_wanted()?;
        self.has_sought = true;
        let now = self.run.tick();
        if tick == now + Ticks::ONE {
            // One step is played like any other, with its sparks and sounds.
            let inputs = viewer.replay.inputs_at(now)?;
            self.step(&inputs, settings);
            None
        } else if tick == now {
            None
        } else {
            self.phase_age = 0.0;
            self.passage = None;
            self.last_pick = None;
            self.camera = Camera::default();
            self.drama = Drama::default();
            Some(viewer.replay.wind(&mut self.run, tick))
        }
    }

    /// Gives a recording's controls to the player.
    pub fn hand_over(&mut self) {
        self.driver = Driver::Practice;
        self.clock.stop_for(HANDOVER_SECONDS);
        self.clock.slow_for(HANDOVER_SECONDS);
    }

    fn next_inputs(
        &mut self,
        hands: &Hands<'_>,
        viewport: Viewport,
        settings: &Settings,
    ) -> PerSeat<Input> {
        let view = self.run.view();
        let inputs = match &mut self.driver {
            Driver::Bot(bot) => bot.inputs(view),
            Driver::Recording(viewer) => viewer.replay.inputs_at(view.tick()).unwrap_or_default(),
            Driver::Player(_) | Driver::Practice => return self.by_hand(hands, viewport, settings),
        };
        for (steering, input) in self.steering.iter_mut().zip(&inputs) {
            steering.aim = Vec2::from_angle(input.aim_angle()) * input.aim_reach().max(100.0);
        }
        inputs
    }

    fn by_hand(
        &mut self,
        hands: &Hands<'_>,
        viewport: Viewport,
        settings: &Settings,
    ) -> PerSeat<Input> {
        let stage = self.camera.stage();
        self.wingmen.escort(hands.party.people());
        let input = |(view, steering): (View<'_>, &mut Steering)| {
            let state = match hands.party.pilot(view.seat()) {
                _ if !view.is_a_team() => &*hands.alone,
                Some(Pilot::Person(_)) => hands.party.input(view.seat()),
                _ => return self.wingmen.input(view),
            };
            // People choose cards by their screen, and not by their controls.
            if view.phase().is_at_cards() {
                return Input::idle();
            }
            let pointer = hands.alone.pointer.map(|pixel| viewport.to_world(pixel, stage));
            let input = steering.input(view, state, pointer, settings);
            // The assist changes outcomes, so it reaches the run as a recorded command.
            if view.player().assist_percent == settings.damage_assist {
                input
            } else {
                input.commanding(Command::Assist(settings.damage_assist))
            }
        };
        self.run.view().seats().zip(&mut self.steering).map(input).collect()
    }

    /// With an input for each seat in turn.
    pub fn step(&mut self, inputs: &[Input], settings: &Settings) {
        let phases = |run: &Run| PerSeat::from_iter(run.view().seats().map(View::phase));
        let before = phases(&self.run);
        let command = inputs.iter().find_map(|input| input.command());
        let mut pick = command.map(|command| (self.run.tick(), command));
        // A run that is stepped on by other means does not wait.
        self.passage = None;
        let is_between_rooms = !self.is_moving();
        self.drama.death.take_if(|_| is_between_rooms);
        let is_a_team = self.run.view().is_a_team();
        for event in self.run.step_all(inputs) {
            match event {
                Event::Refused { .. } => pick = None,
                Event::RoomEntered { .. } if is_between_rooms => self.passage = Some(0.0),
                Event::CardTaken { seat, name } if !is_between_rooms => {
                    self.last_find = Some((*seat, name.clone()));
                }
                _ => {}
            }
            self.camera.react(event, is_a_team, settings, &mut self.clock);
            self.drama.react(event);
            for (seat, steering) in Seat::ALL.into_iter().zip(&mut self.steering) {
                steering.react(seat, event);
            }
            self.events.push(event.clone());
        }
        self.last_pick = pick.or(self.last_pick);
        if phases(&self.run) != before {
            self.phase_age = 0.0;
        }
    }
}

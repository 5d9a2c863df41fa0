//! Watching a replay: its pace, seeking, and taking over the controls.

use super::intent::Intent;
use super::session::{Driver, Session};
use super::settings::Turn;
use super::{App, Cue, Errand, Plan, Screen};
use crate::controls::{Button, DeviceEvent, Key, PadButton};
use crate::math::Ticks;
use crate::replay::{Mark, Replay};

const RATES: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const USUAL_RATE: usize = 2;
const JUMP: Ticks = Ticks::from_seconds(5.0);
/// The controls stay in sight this long after they were last touched.
const CONTROLS_SECONDS: f32 = 3.0;
/// Whoever takes over gets a moment of stillness, and then one of slow motion.
const HANDOVER_SECONDS: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    /// Pressing it pauses, and turning it seeks.
    Timeline,
    Pause,
    Step,
    StepBack,
    Slower,
    Faster,
    PreviousRoom,
    NextRoom,
    TakeOver,
}

pub struct Viewer {
    pub replay: Replay,
    pub marks: Vec<(Ticks, Mark)>,
    pub is_paused: bool,
    /// Real seconds until the controls are hidden.
    pub controls_left: f32,
    rate: usize,
    /// A dragged timeline asks many times a frame, and only the last one counts.
    wanted: Option<Ticks>,
}

impl Viewer {
    pub fn new(mut replay: Replay) -> Self {
        Self {
            marks: replay.survey(),
            replay,
            is_paused: false,
            controls_left: CONTROLS_SECONDS,
            rate: USUAL_RATE,
            wanted: None,
        }
    }

    pub fn rate(&self) -> f32 {
        RATES[self.rate]
    }

    pub fn length(&self) -> Ticks {
        Ticks(self.replay.inputs().len() as u32)
    }

    pub fn shows_controls(&self) -> bool {
        self.is_paused || self.controls_left > 0.0
    }

    fn chapters(&self) -> impl DoubleEndedIterator<Item = Ticks> {
        self.marks
            .iter()
            .filter(|(_, mark)| matches!(mark, Mark::Room(_) | Mark::Monolith))
            .map(|it| it.0)
    }
}

fn shortcut(button: Button) -> Option<Transport> {
    Some(match button {
        Button::Key(Key::Char('.')) => Transport::Step,
        Button::Key(Key::Char(',')) => Transport::StepBack,
        Button::Key(Key::Char('-')) | Button::Pad(PadButton::LeftBumper) => Transport::Slower,
        Button::Key(Key::Char('=')) | Button::Pad(PadButton::RightBumper) => Transport::Faster,
        Button::Key(Key::PageUp) | Button::Pad(PadButton::LeftTrigger) => Transport::PreviousRoom,
        Button::Key(Key::PageDown) | Button::Pad(PadButton::RightTrigger) => Transport::NextRoom,
        Button::Key(Key::Char('T')) | Button::Pad(PadButton::X) => Transport::TakeOver,
        _ => return None,
    })
}

impl App {
    /// A replay file that has been dropped on the window.
    pub fn open_replay(&mut self, bytes: &[u8]) {
        match Replay::from_bytes(bytes) {
            Ok(replay) => match replay.verify() {
                Ok(_) => {
                    self.act(Intent::Leave(Screen::Title));
                    self.watch_from_start(replay);
                }
                Err(desync) => self.notify(format!("Cannot show that file: {desync}.")),
            },
            Err(error) => self.notify(format!("Cannot show that file: {error}.")),
        }
    }

    /// The run on screen as far as it has got, or the whole recording.
    pub(super) fn download(&mut self) {
        let Some(session) = &self.session else { return };
        let replay =
            session.viewer().map_or_else(|| Replay::of(&session.run), |it| it.replay.clone());
        let name = crate::replay::file_name(replay.setup().seed());
        self.cues.push(Cue::Errand(Errand::Download(name, replay.to_bytes())));
    }

    /// Returns whether the event has worked the viewer.
    pub(super) fn work_viewer(&mut self, event: DeviceEvent) -> bool {
        let is_watching = matches!(self.screen, Screen::Fight | Screen::Cards | Screen::End);
        let Some(viewer) =
            self.session.as_mut().and_then(Session::viewer_mut).filter(|_| is_watching)
        else {
            return false;
        };
        let were_hidden = !viewer.shows_controls();
        viewer.controls_left = CONTROLS_SECONDS;
        if were_hidden {
            self.lay_out();
        }
        let (DeviceEvent::Pressed(button) | DeviceEvent::Repeated(button)) = event else {
            return false;
        };
        // The cards cover the controls, so there the timeline's keys need passing on.
        let is_covered = self.screen == Screen::Cards;
        match (shortcut(button), button) {
            (Some(transport), _) => self.transport(transport),
            (_, Button::Key(Key::Space | Key::Enter) | Button::Pad(PadButton::A)) if is_covered => {
                self.transport(Transport::Pause)
            }
            (_, Button::Key(Key::Left) | Button::Pad(PadButton::Left)) if is_covered => {
                self.turn_timeline(Turn::Down)
            }
            (_, Button::Key(Key::Right) | Button::Pad(PadButton::Right)) if is_covered => {
                self.turn_timeline(Turn::Up)
            }
            _ => return false,
        }
        true
    }

    fn viewer_and_tick(&mut self) -> Option<(&mut Viewer, Ticks)> {
        let session = self.session.as_mut()?;
        let tick = session.run.tick();
        session.viewer_mut().map(|viewer| {
            let tick = viewer.wanted.unwrap_or(tick);
            (viewer, tick)
        })
    }

    pub(super) fn transport(&mut self, transport: Transport) {
        let Some((viewer, now)) = self.viewer_and_tick() else { return };
        match transport {
            Transport::Timeline | Transport::Pause => viewer.is_paused = !viewer.is_paused,
            Transport::Step => (viewer.is_paused, viewer.wanted) = (true, Some(now + Ticks::ONE)),
            Transport::StepBack => {
                (viewer.is_paused, viewer.wanted) = (true, Some(now - Ticks::ONE))
            }
            Transport::Slower => viewer.rate = viewer.rate.saturating_sub(1),
            Transport::Faster => viewer.rate = (viewer.rate + 1).min(RATES.len() - 1),
            Transport::PreviousRoom => {
                // Just after a room has begun, this means the one before.
                let start =
                    viewer.chapters().rfind(|start| *start + Ticks::from_seconds(2.0) < now);
                viewer.wanted = Some(start.unwrap_or_default());
            }
            Transport::NextRoom => {
                let start = viewer.chapters().find(|start| *start > now);
                viewer.wanted = Some(start.unwrap_or(viewer.length()));
            }
            Transport::TakeOver => self.take_over(),
        }
    }

    pub(super) fn turn_timeline(&mut self, turn: Turn) {
        let Some((viewer, now)) = self.viewer_and_tick() else { return };
        viewer.wanted = Some(match turn {
            Turn::Down => now - JUMP,
            Turn::Up | Turn::Cycle => now + JUMP,
            Turn::To(part) => Ticks((part.clamp(0.0, 1.0) * viewer.length().0 as f32) as u32),
        });
    }

    /// Goes to the moment that was asked for, if one was.
    pub(super) fn seek(&mut self) {
        let Some(session) = &mut self.session else { return };
        let Driver::Recording(viewer) = &mut session.driver else { return };
        let Some(tick) = viewer.wanted.take().map(|tick| tick.min(viewer.length())) else { return };
        if tick == session.run.tick() + Ticks::ONE {
            // One step is played like any other, with its sparks and sounds.
            let input = viewer.replay.inputs()[tick.0 as usize - 1];
            session.step(input, &self.settings.value);
        } else if tick != session.run.tick() {
            let wound = viewer.replay.wind(&mut session.run, tick);
            (session.phase_age, session.camera) = Default::default();
            self.cues.push(Cue::NewRun);
            wound.unwrap_or_else(|desync| self.notify(format!("Cannot go there: {desync}.")));
        }
        if self.screen == Screen::End {
            self.show(self.screen_of_run());
        }
    }

    /// From here on it is practice, and going again restarts this room.
    fn take_over(&mut self) {
        self.seek();
        let Some(mut session) = self.session.take_if(|it| it.run.outcome().is_none()) else {
            return self.notify("That run is over. Go back a little to take over.".into());
        };
        let door = session.run.setup_at_door();
        self.plan = Plan { arrange: Some(Box::new(move |_| door.clone())), ..Plan::default() };
        session.driver = Driver::Person(None);
        session.clock.stop_for(HANDOVER_SECONDS);
        session.clock.slow_for(HANDOVER_SECONDS);
        self.take_on(session);
    }
}

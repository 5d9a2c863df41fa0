//! The state of a replay's controls: its pace, and the moment that has been asked for.

use crate::app::ui::Turn;
use crate::math::Ticks;
use crate::replay::{Mark, Replay};

const RATES: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const USUAL_RATE: usize = 2;
const JUMP: Ticks = Ticks::from_seconds(5.0);
/// The controls stay in sight this long after they were last touched.
const CONTROLS_SECONDS: f32 = 3.0;
/// Within this time of a room's start, going back a room means the one before.
const JUST_BEGUN: Ticks = Ticks::from_seconds(2.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Pause,
    Step,
    StepBack,
    Slower,
    Faster,
    PreviousRoom,
    NextRoom,
    Timeline(Turn),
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

    /// Brings the controls into sight. Returns whether they were hidden.
    pub fn wake(&mut self) -> bool {
        let were_hidden = !self.shows_controls();
        self.controls_left = CONTROLS_SECONDS;
        were_hidden
    }

    /// `shown` is the tick on screen.
    pub(super) fn press(&mut self, transport: Transport, shown: Ticks) {
        let now = self.wanted.unwrap_or(shown);
        match transport {
            Transport::Pause => self.is_paused = !self.is_paused,
            Transport::Step => self.stop_at(now + Ticks::ONE),
            Transport::StepBack => self.stop_at(now - Ticks::ONE),
            Transport::Slower => self.rate = self.rate.saturating_sub(1),
            Transport::Faster => self.rate = (self.rate + 1).min(RATES.len() - 1),
            Transport::PreviousRoom => {
                let start = self.chapters().rfind(|start| *start + JUST_BEGUN < now);
                self.wanted = Some(start.unwrap_or_default());
            }
            Transport::NextRoom => {
                let start = self.chapters().find(|start| *start > now);
                self.wanted = Some(start.unwrap_or(self.length()));
            }
            Transport::Timeline(turn) => {
                self.wanted = Some(match turn {
                    Turn::Down => now - JUMP,
                    Turn::Up | Turn::Cycle => now + JUMP,
                    Turn::To(part) => Ticks((part.clamp(0.0, 1.0) * self.length().0 as f32) as u32),
                });
            }
        }
    }

    pub(super) fn take_wanted(&mut self) -> Option<Ticks> {
        self.wanted.take().map(|tick| tick.min(self.length()))
    }

    fn stop_at(&mut self, tick: Ticks) {
        self.is_paused = true;
        self.wanted = Some(tick);
    }

    fn chapters(&self) -> impl DoubleEndedIterator<Item = Ticks> {
        self.marks
            .iter()
            .filter(|(_, mark)| matches!(mark, Mark::Room(_) | Mark::Monolith))
            .map(|(start, _)| *start)
    }
}

//! Every pad's states as events: each pad's own, and those of all together as one pad.
//!
//! Together, buttons add up, so a pad that the system lists twice presses once. The sticks are those of
//! the pad that was touched last.

use std::collections::BTreeMap;

use super::state::{PadDriver, PadReport, PadState};

use crate::controls::{Button, DeviceEvent, PadButton, PadEvent, PadId};
use crate::math::Vec2;

const DEAD_ZONE: f32 = 0.2;
/// A trigger goes down at the first, and comes up at the second, so that it cannot chatter.
const TRIGGER_PRESS: f32 = 0.3;
const TRIGGER_RELEASE: f32 = 0.2;
/// A stick that moves less than this may only be worn.
const DELIBERATE_MOVE: f32 = 0.1;

type Sticks = [Vec2; 2];

pub struct PadWatcher {
    driver: Box<dyn PadDriver>,
    pads: BTreeMap<PadId, Pad>,
    in_use: Option<PadId>,
    /// As the app knows them.
    sticks: Sticks,
    has_focus: bool,
}

#[derive(Default)]
struct Pad {
    held: Vec<PadButton>,
    sticks: Sticks,
    /// Where they were after their last deliberate move.
    moved_to: Sticks,
}

impl PadWatcher {
    pub fn new(driver: impl PadDriver + 'static) -> Self {
        Self {
            driver: Box::new(driver),
            pads: BTreeMap::new(),
            in_use: None,
            sticks: Sticks::default(),
            has_focus: true,
        }
    }

    /// Drivers hear a pad whichever window it is meant for, so without the focus nothing is passed on.
    pub fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        if !has_focus {
            self.sticks = Sticks::default();
        }
    }

    pub fn poll(&mut self) -> Vec<DeviceEvent> {
        let mut events = Vec::new();
        for report in self.driver.poll() {
            let before = self.held();
            let has_lost_its_pad = self.follow(report, &mut events);
            if self.has_focus {
                let after = self.held();
                events.extend(missing(&after, &before).map(Button::Pad).map(DeviceEvent::Pressed));
                events.extend(missing(&before, &after).map(Button::Pad).map(DeviceEvent::Released));
                events.extend(self.stick_event());
                events.extend(has_lost_its_pad.then_some(DeviceEvent::PadLost));
            }
        }
        events
    }

    /// Returns whether the pad in use has gone.
    fn follow(&mut self, report: PadReport, events: &mut Vec<DeviceEvent>) -> bool {
        match report {
            PadReport::State(id, state) => {
                let pad = self.pads.entry(id).or_default();
                let (held, sticks) = (pad.held.clone(), pad.sticks);
                if pad.update(state) {
                    self.in_use = Some(id);
                }
                let changes = missing(&pad.held, &held)
                    .map(PadEvent::Pressed)
                    .chain(missing(&held, &pad.held).map(PadEvent::Released))
                    .chain(
                        (pad.sticks != sticks)
                            .then_some(PadEvent::Sticks(pad.sticks[0], pad.sticks[1])),
                    );
                events.extend(
                    changes.filter(|_| self.has_focus).map(|it| DeviceEvent::OfPad(id, it)),
                );
                false
            }
            PadReport::Lost(id) => {
                self.pads.remove(&id);
                events.push(DeviceEvent::OfPad(id, PadEvent::Lost));
                self.in_use.take_if(|in_use| *in_use == id).is_some()
            }
        }
    }

    fn held(&self) -> Vec<PadButton> {
        let mut held = Vec::new();
        for button in self.pads.values().flat_map(|pad| &pad.held) {
            if !held.contains(button) {
                held.push(*button);
            }
        }
        held
    }

    fn stick_event(&mut self) -> Option<DeviceEvent> {
        let sticks = self.in_use.map_or_else(Sticks::default, |id| self.pads[&id].sticks);
        let has_changed = std::mem::replace(&mut self.sticks, sticks) != sticks;
        has_changed.then_some(DeviceEvent::Sticks(sticks[0], sticks[1]))
    }
}

impl Pad {
    /// Returns whether someone has touched it.
    fn update(&mut self, state: PadState) -> bool {
        let mut held = state.held;
        let triggers = [PadButton::LeftTrigger, PadButton::RightTrigger];
        for (trigger, pull) in triggers.into_iter().zip(state.triggers) {
            let was_held = self.held.contains(&trigger);
            if pull > if was_held { TRIGGER_RELEASE } else { TRIGGER_PRESS } {
                held.push(trigger);
            }
        }
        let mut is_touched = missing(&held, &self.held).next().is_some();
        self.held = held;

        self.sticks = [state.left, state.right].map(live_part);
        for (stick, moved_to) in self.sticks.into_iter().zip(&mut self.moved_to) {
            if stick.distance(*moved_to) > DELIBERATE_MOVE {
                *moved_to = stick;
                is_touched |= stick != Vec2::ZERO;
            }
        }
        is_touched
    }
}

/// Those of `buttons` that are not in `others`.
fn missing(buttons: &[PadButton], others: &[PadButton]) -> impl Iterator<Item = PadButton> {
    buttons.iter().filter(|button| !others.contains(button)).copied()
}

/// A scaled radial dead zone: output starts from nothing at its edge, in any direction.
fn live_part(stick: Vec2) -> Vec2 {
    stick.unit() * ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
}

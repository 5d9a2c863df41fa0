//! Pads, from what a driver reads to the events that the app gets.

#[cfg(target_os = "linux")]
mod linux;
mod mapped;
mod watching;

use std::sync::mpsc::{self, Sender};

use super::{PadReport, PadState, PadWatcher};
use crate::controls::PadButton::{self, *};
use crate::controls::{Button, DeviceEvent};
use crate::math::{Vec2, vec2};

struct Bench {
    driver: Sender<PadReport>,
    watcher: PadWatcher,
}

impl Bench {
    fn new() -> Self {
        let (driver, reports) = mpsc::channel();
        Self { driver, watcher: PadWatcher::new(reports) }
    }

    /// Returns the events of all pads together.
    fn report(&mut self, report: PadReport) -> Vec<DeviceEvent> {
        self.driver.send(report).unwrap();
        together(self.watcher.poll())
    }

    fn state(&mut self, pad: usize, state: PadState) -> Vec<DeviceEvent> {
        self.report(PadReport::State(pad, state))
    }
}

fn together(mut events: Vec<DeviceEvent>) -> Vec<DeviceEvent> {
    events.retain(|event| !matches!(event, DeviceEvent::OfPad(..)));
    events
}

fn pressed(button: PadButton) -> DeviceEvent {
    DeviceEvent::Pressed(Button::Pad(button))
}

fn released(button: PadButton) -> DeviceEvent {
    DeviceEvent::Released(Button::Pad(button))
}

/// To two decimals, since a stick's middle lies between two of its steps.
fn rounded(events: Vec<DeviceEvent>) -> Vec<DeviceEvent> {
    let round = |it: Vec2| vec2((it.x * 100.0).round() / 100.0, (it.y * 100.0).round() / 100.0);
    let rounded = |event| match event {
        DeviceEvent::Sticks(left, right) => DeviceEvent::Sticks(round(left), round(right)),
        other => other,
    };
    events.into_iter().map(rounded).collect()
}

//! Pads as a browser lists them. gilrs maps to the same standard layout.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value, json};

use super::super::page_driver::PageDriver;
use super::*;

struct Browser {
    pads: Rc<RefCell<Value>>,
    watcher: PadWatcher,
}

impl Browser {
    fn new() -> Self {
        let pads = Rc::new(RefCell::new(json!([])));
        let listed = pads.clone();
        let driver = PageDriver::new(move || Some(listed.borrow().to_string().into_bytes()));
        Self { pads, watcher: PadWatcher::new(driver) }
    }

    fn lists(&mut self, pads: &[Value]) -> Vec<DeviceEvent> {
        self.pads.replace(pads.into());
        rounded(together(self.watcher.poll()))
    }
}

/// With `count` buttons, of which those in `down` have that value.
fn pad(index: u8, mapping: &str, axes: &[f32], count: usize, down: &[(usize, f32)]) -> Value {
    let mut buttons = vec![0.0; count];
    down.iter().for_each(|&(button, value)| buttons[button] = value);
    json!({ "index": index, "mapping": mapping, "axes": axes, "buttons": buttons })
}

#[test]
fn each_button_of_the_standard_layout_has_its_name() {
    let names = [
        A,
        B,
        X,
        Y,
        LeftBumper,
        RightBumper,
        LeftTrigger,
        RightTrigger,
        Select,
        Start,
        LeftStick,
        RightStick,
        Up,
        Down,
        Left,
        Right,
    ];
    // An Xbox pad has its logo after these. A DualSense or a Switch Pro has one more.
    for count in [17, 18] {
        for button in 0..count {
            let events =
                Browser::new().lists(&[pad(0, "standard", &[0.0; 4], count, &[(button, 1.0)])]);
            assert_eq!(events, Vec::from_iter(names.get(button).copied().map(pressed)));
        }
    }
}

#[test]
fn a_standard_pad_has_our_dead_zone_and_our_threshold_and_need_not_be_the_first() {
    let mut browser = Browser::new();
    let idle = pad(0, "standard", &[0.0; 4], 17, &[]);
    let second = |lean, pull| pad(2, "standard", &[0.0, 0.0, 0.0, lean], 17, &[(7, pull)]);
    assert_eq!(browser.lists(&[idle.clone(), second(0.15, 0.2)]), []);
    let aiming = DeviceEvent::Sticks(Vec2::ZERO, vec2(0.0, 0.5));
    assert_eq!(browser.lists(&[idle.clone(), second(0.6, 0.4)]), [pressed(RightTrigger), aiming]);
    assert_eq!(browser.lists(&[idle]).last(), Some(&DeviceEvent::PadLost));
}

#[test]
fn pads_that_the_browser_has_no_mapping_for_play_too() {
    let aiming_down = DeviceEvent::Sticks(Vec2::ZERO, vec2(0.0, 1.0));

    let mut browser = Browser::new();
    let xbox = |axes: [f32; 8], down| pad(0, "", &axes, 11, down);
    let at_rest = [0.0, 0.0, -1.0, 0.0, 0.0, -1.0, 0.0, 0.0];
    assert_eq!(browser.lists(&[xbox(at_rest, &[(7, 1.0)])]), [pressed(Start)]);
    let busy = xbox([0.0, 0.0, -1.0, 0.0, 1.0, 1.0, -1.0, 0.0], &[(7, 1.0)]);
    assert_eq!(browser.lists(&[busy]), [pressed(Left), pressed(RightTrigger), aiming_down]);

    let mut browser = Browser::new();
    let generic = |axes: [f32; 6], down| pad(0, "", &axes, 12, down);
    assert_eq!(browser.lists(&[generic([0.0; 6], &[(1, 1.0)])]), [pressed(A)]);
    let busy = generic([0.0, 0.0, 0.0, 1.0, 0.0, 0.0], &[(1, 1.0), (7, 1.0)]);
    assert_eq!(browser.lists(&[busy]), [pressed(RightTrigger), aiming_down]);
}

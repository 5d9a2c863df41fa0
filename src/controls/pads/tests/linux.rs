//! Pads as Linux describes them.
//!
//! Which codes a device has is as recorded in SDL's `test/testevdev.c`, except for those marked as
//! following their driver. Ranges, and what each code is on the pad, follow the kernel's drivers
//! and SDL's controller database.

use evdev::{AbsoluteAxisCode as Axis, AttributeSet, KeyCode};

use super::super::evdev_mapping::{AxisInfo, Description, Mapping};
use super::*;

const BYTE: [i32; 2] = [0, 255];
const TEN_BITS: [i32; 2] = [0, 1023];
const WORD: [i32; 2] = [0, 65_535];
const SIGNED: [i32; 2] = [-32_767, 32_767];

/// Two axes, and their range.
type Axes = (Axis, Axis, [i32; 2]);

const HAT: Axes = (Axis::ABS_HAT0X, Axis::ABS_HAT0Y, [-1, 1]);

struct Recording {
    name: &'static str,
    vendor: u16,
    /// The codes that it has from 0x120 to 0x13f, one bit each.
    keys: u32,
    /// The codes of these, by their place on an Xbox pad.
    buttons: [u16; 10],
    right_stick: Axes,
    triggers: Option<Axes>,
    trigger_switches: Option<[u16; 2]>,
    /// With `None` the d-pad is four buttons, and the hat a trackpad.
    hat: Option<Axes>,
}

const BUTTONS: [PadButton; 10] =
    [A, B, X, Y, LeftBumper, RightBumper, Select, Start, LeftStick, RightStick];

const XBOX: Recording = Recording {
    name: "Xbox Series by USB",
    vendor: 0x045e,
    keys: 0x7cdb_0000,
    buttons: [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13d, 0x13e],
    right_stick: (Axis::ABS_RX, Axis::ABS_RY, SIGNED),
    triggers: Some((Axis::ABS_Z, Axis::ABS_RZ, TEN_BITS)),
    trigger_switches: None,
    hat: Some(HAT),
};

const DUALSENSE: Recording = Recording {
    name: "DualSense",
    vendor: 0x054c,
    keys: 0x7fdb_0000,
    buttons: [0x130, 0x131, 0x134, 0x133, 0x136, 0x137, 0x13a, 0x13b, 0x13d, 0x13e],
    right_stick: (Axis::ABS_RX, Axis::ABS_RY, BYTE),
    triggers: Some((Axis::ABS_Z, Axis::ABS_RZ, BYTE)),
    trigger_switches: Some([0x138, 0x139]),
    hat: Some(HAT),
};

const GENERIC: Recording = Recording {
    name: "Logitech Dual Action",
    vendor: 0x046d,
    keys: 0x0fff,
    buttons: [0x121, 0x122, 0x120, 0x123, 0x124, 0x125, 0x128, 0x129, 0x12a, 0x12b],
    right_stick: (Axis::ABS_Z, Axis::ABS_RZ, BYTE),
    triggers: None,
    trigger_switches: Some([0x126, 0x127]),
    hat: Some(HAT),
};

const PADS: [Recording; 9] = [
    XBOX,
    Recording {
        name: "Xbox Series by Bluetooth",
        keys: 0x7fff_0000,
        right_stick: (Axis::ABS_Z, Axis::ABS_RZ, WORD),
        triggers: Some((Axis::ABS_BRAKE, Axis::ABS_GAS, TEN_BITS)),
        ..XBOX
    },
    Recording {
        name: "8BitDo as an early Xbox One S by Bluetooth",
        keys: 0x03ff_0000,
        buttons: [0x130, 0x131, 0x132, 0x133, 0x134, 0x135, 0x136, 0x137, 0x138, 0x139],
        right_stick: (Axis::ABS_RX, Axis::ABS_RY, WORD),
        ..XBOX
    },
    DUALSENSE,
    Recording {
        name: "DualSense with no driver",
        keys: 0x7fff_0000,
        buttons: [0x131, 0x132, 0x130, 0x133, 0x134, 0x135, 0x138, 0x139, 0x13a, 0x13b],
        right_stick: (Axis::ABS_Z, Axis::ABS_RZ, BYTE),
        triggers: Some((Axis::ABS_RX, Axis::ABS_RY, BYTE)),
        trigger_switches: Some([0x136, 0x137]),
        ..DUALSENSE
    },
    Recording {
        name: "Switch Pro, following hid-nintendo",
        vendor: 0x057e,
        keys: 0x7ffb_0000,
        right_stick: (Axis::ABS_RX, Axis::ABS_RY, SIGNED),
        triggers: None,
        ..DUALSENSE
    },
    Recording {
        name: "Switch Pro by Bluetooth with no driver",
        vendor: 0x057e,
        keys: 0xffff,
        buttons: [0x120, 0x121, 0x122, 0x123, 0x124, 0x125, 0x128, 0x129, 0x12a, 0x12b],
        right_stick: (Axis::ABS_RX, Axis::ABS_RY, WORD),
        ..GENERIC
    },
    Recording {
        name: "Steam Deck, following hid-steam",
        vendor: 0x28de,
        keys: 0x7fdb_0046,
        triggers: Some((Axis::ABS_HAT2Y, Axis::ABS_HAT2X, [0, 32_767])),
        trigger_switches: Some([0x138, 0x139]),
        hat: None,
        ..XBOX
    },
    GENERIC,
];

fn codes(bits: u32) -> AttributeSet<KeyCode> {
    (0..32).filter(|bit| bits >> bit & 1 == 1).map(|bit| KeyCode(0x120 + bit)).collect()
}

/// `rest` runs from 0 to 1.
fn resting((x, y, [minimum, maximum]): Axes, rest: f32) -> [AxisInfo; 2] {
    let value = minimum + (rest * (maximum - minimum) as f32) as i32;
    [x, y].map(|code| AxisInfo { code, value, minimum, maximum })
}

impl Recording {
    fn at_rest(&self) -> Description {
        let left_stick = (Axis::ABS_X, Axis::ABS_Y, self.right_stick.2);
        let hat = self.hat.unwrap_or((HAT.0, HAT.1, SIGNED));
        let mut axes = [left_stick, self.right_stick, hat].map(|it| resting(it, 0.5)).concat();
        axes.extend(self.triggers.into_iter().flat_map(|it| resting(it, 0.0)));
        Description { vendor: self.vendor, keys: codes(self.keys), held: codes(0), axes }
    }

    /// What the app hears when this is the first that the pad does.
    #[track_caller]
    fn assert_hears(&self, expected: &[DeviceEvent], change: impl FnOnce(&mut Description)) {
        let mut device = self.at_rest();
        let mut mapping = Mapping::of(&device).unwrap_or_else(|| panic!("{} is no pad", self.name));
        change(&mut device);
        let events = rounded(Bench::new().state(0, mapping.read(&device)));
        assert_eq!(events, expected, "{}", self.name);
    }
}

impl Description {
    /// `part` runs from 0 to 1.
    fn set(&mut self, code: Axis, part: f32) {
        let axis = self.axes.iter_mut().find(|axis| axis.code == code).unwrap();
        axis.value = axis.minimum + (part * (axis.maximum - axis.minimum) as f32) as i32;
    }
}

#[test]
fn a_pad_at_rest_does_nothing_even_before_its_first_report() {
    for pad in PADS {
        pad.assert_hears(&[], |_| {});
        let mut unreported = pad.at_rest();
        unreported.axes.iter_mut().for_each(|axis| axis.value = 0);
        let mut mapping = Mapping::of(&unreported).unwrap();
        for device in [unreported, pad.at_rest()] {
            assert_eq!(Bench::new().state(0, mapping.read(&device)), [], "{}", pad.name);
        }
    }
}

#[test]
fn each_button_is_the_one_in_its_place_on_an_xbox_pad() {
    for pad in PADS {
        for (code, button) in pad.buttons.into_iter().zip(BUTTONS) {
            assert!(codes(pad.keys).contains(KeyCode(code)), "{} {code:x}", pad.name);
            pad.assert_hears(&[pressed(button)], |device| device.held.insert(KeyCode(code)));
        }
    }
}

#[test]
fn the_left_stick_moves_and_the_right_one_aims() {
    let sticks = |left, right| [DeviceEvent::Sticks(left, right)];
    let up = vec2(0.0, -1.0);
    for pad in PADS {
        let (x, y, _) = pad.right_stick;
        pad.assert_hears(&sticks(Vec2::RIGHT, Vec2::ZERO), |device| device.set(Axis::ABS_X, 1.0));
        pad.assert_hears(&sticks(up, Vec2::ZERO), |device| device.set(Axis::ABS_Y, 0.0));
        pad.assert_hears(&sticks(Vec2::ZERO, Vec2::RIGHT), |device| device.set(x, 1.0));
        pad.assert_hears(&sticks(Vec2::ZERO, up), |device| device.set(y, 0.0));
    }
}

#[test]
fn a_trigger_acts_at_the_same_pull_on_every_pad() {
    for pad in PADS {
        for (side, trigger) in [LeftTrigger, RightTrigger].into_iter().enumerate() {
            let close_switch = |device: &mut Description| {
                pad.trigger_switches.iter().for_each(|it| device.held.insert(KeyCode(it[side])));
            };
            let Some((left, right, _)) = pad.triggers else {
                pad.assert_hears(&[pressed(trigger)], close_switch);
                continue;
            };
            let axis = [left, right][side];
            pad.assert_hears(&[pressed(trigger)], |device| device.set(axis, 0.4));
            pad.assert_hears(&[], |device| {
                device.set(axis, 0.2);
                close_switch(device);
            });
        }
    }
}

#[test]
fn the_d_pad_is_a_hat_or_four_buttons_and_never_a_trackpad() {
    let ways = [
        (Up, KeyCode::BTN_DPAD_UP, HAT.1, 0.0),
        (Down, KeyCode::BTN_DPAD_DOWN, HAT.1, 1.0),
        (Left, KeyCode::BTN_DPAD_LEFT, HAT.0, 0.0),
        (Right, KeyCode::BTN_DPAD_RIGHT, HAT.0, 1.0),
    ];
    for pad in PADS {
        for (way, code, axis, part) in ways {
            if pad.hat.is_some() {
                pad.assert_hears(&[pressed(way)], |device| device.set(axis, part));
            } else {
                pad.assert_hears(&[pressed(way)], |device| device.held.insert(code));
                pad.assert_hears(&[], |device| device.set(axis, part));
            }
        }
    }
}

#[test]
fn motion_sensors_and_a_flight_stick_are_no_pads() {
    let sensors = Description { keys: codes(0), ..DUALSENSE.at_rest() };
    let mut flight_stick = GENERIC.at_rest();
    flight_stick.axes.push(AxisInfo { code: Axis::ABS_THROTTLE, ..flight_stick.axes[0] });
    assert!(Mapping::of(&sensors).is_none() && Mapping::of(&flight_stick).is_none());
}

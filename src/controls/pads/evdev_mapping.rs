//! What the codes of a Linux input device mean, if it is a pad.

use evdev::{AbsoluteAxisCode as Axis, AttributeSet, KeyCode};

use super::axes::{AxisRoles, Pair};
use super::state::{DIRECT_INPUT_ORDER, PadState};
use crate::controls::PadButton::{self, *};
use crate::math::vec2;

const MICROSOFT: u16 = 0x045e;
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// How these makers number their buttons, for a pad that the kernel has no driver for.
const MICROSOFT_ORDER: [PadButton; 10] =
    [A, B, X, Y, LeftBumper, RightBumper, Select, Start, LeftStick, RightStick];
const NINTENDO_ORDER: [PadButton; 12] = [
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
];

/// All that the kernel's drivers agree on.
const NAMED: [(KeyCode, PadButton); 14] = [
    (KeyCode::BTN_SOUTH, A),
    (KeyCode::BTN_EAST, B),
    (KeyCode::BTN_TL, LeftBumper),
    (KeyCode::BTN_TR, RightBumper),
    (KeyCode::BTN_TL2, LeftTrigger),
    (KeyCode::BTN_TR2, RightTrigger),
    (KeyCode::BTN_THUMBL, LeftStick),
    (KeyCode::BTN_THUMBR, RightStick),
    (KeyCode::BTN_SELECT, Select),
    (KeyCode::BTN_START, Start),
    (KeyCode::BTN_DPAD_UP, Up),
    (KeyCode::BTN_DPAD_DOWN, Down),
    (KeyCode::BTN_DPAD_LEFT, Left),
    (KeyCode::BTN_DPAD_RIGHT, Right),
];

/// A device as the kernel describes it at one moment.
#[derive(Clone)]
pub struct Description {
    pub vendor: u16,
    pub keys: AttributeSet<KeyCode>,
    pub held: AttributeSet<KeyCode>,
    pub axes: Vec<AxisInfo>,
}

#[derive(Clone, Copy)]
pub struct AxisInfo {
    pub code: Axis,
    pub value: i32,
    pub minimum: i32,
    pub maximum: i32,
}

pub struct Mapping {
    buttons: Vec<(KeyCode, PadButton)>,
    roles: AxisRoles,
}

impl Mapping {
    /// `None` for what is no pad, such as a flight stick or a pad's own motion sensors.
    pub fn of(device: &Description) -> Option<Self> {
        let first = device.first_button()?;
        // With no driver of its own, a pad's buttons get consecutive codes whatever those are
        // called, and no real pad has a button C. Pads made for Android, which have a brake axis,
        // number theirs so that the names come out right.
        let is_numbered = first != KeyCode::BTN_SOUTH
            || device.keys.contains(KeyCode::BTN_C) && device.axis(Axis::ABS_BRAKE).is_none();
        let mut mapping = if is_numbered {
            Self::numbered(device.vendor, first)
        } else {
            Self::named(device.vendor)
        };
        // Its first report may already be a stick or a trigger that is held.
        mapping.read(device);
        Some(mapping)
    }

    fn named(vendor: u16) -> Self {
        // These two codes are also called `BTN_X` and `BTN_Y`, and most drivers go by that.
        let [north, west] = if [SONY, NINTENDO].contains(&vendor) { [Y, X] } else { [X, Y] };
        let disputed = [(KeyCode::BTN_NORTH, north), (KeyCode::BTN_WEST, west)];
        Self {
            buttons: NAMED.into_iter().chain(disputed).collect(),
            roles: AxisRoles::new([Pair::RxAndRy, Pair::ZAndRz]),
        }
    }

    fn numbered(vendor: u16, first: KeyCode) -> Self {
        let order: &[PadButton] = match vendor {
            MICROSOFT => &MICROSOFT_ORDER,
            NINTENDO => &NINTENDO_ORDER,
            _ => &DIRECT_INPUT_ORDER,
        };
        Self {
            buttons: (first.0..).map(KeyCode).zip(order.iter().copied()).collect(),
            roles: AxisRoles::new([Pair::ZAndRz, Pair::RxAndRy]),
        }
    }

    pub fn read(&mut self, device: &Description) -> PadState {
        let held = self.buttons.iter().filter(|(code, _)| device.held.contains(*code));
        let held = held.map(|(_, button)| *button).collect();
        let axes = |pair| {
            let [x, y] = codes(pair).map(|code| device.axis(code));
            // On Valve's pads the first hat is a trackpad, and has far more than three steps.
            if pair == Pair::FirstHat && x?.maximum > 1 {
                return None;
            }
            Some(vec2(x?.position(), y?.position()))
        };
        self.roles.read(axes, held)
    }
}

fn codes(pair: Pair) -> [Axis; 2] {
    match pair {
        Pair::XAndY => [Axis::ABS_X, Axis::ABS_Y],
        Pair::ZAndRz => [Axis::ABS_Z, Axis::ABS_RZ],
        Pair::RxAndRy => [Axis::ABS_RX, Axis::ABS_RY],
        Pair::BrakeAndGas => [Axis::ABS_BRAKE, Axis::ABS_GAS],
        Pair::ThirdHat => [Axis::ABS_HAT2Y, Axis::ABS_HAT2X],
        Pair::FirstHat => [Axis::ABS_HAT0X, Axis::ABS_HAT0Y],
    }
}

impl Description {
    fn axis(&self, code: Axis) -> Option<AxisInfo> {
        self.axes.iter().copied().find(|axis| axis.code == code && axis.maximum > axis.minimum)
    }

    /// Many pads call themselves joysticks, whose codes begin elsewhere. Unlike a real joystick,
    /// they have ten buttons or more and no throttle.
    fn first_button(&self) -> Option<KeyCode> {
        if self.keys.contains(KeyCode::BTN_SOUTH) {
            return Some(KeyCode::BTN_SOUTH);
        }
        let is_a_pad = self.keys.contains(KeyCode::BTN_BASE4)
            && self.axis(Axis::ABS_X).is_some()
            && self.axis(Axis::ABS_THROTTLE).is_none();
        is_a_pad.then_some(KeyCode::BTN_TRIGGER)
    }
}

impl AxisInfo {
    /// From -1 to 1.
    fn position(self) -> f32 {
        let [value, minimum, maximum] =
            [self.value, self.minimum, self.maximum].map(|it| it as f32);
        2.0 * (value - minimum) / (maximum - minimum) - 1.0
    }
}

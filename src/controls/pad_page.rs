//! The browser's gamepad, in the W3C's standard layout.

use super::button::PadButton;
use super::gamepad::{Gamepad, PadState};
use crate::browser;
use crate::math::vec2;

const BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [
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
    ]
};

pub struct PagePad;

impl Gamepad for PagePad {
    fn poll(&mut self) -> Option<Vec<PadState>> {
        // Four axes as signed bytes, and then a byte for each button.
        let state = browser::ask("pad")?;
        let (axes, buttons) = state.split_first_chunk::<4>()?;
        let [left_x, left_y, right_x, right_y] =
            axes.map(|axis| f32::from(axis.cast_signed()) / 127.0);
        let held = BUTTONS
            .into_iter()
            .zip(buttons)
            .filter(|(_, down)| **down != 0)
            .map(|it| it.0)
            .collect();
        Some(vec![PadState { left: vec2(left_x, left_y), right: vec2(right_x, right_y), held }])
    }
}

//! Several pads, the focus and the triggers.

use super::*;
use crate::controls::PadEvent;

fn holding(button: PadButton) -> PadState {
    PadState { held: vec![button], ..PadState::default() }
}

fn leaning(left: Vec2) -> PadState {
    PadState { left, ..PadState::default() }
}

#[test]
fn any_pad_plays_and_the_sticks_are_those_of_the_one_touched_last() {
    let mut bench = Bench::new();
    assert_eq!(bench.state(0, PadState::default()), []);
    assert_eq!(bench.state(1, holding(A)), [pressed(A)]);
    let steering = [released(A), DeviceEvent::Sticks(Vec2::RIGHT, Vec2::ZERO)];
    assert_eq!(bench.state(1, leaning(Vec2::RIGHT)), steering);
    // The pad on the table has a worn stick.
    assert_eq!(bench.state(0, leaning(vec2(0.0, 0.25))), []);
    let down = vec2(0.0, 1.0);
    assert_eq!(bench.state(0, leaning(down)), [DeviceEvent::Sticks(down, Vec2::ZERO)]);
}

#[test]
fn a_pad_that_is_listed_twice_presses_once() {
    let mut bench = Bench::new();
    let states =
        [(0, holding(A)), (1, holding(A)), (0, PadState::default()), (1, PadState::default())];
    let events = states.map(|(pad, state)| bench.state(pad, state)).concat();
    assert_eq!(events, [pressed(A), released(A)]);
}

#[test]
fn each_pad_is_also_heard_by_itself_and_is_missed_even_without_the_focus() {
    let mut bench = Bench::new();
    bench.state(0, holding(A));
    bench.driver.send(PadReport::State(1, holding(A))).unwrap();
    assert_eq!(bench.watcher.poll(), [DeviceEvent::OfPad(1, PadEvent::Pressed(A))]);
    bench.watcher.set_focus(false);
    bench.driver.send(PadReport::Lost(0)).unwrap();
    assert_eq!(bench.watcher.poll(), [DeviceEvent::OfPad(0, PadEvent::Lost)]);
}

#[test]
fn only_the_pad_in_use_is_missed() {
    let mut bench = Bench::new();
    bench.state(0, PadState::default());
    bench.state(1, holding(B));
    assert_eq!(bench.report(PadReport::Lost(0)), []);
    assert_eq!(bench.report(PadReport::Lost(1)), [released(B), DeviceEvent::PadLost]);
}

#[test]
fn nothing_is_heard_without_the_focus_and_what_was_pressed_then_stays_unheard() {
    let mut bench = Bench::new();
    bench.watcher.set_focus(false);
    assert_eq!(bench.state(0, holding(Start)), []);
    let busy = PadState { left: Vec2::RIGHT, ..holding(A) };
    assert_eq!(bench.state(0, busy.clone()), []);
    bench.watcher.set_focus(true);
    assert_eq!(bench.state(0, busy), [DeviceEvent::Sticks(Vec2::RIGHT, Vec2::ZERO)]);
}

#[test]
fn a_trigger_that_trembles_at_its_threshold_presses_once() {
    let mut bench = Bench::new();
    let pulled = |pull| PadState { triggers: [0.0, pull], ..PadState::default() };
    let events = [0.1, 0.31, 0.29, 0.31, 0.25, 0.1].map(|pull| bench.state(0, pulled(pull)));
    assert_eq!(events.concat(), [pressed(RightTrigger), released(RightTrigger)]);
}

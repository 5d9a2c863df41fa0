//! Changing bindings, and loading those that were stored.

use serde_json::json;

use super::*;
use crate::app::screens::{settings, title};
use crate::controls::{Action, Bindings, Device, KeyLayout, PadButton, Slot};
use crate::rng::{Purpose, Stream};
use crate::store::Store;

const BACKSPACE: Button = Button::Key(Key::Backspace);

fn at_the_controls() -> Rig {
    let mut rig = Rig::on_shipped_tables();
    rig.click(title::Intent::Settings);
    rig.choose(settings::Intent::Tab(SettingsTab::Controls));
    rig
}

impl Rig {
    fn rebind(&mut self, action: Action, slot: Slot, button: Button) {
        self.choose(settings::Intent::Rebind(action, slot));
        self.strike(button);
    }

    fn keys(&self, action: Action) -> Vec<String> {
        self.app.settings().bindings.labels(action, Device::Keys, &self.app.input().layout)
    }

    fn has_the_usual_bindings(&self) -> bool {
        let usual = Bindings::default();
        let bindings = &self.app.settings().bindings;
        let is_usual =
            |action| Slot::ALL.map(|it| bindings.button(action, it) == usual.button(action, it));
        Action::ALL.into_iter().flat_map(is_usual).all(|it| it)
    }

    #[track_caller]
    fn assert_every_action_can_be_done(&self) {
        let bindings = &self.app.settings().bindings;
        for action in Action::ALL {
            let works = |slot: Slot| {
                bindings.button(action, slot).is_some_and(|button| {
                    let is_taken = button == ESCAPE && action != Action::Pause
                        || matches!(
                            button,
                            Button::Key(Key::Function(3..=5 | 11) | Key::Char('a'..))
                        );
                    slot.accepts(button) && bindings.action(button) == Some(action) && !is_taken
                })
            };
            assert!(works(Slot::First) || works(Slot::Second), "{action:?} has no key");
            assert!(works(Slot::Pad), "{action:?} has no pad button");
        }
    }
}

#[test]
fn a_click_while_a_binding_waits_binds_nothing() {
    let back = at_the_controls().hotspot(settings::Intent::Back).rect.centre();
    for elsewhere in [None, Some(back), Some(Vec2::ZERO)] {
        let mut rig = at_the_controls();
        rig.choose(settings::Intent::Rebind(Action::Pause, Slot::Second));
        rig.wait(0.5);
        elsewhere.into_iter().for_each(|at| rig.point_at(at));
        rig.tap(CLICK);
        assert!(rig.has_the_usual_bindings(), "{elsewhere:?}");
    }
}

#[test]
fn the_left_mouse_button_is_bound_by_asking_for_it() {
    let mut rig = at_the_controls();
    rig.choose(settings::Intent::Rebind(Action::Thrust, Slot::First));
    rig.click_on("Left mouse");
    assert_eq!(rig.keys(Action::Thrust), ["Left mouse", "Left Shift"]);
    rig.assert_says("Fire now has Right mouse");
}

#[test]
fn taking_a_button_that_is_in_use_says_what_the_other_action_is_left_with() {
    let mut rig = at_the_controls();
    rig.rebind(Action::Build, Slot::First, letter('E'));
    rig.assert_says("Spell 3 now has F and 3");
    rig.rebind(Action::Build, Slot::Second, letter('J'));
    rig.assert_says("Fire now has Left mouse");
    rig.rebind(Action::Build, Slot::Pad, Button::Pad(PadButton::B));
    rig.assert_says("Spell 4 now has X");
}

#[test]
fn an_actions_only_key_and_the_reserved_keys_are_refused_with_the_reason() {
    let function = |number| Button::Key(Key::Function(number));
    let mut rig = at_the_controls();
    rig.choose(settings::Intent::Rebind(Action::Build, Slot::Second));
    for (button, reason) in [
        (BACKSPACE, "Backspace is the only key for Restart"),
        (function(11), "F11 is kept for fullscreen"),
        (function(4), "F4 is kept for"),
        (Button::Pad(PadButton::Y), "takes a key"),
    ] {
        rig.strike(button);
        rig.assert_says(reason);
        assert!(rig.has_the_usual_bindings() && !rig.app.settings().fullscreen);
    }
}

#[test]
fn escape_goes_to_no_other_action_and_can_come_back_to_pause() {
    let mut rig = at_the_controls();
    rig.rebind(Action::Pause, Slot::Second, letter('J'));
    assert_eq!(rig.keys(Action::Fire), ["Left mouse"]);
    rig.rebind(Action::Fire, Slot::Second, ESCAPE);
    assert_eq!(rig.keys(Action::Fire), ["Left mouse"]);
    rig.rebind(Action::Pause, Slot::Second, ESCAPE);
    assert_eq!(rig.keys(Action::Pause), ["Middle mouse", "Esc"]);
}

#[test]
fn no_series_of_rebindings_leaves_an_action_without_a_key() {
    let usual = Bindings::default();
    let in_use =
        Action::ALL.into_iter().flat_map(|it| Slot::ALL.map(|slot| usual.button(it, slot)));
    let signs = ['/', '\'', '`'].map(letter);
    let buttons =
        Vec::from_iter(in_use.flatten().chain(signs).chain([Button::Key(Key::Function(5))]));
    let mut rng = Stream::new("bindings", Purpose::Cosmetics, 0);
    let mut rig = at_the_controls();
    for _ in 0..200 {
        let action = *rng.pick(&Action::ALL).unwrap();
        let slot = *rng.pick(&Slot::ALL).unwrap();
        rig.rebind(action, slot, *rng.pick(&buttons).unwrap());
        rig.assert_every_action_can_be_done();
        if rig.app.screen() != screen::<SettingsScreen>() {
            rig.wait_for::<SettingsScreen>();
        }
    }
    assert!(!rig.has_the_usual_bindings());
}

#[test]
fn a_stored_file_that_leaves_an_action_without_a_key_is_mended_and_says_so_once() {
    let key = |sign| json!({ "key": { "char": sign } });
    let pad = |name| json!({ "pad": name });
    let nothing = json!([null, null, null]);
    let all_empty = Action::ALL.map(|action| (action.name().to_owned(), nothing.clone()));
    let files = [
        // As release 1.0 stored it once Backspace had been given to Build.
        json!({ "build": [key("F"), { "key": "backspace" }, pad("x")], "restart": [null, null, pad("select")] }),
        json!({ "fire": [{ "key": "escape" }, { "key": { "function": 11 } }, pad("right_trigger")] }),
        json!({ "move_up": [key("F"), null, pad("x")] }),
        json!({ "build": [pad("y"), key("é"), key("G")] }),
        serde_json::Value::from_iter(all_empty),
    ];
    for bindings in files {
        let mut disk = Memory::default();
        let file = json!({ "format": 1, "shake": 30, "bindings": bindings });
        disk.write("settings.json", file.to_string().as_bytes()).unwrap();
        let rig = Rig::on(&disk, Tables::shipped());
        rig.assert_every_action_can_be_done();
        rig.assert_says("bindings");
        let again = Rig::on(&disk, Tables::shipped());
        assert_eq!((again.app.notices().len(), again.app.settings().shake), (0, 30));
        assert_eq!(again.app.settings(), rig.app.settings());
    }
}

#[test]
fn moving_stored_keys_to_their_positions_leaves_no_action_without_one() {
    let key = |sign| json!([{ "key": { "char": sign } }, null, null]);
    let file = json!({ "format": 1, "bindings": { "build": key("'"), "spell_4": key("4") } });
    let mut disk = Memory::default();
    disk.write("settings.json", file.to_string().as_bytes()).unwrap();
    let mut rig = Rig::on(&disk, Tables::shipped());
    // As on AZERTY, where the two names are one key.
    rig.app.place_stored_keys(Some(&KeyLayout::from_iter([('4', '\''), ('\'', 'ù')])));
    assert_eq!(rig.app.settings().bindings.action(letter('4')), Some(Action::Build));
    rig.assert_every_action_can_be_done();
}

#[test]
fn the_slash_the_apostrophe_and_the_backtick_can_be_bound() {
    let mut rig = at_the_controls();
    for sign in ['/', '\'', '`'] {
        rig.rebind(Action::Build, Slot::Second, letter(sign));
        assert_eq!(rig.keys(Action::Build), ['F', sign].map(String::from));
    }
}

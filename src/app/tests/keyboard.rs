//! Keys by position and their labels, the clipboard, and seeds that are typed or copied.

use serde_json::json;

use super::*;
use crate::app::screens::{board, briefing, modes, pause, records, seed, settings, title};
use crate::app::{ClipboardReply, Errand};
use crate::campaign::SectorId;
use crate::controls::{Action, Bindings, KeyLayout, Slot};
use crate::sim::Command;
use crate::store::Store;

fn azerty() -> KeyLayout {
    let positions = "1234567890-QW[]A;'`\\ZM,./".chars();
    positions.zip("&é\"'(-è_çà)az^$qmù²*w,;:!".chars()).collect()
}

fn at_the_seed() -> Rig {
    let mut rig = Rig::on(&Memory::default(), Tables::shipped());
    rig.choose(title::Intent::Modes);
    rig.choose(modes::Intent::Seed);
    rig
}

impl Rig {
    fn write(&mut self, text: &str) {
        self.send(&Vec::from_iter(text.chars().map(DeviceEvent::Typed)));
    }

    fn copies(&self) -> Vec<&str> {
        let copies = self.cues.iter().filter_map(|cue| match cue {
            Cue::Errand(Errand::Copy(text)) => Some(text.as_str()),
            _ => None,
        });
        copies.collect()
    }

    fn first_key(&self, action: Action) -> Option<Button> {
        self.app.settings().bindings.button(action, Slot::First)
    }
}

#[test]
fn a_seed_is_the_same_run_with_spaces_at_its_ends_and_spaces_alone_are_no_seed() {
    let seed_for = |typed| {
        let mut rig = at_the_seed();
        rig.write(typed);
        rig.choose(seed::Intent::Start(Mode::Trial));
        rig.view().seed().to_owned()
    };
    assert_eq!(seed_for(" two words\u{a0} "), "two words");
    assert_eq!(seed_for("  "), seed_for(""));
}

#[test]
fn copying_an_empty_field_leaves_the_clipboard_alone_and_says_so() {
    let mut rig = at_the_seed();
    rig.send(&[DeviceEvent::Copy]);
    rig.write(" ");
    rig.choose(seed::Intent::Copy);
    assert_eq!(rig.copies(), [""; 0]);
    assert_eq!(rig.app.notices()[0], "There is no seed to copy.");
}

#[test]
fn a_seed_is_said_to_be_copied_only_once_it_is() {
    let mut rig = at_the_seed();
    rig.write("seed ");
    rig.choose(seed::Intent::Copy);
    assert_eq!((rig.copies(), rig.app.notices()), (vec!["seed"], vec![]));
    rig.app.hear_clipboard(ClipboardReply::CopyFailed("it is in use.".into()));
    assert_eq!(rig.app.notices(), ["Cannot copy the seed: it is in use."]);
    rig.app.hear_clipboard(ClipboardReply::Copied);
    assert_eq!(rig.app.notices()[0], "The seed is copied.");
}

#[test]
fn a_paste_that_cannot_work_says_why_and_changes_nothing() {
    let reply = |page: serde_json::Value| serde_json::from_value(page).unwrap();
    let mut rig = at_the_seed();
    rig.app.hear_clipboard(reply(json!({ "pasted": " kept\n" })));
    for (answer, notice) in [
        (json!({ "pasted": "\n" }), "There is no text on the clipboard."),
        (json!({ "pasted": "x".repeat(177) }), "Cannot paste: a seed has at most 180 characters."),
        (json!({ "paste_failed": "press Ctrl+V" }), "Cannot paste: press Ctrl+V."),
    ] {
        rig.app.hear_clipboard(reply(answer));
        assert_eq!(rig.app.notices(), [notice]);
    }
    rig.send(&[DeviceEvent::Copy]);
    assert_eq!(rig.copies(), ["kept"]);
}

#[test]
fn a_missions_seed_is_copied_and_listed_as_its_worlds() {
    for world in ["world", "world/1/1"] {
        let mut rig = at_the_seed();
        rig.write(world);
        rig.choose(seed::Intent::Start(Mode::Campaign));
        rig.choose(board::Intent::Sector(SectorId::CENTRE));
        let (card, _) = rig.app.cx.campaign().unwrap().offer(rig.app.cx.rules())[0];
        rig.choose(briefing::Intent::Launch(Some(card)));
        rig.strike(ESCAPE);
        rig.choose(pause::Intent::CopySeed);
        rig.send(&[DeviceEvent::Copy]);
        assert_eq!(rig.copies(), [world; 2]);

        rig.choose(pause::Intent::Resume);
        rig.fly_until(|view| view.score() > 0);
        rig.app.cx.command(Command::Abandon);
        rig.app.leave_for(routes::records);
        let id = rig.app.cx.profile().history().next().unwrap().id;
        rig.app.focus::<records::RecordsScreen>(Some(records::Intent::Watch(id)));
        rig.send(&[]);
        rig.assert_says(&format!("seed {world}"));
        rig.assert_does_not_say(&format!("seed {world}/"));
    }
}

/// The bindings of release 1.0's own data folder, which has the ZQSD preset, and Build on `build`.
fn stored_with_zqsd(build: char) -> Memory {
    let mut file: serde_json::Value =
        serde_json::from_slice(&released::stored("data/settings.json")).unwrap();
    file["bindings"]["build"][0]["key"]["char"] = json!(build);
    let mut disk = Memory::default();
    disk.write("settings.json", file.to_string().as_bytes()).unwrap();
    disk
}

#[test]
fn keys_that_were_stored_by_name_stay_under_the_same_fingers_and_are_moved_once() {
    let disk = stored_with_zqsd('M');
    for _ in 0..2 {
        let mut rig = Rig::on(&disk, Tables::shipped());
        rig.app.place_stored_keys(Some(&azerty()));
        let actions = [Action::Up, Action::Left, Action::Spell2, Action::Build];
        assert_eq!(
            actions.map(|it| rig.first_key(it)),
            ['W', 'A', 'Q', ';'].map(|it| Some(letter(it)))
        );
        assert_eq!(rig.app.settings().bindings.action(letter('2')), Some(Action::Spell2));
    }

    // AZERTY has its apostrophe on the 4, which therefore never cast a spell.
    let mut rig = Rig::on(&stored_with_zqsd('\''), Tables::shipped());
    rig.app.place_stored_keys(Some(&azerty()));
    assert_eq!(rig.app.settings().bindings.action(letter('4')), Some(Action::Build));

    let mut rig = Rig::on(&stored_with_zqsd('M'), Tables::shipped());
    let before = rig.app.settings().bindings.clone();
    rig.app.place_stored_keys(Some(&KeyLayout::default()));
    assert_eq!(rig.app.settings().bindings, before);
}

#[test]
fn where_keys_were_positions_already_only_the_zqsd_preset_is_mended() {
    let mut rig = Rig::on(&stored_with_zqsd('M'), Tables::shipped());
    rig.app.place_stored_keys(None);
    for action in Action::ALL.into_iter().filter(|action| *action != Action::Build) {
        assert_eq!(rig.first_key(action), Bindings::default().button(action, Slot::First));
    }
    assert_eq!(rig.first_key(Action::Build), Some(letter('M')));
}

#[test]
fn the_usual_keys_are_labelled_by_the_players_layout() {
    let mut rig = Rig::on(&Memory::default(), Tables::shipped());
    rig.app.place_stored_keys(Some(&azerty()));
    rig.app.set_key_layout(&azerty());
    rig.choose(title::Intent::Settings);
    rig.choose(settings::Intent::Tab(SettingsTab::Controls));
    rig.assert_says("Move up | Z");
    rig.choose(settings::Intent::Rebind(Action::Build, Slot::Second));
    rig.strike(letter(';'));
    rig.assert_says("Build now has F and M");

    rig.strike(ESCAPE);
    rig.choose(title::Intent::NewRun);
    rig.wait(0.5);
    rig.assert_says("Z | Q | S | D");
    rig.send(&[DeviceEvent::Pressed(letter('W')), DeviceEvent::Pressed(letter('A'))]);
    rig.wait(0.1);
    assert!(matches!(rig.view().player().velocity, Vec2 { x: ..-1.0, y: ..-1.0 }));
}

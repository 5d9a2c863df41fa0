//! With two tabs or with full storage, no screen says saved while it is not, and no coin is lost or doubled.

use crate::player::{Browser, ENTER, ESCAPE};

const MARK: &str = "Not saving";

fn two_tabs_both_earn(browser: &Browser) {
    browser.open("");
    let first = browser.new_tab();
    browser.open("?seed=second");
    browser.clear_room_1();
    assert_eq!(browser.stored_coins(), 0);
    assert!(browser.says(MARK));
    browser.tap(&[ESCAPE]);
    assert!(browser.says("another tab") && !browser.says("Save and leave"));

    let second = browser.switch_to(&first);
    browser.settle();
    browser.tap(&[ENTER]);
    browser.clear_room_1();
    browser.abandon();
    assert!(browser.says("coins banked") && !browser.says(MARK));
    assert_eq!((browser.stored_coins(), browser.errors()), (200, String::new()));

    browser.close_tab_and_go_to(&second);
    browser.await_words("Save and leave");
    assert!(!browser.says(MARK));
    assert_eq!(browser.stored_coins(), 400);
    browser.open("");
    browser.eventually("saving to be on", || !browser.says(MARK));
    assert!(browser.says("Continue"));
    assert_eq!(browser.suspended_trial().setup().seed(), "second");
    assert_eq!((browser.stored_coins(), browser.errors()), (400, String::new()));
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_second_tab_says_that_it_saves_nothing_and_takes_over_when_the_first_closes() {
    let browser = Browser::new();
    two_tabs_both_earn(&browser);
    assert_eq!(browser.evaluate("!!navigator.locks"), true);
}

#[test]
#[ignore = "needs a browser and web/build"]
fn without_web_locks_neither_tab_wipes_the_others_coins() {
    let browser = Browser::on_plain_http();
    two_tabs_both_earn(&browser);
    assert_eq!(browser.evaluate("!!navigator.locks"), false);
}

/// As another page of the same site might.
fn fill_storage(browser: &Browser) {
    browser.run(
        "for (let size = 1 << 20, count = 0; size >= 1; ) {
            try { localStorage.setItem(`other/${count++}`, 'x'.repeat(size)); } catch { size /= 2; }
        }",
    );
}

#[test]
#[ignore = "needs a browser and web/build"]
fn full_storage_is_marked_until_there_is_room_and_then_nothing_is_lost() {
    let browser = Browser::new();
    browser.open("");
    fill_storage(&browser);
    browser.tap(&[ENTER]);
    browser.clear_room_1();
    browser.abandon();
    assert_eq!(browser.stored_coins(), 0);
    assert!(!browser.says("banked") && browser.says(MARK));

    browser.run("localStorage.removeItem('other/0')");
    browser.await_words("coins banked");
    assert!(!browser.says(MARK));
    browser.open("");
    assert_eq!((browser.stored_coins(), browser.errors()), (200, String::new()));
}

#[test]
#[ignore = "needs a browser and web/build"]
fn in_full_storage_an_old_replay_makes_room_and_its_row_says_so() {
    let browser = Browser::new();
    browser.open("");
    // The first is the best, which stays.
    for _ in 0..2 {
        browser.tap(&[ENTER]);
        browser.start_the_fight();
        browser.abandon();
    }
    let replays = "Object.keys(localStorage).filter((name) => name.includes('replays/'))";
    // A longer run's replay would be this large.
    browser
        .run(&format!("for (const name of {replays}) localStorage[name] += ' '.repeat(100_000)"));
    fill_storage(&browser);
    browser.tap(&[ENTER]);
    assert!(!browser.says(MARK));
    assert_eq!(
        browser.evaluate(replays),
        serde_json::json!(["ten-rounds/replays/run-00001.replay"])
    );
    browser.suspended_trial().verify().unwrap();

    browser.open("");
    browser.click(710, 657);
    browser.await_words("no longer kept");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_save_of_release_1_goes_from_a_desktop_through_the_browsers_storage_and_back_whole() {
    use ten_rounds::internal::{Folder, SaveFile};
    let data = crate::root().join("tests/released/1.0/data");
    let desktop = SaveFile::of(&Folder::read_only(data.clone())).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("from the desktop.save");
    std::fs::write(&path, desktop.to_bytes().unwrap()).unwrap();

    let browser = Browser::new();
    browser.open("");
    browser.pick_file(&path);
    browser.await_words("Replace your save?");
    browser.click(640, 546);
    browser.await_words("Continue");
    // Settings, More, and Export save.
    for (x, y) in [(150, 652), (560, 126), (300, 392)] {
        browser.click(x, y);
    }
    let (_, exported) = browser.downloaded("save", |bytes| SaveFile::from_bytes(bytes).ok());

    // The storage holds the files under the names and in the form that release 1.0 used.
    let stored = browser.evaluate(
        "Object.entries(localStorage).map(([name, text]) => [name, Array.from(text, (it) => it.charCodeAt(0))])",
    );
    for (name, bytes) in serde_json::from_value::<Vec<(String, Vec<u8>)>>(stored).unwrap() {
        let path = folder.path().join(&name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, &bytes).unwrap();
        // The profile gains its feats as it is opened.
        let original = std::fs::read(data.join(name.trim_start_matches("ten-rounds/")));
        assert!(name.contains("profile") || original.ok().is_none_or(|it| it == bytes), "{name}");
    }
    assert!(
        SaveFile::of(&Folder::read_only(folder.path().join("ten-rounds"))).unwrap() == exported
    );
    assert_eq!(["replays", "suspended"].map(|it| exported.count(it)), [5, 5]);
    let profile = include_str!("../released/1.0/data/profile.json");
    let profile: serde_json::Value = serde_json::from_str(profile).unwrap();
    for key in ["coins", "wins", "runs_finished", "campaign"] {
        assert_eq!(browser.stored("profile.json")[key], profile[key], "{key}");
    }
    browser.open("");
    browser.tap(&[crate::player::ENTER]);
    assert!(!browser.says("Ways to play") && !browser.says("damaged") && !browser.says("Cannot"));
    assert_eq!(browser.errors(), "");
}

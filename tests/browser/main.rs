//! The browser build in real Chromium: `web/build`, then `cargo test --test browser -- --ignored`.

mod chromium;

use std::fs;

use chromium::{Chromium, root};
use serde_json::json;
use ten_rounds::{Replay, Summary};

/// Notes the loudest sample that is sent to the speakers, and lets the test hold a gamepad.
const PROBES: &str = "
    window.loudest = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
        start.call(this, when);
    };
    navigator.getGamepads = () => [window.pad];";

fn downloaded(browser: &mut Chromium, name: &str) -> Replay {
    browser.eventually("the download", |it| it.path(name).exists());
    let replay = Replay::from_bytes(&fs::read(browser.path(name)).unwrap()).unwrap();
    fs::remove_file(browser.path(name)).unwrap();
    replay
}

/// From a fight: the pause menu's fourth button.
const DOWNLOAD: [&str; 5] = ["Escape", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"];

#[test]
#[ignore = "needs Chromium and web/build"]
fn a_run_played_with_keys_survives_a_reload_and_verifies_natively() {
    let mut browser = Chromium::new();
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": PROBES }));
    browser.open("?seed=from-a-link");
    // Keys alone aim themselves. Flying right crosses the pad.
    ["KeyD", "KeyJ"].into_iter().for_each(|key| browser.key(key, true));
    browser.eventually("the fight", |it| {
        it.stored("profile.json")["lessons"].to_string().contains("move")
    });
    browser.key("KeyD", false);
    browser.eventually("room 1 to be banked", |it| it.stored("profile.json")["coins"] == 200);
    browser.key("KeyJ", false);
    assert!(browser.evaluate("loudest").as_f64() > Some(0.02));

    browser.open("");
    assert_eq!(browser.stored("profile.json")["coins"], 200);
    browser.tap(&["Enter"]);
    browser.evaluate("new Promise((done) => setTimeout(done, 3000))");
    browser.frames(90);
    browser.tap(&DOWNLOAD);
    let replay = downloaded(&mut browser, "from-a-link.replay");
    let played = Summary::of(&replay.verify().unwrap());
    assert!(played.rooms[0].cleared && played.rooms[0].shots >= 8 && played.coins == 200);
    assert_eq!(browser.stored("profile.json")["coins"], 200);
    assert_eq!(browser.errors, [""; 0]);
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn a_gamepad_flies_and_a_second_tab_saves_nothing() {
    let mut browser = Chromium::new();
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": PROBES }));
    browser.open("?seed=pad");
    browser.evaluate("window.pad = { mapping: 'standard', axes: [1, 0, 0, 0], buttons: [] }");
    browser.eventually("the fight", |it| {
        it.stored("profile.json")["lessons"].to_string().contains("move")
    });

    browser.new_tab();
    browser.open("?seed=second");
    browser.tap(&["ArrowRight", "Enter"]);
    assert_eq!(browser.stored("profile.json")["runs_begun"], 1);
    assert_eq!(browser.errors, [""; 0]);
}

#[test]
#[ignore = "needs Chromium and web/build"]
fn the_recorded_replays_give_the_same_hashes_and_a_dropped_one_is_shown() {
    let mut browser = Chromium::new();
    browser.open("");
    let folders = ["tests/replays", "tests/released/1.0/replays"];
    let files = folders.iter().flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let files = files.map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "replay")).collect();
    assert!(files.len() >= 10);
    for file in &files {
        let bytes = fs::read(file).unwrap();
        let native = Summary::of(&Replay::from_bytes(&bytes).unwrap().verify().unwrap());
        assert_eq!(
            browser.evaluate(&format!("tenRounds.verify(Uint8Array.from({bytes:?}))")),
            native.to_json(),
            "{file:?}"
        );
    }

    let dropped = root().join("tests/replays/death.replay");
    for kind in ["dragEnter", "dragOver", "drop"] {
        let data = json!({ "items": [], "files": [dropped], "dragOperationsMask": 1 });
        browser.call(
            "Input.dispatchDragEvent",
            json!({ "type": kind, "x": 300, "y": 300, "data": data }),
        );
    }
    browser.frames(30);
    browser.tap(&DOWNLOAD);
    let original = Replay::from_bytes(&fs::read(dropped).unwrap()).unwrap();
    let name = format!("{}.replay", original.setup().seed());
    assert_eq!(downloaded(&mut browser, &name).summary(), original.summary());
    assert_eq!(browser.errors, [""; 0]);
}

#[test]
#[ignore = "needs web/build"]
fn the_whole_game_is_under_4_mb_compressed() {
    let files = fs::read_dir(root().join("target/web"))
        .unwrap()
        .map(|entry| fs::read(entry.unwrap().path()).unwrap());
    let compressed: usize =
        files.map(|bytes| miniz_oxide::deflate::compress_to_vec(&bytes, 6).len()).sum();
    assert!((500_000..4_000_000).contains(&compressed), "{compressed}");
}

//! Runs and replays.

use std::fs;
use std::path::Path;

use serde_json::json;
use ten_rounds::{Replay, Summary};

use crate::player::{Browser, ENTER, RIGHT};
use crate::root;
use crate::webdriver::is_firefox;

#[test]
#[ignore = "needs a browser and web/build"]
fn a_run_played_with_keys_survives_a_reload_and_verifies_natively() {
    let browser = Browser::new();
    browser.open("?seed=from-a-link");
    browser.clear_room_1();
    assert_eq!(browser.stored_coins(), 200);
    assert!(browser.evaluate("loudest").as_f64() > Some(0.02));

    browser.open("");
    assert_eq!(browser.stored_coins(), 200);
    browser.tap(&[ENTER]);
    browser.await_words("Room 1 cleared");
    let (name, replay) = browser.download();
    assert_eq!(name, "from-a-link.replay");
    let played = Summary::of(&replay.verify().unwrap());
    assert!(played.rooms[0].cleared && played.rooms[0].shots >= 8 && played.coins == 200);
    assert_eq!(browser.stored_coins(), 200);
    assert_eq!(browser.errors(), "");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn an_empty_seed_in_a_link_is_ignored() {
    let browser = Browser::new();
    for query in ["?seed=", "?seed=%20"] {
        browser.open(query);
        assert!(browser.says("Ways to play") && !browser.says("Continue"));
    }
}

#[test]
#[ignore = "needs a browser and web/build"]
fn different_seeds_download_as_different_files() {
    let browser = Browser::new();
    browser.open("?seed=日本");
    let (first, _) = browser.download();
    browser.open("?seed=中国");
    browser.tap(&[RIGHT, ENTER]);
    let (second, replay) = browser.download();
    assert_eq!(replay.setup().seed(), "中国");
    assert_ne!(first, second);
}

#[test]
#[ignore = "needs a browser and web/build"]
fn the_recorded_replays_give_the_same_hashes_and_a_dropped_one_is_shown() {
    let browser = Browser::new();
    browser.open("");
    let folders = ["tests/replays", "tests/released/1.0/replays", "tests/released/2.0/replays"];
    let files = folders.iter().flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let files = files.map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "replay")).collect();
    assert!(files.len() >= 10);
    for file in &files {
        let bytes = fs::read(file).unwrap();
        let native = Summary::of(&Replay::from_bytes(&bytes).unwrap().verify().unwrap());
        let line = browser.evaluate(&format!("tenRounds.verify(Uint8Array.from({bytes:?}))"));
        assert_eq!(line, native.to_json(), "{file:?}");
    }

    let dropped = root().join("tests/replays/death.replay");
    drop_file(&browser, &dropped);
    browser.eventually("the replay", || !browser.says("Ways to play"));
    browser.settle();
    let original = Replay::from_bytes(&fs::read(dropped).unwrap()).unwrap();
    let (name, replay) = browser.download();
    assert_eq!(name, format!("{}.replay", original.setup().seed()));
    assert_eq!(replay.summary(), original.summary());
    assert_eq!(browser.errors(), "");
}

/// WebDriver cannot drag a file. Chromium's own protocol can, and Firefox is only sent the event.
fn drop_file(browser: &Browser, file: &Path) {
    if is_firefox() {
        browser.run(&format!(
            "const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.from({:?})], 'dropped.replay'));
            glcanvas.dispatchEvent(new DragEvent('drop', {{ dataTransfer, bubbles: true }}));",
            fs::read(file).unwrap()
        ));
        return;
    }
    for kind in ["dragEnter", "dragOver", "drop"] {
        let data = json!({ "items": [], "files": [file], "dragOperationsMask": 1 });
        let params = json!({ "type": kind, "x": 300, "y": 300, "data": data });
        let command = json!({ "cmd": "Input.dispatchDragEvent", "params": params });
        browser.driver.post("/goog/cdp/execute", command);
    }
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

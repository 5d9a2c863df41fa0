//! The example mod in a browser, from its file to its removal.

use std::process::Command;

use resvg::tiny_skia::Pixmap;

use crate::player::{Browser, ENTER, ESCAPE, RIGHT};
use crate::root;

/// How many pixels have the green of the example's drone.
fn green(browser: &Browser) -> usize {
    let base64 = browser.driver.get("/screenshot");
    let bytes = browser.evaluate(&format!("Array.from(atob({base64}), (it) => it.charCodeAt(0))"));
    let picture = Pixmap::decode_png(&serde_json::from_value::<Vec<u8>>(bytes).unwrap()).unwrap();
    let is_green = |(red, green, blue): (u8, u8, u8)| {
        red < 60 && green > 170 && (100..green - 30).contains(&blue)
    };
    picture.pixels().iter().filter(|it| is_green((it.red(), it.green(), it.blue()))).count()
}

/// Its row is one lower while a run is suspended.
fn open_mods(browser: &Browser) {
    browser.click(370, if browser.says("Continue") { 588 } else { 524 });
    browser.await_words("Add a mod");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn the_example_is_added_played_and_removed_and_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let zip = folder.path().join("tiefes Wässerchen.zip");
    let mut pack = Command::new(env!("CARGO_BIN_EXE_ten-rounds"));
    pack.current_dir(root()).args(["mod", "pack", "docs/examples/deep-water", "--out"]).arg(&zip);
    assert!(pack.status().unwrap().success());

    let browser = Browser::new();
    browser.open("?seed=own");
    let plain = green(&browser);
    browser.clear_room_1();
    browser.open("");
    let profile = browser.stored("profile.json");
    assert_eq!(profile["coins"], 200);

    open_mods(&browser);
    // No driver can work the system's dialog, so the file goes to the input that opens it.
    browser.run("file.onclick = (event) => { event.preventDefault(); window.wasAsked = true; }");
    browser.click(810, 657);
    assert_eq!(browser.evaluate("window.wasAsked"), true);
    browser.pick_file(&zip);
    browser.await_words("Deep Water");
    assert!(browser.says("playing on the modded profile"));

    browser.open("?seed=wet");
    browser.eventually("the mod's drone", || green(&browser) > plain + 20);
    browser.start_the_fight();
    browser.tap(&[ESCAPE]);
    browser.open("");
    open_mods(&browser);
    browser.click(486, 125);
    browser.tap(&[RIGHT, ENTER]);
    browser.await_words("No mods yet");

    browser.open("");
    open_mods(&browser);
    browser.click(490, 657);
    browser.await_words("wet");
    assert_eq!(browser.stored("profile.json"), profile);
    assert_eq!(browser.suspended_trial().setup().seed(), "own");
    assert_eq!(
        browser.evaluate("Object.keys(localStorage).some((it) => it.endsWith('.zip'))"),
        false
    );
    assert_eq!(browser.errors(), "");
}

//! The page says why the game cannot start or has stopped.

use std::fs;

use ten_rounds::Phase;

use crate::player::{Browser, ENTER};
use crate::root;

#[track_caller]
fn await_message(browser: &Browser, words: &str) {
    browser.eventually(words, || browser.message().contains(words));
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_browser_without_webgl_or_webassembly_is_told_so() {
    let browser = Browser::new();
    for (script, words) in [
        ("HTMLCanvasElement.prototype.getContext = () => null", "no WebGL"),
        ("delete window.WebAssembly", "no WebAssembly"),
    ] {
        browser.server.run_first(script);
        browser.visit("?seed=kept");
        await_message(&browser, words);
        assert_eq!(browser.evaluate("localStorage.length"), 0);
    }
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_file_that_is_missing_damaged_or_stale_is_named() {
    const WASM: &str = "ten-rounds.wasm";
    let browser = Browser::new();
    let whole = fs::read(root().join("target/web").join(WASM)).unwrap();
    let faults: [(_, Option<&[u8]>, _); 7] = [
        (WASM, None, "ten-rounds.wasm did not load (the server answered 404)"),
        (WASM, Some(&whole[..whole.len() / 2]), "ten-rounds.wasm is damaged"),
        // An empty module.
        (WASM, Some(&whole[..8]), "does not belong to this page"),
        ("gl.js", None, "scripts did not load"),
        ("host.js", None, "scripts did not load"),
        ("lock.js", None, "scripts did not load"),
        ("host.js", Some(b"syntax of the future"), "SyntaxError"),
    ];
    for (file, body, words) in faults {
        browser.server.replace(file, body);
        browser.visit("");
        await_message(&browser, words);
        browser.server.restore(file);
    }
}

/// The page names the cause, and the fight is stored as it stood and goes on from there.
fn fight_is_saved_when(script: &str, words: &str) -> Browser {
    let browser = Browser::new();
    browser.open("?seed=stopped");
    browser.start_the_fight();
    browser.run(script);
    await_message(&browser, words);
    await_message(&browser, "Your run is saved");
    let stored = browser.suspended_trial().verify().unwrap();
    assert_eq!(stored.view().phase(), Phase::Fight);

    browser.settle();
    browser.open("");
    assert_eq!(browser.suspended_trial().verify().unwrap().hash(), stored.hash());
    browser.tap(&[ENTER]);
    browser.await_words("Paused");
    browser
}

const LOSE_CONTEXT: &str = "gl.getExtension('WEBGL_lose_context').loseContext()";

#[test]
#[ignore = "needs a browser and web/build"]
fn a_lost_context_stops_and_saves_the_run_or_says_that_it_could_not() {
    let browser = fight_is_saved_when(LOSE_CONTEXT, "context is lost");
    browser.new_tab();
    browser.open("");
    browser.run(LOSE_CONTEXT);
    await_message(&browser, "not saved. The game is open in another tab.");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_panic_stops_and_saves_the_run() {
    // A frame that begins inside another makes miniquad panic.
    let script =
        "navigator.getGamepads = () => { navigator.getGamepads = () => []; wasm_exports.frame(); }";
    fight_is_saved_when(script, "already borrowed");
}

//! Keys, the mouse, pads, the clipboard and fullscreen.

use serde_json::json;

use crate::player::{Browser, CONTROL, ENTER, ESCAPE};
use crate::webdriver::is_firefox;

/// WebDriver's keyboard is a US one with no Cmd key, so others are sent as events.
/// Returns whether the browser may still act on the key.
fn send_key(browser: &Browser, kind: &str, fields: &str) -> bool {
    let event =
        format!("new KeyboardEvent('{kind}', {{ {fields}, bubbles: true, cancelable: true }})");
    browser.evaluate(&format!("glcanvas.dispatchEvent({event})")) == true
}

fn open_seed_screen(browser: &Browser) {
    browser.open("");
    browser.click(240, 524);
    browser.click(350, 654);
    browser.await_words("Any text will do");
}

const PASTE_BUTTON: (i32, i32) = (480, 460);
const FULLSCREEN_SWITCH: (i32, i32) = (300, 341);
const COPY_BUTTON: (i32, i32) = (778, 460);

fn click(browser: &Browser, (x, y): (i32, i32)) {
    browser.click(x, y);
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_gamepad_flies() {
    let browser = Browser::new();
    browser.open("?seed=pad");
    browser.run("window.pad = { index: 0, mapping: 'standard', axes: [1, 0, 0, 0], buttons: [] }");
    let has_moved = || browser.stored("profile.json")["lessons"].to_string().contains("move");
    browser.eventually("the fight", has_moved);
    assert_eq!(browser.errors(), "");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_button_that_is_released_outside_the_canvas_is_released() {
    let browser = Browser::new();
    browser.open("?seed=pointer");
    // WebDriver's pointer cannot leave the page.
    browser.run("glcanvas.style.width = '50%'; onresize()");
    browser.mouse(json!([
        { "type": "pointerMove", "x": 100, "y": 100 },
        { "type": "pointerDown", "button": 0 },
        { "type": "pause", "duration": 1000 },
        { "type": "pointerMove", "x": 500, "y": 100 },
        { "type": "pointerUp", "button": 0 },
    ]));
    browser.settle();
    browser.tap(&[ESCAPE]);
    let replay = browser.suspended_trial();
    assert!(replay.inputs().iter().any(|input| input.is_firing()));
    assert!(!replay.inputs().last().unwrap().is_firing());
}

#[test]
#[ignore = "needs a browser and web/build"]
fn on_azerty_keys_go_by_position_and_are_labelled_by_the_layout() {
    let browser = Browser::on_plain_http();
    browser.open("");
    // As the ZQSD preset of release 1.0 left them.
    let preset = include_str!("../released/1.0/data/settings.json");
    browser.run(&format!("localStorage['ten-rounds/settings.json'] = {preset:?}"));
    browser.open("?seed=azerty");
    for kind in ["keydown", "keyup"] {
        send_key(&browser, kind, "code: 'KeyW', key: 'z'");
        send_key(&browser, kind, "code: 'KeyA', key: 'q'");
        browser.settle();
    }
    let labels = browser.evaluate("tenRounds.screenText()");
    browser.tap(&[ESCAPE]);
    let mut moves = browser.suspended_trial().inputs().to_vec().into_iter().map(|it| it.movement());
    assert!(moves.any(|way| way.x < 0.0 && way.y < 0.0));
    assert!(labels.as_str().unwrap().replace('\n', "").contains("ZQSD"), "{labels}");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn signs_reach_the_game_and_reloading_stays_the_browsers() {
    let browser = Browser::new();
    browser.open("");
    assert!(send_key(&browser, "keydown", "code: 'F5', key: 'F5'"));
    assert!(send_key(&browser, "keydown", "code: 'KeyR', key: 'r', metaKey: true"));
    let mut settings = json!({ "format": 1, "keys_by_position": true });
    for (action, sign) in [("move_up", '/'), ("move_left", '\''), ("fire", '`')] {
        settings["bindings"][action] = json!([{ "key": { "char": sign } }, null, null]);
    }
    browser.run(&format!("localStorage['ten-rounds/settings.json'] = JSON.stringify({settings})"));
    browser.open("?seed=signs");
    "/'`".chars().for_each(|sign| browser.key(sign, true));
    browser.settle();
    browser.tap(&[ESCAPE]);
    let last = *browser.suspended_trial().inputs().last().unwrap();
    assert!(last.movement().x < 0.0 && last.movement().y < 0.0 && last.is_firing());
}

#[test]
#[ignore = "needs a browser and web/build"]
fn the_clipboard_works_by_button_and_by_keys() {
    let browser = Browser::new();
    open_seed_screen(&browser);
    if !is_firefox() {
        for name in ["clipboard-read", "clipboard-write"] {
            let grant = json!({ "descriptor": { "name": name }, "state": "granted" });
            browser.driver.post("/permissions", grant);
        }
    }
    let write = |text: &str| browser.evaluate(&format!("navigator.clipboard.writeText('{text}')"));
    let read = || browser.evaluate("navigator.clipboard.readText()");
    write("button");
    click(&browser, PASTE_BUTTON);
    browser.await_words("button");

    write("+keys");
    browser.key(CONTROL, true);
    browser.tap(&['v']);
    browser.key(CONTROL, false);
    browser.await_words("button+keys");
    click(&browser, COPY_BUTTON);
    browser.eventually("the copy", || read() == "button+keys");

    write("other");
    send_key(&browser, "keydown", "code: 'KeyC', key: 'c', metaKey: true");
    browser.eventually("Cmd+C", || read() == "button+keys");
    assert_eq!(browser.errors(), "");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn on_plain_http_the_clipboard_buttons_say_why_not_and_cmd_v_pastes() {
    let browser = Browser::on_plain_http();
    open_seed_screen(&browser);
    // What macOS sends for Cmd+V.
    assert!(send_key(&browser, "keydown", "code: 'KeyV', key: 'v', metaKey: true"));
    browser.run(
        "const paste = new Event('paste', { bubbles: true });
        paste.clipboardData = { getData: () => 'from-a-mac' };
        glcanvas.dispatchEvent(paste);",
    );
    browser.await_words("from-a-mac");
    assert!(!browser.says("vfrom"));
    click(&browser, PASTE_BUTTON);
    browser.await_words("Cannot paste: the browser allows that only on HTTPS");
    click(&browser, COPY_BUTTON);
    browser.await_words("Cannot copy");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn the_fullscreen_setting_follows_the_browser() {
    let browser = Browser::new();
    let await_state = |is_on: bool| {
        browser.eventually(&format!("fullscreen to be {is_on} in both"), || {
            browser.stored("settings.json")["fullscreen"] == is_on
                && browser.evaluate("!!document.fullscreenElement") == is_on
        });
        browser.settle();
    };
    browser.open("");
    browser.click(240, 588);
    click(&browser, FULLSCREEN_SWITCH);
    await_state(true);
    // As Escape does.
    browser.evaluate("document.exitFullscreen()");
    await_state(false);

    click(&browser, FULLSCREEN_SWITCH);
    await_state(true);
    browser.open("");
    await_state(false);
    assert_eq!(browser.errors(), "");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn without_fullscreen_as_on_an_iphone_the_game_says_so_and_goes_on() {
    let browser = Browser::new();
    browser.server.run_first(
        "delete Element.prototype.requestFullscreen; delete Document.prototype.fullscreenEnabled",
    );
    browser.open("");
    send_key(&browser, "keydown", "code: 'F11', key: 'F11'");
    browser.settle();
    assert_eq!(browser.errors(), "");
    browser.await_words("has no fullscreen");
    assert_eq!(browser.stored("settings.json")["fullscreen"], false);
    browser.tap(&[ENTER]);
    assert!(!browser.says("Ways to play"));
}

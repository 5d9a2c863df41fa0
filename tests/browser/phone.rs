//! A phone, as Chromium emulates one. Firefox has no way to, so there these do nothing.

use serde_json::{Value, json};

use crate::player::Browser;
use crate::webdriver::is_firefox;

const SIZE: [f64; 2] = [844.0, 390.0];
// In CSS pixels.
const LEFT: [f64; 2] = [150.0, 250.0];
const RIGHT: [f64; 2] = [620.0, 180.0];
/// The button at the bottom right of a page, in the 960 by 540 area that it is laid out in.
const LIKELIEST: [f64; 2] = [900.0, 484.0];

fn tell_chromium(browser: &Browser, command: &str, params: Value) {
    browser.driver.post("/goog/cdp/execute", json!({ "cmd": command, "params": params }));
}

fn resize(browser: &Browser, [width, height]: [f64; 2]) {
    let metrics = json!({ "width": width as u32, "height": height as u32, "deviceScaleFactor": 1, "mobile": true });
    tell_chromium(browser, "Emulation.setDeviceMetricsOverride", metrics);
}

/// The page is served as it was built, or the worker would refuse it.
fn phone() -> Option<Browser> {
    let browser = (!is_firefox()).then(Browser::new)?;
    browser.server.restore("index.html");
    let probes = json!({ "source": include_str!("probes.js") });
    tell_chromium(&browser, "Page.addScriptToEvaluateOnNewDocument", probes);
    tell_chromium(
        &browser,
        "Emulation.setTouchEmulationEnabled",
        json!({ "enabled": true, "maxTouchPoints": 5 }),
    );
    resize(&browser, SIZE);
    Some(browser)
}

fn fingers(browser: &Browser, kind: &str, points: &[[f64; 2]]) {
    let points = Vec::from_iter(
        points.iter().zip(1..).map(|([x, y], id)| json!({ "x": x, "y": y, "id": id })),
    );
    tell_chromium(
        browser,
        "Input.dispatchTouchEvent",
        json!({ "type": kind, "touchPoints": points }),
    );
}

fn tap(browser: &Browser, [x, y]: [f64; 2]) {
    let scale = SIZE[1] / 540.0;
    browser.settle();
    fingers(browser, "touchStart", &[[SIZE[0] / 2.0 + (x - 480.0) * scale, y * scale]]);
    fingers(browser, "touchEnd", &[]);
    browser.settle();
}

/// Dashes across the pad while firing, and then stands and fires.
fn clear_room(browser: &Browser, room: u32) {
    browser.await_words(&format!("Room {room}"));
    (0..3).for_each(|_| browser.settle());
    fingers(browser, "touchStart", &[LEFT, RIGHT]);
    fingers(browser, "touchMove", &[[LEFT[0] + 90.0, LEFT[1]], RIGHT]);
    browser.settle();
    fingers(browser, "touchMove", &[[LEFT[0] + 45.0, LEFT[1]], RIGHT]);
    browser.eventually("the fight", || !browser.says("0/") || browser.says("1/"));
    (0..4).for_each(|_| browser.settle());
    fingers(browser, "touchCancel", &[]);
    fingers(browser, "touchStart", &[RIGHT]);
    browser.await_words("Take none");
    fingers(browser, "touchEnd", &[]);
    for next in ["Upgrade", "Enter"] {
        tap(browser, LIKELIEST);
        browser.await_words(next);
    }
    tap(browser, LIKELIEST);
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_first_visit_plays_two_rooms_and_shops_by_touch_and_goes_on_with_no_server() {
    let Some(browser) = phone() else { return };
    browser.open("games/ten-rounds/?seed=phone");
    browser.await_words("Drag left side");
    (1..=2).for_each(|room| clear_room(&browser, room));
    browser.await_words("Room 3");
    assert!(browser.evaluate("loudest").as_f64() > Some(0.0));

    (0..3).for_each(|_| browser.settle());
    fingers(&browser, "touchStart", &[LEFT, RIGHT]);
    fingers(&browser, "touchMove", &[[LEFT[0], LEFT[1] - 90.0], RIGHT]);
    browser.settle();
    fingers(&browser, "touchCancel", &[]);
    browser.settle();
    resize(&browser, [SIZE[1], SIZE[0]]);
    browser.await_words("Turn your phone");
    let replay = browser.suspended_trial();
    let inputs = replay.inputs();
    assert!(inputs.iter().any(|it| it.is_firing() && it.is_thrusting() && it.movement().x > 0.9));
    assert!(
        inputs.last().is_some_and(|it| !it.is_firing()
            && !it.is_thrusting()
            && it.movement().length() == 0.0)
    );
    assert_eq!(browser.evaluate("[scrollX, scrollY, visualViewport.scale]"), json!([0, 0, 1]));
    resize(&browser, SIZE);

    browser.run("await navigator.serviceWorker.ready");
    browser.server.stop();
    browser.open("games/ten-rounds/");
    let coins = browser.stored_coins();
    tap(&browser, [400.0, 114.0]);
    tap(&browser, LIKELIEST);
    assert!(browser.stored_coins() < coins, "{}", browser.evaluate("tenRounds.screenText()"));
    tap(&browser, [-60.0, 40.0]);
    tap(&browser, LIKELIEST);
    browser.await_words("Room 3");
    assert_eq!(browser.errors(), "");
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_new_version_arrives_whole_and_takes_over_only_at_a_launch() {
    let Some(browser) = phone() else { return };
    let versions =
        || browser.evaluate("(await caches.keys()).map((name) => name.split(' ').pop()).join()");
    let update = || {
        browser.run(
            "const registration = await navigator.serviceWorker.ready;
            await registration.update();
            const worker = registration.installing;
            if (worker) await new Promise((resolve) => { worker.onstatechange = resolve; });
            return Boolean(registration.waiting)",
        )
    };
    browser.open("");
    browser.run("await navigator.serviceWorker.ready");
    browser.open("");
    let worker = std::fs::read_to_string(crate::root().join("target/web/worker.js")).unwrap();
    let next = format!("const VERSION = 'next';{}", worker.split_once(';').unwrap().1);
    browser.server.replace("worker.js", Some(next.as_bytes()));
    browser.server.replace("sound.js", Some(b"// half uploaded"));
    assert_eq!(update(), false);
    browser.server.restore("sound.js");
    assert_eq!(update(), true);
    assert!(browser.says("Play") && versions() != "next");
    // A launch that comes before the last page is quite gone leaves it to the next.
    browser.eventually("the old version to go", || {
        browser.open("");
        versions() == "next"
    });
}

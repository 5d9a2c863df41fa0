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

/// How many colours a frame of the game has, among a few thousand of its pixels.
const COUNT_COLOURS: &str = "return new Promise(done => requestAnimationFrame(() => {
    const canvas = document.querySelector('canvas');
    const gl = canvas.getContext('webgl');
    const pixels = new Uint8Array(4 * canvas.width * canvas.height);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    done(new Set(new Uint32Array(pixels.buffer).filter((_, at) => at % 97 == 0)).size);
}))";

#[test]
#[ignore = "needs a browser and web/build"]
fn a_driver_that_refuses_a_shader_or_a_render_target_gets_low_and_a_notice() {
    let spoil_a_shader = "const set = WebGLRenderingContext.prototype.shaderSource;
        WebGLRenderingContext.prototype.shaderSource = function (shader, text) {
            set.call(this, shader, text.includes('Ramp0') ? 'refused' : text);
        }";
    let spoil_targets = "WebGLRenderingContext.prototype.checkFramebufferStatus = () => 0x8CDD";
    let browser = Browser::new();
    for (script, refused) in
        [("", None), (spoil_a_shader, Some("a shader")), (spoil_targets, Some("a render target"))]
    {
        browser.server.run_first(script);
        browser.open("");
        match refused {
            Some(what) => browser.await_words(&format!("refused {what}, so quality stays on Low")),
            None => assert!(!browser.says("refused")),
        }
        browser.tap(&[ENTER]);
        browser.await_words("Room 1");
        browser.eventually("a room to show", || browser.run(COUNT_COLOURS).as_u64() > Some(400));
        browser.run("localStorage.clear()");
    }
}

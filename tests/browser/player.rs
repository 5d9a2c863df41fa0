//! What a player does with the game in a browser, and what they see.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use ten_rounds::Replay;

use crate::server::Server;
use crate::webdriver::{PLAIN_HOST, Session, comes_true};

// WebDriver's names for keys that type nothing.
pub const ENTER: char = '\u{e006}';
pub const CONTROL: char = '\u{e009}';
pub const ESCAPE: char = '\u{e00c}';
pub const RIGHT: char = '\u{e014}';
pub const DOWN: char = '\u{e015}';

/// Waits for half a second of the game's time, in which a stalled frame counts for next to nothing.
const SETTLE: &str = "
    for (let left = 500, last = await new Promise(requestAnimationFrame); left > 0; ) {
        const now = await new Promise(requestAnimationFrame);
        left -= now - last < 190 ? now - last : 16;
        last = now;
    }";

pub struct Browser {
    pub driver: Session,
    pub server: Server,
    host: &'static str,
    downloads: TempDir,
}

impl Browser {
    pub fn new() -> Self {
        let downloads = tempfile::tempdir().unwrap();
        let driver = Session::new(downloads.path());
        // Few pixels, for they are drawn in software.
        driver.post("/window/rect", json!({ "width": 640, "height": 560 }));
        Self { driver, server: Server::new(), host: "127.0.0.1", downloads }
    }

    /// Its pages have no Web Locks and no `navigator.clipboard`.
    pub fn on_plain_http() -> Self {
        Self { host: PLAIN_HOST, ..Self::new() }
    }

    /// Later calls go to it. Returns the tab that they went to before.
    pub fn new_tab(&self) -> Value {
        let tab = self.driver.post("/window/new", json!({ "type": "tab" }))["handle"].take();
        self.switch_to(&tab)
    }

    /// Likewise.
    pub fn switch_to(&self, tab: &Value) -> Value {
        let before = self.driver.get("/window");
        self.driver.post("/window", json!({ "handle": tab }));
        before
    }

    pub fn close_tab_and_go_to(&self, tab: &Value) {
        self.driver.delete("/window");
        self.driver.post("/window", json!({ "handle": tab }));
    }

    /// Runs the body of an async function in the page.
    #[track_caller]
    pub fn run(&self, body: &str) -> Value {
        let script = format!("return (async () => {{ {body} }})()");
        self.driver.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> Value {
        self.run(&format!("return {expression}"))
    }

    #[track_caller]
    pub fn eventually(&self, what: &str, holds: impl FnMut() -> bool) {
        let came_true = comes_true(holds);
        assert!(
            came_true,
            "waited for {what}; the page says {:?}; {}",
            self.message(),
            self.errors()
        );
    }

    pub fn visit(&self, query: &str) {
        let url = format!("http://{}:{}/{query}", self.host, self.server.port);
        self.driver.post("/url", json!({ "url": url }));
    }

    /// Visits it, and waits for the game.
    #[track_caller]
    pub fn open(&self, query: &str) {
        self.visit(query);
        self.eventually("the game to load", || self.evaluate("!!window.tenRounds") == true);
        self.settle();
    }

    /// After this, a press is no longer taken for a stray one.
    pub fn settle(&self) {
        self.run(SETTLE);
    }

    pub fn key(&self, key: char, is_down: bool) {
        let kind = if is_down { "keyDown" } else { "keyUp" };
        let keys =
            json!({ "type": "key", "id": "keys", "actions": [{ "type": kind, "value": key }] });
        self.driver.post("/actions", json!({ "actions": [keys] }));
    }

    pub fn tap(&self, keys: &[char]) {
        for key in keys {
            self.key(*key, true);
            self.key(*key, false);
            self.settle();
        }
    }

    pub fn mouse(&self, actions: Value) {
        let mouse = json!({ "type": "pointer", "id": "mouse", "actions": actions });
        self.driver.post("/actions", json!({ "actions": [mouse] }));
    }

    /// At a place in the 960 by 720 area that menus are laid out in.
    pub fn click(&self, x: i32, y: i32) {
        let place = self.run(&format!(
            "const scale = Math.min(innerWidth / 960, innerHeight / 720);
            return [innerWidth / 2 + ({x} - 480) * scale, innerHeight / 2 + ({y} - 360) * scale].map(Math.round)"
        ));
        self.mouse(json!([
            { "type": "pointerMove", "x": place[0], "y": place[1] },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]));
        self.settle();
    }

    /// Whether the game's screen has these words, in any case.
    pub fn says(&self, words: &str) -> bool {
        let text = self.evaluate("tenRounds.screenText()");
        text.as_str().unwrap().to_lowercase().contains(&words.to_lowercase())
    }

    #[track_caller]
    pub fn await_words(&self, words: &str) {
        if !comes_true(|| self.says(words)) {
            panic!("waited for {words:?}, but it says {}", self.evaluate("tenRounds.screenText()"));
        }
    }

    /// What the page shows in place of the game.
    pub fn message(&self) -> String {
        let text = self.run("const box = document.getElementById('message'); return box.hidden ? '' : box.innerText");
        text.as_str().unwrap().into()
    }

    /// All that this tab has logged as an error or thrown.
    pub fn errors(&self) -> String {
        self.evaluate("sessionStorage.errors ?? ''").as_str().unwrap().into()
    }

    /// A document of the game's store; null while there is none.
    pub fn stored(&self, name: &str) -> Value {
        self.evaluate(&format!("JSON.parse(localStorage.getItem('ten-rounds/{name}'))"))
    }

    pub fn stored_coins(&self) -> u64 {
        self.stored("profile.json")["coins"].as_u64().unwrap_or(0)
    }

    pub fn suspended_trial(&self) -> Replay {
        let text = "localStorage.getItem('ten-rounds/suspended/trial.replay')";
        let bytes = self.evaluate(&format!("Array.from({text}, (letter) => letter.charCodeAt(0))"));
        Replay::from_bytes(&serde_json::from_value::<Vec<u8>>(bytes).unwrap()).unwrap()
    }

    /// Flying right crosses the pad.
    #[track_caller]
    pub fn start_the_fight(&self) {
        self.key('d', true);
        (0..4).for_each(|_| self.settle());
        self.key('d', false);
    }

    /// Keys alone aim themselves. The room pays 200 coins.
    #[track_caller]
    pub fn clear_room_1(&self) {
        self.key('j', true);
        self.start_the_fight();
        self.await_words("Room 1 cleared");
        self.key('j', false);
        self.settle();
    }

    /// From a fight or its cards, to the end screen.
    pub fn abandon(&self) {
        self.tap(&[ESCAPE]);
        self.click(190, 458);
        self.tap(&[RIGHT, ENTER]);
        self.await_words("Abandoned");
    }

    /// From a fight or its cards. Returns the file's name too.
    pub fn download(&self) -> (String, Replay) {
        self.tap(&[ESCAPE, DOWN, DOWN, DOWN, ENTER]);
        self.downloaded("replay", |bytes| Replay::from_bytes(bytes).ok())
    }

    pub fn pick_file(&self, path: &std::path::Path) {
        let input =
            self.driver.post("/element", json!({ "using": "css selector", "value": "#file" }));
        let input = input.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.driver.post(&format!("/element/{input}/value"), json!({ "text": path }));
    }

    /// Waits for a file with this extension that `read` accepts.
    pub fn downloaded<T>(&self, extension: &str, read: impl Fn(&[u8]) -> Option<T>) -> (String, T) {
        let mut found = None;
        self.eventually("the download", || {
            let files = fs::read_dir(&self.downloads).unwrap().map(|entry| entry.unwrap().path());
            let mut files = files.filter(|path| path.extension().is_some_and(|it| it == extension));
            found = files.find_map(|path| Some((read(&fs::read(&path).ok()?)?, path)));
            found.is_some()
        });
        let (contents, path) = found.unwrap();
        fs::remove_file(&path).unwrap();
        (path.file_name().unwrap().to_str().unwrap().into(), contents)
    }
}

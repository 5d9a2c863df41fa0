//! A real Chromium, driven through its DevTools pipe, and a server on this machine for it to load from.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

const FLAGS: &str = "--headless --remote-debugging-pipe --use-angle=swiftshader --enable-unsafe-swiftshader \
    --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Serves `target/web` until the test ends, and returns its address.
fn serve() -> String {
    assert!(root().join("target/web/index.html").exists(), "run web/build first");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/", listener.local_addr().unwrap());
    let answer = |mut stream: std::net::TcpStream| {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok);
        let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let path = request.first()?.split([' ', '?']).nth(1)?.rsplit('/').next()?;
        let name = if path.is_empty() { "index.html" } else { path };
        let kind = match name.rsplit('.').next()? {
            "wasm" => "application/wasm",
            "js" => "text/javascript",
            "svg" => "image/svg+xml",
            _ => "text/html",
        };
        let body = fs::read(root().join("target/web").join(name)).ok()?;
        write!(stream, "HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\n\r\n").ok()?;
        stream.write_all(&body).ok()
    };
    std::thread::spawn(move || {
        listener.incoming().flatten().for_each(|it| drop(std::thread::spawn(move || answer(it))))
    });
    address
}

pub struct Chromium {
    process: Child,
    output: BufReader<ChildStdout>,
    folder: TempDir,
    address: String,
    session: Value,
    last_id: u64,
    /// All that the page has logged as an error or thrown.
    pub errors: Vec<String>,
}

impl Drop for Chromium {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Chromium {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        // It reads from descriptor 3 and writes to 4. As root it will not start inside its sandbox.
        let line = format!(
            "exec chromium {FLAGS} $([ $(id -u) = 0 ] && echo --no-sandbox) --user-data-dir=profile 3<&0 4>&1 >/dev/null 2>&1"
        );
        let mut shell = Command::new("sh");
        shell.args(["-c", &line]).current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = shell.spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self {
            process,
            output,
            folder,
            address: serve(),
            session: Value::Null,
            last_id: 0,
            errors: Vec::new(),
        };
        browser.call(
            "Browser.setDownloadBehavior",
            json!({ "behavior": "allow", "downloadPath": browser.path("") }),
        );
        browser.new_tab();
        browser
    }

    /// Later calls go to it.
    pub fn new_tab(&mut self) {
        self.session = Value::Null;
        let target =
            self.call("Target.createTarget", json!({ "url": "about:blank" }))["targetId"].take();
        self.session = self.call("Target.attachToTarget", json!({ "targetId": target, "flatten": true }))["sessionId"].take();
        for domain in ["Runtime", "Log", "Page"] {
            self.call(&format!("{domain}.enable"), json!({}));
        }
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({ "width": 960, "height": 720, "deviceScaleFactor": 1, "mobile": false }),
        );
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        let mut request = json!({ "id": self.last_id, "method": method, "params": params });
        if !self.session.is_null() {
            request["sessionId"] = self.session.clone();
        }
        self.process.stdin.as_mut().unwrap().write_all(format!("{request}\0").as_bytes()).unwrap();
        loop {
            let mut bytes = Vec::new();
            self.output.read_until(0, &mut bytes).unwrap();
            bytes.pop().expect("Chromium is installed and running");
            let mut message: Value = serde_json::from_slice(&bytes).unwrap();
            if message["id"] == self.last_id {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            let params = &message["params"];
            if params["type"] == "error"
                || params["entry"]["level"] == "error"
                || message["method"] == "Runtime.exceptionThrown"
            {
                self.errors.push(params.to_string());
            }
        }
    }

    pub fn evaluate(&mut self, expression: &str) -> Value {
        let mut result = self.call(
            "Runtime.evaluate",
            json!({ "expression": expression, "returnByValue": true, "awaitPromise": true }),
        );
        assert!(result["exceptionDetails"].is_null(), "{result}");
        result["result"]["value"].take()
    }

    #[track_caller]
    pub fn eventually(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        for _ in 0..1200 {
            if holds(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        panic!("waited two minutes for {what}; errors: {:?}", self.errors);
    }

    /// Waits for the game to draw this many.
    pub fn frames(&mut self, count: u32) {
        self.evaluate(&format!("(async () => {{ for (let n = 0; n < {count}; n++) await new Promise(requestAnimationFrame); }})()"));
    }

    pub fn open(&mut self, query: &str) {
        self.evaluate("window.tenRounds = undefined");
        self.call("Page.navigate", json!({ "url": format!("{}{query}", self.address) }));
        self.eventually("the game to load", |it| it.evaluate("!!window.tenRounds") == true);
        self.frames(5);
    }

    /// By its `KeyboardEvent.code`.
    pub fn key(&mut self, code: &str, down: bool) {
        let kind = if down { "rawKeyDown" } else { "keyUp" };
        self.call("Input.dispatchKeyEvent", json!({ "type": kind, "code": code, "key": code }));
    }

    pub fn tap(&mut self, codes: &[&str]) {
        for code in codes {
            [true, false].into_iter().for_each(|down| self.key(code, down));
            self.frames(3);
        }
    }

    /// A document of the game's store; null while there is none.
    pub fn stored(&mut self, name: &str) -> Value {
        self.evaluate(&format!("JSON.parse(localStorage.getItem('ten-rounds/{name}'))"))
    }
}

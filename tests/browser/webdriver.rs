//! A real Chromium or Firefox, driven through WebDriver. `TEST_BROWSER=firefox` picks the second.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

/// The browser is told that this is this machine. Unlike `localhost` it is no secure context.
pub const PLAIN_HOST: &str = "ten-rounds.test";

const CHROMIUM_FLAGS: &str = "--headless --use-angle=swiftshader --enable-unsafe-swiftshader \
    --disable-quic --no-first-run --disable-background-networking --disable-component-update \
    --disable-sync --no-proxy-server";

pub fn is_firefox() -> bool {
    match std::env::var("TEST_BROWSER").as_deref() {
        Ok("firefox") => true,
        Ok("chromium") | Err(_) => false,
        Ok(other) => panic!("TEST_BROWSER is `chromium` or `firefox`, not `{other}`"),
    }
}

/// Ends with the test, however that ends.
struct Process(Child);

impl Process {
    fn spawn(command: &mut Command) -> Self {
        let child = command.stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Session {
    client: ureq::Agent,
    address: String,
    _driver: Process,
    _servers: Option<[Process; 2]>,
}

impl Session {
    /// Downloads go to `folder`.
    pub fn new(folder: &Path) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let program = if is_firefox() { "geckodriver" } else { "chromedriver" };
        let mut driver = Command::new(program);
        driver.arg(format!("--port={port}")).stdout(Stdio::null());
        let servers =
            is_firefox().then(|| [display_for(&mut driver), sound_for(&mut driver, folder)]);
        let options = if is_firefox() { firefox(folder) } else { chromium(folder) };
        let driver = Process::spawn(&mut driver);
        assert!(
            comes_true(|| TcpStream::connect(("127.0.0.1", port)).is_ok()),
            "{program} listens"
        );

        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let config = config.timeout_global(Some(Duration::from_secs(180)));
        let mut session = Self {
            client: config.build().into(),
            address: format!("http://127.0.0.1:{port}/session"),
            _driver: driver,
            _servers: servers,
        };
        let opened = session.post("", json!({ "capabilities": { "alwaysMatch": options } }));
        session.address += &format!("/{}", opened["sessionId"].as_str().unwrap());
        session.post("/timeouts", json!({ "script": 120_000 }));
        session
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        value_of(path, self.client.get(format!("{}{path}", self.address)).call())
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        let request = self.client.post(format!("{}{path}", self.address));
        value_of(path, request.content_type("application/json").send(body.to_string()))
    }

    #[track_caller]
    pub fn delete(&self, path: &str) -> Value {
        value_of(path, self.client.delete(format!("{}{path}", self.address)).call())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // This closes the browser.
        let _ = self.client.delete(&self.address).call();
    }
}

#[track_caller]
fn value_of(path: &str, response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Value {
    let mut response = response.unwrap();
    let text = response.body_mut().read_to_string().unwrap();
    assert!(response.status().is_success(), "{path}: {text}");
    serde_json::from_str::<Value>(&text).unwrap()["value"].take()
}

/// Gives up after two minutes.
pub fn comes_true(mut holds: impl FnMut() -> bool) -> bool {
    let start = std::time::Instant::now();
    while !holds() {
        if start.elapsed() > Duration::from_secs(120) {
            return false;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    true
}

fn chromium(downloads: &Path) -> Value {
    let mut flags: Vec<String> = CHROMIUM_FLAGS.split_whitespace().map(Into::into).collect();
    flags.push(format!("--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"));
    // As root it will not start inside its sandbox.
    if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
        flags.push("--no-sandbox".into());
    }
    let preferences = json!({
        "download.default_directory": downloads,
        "profile.default_content_setting_values.automatic_downloads": 1,
    });
    json!({ "goog:chromeOptions": { "args": flags, "prefs": preferences } })
}

fn firefox(downloads: &Path) -> Value {
    let preferences = json!({
        "browser.download.dir": downloads,
        "browser.download.folderList": 2,
        "browser.download.alwaysOpenPanel": false,
        "network.dns.localDomains": PLAIN_HOST,
        "network.proxy.type": 0,
        "webgl.force-enabled": true,
        // Otherwise it asks the user, with a menu that a test cannot reach.
        "dom.events.testing.asyncClipboard": true,
    });
    json!({ "moz:firefoxOptions": { "args": ["-headless"], "prefs": preferences } })
}

/// Even when headless, Firefox needs an X server for WebGL.
fn display_for(driver: &mut Command) -> Process {
    let mut server = Command::new("Xvfb");
    server.args("-displayfd 1 -screen 0 1280x900x24 -noreset -nolisten tcp".split(' '));
    let mut server = Process::spawn(server.stdout(Stdio::piped()));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    driver.env("DISPLAY", format!(":{number}"));
    server
}

/// Without a sound server, Firefox never starts a page's sound. This one plays to nowhere.
fn sound_for(driver: &mut Command, folder: &Path) -> Process {
    let socket = folder.join("sound");
    let mut server = Command::new("pulseaudio");
    server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--load=module-null-sink"]);
    let listen =
        format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    server.arg(format!("--load={listen}")).env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
    let server = Process::spawn(&mut server);
    assert!(comes_true(|| socket.exists()), "PulseAudio listens");
    driver.env("PULSE_SERVER", format!("unix:{}", socket.display()));
    server
}

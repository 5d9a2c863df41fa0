//! An X server of its own, a data folder, and the game running in them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use ten_rounds::{Replay, Run};

const SOUND_TO_FILE: &str =
    r#"pcm.!default { type file; slave.pcm { type null }; file "sound.raw"; format "raw" }"#;

/// Ends with the test, however that ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Option<Process>,
    /// While there is one, the game is told of it and not of the X server.
    pub compositor: Option<Process>,
    _server: Option<Process>,
    display: String,
    folder: TempDir,
}

pub fn wait(seconds: f32) {
    sleep(Duration::from_secs_f32(seconds));
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    assert!(
        (0..1200).any(|_| holds() || {
            wait(0.05);
            false
        }),
        "waited a minute for {what}"
    );
}

impl Desktop {
    /// With no sound device, until [`Self::capture_sound`].
    pub fn new() -> Self {
        Self::with_screen("1280x720")
    }

    pub fn with_screen(size: &str) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(format!("-displayfd 1 -screen 0 {size}x24 -noreset -nolisten tcp").split(' '));
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: Some(server), display: format!(":{number}"), ..Self::without_x() }
    }

    pub fn without_x() -> Self {
        let desktop = Self {
            game: None,
            compositor: None,
            _server: None,
            display: String::new(),
            folder: tempfile::tempdir().unwrap(),
        };
        desktop.write("alsa.conf", "");
        desktop
    }

    pub fn capture_sound(&self) {
        self.write("alsa.conf", SOUND_TO_FILE);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// Null while there is no such file.
    pub fn json(&self, name: &str) -> Value {
        fs::read(self.path(name))
            .map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap())
    }

    pub fn verified(&self, name: &str) -> Run {
        Replay::from_bytes(&fs::read(self.path(name)).unwrap()).unwrap().verify().unwrap()
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.folder.path());
        command.env("DISPLAY", &self.display).env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command.env("XDG_RUNTIME_DIR", self.folder.path()).env("WAYLAND_DISPLAY", "wayland");
        if self.compositor.is_some() && program == binary() {
            command.env_remove("DISPLAY");
        }
        command
    }

    /// Returns what it has printed.
    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program, arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{program} {arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8_lossy(&output.stdout).into()
    }

    /// Does not wait for the window.
    pub fn start(&mut self, arguments: &str) {
        let mut game = self.command(&binary(), &format!("--data-dir . {arguments}"));
        self.game = Some(Process(game.spawn().unwrap()));
    }

    pub fn launch(&mut self, arguments: &str) {
        self.start(arguments);
        let mut search = self.command("xdotool", "search --onlyvisible --name Ten");
        eventually("the window", || search.output().unwrap().status.success());
        wait(1.5);
    }

    /// Runs xdotool, and gives the game a few frames to answer.
    pub fn input(&self, arguments: &str) {
        self.run("xdotool", arguments);
        wait(0.3);
    }

    pub fn click(&self, (x, y): (u32, u32)) {
        self.input(&format!("mousemove {x} {y} click 1"));
    }

    /// By a name such as `TERM`.
    pub fn signal(&self, name: &str) {
        self.run("kill", &format!("-{name} {}", self.game.as_ref().unwrap().0.id()));
    }

    pub fn await_exit(&mut self) {
        let mut game = self.game.take().unwrap();
        eventually("the game to exit", || game.0.try_wait().unwrap().is_some());
        assert!(game.0.wait().unwrap().success());
    }

    pub fn quit_from_fight(&mut self) {
        self.input("key Escape");
        self.click((350, 394));
        self.await_exit();
    }
}

/// The game under test, which may be an installed one.
pub fn binary() -> String {
    std::env::var("TEN_ROUNDS_BINARY").unwrap_or(env!("CARGO_BIN_EXE_ten-rounds").into())
}

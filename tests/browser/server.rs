//! A server on this machine for `target/web`, which can be told to serve it badly.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use crate::root;

/// What is served in place of a file. `None` is a 404.
type Overrides = Mutex<BTreeMap<String, Option<Vec<u8>>>>;

/// It serves until the test ends.
pub struct Server {
    pub port: u16,
    overrides: Arc<Overrides>,
    is_stopped: Arc<AtomicBool>,
}

impl Server {
    pub fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            port: listener.local_addr().unwrap().port(),
            overrides: Arc::default(),
            is_stopped: Arc::default(),
        };
        server.run_first("");
        let overrides = server.overrides.clone();
        let is_stopped = server.is_stopped.clone();
        std::thread::spawn(move || {
            for stream in
                listener.incoming().flatten().take_while(|_| !is_stopped.load(Ordering::SeqCst))
            {
                let overrides = overrides.clone();
                std::thread::spawn(move || answer(stream, &overrides));
            }
        });
        server
    }

    pub fn replace(&self, name: &str, body: Option<&[u8]>) {
        self.overrides.lock().unwrap().insert(name.into(), body.map(Into::into));
    }

    /// It answers no other request, and closes its port.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::SeqCst);
    }

    pub fn restore(&self, name: &str) {
        self.overrides.lock().unwrap().remove(name);
    }

    /// From now on the page runs the probes, and then this script, before any of its own.
    pub fn run_first(&self, script: &str) {
        let page = fs::read_to_string(root().join("target/web/index.html"));
        let first = format!("<script>{}{script}</script><title>", include_str!("probes.js"));
        let page = page.expect("web/build has been run").replacen("<title>", &first, 1);
        self.replace("index.html", Some(page.as_bytes()));
    }
}

fn answer(mut stream: TcpStream, overrides: &Overrides) -> Option<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let path = request.first()?.split([' ', '?']).nth(1)?.rsplit('/').next()?;
    let name = if path.is_empty() { "index.html" } else { path };
    let kind = match name.rsplit('.').next()? {
        "wasm" => "application/wasm",
        "js" => "text/javascript",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        _ => "text/html",
    };
    let overridden = overrides.lock().unwrap().get(name).cloned();
    let body = overridden.unwrap_or_else(|| fs::read(root().join("target/web").join(name)).ok());
    let status = if body.is_some() { "200 OK" } else { "404 Not Found" };
    write!(stream, "HTTP/1.0 {status}\r\nContent-Type: {kind}\r\nCache-Control: no-store\r\n\r\n")
        .ok()?;
    stream.write_all(&body.unwrap_or_default()).ok()
}

//! Ctrl+C, SIGTERM and SIGHUP ask the game to quit, as closing its window does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::failure::tell;

/// A game that gets no frame in this time, or whose disk hangs, is ended without saving.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct QuitSignal(Arc<AtomicBool>);

impl QuitSignal {
    pub fn listen() -> Self {
        let has_come = Arc::new(AtomicBool::new(false));
        let flag = has_come.clone();
        // The handler has a thread of its own.
        let installed = ctrlc::set_handler(move || {
            flag.store(true, Ordering::Relaxed);
            std::thread::sleep(PATIENCE);
            tell("The game did not answer the signal, so it ends at its last save.");
            std::process::exit(1);
        });
        if let Err(error) = installed {
            tell(format_args!("A signal will not suspend the run: {error}"));
        }
        Self(has_come)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

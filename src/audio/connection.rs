//! Holds on to a device that may be missing at first, or go away.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

type Open<Device> = Arc<dyn Fn() -> Option<Device> + Send + Sync>;

pub struct Connection<Device> {
    open: Open<Device>,
    device: Option<Device>,
    /// Opening can take longer than a frame, so each later try has a thread.
    attempt: Option<JoinHandle<Option<Device>>>,
}

impl<Device: Send + 'static> Connection<Device> {
    pub fn new(open: impl Fn() -> Option<Device> + Send + Sync + 'static) -> Self {
        Self { device: open(), open: Arc::new(open), attempt: None }
    }

    pub fn device(&mut self) -> Option<&mut Device> {
        self.device.as_mut()
    }

    pub fn close(&mut self) {
        self.device = None;
    }

    /// Call it each frame.
    pub fn maintain(&mut self, is_lost: impl FnOnce(&mut Device) -> bool) {
        self.device.take_if(is_lost);
        if let Some(attempt) = self.attempt.take_if(|attempt| attempt.is_finished()) {
            self.device = attempt.join().ok().flatten();
        }
        if self.device.is_none() && self.attempt.is_none() {
            let open = self.open.clone();
            let attempt = move || {
                thread::sleep(RETRY_INTERVAL);
                open()
            };
            self.attempt = thread::Builder::new().name("find sound".into()).spawn(attempt).ok();
        }
    }
}

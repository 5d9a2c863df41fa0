//! Pads on Linux, read straight from evdev. One thread looks for them, and each gets a thread of its own.

use std::collections::BTreeSet;
use std::os::unix::fs::DirEntryExt;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{fs, io, thread};

use evdev::Device;

use super::evdev_mapping::{AxisInfo, Description, Mapping};
use super::state::PadReport;
use crate::controls::PadId;

const SEARCH_INTERVAL: Duration = Duration::from_secs(1);
/// While no frames are drawn, the readers wait at this many.
const MOST_UNREAD: usize = 1024;

pub fn start() -> Receiver<PadReport> {
    let (sender, receiver) = mpsc::sync_channel(MOST_UNREAD);
    spawn(move || search(&sender));
    receiver
}

/// Without the thread there is simply no pad.
fn spawn(work: impl FnOnce() + Send + 'static) {
    let _ = thread::Builder::new().name("gamepad".into()).spawn(work);
}

fn search(reports: &SyncSender<PadReport>) {
    // By inode, which is new for a device that is plugged in again under the same name.
    let mut opened = BTreeSet::new();
    loop {
        for entry in fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let is_event_device = entry.file_name().as_encoded_bytes().starts_with(b"event");
            if !is_event_device || opened.contains(&entry.ino()) {
                continue;
            }
            // One that cannot be opened is tried again, for udev grants access a moment later.
            let Ok(device) = Device::open(entry.path()) else { continue };
            opened.insert(entry.ino());
            let id = opened.len();
            let reports = reports.clone();
            if let Some(mapping) = describe(&device).ok().as_ref().and_then(Mapping::of) {
                spawn(move || read(id, device, mapping, &reports));
            }
        }
        thread::sleep(SEARCH_INTERVAL);
    }
}

fn read(id: PadId, mut device: Device, mut mapping: Mapping, reports: &SyncSender<PadReport>) {
    loop {
        let report = match next_description(&mut device) {
            Ok(description) => PadReport::State(id, mapping.read(&description)),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(_) => PadReport::Lost(id),
        };
        let is_lost = report == PadReport::Lost(id);
        if reports.send(report).is_err() || is_lost {
            return;
        }
    }
}

/// Waits for the device to report something.
fn next_description(device: &mut Device) -> io::Result<Description> {
    device.fetch_events()?.for_each(drop);
    describe(device)
}

fn describe(device: &Device) -> io::Result<Description> {
    let axes = device.get_absinfo()?.map(|(code, info)| AxisInfo {
        code,
        value: info.value(),
        minimum: info.minimum(),
        maximum: info.maximum(),
    });
    Ok(Description {
        vendor: device.input_id().vendor(),
        keys: device.supported_keys().into_iter().flatten().collect(),
        held: device.get_key_state()?,
        axes: axes.collect(),
    })
}

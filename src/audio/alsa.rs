//! Output on Linux. ALSA is loaded at run time, so building needs no development package.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use kira::backend::{Backend, Renderer};
use libloading::Library;

use super::SAMPLE_RATE;
use super::output::Speakers;

const BLOCK_FRAMES: usize = 441;
const LATENCY: Duration = Duration::from_millis(50);
const PLAYBACK: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

/// Never unloaded: ALSA would lose the configuration that it has read, at each try for a device.
static LIBRARY: LazyLock<Option<Library>> = LazyLock::new(|| {
    // SAFETY: loading ALSA runs nothing that asks anything of its caller.
    unsafe { Library::new("libasound.so.2") }.ok()
});

struct Device {
    pcm: Pcm,
    write: Write,
    recover: Recover,
    close: Close,
}

// SAFETY: an ALSA handle may move between threads, and only its owner ever uses this one.
unsafe impl Send for Device {}

impl Device {
    fn open() -> Option<Self> {
        // Having no sound card is no reason for a page of messages.
        extern "C" fn stay_quiet() {}

        let library = LIBRARY.as_ref()?;
        // SAFETY: the types above are those of alsa/pcm.h, and the library outlives the pointers.
        unsafe {
            library.get::<SetErrorHandler>("snd_lib_error_set_handler").ok()?(stay_quiet);
            let set_params = *library.get::<SetParams>("snd_pcm_set_params").ok()?;
            let write = *library.get::<Write>("snd_pcm_writei").ok()?;
            let recover = *library.get::<Recover>("snd_pcm_recover").ok()?;
            let close = *library.get::<Close>("snd_pcm_close").ok()?;
            let mut pcm = std::ptr::null_mut();
            if library.get::<Open>("snd_pcm_open").ok()?(&mut pcm, c"default".as_ptr(), PLAYBACK, 0)
                < 0
            {
                return None;
            }
            let device = Self { pcm, write, recover, close };
            let micros = LATENCY.as_micros() as c_uint;
            let status =
                set_params(pcm, SIGNED_16_LITTLE_ENDIAN, INTERLEAVED, 2, SAMPLE_RATE, 1, micros);
            (status >= 0).then_some(device)
        }
    }

    /// False once this handle is of no further use.
    fn play(&self, samples: &[[u8; 2]; 2 * BLOCK_FRAMES]) -> bool {
        // SAFETY: the handle is open, and the buffer holds that many stereo frames.
        unsafe {
            let written = (self.write)(self.pcm, samples.as_ptr().cast(), BLOCK_FRAMES as c_ulong);
            written >= 0 || (self.recover)(self.pcm, written as c_int, 1) >= 0
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}

pub struct Alsa {
    device: Option<Device>,
    stop: Arc<AtomicBool>,
    writer: Option<JoinHandle<()>>,
}

impl Backend for Alsa {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        let device = Some(Device::open().ok_or(())?);
        Ok((Self { device, stop: Arc::default(), writer: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        let device = self.device.take().ok_or(())?;
        let stop = self.stop.clone();
        let writer = thread::Builder::new().name("sound".into());
        self.writer = Some(writer.spawn(move || feed(&device, renderer, &stop)).map_err(drop)?);
        Ok(())
    }
}

impl Speakers for Alsa {
    fn is_lost(&mut self) -> bool {
        self.writer.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for Alsa {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.writer.take().map(JoinHandle::join);
    }
}

fn feed(device: &Device, mut renderer: Renderer, stop: &AtomicBool) {
    let block = Duration::from_secs_f64(BLOCK_FRAMES as f64 / f64::from(SAMPLE_RATE));
    let mut mix = [0.0; 2 * BLOCK_FRAMES];
    let mut played_until = Instant::now();
    while !stop.load(Ordering::Relaxed) {
        renderer.on_start_processing();
        renderer.process(&mut mix, 2);
        if !device.play(&mix.map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes())) {
            return;
        }
        // A device that never blocks, such as a file, must not be flooded. The pace is a hair
        // faster than real time, so that a real card's clock always sets it instead.
        played_until = played_until.max(Instant::now()) + block.mul_f32(0.998);
        thread::sleep(played_until.saturating_duration_since(Instant::now() + 2 * LATENCY));
    }
}

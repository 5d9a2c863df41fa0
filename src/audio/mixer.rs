//! Effects, speech and music, each on its own track. Whatever fails to play is silence.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::info::Info;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::sound::{Sound, SoundData};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Tween};

use super::limiter::Limiter;
use super::music::{MusicHandle, Sequencer, panned};
use super::output::Speakers;
use super::synth::{NoteOn, Voice};
use crate::art::Assets;
use crate::art::sound::{Layer, Recording};
use crate::rng::{Purpose, Stream};

const MOST_EFFECTS: usize = 28;
const KEPT_EFFECTS: usize = 10;
const OPEN_HZ: f64 = 18_000.0;
const MUFFLED_HZ: f64 = 450.0;

pub struct Mixer<B: Speakers> {
    manager: AudioManager<B>,
    effects: TrackHandle,
    speech: TrackHandle,
    music: TrackHandle,
    muffler: FilterHandle,
    assets: Assets,
    /// How many copies of each recipe are sounding.
    copies: BTreeMap<String, Arc<AtomicUsize>>,
    speaking: Option<StaticSoundHandle>,
    playing: Option<(String, MusicHandle)>,
    volumes: Option<(f32, f32)>,
    is_muffled: bool,
    rng: Stream,
}

#[cfg(target_arch = "wasm32")]
impl Mixer<super::output::Output> {
    pub fn feed_page(&mut self) {
        self.manager.backend_mut().feed();
    }
}

impl<B: Speakers<Settings: Default>> Mixer<B> {
    /// `None` if there is no device. It is silent until [`Self::set_volumes`].
    pub fn open(assets: Assets) -> Option<Self> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::<Limiter>::default());
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::<B>::new(settings).ok()?;
        let silent = || TrackBuilder::new().volume(Decibels::SILENCE);
        let mut music = silent();
        let muffler = music.add_effect(FilterBuilder::new().cutoff(OPEN_HZ));
        Some(Self {
            effects: manager.add_sub_track(silent().sound_capacity(MOST_EFFECTS)).ok()?,
            speech: manager.add_sub_track(silent()).ok()?,
            music: manager.add_sub_track(music).ok()?,
            manager,
            muffler,
            assets,
            copies: BTreeMap::new(),
            speaking: None,
            playing: None,
            volumes: None,
            is_muffled: false,
            rng: Stream::new("sound", Purpose::Cosmetics, 0),
        })
    }

    pub fn is_lost(&mut self) -> bool {
        self.manager.backend_mut().is_lost()
    }

    #[cfg(test)]
    pub fn speakers(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    /// Only the voices that are kept for what matters are left.
    pub fn is_crowded(&self) -> bool {
        self.effects.num_sounds() + KEPT_EFFECTS >= MOST_EFFECTS
    }

    #[cfg(test)]
    pub fn is_full(&self) -> bool {
        self.effects.num_sounds() >= MOST_EFFECTS
    }

    /// As amplitudes from 0 to 1.
    pub fn set_volumes(&mut self, effects: f32, music: f32) {
        if self.volumes.replace((effects, music)) != Some((effects, music)) {
            let decibels = |level: f32| Decibels((20.0 * level.log10()).max(Decibels::SILENCE.0));
            self.effects.set_volume(decibels(effects), Tween::default());
            self.speech.set_volume(decibels(effects), Tween::default());
            self.music.set_volume(decibels(music), Tween::default());
        }
    }

    pub fn play(&mut self, name: &str, pitch: f32, pan: f32) {
        let Some(recipe) = self.assets.sounds().recipe(name) else { return };
        let copies = self.copies.entry(name.to_owned()).or_default();
        if copies.load(Ordering::Relaxed) >= recipe.voices {
            return;
        }
        let pitch = pitch * (1.0 + self.rng.spread(recipe.pitch_spread));
        let note = NoteOn { pitch, gain: recipe.volume, seconds: 0.0 };
        let voice = |layer: &Layer| Voice::new(*layer, note, self.rng.below(1 << 24) as u32);
        let voices = recipe.layers.iter().map(voice).collect();
        if self.effects.play(Patch { voices, pan, playing: Some(copies.clone()) }).is_ok() {
            copies.fetch_add(1, Ordering::Relaxed);
        }
    }

    /// A newer message cuts off an older one.
    pub fn speak(&mut self, message: &str) {
        if let Some(mut older) = self.speaking.take() {
            older.stop(Tween::default());
        }
        let recording = self.assets.sounds().recording(message);
        self.speaking = recording.and_then(|it| self.speech.play(playable(it)).ok());
    }

    /// `piece` names a score in `assets/music`.
    pub fn play_music(&mut self, piece: &str, intensity: f32, muffled: bool) {
        if self.playing.as_ref().is_none_or(|(playing, _)| *playing != piece) {
            let score = self.assets.sounds().score(piece);
            let handle = score.and_then(|it| self.music.play(Sequencer::new(it.clone())).ok());
            self.playing = handle.map(|handle| (piece.to_owned(), handle));
        }
        if let Some((_, handle)) = &self.playing {
            handle.set_intensity(intensity);
        }
        if std::mem::replace(&mut self.is_muffled, muffled) != muffled {
            let tween = Tween { duration: Duration::from_millis(250), ..Tween::default() };
            self.muffler.set_cutoff(if muffled { MUFFLED_HZ } else { OPEN_HZ }, tween);
        }
    }
}

fn playable(recording: &Recording) -> StaticSoundData {
    let frame = |sample: &i16| Frame::from_mono(f32::from(*sample) / f32::from(i16::MAX));
    StaticSoundData {
        sample_rate: recording.sample_rate,
        frames: recording.samples.iter().map(frame).collect(),
        settings: Default::default(),
        slice: None,
    }
}

/// One effect, synthesised as it plays.
struct Patch {
    voices: Vec<Voice>,
    pan: f32,
    /// The recipe's count, until this copy has left it.
    playing: Option<Arc<AtomicUsize>>,
}

impl Sound for Patch {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        for frame in out {
            *frame =
                panned(self.voices.iter_mut().map(|voice| voice.next(dt as f32)).sum(), self.pan);
        }
        if self.finished()
            && let Some(playing) = self.playing.take()
        {
            playing.fetch_sub(1, Ordering::Relaxed);
        }
    }

    fn finished(&self) -> bool {
        self.voices.iter().all(Voice::is_finished)
    }
}

impl SoundData for Patch {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_recipe_is_audible_ends_and_leaves_headroom() {
        for (name, recipe) in Assets::shipped().sounds().recipes() {
            let note = NoteOn { pitch: 1.0, gain: recipe.volume, seconds: 0.0 };
            let mut voices: Vec<_> =
                (1..).zip(&recipe.layers).map(|(n, it)| Voice::new(*it, note, n)).collect();
            let mut next =
                || voices.iter_mut().map(|voice| voice.next(1.0 / 44_100.0)).sum::<f32>();
            let peak = (0..6 * 44_100).map(|_| next().abs()).fold(0.0, f32::max);
            assert!((0.03..0.9).contains(&peak), "{name} peaks at {peak}");
            assert!(voices.iter().all(Voice::is_finished), "{name} goes on");
        }
    }

    #[test]
    fn the_three_messages_are_short() {
        let assets = Assets::shipped();
        for message in ["warning", "shutdown", "recovery"] {
            let recording = assets.sounds().recording(message).unwrap();
            assert!(playable(recording).duration() < Duration::from_millis(1500));
        }
    }
}

//! Playing a score live, with tracks that fade in and out as the fight heats up.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::synth::{NoteOn, Voice};
use crate::art::sound::Score;

/// The echo has room for this rate from the start, so that the sound thread seldom allocates.
const USUAL_HIGHEST_RATE: f32 = 96_000.0;
const MOST_VOICES: usize = 48;
const FADE_SECONDS: f32 = 1.2;
/// An intensity below any track's: the piece fades out and then ends.
const STOP: f32 = -1.0;

/// Sets the intensity. Dropping it fades the piece out.
pub struct MusicHandle(Arc<AtomicU32>);

impl MusicHandle {
    pub fn set_intensity(&self, intensity: f32) {
        self.0.store(intensity.to_bits(), Ordering::Relaxed);
    }
}

impl Drop for MusicHandle {
    fn drop(&mut self) {
        self.set_intensity(STOP);
    }
}

pub struct Sequencer {
    score: Arc<Score>,
    intensity: Arc<AtomicU32>,
    levels: Vec<f32>,
    /// With the track that each belongs to.
    voices: Vec<(usize, Voice)>,
    step: usize,
    until_step: f32,
    echo: Vec<Frame>,
    echo_at: usize,
    stopped_for: f32,
}

impl Sequencer {
    pub fn new(score: Arc<Score>) -> Self {
        Self {
            intensity: Arc::default(),
            levels: vec![0.0; score.tracks.len()],
            voices: Vec::with_capacity(MOST_VOICES),
            step: 0,
            until_step: 0.0,
            echo: Vec::with_capacity((score.echo_seconds * USUAL_HIGHEST_RATE) as usize + 1),
            echo_at: 0,
            stopped_for: 0.0,
            score,
        }
    }

    /// The rate is the device's, and changes with it.
    fn fit_echo(&mut self, dt: f32) {
        let length = (self.score.echo_seconds / dt) as usize + 1;
        self.echo.resize(length, Frame::ZERO);
        self.echo_at %= length;
    }

    fn play_step(&mut self) {
        self.voices.retain(|(_, voice)| !voice.is_finished());
        let audible =
            self.score.tracks.iter().enumerate().filter(|(index, _)| self.levels[*index] > 0.0);
        for (index, track) in audible {
            for note in &track.steps[self.step % track.steps.len()] {
                let seconds = note.steps as f32 * self.score.step_seconds;
                let note_on = NoteOn { pitch: note.pitch, gain: note.gain * track.volume, seconds };
                for layer in track.layers.iter().take(MOST_VOICES - self.voices.len()) {
                    let noise_seed = (self.step * MOST_VOICES + self.voices.len()) as u32;
                    self.voices.push((index, Voice::new(*layer, note_on, noise_seed)));
                }
            }
        }
        self.step += 1;
    }
}

impl Sound for Sequencer {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let dt = dt as f32;
        self.fit_echo(dt);
        let intensity = f32::from_bits(self.intensity.load(Ordering::Relaxed));
        let block = dt * out.len() as f32;
        self.stopped_for += if intensity == STOP { block } else { 0.0 };
        for (level, track) in self.levels.iter_mut().zip(&self.score.tracks) {
            let way = if intensity >= track.from_intensity { 1.0 } else { -1.0 };
            *level = (*level + way * block / FADE_SECONDS).clamp(0.0, 1.0);
        }
        for frame in out {
            self.until_step -= dt;
            if self.until_step <= 0.0 {
                self.until_step += self.score.step_seconds;
                self.play_step();
            }
            let echoed = self.echo[self.echo_at];
            let mut send = 0.0;
            *frame = echoed;
            for (index, voice) in &mut self.voices {
                let track = &self.score.tracks[*index];
                let sample = voice.next(dt) * self.levels[*index];
                *frame += panned(sample, track.pan);
                send += sample * track.echo;
            }
            // Each echo comes back on the other side.
            let feedback = self.score.echo_feedback;
            self.echo[self.echo_at] =
                Frame::new(send + echoed.right * feedback, echoed.left * feedback);
            self.echo_at = (self.echo_at + 1) % self.echo.len();
        }
    }

    fn finished(&self) -> bool {
        self.stopped_for > 3.0 * FADE_SECONDS
    }
}

impl SoundData for Sequencer {
    type Error = Infallible;
    type Handle = MusicHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, MusicHandle), Infallible> {
        let handle = MusicHandle(self.intensity.clone());
        Ok((Box::new(self), handle))
    }
}

pub fn panned(sample: f32, pan: f32) -> Frame {
    Frame::new(sample * (1.0 - pan).min(1.0), sample * (1.0 + pan).min(1.0))
}

#[cfg(test)]
mod tests {
    use kira::info::MockInfoBuilder;

    use super::*;

    /// A tick on the left, whose first echo comes on the left after 0.5 s and its second on the right.
    const TICK: &str = r#"
        bpm = 120
        echo_steps = 4
        echo_feedback = 0.5
        instrument.tick.layer = [{ wave = "square", decay_seconds = 0.01 }]
        track.tick = { instrument = "tick", volume = 1, pan = -1, echo = 1, order = "a", pattern.a = "x . . . . . . . . . . . . . . ." }
    "#;

    #[test]
    fn the_echo_is_on_the_beat_at_any_sample_rate() {
        let score = Arc::new(Score::new(&toml::from_str(TICK).unwrap()).unwrap());
        for rate in [22_050, 44_100, 48_000, 192_000] {
            let mut out = vec![Frame::ZERO; 2 * rate];
            let dt = 1.0 / rate as f64;
            Sequencer::new(score.clone()).process(&mut out, dt, &MockInfoBuilder::new().build());
            let seconds = out.iter().position(|frame| frame.right != 0.0).unwrap() as f64 * dt;
            assert!((seconds - 1.0).abs() < 0.001, "{seconds} s at {rate} Hz");
        }
    }
}

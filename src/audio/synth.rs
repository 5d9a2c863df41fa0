//! Playing one layer of a sound: oscillator, drive, filters, envelope.

use std::f32::consts::{PI, TAU};

use crate::art::sound::{Layer, Wave};

/// Pitch and cutoff follow their glides in steps of this many samples.
const CONTROL_STEP: u32 = 32;

/// How a layer is played this time.
#[derive(Clone, Copy, Debug)]
pub struct NoteOn {
    /// Multiplies its pitch.
    pub pitch: f32,
    pub gain: f32,
    pub seconds: f32,
}

#[derive(Clone, Debug)]
pub struct Voice {
    layer: Layer,
    note: NoteOn,
    /// When the attack, the hold and the decay end.
    envelope: [f32; 3],
    samples: u32,
    time: f32,
    step: f32,
    phase: f32,
    fm_phase: f32,
    noise: u32,
    cutoff: f32,
    lowpass: [f32; 2],
    highpass: f32,
}

impl Voice {
    pub fn new(layer: Layer, note: NoteOn, noise_seed: u32) -> Self {
        let attack = layer.attack_seconds.unwrap_or(0.002);
        let held = attack
            + layer.hold_seconds
            + if layer.sustain { (note.seconds - attack).max(0.0) } else { 0.0 };
        Self {
            layer,
            note: NoteOn { gain: note.gain * layer.gain.unwrap_or(1.0), ..note },
            envelope: [attack, held, held + layer.decay_seconds.unwrap_or(0.1)],
            samples: 0,
            time: -layer.delay_seconds,
            step: 0.0,
            phase: 0.0,
            fm_phase: 0.0,
            noise: noise_seed.wrapping_mul(0x9e37_79b9) | 1,
            cutoff: 0.0,
            lowpass: [0.0; 2],
            highpass: 0.0,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.time >= self.envelope[2]
    }

    /// The next sample, `dt` seconds after the last.
    pub fn next(&mut self, dt: f32) -> f32 {
        self.time += dt;
        if self.time < 0.0 || self.is_finished() {
            return 0.0;
        }
        if self.samples.is_multiple_of(CONTROL_STEP) {
            self.glide(dt);
        }
        self.samples += 1;
        let mut sample = self.oscillate();
        if self.layer.drive > 0.0 {
            sample = (sample * (1.0 + self.layer.drive)).tanh();
        }
        self.filter(sample, dt) * self.level() * self.note.gain
    }

    fn glide(&mut self, dt: f32) {
        let layer = &self.layer;
        let part = (self.time / layer.glide_seconds.unwrap_or(self.envelope[2])).min(1.0);
        let glide =
            |from: f32, to: Option<f32>| to.map_or(from, |to| from * (to / from).powf(part));
        self.step = (glide(layer.hz.unwrap_or(440.0), layer.to_hz) * self.note.pitch * dt).min(0.5);
        if let Some(hz) = layer.lowpass_hz {
            self.cutoff = (PI * (glide(hz, layer.to_lowpass_hz) * dt).min(0.45)).tan();
        }
    }

    fn oscillate(&mut self) -> f32 {
        let wrap = |phase: f32| if phase >= 1.0 { phase - 1.0 } else { phase };
        self.phase = wrap(self.phase + self.step);
        let mut phase = self.phase;
        if self.layer.fm_depth > 0.0 {
            self.fm_phase = (self.fm_phase + self.step * self.layer.fm_ratio).fract();
            phase =
                (phase + self.layer.fm_depth / TAU * (TAU * self.fm_phase).sin()).rem_euclid(1.0);
        }
        match self.layer.wave {
            Wave::Sine => (TAU * phase).sin(),
            Wave::Triangle => 1.0 - 4.0 * (wrap(phase + 0.25) - 0.5).abs(),
            Wave::Saw => self.saw(phase),
            Wave::Square => self.saw(wrap(phase + 0.5)) - self.saw(phase),
            Wave::Noise => {
                self.noise ^= self.noise << 13;
                self.noise ^= self.noise >> 17;
                self.noise ^= self.noise << 5;
                self.noise.cast_signed() as f32 / i32::MAX as f32
            }
        }
    }

    /// The jump is rounded off over two samples, which takes out most of the aliasing.
    fn saw(&self, phase: f32) -> f32 {
        let after_jump = (1.0 - phase / self.step).max(0.0);
        let before_jump = (1.0 - (1.0 - phase) / self.step).max(0.0);
        2.0 * phase - 1.0 + after_jump * after_jump - before_jump * before_jump
    }

    fn filter(&mut self, mut sample: f32, dt: f32) -> f32 {
        if self.layer.lowpass_hz.is_some() {
            // A trapezoidal state-variable filter, which stays stable at any cutoff.
            let cutoff = self.cutoff;
            let damping = 1.414 * (1.0 - self.layer.resonance);
            let [band_state, low_state] = self.lowpass;
            let band =
                (band_state + cutoff * (sample - low_state)) / (1.0 + cutoff * (cutoff + damping));
            sample = low_state + cutoff * band;
            self.lowpass = [2.0 * band - band_state, 2.0 * sample - low_state];
        }
        if let Some(hz) = self.layer.highpass_hz {
            let rate = TAU * hz * dt;
            self.highpass += (sample - self.highpass) * rate / (1.0 + rate);
            sample -= self.highpass;
        }
        sample
    }

    fn level(&self) -> f32 {
        let [attacked, held, ended] = self.envelope;
        match self.time {
            time if time < attacked => time / attacked,
            time if time < held => 1.0,
            time => ((ended - time) / (ended - held)).powi(3),
        }
    }
}

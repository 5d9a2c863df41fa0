//! A sound effect as it is written; `assets/sounds.toml` explains the keys.

use std::collections::BTreeMap;

use serde::Deserialize;

pub const LONGEST_SECONDS: f32 = 15.0;
const MOST_LAYERS: usize = 32;

#[derive(Deserialize)]
pub struct RecipesFile {
    pub sound: BTreeMap<String, Recipe>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub volume: f32,
    #[serde(default)]
    pub pitch_spread: f32,
    #[serde(default = "two")]
    pub voices: usize,
    #[serde(rename = "layer")]
    pub layers: Vec<Layer>,
}

impl Recipe {
    pub fn check(&self) -> Result<(), String> {
        within("volume", self.volume, 0.0, 4.0)?;
        within("pitch_spread", self.pitch_spread, 0.0, 0.9)?;
        Layer::check_all(&self.layers)
    }
}

impl Layer {
    pub fn check_all(layers: &[Self]) -> Result<(), String> {
        if layers.len() > MOST_LAYERS {
            return Err(format!("it is over the limit of {MOST_LAYERS} layers"));
        }
        layers.iter().try_for_each(Self::check)
    }

    /// One sample that is no number would silence the whole mix.
    fn check(&self) -> Result<(), String> {
        let pitches = [
            ("hz", self.hz),
            ("to_hz", self.to_hz),
            ("lowpass_hz", self.lowpass_hz),
            ("to_lowpass_hz", self.to_lowpass_hz),
            ("highpass_hz", self.highpass_hz),
        ];
        for (key, hz) in pitches {
            hz.map_or(Ok(()), |hz| within(key, hz, 0.1, 24_000.0))?;
        }
        let lengths = [
            ("delay_seconds", self.delay_seconds),
            ("attack_seconds", self.attack_seconds.unwrap_or_default()),
            ("hold_seconds", self.hold_seconds),
            ("decay_seconds", self.decay_seconds.unwrap_or_default()),
        ];
        for (key, seconds) in lengths {
            within(key, seconds, 0.0, LONGEST_SECONDS)?;
        }
        if lengths.iter().map(|(_, seconds)| seconds).sum::<f32>() > LONGEST_SECONDS {
            return Err(format!("a layer is over the limit of {LONGEST_SECONDS} seconds"));
        }
        within("glide_seconds", self.glide_seconds.unwrap_or(1.0), 0.0001, LONGEST_SECONDS)?;
        within("gain", self.gain.unwrap_or_default(), 0.0, 20.0)?;
        within("resonance", self.resonance, 0.0, 0.99)?;
        within("drive", self.drive, 0.0, 100.0)?;
        within("fm_ratio", self.fm_ratio, 0.0, 100.0)?;
        within("fm_depth", self.fm_depth, 0.0, 100.0)
    }
}

pub(super) fn within(key: &str, value: f32, least: f32, most: f32) -> Result<(), String> {
    if (least..=most).contains(&value) {
        Ok(())
    } else {
        Err(format!("`{key}` must be from {least} to {most}"))
    }
}

fn two() -> usize {
    2
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    #[default]
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub wave: Wave,
    pub gain: Option<f32>,
    pub hz: Option<f32>,
    pub to_hz: Option<f32>,
    pub glide_seconds: Option<f32>,
    pub delay_seconds: f32,
    pub attack_seconds: Option<f32>,
    pub hold_seconds: f32,
    pub decay_seconds: Option<f32>,
    pub sustain: bool,
    pub fm_ratio: f32,
    pub fm_depth: f32,
    pub drive: f32,
    pub lowpass_hz: Option<f32>,
    pub to_lowpass_hz: Option<f32>,
    pub resonance: f32,
    pub highpass_hz: Option<f32>,
}

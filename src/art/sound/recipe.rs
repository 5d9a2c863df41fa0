//! A sound effect as it is written; `assets/sounds.toml` explains the keys.

use std::collections::BTreeMap;

use serde::Deserialize;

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

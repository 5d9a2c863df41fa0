//! What the player can set, and the range of each.

use serde::{Deserialize, Serialize};

use crate::app::ui::Turn;
use crate::controls::Bindings;
use crate::progress::Unknown;

pub const SETTINGS_FORMAT: u64 = 1;

/// Numbers are percentages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub fullscreen: bool,
    pub master_volume: u8,
    pub music_volume: u8,
    pub effects_volume: u8,
    pub text_size: u8,
    pub high_contrast: bool,
    pub quality: Quality,
    pub damage_numbers: bool,
    pub shake: u8,
    pub flash: u8,
    pub hit_stop: u8,
    pub game_speed: u8,
    pub thrust_toggles: bool,
    pub damage_assist: u8,
    pub aim_assist: u8,
    pub auto_aim: bool,
    /// Until one is chosen, the game follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub captions: bool,
    /// Mirrors the touch controls.
    pub left_handed: bool,
    pub bindings: Bindings,
    /// False in a file of release 1.0, until the window has said where its keys are.
    #[serde(default)]
    pub keys_by_position: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    Low,
    /// High, until fights prove too slow for it.
    Auto,
    High,
}

impl Quality {
    pub const ALL: [Self; 3] = [Self::Low, Self::Auto, Self::High];
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            fullscreen: false,
            master_volume: 90,
            music_volume: 80,
            effects_volume: 100,
            text_size: 100,
            high_contrast: false,
            quality: Quality::Auto,
            damage_numbers: true,
            shake: 100,
            flash: 100,
            hit_stop: 100,
            game_speed: 100,
            thrust_toggles: false,
            damage_assist: 0,
            aim_assist: 50,
            auto_aim: false,
            language: None,
            captions: true,
            left_handed: false,
            bindings: Bindings::default(),
            keys_by_position: true,
            unknown: Unknown::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Fullscreen,
    MasterVolume,
    MusicVolume,
    EffectsVolume,
    TextSize,
    HighContrast,
    Quality,
    DamageNumbers,
    Shake,
    Flash,
    HitStop,
    GameSpeed,
    ThrustToggles,
    DamageAssist,
    AimAssist,
    AutoAim,
    Captions,
    LeftHanded,
}

/// A setting's field, and the values that it may hold.
pub enum Dial<'a> {
    Switch(&'a mut bool),
    Quality(&'a mut Quality),
    Percent { value: &'a mut u8, min: u8, max: u8 },
}

const STEP: u8 = 10;

impl Setting {
    pub const GENERAL: [Self; 8] = [
        Self::MasterVolume,
        Self::MusicVolume,
        Self::EffectsVolume,
        Self::Fullscreen,
        Self::TextSize,
        Self::HighContrast,
        Self::Flash,
        Self::Quality,
    ];
    pub const PLAY: [Self; 8] = [
        Self::Shake,
        Self::HitStop,
        Self::GameSpeed,
        Self::DamageAssist,
        Self::ThrustToggles,
        Self::AutoAim,
        Self::AimAssist,
        Self::DamageNumbers,
    ];
    pub const MORE: [Self; 2] = [Self::Captions, Self::LeftHanded];
}

impl Settings {
    pub fn dial(&mut self, setting: Setting) -> Dial<'_> {
        let percent = |value, min, max| Dial::Percent { value, min, max };
        match setting {
            Setting::Fullscreen => Dial::Switch(&mut self.fullscreen),
            Setting::HighContrast => Dial::Switch(&mut self.high_contrast),
            Setting::ThrustToggles => Dial::Switch(&mut self.thrust_toggles),
            Setting::Quality => Dial::Quality(&mut self.quality),
            Setting::DamageNumbers => Dial::Switch(&mut self.damage_numbers),
            Setting::AutoAim => Dial::Switch(&mut self.auto_aim),
            Setting::Captions => Dial::Switch(&mut self.captions),
            Setting::LeftHanded => Dial::Switch(&mut self.left_handed),
            Setting::MasterVolume => percent(&mut self.master_volume, 0, 100),
            Setting::MusicVolume => percent(&mut self.music_volume, 0, 100),
            Setting::EffectsVolume => percent(&mut self.effects_volume, 0, 100),
            Setting::TextSize => percent(&mut self.text_size, 100, 130),
            Setting::Shake => percent(&mut self.shake, 0, 100),
            Setting::Flash => percent(&mut self.flash, 0, 100),
            Setting::HitStop => percent(&mut self.hit_stop, 0, 100),
            Setting::GameSpeed => percent(&mut self.game_speed, 50, 100),
            Setting::DamageAssist => percent(&mut self.damage_assist, 0, 80),
            Setting::AimAssist => percent(&mut self.aim_assist, 0, 100),
        }
    }

    /// Brings what was edited by hand back into range.
    pub fn clamp(&mut self) {
        for setting in Setting::GENERAL.into_iter().chain(Setting::PLAY) {
            if let Dial::Percent { value, min, max } = self.dial(setting) {
                *value = (*value).clamp(min, max);
            }
        }
    }
}

impl Dial<'_> {
    pub fn turn(self, turn: Turn) {
        match self {
            Self::Switch(on) => *on = !*on,
            Self::Quality(quality) => {
                let last = Quality::ALL.len() - 1;
                let place = *quality as usize;
                *quality = Quality::ALL[match turn {
                    Turn::Down => place.saturating_sub(1),
                    Turn::Up => (place + 1).min(last),
                    Turn::Cycle => (place + 1) % Quality::ALL.len(),
                    Turn::To(part) => (part.clamp(0.0, 1.0) * last as f32).round() as usize,
                }];
            }
            Self::Percent { value, min, max } => {
                let wanted = match turn {
                    Turn::Down => value.saturating_sub(STEP),
                    Turn::Cycle if *value >= max => min,
                    Turn::Up | Turn::Cycle => value.saturating_add(STEP),
                    Turn::To(part) => {
                        let steps = f32::from((max - min) / STEP);
                        min + STEP * (part.clamp(0.0, 1.0) * steps).round() as u8
                    }
                };
                *value = wanted.clamp(min, max);
            }
        }
    }
}

pub fn fraction(percent: u8) -> f32 {
    f32::from(percent) / 100.0
}

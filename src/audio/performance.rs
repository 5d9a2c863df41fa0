//! Playing cues and music, and the sounds that last: thrusters and a charging gun.

use std::collections::BTreeMap;

use super::cues::{self, Sounding};
use super::mixer::Mixer;
use super::output::Speakers;
use crate::app::{App, Cue, Film};
use crate::art::Assets;
use crate::balance::schema::Role;
use crate::sim::{CoreState, Event, Phase, VIEW_SIZE, View};

/// A lasting sound is made of grains this far apart.
const GRAIN_SECONDS: f32 = 0.1;
/// A gun that had gathered this much fires at its full strength, or nearly.
const FULL_CHARGE: f32 = 0.85;
/// With this many enemies every track plays.
const FULL_CROWD: f32 = 12.0;
/// How fast the music calms down, so that it does not drop out between waves.
const CALMING_PER_SECOND: f32 = 0.07;
/// The music sits under the effects.
const MUSIC_LEVEL: f32 = 0.8;

/// All that lasts as long as one device.
pub struct Performance<B: Speakers> {
    assets: Assets,
    pub mixer: Mixer<B>,
    intensity: f32,
    until_grain: f32,
    /// As of the last frame.
    charge: f32,
    /// How long each routine sound must still wait.
    resting: BTreeMap<String, f32>,
}

impl<B: Speakers<Settings: Default>> Performance<B> {
    /// `None` if there is no sound device.
    pub fn open(assets: &Assets) -> Option<Self> {
        let mixer = Mixer::open(assets.clone())?;
        Some(Self {
            assets: assets.clone(),
            mixer,
            intensity: 0.0,
            until_grain: 0.0,
            charge: 0.0,
            resting: BTreeMap::new(),
        })
    }

    pub fn follow(&mut self, app: &App, cues: &[Cue], dt: f32) {
        let settings = app.settings();
        // Squared, so that equal steps of a slider sound about equal.
        let level = |percent: u8| {
            (f32::from(settings.master_volume) * f32::from(percent) / 10_000.0).powi(2)
        };
        self.mixer.set_volumes(
            level(settings.effects_volume),
            MUSIC_LEVEL * level(settings.music_volume),
        );

        let view = app.session().map(|session| session.run.view());
        for cue in cues {
            match cue {
                Cue::Menu(chime) => self.mixer.play(cues::of_chime(*chime), 1.0, 0.0),
                // The bot behind the menu plays in silence.
                Cue::Run(event) => view.into_iter().for_each(|view| self.hear(event, view)),
                Cue::Beat(beat) => self.mixer.play(cues::of_beat(*beat), 1.0, 0.0),
                Cue::NewRun | Cue::Errand(_) => {}
            }
        }
        if let Some((piece, intensity)) = app.film().map(Film::music) {
            return self.mixer.play_music(piece, intensity, false);
        }
        match view {
            Some(view) => self.accompany(
                view,
                app.is_paused() || app.session().is_some_and(|it| it.is_held_still()),
                dt,
            ),
            None => self.mixer.play_music("menu", 0.0, false),
        }
    }

    pub(super) fn hear(&mut self, event: &Event, view: View<'_>) {
        let view = view.about(event);
        let listener =
            if view.is_a_team() { view.sight().centre() } else { view.player().position };
        match event {
            Event::CoreWarning { .. } => self.mixer.speak("warning"),
            Event::CoreShutdown { .. } => self.mixer.speak("shutdown"),
            Event::CoreRecovering { .. } => self.mixer.speak("recovery"),
            _ => {}
        }
        for Sounding { recipe, at, pitch, rest } in cues::of_event(event, view, self.assets.looks())
        {
            if let Some(seconds) = rest {
                if self.resting.contains_key(recipe) || self.mixer.is_crowded() {
                    continue;
                }
                self.resting.insert(recipe.to_owned(), seconds);
            }
            let pan = at.map_or(0.0, |at| (at.x - listener.x) / VIEW_SIZE.x);
            self.mixer.play(recipe, pitch, pan.clamp(-0.6, 0.6));
        }
    }

    pub(super) fn accompany(&mut self, view: View<'_>, is_paused: bool, dt: f32) {
        let player = view.player();
        let crowd = view.enemies().filter(|it| !matches!(it.role, Role::Block | Role::Part)).count()
            as f32
            / FULL_CROWD;
        let boss = view.enemies().find(|enemy| enemy.role == Role::Boss);
        self.intensity = match (view.phase(), boss) {
            (_, Some(boss)) => (0.1 + 0.3 * boss.phase as f32).min(1.0),
            (Phase::Fight, _) => {
                (0.35 + 0.65 * crowd.min(1.0)).max(self.intensity - CALMING_PER_SECOND * dt)
            }
            _ => 0.0,
        };
        let biome = self.assets.looks().biome(view.biome());
        let piece = if boss.is_some() { "boss" } else { &biome.music };
        let is_down =
            !view.is_a_team() && player.core == CoreState::Shutdown && view.phase() == Phase::Fight;
        self.mixer.play_music(piece, self.intensity, is_paused || is_down);

        self.resting.values_mut().for_each(|left| *left -= dt);
        self.resting.retain(|_, left| *left > 0.0);
        if !is_paused {
            self.sustain(view, dt);
        }
    }

    /// A team has one sound of thrust and of charging: that of whoever is furthest with it.
    fn sustain(&mut self, view: View<'_>, dt: f32) {
        let players = || view.seats().map(View::player);
        let charge = players().map(|it| it.charge).fold(0.0, f32::max);
        let thrust_heat = players().filter(|it| it.thrusting).map(|it| it.heat).reduce(f32::max);
        if std::mem::replace(&mut self.charge, charge) > FULL_CHARGE && charge == 0.0 {
            self.mixer.play("charge_full", 1.0, 0.0);
        }
        self.until_grain -= dt;
        if self.until_grain > 0.0 {
            return;
        }
        if let Some(heat) = thrust_heat {
            self.until_grain = GRAIN_SECONDS;
            let warmth = heat / view.rules().core.shutdown.get();
            self.mixer.play("thrust", 1.0 + 0.7 * warmth, 0.0);
        }
        if charge > 0.0 {
            self.until_grain = GRAIN_SECONDS;
            self.mixer.play("charging", charge.exp2(), 0.0);
        }
    }
}

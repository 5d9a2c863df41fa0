//! Which language the game speaks, and the captions of the core's voice.

use serde::Deserialize;

use super::Context;
use crate::art::Assets;
use crate::language::{speak, spoken};
use crate::sim::Event;
use crate::store::Store;
use crate::text::printable;

const CAPTION_SECONDS: f32 = 2.0;

/// The id of what the core has just said, and for how much longer it shows.
pub struct VoiceCaption {
    pub message: &'static str,
    seconds_left: f32,
}

/// Speaks the one that is `asked` for, or else the stored setting, or else the system's.
/// It comes before the saves are opened, since they may have something to say.
pub fn choose_language(
    assets: &Assets,
    asked: Option<&str>,
    store: &dyn Store,
    system: impl IntoIterator<Item = String>,
) -> Result<(), String> {
    #[derive(Deserialize)]
    struct Stored {
        language: String,
    }
    let languages = assets.languages();
    if let Some(tag) = asked.filter(|tag| languages.find(&[tag]).is_none()) {
        let known = Vec::from_iter(languages.all().map(|it| format!("`{}`", it.phrasebook.tag)));
        return Err(format!(
            "there is no language `{}`; choose from {}",
            printable(tag),
            known.join(", ")
        ));
    }
    let settings = store.read("settings.json").ok().flatten().unwrap_or_default();
    let stored = serde_json::from_slice::<Stored>(&settings).ok().map(|it| it.language);
    let wishes = Vec::from_iter(asked.map(String::from).into_iter().chain(stored).chain(system));
    languages.find(&wishes).inspect(|language| speak(&language.phrasebook));
    Ok(())
}

impl Context {
    /// Takes the spoken language from the assets in use, which a mod may have changed.
    pub fn keep_speaking(&self) {
        speak(&self.assets.languages().get(&spoken().tag).phrasebook);
    }

    pub fn language_name(&self) -> &str {
        &self.assets.languages().get(&spoken().tag).name
    }

    /// To the next language, or to the one before.
    pub fn turn_language(&mut self, is_forward: bool) {
        let tags =
            Vec::from_iter(self.assets.languages().all().map(|it| it.phrasebook.tag.clone()));
        let place = tags.iter().position(|tag| *tag == spoken().tag).unwrap_or(0);
        let step = if is_forward { 1 } else { tags.len() - 1 };
        self.change_settings(|it| it.language = Some(tags[(place + step) % tags.len()].clone()));
        self.follow_language_setting();
    }

    pub(super) fn follow_language_setting(&self) {
        let chosen = self.assets.languages().find(self.settings().language.as_slice());
        chosen.inspect(|language| speak(&language.phrasebook));
    }

    pub(super) fn caption_the_voice(&mut self, event: &Event) {
        let message = match event {
            Event::CoreWarning { .. } => "voice-warning",
            Event::CoreShutdown { .. } => "voice-shutdown",
            Event::CoreRecovering { .. } => "voice-recovery",
            _ => return,
        };
        self.voice = Some(VoiceCaption { message, seconds_left: CAPTION_SECONDS });
    }

    pub fn count_down_caption(&mut self, dt: f32) {
        self.voice.iter_mut().for_each(|caption| caption.seconds_left -= dt);
        self.voice.take_if(|caption| caption.seconds_left <= 0.0);
    }
}

//! All that outlives a screen, and that any screen may read or change.

mod discoveries;
mod feats;
mod fingers;
mod language;
mod mods;
mod remembered;
mod runs;
mod saving;
mod transfer;

use feats::FeatNews;
pub use fingers::Tap;
pub use language::choose_language;
pub use mods::Mods;
use remembered::Remembered;
pub use transfer::Import;

use crate::app::cue::{Chime, Cue, Errand};
use crate::app::play::thumbs::Grips;
use crate::app::play::{Party, Plan, Session};
use crate::app::settings::{SETTINGS_FORMAT, Settings};
use crate::app::ui::{Notices, Viewport};
use crate::art::{Assets, Colour, PAINTS};
use crate::balance::{Rules, Tables};
use crate::campaign::Campaign;
use crate::controls::{Action, Button, Controller, InputState};
use crate::progress::{Day, Profile};
use crate::rng::seed_from;
use crate::sim::VIEW_SIZE;
use crate::store::{Document, Saves};

pub struct Context {
    pub tables: Tables,
    /// Why the tables that were last saved could not be taken on.
    pub table_fault: Option<String>,
    pub assets: Assets,
    /// The same for the assets.
    pub asset_fault: Option<String>,
    pub mods: Mods,
    pub saves: Saves,
    pub settings: Document<Settings>,
    pub remembered: Remembered,

    /// Every device together.
    pub input: InputState,
    pub grips: Grips,
    pub tap: Option<Tap>,
    pub party: Party,
    /// Who pressed something last.
    pub controller: Controller,
    pub viewport: Viewport,
    pub today: Day,
    /// Fresh seeds are made from it.
    pub entropy: u64,

    pub plan: Plan,
    pub session: Option<Session>,

    pub notices: Notices,
    pub feat_news: FeatNews,
    pub voice: Option<language::VoiceCaption>,
    /// For the window, at the end of this frame.
    pub cues: Vec<Cue>,
    /// The sound of the press that is being acted on. A screen may change it, or take it away.
    pub press_sound: Option<Chime>,
    pub wants_to_quit: bool,
}

impl Context {
    pub fn new(tables: Tables, assets: Assets, mut saves: Saves, entropy: u64) -> Self {
        let mut settings = saves.load::<Settings>("settings", SETTINGS_FORMAT);
        settings.value.clamp();
        Self {
            tables,
            table_fault: None,
            assets,
            asset_fault: None,
            mods: Mods::default(),
            saves,
            settings,
            remembered: Remembered::default(),
            input: InputState::default(),
            grips: Grips::default(),
            tap: None,
            voice: None,
            party: Party::default(),
            controller: Controller::default(),
            viewport: Viewport::new(VIEW_SIZE),
            today: Day::default(),
            entropy,
            plan: Plan::default(),
            session: None,
            notices: Notices::default(),
            feat_news: FeatNews::default(),
            cues: Vec::new(),
            press_sound: None,
            wants_to_quit: false,
        }
    }

    pub fn rules(&self) -> &Rules {
        self.tables.rules()
    }

    pub fn profile(&self) -> &Profile {
        self.saves.profile()
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        self.profile().campaign.as_ref()
    }

    /// The colour of the paint that the player's drone wears.
    pub fn paint(&self) -> Option<Colour> {
        self.profile().paint().map(|name| self.assets.looks().emblem(PAINTS, name).colour)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    /// What to call a button on the player's keyboard.
    pub fn button_name(&self, button: Button) -> String {
        button.label(&self.input.layout)
    }

    /// What to call an action's first button on the device in use.
    pub fn key_name(&self, action: Action) -> Option<String> {
        self.settings()
            .bindings
            .labels(action, self.input.device, &self.input.layout)
            .into_iter()
            .next()
    }

    pub fn change_profile<R>(&mut self, change: impl FnOnce(&mut Profile, &Rules) -> R) -> R {
        self.saves.change_profile(|profile| change(profile, self.tables.rules()))
    }

    /// Returns whether they are any different.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> bool {
        let before = self.settings.value.clone();
        change(&mut self.settings.value);
        let has_changed = self.settings.value != before;
        if has_changed {
            self.saves.save(&self.settings);
        }
        has_changed
    }

    pub fn fresh_seed(&mut self) -> String {
        self.entropy = self.entropy.wrapping_add(1);
        seed_from(self.entropy)
    }

    pub fn chime(&mut self, chime: Chime) {
        self.cues.push(Cue::Menu(chime));
    }

    pub fn ask_window(&mut self, errand: Errand) {
        self.cues.push(Cue::Errand(errand));
    }

    /// Answers the press that is being acted on with a buzz.
    pub fn refuse(&mut self) {
        self.press_sound = Some(Chime::Refuse);
    }

    /// Suspends the run and asks the window to close.
    pub fn quit(&mut self) {
        self.record();
        self.saves.flush();
        self.wants_to_quit = true;
    }
}

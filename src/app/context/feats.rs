//! Giving feats, and the news of them.

use std::collections::VecDeque;

use super::Context;
use crate::app::cue::Chime;

const SECONDS_ON_SHOW: f32 = 3.5;
const SECONDS_TO_SLIDE: f32 = 0.25;

/// Feats that have just been earned, each waiting for its turn on screen.
#[derive(Default)]
pub struct FeatNews {
    waiting: VecDeque<String>,
    /// Of the first.
    age: f32,
}

impl FeatNews {
    /// The name of the feat on show, and how far it has slid in, from 0 to 1.
    pub fn shown(&self) -> Option<(&str, f32)> {
        let presence = self.age.min(SECONDS_ON_SHOW - self.age) / SECONDS_TO_SLIDE;
        Some((self.waiting.front()?, presence.clamp(0.0, 1.0)))
    }
}

impl Context {
    /// Gives what the profile's records prove, with no news. The title screen shows that coins wait.
    pub fn review_feats(&mut self) {
        let mut reviewed = self.profile().clone();
        reviewed.review_feats(self.rules());
        if reviewed != *self.profile() {
            self.saves.change_profile(|profile| *profile = reviewed);
        }
    }

    /// Makes a change, and announces the feats that it earns.
    pub(super) fn watching_feats(&mut self, change: impl FnOnce(&mut Self)) {
        let tables = self.tables.clone();
        let names = tables.rules().feat.names();
        let open = Vec::from_iter(names.filter(|name| !self.profile().has_earned(name)));
        change(self);
        let earned = open.into_iter().filter(|name| self.saves.profile().has_earned(name));
        self.feat_news.waiting.extend(earned.map(String::from));
    }

    pub fn count_down_feat_news(&mut self, dt: f32) {
        if self.feat_news.waiting.is_empty() || dt <= 0.0 {
            return;
        }
        if self.feat_news.age == 0.0 {
            self.chime(Chime::Feat);
        }
        self.feat_news.age += dt;
        if self.feat_news.age >= SECONDS_ON_SHOW {
            self.feat_news.waiting.pop_front();
            self.feat_news.age = 0.0;
        }
    }
}

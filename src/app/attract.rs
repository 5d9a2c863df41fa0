//! The bot's run that plays behind the title screen.

use super::session::{Driver, Session};
use super::{App, Cue, Screen};
use crate::bot::{Bot, Build, Skill};
use crate::rng::{Purpose, Stream};
use crate::sim::{Phase, Run, Setup};

/// The first rooms are too empty to look at.
const FIRST_ROOM: u32 = 3;

impl App {
    pub(super) fn attract(&mut self, dt: f32) {
        let is_over = |it: &mut Session| {
            !matches!(it.run.view().phase(), Phase::Approach | Phase::Fight | Phase::Cleared)
        };
        self.attraction.take_if(|it| self.session.is_some() || is_over(it));
        // It shows for as long as the camera takes to glide away.
        if self.session.is_some() || self.screen != Screen::Title && self.screen_age > 1.0 {
            return;
        }
        if self.attraction.is_none() {
            self.attraction = self.next_attraction();
            self.cues.extend(self.attraction.as_ref().map(|_| Cue::NewRun));
        }
        let Some(session) = &mut self.attraction else { return };
        session.advance(dt, &mut Default::default(), self.viewport, &self.settings.value);
        session.camera.follow(session.run.view(), session.blend(), dt, &self.settings.value);
        session.camera.hurt_flash = 0.0;
        self.cues.extend(session.events.drain(..).map(Cue::Run));
    }

    /// One room, no further than just past those that the player has met par in.
    fn next_attraction(&mut self) -> Option<Session> {
        let seed = self.fresh_seed();
        let (rules, profile) = (self.tables.rules(), self.saves.profile());
        let known = (FIRST_ROOM..=rules.last_room())
            .filter(|room| *room <= FIRST_ROOM + 2 || profile.is_stage_open(*room));
        let room = Stream::new(&seed, Purpose::Cosmetics, 0)
            .pick(&known.collect::<Vec<_>>())
            .copied()
            .unwrap_or(1);
        let setup = Setup { seed, ..Setup::stage(&self.tables, room) };
        let (mut run, mut bot) =
            (Run::new(&self.tables, setup).ok()?, Bot::new(Build::Mixed, Skill::Average));
        // Straight to where there is something to see.
        while run.view().enemies().next().is_none()
            && run.outcome().is_none()
            && run.tick().seconds() < 10.0
        {
            let input = bot.input(run.view());
            run.step(input);
        }
        Some(Session::new(run, Driver::Bot(bot.into())))
    }
}

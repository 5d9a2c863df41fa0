//! The bot's run that plays behind the title screen.

use super::Context;
use crate::app::cue::Cue;
use crate::app::play::{Driver, Session};
use crate::bot::{Bot, Build, Skill};
use crate::controls::InputState;
use crate::rng::{Purpose, Stream};
use crate::sim::{Phase, Run, Setup};

/// The first rooms are too empty to look at.
const FIRST_ROOM: u32 = 3;
const MOST_SKIPPED_SECONDS: f32 = 10.0;

#[derive(Default)]
pub struct AttractMode {
    session: Option<Session>,
}

impl AttractMode {
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// It waits while it is out of sight, and ends when another run begins.
    pub fn advance(&mut self, dt: f32, is_in_sight: bool, cx: &mut Context) {
        self.session.take_if(|session| cx.session.is_some() || is_over(session));
        if cx.session.is_some() || !is_in_sight {
            return;
        }
        if self.session.is_none() {
            self.session = next_room(cx);
            cx.cues.extend(self.session.as_ref().map(|_| Cue::NewRun));
        }
        let Some(session) = &mut self.session else { return };
        session.advance(dt, &mut InputState::default(), cx.viewport, cx.settings());
        session.move_camera(dt, cx.settings());
        session.camera.hurt_flash = 0.0;
        cx.cues.extend(session.events.drain(..).map(Cue::Run));
    }
}

fn is_over(session: &Session) -> bool {
    !matches!(session.run.view().phase(), Phase::Approach | Phase::Fight | Phase::Cleared)
}

/// One room, no further than just past those that the player has met par in.
fn next_room(cx: &mut Context) -> Option<Session> {
    let seed = cx.fresh_seed();
    let is_known = |room: &u32| *room <= FIRST_ROOM + 2 || cx.profile().is_stage_open(*room);
    let known: Vec<u32> = (FIRST_ROOM..=cx.rules().last_room()).filter(is_known).collect();
    let room = Stream::new(&seed, Purpose::Cosmetics, 0).pick(&known).copied().unwrap_or(1);
    let setup = Setup { seed, ..Setup::stage(&cx.tables, room) };
    let mut run = Run::new(&cx.tables, setup).ok()?;
    let mut bot = Bot::new(Build::Mixed, Skill::Average);
    // Straight to where there is something to see.
    while run.view().enemies().next().is_none()
        && run.outcome().is_none()
        && run.tick().seconds() < MOST_SKIPPED_SECONDS
    {
        let input = bot.input(run.view());
        run.step(input);
    }
    Some(Session::new(run, Driver::Bot(bot.into()), cx.assets.looks()))
}

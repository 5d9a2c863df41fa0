//! Finding the moment of a fight that is most worth a picture.

use super::staging::{Scene, new_profile, start};
use crate::app::play::Session;
use crate::art::Assets;
use crate::balance::{Attribute, Tables};
use crate::bot::{Bot, Build, Skill};
use crate::math::Ticks;
use crate::replay::Replay;
use crate::sim::{EnemyView, Phase, Run, Setup, Team, View, ZoneState};

/// A moment of a fight is reached through this many frames, so that it has its sparks and smoke.
pub const RUN_UP: Ticks = Ticks(240);

#[derive(Clone)]
pub struct Moment {
    pub replay: Replay,
    pub tick: Ticks,
}

impl Moment {
    /// Plays one room, and picks the tick at which `interest` is highest.
    pub(super) fn best(setup: Setup, mut bot: Bot, interest: impl Fn(View<'_>) -> usize) -> Self {
        let mut run = start(setup);
        let mut best = (0, Ticks::ZERO);
        while matches!(run.view().phase(), Phase::Approach | Phase::Fight) {
            run.step_all(&bot.inputs(run.view()));
            best = best.max((interest(run.view()), run.tick()));
        }
        Self { replay: Replay::of(&run), tick: best.1 }
    }

    /// Shows the recording so that it reaches this moment after the scene's frames.
    pub fn scene(self, name: &str, assets: &Assets) -> Scene {
        let run = self.replay.seek(self.run_up_from()).ok();
        self.scene_of(run, name, assets)
    }

    /// The same for one of many moments of a recording, in order. `run` is wound on from the last.
    pub(super) fn next_scene(self, run: &mut Run, name: &str, assets: &Assets) -> Scene {
        let wound = self.replay.wind(run, self.run_up_from()).ok();
        self.scene_of(wound.map(|()| run.clone()), name, assets)
    }

    fn run_up_from(&self) -> Ticks {
        (self.tick - RUN_UP).max(self.replay.room_entered_before(self.tick))
    }

    fn scene_of(self, run: Option<Run>, name: &str, assets: &Assets) -> Scene {
        let from = self.run_up_from();
        let Self { replay, tick } = self;
        let mut app = new_profile(assets);
        // Hit-stop would make frames and ticks drift apart.
        app.cx.settings.value.hit_stop = 0;
        if let Some(run) = run {
            app.watch(replay, run);
        }
        if let Some(viewer) = app.cx.session.as_mut().and_then(Session::viewer_mut) {
            viewer.controls_left = 0.0;
        }
        Scene { name: name.into(), app, frames: (tick - from).0, then: None }
    }
}

/// The fullest moment of any room, in the hands of a player who lets it fill up.
pub fn busiest_moment() -> Moment {
    let moment_of = |room: u32| {
        let setup = Setup::new("gallery").shop(20).room(room).mutation(Attribute::Damage);
        Moment::best(setup, Bot::new(Build::Mixed, Skill::Novice), commotion)
    };
    let fullness =
        |moment: &Moment| moment.replay.seek(moment.tick).ok().map(|it| commotion(it.view()));
    (1..=Tables::shipped().rules().last_room())
        .map(moment_of)
        .max_by_key(fullness)
        .unwrap_or_else(|| moment_of(1))
}

/// How much there is to see.
pub(super) fn commotion(view: View<'_>) -> usize {
    let threat = |enemy: EnemyView<'_>| {
        let is_striking =
            enemy.telegraph.is_some_and(|it| it.progress > 0.6) || enemy.sweep.is_some();
        1 + 3 * usize::from(is_striking)
    };
    let threats: usize = view.enemies().filter(|it| it.in_view).map(threat).sum();
    let hostile_shots = view.shots().filter(|shot| shot.team != Team::Player).count();
    let zones = view.zones().filter(|it| it.state != ZoneState::Resting).count();
    let is_firing = view.shots().any(|shot| shot.team == Team::Player);
    let player = view.player();
    // A moment just after a hit is all flash, and shows little else.
    let liveliness = 4 * usize::from(is_firing)
        + 4 * usize::from(player.thrusting)
        + 8 * usize::from(!player.safe);
    threats + hostile_shots + zones + liveliness
}

/// Commotion, with the player's own part in it.
pub(super) fn spectacle(view: View<'_>) -> usize {
    let own =
        view.shots().filter(|it| it.team == Team::Player).count().min(4) + view.buildings().count();
    commotion(view)
        + 2 * own
        + 12 * usize::from(view.power().is_some_and(|it| it.age.seconds() > 0.3))
}

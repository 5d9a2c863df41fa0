//! Beginning runs and campaigns, which many screens offer. Each of these says where that leads.

use std::rc::Rc;

use super::confirm::{ConfirmScreen, Question};
use super::{routes, team};
use crate::app::context::Context;
use crate::app::cue::Chime;
use crate::app::play::{Driver, Ledger, Plan, Session};
use crate::app::stack::Transition;
use crate::campaign::Campaign;
use crate::controls::{Action, DeviceEvent};
use crate::language::say;
use crate::math::Ticks;
use crate::progress::Course;
use crate::replay::{Ghost, Mode, Replay, RunId};
use crate::sim::{Command, Phase, Run, Setup};

/// Begins the plan's run, but asks first if that would replace a suspended one.
pub fn start(plan: Plan, cx: &mut Context) -> Transition {
    if plan.counts() && cx.saves.suspended(plan.course.mode()).is_some() {
        return Transition::push(ConfirmScreen::replacing_with(plan));
    }
    cx.plan = plan;
    begin_run(cx)
}

/// The player's own trial, on a fresh seed.
pub fn offer_run(cx: &mut Context) -> Transition {
    start(Plan::default(), cx)
}

pub fn begin_run(cx: &mut Context) -> Transition {
    if let Err(error) = cx.begin_run() {
        cx.notices.post(say!("cannot-start", cause = error.to_string()));
        cx.plan = Plan::default();
    }
    routes::run(cx)
}

/// Another run like the one on screen. A mission begins with its offer.
pub fn again(cx: &mut Context) -> Transition {
    let Some(sector) = cx.plan.campaign_sector() else {
        return start(std::mem::take(&mut cx.plan), cx);
    };
    cx.leave_run();
    routes::briefing(sector)
}

/// Whether this is a press of the restart key, by someone who has a run to restart.
pub fn asks_to_restart(event: DeviceEvent, cx: &Context) -> bool {
    let DeviceEvent::Pressed(button) = event else { return false };
    cx.settings().bindings.action(button) == Some(Action::Restart)
        && cx.session.as_ref().is_some_and(Session::is_played_by_hand)
}

/// Gives up the run on screen, unless it is over, and goes again.
pub fn restart(cx: &mut Context) -> Transition {
    if let Some(session) = cx.session.as_mut().filter(|it| !it.has_ended()) {
        session.run.step(Command::Abandon);
    }
    cx.record();
    cx.chime(Chime::Accept);
    again(cx)
}

pub fn show(run: Run, driver: Driver, cx: &mut Context) -> Transition {
    cx.take_on(run, driver);
    routes::run(cx)
}

pub fn continue_run(mode: Mode, cx: &mut Context) -> Transition {
    let Some(replay) = cx.saves.suspended(mode) else { return Transition::Stay };
    let resumed = match replay.resume() {
        Ok(resumed) => resumed,
        Err(desync) => {
            cx.notices.post(say!("cannot-continue", cause = desync.to_string()));
            return Transition::Stay;
        }
    };
    if resumed.restarted_room {
        cx.notices.post(say!("room-restarted"));
    }
    let is_mid_fight = resumed.run.view().phase() == Phase::Fight;
    let driver = replay.id.map_or(Driver::Practice, |id| Driver::Player(Ledger { id, mode }));
    let is_chosen = replay.id.is_some_and(|id| cx.profile().has_chosen_seed(id));
    let seed = is_chosen.then(|| replay.setup().seed().to_owned());
    let team = Plan::team_of(replay.setup());
    cx.plan = Plan { seed, team, ..Plan::of(Course::of(mode, replay.setup())) };
    cx.take_on(resumed.run, driver);
    // Taking the seats again is a pause of its own.
    if is_mid_fight && !team::lacks_pilots(cx) { routes::paused_fight() } else { routes::run(cx) }
}

/// Takes the trial that has just been won past its last room, as an Endless run.
pub fn go_on(cx: &mut Context) -> Transition {
    let Some(Ok(run)) = cx.session.as_ref().map(|it| Replay::of(&it.run).go_on()) else {
        return Transition::Stay;
    };
    cx.put_run_away();
    cx.plan = Plan {
        seed: cx.plan.seed.take(),
        team: Plan::team_of(run.setup()),
        ..Plan::of(Course::Endless)
    };
    let ledger = cx.open_sequel(Mode::Endless, run.view().coins());
    cx.take_on(run, Driver::Player(ledger));
    cx.record();
    routes::run(cx)
}

/// Plays the room on screen from its door under the present tables, as practice.
pub fn restart_room(cx: &mut Context) -> Transition {
    let Some(session) = &cx.session else { return Transition::Stay };
    match Run::new(&cx.tables, session.run.setup_at_door()) {
        Ok(run) => {
            cx.put_run_away();
            // Restarts stay practice too, so that none replaces the run that was just suspended.
            cx.plan.arrange.get_or_insert(Box::new(|setup| setup));
            cx.plan.tables = None;
            let driver =
                cx.plan.bot.map_or(Driver::Practice, |(build, skill)| Driver::bot(build, skill));
            show(run, driver, cx)
        }
        Err(error) => {
            cx.table_fault = Some(say!("cannot-restart", cause = error.to_string()));
            Transition::Stay
        }
    }
}

/// From its start.
pub fn watch(replay: Replay, cx: &mut Context) -> Transition {
    match replay.seek(Ticks::ZERO) {
        Ok(run) => show(run, Driver::recording(replay), cx),
        Err(desync) => {
            cx.notices.post(say!("cannot-show", cause = desync.to_string()));
            Transition::Stay
        }
    }
}

/// A race against a run of the history.
pub fn race_record(id: RunId, cx: &mut Context) -> Transition {
    match cx.saves.replay(id) {
        Ok(replay) => race(&replay, cx),
        Err(cause) => refuse_race(cause, cx),
    }
}

/// The run on screen, which must be a recording.
pub fn race_recording(cx: &mut Context) -> Transition {
    let replay = cx.session.as_ref().and_then(Session::viewer).map(|it| it.replay.clone());
    replay.map_or(Transition::Stay, |replay| race(&replay, cx))
}

/// It counts where it is just the stage or the Daily that is on offer today. Any other is practice.
fn race(replay: &Replay, cx: &mut Context) -> Transition {
    let ghost = match Ghost::of(replay) {
        Ok(ghost) => Rc::new(ghost),
        Err(cause) => return refuse_race(cause, cx),
    };
    let is_the_same = |course: &Course| {
        let seed = course.own_seed(&cx.tables, cx.today).unwrap_or_default();
        course.setup(&cx.tables, Setup::new(seed)).is_ok_and(|setup| setup == ghost.setup)
            && cx.tables.differences(&ghost.tables).is_empty()
    };
    let room = ghost.setup.room;
    let stage = cx.profile().is_stage_open(room).then_some(Course::Stage(room));
    match stage.into_iter().chain([Course::Daily]).find(is_the_same) {
        Some(course) => start(Plan { ghost: Some(ghost), ..Plan::of(course) }, cx),
        None => start(Plan::race(ghost), cx),
    }
}

fn refuse_race(cause: impl std::fmt::Display, cx: &mut Context) -> Transition {
    cx.notices.post(say!("cannot-race", cause = cause.to_string()));
    cx.refuse();
    Transition::Stay
}

pub fn take_over(cx: &mut Context) -> Transition {
    if cx.take_over() {
        return routes::run(cx);
    }
    cx.notices.post(say!("cannot-take-over"));
    Transition::Stay
}

/// As the command line asks for it: on the plan's seed and tier, if it has any.
pub fn open_campaign(plan: Plan, cx: &mut Context) -> Transition {
    if let Some(tier) = plan.tier.and_then(|name| cx.rules().tier.find(&name)) {
        cx.change_profile(|profile, rules| profile.choose_tier(rules, tier));
    }
    let seed = plan.seed.filter(|seed| cx.campaign().is_none_or(|it| it.seed != *seed));
    cx.plan = Plan { seed, ..Plan::default() };
    if cx.plan.seed.is_some() { offer_campaign(cx) } else { routes::board() }
}

/// Begins a new one, but asks first if that would replace one that has been played.
pub fn offer_campaign(cx: &mut Context) -> Transition {
    if cx.campaign().is_some_and(|it| it.attempts > 0 || it.is_complete()) {
        Transition::push(ConfirmScreen::new(Question::ReplaceCampaign))
    } else {
        replace_campaign(cx)
    }
}

pub fn replace_campaign(cx: &mut Context) -> Transition {
    if begin_campaign(cx) { routes::board() } else { routes::title() }
}

/// Sees that there is a campaign, with its next offer dealt. Returns `false` if there can be none.
pub fn ready_campaign(cx: &mut Context) -> bool {
    if cx.campaign().is_none() && !begin_campaign(cx) {
        return false;
    }
    cx.change_profile(|profile, rules| {
        let own = profile.setup(rules, "");
        profile.campaign.as_mut().map(|campaign| campaign.deal(rules, &own))
    });
    true
}

fn begin_campaign(cx: &mut Context) -> bool {
    let seed = cx.plan.seed.take().unwrap_or_else(|| cx.fresh_seed());
    match Campaign::new(cx.rules(), &seed) {
        Ok(campaign) => {
            cx.saves.discard(Mode::Campaign);
            cx.saves.change_profile(|profile| profile.campaign = Some(campaign));
            true
        }
        Err(error) => {
            cx.notices.post(say!("cannot-start-campaign", cause = error.to_string()));
            false
        }
    }
}

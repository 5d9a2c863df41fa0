//! Beginning, continuing, watching and putting away runs.

use super::intent::Intent;
use super::session::{Driver, Session};
use super::tutorial::Lesson;
use super::{App, Cue, Plan, Question, Screen};
use crate::balance::schema::Role;
use crate::bot::Bot;
use crate::campaign::SectorId;
use crate::controls::{Action, Device, DeviceEvent};
use crate::math::Ticks;
use crate::progress::{Course, newly_met};
use crate::replay::{Mode, Replay, RunId};
use crate::rng::seed_from;
use crate::sim::{Command, Event, Outcome, Phase, Run, Setup, SetupError};

const RESTART_HOLD_SECONDS: f32 = 0.8;

impl App {
    /// Begins the planned run, but asks first if that would replace a suspended one.
    pub(super) fn offer_run(&mut self) {
        match self.plan.counts() && self.saves.suspended(self.plan.course.mode()).is_some() {
            true => self.show(Screen::Confirm(Question::ReplaceRun)),
            false => self.begin_run(),
        }
    }

    /// What "Go again" does. A mission begins with its offer.
    pub(super) fn again(&self) -> Intent {
        match self.plan.course {
            Course::Mission(sector) if self.plan.counts() => {
                Intent::Leave(Screen::Briefing(SectorId::numbered(sector)))
            }
            _ => Intent::NewRun,
        }
    }

    pub(super) fn fresh_seed(&mut self) -> String {
        self.entropy = self.entropy.wrapping_add(1);
        seed_from(self.entropy)
    }

    fn planned_setup(&mut self) -> Result<Setup, SetupError> {
        let course = self.plan.course;
        let seed = self.plan.seed.take().or_else(|| course.own_seed(&self.tables, self.today));
        let seed = seed.unwrap_or_else(|| self.fresh_seed());
        let (rules, profile) = (self.tables.rules(), self.saves.profile());
        let own = self.plan.tier.iter().fold(profile.setup(rules, &seed), |own, it| own.tier(it));
        let setup = match (course, &profile.campaign) {
            (Course::Mission(sector), Some(campaign)) if self.plan.counts() => {
                campaign.mission(rules, own, (SectorId::numbered(sector), self.plan.pick))?
            }
            _ => course.setup(&self.tables, own)?,
        };
        Ok(self.plan.arrange.iter().fold(setup, |setup, arrange| arrange(setup)))
    }

    pub(super) fn begin_run(&mut self) {
        self.put_run_away();
        let mode = self.plan.course.mode();
        match self.planned_setup().and_then(|setup| Run::new(&self.tables, setup)) {
            Ok(run) => {
                let driver = match self.plan.bot {
                    Some((build, skill)) => Driver::Bot(Bot::new(build, skill).into()),
                    None => Driver::Person(self.plan.counts().then(|| self.open_ledger(mode))),
                };
                self.take_on(Session::new(run, driver));
                self.record();
            }
            Err(error) => {
                self.notify(format!("Cannot start that run: {error}."));
                self.plan = Plan::default();
                self.show(Screen::Title);
            }
        }
    }

    pub(super) fn open_ledger(&mut self, mode: Mode) -> (RunId, Mode) {
        let id = self.saves.begin_run(mode, self.today);
        if mode == Mode::Campaign {
            let (rules, pick) = (self.tables.rules(), self.plan.pick.take());
            self.saves.change_profile(|it| it.campaign.as_mut().map(|it| it.begin(rules, pick)));
        }
        (id, mode)
    }

    pub(super) fn continue_run(&mut self, mode: Mode) {
        let Some(replay) = self.saves.suspended(mode) else { return };
        let (id, course) = (replay.id, Course::of(mode, replay.setup()));
        match replay.resume() {
            Ok(resumed) => {
                if resumed.restarted_room {
                    self.notify(
                        "The suspended run did not play back exactly, so its room starts again."
                            .into(),
                    );
                }
                let is_mid_fight = resumed.run.view().phase() == Phase::Fight;
                self.plan = Plan { course, ..Plan::default() };
                self.take_on(Session::new(resumed.run, Driver::Person(id.map(|id| (id, mode)))));
                if is_mid_fight {
                    self.show(Screen::Pause);
                }
            }
            Err(desync) => self.notify(format!("Cannot continue: {desync}.")),
        }
    }

    /// A trial that has just been won can become an Endless run.
    pub(super) fn can_go_on(&self) -> bool {
        self.session().is_some_and(|session| {
            matches!(session.driver, Driver::Person(Some((_, Mode::Trial))))
                && session.run.outcome() == Some(&Outcome::Victory)
                && session.run.view().rules().endless.is_some()
        })
    }

    pub(super) fn go_on(&mut self) {
        let Some(Ok(run)) = self.session().map(|it| Replay::of(&it.run).go_on()) else { return };
        self.put_run_away();
        self.plan = Plan { course: Course::Endless, ..Plan::default() };
        let ledger = self.open_ledger(Mode::Endless);
        self.saves.change_profile(|profile| profile.count_as_paid(ledger.0, run.view().coins()));
        self.take_on(Session::new(run, Driver::Person(Some(ledger))));
        self.record();
    }

    pub(super) fn watch_record(&mut self, id: RunId) {
        match self.saves.replay(id) {
            Ok(replay) => self.watch_from_start(replay),
            Err(cause) => self.notify(format!("Cannot show that run: {cause}.")),
        }
    }

    pub(super) fn watch_from_start(&mut self, replay: Replay) {
        match replay.seek(Ticks::ZERO) {
            Ok(run) => self.watch(replay, run),
            Err(desync) => self.notify(format!("Cannot show that run: {desync}.")),
        }
    }

    pub(super) fn take_on(&mut self, mut session: Session) {
        // Someone who clicked their way here aims with the mouse from the first tick.
        if let Some(pointer) = self.hands.pointer.filter(|_| self.hands.device == Device::Mouse) {
            session.steering.feel(DeviceEvent::Pointer(pointer), &self.settings.value);
        }
        self.session = Some(session);
        self.cues.push(Cue::NewRun);
        self.show(self.screen_of_run());
    }

    /// Stores the run as it stands, and banks its coins if it counts.
    pub(super) fn record(&mut self) {
        match &self.session {
            Some(Session { driver: Driver::Person(Some(ledger)), run, .. }) => {
                self.saves.record(*ledger, run)
            }
            Some(Session { driver: Driver::Recording(_), .. }) | None => {}
            Some(session) => self.saves.record_practice(&session.run),
        }
    }

    /// Saves at each turning point, ticks off the tutorial, and passes the events on as cues.
    pub(super) fn digest_events(&mut self) {
        let Some(session) = &mut self.session else { return };
        let events = std::mem::take(&mut session.events);
        let followed = Lesson::ALL
            .into_iter()
            .filter(|lesson| lesson.is_followed(session.run.view(), &events));
        for lesson in followed.filter(|_| session.id().is_some()) {
            if !self.saves.profile().lessons.contains(lesson.name()) {
                self.saves.change_profile(|profile| profile.lessons.insert(lesson.name().into()));
            }
        }
        if session.id().is_some() {
            let met: Vec<String> =
                events.iter().flat_map(|event| newly_met(event, session.run.view())).collect();
            if met.iter().any(|key| !self.saves.profile().met.contains(key)) {
                self.saves.change_profile(|profile| profile.met.extend(met));
            }
        }
        let is_turning_point = |event: &Event| {
            matches!(
                event,
                Event::RoomCleared { .. }
                    | Event::RoomEntered { .. }
                    | Event::RunEnded { .. }
                    | Event::Killed { role: Role::Monolith, .. }
            )
        };
        if events.iter().any(is_turning_point) {
            self.record();
        }
        self.cues.extend(events.into_iter().map(Cue::Run));
    }

    pub(super) fn hold_to_restart(&mut self, dt: f32) {
        let is_held =
            self.is_flying() && self.hands.holds(&self.settings.value.bindings, Action::Restart);
        let before = self.restart_held;
        // A stage has nothing to lose, so it restarts at a touch.
        let step = if matches!(self.plan.course, Course::Stage(_)) {
            1.0
        } else {
            dt / RESTART_HOLD_SECONDS
        };
        self.restart_held = if is_held { before + step } else { 0.0 };
        // Only on the way past, so that holding on does not restart the new run too.
        if before < 1.0 && self.restart_held >= 1.0 {
            if let Some(session) = &mut self.session {
                session.run.step(Command::Abandon);
            }
            self.record();
            self.act(self.again());
        }
    }

    pub(super) fn put_run_away(&mut self) {
        self.record();
        self.session = None;
    }

    /// Suspends the run and asks the window to close.
    pub fn quit(&mut self) {
        self.record();
        self.saves.flush();
        self.wants_to_quit = true;
    }
}

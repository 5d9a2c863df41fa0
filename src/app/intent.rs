//! What pressing something means, and what then happens.

use super::routing::MASH_GUARD_SECONDS;
use super::session::{Driver, Session};
use super::settings::{Setting, Turn};
use super::{App, Chapter, Chime, Cue, Question, Screen, Shelf, Tab};
use crate::balance::Id;
use crate::balance::schema::{Card, Tier};
use crate::controls::{Action, Device, DeviceEvent, Preset, Slot};
use crate::progress::Ware;
use crate::replay::{Replay, Summary};
use crate::rng::seed_from;
use crate::sim::{Command, Phase, Run, Setup};

/// How long a rebinding waits for a button. Someone with only a pad or a mouse has no Escape.
const REBIND_SECONDS: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Asks first if that would replace a suspended run.
    NewRun,
    Continue,
    WatchAgain,
    Go(Screen),
    Quit,
    /// Or sells it back, while refunding.
    Buy(Ware),
    ToggleRefunds,
    Shelf(Shelf),
    Chapter(Chapter),
    Equip(Card),
    /// Only to be read about while it has the focus.
    Read(usize),
    ChooseTier(Id<Tier>),
    PlayStage(u32),
    Adjust(Setting),
    Rebind(Action, Slot),
    UsePreset(Preset),
    Choose(Command),
    Resume,
    /// Puts the run away and goes to the hangar or the shop.
    Leave(Screen),
    Agree(Question),
}

impl App {
    pub(super) fn act(&mut self, intent: Intent) {
        let mut chime = if self.page.back == Some(intent) { Chime::Back } else { Chime::Accept };
        match intent {
            Intent::NewRun if self.would_replace_a_run() => {
                self.show(Screen::Confirm(Question::ReplaceRun))
            }
            Intent::NewRun | Intent::Agree(Question::ReplaceRun) => self.begin_run(),
            Intent::Agree(Question::AbandonRun) => {
                self.command(Command::Abandon);
                self.show(Screen::End);
            }
            Intent::Continue => self.continue_run(),
            Intent::WatchAgain => self.watch_again(),
            Intent::Go(screen) => self.show(screen),
            Intent::Quit => self.quit(),
            Intent::Buy(ware) => chime = self.trade(ware),
            Intent::ToggleRefunds if self.saves.suspended().is_some() => {
                self.notify("Nothing can be refunded while a run is suspended.".into());
                chime = Chime::Refuse;
            }
            Intent::ToggleRefunds => self.is_refunding = !self.is_refunding,
            Intent::Shelf(shelf) => self.shelf = shelf,
            Intent::Chapter(chapter) => self.chapter = chapter,
            Intent::Equip(card) => {
                let rules = self.tables.rules();
                if !self.saves.change_profile(|profile| profile.toggle(rules, card)) {
                    chime = Chime::Refuse;
                }
            }
            Intent::Read(_) => return,
            Intent::ChooseTier(tier) => {
                let rules = self.tables.rules();
                if !self.saves.change_profile(|profile| profile.choose_tier(rules, tier)) {
                    chime = Chime::Refuse;
                }
            }
            Intent::PlayStage(room) if self.saves.profile().is_stage_open(room) => {
                self.plan = super::Plan { stage: Some(room), ..Default::default() };
                self.begin_run();
            }
            Intent::PlayStage(_) => chime = Chime::Refuse,
            Intent::Adjust(setting) => return self.turn(setting, Turn::Cycle),
            Intent::Rebind(action, slot) => self.rebinding = Some((action, slot, REBIND_SECONDS)),
            Intent::UsePreset(preset) => {
                self.change_settings(|settings| settings.bindings.apply(preset))
            }
            Intent::Choose(command) => return self.command(command),
            Intent::Resume => self.show(self.screen_of_run()),
            Intent::Leave(screen) => {
                self.put_run_away();
                self.plan = super::Plan::default();
                self.show(screen);
            }
        }
        self.cues.push(Cue::Menu(chime));
    }

    fn trade(&mut self, ware: Ware) -> Chime {
        let (rules, is_refunding) = (self.tables.rules(), self.is_refunding);
        let traded = self.saves.change_profile(|profile| match is_refunding {
            true => profile.refund(rules, ware).map(|()| Chime::Refund),
            false => profile.buy(rules, ware).map(|()| Chime::Purchase),
        });
        traded.unwrap_or(Chime::Refuse)
    }

    pub(super) fn turn(&mut self, setting: Setting, turn: Turn) {
        let before = self.settings.value.clone();
        self.change_settings(|settings| settings.dial(setting).turn(turn));
        if self.settings.value != before {
            self.cues.push(Cue::Menu(Chime::Move));
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut super::Settings)) {
        let before = self.settings.value.clone();
        change(&mut self.settings.value);
        if self.settings.value != before {
            self.saves.save(&self.settings);
        }
    }

    pub(super) fn command(&mut self, command: Command) {
        if let Some(session) = self.session.as_mut().filter(|it| it.is_played_by_hand()) {
            let phase = session.run.view().phase();
            session.step(command.into(), &self.settings.value);
            // The vault and the upgrades are two pages, and one press must not pick on both.
            if phase == Phase::Vault && session.run.view().phase() != phase {
                (self.guard, self.screen_age) = (MASH_GUARD_SECONDS, 0.0);
            }
            self.digest_events();
        }
    }

    fn would_replace_a_run(&self) -> bool {
        self.plan.counts() && self.saves.suspended().is_some()
    }

    pub(super) fn begin_run(&mut self) {
        self.put_run_away();
        self.entropy = self.entropy.wrapping_add(1);
        let seed = self.plan.seed.take().unwrap_or_else(|| seed_from(self.entropy));
        let own = match self.plan.stage {
            Some(room) => Setup::stage(&self.tables, room),
            None => self.saves.profile().setup(self.tables.rules(), &seed),
        };
        let own = self.plan.tier.iter().fold(own, |setup, tier| setup.tier(tier));
        let setup = match &self.plan.arrange {
            Some(arrange) => arrange(own),
            None => own,
        };
        match Run::new(&self.tables, setup) {
            Ok(run) => {
                let driver = match self.plan.bot {
                    Some((build, skill)) => Driver::Bot(crate::bot::Bot::new(build, skill).into()),
                    None => Driver::Person(self.plan.counts().then(|| self.saves.begin_run())),
                };
                let is_a_stage = self.plan.stage.is_some()
                    && self.plan.arrange.is_none()
                    && self.plan.bot.is_none();
                self.take_on(Session { is_a_stage, ..Session::new(run, driver) });
                self.record();
            }
            Err(error) => {
                self.notify(format!("Cannot start that run: {error}."));
                self.plan = super::Plan::default();
                self.show(Screen::Title);
            }
        }
    }

    fn continue_run(&mut self) {
        let Some(replay) = self.saves.suspended() else { return };
        let id = replay.id;
        match replay.resume() {
            Ok(resumed) => {
                if resumed.restarted_room {
                    self.notify(
                        "The suspended run did not play back exactly, so its room starts again."
                            .into(),
                    );
                }
                let is_mid_fight = resumed.run.view().phase() == Phase::Fight;
                self.take_on(Session::new(resumed.run, Driver::Person(id)));
                if is_mid_fight {
                    self.show(Screen::Pause);
                }
            }
            Err(desync) => self.notify(format!("Cannot continue: {desync}.")),
        }
    }

    fn watch_again(&mut self) {
        if let Some(Session { driver: Driver::Recording(replay), .. }) = &self.session
            && let Ok(run) = replay.seek(crate::math::Ticks::ZERO)
        {
            self.watch(Replay::clone(replay), run);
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
            Some(Session { driver: Driver::Person(Some(id)), run, .. }) => {
                self.saves.record(*id, run)
            }
            Some(Session { driver: Driver::Recording(_), .. }) | None => {}
            Some(session) => {
                self.saves.record_practice(&session.run);
                if session.is_a_stage {
                    self.saves
                        .change_profile(|profile| profile.settle_stage(&Summary::of(&session.run)));
                }
            }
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

    pub(super) fn settings_screen() -> Intent {
        Intent::Go(Screen::Settings(Tab::ScreenAndSound))
    }
}

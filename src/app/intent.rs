//! What pressing something means, and what then happens.

use super::routing::MASH_GUARD_SECONDS;
use super::session::Session;
use super::settings::{Setting, Turn};
use super::viewer::Transport;
use super::{App, Chapter, Chime, Cue, Errand, Listing, Plan, Question, Screen, Shelf, Tab};
use crate::balance::Id;
use crate::balance::schema::{Card, Tier};
use crate::campaign::SectorId;
use crate::controls::{Action, Preset, Slot};
use crate::progress::{Course, Ware};
use crate::replay::{Mode, RunId};
use crate::sim::{Command, Phase};
use crate::text::titled;

/// How long a rebinding waits for a button. Someone with only a pad or a mouse has no Escape.
const REBIND_SECONDS: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Asks first if that would replace a suspended run.
    NewRun,
    Start(Course),
    /// On the typed seed.
    StartSeeded(Mode),
    Continue(Mode),
    /// Past the last room.
    GoOn,
    NewCampaign,
    /// Leads to its briefing if it is open.
    Sector(SectorId),
    /// With a pick from the starting offer.
    Launch(SectorId, Option<Card>),
    /// A kept weapon or building, for the next mission.
    Carry(Card),
    Type(char),
    Erase,
    Paste,
    CopySeed,
    List(Listing),
    /// To the next page, or from the last to the first.
    TurnPage,
    Watch(RunId),
    Pin(RunId),
    WatchAgain,
    Transport(Transport),
    Download,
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
            Intent::NewRun => self.offer_run(),
            Intent::Start(Course::Stage(room)) if !self.saves.profile().is_stage_open(room) => {
                chime = Chime::Refuse
            }
            Intent::Start(course) => self.start(Plan { course, ..Plan::default() }),
            Intent::StartSeeded(mode) => {
                let seed = Some(self.typed_seed.clone()).filter(|seed| !seed.is_empty());
                self.plan = Plan { seed, ..Plan::default() };
                if mode == Mode::Campaign {
                    self.offer_campaign();
                } else {
                    self.plan.course = Course::new(mode, 1);
                    self.offer_run();
                }
            }
            Intent::Launch(sector, pick) => self.start(Plan {
                course: Course::Mission(sector.number()),
                pick,
                ..Plan::default()
            }),
            Intent::Agree(Question::ReplaceRun) => self.begin_run(),
            Intent::GoOn if self.saves.suspended(Mode::Endless).is_some() => {
                self.show(Screen::Confirm(Question::ReplaceEndless))
            }
            Intent::GoOn | Intent::Agree(Question::ReplaceEndless) => self.go_on(),
            Intent::NewCampaign => self.offer_campaign(),
            Intent::Agree(Question::ReplaceCampaign) => self.replace_campaign(),
            Intent::Sector(sector) if self.campaign().is_some_and(|it| it.is_open(sector)) => {
                self.show(Screen::Briefing(sector))
            }
            Intent::Sector(_) => chime = Chime::Refuse,
            Intent::Carry(card) => {
                let name = self.tables.rules().card_name(card);
                self.saves.change_profile(|it| it.campaign.as_mut().map(|it| it.carry(name)));
            }
            Intent::Type(letter) => self.type_text(&letter.to_string()),
            Intent::Erase => drop(self.typed_seed.pop()),
            Intent::Paste => self.cues.push(Cue::Errand(Errand::Paste)),
            Intent::CopySeed => self.copy_seed(),
            Intent::List(listing) => self.listing = listing,
            Intent::TurnPage => {
                let (Listing::History(page) | Listing::Bests(page)) = &mut self.listing;
                *page = page.wrapping_add(1);
            }
            Intent::Watch(id) => self.watch_record(id),
            Intent::Pin(id) => self.saves.change_profile(|profile| profile.toggle_pin(id)),
            Intent::Agree(Question::AbandonRun) => {
                self.command(Command::Abandon);
                self.show(Screen::End);
            }
            Intent::Continue(mode) => self.continue_run(mode),
            Intent::WatchAgain => {
                if let Some(viewer) = self.session().and_then(Session::viewer) {
                    self.watch_from_start(viewer.replay.clone());
                }
            }
            Intent::Transport(transport) => self.transport(transport),
            Intent::Download => self.download(),
            Intent::Go(screen) => self.show(screen),
            Intent::Quit => self.quit(),
            Intent::Buy(ware) => chime = self.trade(ware),
            Intent::ToggleRefunds if self.saves.holds_purchases() => {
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
            Intent::Adjust(setting) => return self.turn(setting, Turn::Cycle),
            Intent::Rebind(action, slot) => self.rebinding = Some((action, slot, REBIND_SECONDS)),
            Intent::UsePreset(preset) => {
                self.change_settings(|settings| settings.bindings.apply(preset))
            }
            Intent::Choose(command) => return self.command(command),
            Intent::Resume => self.show(self.screen_of_run()),
            Intent::Leave(screen) => {
                self.put_run_away();
                self.plan = Plan::default();
                self.show(screen);
            }
        }
        self.cues.push(Cue::Menu(chime));
    }

    fn start(&mut self, plan: Plan) {
        self.plan = plan;
        self.offer_run();
    }

    fn trade(&mut self, ware: Ware) -> Chime {
        let (rules, is_refunding) = (self.tables.rules(), self.is_refunding);
        let traded = self.saves.change_profile(|profile| match is_refunding {
            true => profile.refund(rules, ware).map(|()| Chime::Refund),
            false => profile.buy(rules, ware).map(|()| Chime::Purchase),
        });
        if let (Ok(Chime::Purchase), Ware::Card(card)) = (traded, ware)
            && !self.saves.profile().is_equipped(rules, card)
        {
            let (name, slots) =
                (titled(rules.card_name(card)), self.saves.profile().owned(rules, Ware::Slot));
            self.notify(match card {
                Card::Spell(id) if slots == 0 && rules.spell[id].is_active() => {
                    format!("{name} needs a spell slot before it can be cast.")
                }
                _ => format!("{name} is yours. Swap it in under Loadout."),
            });
        }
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
            if phase == Phase::Vault && command != Command::Reroll {
                (self.guard, self.screen_age) = (MASH_GUARD_SECONDS, 0.0);
            }
            self.digest_events();
        }
    }

    pub(super) fn settings_screen() -> Intent {
        Intent::Go(Screen::Settings(Tab::ScreenAndSound))
    }
}

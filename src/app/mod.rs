//! The game as plain state: device events and time in, a page and cues out. It knows no window.

mod attract;
mod camera;
mod campaigning;
mod clock;
mod cue;
mod intent;
mod navigation;
mod page;
mod place;
mod reload;
mod rescue;
mod routing;
mod runs;
pub mod scenes;
mod screens;
mod seeds;
mod session;
mod settings;
mod steering;
#[cfg(test)]
mod tests;
mod tutorial;
mod viewer;
mod viewport;

use std::collections::VecDeque;

pub use cue::{Chime, Cue, Errand};
pub use page::{Page, Shape, Text};
pub use place::{Chapter, Listing, Question, Screen, Shelf, Tab};
pub use session::Session;
pub use settings::{Settings, fraction};
pub use viewport::Viewport;

use campaigning::Charts;
use intent::Intent;
use navigation::Navigator;
use routing::MASH_GUARD_SECONDS;
use session::Driver;

use crate::balance::Tables;
use crate::balance::schema::Card;
use crate::bot::{Build, Skill};
use crate::controls::{Action, DeviceEvent, Hands, Slot};
use crate::math::Vec2;
use crate::progress::{Course, Day, Ware};
use crate::replay::Replay;
use crate::sim::{Phase, Run, Setup, VIEW_SIZE};
use crate::store::{Document, Saves};

/// How long the wreck, or the last room, stays in view before the end screen.
const AFTERMATH_SECONDS: f32 = 1.8;
/// A page cannot be quit, and its replays must be downloaded.
const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// How new runs begin. The default is the player's own, on a fresh seed.
#[derive(Default)]
pub struct Plan {
    /// For the next run only.
    pub seed: Option<String>,
    pub arrange: Option<Box<dyn Fn(Setup) -> Setup>>,
    pub bot: Option<(Build, Skill)>,
    /// Instead of the one last chosen.
    pub tier: Option<String>,
    pub course: Course,
    /// From the offer before a mission.
    pub pick: Option<Card>,
}

impl Plan {
    fn counts(&self) -> bool {
        self.arrange.is_none() && self.bot.is_none()
    }
}

pub struct App {
    tables: Tables,
    saves: Saves,
    settings: Document<Settings>,
    entropy: u64,
    today: Day,
    plan: Plan,
    session: Option<Session>,
    /// The bot's run behind the menu, while there is no other.
    attraction: Option<Session>,
    screen: Screen,
    /// Real seconds since the screen opened.
    screen_age: f32,
    page: Page,
    viewport: Viewport,
    hands: Hands,
    navigator: Navigator,
    /// Seconds until the screen takes presses.
    guard: f32,
    /// With the seconds that it goes on waiting.
    rebinding: Option<(Action, Slot, f32)>,
    shelf: Shelf,
    /// The shop was entered from the campaign, and leads back to its board.
    shops_for_campaign: bool,
    /// Pressing a ware sells it back.
    is_refunding: bool,
    chapter: Chapter,
    listing: Listing,
    typed_seed: String,
    /// Pictures of the campaign, made when its board is opened.
    charts: Option<Charts>,
    restart_held: f32,
    /// With the seconds that each has left on screen.
    notices: VecDeque<(String, f32)>,
    table_fault: Option<String>,
    shows_debug: bool,
    wants_to_quit: bool,
    cues: Vec<Cue>,
}

impl App {
    /// Opens on the title screen. Fresh seeds are made from `entropy`.
    pub fn new(tables: Tables, mut saves: Saves, entropy: u64) -> Self {
        let mut settings = saves.load::<Settings>("settings", settings::SETTINGS_FORMAT);
        settings.value.clamp();
        let mut app = Self {
            tables,
            saves,
            settings,
            entropy,
            today: Day::default(),
            plan: Plan::default(),
            session: None,
            attraction: None,
            screen: Screen::Title,
            screen_age: 0.0,
            page: Page::default(),
            viewport: Viewport::new(VIEW_SIZE),
            hands: Hands::default(),
            navigator: Navigator::default(),
            guard: 0.0,
            rebinding: None,
            shelf: Shelf::Ranks,
            shops_for_campaign: false,
            is_refunding: false,
            chapter: Chapter::Enemies,
            listing: Listing::History(0),
            typed_seed: String::new(),
            charts: None,
            restart_held: 0.0,
            notices: VecDeque::new(),
            table_fault: None,
            shows_debug: false,
            wants_to_quit: false,
            cues: Vec::new(),
        };
        app.lay_out();
        app
    }

    pub fn play(&mut self, plan: Plan) {
        self.plan = plan;
        match self.plan.course {
            Course::Mission(_) if self.plan.counts() => self.open_campaign(),
            _ => self.act(Intent::NewRun),
        }
        self.lay_out();
    }

    pub fn set_day(&mut self, today: Day) {
        self.today = today;
    }

    /// Plays a recording on from `run`, which is somewhere in it.
    pub fn watch(&mut self, replay: Replay, run: Run) {
        self.take_on(Session::new(run, Driver::Recording(viewer::Viewer::new(replay).into())));
    }

    /// One frame of `dt` seconds in a window of that many real pixels.
    pub fn frame(&mut self, dt: f32, window: Vec2, events: &[DeviceEvent]) -> Vec<Cue> {
        let dt = clock::usable(dt);
        self.viewport = Viewport::new(window);
        events.iter().for_each(|event| self.route(*event));
        self.seek();
        self.count_down(dt);
        self.attract(dt);

        let runs = matches!(self.screen, Screen::Fight | Screen::Cards | Screen::End);
        if let Some(session) = &mut self.session {
            if runs {
                session.advance(dt, &mut self.hands, self.viewport, &self.settings.value);
            }
            session.camera.follow(session.run.view(), session.blend(), dt, &self.settings.value);
        }
        if self.screen != Screen::Fight {
            self.hands.forget_taps();
        }
        self.digest_events();
        if matches!(self.screen, Screen::Fight | Screen::Cards)
            && self.screen != self.screen_of_run()
        {
            self.show(self.screen_of_run());
        }
        self.hold_to_restart(dt);
        self.saves.take_notices().into_iter().for_each(|notice| self.notify(notice));
        self.lay_out();
        std::mem::take(&mut self.cues)
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn screen_age(&self) -> f32 {
        self.screen_age
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn attraction(&self) -> Option<&Session> {
        self.attraction.as_ref()
    }

    pub fn assets(&self) -> &crate::art::Assets {
        crate::art::shipped_assets()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn hands(&self) -> &Hands {
        &self.hands
    }

    /// The drone that stands in the hangar.
    pub fn drone(&self) -> Option<&str> {
        let rules = self.tables.rules();
        let shown = match self.page.focus {
            Some(Intent::Buy(Ware::Card(Card::Drone(id)))) => Some(id),
            _ => self.saves.profile().drone(rules),
        };
        shown.map(|id| rules.drone.name(id))
    }

    pub fn shows_debug(&self) -> bool {
        self.shows_debug
    }

    pub fn wants_to_quit(&self) -> bool {
        self.wants_to_quit
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.screen, Screen::Pause | Screen::Settings(_) | Screen::Confirm(_))
    }

    /// A person has the controls right now.
    pub fn is_flying(&self) -> bool {
        self.screen == Screen::Fight
            && self.session().is_some_and(|it| it.is_played_by_hand() && !it.has_ended())
    }

    fn show(&mut self, screen: Screen) {
        let screen = self.make_ready(screen);
        let stays_in_settings =
            matches!((self.screen, screen), (Screen::Settings(_), Screen::Settings(_)));
        if stays_in_settings {
            self.page.focus = Some(Intent::Go(screen));
        } else {
            // Coming back from a screen leaves the focus on the button that led there.
            let left = match self.screen {
                Screen::Settings(_) => Self::settings_screen(),
                other => Intent::Go(other),
            };
            let is_back = self.page.back == Some(Intent::Go(screen));
            (self.page.focus, self.screen_age) = (Some(left).filter(|_| is_back), 0.0);
        }
        let interrupts_play =
            self.screen == Screen::Fight && matches!(screen, Screen::Cards | Screen::End);
        self.guard = if interrupts_play { MASH_GUARD_SECONDS } else { 0.0 };
        if !matches!(screen, Screen::Shop | Screen::Confirm(_)) {
            let is_mission = matches!(self.plan.course, Course::Mission(_));
            self.shops_for_campaign =
                screen == Screen::Board || screen == Screen::End && is_mission;
        }
        (self.screen, self.is_refunding) = (screen, false);
    }

    fn screen_of_run(&self) -> Screen {
        match &self.session {
            None => Screen::Title,
            Some(session) if session.has_ended() && session.phase_age >= AFTERMATH_SECONDS => {
                Screen::End
            }
            Some(session) => match session.run.view().phase() {
                Phase::Vault | Phase::Upgrade | Phase::Mutate if !session.is_held_still() => {
                    Screen::Cards
                }
                _ => Screen::Fight,
            },
        }
    }

    fn count_down(&mut self, dt: f32) {
        self.screen_age += dt;
        self.guard -= dt;
        if let Some((.., left)) = &mut self.rebinding {
            *left -= dt;
        }
        self.rebinding.take_if(|(.., left)| *left <= 0.0);
        if let Some((_, left)) = self.notices.front_mut() {
            *left -= dt;
        }
        self.notices.pop_front_if(|(_, left)| *left <= 0.0);
    }

    fn notify(&mut self, notice: String) {
        // About as long as it takes to read.
        let seconds = 2.0 + notice.len() as f32 / 16.0;
        self.notices.push_back((notice, seconds));
    }

    fn lay_out(&mut self) {
        self.page = screens::lay_out(self, self.page.focus);
        if !self.page.hotspots.iter().any(|spot| Some(spot.intent) == self.page.focus) {
            let first = self.page.hotspots.first().map(|spot| spot.intent);
            if first != self.page.focus {
                self.page = screens::lay_out(self, first);
            }
        }
    }
}

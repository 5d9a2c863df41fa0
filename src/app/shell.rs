//! The app itself: one frame of it, and what the window and the command line may ask of it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use crate::app::context::Context;
use crate::app::cue::{Chime, Cue};
use crate::app::play::{Demo, Driver, Hands, Pilot, Plan, Session, usable_time};
use crate::app::screens::title::TitleScreen;
use crate::app::screens::{launch, routes};
use crate::app::settings::Settings;
use crate::app::stack::{Screen, ScreenKind, Stack, Station, Transition};
use crate::app::ui::{DrawList, Film, Shape, Viewport};
use crate::art::{Assets, Colour};
use crate::balance::Tables;
use crate::controls::{Action, Device, DeviceEvent, InputState};
use crate::language::say;
use crate::math::Vec2;
use crate::progress::Day;
use crate::replay::{Ghost, Replay};
use crate::sim::{Run, Seat};
use crate::store::Saves;

pub struct App {
    pub(super) cx: Context,
    pub(super) stack: Stack,
    pub(super) shows_debug: bool,
    demo: Option<Demo>,
}

impl App {
    /// Opens on the title screen. Fresh seeds are made from `entropy`.
    pub fn new(tables: Tables, assets: Assets, saves: Saves, entropy: u64) -> Self {
        let mut cx = Context::new(tables, assets, saves, entropy);
        cx.keep_speaking();
        mend_bindings(&mut cx);
        cx.review_feats();
        let stack = Stack::new(TitleScreen, &cx);
        Self { cx, stack, shows_debug: false, demo: None }
    }

    /// One frame of `dt` seconds in a window of that many real pixels.
    pub fn frame(&mut self, dt: f32, window: Vec2, events: &[DeviceEvent]) -> Vec<Cue> {
        let stall = dt - usable_time(dt);
        let dt = usable_time(dt);
        self.cx.keep_speaking();
        self.fit_to(window);
        // Settled for the whole frame, or a press that changes screens would come to both.
        let tells_players_apart = self.stack.top().tells_players_apart(&self.cx);
        for event in events {
            self.dispatch(*event, tells_players_apart);
        }
        self.fit_to(window);
        if !self.is_flying() || !self.cx.viewport.is_touched {
            self.let_go_of_the_sticks();
        }
        self.cx.count_down_caption(dt);
        self.cx.seek();
        self.stack.count_down(dt, stall, &mut self.cx);
        self.cx.notices.count_down(dt);
        // The news waits for an ending to be over.
        if self.film().is_none() {
            self.cx.count_down_feat_news(dt);
        }
        self.advance_run(dt);
        // A screen of the hangar may hold a part of the profile that has been replaced.
        let is_replaced = self.cx.keep_saving(dt) && self.cx.session.is_none();
        if is_replaced || self.cx.end_visit() {
            self.go(|_| routes::title());
        }
        self.stack.update(dt, &mut self.cx);
        self.advance_demo(dt);
        std::mem::take(&mut self.cx.cues)
    }

    /// The layout follows the window, and the device in use. A phone that is turned upright pauses.
    pub(super) fn fit_to(&mut self, window: Vec2) {
        let is_touched = self.cx.input.device == Device::Touch;
        let viewport = Viewport { is_touched, ..Viewport::new(window) };
        let before = std::mem::replace(&mut self.cx.viewport, viewport);
        if viewport.is_upright() && !before.is_upright() {
            self.dispatch(DeviceEvent::FocusLost, false);
        }
        if is_touched != before.is_touched {
            self.stack.lay_out(&self.cx);
        }
    }

    /// Plays the live scene that the page asks for, under the rules of the run on screen.
    fn advance_demo(&mut self, dt: f32) {
        let wanted = self.draw_list().items.iter().find_map(|item| match item.shape {
            Shape::Demo(card) => Some(card),
            _ => None,
        });
        self.demo = wanted.zip(self.cx.session.as_ref()).and_then(|(card, Session { run, .. })| {
            let playing = self.demo.take().filter(|demo| demo.card == card);
            playing.or_else(|| Demo::new(run.tables(), run.setup().rules_version, card))
        });
        if let Some(demo) = &mut self.demo {
            demo.advance(dt);
        }
    }

    fn advance_run(&mut self, dt: f32) {
        let kind = self.stack.top().kind();
        let cx = &mut self.cx;
        if let Some(session) = &mut cx.session {
            if kind.lets_the_run_play() {
                let hands = Hands { alone: &mut cx.input, party: &mut cx.party };
                session.advance(dt, hands, cx.viewport, &cx.settings.value);
            }
            session.move_camera(dt, &cx.settings.value);
        }
        if kind != ScreenKind::Fight {
            cx.input.forget_taps();
        }
        cx.digest_events();
    }

    /// Changes screens from outside any of them.
    pub(super) fn go(&mut self, decide: impl FnOnce(&mut Context) -> Transition) {
        let transition = decide(&mut self.cx);
        self.stack.follow(transition, &mut self.cx);
    }

    /// Presses a button of the top screen, which must be an `S`. For scenes and tests.
    pub(super) fn press<S: Screen>(&mut self, intent: S::Intent) {
        let open = self.stack.top_as::<S>().expect("that screen is on top");
        let transition = open.press(intent, &mut self.cx);
        self.stack.follow(transition, &mut self.cx);
        self.stack.lay_out(&self.cx);
    }

    /// Moves the focus of the top screen, which must be an `S`. With `None` it goes to the first button.
    pub(super) fn focus<S: Screen>(&mut self, intent: Option<S::Intent>) {
        self.stack.top_as::<S>().expect("that screen is on top").menu.focus = intent;
    }
}

/// What comes from outside, other than frames.
impl App {
    pub fn set_day(&mut self, today: Day) {
        self.cx.today = today;
    }

    pub fn play(&mut self, plan: Plan) {
        if plan.campaign_sector().is_some() {
            self.go(|cx| launch::open_campaign(plan, cx));
        } else {
            self.go(|cx| launch::start(plan, cx));
            self.cx.chime(Chime::Accept);
        }
    }

    /// Plays a recording on from `run`, which is somewhere in it.
    pub fn watch(&mut self, replay: Replay, run: Run) {
        self.go(|cx| launch::show(run, Driver::recording(replay), cx));
    }

    pub fn race(&mut self, ghost: Ghost) {
        self.go(|cx| launch::start(Plan::race(Rc::new(ghost)), cx));
    }

    pub fn hear_of_basic_graphics(&mut self, refused: &str) {
        self.cx.notices.announce(say!("basic-graphics", refused = refused));
    }

    /// Suspends the run and asks the window to close.
    pub fn quit(&mut self) {
        self.cx.quit();
    }

    /// Stores what it can and says how that went. The app is of no further use.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn save_for_good(&mut self) -> String {
        self.cx.save_for_good()
    }

    /// The browser has had its say on fullscreen, perhaps for a reason that the player should hear.
    #[cfg(target_arch = "wasm32")]
    pub fn follow_fullscreen(&mut self, is_on: bool, reason: Option<&str>) {
        self.cx.change_settings(|settings| settings.fullscreen = is_on);
        if let Some(reason) = reason {
            self.cx.notices.post(reason);
        }
    }

    /// Does `work`. If that panics, the error says what was saved and where, and the app is of no further use.
    pub fn guarded(&mut self, work: impl FnOnce(&mut Self)) -> Result<(), String> {
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_ok() {
            return Ok(());
        }
        // Whatever has panicked may do so again, and the profile must not depend on it.
        let run = catch_unwind(AssertUnwindSafe(|| self.cx.rescue_run())).unwrap_or_default();
        let profile = self.cx.saves.rescue_profile();
        let lines = ["the game has crashed, which is a bug.".into(), profile].into_iter();
        Err(lines.chain(run).collect::<Vec<_>>().join("\n"))
    }
}

/// What the window and the speakers read.
impl App {
    pub fn draw_list(&self) -> &DrawList {
        self.stack.draw_list()
    }

    /// Real seconds since the screen arrived.
    pub fn screen_age(&self) -> f32 {
        self.stack.age()
    }

    /// Where the hangar's camera should go, unless it should stay.
    pub fn station(&self) -> Option<Station> {
        self.stack.top().station()
    }

    pub fn session(&self) -> Option<&Session> {
        self.cx.session.as_ref()
    }

    pub fn demo(&self) -> Option<&Demo> {
        self.demo.as_ref()
    }

    pub fn assets(&self) -> &Assets {
        &self.cx.assets
    }

    pub fn settings(&self) -> &Settings {
        self.cx.settings()
    }

    pub fn viewport(&self) -> Viewport {
        self.cx.viewport
    }

    pub fn input(&self) -> &InputState {
        &self.cx.input
    }

    /// Who flies a seat of the run on screen, if a party does.
    pub fn pilot(&self, seat: Seat) -> Option<Pilot> {
        self.cx.party.pilot(seat).filter(|_| self.session().is_some_and(Session::has_a_party))
    }

    /// The drone that stands in the hangar.
    pub fn drone(&self) -> Option<&str> {
        let rules = self.cx.rules();
        let shown = self.stack.top().previewed_drone().or_else(|| self.cx.profile().drone(rules));
        shown.map(|id| rules.drone.name(id))
    }

    pub fn paint(&self) -> Option<Colour> {
        self.cx.paint()
    }

    /// The ending that is on show.
    pub fn film(&self) -> Option<&Film> {
        match &self.draw_list().items.first()?.shape {
            Shape::Film(film) => Some(film),
            _ => None,
        }
    }

    pub fn wants_to_quit(&self) -> bool {
        self.cx.wants_to_quit
    }

    /// No menu covers the fight.
    pub fn shows_fight(&self) -> bool {
        self.stack.top().kind() == ScreenKind::Fight
    }

    pub fn is_paused(&self) -> bool {
        self.stack.top().kind() == ScreenKind::Pause
    }

    /// A person has the controls right now.
    pub fn is_flying(&self) -> bool {
        self.shows_fight() && self.session().is_some_and(Session::is_flown)
    }
}

/// A stored file may leave an action without a key.
pub(super) fn mend_bindings(cx: &mut Context) {
    let mut mended = Vec::new();
    cx.change_settings(|settings| mended = settings.bindings.mend());
    if !mended.is_empty() {
        let names = Vec::from_iter(mended.into_iter().map(Action::title)).join(", ");
        cx.notices.announce(say!("bindings-mended", actions = names));
    }
}

//! Finds every page by making every press on each page found so far. A new screen or button joins
//! in by itself.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;
use std::rc::Rc;

use super::*;
use crate::app::play::{Driver, Party, Pilot};
use crate::app::scenes::{self, Scene};
use crate::app::stack::ScreenKind;
use crate::controls::{Action, Controller, PadButton, PadEvent, Slot};
use crate::language::{Phrasebook, speak};

pub const PAD_A: Button = Button::Pad(PadButton::A);
/// Of a long row of like buttons, such as the boxes of the bindings, this many stand for all.
const MOST_OF_A_KIND: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    pub button: Button,
    /// The hotspot that is pointed at, and so has the focus.
    pub target: Option<String>,
}

pub trait Visitor {
    /// Called once for each kind of page.
    fn page(&mut self, rig: &mut Rig);
    /// Called straight after each press that has changed the page. `from` was the screen before.
    fn change(&mut self, rig: &mut Rig, from: &str, press: &Press);
}

/// An app cannot be copied, so a page is reached anew each time: from a start, by some presses.
#[derive(Clone)]
struct Way {
    start: Rc<dyn Fn() -> App>,
    presses: Vec<Press>,
}

impl Way {
    fn starting(start: impl Fn() -> App + 'static) -> Self {
        Self { start: Rc::new(start), presses: Vec::new() }
    }

    fn walk(&self) -> Rig {
        // An earlier press may have changed the language.
        speak(&Phrasebook::shipped_english());
        let mut rig = Rig::around((self.start)());
        rig.settle();
        for press in &self.presses {
            rig.make(press);
            rig.settle();
        }
        rig
    }
}

/// Returns the names of the screens that it has been on.
pub fn crawl(visitor: &mut impl Visitor) -> BTreeSet<&'static str> {
    let assets = Assets::shipped();
    let mut crawler = Crawler::default();
    crawler.explore(Way::starting(hangar(assets.clone())), visitor);
    for part in scenes::PARTS {
        for (index, scene) in part(&assets).into_iter().enumerate() {
            if let Some(way) = way_into_the_run(&scene) {
                crawler.explore(way, visitor);
            }
            // Scenes are slow to make, so they are the last resort.
            if !crawler.screens.contains(scene.app.screen()) && scene.app.session().is_none() {
                let start = move || part(&Assets::shipped()).swap_remove(index).app;
                crawler.explore(Way::starting(start), visitor);
            }
        }
    }
    crawler.screens
}

/// With coins, records, a campaign and a suspended trial.
fn hangar(assets: Assets) -> impl Fn() -> App {
    move || {
        let disk = released::disk_with_one_run();
        App::new(Tables::shipped(), assets.clone(), Saves::open(Box::new(disk), false), 7)
    }
}

/// To the screen that a scene's run calls for, if it has one.
fn way_into_the_run(scene: &Scene) -> Option<Way> {
    let session = scene.app.session()?;
    let run = session.run.clone();
    let replay = session.viewer().map(|viewer| viewer.replay.clone());
    let course = scene.app.cx.plan.course;
    let is_over = session.has_ended();
    let assets = scene.app.assets().clone();
    Some(Way::starting(move || {
        let mut app = scenes::new_profile(&assets);
        let driver = match replay.clone() {
            Some(replay) => Driver::recording(replay),
            None => Driver::Player(app.cx.open_ledger(course.mode())),
        };
        app.cx.plan.course = course;
        let people = [Controller::Keyboard].into_iter().chain((0..).map(Controller::Pad));
        app.cx.party = Party::of(people.map(Pilot::Person).take(run.seats().count()));
        app.go(|cx| launch::show(run.clone(), driver, cx));
        if is_over {
            app.cx.session.as_mut().unwrap().phase_age = f32::MAX;
        } else if let Some(viewer) = app.cx.session.as_mut().unwrap().viewer_mut() {
            viewer.is_paused = true;
        }
        app
    }))
}

#[derive(Default)]
struct Crawler {
    screens: BTreeSet<&'static str>,
    kinds_of_page: BTreeSet<String>,
}

impl Crawler {
    fn explore(&mut self, start: Way, visitor: &mut impl Visitor) {
        let mut ways = VecDeque::from([start]);
        while let Some(way) = ways.pop_front() {
            let mut rig = way.walk();
            if !self.kinds_of_page.insert(rig.kind_of_page()) {
                continue;
            }
            let from = rig.app.screen();
            self.screens.insert(from);
            visitor.page(&mut way.walk());
            let page = rig.page();
            let mut leads_to = BTreeSet::new();
            for press in presses_on(&rig.app) {
                if rig.page() != page {
                    rig = way.walk();
                }
                rig.make(&press);
                if rig.page() == page {
                    rig.settle();
                    continue;
                }
                let kind = rig.kind_of_page();
                if !self.kinds_of_page.contains(&kind) && leads_to.insert(kind) {
                    let mut onward = way.clone();
                    onward.presses.push(press.clone());
                    ways.push_back(onward);
                }
                visitor.change(&mut rig, from, &press);
                rig = way.walk();
            }
        }
    }
}

/// `Intent::Buy(Rank(Health))` is of the kind `Intent::Buy(Rank`.
fn kind_of(intent: &str) -> &str {
    intent.rsplit_once(['(', '{']).map_or(intent, |(kind, _)| kind)
}

fn presses_on(app: &App) -> Vec<Press> {
    let mut presses = Vec::new();
    let mut counts = BTreeMap::new();
    for spot in app.hotspots() {
        let count = counts.entry(kind_of(&spot.intent).to_owned()).or_insert(0);
        *count += 1;
        if *count <= MOST_OF_A_KIND {
            let press = |button| Press { button, target: Some(spot.intent.clone()) };
            presses.extend([CLICK, ENTER, PAD_A].map(press));
        }
    }
    let bound = [Action::Pause, Action::Restart].into_iter().flat_map(|action| {
        Slot::ALL.into_iter().filter_map(move |slot| app.settings().bindings.button(action, slot))
    });
    let others = [Button::Pad(PadButton::B), letter('T'), Button::Pad(PadButton::X)];
    let keys = app.stack.top().probe().hotkeys().into_iter().chain(bound).chain(others);
    presses.extend(keys.map(|button| Press { button, target: None }));
    presses
}

/// A pad's comes twice, as the watcher reports it.
pub fn press_of(button: Button) -> Vec<DeviceEvent> {
    let own = if let Button::Pad(it) = button { Some(PadEvent::Pressed(it)) } else { None };
    own.map(|it| DeviceEvent::OfPad(0, it))
        .into_iter()
        .chain([DeviceEvent::Pressed(button)])
        .collect()
}

pub fn release_of(button: Button) -> Vec<DeviceEvent> {
    let own = if let Button::Pad(it) = button { Some(PadEvent::Released(it)) } else { None };
    own.map(|it| DeviceEvent::OfPad(0, it))
        .into_iter()
        .chain([DeviceEvent::Released(button)])
        .collect()
}

impl Rig {
    /// Half a second, in few frames.
    pub(super) fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(reading::A_MOMENT / 3.0, &[]));
    }

    fn make(&mut self, press: &Press) {
        let mut spots = self.app.hotspots().into_iter();
        let target = spots.find(|spot| Some(&spot.intent) == press.target.as_ref());
        self.point_at(target.map_or(Vec2::ZERO, |spot| spot.rect.centre()));
        self.send(&[press_of(press.button), release_of(press.button)].concat());
    }

    /// The screen, its buttons, its run, and the moment of that run whose cards it may show.
    pub(super) fn page(&self) -> String {
        let intents = Vec::from_iter(self.app.hotspots().into_iter().map(|it| it.intent));
        let ledger = self.app.session().map(|it| it.ledger());
        let choosing = self.app.session().filter(|it| it.is_flown() && !self.app.shows_fight());
        let tick = choosing.map(|it| it.run.tick());
        format!("{} {intents:?} {ledger:?} {tick:?}", self.app.screen())
    }

    /// The screen, its heading, its kinds of button, and the mode of a run that it belongs to.
    fn kind_of_page(&self) -> String {
        let spots = self.app.hotspots();
        let kinds = BTreeSet::from_iter(spots.iter().map(|spot| kind_of(&spot.intent)));
        let words = self.words();
        let heading = words.chars().take_while(|it| *it != '|').filter(|it| it.is_alphabetic());
        let is_of_the_run = self.app.stack.top().kind() != ScreenKind::Pause;
        let session = self.app.session().filter(|_| is_of_the_run);
        let mode = session.map(|it| it.ledger().map(|ledger| ledger.mode));
        format!("{} {} {kinds:?} {mode:?}", self.app.screen(), String::from_iter(heading))
    }
}

/// Asserts that these are all the types that the source declares as screens.
#[track_caller]
pub fn assert_every_screen_is_among(screens: impl IntoIterator<Item = &'static str>) {
    let found = screens.into_iter().filter_map(|path| path.rsplit("::").next());
    let declared = screens_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/screens"));
    assert_eq!(BTreeSet::from_iter(found.map(String::from)), BTreeSet::from_iter(declared));
}

fn screens_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|it| screens_in(&it.unwrap().path()))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let names = source.lines().filter_map(|line| line.strip_prefix("impl Screen for "));
    names.map(|name| name.trim_end_matches(" {").to_owned()).collect()
}

//! Bringing an app into a state, without playing through what leads there.

use std::sync::LazyLock;

use crate::app::play::Driver;
use crate::app::screens::{launch, routes};
use crate::app::settings::Quality;
use crate::app::shell::App;
use crate::art::Assets;
use crate::balance::schema::{Enemy, Trait};
use crate::balance::{Attribute, Entry, Rules, Tables};
use crate::bot::Bot;
use crate::math::Ticks;
use crate::progress::{Course, Day, Profile, Ware};
use crate::replay::Mode;
use crate::sim::{Command, Run, Setup, View};
use crate::store::{Memory, Saves};

pub struct Scene {
    pub name: String,
    pub app: App,
    /// Frames of a sixtieth of a second to play before looking.
    pub frames: u32,
    /// Given to the run after those frames.
    pub then: Option<Command>,
}

impl Scene {
    /// Looked at once the screen has settled.
    pub(super) fn still(name: &str, app: App) -> Self {
        Self { name: name.into(), app, frames: 120, then: None }
    }

    pub fn give_command(&mut self) {
        self.then.take().into_iter().for_each(|command| self.app.cx.command(command));
    }

    pub fn set_quality(&mut self, quality: Quality) {
        self.app.cx.settings.value.quality = quality;
    }
}

pub fn new_profile(assets: &Assets) -> App {
    let saves = Saves::open(Box::new(Memory::default()), false);
    let mut app = App::new(Tables::shipped(), assets.clone(), saves, 0);
    app.set_day(Day(20_850));
    app
}

/// A few runs in, with one suspended.
pub(super) fn veteran(assets: &Assets) -> App {
    // Dozens of scenes begin here, and playing is most of the cost.
    static ENDED: LazyLock<[Run; 2]> =
        LazyLock::new(|| ["first", "second"].map(|seed| played_until(Setup::new(seed), |_| false)));
    static SUSPENDED: LazyLock<Run> =
        LazyLock::new(|| played_until(Setup::new("third").shop(8), |view| view.room() == 4));

    let mut app = new_profile(assets);
    for run in &*ENDED {
        record_trial(&mut app, run);
    }
    app.cx.change_profile(|profile, rules| {
        let basket = [Attribute::Health, Attribute::Damage, Attribute::Damage, Attribute::Speed];
        for attribute in basket.repeat(4) {
            _ = profile.buy(rules, Ware::Rank(attribute));
        }
        profile.coins = 16_000;
        profile.buy_cheapest_first(rules);
        profile.coins = 1_250;
        half_fill_codex(profile, rules);
    });
    record_trial(&mut app, &SUSPENDED);
    app.go(|_| routes::title());
    app
}

fn record_trial(app: &mut App, run: &Run) {
    let ledger = app.cx.open_ledger(Mode::Trial);
    app.cx.saves.record(ledger.id, ledger.mode, run);
}

fn half_fill_codex(profile: &mut Profile, rules: &Rules) {
    let enemies = rules
        .enemy
        .iter()
        .filter(|(.., it)| it.first_room.get() < 9)
        .map(|(_, name, _)| (Enemy::GROUP, name));
    let cards = rules
        .techs()
        .filter(|it| {
            rules.ancestors(*it).count() < 2
                && rules.ingredients(*it).all(|it| rules.parent(it).is_none())
        })
        .map(|it| (it.group(), rules.card_name(it)));
    let traits = rules.traits.names().skip(3).map(|name| (Trait::GROUP, name));
    let met = enemies.chain(cards).chain(traits);
    profile.met.extend(met.map(|(group, name)| format!("{group}.{name}")));
}

/// A new profile, on whichever screen its first run calls for.
pub(super) fn in_run(assets: &Assets, course: Course, run: Run) -> App {
    let mut app = new_profile(assets);
    let ledger = app.cx.open_ledger(course.mode());
    app.cx.plan.course = course;
    app.go(|cx| launch::show(run, Driver::Player(ledger), cx));
    app
}

/// On the end screen at once.
pub(super) fn after_run(assets: &Assets, course: Course, run: Run) -> App {
    let mut app = in_run(assets, course, run);
    app.go(|_| routes::end());
    app
}

/// Lets a bot take a person's seat for this many ticks, cards included, with no frames in between.
pub fn fly(app: &mut App, bot: &mut Bot, ticks: Ticks) {
    let cx = &mut app.cx;
    for _ in 0..ticks.0 {
        let Some(session) = cx.session.as_mut().filter(|it| !it.has_ended()) else { break };
        session.step(&bot.inputs(session.run.view()), &cx.settings.value);
        cx.digest_events();
    }
}

/// Leaves whatever is on screen, spends the coins and begins a trial.
pub fn shop_and_go_again(app: &mut App) {
    app.cx.leave_run();
    app.cx.change_profile(|profile, rules| profile.buy_cheapest_first(rules));
    app.go(launch::begin_run);
}

pub(super) fn start(setup: Setup) -> Run {
    Run::new(&Tables::shipped(), setup).expect("scenes use only what is shipped")
}

pub(super) fn played_until(setup: Setup, is_there: impl Fn(View<'_>) -> bool) -> Run {
    let mut run = start(setup);
    let mut bot = Bot::default();
    while !is_there(run.view()) && run.outcome().is_none() {
        run.step_all(&bot.inputs(run.view()));
    }
    run
}

//! The app in each state worth looking at, for the gallery, the benchmark and the layout tests.

use super::intent::Intent;
use super::session::{Driver, Session};
use super::{App, Question, Screen, Tab};
use crate::balance::{Attribute, Tables};
use crate::bot::{Bot, Build, Habit, Skill};
use crate::math::Ticks;
use crate::replay::{Replay, RunId};
use crate::sim::{Command, CoreState, Phase, Run, Setup, Team, View};
use crate::store::{Memory, Saves};

/// A moment of a fight is reached through this many frames, so that it has its sparks and smoke.
pub const RUN_UP: Ticks = Ticks(240);

pub struct Scene {
    pub name: &'static str,
    pub app: App,
    /// Frames of a sixtieth of a second to play before looking.
    pub frames: u32,
}

pub fn new_profile() -> App {
    App::new(Tables::shipped(), Saves::open(Box::new(Memory::default()), false), 0)
}

/// A few runs in, with one suspended.
fn veteran() -> App {
    let mut app = new_profile();
    for seed in ["first", "second"] {
        let (id, mut run) = (app.saves.begin_run(), start(Setup::new(seed)));
        Bot::default().play(&mut run);
        app.saves.record(id, &run);
    }
    let rules = app.tables.rules();
    let basket =
        [Attribute::Health, Attribute::Damage, Attribute::Damage, Attribute::Speed].repeat(4);
    app.saves
        .change_profile(|profile| basket.iter().for_each(|item| _ = profile.buy(rules, *item)));
    let id = app.saves.begin_run();
    app.saves.record(id, &played_until(Setup::new("third"), |view| view.room() == 4));
    app
}

fn start(setup: Setup) -> Run {
    Run::new(&Tables::shipped(), setup).expect("scenes use only what is shipped")
}

fn played_until(setup: Setup, is_there: impl Fn(View<'_>) -> bool) -> Run {
    let (mut run, mut bot) = (start(setup), Bot::default());
    while !is_there(run.view()) && run.outcome().is_none() {
        run.step(bot.input(run.view()));
    }
    run
}

/// Plays one room, and returns its recording with the tick at which `interest` is highest.
fn best_moment(
    setup: Setup,
    mut bot: Bot,
    interest: impl Fn(View<'_>) -> usize,
) -> (Replay, Ticks) {
    let (mut run, mut best) = (start(setup), (0, Ticks::ZERO));
    while matches!(run.view().phase(), Phase::Approach | Phase::Fight) {
        run.step(bot.input(run.view()));
        best = best.max((interest(run.view()), run.tick()));
    }
    (Replay::of(&run), best.1)
}

fn commotion(view: View<'_>) -> usize {
    let threats: usize = view
        .enemies()
        .filter(|it| it.in_view)
        .map(|it| 1 + 2 * usize::from(it.telegraph.is_some()))
        .sum();
    let (own, hostile): (Vec<_>, Vec<_>) = view.shots().partition(|shot| shot.team == Team::Player);
    let player = view.player();
    // A moment just after a hit is all flash, and shows little else.
    let liveliness =
        4 * own.len().min(1) + 4 * usize::from(player.thrusting) + 8 * usize::from(!player.safe);
    threats + hostile.len() + liveliness
}

/// The fullest moment of the last room, in the hands of a player who lets it fill up.
pub fn busiest_moment() -> (Replay, Ticks) {
    let last = Tables::shipped().rules().last_room();
    let setup = Setup::new("gallery").shop(20).room(last).mutation(Attribute::Damage);
    best_moment(setup, Bot::new(Build::Mixed, Skill::Novice), commotion)
}

/// Shows a recording so that it reaches `tick` after the scene's frames.
pub fn moment(name: &'static str, (replay, tick): (Replay, Ticks)) -> Scene {
    let mut app = new_profile();
    // Hit-stop would make frames and ticks drift apart.
    app.settings.value.hit_stop = 0;
    let entered = replay.room_entered_before(tick);
    let from = (tick - RUN_UP).max(entered);
    if let Ok(run) = replay.seek(from) {
        app.watch(replay, run);
    }
    Scene { name, app, frames: (tick - from).0 }
}

pub fn all() -> Vec<Scene> {
    let still = |name, app| Scene { name, app, frames: 120 };
    let menu = |name, screen| {
        let mut app = veteran();
        app.show(screen);
        app.page.focus = Some(Intent::Go(screen));
        still(name, app)
    };
    let in_run = |name, run: Run, screen: Option<Screen>| {
        let mut app = new_profile();
        app.take_on(Session::new(run, Driver::Person(Some(RunId(1)))));
        screen.into_iter().for_each(|screen| app.show(screen));
        still(name, app)
    };
    let cards =
        || played_until(Setup::new("gallery"), |it| it.room() == 4 && it.phase() == Phase::Upgrade);
    let mid_fight =
        || played_until(Setup::new("gallery").shop(6), |it| it.room() == 5 && it.waves().0 == 3);
    let fight = |name, setup: Setup, bot: Bot| moment(name, best_moment(setup, bot, commotion));

    let mut mutate = in_run("cards-mutate", cards(), None);
    mutate.app.act(Intent::Choose(Command::Upgrade(Attribute::Damage)));
    let mut notice = still("notice", new_profile());
    notice
        .app
        .reload(Tables::builder().toml("mod/chaser.toml", "[enemy.chaser]\nhelth = 150").build());
    let mut debug = fight("debug-overlay", Setup::new("gallery").room(4), Bot::default());
    debug.app.shows_debug = true;
    let mut contrast = moment("high-contrast", busiest_moment());
    contrast.app.settings.value.high_contrast = true;
    vec![
        still("title-new", new_profile()),
        menu("title", Screen::Title),
        menu("shop", Screen::Shop),
        menu("settings-general", Screen::Settings(Tab::ScreenAndSound)),
        menu("settings-play", Screen::Settings(Tab::Play)),
        menu("settings-controls", Screen::Settings(Tab::Controls)),
        menu("confirm", Screen::Confirm(Question::ReplaceRun)),
        notice,
        in_run("tutorial", start(Setup::new("gallery")), None),
        in_run("cards-upgrade", cards(), None),
        mutate,
        in_run("pause", mid_fight(), Some(Screen::Pause)),
        in_run("end-defeat", played_until(Setup::new("gallery"), |_| false), Some(Screen::End)),
        in_run("end-victory", won_run(), Some(Screen::End)),
        fight(
            "fight-early",
            Setup::new("gallery").room(3).mutation(Attribute::Speed),
            Bot::default(),
        ),
        fight(
            "fight-middle",
            Setup::new("gallery").room(5).mutation(Attribute::Health),
            Bot::default(),
        ),
        moment("fight-shutdown", a_shutdown()),
        moment("fight-busiest", busiest_moment()),
        contrast,
        debug,
    ]
}

fn won_run() -> Run {
    let mut run = start(Setup::new("gallery").shop(20));
    Bot::new(Build::Mixed, Skill::Expert).play(&mut run);
    run
}

/// A quarter of a second after a rammer has overdone it.
fn a_shutdown() -> (Replay, Ticks) {
    let just_vented = |view: View<'_>| {
        let is_fresh = view.player().core == CoreState::Shutdown
            && (900.0..920.0).contains(&view.player().heat);
        usize::from(is_fresh) * (1 + commotion(view))
    };
    let attempt = |number: u32| {
        let setup = Setup::new(format!("gallery-{number}")).shop(20).room(5).bullets(0);
        best_moment(
            setup,
            Bot::new(Build::Speed, Skill::Novice).with_habit(Some(Habit::NeverShoot)),
            just_vented,
        )
    };
    let has_one = |(replay, _): &(Replay, Ticks)| replay.summary().rooms[0].shutdowns > 0;
    (1..50).map(attempt).find(has_one).unwrap_or_else(|| attempt(0))
}

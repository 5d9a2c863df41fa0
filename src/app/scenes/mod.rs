//! The app in each state worth looking at, for the gallery, the benchmark and the layout tests.

mod modes;
mod showcase;

#[cfg(test)]
pub use modes::boards;
pub use modes::worlds;
pub use showcase::{arsenal, bosses};

use super::intent::Intent;
use super::session::{Driver, Session};
use super::{App, Chapter, Question, Screen, Shelf, Tab};
use crate::balance::schema::{Enemy, Trait};
use crate::balance::{Attribute, Entry, Tables};
use crate::bot::{Bot, Build, Habit, Skill};
use crate::math::Ticks;
use crate::progress::{Day, Ware};
use crate::replay::{Mode, Replay, RunId};
use crate::sim::{Command, CoreState, Phase, Run, Setup, Team, View, ZoneState};
use crate::store::{Memory, Saves};

/// A moment of a fight is reached through this many frames, so that it has its sparks and smoke.
pub const RUN_UP: Ticks = Ticks(240);

pub struct Scene {
    pub name: String,
    pub app: App,
    /// Frames of a sixtieth of a second to play before looking.
    pub frames: u32,
}

pub fn new_profile() -> App {
    let mut app = App::new(Tables::shipped(), Saves::open(Box::new(Memory::default()), false), 0);
    app.set_day(Day(20_850));
    app
}

/// A few runs in, with one suspended.
fn veteran() -> App {
    let mut app = new_profile();
    for seed in ["first", "second"] {
        let (id, mut run) = (app.open_ledger(Mode::Trial), start(Setup::new(seed)));
        Bot::default().play(&mut run);
        app.saves.record(id, &run);
    }
    let rules = app.tables.rules();
    let basket =
        [Attribute::Health, Attribute::Damage, Attribute::Damage, Attribute::Speed].repeat(4);
    app.saves.change_profile(|profile| {
        basket.iter().for_each(|item| _ = profile.buy(rules, Ware::Rank(*item)))
    });
    app.saves.change_profile(|profile| {
        profile.coins = 16_000;
        profile.buy_cheapest_first(rules);
        profile.coins = 1_250;
        let enemies = rules
            .enemy
            .iter()
            .filter(|(.., it)| it.first_room.get() < 9)
            .map(|(_, name, _)| (Enemy::GROUP, name));
        let cards = rules
            .techs()
            .filter(|it| rules.ancestors(*it).count() < 2)
            .map(|it| (it.group(), rules.card_name(it)));
        let traits = rules.traits.names().skip(3).map(|name| (Trait::GROUP, name));
        profile.met.extend(
            enemies.chain(cards).chain(traits).map(|(group, name)| format!("{group}.{name}")),
        );
    });
    let id = app.open_ledger(Mode::Trial);
    app.saves.record(id, &played_until(Setup::new("third").shop(8), |view| view.room() == 4));
    app
}

/// Lets a bot take a person's seat for this many ticks, cards included, with no frames in between.
pub fn fly(app: &mut App, bot: &mut Bot, ticks: Ticks) {
    for _ in 0..ticks.0 {
        let Some(session) = app.session.as_mut().filter(|it| !it.has_ended()) else { break };
        session.step(bot.input(session.run.view()), &app.settings.value);
        app.digest_events();
    }
}

/// Leaves whatever is on screen, spends the coins and begins a trial.
pub fn shop_and_go_again(app: &mut App) {
    app.act(Intent::Leave(Screen::Shop));
    app.saves.change_profile(|profile| profile.buy_cheapest_first(app.tables.rules()));
    app.begin_run();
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
        .map(|it| {
            1 + 3 * usize::from(
                it.telegraph.is_some_and(|it| it.progress > 0.6) || it.sweep.is_some(),
            )
        })
        .sum();
    let (own, hostile): (Vec<_>, Vec<_>) = view.shots().partition(|shot| shot.team == Team::Player);
    let player = view.player();
    // A moment just after a hit is all flash, and shows little else.
    let liveliness =
        4 * own.len().min(1) + 4 * usize::from(player.thrusting) + 8 * usize::from(!player.safe);
    threats
        + hostile.len()
        + view.zones().filter(|it| it.state != ZoneState::Resting).count()
        + liveliness
}

/// The fullest moment of any room, in the hands of a player who lets it fill up.
pub fn busiest_moment() -> (Replay, Ticks) {
    let moment_of = |room: u32| {
        let setup = Setup::new("gallery").shop(20).room(room).mutation(Attribute::Damage);
        best_moment(setup, Bot::new(Build::Mixed, Skill::Novice), commotion)
    };
    let fullness =
        |(replay, tick): &(Replay, Ticks)| replay.seek(*tick).ok().map(|it| commotion(it.view()));
    (1..=Tables::shipped().rules().last_room())
        .map(moment_of)
        .max_by_key(fullness)
        .unwrap_or_else(|| moment_of(1))
}

/// Shows a recording so that it reaches `tick` after the scene's frames.
pub fn moment(name: &str, (replay, tick): (Replay, Ticks)) -> Scene {
    let mut app = new_profile();
    // Hit-stop would make frames and ticks drift apart.
    app.settings.value.hit_stop = 0;
    let entered = replay.room_entered_before(tick);
    let from = (tick - RUN_UP).max(entered);
    if let Ok(run) = replay.seek(from) {
        app.watch(replay, run);
    }
    if let Some(viewer) = app.session.as_mut().and_then(Session::viewer_mut) {
        viewer.controls_left = 0.0;
    }
    Scene { name: name.into(), app, frames: (tick - from).0 }
}

pub fn all() -> Vec<Scene> {
    let still = |name: &str, app| Scene { name: name.into(), app, frames: 120 };
    let menu = |name, screen| {
        let mut app = veteran();
        app.show(screen);
        app.page.focus = Some(Intent::Go(screen));
        still(name, app)
    };
    let shelf = |name, shelf| {
        let mut scene = menu(name, Screen::Shop);
        scene.app.shelf = shelf;
        scene
    };
    let chapter = |name, chapter| {
        let mut scene = menu(name, Screen::Codex);
        (scene.app.chapter, scene.app.page.focus) = (chapter, Some(Intent::Read(3)));
        scene
    };
    let in_run = |name, run: Run, screen: Option<Screen>| {
        let mut app = new_profile();
        app.take_on(Session::new(run, Driver::Person(Some((RunId(1), Mode::Trial)))));
        screen.into_iter().for_each(|screen| app.show(screen));
        still(name, app)
    };
    let cards = || {
        played_until(Setup::new("gallery").shop(20), |it| {
            it.room() == 4 && it.phase() == Phase::Upgrade
        })
    };
    let mid_fight =
        || played_until(equipped(Setup::new("gallery")), |it| it.room() == 5 && it.waves().0 == 3);
    let fight = |name, setup: Setup, bot: Bot| moment(name, best_moment(setup, bot, commotion));

    let mut stage = start(Setup::stage(&Tables::shipped(), 3));
    Bot::new(Build::Mixed, Skill::Expert).play(&mut stage);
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
    let mut viewer = moment(
        "viewer",
        (Replay::of(&played_until(Setup::new("gallery").shop(12), |_| false)), Ticks(9000)),
    );
    if let Some(viewer) = viewer.app.session.as_mut().and_then(Session::viewer_mut) {
        viewer.controls_left = 60.0;
    }

    let trial = [
        still("title-new", new_profile()),
        menu("title", Screen::Title),
        menu("shop", Screen::Shop),
        shelf("shop-spells", Shelf::Spells),
        shelf("shop-perks", Shelf::Perks),
        shelf("shop-drones", Shelf::Drones),
        menu("loadout", Screen::Loadout),
        chapter("codex-enemies", Chapter::Enemies),
        chapter("codex-traits", Chapter::Traits),
        chapter("codex-tree", Chapter::Technologies),
        in_run(
            "vault",
            played_until(equipped(Setup::new("gallery")), |it| {
                it.room() >= 2 && it.vault().len() > 2
            }),
            None,
        ),
        moment(
            "fight-equipped",
            best_moment(
                equipped(Setup::new("gallery").room(9).with_fitting_cards()),
                Bot::new(Build::Mixed, Skill::Novice),
                spectacle,
            ),
        ),
        menu("stages", Screen::Stages),
        menu("settings-general", Screen::Settings(Tab::ScreenAndSound)),
        menu("settings-play", Screen::Settings(Tab::Play)),
        menu("settings-controls", Screen::Settings(Tab::Controls)),
        menu("confirm", Screen::Confirm(Question::ReplaceRun)),
        notice,
        in_run("tutorial", start(Setup::new("gallery")), None),
        in_run(
            "briefing",
            start(Setup::new("gallery").room(8).mutation(Attribute::Speed).tier(&hardest())),
            None,
        ),
        in_run("end-stage", stage, Some(Screen::End)),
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
        fight("fight-late", Setup::new("gallery").shop(15).room(8), Bot::default()),
        moment("fight-shutdown", a_shutdown()),
        moment("fight-busiest", busiest_moment()),
        contrast,
        debug,
        viewer,
    ];
    trial.into_iter().chain(modes::screens()).collect()
}

/// With the whole shop, a building, and an active spell of each of four schools.
fn equipped(setup: Setup) -> Setup {
    let tables = Tables::shipped();
    let rules = tables.rules();
    let spell_of = |school| {
        rules
            .spell
            .iter()
            .find(|(.., it)| it.school.id == school && it.is_active())
            .map(|(_, name, _)| name)
    };
    let spells = rules.school.iter().filter_map(|(school, ..)| spell_of(school)).take(4);
    spells
        .chain(rules.perk.names())
        .chain(rules.building.names().last())
        .fold(setup.shop(20), Setup::give)
}

/// Commotion, with the player's own part in it.
fn spectacle(view: View<'_>) -> usize {
    let own =
        view.shots().filter(|it| it.team == Team::Player).count().min(4) + view.buildings().count();
    commotion(view)
        + 2 * own
        + 12 * usize::from(view.power().is_some_and(|it| it.age.seconds() > 0.3))
}

fn hardest() -> String {
    let tables = Tables::shipped();
    tables
        .rules()
        .ladder()
        .last()
        .map(|id| tables.rules().tier.name(*id).into())
        .unwrap_or_default()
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

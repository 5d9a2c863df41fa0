//! The hangar's menus and the course of a trial, for the gallery.

use super::moments::{Moment, busiest_moment, commotion, spectacle};
use super::staging::{Scene, after_run, in_run, new_profile, played_until, start, veteran};
use crate::app::play::Session;
use crate::app::screens::cards::{self, CardsScreen};
use crate::app::screens::codex::{self, Chapter, CodexScreen};
use crate::app::screens::routes;
use crate::app::screens::settings::{self, SettingsScreen, SettingsTab};
use crate::app::screens::shop::{self, ShopScreen, ShopTab};
use crate::app::screens::title::{self, TitleScreen};
use crate::art::Assets;
use crate::balance::{Attribute, Tables};
use crate::bot::{Bot, Build, Habit, Skill};
use crate::controls::{Action, Button, DeviceEvent, Key, Slot};
use crate::math::Ticks;
use crate::progress::Course;
use crate::replay::Replay;
use crate::sim::{Command, CoreState, Phase, Run, Setup, View};

pub fn hangar(assets: &Assets) -> Vec<Scene> {
    let shop = |name, tab| {
        let mut scene = from_title(assets, name, title::Intent::Shop);
        scene.app.press::<ShopScreen>(shop::Intent::Tab(tab));
        scene
    };
    let codex = |name, chapter| {
        let mut scene = from_title(assets, name, title::Intent::Codex);
        scene.app.press::<CodexScreen>(codex::Intent::Chapter(chapter));
        scene.app.focus::<CodexScreen>(Some(codex::Intent::Read(3)));
        scene
    };

    vec![
        Scene::still("title-new", new_profile(assets)),
        Scene::still("title", veteran(assets)),
        shop("shop", ShopTab::Ranks),
        shop("shop-spells", ShopTab::Spells),
        shop("shop-perks", ShopTab::Perks),
        shop("shop-drones", ShopTab::Drones),
        from_title(assets, "loadout", title::Intent::Loadout),
        codex("codex-enemies", Chapter::Enemies),
        codex("codex-traits", Chapter::Traits),
        codex("codex-tree", Chapter::Technologies),
        codex("codex-recipes", Chapter::Recipes),
    ]
}

pub fn equipment(assets: &Assets) -> Vec<Scene> {
    let gallery = || Setup::new("gallery");
    let vault = played_until(equipped(gallery()), |it| it.room() >= 2 && it.vault().len() > 2);
    let armed = equipped(gallery().room(9).with_fitting_cards());
    let fight = Moment::best(armed, Bot::new(Build::Mixed, Skill::Novice), spectacle);
    vec![
        Scene::still("vault", in_run(assets, Course::Trial, vault)),
        fight.scene("fight-equipped", assets),
    ]
}

pub fn options(assets: &Assets) -> Vec<Scene> {
    let settings = |name, tab| {
        let mut scene = from_title(assets, name, title::Intent::Settings);
        scene.app.press::<SettingsScreen>(settings::Intent::Tab(tab));
        scene
    };
    let mut rebind = settings("settings-rebind", SettingsTab::Controls);
    rebind.app.press::<SettingsScreen>(settings::Intent::Rebind(Action::Build, Slot::Second));
    let taken = DeviceEvent::Pressed(Button::Key(Key::Backspace));
    rebind.app.stack.intercept(taken, &mut rebind.app.cx);
    let mut refusal = from_title(assets, "shop-notice", title::Intent::Shop);
    refusal.app.press::<ShopScreen>(shop::Intent::ToggleRefunds);
    let mut stages = veteran(assets);
    stages.go(|_| routes::stages());
    let mut notice = new_profile(assets);
    notice.reload(Tables::builder().toml("mod/chaser.toml", "[enemy.chaser]\nhelth = 150").build());

    vec![
        Scene::still("stages", stages),
        settings("settings-general", SettingsTab::General),
        settings("settings-play", SettingsTab::Play),
        settings("settings-controls", SettingsTab::Controls),
        settings("settings-more", SettingsTab::More),
        rebind,
        refusal,
        from_title(assets, "confirm", title::Intent::NewRun),
        Scene::still("notice", notice),
    ]
}

pub fn runs(assets: &Assets) -> Vec<Scene> {
    let during = |name, run| Scene::still(name, in_run(assets, Course::Trial, run));
    let after = |name, run| Scene::still(name, after_run(assets, Course::Trial, run));
    let gallery = || Setup::new("gallery");
    let upgrades =
        || played_until(gallery().shop(20), |it| it.room() == 4 && it.phase() == Phase::Upgrade);
    let briefed = start(gallery().room(8).mutation(Attribute::Speed).tier(&hardest()));

    let mut mutate = during("cards-mutate", upgrades());
    mutate.app.press::<CardsScreen>(cards::Intent::Choose(Command::Upgrade(Attribute::Damage)));
    let mid_fight = played_until(equipped(gallery()), |it| it.room() == 5 && it.waves().0 == 3);
    let mut pause = during("pause", mid_fight);
    pause.app.go(|_| routes::paused_fight());

    vec![
        during("tutorial", start(gallery())),
        during("briefing", briefed),
        after("end-stage", played_by_an_expert(Setup::stage(&Tables::shipped(), 3))),
        during("cards-upgrade", upgrades()),
        mutate,
        pause,
        after("end-defeat", played_until(gallery(), |_| false)),
        after("end-victory", played_by_an_expert(gallery().shop(20))),
    ]
}

pub fn fights(assets: &Assets) -> Vec<Scene> {
    let gallery = || Setup::new("gallery");
    let fight = |name, setup| Moment::best(setup, Bot::default(), commotion).scene(name, assets);

    let mut contrast = busiest_moment().scene("high-contrast", assets);
    contrast.app.cx.settings.value.high_contrast = true;
    let mut debug = fight("debug-overlay", gallery().room(4));
    debug.app.shows_debug = true;
    let replay = Replay::of(&played_until(gallery().shop(12), |_| false));
    let mut viewer = Moment { replay, tick: Ticks(9000) }.scene("viewer", assets);
    if let Some(viewer) = viewer.app.cx.session.as_mut().and_then(Session::viewer_mut) {
        viewer.controls_left = 60.0;
    }

    vec![
        fight("fight-early", gallery().room(3).mutation(Attribute::Speed)),
        fight("fight-middle", gallery().room(5).mutation(Attribute::Health)),
        fight("fight-late", gallery().shop(15).room(8)),
        a_shutdown().scene("fight-shutdown", assets),
        busiest_moment().scene("fight-busiest", assets),
        contrast,
        debug,
        viewer,
    ]
}

/// The screens that a replay passes through, besides its fights.
pub fn viewing(assets: &Assets) -> Vec<Scene> {
    let whole = played_until(Setup::new("gallery"), |_| false);
    let watched = |run: Run| {
        let mut app = new_profile(assets);
        app.watch(Replay::of(&whole), run);
        app
    };
    let paused_at = |phase: Phase| {
        let run = played_until(Setup::new("gallery"), |it| it.room() == 2 && it.phase() == phase);
        let mut app = watched(run);
        app.press::<CardsScreen>(cards::Intent::Timeline);
        app
    };
    let mut end = watched(whole.clone());
    end.go(|_| routes::end());
    vec![
        Scene::still("viewer-vault", paused_at(Phase::Vault)),
        Scene::still("viewer-cards", paused_at(Phase::Upgrade)),
        Scene::still("viewer-end", end),
    ]
}

/// Where a button of the title screen leads.
fn from_title(assets: &Assets, name: &str, button: title::Intent) -> Scene {
    let mut app = veteran(assets);
    app.press::<TitleScreen>(button);
    Scene::still(name, app)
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

fn hardest() -> String {
    let tables = Tables::shipped();
    tables
        .rules()
        .ladder()
        .last()
        .map(|id| tables.rules().tier.name(*id).into())
        .unwrap_or_default()
}

fn played_by_an_expert(setup: Setup) -> Run {
    let mut run = start(setup);
    Bot::new(Build::Mixed, Skill::Expert).play(&mut run);
    run
}

/// A quarter of a second after a rammer has overdone it.
fn a_shutdown() -> Moment {
    let just_vented = |view: View<'_>| {
        let is_fresh = view.player().core == CoreState::Shutdown
            && (900.0..920.0).contains(&view.player().heat);
        usize::from(is_fresh) * (1 + commotion(view))
    };
    let attempt = |number: u32| {
        let setup = Setup::new(format!("gallery-{number}")).shop(20).room(5).bullets(0);
        Moment::best(
            setup,
            Bot::new(Build::Speed, Skill::Novice).with_habit(Some(Habit::NeverShoot)),
            just_vented,
        )
    };
    let has_one = |moment: &Moment| moment.replay.summary().rooms[0].shutdowns > 0;
    (1..50).map(attempt).find(has_one).unwrap_or_else(|| attempt(0))
}

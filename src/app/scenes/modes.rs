//! The campaign, the other modes and the records, for the gallery.

use super::moments::{Moment, commotion};
use super::staging::{Scene, after_run, in_run, new_profile, played_until, veteran};
use crate::app::context::Context;
use crate::app::cue::ClipboardReply;
use crate::app::play::Plan;
use crate::app::screens::modes::{self, ModesScreen};
use crate::app::screens::records::{self, RecordsScreen, RecordsTab};
use crate::app::screens::{launch, routes};
use crate::app::shell::App;
use crate::app::stack::Transition;
use crate::art::Assets;
use crate::balance::schema::Role;
use crate::balance::{Tables, Tile};
use crate::bot::Bot;
use crate::campaign::{Board, Campaign, SectorId};
use crate::math::Ticks;
use crate::progress::{Course, Day, Profile};
use crate::sim::{Command, Phase, Seat, Setup, View, fitting_relics};

const BOARDS: u32 = 10;

/// With `won` sectors taken, on its board.
fn campaigner(mut app: App, seed: &str, won: u32) -> App {
    let rules = app.cx.rules();
    let mut campaign = Campaign::new(rules, seed).expect("the shipped tables have a campaign");
    for sector in 1..=won {
        campaign.deal(rules, &Setup::new(seed));
        campaign
            .begin(rules, campaign.offer(rules).get(sector as usize % 2).map(|(card, _)| *card));
        campaign.win(
            SectorId::numbered(sector),
            &fitting_relics(rules, &Setup::new(seed), Seat::FIRST, 2 * sector),
        );
    }
    app.cx.saves.change_profile(|profile| profile.campaign = Some(campaign));
    app.go(|_| routes::board());
    app
}

fn mission(seed: &str, sector: u32) -> Setup {
    Setup::new(seed)
        .shop(12)
        .mission(&Tables::shipped(), sector)
        .expect("the sector is on the board")
}

/// Commotion around a monolith, with some of the terrain in sight.
fn siege(view: View<'_>) -> usize {
    let attacks = view
        .enemies()
        .any(|it| it.role == Role::Monolith && it.in_view && it.health < it.max_health);
    let map = view.walls().map();
    let here = Tile::at(view.player().position);
    let around = (-3..=3).flat_map(|y| (-3..=3).map(move |x| here.offset(4 * x, 2 * y)));
    let is_inside = |tile: &Tile| map.index(*tile).is_some();
    usize::from(attacks)
        * (commotion(view)
            + around.filter(is_inside).filter(|it| !map.is_floor(*it)).count().min(20))
}

pub fn menus(assets: &Assets) -> Vec<Scene> {
    let records = |tab| {
        let mut app = with_a_daily(assets);
        app.go(|cx| routes::records(cx));
        app.press::<RecordsScreen>(records::Intent::Tab(tab));
        app.focus::<RecordsScreen>(None);
        app
    };
    let mut seed = choosing_a_mode(assets);
    seed.press::<ModesScreen>(modes::Intent::Seed);
    seed.hear_clipboard(ClipboardReply::Pasted("my own seed".into()));
    vec![
        Scene::still("modes", choosing_a_mode(assets)),
        Scene::still("seed", seed),
        Scene::still("records-history", records(RecordsTab::History)),
        Scene::still("records-best", records(RecordsTab::Bests)),
        Scene::still("title-old-daily", next_day(with_a_daily(assets))),
        Scene::still("modes-old-daily", next_day(choosing_a_mode(assets))),
    ]
}

pub fn campaign(assets: &Assets) -> Vec<Scene> {
    let mut worlds = conqueror(assets, routes::records);
    worlds.press::<RecordsScreen>(records::Intent::Tab(RecordsTab::Victories));
    worlds.focus::<RecordsScreen>(None);

    let mut suspended = campaigner(veteran(assets), "gallery", 2);
    suspended.go(|cx| launch::start(Plan::of(Course::Mission(3)), cx));
    suspended.cx.leave_run();
    suspended.go(|_| routes::board());
    vec![
        Scene::still("board", campaigner(veteran(assets), "gallery", 5)),
        Scene::still("records-worlds", worlds),
        Scene::still("board-suspended", suspended),
        Scene::still("board-briefing", briefing_after_a_defeat(assets)),
    ]
}

pub fn ending(assets: &Assets) -> Vec<Scene> {
    vec![Scene::still("board-ending", conqueror(assets, routes::victory))]
}

pub fn runs(assets: &Assets) -> Vec<Scene> {
    let arrived = played_until(mission("gallery", 14), |_| true);
    let first = || mission("gallery", 1).shop(20);
    let at_vault = played_until(first(), |it| it.phase() == Phase::Vault);
    let ended = played_until(first(), |_| false);
    let deep = Setup::new("gallery").shop(20).endless().room(11).with_fitting_cards();
    let deep = played_until(deep, |it| it.phase() == Phase::Upgrade);
    vec![
        Scene::still("mission-start", in_run(assets, Course::Mission(14), arrived)),
        Scene::still("mission-vault", in_run(assets, Course::Mission(1), at_vault)),
        Scene::still("mission-end", after_run(assets, Course::Mission(1), ended)),
        Moment::best(mission("gallery", 5), Bot::default(), siege).scene("mission-fight", assets),
        Scene::still("endless-cards", in_run(assets, Course::Endless, deep)),
        Scene::still("mission-lost", after_a_defeat(assets)),
    ]
}

fn with_a_daily(assets: &Assets) -> App {
    let mut app = veteran(assets);
    app.play(Plan::of(Course::Daily));
    app.cx.leave_run();
    app.go(|_| routes::title());
    app
}

fn choosing_a_mode(assets: &Assets) -> App {
    let mut app = with_a_daily(assets);
    app.go(|_| routes::modes());
    app
}

pub(super) fn conqueror(assets: &Assets, route: fn(&Context) -> Transition) -> App {
    let mut app = campaigner(new_profile(assets), "gallery", 16);
    app.cx.saves.change_profile(Profile::note_unrecorded_victory);
    app.go(|cx| route(cx));
    app
}

/// The card that was picked is now locked.
fn briefing_after_a_defeat(assets: &Assets) -> App {
    let mut app = after_a_defeat(assets);
    app.go(launch::again);
    app
}

fn after_a_defeat(assets: &Assets) -> App {
    let mut app = campaigner(veteran(assets), "gallery", 5);
    let offer = app.cx.campaign().map(|it| it.offer(app.cx.rules())).unwrap_or_default();
    let pick = offer.first().map(|(card, _)| *card);
    app.go(|cx| launch::start(Plan { pick, ..Plan::of(Course::Mission(6)) }, cx));
    app.cx.command(Command::Abandon);
    app.go(|_| routes::end());
    app
}

fn next_day(mut app: App) -> App {
    app.set_day(Day(app.cx.today.0 + 1));
    app
}

fn seed(number: u32) -> String {
    format!("world-{number}")
}

/// Each a little further along than the last.
pub fn boards(assets: &Assets) -> impl Iterator<Item = Scene> {
    (1..=BOARDS).map(|number| {
        Scene::still(
            &format!("worlds/board-{number}"),
            campaigner(new_profile(assets), &seed(number), number - 1),
        )
    })
}

/// Ten boards, and a fight on each terrain.
pub fn worlds(assets: &Assets) -> Vec<Scene> {
    let tables = Tables::shipped();
    let fight = |terrain: &str| {
        let sector_in = |number: u32| {
            let sectors = Board::new(tables.rules(), &seed(number))?.sectors;
            Some(mission(
                &seed(number),
                1 + sectors.iter().position(|it| it.terrain == terrain)? as u32,
            ))
        };
        let best = Moment::best((1..100).find_map(sector_in)?, Bot::default(), siege);
        Some(best.scene(&format!("worlds/terrain-{terrain}"), assets))
    };
    boards(assets).chain(tables.rules().terrain.names().filter_map(fight)).collect()
}

/// The first moment of the last sector of a board, whose map is among the largest.
pub fn mission_start() -> Moment {
    let sectors = Board::new(Tables::shipped().rules(), &seed(1)).map_or(1, |it| it.sectors.len());
    Moment {
        tick: Ticks::ZERO,
        ..Moment::best(mission(&seed(1), sectors as u32), Bot::default(), siege)
    }
}

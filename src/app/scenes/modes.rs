//! The campaign, the other modes and the records, for the gallery.

use super::{Scene, best_moment, commotion, moment, new_profile, played_until, veteran};
use crate::app::intent::Intent;
use crate::app::session::{Driver, Session};
use crate::app::{App, Listing, Screen};
use crate::balance::schema::Role;
use crate::balance::{Tables, Tile};
use crate::bot::Bot;
use crate::campaign::{Board, Campaign, SectorId};
use crate::progress::Course;
use crate::sim::{Command, Phase, Setup, View, fitting_relics};

const BOARDS: u32 = 10;

fn still(name: &str, app: App) -> Scene {
    Scene { name: name.into(), app, frames: 120 }
}

/// With `won` sectors taken, on its board.
fn campaigner(mut app: App, seed: &str, won: u32) -> App {
    let rules = app.tables.rules();
    let mut campaign = Campaign::new(rules, seed).expect("the shipped tables have a campaign");
    for sector in 1..=won {
        campaign.deal(rules, &Setup::new(seed));
        campaign
            .begin(rules, campaign.offer(rules).get(sector as usize % 2).map(|(card, _)| *card));
        campaign
            .win(SectorId::numbered(sector), &fitting_relics(rules, &Setup::new(seed), 2 * sector));
    }
    app.saves.change_profile(|profile| profile.campaign = Some(campaign));
    app.show(Screen::Board);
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
    let (map, here) = (view.walls().map(), Tile::at(view.player().position));
    let around = (-3..=3).flat_map(|y| (-3..=3).map(move |x| here.offset(4 * x, 2 * y)));
    let is_inside = |tile: &Tile| map.index(*tile).is_some();
    usize::from(attacks)
        * (commotion(view)
            + around.filter(is_inside).filter(|it| !map.is_floor(*it)).count().min(20))
}

pub(super) fn screens() -> Vec<Scene> {
    let menu = |name, screen| {
        let mut app = veteran();
        app.act(Intent::Start(Course::Daily));
        app.act(Intent::Leave(screen));
        app.type_text("my own seed");
        still(name, app)
    };
    let mut bests = menu("records-best", Screen::Records);
    bests.app.listing = Listing::Bests(0);

    let (mut briefing, sixth) = (campaigner(veteran(), "gallery", 5), SectorId::numbered(6));
    let first_card =
        briefing.campaign().and_then(|it| it.offer(briefing.tables.rules()).first().copied());
    briefing.act(Intent::Launch(sixth, first_card.map(|(card, _)| card)));
    briefing.command(Command::Abandon);
    briefing.act(briefing.again());

    let in_run = |name, course: Course, run, screen: Option<Screen>| {
        let mut app = new_profile();
        let ledger = app.open_ledger(course.mode());
        app.plan.course = course;
        app.take_on(Session::new(run, Driver::Person(Some(ledger))));
        screen.into_iter().for_each(|screen| app.show(screen));
        still(name, app)
    };
    let first =
        |is_there: fn(View<'_>) -> bool| played_until(mission("gallery", 1).shop(20), is_there);
    let deep = Setup::new("gallery").shop(20).endless().room(11).with_fitting_cards();
    let mut suspended = campaigner(veteran(), "gallery", 2);
    suspended.act(Intent::Launch(SectorId::numbered(3), None));
    suspended.act(Intent::Leave(Screen::Board));

    vec![
        menu("modes", Screen::Modes),
        menu("seed", Screen::Seed),
        menu("records-history", Screen::Records),
        bests,
        still("board", campaigner(veteran(), "gallery", 5)),
        still("board-suspended", suspended),
        still("board-briefing", briefing),
        in_run(
            "mission-start",
            Course::Mission(14),
            played_until(mission("gallery", 14), |_| true),
            None,
        ),
        in_run("mission-vault", Course::Mission(1), first(|it| it.phase() == Phase::Vault), None),
        in_run("mission-end", Course::Mission(1), first(|_| false), Some(Screen::End)),
        moment("mission-fight", best_moment(mission("gallery", 5), Bot::default(), siege)),
        in_run(
            "endless-cards",
            Course::Endless,
            played_until(deep, |it| it.phase() == Phase::Upgrade),
            None,
        ),
    ]
}

fn seed(number: u32) -> String {
    format!("world-{number}")
}

/// Each a little further along than the last.
pub fn boards() -> impl Iterator<Item = Scene> {
    (1..=BOARDS).map(|number| {
        still(
            &format!("worlds/board-{number}"),
            campaigner(new_profile(), &seed(number), number - 1),
        )
    })
}

/// Ten boards, and a fight on each terrain.
pub fn worlds() -> Vec<Scene> {
    let tables = Tables::shipped();
    let fight = |terrain: &str| {
        let sector_in = |number: u32| {
            let sectors = Board::new(tables.rules(), &seed(number))?.sectors;
            Some(mission(
                &seed(number),
                1 + sectors.iter().position(|it| it.terrain == terrain)? as u32,
            ))
        };
        let best = best_moment((1..100).find_map(sector_in)?, Bot::default(), siege);
        Some(moment(&format!("worlds/terrain-{terrain}"), best))
    };
    boards().chain(tables.rules().terrain.names().filter_map(fight)).collect()
}

//! Teams of each size, and races against ghosts.

use std::rc::Rc;

use super::moments::{Moment, commotion};
use super::staging::{Scene, fly, in_run, played_until, start, veteran};
use crate::app::play::{Party, Pilot, Plan};
use crate::app::screens::records::{self, RecordsScreen, RecordsTab};
use crate::app::screens::team::LobbyScreen;
use crate::app::screens::{routes, title};
use crate::app::shell::App;
use crate::art::Assets;
use crate::balance::{Attribute, Tables};
use crate::bot::{Bot, Build, Skill};
use crate::controls::Controller;
use crate::math::Ticks;
use crate::progress::Course;
use crate::replay::{Ghost, Mode, Replay};
use crate::sim::{Command, Input, Phase, Run, Seat, Setup, View};

const PILOTS: [Pilot; 4] = [
    Pilot::Person(Controller::Keyboard),
    Pilot::Person(Controller::Pad(0)),
    Pilot::Bot,
    Pilot::Person(Controller::Pad(1)),
];

/// One enemy away from the cards after room 4.
fn short_room(players: u32) -> Setup {
    let tables = Tables::shipped();
    let rules = tables.rules();
    let setup = Setup::new("friends").players(players).shop(20).room(4).with_fitting_cards();
    let drones = Seat::among(players as usize).zip(rules.drone.names());
    let setup = drones.fold(setup, |setup, (seat, name)| setup.drone_for(seat, name));
    setup.spawn(&rules.economy.yardstick.name, 1)
}

/// With people and a bot in its seats.
fn with_party(assets: &Assets, run: Run) -> App {
    let pilots = PILOTS.into_iter().take(run.seats().count());
    let mut app = in_run(assets, Course::Trial, run);
    app.cx.party = Party::of(pilots);
    app.go(|cx| routes::run(cx));
    app
}

/// As [`Scene::still`], but too soon for a bot to have chosen or flown far.
fn glance(name: &str, app: App) -> Scene {
    Scene { frames: 36, ..Scene::still(name, app) }
}

pub fn gathering(assets: &Assets) -> Vec<Scene> {
    let mut lobby = veteran(assets);
    lobby.cx.party = Party::of(PILOTS.into_iter().take(3));
    lobby.press::<title::TitleScreen>(title::Intent::Together);
    lobby.focus::<LobbyScreen>(None);

    let mut unplugged = with_party(assets, start(short_room(3)));
    unplugged.cx.party.seat(Seat::ALL[1], Pilot::Absent);
    unplugged.go(|cx| routes::run(cx));

    let mut paused = with_party(assets, start(short_room(4)));
    paused.go(|_| routes::paused_fight());

    let won = played_until(short_room(4).until_room(4), |_| false);
    let mut listed = veteran(assets);
    let ledger = listed.cx.open_ledger(Mode::Trial);
    listed.cx.saves.record(ledger.id, ledger.mode, &won);
    listed.go(|cx| routes::records(cx));
    listed.press::<RecordsScreen>(records::Intent::Tab(RecordsTab::Teams));
    let mut ended = with_party(assets, won);
    ended.go(|_| routes::end());
    vec![
        Scene::still("team-lobby", lobby),
        Scene::still("team-seats", unplugged),
        Scene::still("team-pause", paused),
        Scene::still("team-records", listed),
        Scene::still("team-end", ended),
    ]
}

/// At the cards, each seat as far on as its number allows, and at the doors.
pub fn choosing(assets: &Assets) -> Vec<Scene> {
    let at_the_cards = |players: u32| {
        let mut run = played_until(short_room(players), |it| it.phase() == Phase::Vault);
        let [idle, take, skip] =
            [Input::idle(), Command::Take(0).into(), Command::SkipUpgrade.into()];
        run.step_all(&[idle, if players > 2 { take } else { idle }, take, idle]);
        run.step_all(&[idle, idle, skip, idle]);
        glance(&format!("team-{players}-cards"), with_party(assets, run))
    };
    let doors = played_until(short_room(3), |it| it.door_picker().phase() == Phase::Mutate);
    (2..=4).map(at_the_cards).chain([glance("team-doors", with_party(assets, doors))]).collect()
}

/// The HUD of each size of team, with all that a plate can hold.
pub fn flying(assets: &Assets) -> Vec<Scene> {
    let tables = Tables::shipped();
    let rules = tables.rules();
    let spells = rules.spell.iter().filter(|(.., it)| it.is_active()).map(|(_, name, _)| name);
    let gifts = Vec::from_iter(spells.take(4).chain(rules.building.names().take(1)));
    let scene = |players: u32| {
        let setup = Setup::new("friends").players(players).shop(20).room(3).bullets(1200);
        let mut setup = gifts.iter().copied().fold(setup, Setup::give);
        setup.seats.resize_with(2, Default::default);
        setup.seats[1].health = Some(1.0);
        let mut run = start(setup);
        // The second seat stands still until it is a wreck.
        let mut bot = Bot::new(Build::Mixed, Skill::Novice);
        while run.view().seats().all(|it| it.player().wreck.is_none())
            && !run.view().report().cleared
        {
            let mut inputs = bot.inputs(run.view());
            inputs.iter_mut().for_each(|input| *input = Input::idle().moving(input.movement()));
            inputs[1] = Input::idle();
            run.step_all(&inputs);
        }
        Scene {
            frames: 2,
            ..Scene::still(&format!("team-{players}-fight"), with_party(assets, run))
        }
    };
    (2..=4).map(scene).collect()
}

/// In room 2 against a slower ghost, and at the end.
pub fn racing(assets: &Assets) -> Vec<Scene> {
    let mut recorded = start(Setup::new("race").shop(10).until_room(2));
    Bot::default().play(&mut recorded);
    let Ok(ghost) = Ghost::of(&Replay::of(&recorded)).map(Rc::new) else { return Vec::new() };
    let race_until = |is_there: fn(View<'_>) -> bool| {
        let mut app = super::new_profile(assets);
        app.play(Plan::race(ghost.clone()));
        let mut bot = Bot::new(Build::Mixed, Skill::Expert);
        while let Some(view) = app.session().filter(|it| !it.has_ended()).map(|it| it.run.view()) {
            match ghost.door_into(2).filter(|_| view.phase() == Phase::Mutate) {
                _ if is_there(view) => break,
                Some(door) => app.cx.command(Command::Mutate(door)),
                None => fly(&mut app, &mut bot, Ticks::ONE),
            }
        }
        app.go(|cx| routes::run(cx));
        // Or all that has happened so far would show at once.
        app.cx.cues.clear();
        app
    };
    let mut ended = race_until(|_| false);
    ended.go(|_| routes::end());
    vec![
        glance("race-doors", race_until(|it| it.phase() == Phase::Mutate)),
        Scene {
            frames: 2,
            ..Scene::still(
                "race-fight",
                race_until(|it| it.room() == 2 && it.report().ticks.0 > 500),
            )
        },
        Scene::still("race-end", ended),
    ]
}

/// Those screens, and the moments of a team's fights.
pub fn teams(assets: &Assets) -> Vec<Scene> {
    let moment = |name: &str, setup: Setup, interest: fn(View<'_>) -> usize| {
        Moment::best(setup, Bot::default(), interest).scene(&format!("team-{name}"), assets)
    };
    let four = |room| Setup::new("friends").players(4).shop(12).room(room).with_fitting_cards();
    let tables = Tables::shipped();
    let twists = tables.rules().twist.names();
    let twists =
        twists.map(|name| moment(name, four(8).door(Attribute::Speed).twist(name), company));
    let pouring = |view: View<'_>| {
        let is_poured_into = |it: View<'_>| {
            it.player().wreck.is_some_and(|wreck| wreck.charge > 0.5)
                && it.friends().any(|friend| friend.pours_into(it.player().position))
        };
        commotion(view) + 1000 * view.seats().filter(|it| is_poured_into(*it)).count()
    };
    let mut passage = choosing(assets).pop();
    passage.iter_mut().for_each(|scene| {
        scene.name = "team-passage".into();
        scene.then = Some(Command::Mutate(Attribute::Speed));
    });
    let fights =
        [moment("boss", four(7), company), moment("rescue", four(6).health(20.0), pouring)];
    let screens = [gathering, choosing, flying, racing].into_iter().flat_map(|part| part(assets));
    screens.chain(twists).chain(fights).chain(passage).collect()
}

/// A crowd, with everyone flying in it.
fn company(view: View<'_>) -> usize {
    let warm = view.flying().filter(|it| it.player().heat > 150.0).count();
    commotion(view) + 12 * warm + 20 * view.flying().count()
}

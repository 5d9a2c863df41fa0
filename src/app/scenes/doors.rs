//! Doors, and each twist at work.

use super::moments::{Moment, commotion};
use super::staging::{Scene, in_run, played_until, start};
use crate::art::Assets;
use crate::balance::schema::Role;
use crate::balance::{Attribute, Tables};
use crate::bot::Bot;
use crate::progress::Course;
use crate::sim::{EnemyView, Phase, Setup, View};

/// The doors to a room with twists, and the banner behind one of them.
pub fn screens(assets: &Assets) -> Vec<Scene> {
    let setup = Setup::new("doors")
        .shop(20)
        .spawn(&Tables::shipped().rules().economy.yardstick.name, 1)
        .room(4);
    let at_the_doors = played_until(setup.clone(), |it| it.phase() == Phase::Mutate);
    let rooms = Attribute::ALL.map(|door| start(setup.clone().room(5).door(door)));
    let twisted = rooms.into_iter().find(|run| run.view().twist().is_some());
    let at_the_bosses = played_until(setup.room(3), |it| it.phase() == Phase::Mutate);
    let runs = [
        ("doors", Some(at_the_doors)),
        ("doors-bosses", Some(at_the_bosses)),
        ("doors-entered", twisted),
    ];
    let scene =
        |(name, run): (_, Option<_>)| Some(Scene::still(name, in_run(assets, Course::Trial, run?)));
    runs.into_iter().filter_map(scene).collect()
}

pub fn twists(assets: &Assets) -> Vec<Scene> {
    let tables = Tables::shipped();
    let scene = |name: &str| {
        let setup = Setup::new(name).shop(12).room(5).door(Attribute::Speed).twist(name);
        Moment::best(setup, Bot::default(), display).scene(&format!("twist-{name}"), assets)
    };
    tables.rules().twist.names().map(scene).chain(screens(assets)).collect()
}

/// How well the twist shows.
fn display(view: View<'_>) -> usize {
    let Some(twist) = view.twist() else { return 0 };
    let is_special = |it: &EnemyView<'_>| {
        let is_near = it.position.distance(view.player().position) < 240.0;
        is_near && (it.elite.is_some() || it.role == Role::Bonus)
    };
    let signs = [
        twist.light.is_some_and(|reach| reach < 300.0),
        twist.circle.is_some_and(|it| it.progress > 0.5),
        twist.enclosure.is_some_and(|it| it.size.x < view.walls().size().x / 2.0),
    ];
    let count = signs.into_iter().filter(|holds| *holds).count()
        + view.enemies().filter(is_special).count();
    commotion(view) + 100 * count
}

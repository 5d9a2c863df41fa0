//! What the screens say about saving is what the store holds.

mod copies;
mod faults;
mod history;

use super::*;
use crate::app::ui::Shape;
use crate::sim::{Command, Phase};
use crate::store::Store;

const MARK: &str = "Not saving";

/// Nothing can kill the player, and monoliths fall at once.
fn strong() -> Tables {
    let strong = Tables::builder().set("player.health", 900_000).set("player.damage", 90_000);
    strong.set("arena.rooms", 3).build().unwrap()
}

fn launch_on(store: impl Store + 'static) -> Rig {
    let saves = Saves::open(Box::new(store), false);
    Rig::around(App::new(strong(), Assets::shipped(), saves, 7))
}

/// What the next launch would find.
fn stored(disk: &Memory) -> Saves {
    Saves::open(Box::new(disk.clone()), false)
}

/// Whether the screen has these words, notices aside.
fn says(rig: &mut Rig, words: &str) -> bool {
    rig.app.cx.notices.clear();
    rig.frame(0.0, &[]);
    let lines = rig.app.draw_list().items.iter().flat_map(|item| match &item.shape {
        Shape::Text(text) => &text.lines[..],
        _ => &[],
    });
    let text: Vec<String> = lines.map(|(line, _)| line.to_lowercase()).collect();
    text.join(" ").contains(&words.to_lowercase())
}

/// Plays on to the door of a room, and returns the run's coins.
fn reach_room(rig: &mut Rig, room: u32) -> u64 {
    rig.fly_until(|view| view.room() == room);
    rig.view().coins()
}

/// Begins a trial and clears its first room. Returns its coins.
fn earn(rig: &mut Rig) -> u64 {
    rig.app.go(launch::begin_run);
    reach_room(rig, 2)
}

fn abandon(rig: &mut Rig) {
    rig.app.cx.command(Command::Abandon);
    rig.app.go(|_| routes::end());
}

fn leave(rig: &mut Rig) {
    rig.app.leave_for(|_| routes::title());
}

/// Long enough for whatever failed to be tried again.
fn let_it_retry(rig: &mut Rig) {
    (0..30).for_each(|_| rig.frame(0.1, &[]));
    rig.app.cx.saves.flush();
    rig.send(&[]);
}

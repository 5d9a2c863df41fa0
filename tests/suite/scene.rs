//! What the tests of mechanics share: pinned tables, and short ways to drive a run.

use ten_rounds::{
    BodyId, EnemyView, Event, Input, Phase, Run, Setup, Tables, TablesBuilder, Vec2, vec2,
};

/// Where the player stands in an arranged scene.
pub const HOME: Vec2 = vec2(400.0, 300.0);

pub fn pinned() -> TablesBuilder {
    Tables::builder().toml("pinned.toml", include_str!("pinned.toml"))
}

/// The player at home, and enemies at these distances to the right.
pub fn facing(enemies: &[(&str, f32)]) -> Setup {
    let place = |setup: Setup, (name, x): &(&str, f32)| setup.place(name, HOME + vec2(*x, 0.0));
    enemies.iter().fold(Setup::new("scene").player_at(HOME), place)
}

pub fn start(setup: Setup) -> Run {
    start_with(pinned(), setup)
}

pub fn start_with(tables: TablesBuilder, setup: Setup) -> Run {
    Run::new(&tables.build().unwrap(), setup).unwrap()
}

/// Under the shipped tables. Room 1 is open from wall to wall at the height of home.
pub fn shipped(setup: Setup) -> Run {
    start_with(Tables::builder(), setup)
}

/// The names in one group of the shipped tables.
pub fn names(group: &str) -> Vec<String> {
    let keys = Tables::shipped().numeric_keys();
    let name = |key: &String| {
        Some(key.strip_prefix(group)?.strip_prefix('.')?.split('.').next()?.to_owned())
    };
    let mut names: Vec<String> = keys.iter().filter_map(name).collect();
    // A relic that only brings a companion has no number of its own.
    if group == "relic" {
        names.extend(entries("companions.toml", group).keys().cloned());
        names.sort();
    }
    names.dedup();
    names
}

/// One group of one of the shipped files.
pub fn entries(file: &str, group: &str) -> toml::Table {
    let text = std::fs::read_to_string(format!("{}/balance/{file}", env!("CARGO_MANIFEST_DIR")));
    text.unwrap().parse::<toml::Table>().unwrap()[group].as_table().unwrap().clone()
}

/// Every gun that a player can hold, since only those have a rate of fire.
pub fn guns() -> Vec<String> {
    let tables = Tables::shipped();
    let keys = ["player.toml", "hangar.toml", "weapons.toml", "evolutions.toml"]
        .into_iter()
        .flat_map(|file| entries(file, "weapon").into_iter().map(|(name, _)| name));
    keys.filter(|name| tables.number(&format!("weapon.{name}.interval_seconds")) > Some(0.0))
        .collect()
}

#[track_caller]
pub fn enemy<'a>(run: &'a Run, kind: &str) -> EnemyView<'a> {
    run.view().enemies().find(|it| it.kind == kind).expect("no such enemy is in the room")
}

pub fn bodies(run: &Run, kind: &str) -> usize {
    run.view().enemies().filter(|it| it.kind == kind).count()
}

/// Plays until `is_there` holds, and returns all that happened on the way.
#[track_caller]
pub fn play_until(
    run: &mut Run,
    input: impl Fn(&Run) -> Input,
    is_there: impl Fn(&Run, &[Event]) -> bool,
) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..3600 {
        let last = run.step(input(run)).to_vec();
        events.extend(last.clone());
        if is_there(run, &last) {
            return events;
        }
    }
    panic!("it never came to that in {run:?}")
}

pub fn idle(_: &Run) -> Input {
    Input::idle()
}

/// For [`play_until`]: an event of this kind has just happened.
pub fn seen(wanted: impl Fn(&Event) -> bool) -> impl Fn(&Run, &[Event]) -> bool {
    move |_, events| events.iter().any(&wanted)
}

pub fn stacks(run: &Run, id: BodyId, status: &str) -> u32 {
    let statuses = run.view().statuses();
    statuses
        .iter()
        .find(|(bearer, it)| *bearer == id && it.kind == status)
        .map_or(0, |(_, it)| it.stacks)
}

pub fn fire() -> Input {
    Input::idle().firing(true)
}

pub fn thrust(direction: Vec2) -> Input {
    Input::idle().moving(direction).thrusting(true)
}

pub fn hold(run: &mut Run, input: Input, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| run.step(input).to_vec()).collect()
}

/// Holds an input until such an event comes, and returns how many ticks that took.
#[track_caller]
pub fn until(run: &mut Run, input: Input, wanted: impl Fn(&Event) -> bool) -> u32 {
    (1..20_000).find(|_| run.step(input).iter().any(&wanted)).expect("the event never came")
}

pub fn count(events: &[Event], wanted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| wanted(event)).count()
}

pub fn healths(run: &Run) -> Vec<f32> {
    run.view().enemies().map(|enemy| enemy.health).collect()
}

pub fn fly_to_pad(run: &mut Run) {
    while run.view().phase() == Phase::Approach {
        run.step(Input::idle().moving(run.view().pad() - run.view().player().position));
    }
}

/// Stands still and shoots at the oldest enemy, if there is one.
pub fn aimed(run: &Run) -> Input {
    let target = run.view().enemies().next().map(|it| it.position - run.view().player().position);
    target.map_or(Input::idle(), |offset| fire().aiming(offset))
}

/// Plays the room out, up to the cards or the end of the run.
#[track_caller]
pub fn clear(run: &mut Run) {
    fly_to_pad(run);
    let ended = (0..20_000).any(|_| {
        run.step(aimed(run));
        matches!(run.view().phase(), Phase::Upgrade | Phase::Over)
    });
    assert!(ended, "the room was never cleared");
}

/// A test for one kind of event.
macro_rules! is {
    ($($pattern:tt)*) => {
        |event: &ten_rounds::Event| matches!(event, ten_rounds::Event::$($pattern)*)
    };
}
pub(crate) use is;
